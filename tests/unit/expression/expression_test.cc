#include <fstream>
#include <thread>

#include "collectors/api/trace.h"
#include "collectors/expression/print.h"
#include "collectors/expression/program.h"
#include "support/catch.h"

namespace vitals::expression {
namespace {

using Catch::Contains;

constexpr std::string_view kObject = R"({"kind": "Widget", "data": {"a": 1},
  "metadata": {"name": "w", "labels": {"a/b": "c"}},
  "spec": {"instances": 3, "ratio": 0.5, "big": 18446744073709551615, "note": null,
           "word": "(CANARY", "login": {"token": "CANARY", "user": "u"},
           "parts": [{"n": 1, "token": "CANARY"}, {"n": 5}]},
  "status": {"readyInstances": 2, "notAfter": "2026-01-15T12:00:00.5Z",
    "parents": [{}, {"conditions": [{"type": "Accepted", "status": "False"}]}],
    "conditions": [
      {"type": "Ready", "status": "False", "reason": "Broken",
       "lastTransitionTime": "2026-01-15T12:00:00Z"},
      {"type": "Ready", "status": "True", "lastTransitionTime": "2026-01-14T12:00:00Z"},
      {"type": "Synced", "status": true, "token": "CANARY"}]}})";

const Field& Object() {
  static const Strings kHidden = {"token"};
  static Document document;
  static const Field kParsed = document.Parse(kObject).value().Hiding(kHidden);
  return kParsed;
}

std::string Outcome(std::string_view source, const Field& object = Object(),
                    const Environment& environment = {}, const Options& options = {}) {
  const auto program = Program::Compile(source, environment);
  if (!program) {
    return Cat("! ", program.error().line, ":", program.error().column, ": ",
               program.error().message);
  }
  Evaluator evaluator(object, options);
  const auto json = evaluator.Run(*program).and_then(ToJson);
  return json ? *json : "! " + json.error();
}

std::string Repeat(std::string_view text, size_t times) {
  std::string repeated;
  while (times-- > 0) repeated += text;
  return repeated;
}

TEST_CASE("Expressions give what cases.txt says") {
  std::ifstream file(VITALS_SOURCE_DIR "/tests/unit/expression/cases.txt");
  REQUIRE(file);
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    const size_t arrow = line.find(" => ");
    INFO(line);
    CHECK(Outcome(line.substr(0, arrow)) == line.substr(arrow + 4));
  }
}

TEST_CASE("An object with no status has an empty one") {
  Document document;
  CHECK(Outcome("[has(status.phase), has(self.status), isTrue('Ready'), condition('Ready').status,"
                " status.conditions.isFalse('Ready')]",
                document.Parse(R"({"kind": "Widget"})").value()) ==
        R"([false,false,false,"",false])");
}

TEST_CASE("A condition dated in the future does not outrank a later entry") {
  CHECK(Outcome("isTrue('Ready')", Object(), {}, {*ParseTime("2026-01-15T00:00:00Z")}) == "true");
}

TEST_CASE("The caller declares the names and the result") {
  CHECK(Outcome("data.a", Object(), {.any_field = true}) == "1");
  CHECK(Outcome("size(kind)", Object(), {.result = Type::kBool}) ==
        "! 1:1: `size(kind)` gives int, not bool");
  CHECK(Outcome("true &&\n  itme", Object(), {.variables = {"item"}})
            .starts_with("! 2:3: `itme` is an unknown name; did you mean \"item\""));

  const auto program =
      Program::Compile("[1].map(x, x + item + key)", {.variables = {"item", "key"}});
  Evaluator evaluator(Object());
  CHECK(evaluator.Run(*program, std::array{Value::Int(10), Value::Int(100)}).and_then(ToJson) ==
        "[111]");
}

TEST_CASE("An expression that is too long or too deep is refused") {
  CHECK_THAT(Outcome(Repeat(" ", limits::kExpressionBytes) + "1"), Contains("limit of 16 KiB"));
  for (const std::string& deep :
       {Repeat("(", 5000), Repeat("[", 5000), Repeat("!", 5000) + "true", "1" + Repeat("+1", 5000),
        "self" + Repeat(".a", 5000), Repeat("true?1:", 2000) + "1"}) {
    CHECK_THAT(Outcome(deep), Contains("limit of 100 levels"));
  }
  CHECK(Outcome(Repeat("false||", 1000) + "true") == "true");
}

TEST_CASE("Work and memory are limited, and no operator outweighs that") {
  const std::string ten = "[0,1,2,3,4,5,6,7,8,9]";
  CHECK_THAT(Outcome(Repeat(ten + ".all(x, ", 9) + "true" + Repeat(")", 9) + " || true"),
             Contains("limit of 1000000 steps"));
  const auto doubled = [](std::string_view seed, std::string_view twice, std::string_view use) {
    return Cat("cel.bind(x, ", seed, ", ", Repeat(Cat("cel.bind(x, ", twice, ", "), 60), use,
               Repeat(")", 61));
  };
  CHECK_THAT(Outcome(doubled("kind", "x + x", "size(x) > 0 || true")), Contains("16 MiB"));
  CHECK_THAT(Outcome(doubled("[1]", "x + x", "size(x)")), Contains("limit"));
  CHECK_THAT(Outcome(doubled("[1]", "[x, x]", "x == x")), Contains("steps"));
  CHECK_THAT(Outcome(doubled("[1]", "[x, x]", "x.flatten(99)")), Contains("limit"));
  CHECK_THAT(Outcome(doubled("'aa'", "x.replace('a', x)", "x")), Contains("limit"));
  CHECK_THAT(Outcome(doubled(Cat("'", Repeat("a", 9000), "'"), "[x, x]", "x")), Contains("16 MiB"));
}

TEST_CASE("Searches of a large object count as work") {
  std::string members;
  for (int i = 0; i < 20'000; ++i) members += Cat("\"k", i, "\":1,");
  Document document;
  const Field object =
      document
          .Parse(Cat(R"({"spec":{"map":{)", members, R"("z":1},"list":[)", Repeat("1,", 20'000),
                     R"(1],"text":")", Repeat("a", 500'000), R"("}})"))
          .value();
  CHECK(Outcome("spec.list.all(x, x == 1) && spec.text.matches('a+$')", object) == "true");
  for (const char* slow :
       {"spec.map.all(k, spec.map[k] == 1)", "spec.list.all(i, x, spec.list[i] == 1)",
        "spec.list.all(x, !(2 in spec.list))", "spec.list.all(x, !spec.text.contains('b'))",
        "spec.list.all(x, !spec.text.matches('b'))",
        "kind.matches(spec.text) || spec.map == spec.map"}) {
    CHECK_THAT(Outcome(slow, object), Contains("steps"));
  }
}

TEST_CASE("A trace tells what was read, and what stands beside what is missing") {
  Trace trace(Object());
  Outcome(
      "[isTrue('Ready'), isTrue('Redy'), spec.parts.map(p, p.n), metadata.labels['a/b'],"
      " spec.login.?usr, spec.parts[?7]]",
      Object());
  Strings reads;
  const auto parts = trace.Finish();
  for (const Trace::Read& read : parts.front().reads) {
    reads.push_back(read.value ? read.path
                               : Cat(read.path, " lacks ", read.key, ": ", Join(read.beside, " ")));
  }
  CHECK(reads == Strings{"status.conditions[type=Ready].status",
                         "status.conditions[type=Redy] lacks Redy: Ready Synced", "spec.parts[0].n",
                         "spec.parts[1].n", "metadata.labels['a/b']",
                         "spec.login.usr lacks usr: user", "spec.parts[7] lacks 7: "});
}

TEST_CASE("Threads share a program") {
  const Program program =
      Program::Compile("spec.parts.map(p, kind.find('W.') + string(p.n)).join()").value();
  std::array<std::string, 4> results;
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (std::string& result : results) {
      threads.emplace_back([&program, &result] {
        for (int i = 0; i < 100; ++i) result += Evaluator(Object()).Run(program)->text();
      });
    }
  }
  for (const std::string& result : results) CHECK(result == Repeat("Wi1Wi5", 100));
}

}  // namespace
}  // namespace vitals::expression
