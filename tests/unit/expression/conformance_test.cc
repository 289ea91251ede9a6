// cel-spec's own cases, which are not in this repository.

#include <fstream>

#include "base/environment.h"
#include "collectors/expression/print.h"
#include "collectors/expression/program.h"
#include "support/catch.h"

namespace vitals::expression {
namespace {

// Maps are compared in order, since the file of cases keeps the order of their keys.
bool Same(const Field& a, const Field& b) {
  if (a.type() != b.type() || a.Size() != b.Size()) return false;
  for (Field::Cursor left(a), right(b); left.Next() && right.Next();) {
    if (left.key() != right.key() || !Same(left.value(), right.value())) return false;
  }
  return a.AsText() == b.AsText() && a.AsBool() == b.AsBool() && a.AsNumber() == b.AsNumber() &&
         a.AsExactInteger() == b.AsExactInteger();
}

Result<std::string> Evaluate(std::string_view source) {
  const auto program = Program::Compile(source, {.strict = false});
  if (!program) return Fail(program.error().message);
  Evaluator evaluator({});
  return evaluator.Run(*program).and_then(ToJson);
}

TEST_CASE("Every conformance case passes") {
  std::ifstream file(VITALS_SOURCE_DIR "/../shared/cel/conformance.jsonl");
  if (!file) {
    if (EnvironmentVariable("CI") == "true" &&
        EnvironmentVariable("UPSTREAM_FILES") != "optional") {
      FAIL("../shared/cel is absent");
    }
    WARN("skipped: ../shared/cel is absent");
    return;
  }
  Document cases;
  Document results;
  size_t count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const Field test = cases.Parse(line).value();
    const auto result = Evaluate(test["expr"].TextOr());
    INFO(line << "\ngave " << (result ? *result : result.error()));
    CHECK(
        (test["error"] ? !result : result && Same(results.Parse(*result).value(), test["value"])));
  }
  CHECK(count > 1000);
}

}  // namespace
}  // namespace vitals::expression
