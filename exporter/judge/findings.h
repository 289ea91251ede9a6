#pragma once

#include <absl/container/inlined_vector.h>

#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exporter/judge/entry.h"

namespace vitals {

// One look at an object.
struct Sighting {
  EvaluationTime time;
  // When the object was last known to be current; none if this process has not seen it.
  std::optional<WallTime> last_look;

  WallTime now() const { return time.deadlines; }
  // After a gap, a change that is noticed now may have happened at any time since the last look.
  bool AfterGap() const { return !last_look || now() - *last_look > 1min; }
};

// A row of a verdict table, with the time from which it holds.
struct Finding {
  static constexpr WallTime kAlways = WallTime::min();

  // The record's finding of this index, before it is timed.
  static Finding Stored(const Record& record, uint32_t row);

  const Reason* reason;
  std::string_view detail;
  std::optional<WallTime> moment;  // the start of {age}
  WallTime from = kAlways;
  bool from_is_bound = false;  // `from` counts from a first sight, so the truth may be earlier
  bool from_stands = false;    // `from` dates the verdict even if another was shown since
  bool heartbeat = false;
  std::optional<uint32_t> row;  // its index in the record, if the record has it unchanged

  bool Holds(const EvaluationTime& time) const {
    return heartbeat ? time.heartbeats > from : time.deadlines >= from;
  }
};

// An object's verdict table: the record's findings, timed by the object's memory, plus those that
// the judge adds. At least one always holds. It points into the record and into `earlier`.
class Findings {
 public:
  Findings(const Record& record, const Judgement& earlier, const Sighting& sighting);

  // The first finding that holds, unless a more severe fault holds too.
  const Finding& Decisive() const;
  // When another finding may become decisive, or the heartbeat may stop.
  Due NextDue() const;

  // Returns the finding, set to hold once it has been given for `span` without a break. The span
  // counts from `finding.moment`, if that is set.
  Finding Held(Duration span, Finding finding, std::string_view key = {});
  // Inserts findings before the decisive one. If that is a fault they go last instead, so that only
  // a more severe one takes its place.
  void Add(const std::vector<Finding>& added);
  template <typename Test>
  void Drop(Test test) {
    rows.erase(std::remove_if(rows.begin(), rows.end(), test), rows.end());
  }
  WallTime now() const { return sighting_.now(); }
  // Keeps a text alive for as long as this table, for use as a finding's detail.
  std::string_view Keep(std::string text) { return texts_.emplace_front(std::move(text)); }

  // Passes a time to the object's next judgement, which must call Remember() again to keep it.
  void Remember(std::string_view name, WallTime time);
  std::optional<WallTime> Recall(std::string_view name) const;

  absl::InlinedVector<Finding, 8> rows;
  Due due;             // when the judge may add other rows
  std::string remark;  // sentences for the end of the message, each after a space
  // These two are kept for the next judgement.
  std::forward_list<Memory::Hold> holds;
  std::optional<EarlyBeat> beat;

 private:
  Finding HeldAsRecorded(Duration span, Finding finding, std::string_view key);
  Finding Heartbeat(const Record::StoredFinding& stored, Finding finding);

  const Judgement& earlier_;
  const Sighting sighting_;
  std::forward_list<std::string> texts_;
};

// The reason that the collectors give, leaving out every finding that depends on time or memory.
const Reason& StandingReason(const Record& record);
bool IsBeingDeleted(const Record& record);
// None unless the object is a failed run that records when it ended.
std::optional<WallTime> EndOfFailedRun(const Record& record);

}  // namespace vitals
