#pragma once

#include <set>

#include "exporter/cli/answer.h"
#include "exporter/serve/health_report.h"

namespace vitals {

// What `check` shows, of a report of its own or of a daemon's answer, which must outlive it.
struct CheckView {
  struct Source {
    std::string cluster;
    std::string kind;
    Freshness state;
    std::string message;
    std::string resource;  // if it is not covered
  };
  struct Object {
    size_t rank;
    Health state;
    std::string cluster;
    std::string kind;
    std::string ns;
    std::string name;
    std::string reason;
    std::optional<Duration> lasted;  // none if its start is only a bound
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
  std::set<std::string> not_covered;  // and needed, so also among the unread
  std::set<std::string> left_out;     // not covered, and not needed
  bool clusters = false;              // they have names
  std::vector<Source> unread;
  size_t shown = 0;
  std::function<Object(size_t index)> object;  // worst first; made when asked, since they are many
};

}  // namespace vitals
