#pragma once

#include <absl/container/btree_set.h>

#include <optional>

#include "exporter/judge/findings.h"
#include "exporter/judge/index.h"

namespace vitals {

// Judges a run, such as a backup, by the later runs of its schedule, and a schedule by its runs.
// Runs are soon deleted, so repeated failures are the schedule's incident, and its memory keeps the
// last success.
class Runs {
 public:
  explicit Runs(Index& index) : index_(index) {}

  // Updates the index of runs. Either record may be null, and repeating a call does no harm.
  void Replace(const JudgedKind& kind, const Record* before, const Record* after);

  void Weigh(Surroundings& around, Findings& findings, Memory& memory) const;

 private:
  enum class Outcome : uint8_t { kRunning, kFailed, kSucceeded };
  struct Run {
    Id series;
    Outcome outcome;
    WallTime time;  // when it ended, or its deadline while it runs
    Id id;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Run&) const = default;
  };

  static std::optional<Run> RunOf(const JudgedKind& kind, const Record* record);
  // The first run with this outcome after `time`, or with `skip` a later one. Null if there is
  // none.
  const Run* FirstAfter(Id series, Outcome outcome, WallTime time, int skip = 0) const;
  WallTime LastSuccess(Id series) const;

  void WeighRun(const Note& series, Surroundings& around, Findings& findings, Memory& memory) const;
  void WeighSchedule(const Note& schedule, Surroundings& around, Findings& findings,
                     Memory& memory) const;
  // When the first failed run after `start` ended. None until a second one has failed.
  std::optional<WallTime> FailingSince(Id series, WallTime start, bool sees_all,
                                       Findings& findings) const;

  Index& index_;
  absl::btree_set<Run> runs_;
};

}  // namespace vitals
