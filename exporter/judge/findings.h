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
  // If so, a change that is noticed now may have happened at any time since the last look.
  bool AfterGap() const { return !last_look || now() - *last_look > 1min; }
};

// A row of a verdict table, with the time from which it holds.
struct Finding {
  static constexpr WallTime kAlways = WallTime::min();

  const Reason* reason;
  std::string_view detail;
  std::optional<WallTime> moment;  // the start of {age}
  WallTime from = kAlways;
  bool from_is_bound = false;  // it counts from a first sight, so may be too late
  bool from_stands = false;    // also if another verdict was given after it
  bool heartbeat = false;
  std::optional<uint32_t> row;  // set if the record has its reason, detail and moment

  bool Holds(const EvaluationTime& time) const {
    return heartbeat ? time.heartbeats > from : time.deadlines >= from;
  }
};

// An object's verdict table: its record's rows, timed by its memory, and what the judge adds. One
// of them always holds. It points into the record and into `earlier`.
class Findings {
 public:
  Findings(const Record& record, const Judgement& earlier, const Sighting& sighting);

  // The first that holds, or a worse fault that does too.
  const Finding& Decisive() const;
  // When another may become decisive, or the heartbeat stop.
  Due NextDue() const;

  // A finding that holds once it has been made for `span` with no break, or `span` after `start`.
  Finding Held(Duration span, Finding finding, std::string_view key = {});
  // These come before what holds now, unless that is a fault: then only a worse one counts.
  void Add(const std::vector<Finding>& added);
  template <typename Test>
  void Drop(Test test) {
    rows.erase(std::remove_if(rows.begin(), rows.end(), test), rows.end());
  }
  WallTime now() const { return sighting_.now(); }
  // Keeps a detail for as long as the table.
  std::string_view Keep(std::string text) { return texts_.emplace_front(std::move(text)); }

  // A time that one judgement leaves for the next, which must remember it again or lose it.
  void Remember(std::string_view name, WallTime time);
  std::optional<WallTime> Recall(std::string_view name) const;

  absl::InlinedVector<Finding, 8> rows;
  Due due;             // when other rows may be added
  std::string remark;  // sentences for the end of the message, each after a space
  // For the next judgement.
  std::forward_list<Memory::Hold> holds;
  std::optional<EarlyBeat> beat;

 private:
  Finding HeldAsRecorded(Duration span, Finding finding, std::string_view key);
  Finding Heartbeat(const Record::StoredFinding& stored, Finding finding);

  const Judgement& earlier_;
  const Sighting sighting_;
  std::forward_list<std::string> texts_;
};

// What its collectors say of an object once all that hangs on time is left out.
const Reason& StandingReason(const Record& record);
bool IsBeingDeleted(const Record& record);
// None unless the object is a failed run that has a date.
std::optional<WallTime> EndOfFailedRun(const Record& record);

}  // namespace vitals
