#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace vitals {

// The labels that the store adds to each sample, beside `cluster`.
enum class Identity {
  kObject,     // namespace and name
  kNamespace,  // only namespace, since the sample's own labels name a part of the object
  kNone,
};

// Whether two objects of a kind can give the same series. Only then must a scrape look for repeats.
enum class Distinct {
  kAlways,
  kIfClusterScoped,  // the labels hold the name but not the namespace
  kNotKnown,
};

// A metric family, declared once. Samples refer to it by address, so it must outlive its collector.
struct Family {
  enum class Type {
    kGauge,
    kStates,   // one 0/1 series for each of `states`
    kAge,      // the sample is a time; the value is its age at the scrape
    kEntries,  // the sample is 0 or 1; the value counts how often the store saw it turn to 1
    kSince,    // the sample is a state; the value is when the store saw the object enter it
    kAlerted,  // see Alerted
  };

  // What becomes of samples with equal labels, of one object or of many.
  enum class Aggregate { kNone, kSum, kMin, kMax };

  std::string name;  // in full
  std::string help;
  Type type = Type::kGauge;
  Strings labels;  // for the reference: those beside the identity and `state_label`
  std::string state_label;
  Strings states;
  const Family* since_of = nullptr;  // for kSince: the state set whose states it dates
  Identity identity = Identity::kObject;
  Distinct distinct = Distinct::kAlways;
  Aggregate aggregate = Aggregate::kNone;
  bool configured = false;  // declared by the user, and printed as kube-state-metrics would
};

// The types of family that built-in collectors declare. Each takes its name without "kube_vitals_".

struct Gauge : Family {
  Gauge(std::string_view suffix, std::string_view text, Strings label_names = {},
        Identity identified_by = Identity::kObject);
};

// "Unknown" is appended to `values` as the catch-all, unless the last value already is that word in
// any letter case.
struct StateSet : Family {
  StateSet(std::string_view suffix, std::string_view text, std::string_view label, Strings values,
           Strings label_names = {}, Identity identified_by = Identity::kObject);
};

// A gauge for alerts that are not about one object, and so cannot be joined with a verdict. It
// carries the routing labels itself. It is -1 once the object's heartbeat has stopped, and absent
// while the object is suspended or SourceStale.
struct Alerted : Gauge {
  explicit Alerted(Gauge gauge) : Gauge(std::move(gauge)) { type = Type::kAlerted; }
};

// Counts how often an object has entered a state. An object can have only one such sample.
struct Entries : Family {
  Entries(std::string_view suffix, std::string_view text, Strings label_names = {});
};

// STEM_timestamp_seconds and STEM_age_seconds. `what` continues "Time of" and "Seconds since".
struct Moment {
  Moment(std::string_view stem, std::string_view what);
  Family timestamp;
  Family age;
};

// KIND_phase and KIND_phase_since_timestamp_seconds.
struct Phases {
  Phases(std::string_view kind, Strings values);
  Phases(const Phases&) = delete;
  StateSet phase;
  Family since;
};

// A collector's families, from any mix of the above.
class Families : public std::vector<const Family*> {
 public:
  Families() = default;
  template <typename... Declared>
  static Families Of(const Declared&... declared) {
    Families all;
    (all.Add(declared), ...);
    return all;
  }

  void Add(const Family& family) { push_back(&family); }
  void Add(const Moment& moment) { insert(end(), {&moment.timestamp, &moment.age}); }
  void Add(const Phases& phases) { insert(end(), {&phases.phase, &phases.since}); }
  void Add(const Families& more) { insert(end(), more.begin(), more.end()); }
};

// The label under which a Kubernetes label is exported.
std::string RoutingLabel(std::string_view key);

// Puts `_` for each character outside A-Za-z0-9_ and before a leading digit.
std::string CleanLabelName(std::string_view name);

}  // namespace vitals
