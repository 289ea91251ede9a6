#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "collectors/api/field.h"
#include "collectors/api/health.h"

// Reads `status.conditions` and lists like it.
//
// A type can be listed more than once, since some operators keep a history there. The last entry is
// the current one, unless it is dated and an earlier entry has a later date. A date past `horizon`
// is in the future, and counts as none.
namespace vitals {

struct Condition {
  enum class Status { kTrue, kFalse, kUnknown };

  explicit Condition(const Field& item);

  Field fields;  // the whole entry, as a Quiet() field
  std::string_view type;
  Status status;
  std::string_view reason;
  std::optional<WallTime> since;
  std::optional<double> observed_generation;
};

// "True", "False" or "Unknown".
std::string_view Name(Condition::Status status);

// Whether `later` replaces `earlier`, an entry of the same type that is listed before it.
bool Supersedes(const Condition& later, const Condition& earlier, WallTime horizon);
// The current entry of one type, in any letter case.
std::optional<Condition> FindCondition(const Field& list, std::string_view type, WallTime horizon);
// The current entry of each type, in order of type.
std::vector<Condition> CurrentConditions(const Field& list, WallTime horizon);

// Describes a condition as "Ready is False (BuildFailed)", with the time of its last transition.
// Free text in the type or reason is hidden.
Seen Describe(const Condition& condition);

// Reads a boolean, or the text "true" or "false" in any letter case. Anything else is Unknown.
Condition::Status ReadStatus(const Field& field);
// Reads a generation, which some operators write as text. A negative one counts as 0.
std::optional<double> ReadGeneration(const Field& field);
// The highest observedGeneration in `status.parents` and `status.ancestors`, where each of
// several controllers writes conditions of its own.
std::optional<double> GenerationSeenByControllers(const Field& status);

}  // namespace vitals
