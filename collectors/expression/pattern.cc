#include "collectors/expression/pattern.h"

#include <re2/re2.h>

namespace vitals::expression {

Result<std::shared_ptr<const RE2>> CompilePattern(std::string_view pattern, Context& context) {
  // Compiling is priced high, because one class such as \pL is hundreds of ranges, and RE2 may
  // reject a pattern only after much work.
  constexpr size_t kStepsPerByte = 100;
  constexpr size_t kStepsPerInstruction = 10;
  constexpr size_t kStepsPerRefusal = 100'000;
  if (!context.Spend((pattern.size() + 1) * kStepsPerByte)) return Fail("it is too large");
  RE2::Options options(RE2::Quiet);
  options.set_max_mem(static_cast<int64_t>(limits::kPatternMemory /
                                           (Allowance::Applies() ? Context::kPolicyShare : 1)));
  auto compiled =
      std::make_shared<const RE2>(re2::StringPiece(pattern.data(), pattern.size()), options);
  context.Spend(compiled->ok() ? compiled->ProgramSize() * kStepsPerInstruction : kStepsPerRefusal);
  if (!compiled->ok()) return Fail(compiled->error());
  return compiled;
}

}  // namespace vitals::expression
