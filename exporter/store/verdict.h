#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "exporter/store/record.h"

namespace vitals {

// The times against which a record's findings are tested.
struct Vantage {
  Time deadlines = 0;   // now, or the last contact with a source that is lost
  Time heartbeats = 0;  // the same, or the time of the last poll
  bool blind = false;   // the source is lost
};

struct Verdict {
  const Reason* reason;
  Time since;
  bool first_seen;          // it already held then, so it may be older
  std::string_view detail;  // lives as long as the record
  Seconds age = 0;

  std::string Message() const;
  bool NotReported() const { return reason->name == kNotReported.name; }
};

// The index of the first finding that holds; the size, if none does.
size_t FirstThatHolds(std::span<const Record::Finding> findings, const Vantage& vantage);

inline bool SameReason(const Reason& a, const Reason& b) {
  return a.state == b.state && a.name == b.name;
}

// Nothing, for an object that no collector judges.
std::optional<Verdict> Judge(const Record& record, const Vantage& vantage);

}  // namespace vitals
