#pragma once

#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <vector>

#include "base/interned.h"
#include "base/shared.h"
#include "collectors/api/health.h"

namespace vitals {

// An object of the same cluster, with its name as it may be shown.
struct ObjectName {
  std::string group;
  std::string kind;
  std::string ns;
  std::string name;

  bool operator==(const ObjectName&) const = default;
};

struct Verdict {
  Interned reason;  // empty before the first verdict
  WallTime since;
  Health state = Health::kUnknown;
  bool since_is_bound = false;  // the verdict held at `since`, and may have begun earlier

  bool operator==(const Verdict&) const = default;
};

// The span from a failure to good news. incident.h has the rules by which it changes.
struct Incident {
  // The message of the latest failure. {age} is filled in from `moment` when it is shown.
  std::string sentence;
  WallTime moment;

  // How the incident alerts. These are labels of its alert, so they change only if it gets worse.
  Interned reason;
  Severity severity = Severity::kWarning;
  bool unobserved = false;  // the fault is the operator's, which has not observed an edit
  Interned role;            // the `role` label, by which a dedicated alert selects it
  Duration wait{};          // the `for` of its alert
  Interned labels;          // for routing, as label text

  WallTime opened;  // when kube-vitals learned of it
  std::optional<WallTime> ended;

  Interned rests_on;  // the kind of workload that shows the failure, if one does

  Shared<ObjectName> root;  // set while another object explains it
  WallTime alone_since;     // the start of its alert's `for`, as far as we can tell
  bool alerted = false;     // its own alert has fired, so no root silences it

  // When this and the recent incidents opened. Empty if it does not count towards flapping.
  std::vector<WallTime> openings;
  Duration pause{};  // from the end of the previous incident to this one

  // Whether it raises an alert of its own.
  bool Alerts() const { return !ended && (!root || alerted); }
  bool operator==(const Incident&) const = default;
};

// What is remembered of one object. It points into no schema, so it survives a reload, a change of
// API version and, with a state folder, a restart. A heartbeat never changes it.
struct Memory {
  // The timer of a finding that must last for some time before it holds.
  struct Hold {
    uint64_t key;  // a hash of its reason and key
    WallTime since;
    bool since_is_bound;

    bool operator==(const Hold&) const = default;
  };

  Verdict verdict;
  Shared<Incident> incident;  // the last one; it is open while the verdict is degraded
  uint32_t incidents = 0;

  // For the kind's Entries counter: how often the object has entered the state, and whether it is
  // in it now.
  uint32_t entries : 22 = 0;
  uint32_t inside : 1 = false;
  uint32_t marks : 8 = 0;  // every mark that the object has ever had
  // The object is ignored, and would otherwise be degraded.
  uint32_t hides_fault : 1 = false;

  WallTime last_success;  // the time that the object gives; the epoch for none
  Interned phase;
  WallTime phase_since;
  std::forward_list<Hold> holds;

  bool operator==(const Memory&) const = default;
};

}  // namespace vitals
