#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.h"
#include "collectors/expression/checker.h"
#include "collectors/expression/context.h"
#include "collectors/expression/value.h"

// CEL, the Common Expression Language, over a Field. docs/expressions.md is its manual.
namespace vitals::expression {

// A compiled expression. Copies share it, and any number of threads may evaluate it at once.
class Program {
 public:
  static Compiled<Program> Compile(std::string_view source, const Environment& environment = {});

  const std::string& source() const;
  // The keys that it selects by name, each with its offset in the source.
  std::vector<std::pair<std::string_view, size_t>> Keys() const;
  // The strings that its source spells.
  Strings Literals() const;
  // Why a value from Evaluator::Evaluate failed. It quotes the expression, never the object.
  std::string Describe(const Value& error) const;
  // The object's field that the failing part selects from, such as "status"; empty if none.
  std::string_view FieldAtFault(const Value& error) const;
  // These make an error about the whole expression, for a caller that cannot use its result.
  // `cause` is static text, as in Fault.
  Value Error(const char* cause) const;
  Value WrongType(const char* cause, const Value& result) const;
  // Returns `result` if it has one of the `wanted` types or is an error, and else WrongType().
  Value Require(Types wanted, const char* cause, const Value& result) const {
    return result.Is(wanted | Type::kError) ? result : WrongType(cause, result);
  }

 private:
  friend class Evaluator;
  struct Parts;

  std::shared_ptr<const Parts> parts_;
};

// Evaluates programs on one object, on one thread. All that it runs shares one allowance of steps
// and memory, and the values last as long as it does. It is cheap to make.
class Evaluator {
 public:
  explicit Evaluator(const Field& object, const Options& options = {})
      : memory_(buffer_.data(), buffer_.size()), context_(object.Quiet(), memory_, options) {}

  // `variables` are those of the program's Environment.
  Result<Value> Run(const Program& program, std::span<const Value> variables = {});
  // Like Run(), but returns an error as a Value, which saves formatting a message.
  Value Evaluate(const Program& program, std::span<const Value> variables = {});

  // Whether a limit has been passed, so that all else will fail too.
  bool exhausted() const { return context_.exhausted(); }
  Value Exhaustion() const { return context_.Exhaustion(); }
  // Spends the steps for the caller's own pass over a result. Returns false once the limit is
  // exceeded.
  bool SpendOn(std::string_view text) { return context_.SpendOn(text); }

 private:
  alignas(Value) std::array<std::byte, 2048> buffer_;  // most evaluations need no more
  std::pmr::monotonic_buffer_resource memory_;
  Context context_;
};

}  // namespace vitals::expression
