#include "collectors/api/trace.h"
#include "collectors/expression/print.h"
#include "collectors/expression/program.h"
#include "targets.h"

namespace vitals::fuzz {
namespace {

constexpr std::string_view kObject = R"({"kind": "Widget",
  "metadata": {"name": "wé", "labels": {"a/b": "c"}, "generation": 2},
  "spec": {"token": "CANARY", "size": "1.5Gi", "ratio": 0.5, "big": 18446744073709551615,
           "parts": [{"n": 1, "token": "CANARY"}, {"n": -2}, null, [true]], "note": null},
  "status": {"notAfter": "2026-01-15T12:00:00.5Z", "conditions": [
    {"type": "Ready", "status": "True", "lastTransitionTime": "2026-01-15T12:00:00Z"},
    {"type": "Ready", "status": false, "token": "CANARY"}]}})";

// The same object without its hidden keys, as an expression must see it.
constexpr std::string_view kVisible = R"({"kind": "Widget",
  "metadata": {"name": "wé", "labels": {"a/b": "c"}, "generation": 2},
  "spec": {"size": "1.5Gi", "ratio": 0.5, "big": 18446744073709551615,
           "parts": [{"n": 1}, {"n": -2}, null, [true]], "note": null},
  "status": {"notAfter": "2026-01-15T12:00:00.5Z", "conditions": [
    {"type": "Ready", "status": "True", "lastTransitionTime": "2026-01-15T12:00:00Z"},
    {"type": "Ready", "status": false}]}})";

// Returns the value or error and the fields that were read, or nothing if the run passed a limit.
std::optional<std::string> Outcome(const expression::Program& program, const Field& object) {
  Trace trace(object);
  expression::Evaluator evaluator(object);
  const auto value = evaluator.Run(program);
  const auto json = value.and_then(expression::ToJson);
  if (evaluator.exhausted()) return std::nullopt;
  if (!json) Require(Printable(json.error()) == json.error(), "an error is safe for a terminal");
  std::string outcome = json ? *json : json.error();
  Require(!FindBadUtf8(outcome), "a value is UTF-8");
  const auto parts = trace.Finish();
  for (const auto& read : parts.front().reads) outcome += Cat(read.path, Join(read.beside, ","));
  return outcome;
}

}  // namespace

void Expression(std::string_view input) {
  static const Strings kHidden = {"token"};
  static Document whole;
  static Document visible;
  static const Field kHiding = whole.Parse(kObject).value().Hiding(kHidden);
  static const Field kPlain = visible.Parse(kVisible).value();

  const auto strict = expression::Program::Compile(input);
  const auto lax = expression::Program::Compile(input, {.strict = false});
  if (!strict) {
    Require(strict.error().offset <= input.size(), "a mistake lies within the expression");
    Require(Printable(strict.error().message) == strict.error().message,
            "a mistake is safe for a terminal");
  }
  Require(lax || !strict, "what passes the checks compiles without them");
  if (!lax) return;
  const auto hiding = Outcome(*lax, kHiding);
  const auto plain = Outcome(strict ? *strict : *lax, kPlain);
  Require(!hiding || !plain || hiding == plain, "a hidden key makes no difference");
}

}  // namespace vitals::fuzz
