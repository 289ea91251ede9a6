#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "collectors/api/field.h"
#include "collectors/api/health.h"

// The one reading of a conditions list.
//
// A type can be listed more than once, since some operators keep a history there. The last entry is
// the current one, unless it is dated and an earlier entry has a later date. A date past `horizon`
// is in the future, and counts as none.
namespace vitals {

struct Condition {
  enum class Status { kTrue, kFalse, kUnknown };

  explicit Condition(const Field& item);

  Field fields;  // quiet
  std::string_view type;
  Status status;
  std::string_view reason;
  std::optional<WallTime> since;
  std::optional<double> observed_generation;
};

// "True", "False" or "Unknown".
std::string_view Name(Condition::Status status);

// Whether an entry replaces one of its type that is listed before it.
bool Supersedes(const Condition& later, const Condition& earlier, WallTime horizon);
// The current entry of one type, in any letter case.
std::optional<Condition> FindCondition(const Field& list, std::string_view type, WallTime horizon);
// The current entry of each type, in order of type.
std::vector<Condition> CurrentConditions(const Field& list, WallTime horizon);

// "Ready is False (BuildFailed)", dated by its last transition. It holds no free text.
Seen Describe(const Condition& condition);

// A boolean, or the word for one in any letter case.
Condition::Status ReadStatus(const Field& field);
// A number, which some operators write as text. Below 0 is 0.
std::optional<double> ReadGeneration(const Field& field);
// The newest generation in the conditions of `status.parents` and `status.ancestors`, where each
// of several controllers answers for itself.
std::optional<double> GenerationSeenByControllers(const Field& status);

}  // namespace vitals
