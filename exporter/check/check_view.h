#pragma once

#include <set>

#include "exporter/cli/answer.h"
#include "exporter/serve/health_report.h"

namespace vitals {

// What `check` prints. It is a view of a local report or of a daemon's answer, which must outlive
// it.
struct CheckView {
  struct Source {
    std::string cluster;
    std::string kind;
    Freshness state;
    std::string message;
    std::string resource;  // PLURAL.GROUP, if the kind is not covered
  };
  struct Object {
    size_t rank;
    Health state;
    std::string cluster;
    std::string kind;
    std::string ns;
    std::string name;
    std::string reason;
    std::optional<Duration> lasted;  // empty if the real start is not known
    std::string message;
    std::string group;
    std::string cause;  // the Title() of the root that explains it, if one does
    std::string cause_group;
    size_t affected = 0;
    Severity severity = Severity::kWarning;
    std::string of_operator;
    Strings labels;  // as KEY=VALUE

    bool NeedsAttention() const { return rank <= static_cast<size_t>(Health::kProgressing); }
  };

  static CheckView Of(const HealthReport& report);
  static Result<CheckView> Of(const ApiAnswer& answer);

  void Add(Source source, bool lacking);
  size_t Selected() const;

  Health state = Health::kUnknown;
  std::array<size_t, kRanks> counts{};
  Strings unmatched;
  // Kinds that may not be listed. Those that the overall state needs are in `not_covered`, and also
  // in `unread`. The others are in `left_out`.
  std::set<std::string> not_covered;
  std::set<std::string> left_out;
  bool clusters = false;  // whether the clusters have names
  std::vector<Source> unread;
  size_t shown = 0;
  // Builds one of the `shown` objects, worst first. They are not stored, since they can be many.
  std::function<Object(size_t index)> object;
};

}  // namespace vitals
