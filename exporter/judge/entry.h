#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "exporter/collect/record.h"
#include "exporter/judge/memory.h"

namespace vitals {

// The times against which findings are tested.
struct EvaluationTime {
  WallTime deadlines;   // now, or the last contact with a source that is lost
  WallTime heartbeats;  // the same, or the time of the last poll
  bool blind = false;   // the source is lost
};

// When a verdict may next change with no event.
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

// A heartbeat that was dated later than it arrived.
struct EarlyBeat {
  WallTime dated;
  bool past_horizon;
  std::optional<WallTime> believed;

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
  std::string container;  // of a pod: one that has crashed, and so has an earlier log

  bool operator==(const Evidence&) const = default;
};

// The part of a judgement that few sound objects have.
struct Particulars {
  // The finding that holds, unless it is a row of the record as that stands.
  const Reason* reason = nullptr;
  std::string detail;
  std::optional<WallTime> moment;

  std::string remark;  // as in Findings
  std::optional<EarlyBeat> beat;
  Shared<ObjectName> root;  // that explains it
  uint32_t affected = 0;    // how many it explains, as a root
  std::vector<Evidence> evidence;

  bool operator==(const Particulars&) const = default;
};

// All that the judge has decided of one object. It may point into the config of its record.
struct Judgement {
  Memory memory;
  Interned labels;  // for routing, as label text: its own, and those that it inherits
  Shared<Particulars> particulars;
  uint32_t seen = 0;  // the record's row that holds, unless `particulars` has a reason

  bool shows_failure : 1 = false;  // the finding that holds is what its incident rests on
  bool not_reported : 1 = false;
  bool silent : 1 = false;      // its heartbeat has stopped, whatever the verdict
  bool explicable : 1 = false;  // it is a fault, or on its way, and so may have a cause
  bool hidden : 1 = false;      // it is only evidence and no root, so no reader is shown it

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
