#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "collectors/api/family.h"
#include "collectors/api/field.h"
#include "collectors/api/kind_selector.h"
#include "collectors/api/label_selector.h"
#include "collectors/api/lifecycle.h"
#include "collectors/api/notes.h"
#include "collectors/api/operator.h"
#include "collectors/api/report.h"

namespace vitals {

struct Panel;

// Turns one object into samples and findings. `collect` is a pure function: no I/O, clock, lock or
// escaping. It is called from several threads at once.
struct Collector {
  Families families;
  // Every reason it can give, in the order of its verdict table.
  std::vector<const Reason*> reasons;
  std::function<void(const Field& object, Report& report)> collect;

  bool Judges() const { return !reasons.empty(); }
};

// What a kind's objects hold that no output may show.
struct Secrets {
  // Keys that no config can read, at any depth.
  Strings hidden_keys;
  // For `describe rbac`: what the right to list the kind exposes.
  std::string exposed;
  // If not 0, only this many bytes of an object's name are shown.
  size_t name_prefix = 0;
  // Paths such as ".status" that a command offered to a person may print. Of an object that can
  // hold secrets it otherwise prints only the phase and the conditions.
  Strings printable;
};

// All that one author knows of a kind: a built-in operator, an entry of the catalog or of the
// user's config, or the conventions. Which of several authors has the last word is for the Planner
// to say.
struct Kind {
  KindSelector selector;
  // None if only its secrets are known.
  std::vector<Collector> collectors;
  // Where it differs from the usual one.
  std::optional<Lifecycle> lifecycle;
  std::vector<const Threshold*> thresholds;
  Secrets secrets;
  bool on_by_default = true;
  // A kind of the same group. The families that both declare are served from that kind where it
  // can be read, else from this one, and never from both.
  std::string fallback_for;

  // Says what an object depends on. As pure as a collector, and not called for one that is sound.
  std::function<void(const Field& object, Notes& notes, Report& report)> relate;
  // Notes what counts for a sound object too: its series, its schedule or its maintenance flag.
  std::function<void(const Field& object, Notes& notes, Report& report)> note;
  // Notes the object whose team and maintenance it shares, if there is one beside its Namespace.
  std::function<void(const Field& object, Notes& notes)> belong;
  // Whether an object that is degraded accounts for an unhealthy controller that owns it.
  bool explains_owner = true;
  // Each object has a heartbeat of its own, where most kinds have their operator's.
  bool writes_own_status = false;
  // Its objects do one piece of work and end, as backups and builds do.
  bool is_run = false;

  // What to do about an object, by the name of its reason, in place of that reason's own advice.
  std::map<std::string, std::string, std::less<>> advice;
  // The panels of the status page to which its objects add rows (panel.h).
  std::vector<const Panel*> panels;

  // Set for a built-in kind, and for one of the catalog or of a file that is written as one.
  std::shared_ptr<const Operator> of_operator;

  // The rest is for kinds that are compiled from a file.

  std::optional<LabelSelector> only_labelled;
  // Differs whenever the entry would behave differently; a reload compares it.
  size_t fingerprint = 0;
  // The same for its health rules and label selector alone.
  size_t rules_fingerprint = 0;
  // Keeps the families and reasons alive.
  std::shared_ptr<const void> owner;
};

using Kinds = std::vector<std::shared_ptr<const Kind>>;

// The keys that a config for `selector` may not read: those of each known kind that it can select.
Strings HiddenKeys(const KindSelector& selector, const Kinds& known);

}  // namespace vitals
