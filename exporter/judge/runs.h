#pragma once

#include <absl/container/btree_set.h>

#include <optional>

#include "exporter/judge/index.h"
#include "exporter/judge/verdict.h"

namespace vitals {

// A run is judged by its series, and a schedule by its runs. Runs are soon deleted, so the incident
// of a series is its schedule's, whose memory keeps the last success.
class Runs {
 public:
  explicit Runs(Index& index) : index_(index) {}

  // Either may be null. It does no harm to tell of a change twice.
  void Replace(const JudgedKind& kind, const Record* before, const Record* after);

  void Weigh(Surroundings& around, Findings& findings, Memory& memory) const;

 private:
  enum class Outcome : uint8_t { kRunning, kFailed, kSucceeded };
  struct Run {
    Id series;
    Outcome outcome;
    WallTime time;  // of its end; while it runs, its deadline
    Id id;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Run&) const = default;
  };

  static std::optional<Run> RunOf(const JudgedKind& kind, const Record* record);
  // Null if there is none. `skip` passes over so many.
  const Run* FirstAfter(Id series, Outcome outcome, WallTime time, int skip = 0) const;
  WallTime LastSuccess(Id series) const;

  void WeighRun(const Note& series, Surroundings& around, Findings& findings, Memory& memory) const;
  void WeighSchedule(const Note& schedule, Surroundings& around, Findings& findings,
                     Memory& memory) const;
  // The end of the first failure after `start`, once another has followed it.
  std::optional<WallTime> FailingSince(Id series, WallTime start, bool sees_all,
                                       Findings& findings) const;

  Index& index_;
  absl::btree_set<Run> runs_;
};

}  // namespace vitals
