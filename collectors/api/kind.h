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
  // Paths such as ".status" that a suggested kubectl command may print. For a kind that can hold
  // secrets, such a command otherwise prints only the phase and the conditions.
  Strings printable;
};

// What one source knows of a kind. The source is a built-in operator, an entry of the catalog or of
// the user's config, or the conventions. The Planner decides which of several sources wins.
struct Kind {
  KindSelector selector;
  // Empty for a kind of which only the secrets are known.
  std::vector<Collector> collectors;
  // Set if the kind departs from the default Lifecycle.
  std::optional<Lifecycle> lifecycle;
  std::vector<const Threshold*> thresholds;
  Secrets secrets;
  bool on_by_default = true;
  // Names another kind of the same group. The families that both declare are exported from that
  // kind if it can be read and from this one otherwise, but never from both.
  std::string fallback_for;

  // Notes what an object depends on. It is as pure as a collector, and is not called for a healthy
  // object.
  std::function<void(const Field& object, Notes& notes, Report& report)> relate;
  // Notes what matters for a healthy object too: the schedule that it is a run of, its own
  // schedule, or its maintenance flag.
  std::function<void(const Field& object, Notes& notes, Report& report)> note;
  // Notes another object, besides the Namespace, whose routing labels and maintenance this one
  // inherits.
  std::function<void(const Field& object, Notes& notes)> belong;
  // Whether a degraded object of this kind can be the cause of its owner's trouble.
  bool explains_owner = true;
  // Each object's status is written by a process of its own, so a stopped heartbeat says nothing
  // about the operator.
  bool writes_own_status = false;
  // Its objects do one piece of work and end, as backups and builds do.
  bool is_run = false;

  // What to do about an object, by the name of its reason, in place of that reason's own advice.
  std::map<std::string, std::string, std::less<>> advice;
  // The panels of the status page to which its objects add rows (panel.h).
  std::vector<const Panel*> panels;

  // The kind's operator. It is set for built-in kinds, and for entries of a file with an `operator`
  // key, such as the catalog's.
  std::shared_ptr<const Operator> of_operator;

  // The rest is for kinds that are compiled from a file.

  std::optional<LabelSelector> only_labelled;
  // Differs whenever the entry would behave differently; a reload compares it.
  size_t fingerprint = 0;
  // Like `fingerprint`, but covers only the health rules and the label selector.
  size_t rules_fingerprint = 0;
  // Keeps the families and reasons alive.
  std::shared_ptr<const void> owner;
};

using Kinds = std::vector<std::shared_ptr<const Kind>>;

// The keys that a config for `selector` may not read: those of each known kind that it can select.
Strings HiddenKeys(const KindSelector& selector, const Kinds& known);

}  // namespace vitals
