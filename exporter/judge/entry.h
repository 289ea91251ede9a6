#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "exporter/collect/record.h"
#include "exporter/judge/memory.h"

namespace vitals {

// A clock that goes back by more than this was wrong, and not merely corrected.
inline constexpr Duration kLongestCorrection = 2s;

// The times against which findings are tested.
struct EvaluationTime {
  WallTime deadlines;   // now, or the last contact if the source cannot be read
  WallTime heartbeats;  // the same, or the time of the last poll if that is earlier
  bool blind = false;   // whether the source cannot be read
};

// When a verdict may next change without a watch event.
struct Due {
  WallTime deadline = WallTime::max();
  WallTime heartbeat = WallTime::max();

  bool By(const EvaluationTime& time) const {
    return deadline <= time.deadlines || heartbeat < time.heartbeats;
  }
  void Add(const Due& other) {
    deadline = std::min(deadline, other.deadline);
    heartbeat = std::min(heartbeat, other.heartbeat);
  }
  bool operator==(const Due&) const = default;
};

// A heartbeat whose timestamp was in the future when it arrived.
struct EarlyBeat {
  WallTime dated;
  bool past_horizon;                 // whether it was further ahead than the allowed clock skew
  std::optional<WallTime> believed;  // the time from which it counts; none if it proves nothing

  bool operator==(const EarlyBeat&) const = default;
};

// One thing that Kubernetes says of an object, or of its workloads and their pods.
struct Evidence {
  std::string kind;
  std::string ns;
  std::string name;
  std::string reason;     // a plain word
  std::string detail;     // in fixed words, as "exit code 1"
  std::string message;    // free text; empty unless operators' messages are asked for
  int depth = 0;          // in the tree under the object
  std::string container;  // set for a pod's container that crashed, which has a previous log
  bool is_count = false;  // the detail counts available pods, so it needs no reason beside it

  bool operator==(const Evidence&) const = default;
};

// The part of a judgement that most healthy objects do not need, kept apart to save memory.
struct Particulars {
  // The finding that holds. `reason` is null if the record has that finding unchanged.
  const Reason* reason = nullptr;
  std::string detail;
  std::optional<WallTime> moment;

  std::string remark;  // as in Findings
  std::optional<EarlyBeat> beat;
  Shared<ObjectName> root;  // the root that explains the object
  uint32_t affected = 0;    // how many objects it explains, as a root
  std::vector<Evidence> evidence;
  // For the root of a dead operator: that operator's declared name, or else its kinds' API group.
  Interned dead_operator;

  bool operator==(const Particulars&) const = default;
};

// Everything that the judge has decided about one object. It may point into its record's schema.
struct Judgement {
  Memory memory;
  Interned labels;  // the routing labels, own and inherited, as label text
  Shared<Particulars> particulars;
  uint32_t seen = 0;  // the index of the record's finding that holds, unless `particulars` has one

  bool shows_failure : 1 = false;  // the incident's failure is still what the object shows
  bool not_reported : 1 = false;
  bool silent : 1 = false;      // its heartbeat has stopped, whatever the verdict
  bool explicable : 1 = false;  // it is unhealthy or progressing, and so may have a cause
  bool hidden : 1 = false;      // it is evidence and not a root, so readers do not see it

  bool operator==(const Judgement&) const = default;
};

// One object in a table.
struct Entry {
  bool IsRow() const { return judgement && !judgement->hidden; }

  Record record;
  Shared<Judgement> judgement;  // none if it has no verdict
  Due due;
};

}  // namespace vitals
