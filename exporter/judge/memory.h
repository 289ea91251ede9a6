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
  Interned reason;  // empty if there has been none
  WallTime since;
  Health state = Health::kUnknown;
  bool since_is_bound = false;  // it held by then, and may have begun earlier

  bool operator==(const Verdict&) const = default;
};

// The span from a failure to good news. incident.h has the rules by which it changes.
struct Incident {
  // What the verdict's reason was given for; {age} is still to be filled in from the moment.
  std::string sentence;
  WallTime moment;

  // How it is told. These stay as they began, so that its alert does, unless it gets worse.
  Interned reason;
  Severity severity = Severity::kWarning;
  bool unobserved = false;  // the reason is the operator's fault
  Interned role;            // by which an alert of its own selects it, if any does
  Duration wait{};          // the `for` of its alert
  Interned labels;          // for routing, as label text

  WallTime opened;  // when it became known here
  std::optional<WallTime> ended;

  Interned rests_on;  // the kind of workload that shows the failure, if one does

  Shared<ObjectName> root;  // set while one explains it
  WallTime alone_since;
  bool told = false;  // its own alert has gone out, so no root silences it

  // When it and those shortly before it opened; none if it does not count towards flapping.
  std::vector<WallTime> openings;
  Duration pause{};  // between the one before and this

  // Whether it is left to alert on.
  bool Alerts() const { return !ended && (!root || told); }
  bool operator==(const Incident&) const = default;
};

// What is remembered of one object. A plain value that points into no config, so it outlasts a
// reload, a change of version and, with a state folder, the process. No heartbeat changes it.
struct Memory {
  // A finding that must last before it holds.
  struct Hold {
    uint64_t key;  // a hash of its reason and key
    WallTime since;
    bool since_is_bound;

    bool operator==(const Hold&) const = default;
  };

  Verdict verdict;
  Shared<Incident> incident;  // the last one; it is open while the verdict is degraded
  uint32_t incidents = 0;

  // Of the kind's counter of entries into some state.
  uint32_t entries : 22 = 0;
  uint32_t inside : 1 = false;
  uint32_t marks : 8 = 0;  // all that its records have had
  // It is set aside, and would otherwise be degraded.
  uint32_t hides_fault : 1 = false;

  WallTime last_success;  // as the object dates it; the epoch for none
  Interned phase;
  WallTime phase_since;
  std::forward_list<Hold> holds;

  bool operator==(const Memory&) const = default;
};

}  // namespace vitals
