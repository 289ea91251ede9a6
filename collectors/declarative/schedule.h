#pragma once

#include <optional>
#include <string>

#include "collectors/api/notes.h"
#include "collectors/api/report.h"
#include "collectors/declarative/expressions.h"

namespace vitals::declarative {

// An entry's `schedule`: its objects make runs, by which the judge will judge them.
class Schedule {
 public:
  // None if the key is absent, or has a mistake.
  static std::optional<Schedule> Compile(const yaml::Node& node, Reader& reader,
                                         const Strings& hidden);

  void TakeNotes(const Field& object, Notes& notes, Report& report) const;

 private:
  // Returns whether there is any.
  bool NoteCrons(const expression::Program& cron, const Field& object, Notes& notes,
                 Report& report) const;

  std::string runs_;  // their kind
  std::optional<expression::Program> cron_;
  bool with_seconds_ = false;
  Duration least_grace_{};
};

}  // namespace vitals::declarative
