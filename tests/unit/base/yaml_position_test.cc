#include "base/yaml.h"
#include "support/catch.h"

namespace vitals::yaml {
namespace {

TEST_CASE("A place in a scalar is found in the file, in every style") {
  const auto [text, line, column] = GENERATE(table<std::string, int, int>({
      {"a: one + X", 1, 10},
      {"{é: 1, a: é + X}", 1, 15},
      {"a: 'it''s ''X'", 1, 13},
      {R"(a: "\"b\\\"\n\t X")", 1, 17},
      {"b: 1\r\na: >- # X\r\n  one +\r\n\r\n    two X\r\n", 5, 9},
      {"a:\n  one\n  X", 3, 3},
      {"b: &n 'one X'\na: *n", 1, 12},
  }));
  CAPTURE(text);
  const Node scalar = Parse(text, "test").value()["a"];
  const Position found = Locate(text, scalar, scalar.text.find('X'));
  CHECK(found.line == line);
  CHECK(found.column == column);
}

}  // namespace
}  // namespace vitals::yaml
