#pragma once

#include <optional>
#include <string>

#include "collectors/api/notes.h"
#include "collectors/api/report.h"
#include "collectors/declarative/expressions.h"

namespace vitals::declarative {

// An entry's `schedule`, for objects that create runs, such as backups. The judge rates such an
// object by its runs.
class Schedule {
 public:
  // None if the key is absent, or has a mistake.
  static std::optional<Schedule> Compile(const yaml::Node& node, Reader& reader,
                                         const Strings& hidden);

  void TakeNotes(const Field& object, Notes& notes, Report& report) const;

 private:
  // Returns whether the object has any cron expression.
  bool NoteCrons(const expression::Program& cron, const Field& object, Notes& notes,
                 Report& report) const;

  std::string runs_;  // the kind of the runs
  std::optional<expression::Program> cron_;
  bool with_seconds_ = false;
  Duration least_grace_{};
};

}  // namespace vitals::declarative
