#include "exporter/source/files/dump.h"

#include <absl/strings/str_replace.h>

#include "support/catch.h"

namespace vitals {
namespace {

// "KIND/NAME" for each object, and each problem's message.
Strings Read(std::string_view text, size_t piece_size, Strings* so_far = nullptr) {
  Strings seen;
  Document document;
  const DumpHandlers handlers{
      [&](const Field& object, std::string_view excess) {
        seen.push_back(Cat(object["kind"].TextOr(), "/", object["metadata"]["name"].TextOr(),
                           object["items"].Items().empty() ? "" : " with items",
                           excess.empty() ? "" : " ", excess));
      },
      [&](const std::string& message) { seen.push_back(message); }};
  const auto source = [&](const std::function<bool(std::string_view)>& take) {
    for (size_t at = 0; at < text.size(); at += piece_size)
      take(std::string(text.substr(at, piece_size)));
    if (so_far != nullptr) *so_far = seen;
    return Result<>();
  };
  ReadDump("f", source, document, handlers);
  return seen;
}

std::string Json(const char* name) {
  return Cat(R"({"apiVersion": "g/v1", "kind": "K", "metadata": {"name": ")", name, "\"}}");
}
std::string Yaml(const char* name) {
  return Cat("apiVersion: g/v1\nkind: K\nmetadata:\n  name: ", name, "\n");
}
// Returns a list item of four lines, with `more` inserted before its name.
std::string Item(const char* name, std::string_view more = "") {
  return Cat("- apiVersion: g/v1\n", more, "  kind: K\n  metadata:\n    name: ", name, "\n");
}
std::string List(std::string_view items) {
  return Cat("apiVersion: v1\nitems:\n", items, "kind: List\n");
}

// Checks that the objects and problems start with `starts`, in order, for each size of piece.
void Expect(const std::string& text, const Strings& starts,
            std::initializer_list<size_t> piece_sizes = {1, 5, 100'000}) {
  for (const size_t size : piece_sizes) {
    const Strings seen = Read(text, size);
    CAPTURE(text.substr(0, 400), size, seen);
    CHECK(seen.size() == starts.size());
    for (size_t i = 0; i < std::min(seen.size(), starts.size()); ++i) {
      CHECK_THAT(seen[i], Catch::StartsWith(starts[i]) && !Catch::Contains("SECRET"));
    }
  }
}

TEST_CASE("Every shape of dump gives its objects") {
  const std::string a = Json("a");
  const std::string b = Json("b");
  const std::string bare = R"([{"metadata": {"name": "a"}}, {"metadata": {"name": "b"}}])";
  const std::string texts[] = {
      Cat("# note\n---\n", Yaml("a"), "...\n--- # more\n\n---\r\n", Yaml("b"), "---"),
      Yaml("a") + Yaml("b"),
      absl::StrReplaceAll(Cat("# note\n", List(Item("a")), "---\n", b), {{"\n", "\r"}}),
      Cat(Yaml("a"), "spec: |\n  ---\n  items:\n  - x\n\xEF\xBB\xBF---\n", Yaml("b")),
      List(Cat("\n# note\n", Item("a"), "\n# note\n", Item("b"))),
      List(Item("a")) + List(Item("b")),
      Item("a") + Item("b"),
      Cat("kind: List\r\nitems: # all\r\n  -\r\n    ", a, "\r\n  - ", b),
      List(Cat("- &a\n  apiVersion: g/v1\n  kind: K\n  metadata: {name: a}\n- <<: *a\n  metadata: "
               "{name: b}\n")),
      Cat("kind: List\nitems: [", a, ",\n  ", b, "]\n"),
      "---\n{\n  items: [{\n    apiVersion: \"g/v1\",\n    kind: \"K\",\n    metadata: {name: "
      "\"a\"},\n  }, " +
          b + "],\n  kind: \"List\",\n}\n",
      "apiVersion: g/v1\nitems:\n- metadata: {name: a}\n- metadata: {name: b}\nkind: KList\n",
      List(Cat("- kind: List\n  items:\n  - ", a, "\n", Item("b"))),
      a + b,
      Cat("\n", a, "\n# note\n--- ", b, "\n"),
      Cat(a, "\n---\n", Yaml("b")),
      Cat("[\n", a, ",\n", b, "\n]\n"),
      Cat(std::string(5000, ' '), "[", a, ",", std::string(5000, ' '), b, "]"),
      Cat("#", std::string(5000, '-'), "\n", a, b),
      Cat("{\n\t\"items\": [", a, R"(, {"items": [)", b, R"(], "kind": "List"}], "kind": "List"})"),
      Cat(R"({"apiVersion": "g/v1", "items": )", bare, R"(, "kind": "KList"})"),
      Cat(R"({"kind": "KList", "apiVersion": "g/v1", "items": )", bare, "}"),
  };
  for (const std::string& text : texts) Expect(text, {"K/a", "K/b"});
  for (const char* empty :
       {"[]", "kind: List\nitems: []", "items:\nkind: List", R"({"kind":"List","items":null})"}) {
    Expect(empty, {});
  }
  Expect(Cat("items:\n- 1\n- x: 2\n", Yaml("a")), {"K/a with items"});
}

TEST_CASE("A list's items are handed over before it ends") {
  for (const std::string& start :
       {Cat("items:\n", Item("a"), Item("b")), Cat("{\"items\": [\n", Json("a"), ",\n"),
        Cat("kind: KList\napiVersion: g/v1\nitems:\n- metadata: {name: a}\n- x\n")}) {
    Strings so_far;
    Read(start, 100, &so_far);
    CHECK(so_far == Strings{"K/a"});
  }
}

TEST_CASE("A bad part of a dump is named, and hides no other") {
  const std::pair<std::string, Strings> cases[] = {
      {List(Item("a") + Item("x", "  spec: \"SECRET\n") + Item("b")),
       {"K/a", "f:8: the quote", "K/b"}},
      {List(Item("x", "\tspec: SECRET\n") + Item("b")), {"f:4: indented with a tab", "K/b"}},
      {List(Item("x", "  kind: SECRET\n") + Item("b")), {"f:5: duplicate key", "K/b"}},
      {List(Cat(Item("a"), "status:\n", Item("b"))),
       {"K/a", "K/b", "f:1: the list that starts here has a key"}},
      {List(Cat("- SECRET\n", Item("b"))), {"K/b", "f:3: expected a Kubernetes object"}},
      {Cat(Yaml("a"), "---\nx: [SECRET\n---\n", Yaml("b")), {"K/a", "f:6: the [", "K/b"}},
      {Cat("[", Json("a"), ",\n{\"x\": SECRET},\n", Json("b"), "]"),
       {"K/a", "f:2: the item that starts here is not valid JSON", "K/b"}},
      {Cat(Json("a"), "\nSECRET\n---\n", Json("b")), {"K/a", "f:2: not valid JSON", "K/b"}},
      {Cat("apiVersion: v1\nitems:\n", Item("a")),
       {"K/a", "f:1: the list that starts here has no kind"}},
      {Cat("apiVersion: v1\nitems:\n", Item("a"), "kind: Li"),
       {"K/a", "f:1: the list that starts here has a kind that"}},
      {Cat("{\"items\": [", Json("a"), ",\n{\"SECRET"), {"K/a", "f:2: the JSON ends too soon"}},
      {"kind: List\nitems: SECRET", {"f:1: the list that starts here has no list"}},
      {Yaml("123"), {"f:1: metadata.name is not text"}},
      {"apiVersion: v1\nkind: Status\nmessage: SECRET",
       {"f:1: this is an error from the API server"}},
      {Cat(R"({"type": "DELETED", "object": )", Json("a"), "}"), {"f:1: this is a watch event"}},
      {"NAME   AGE\nSECRET 3d\n", {"f:1: expected a Kubernetes object"}},
      {"", {"f: empty"}},
      {"# note\n---\n", {"f: empty"}},
  };
  for (const auto& [text, starts] : cases) Expect(text, starts);
}

TEST_CASE("An object of a dump that is past a limit is refused by name") {
  std::string laughs = "  a0: &a0 [x, x]\n";
  for (int i = 1; i < 30; ++i)
    laughs += Cat("  a", i, ": &a", i, " [*a", i - 1, ", *a", i - 1, "]\n");
  const auto nested = [](size_t depth) {
    return Cat("  deep: ", std::string(depth, '['), std::string(depth, ']'), "\n");
  };
  const std::pair<std::string, std::string> cases[] = {
      {laughs, "K/x expanded by YAML aliases"},
      {nested(256), "K/x nested deeper than 256 levels"},
      {nested(100'000), "K/x nested deeper than 256 levels"},
      {Cat("  big: ", std::string(17 << 20, 'x'), "\n"), "K/x larger than 16 MiB"},
  };
  for (const auto& [field, refusal] : cases) {
    Expect(List(Item("x", field) + Item("b")), {refusal, "K/b"}, {100'000});
    Expect(Cat(" ", Item("x", field).substr(1), "---\n", Yaml("b")), {refusal, "K/b"}, {100'000});
  }
}

}  // namespace
}  // namespace vitals
