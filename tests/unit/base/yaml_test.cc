#include "base/yaml.h"

#include "base/limits.h"
#include "support/catch.h"

namespace vitals::yaml {
namespace {

std::string Read(std::string_view text, RepeatedKeys repeated = RepeatedKeys::kRefuse) {
  const auto root = Parse(text, "f", repeated);
  return root ? ToJson(*root) : root.error();
}

std::string Repeat(std::string_view text, size_t times) {
  std::string all;
  for (size_t i = 0; i < times; ++i) all += text;
  return all;
}

// A "billion laughs" document: each line holds ten aliases of the line before.
std::string Laughs(std::string_view seed, int lines) {
  std::string text = Cat("a0: &a0 ", seed, "\n");
  for (int i = 1; i <= lines; ++i)
    text += Cat("a", i, ": &a", i, " [", Repeat(Cat("*a", i - 1, ", "), 10), "]\n");
  return text;
}

TEST_CASE("YAML and JSON become the JSON that kubectl would send") {
  const std::pair<std::string, std::string> cases[] = {
      {"", "null"},
      {"---\n# nothing\n---\na: 1\n---\n", R"({"a":1})"},
      {"a:\r\n  - b\r\n\r\n  - |\r\n    c\r\n", R"({"a":["b","c\u000a"]})"},
      {"[~, null, 'null', yes, N, 'no', tRUE, !!str 1, !!int '2']",
       R"([null,null,"null",true,false,"no","tRUE","1",2])"},
      {"[010, 0o17, -0x1F, 0b11, 1_000, +5, -0, 09, 0]", "[8,15,-31,3,1000,5,0,9,0]"},
      {"[1.50, .5, 1e3, 1e999, .inf, -, 1.2.3, 1h, 0x]",
       R"([1.5,0.5,1000,"1e999",".inf","-","1.2.3","1h","0x"])"},
      {"[9007199254740993, 2026-01-15T12:00:00Z]", R"([9007199254740993,"2026-01-15T12:00:00Z"])"},
      {"{null: 1, y: 2, 3: 4}", R"({"null":1,"y":2,"3":4})"},
      {"a: &x {p: 1, q: 2}\nb: {q: 3, <<: [*x, {p: 4, r: 5}]}\nc: {'<<': 6}",
       R"({"a":{"p":1,"q":2},"b":{"q":3,"p":1,"r":5},"c":{"<<":6}})"},
      {"\t{\n\t\"a\"\n\t:\t[\"\\/\"]\n}\t\n", R"({"a":["/"]})"},
      {R"(["\ud83d\ude00", "\\ud83d", "\ud83d!", "\u0000"])",
       "[\"\U0001F600\",\"\\\\ud83d\",\"\uFFFD!\",\"\\u0000\"]"},
      {"[\"a\x7F\xC2\x85\"]", R"(["a\u007f\u0085"])"},
  };
  for (const auto& [text, json] : cases) {
    CAPTURE(text);
    CHECK(Read(text) == json);
  }
  CHECK(Read("b: 1\na: 2\nb: 3", RepeatedKeys::kLastWins) == R"({"b":3,"a":2})");
}

TEST_CASE("A YAML slip is named with its line, and never quoted") {
  const std::pair<std::string, std::string> cases[] = {
      {"a:\n\tb: SECRET\n", "f:2: indented with a tab"},
      {"a:\n  b: SECRET\n\tc: 2\n", "f:3: indented with a tab"},
      {"a: 1\nb: \"SECRET\nc: 2\n", "f:2: the quote that opens here is never closed"},
      {"a: \"C:\\SECRET\"\n", "f:1: a backslash"},
      {"a: 1\nSECRET\nc: 2\n", "f:2: expected \"key: value\""},
      {"a: SECRET: b\n", "f:1: a key cannot start here"},
      {"a:\n    b: 1\n  c: SECRET\n", "f:3: expected a key"},
      {"a: [SECRET, b\nc: 1\n", "f:1: the [ that opens here"},
      {"a:\n- *.SECRET.io\n", "f:2: a value that starts with *"},
      {"a: *SECRET\n", "f:1: this alias has no finished anchor"},
      {"a: &x [*x]\n", "f:1: this alias has no finished anchor"},
      {"a: !SECRET\n", "f:1: a value that starts with !"},
      {"a:\n\u00A0\u00A0b: SECRET\n", "f:2: a no-break space"},
      {"a:\u00A0SECRET\nb: 1\n", "f:1: a no-break space"},
      {"// SECRET\n{\n\"a\": 1}\n", "f:1: a comment starts with #"},
      {"```yaml\na: SECRET\n```\n", "f:1: a Markdown code fence"},
      {"a: {{ SECRET }}\n", "f:1: a key must be text"},
      {"a: {<<: SECRET}\n", "f:1: << takes a map"},
      {"SECRET: 1\nb: 2\nSECRET: 3\n", "f:3: duplicate key: it is already set on line 1"},
      {"a: 1\n---\nb: SECRET\n", "f:3: a second document"},
      {"{\"a\": 1}\nSECRET\n", "f:2: text follows the end"},
      {"a: 1\nb: SECRET\xE9\n", "f:2: the text is not UTF-8"},
      {"a: 1\nb: SECRET\x01\n", "f:2: a control character"},
  };
  for (const auto& [text, start] : cases) {
    CAPTURE(text);
    CHECK_THAT(Read(text), Catch::StartsWith(start) && !Catch::Contains("SECRET"));
  }
}

TEST_CASE("YAML past a limit is refused") {
  const auto nested = [](size_t depth, std::string_view core = "") {
    return Cat(Repeat("[", depth), core, Repeat("]", depth));
  };
  CHECK(Read(nested(limits::kNesting)) == nested(limits::kNesting));
  const auto too_deep = Catch::EndsWith("the document is nested deeper than 256 levels");
  CHECK_THAT(Read(nested(limits::kNesting + 1)), too_deep);
  CHECK_THAT(Read(nested(1'000'000)), too_deep);
  CHECK_THAT(Read(Cat("a: &a ", nested(200), "\nb: ", nested(200, "*a"))), too_deep);
  CHECK_THAT(Read(Laughs("x", 12)),
             Catch::StartsWith("f:7: the document is expanded by YAML aliases"));
  CHECK_THAT(Read(Laughs(Repeat("x", 100'000), 4)), Catch::EndsWith("larger than 16 MiB"));
  CHECK(ParseAll(Laughs("x", 5), "f"));
  CHECK_FALSE(ParseAll(Repeat(Cat("---\n", Laughs("x", 5)), 3), "f"));
}

TEST_CASE("A YAML node knows its line and its value") {
  const Node root = Parse("# note\non: Yes\nlist:\n  - 1e3\n\n  - x\n", "f").value();
  CHECK(root["on"].AsBool() == true);
  CHECK(root["list"].line == 3);
  CHECK(root["list"].children.at(0).AsNumber() == 1000);
  CHECK(root["list"].children.at(1).line == 6);
  CHECK_FALSE(root["list"].children.at(1).AsNumber());
  CHECK(root["absent"]["too"].IsNull());
}

}  // namespace
}  // namespace vitals::yaml
