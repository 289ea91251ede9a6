#include "collectors/declarative/expressions.h"

#include "collectors/api/lifecycle.h"

namespace vitals::declarative {

using expression::Program;
using expression::Type;
using expression::Value;

std::optional<Program> CompileExpression(const yaml::Node& node,
                                         const expression::Environment& environment, Reader& reader,
                                         const Strings& hidden) {
  if (node.IsNull()) return std::nullopt;
  if (!node.IsScalar()) {
    reader.Error(node, Cat(Quoted(node.key), " must be an expression, as text; put it in quotes"));
    return std::nullopt;
  }
  auto program = Program::Compile(node.text, environment);
  if (!program) {
    reader.Error(node, program.error().offset,
                 Cat(Printable(Shorten(node.key, 80)), ": ", program.error().message));
    return std::nullopt;
  }
  for (const auto& [key, offset] : program->Keys()) {
    if (!Contains(hidden, key)) continue;
    reader.Warn(node, offset, Cat(Quoted(key), " can hold a secret, so it is always missing"));
  }
  return std::move(*program);
}

bool IsAbsent(Value& value) {
  while (value.has_value()) value = value.Unwrapped();
  return value.Is(Type::kNull | Type::kOptional);
}

bool Failed(const Program& program, const Value& value, const char* key, Report& report) {
  if (value.failed() && !value.missing()) report.Unreadable(key, program.Describe(value));
  return value.failed();
}

bool AwaitsStatus(const Program& program, const Value& error, const Field& object) {
  return error.missing() && program.FieldAtFault(error) == "status" && !HasStatus(object);
}

}  // namespace vitals::declarative
