#include "collectors/builtin/common.h"

namespace vitals {

std::optional<Condition> FindCondition(const Field& object, std::string_view type,
                                       const Report& report) {
  return FindCondition(object["status"]["conditions"], type, report.horizon());
}

std::string_view TrueOrFalse(bool flag) { return flag ? "true" : "false"; }

Seen Word(std::string_view text) {
  constexpr size_t kLongest = 64;
  return {Shorten(text, kLongest)};
}

void JudgeType(const Field& root, std::initializer_list<std::string_view> path, Field::Type type,
               Report& report) {
  Field field = root;
  for (const std::string_view key : path) {
    if (field.type() != Field::Type::kMap) {
      type = Field::Type::kMap;
      break;
    }
    field = field[key];
  }
  if (!field || field.type() == type) return;
  report.Is(kUnreadableField, {Join(Strings(path.begin(), path.end()), ".")});
}

void JudgeByPhase(std::string_view phase, std::initializer_list<const Reason*> reasons,
                  Report& report) {
  for (const Reason* reason : reasons) {
    if (reason->name == phase) return report.Is(*reason);
  }
  report.Is(kUnknownPhase, Word(phase));
}

}  // namespace vitals
