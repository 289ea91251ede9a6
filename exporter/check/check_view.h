#pragma once

#include "exporter/cli/remote.h"
#include "exporter/serve/health_report.h"

namespace vitals {

// What `check` shows, of a report of its own or of a daemon's answer, which must outlive it.
struct CheckView {
  struct Unread {
    std::string cluster;
    std::string kind;
    std::string state;
    std::string message;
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
  };

  // As in "Kind namespace/name".
  static std::string Title(std::string_view kind, std::string_view ns, std::string_view name);

  static CheckView Of(const HealthReport& report);
  static Result<CheckView> Of(const ApiAnswer& answer);

  size_t Selected() const;

  Health state = Health::kUnknown;
  std::array<size_t, kRanks> counts{};
  Strings unmatched;
  Strings not_covered;
  bool clusters = false;  // they have names
  std::vector<Unread> unread;
  size_t shown = 0;
  std::function<Object(size_t index)> object;  // worst first; made when asked, since they are many
};

}  // namespace vitals
