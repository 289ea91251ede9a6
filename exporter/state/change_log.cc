#include "exporter/state/change_log.h"

#include "base/log.h"
#include "base/result.h"
#include "base/text.h"
#include "exporter/collect/log_name.h"

namespace vitals::state {
namespace {

constexpr size_t kLinesAMinute = 100;

}  // namespace

void ChangeLog::Add(const Change& change, SteadyTime now) {
  const bool degraded = change.state == Health::kDegraded;
  if (!degraded && change.previous != Health::kDegraded) return;
  if (degraded && change.previous == Health::kDegraded) return;

  Tick(now);
  if (in_this_minute_++ == 0) minute_end_ = now + kMinute;
  if (in_this_minute_ == kLinesAMinute + 1) {
    log::Warn("too many changes to log; for up to a minute they are only in the history");
  }
  if (in_this_minute_ > kLinesAMinute) return;
  const ObjectId& object = change.object;
  const std::string name = LogName(object.kind.cluster, object.kind.kind, object.ns, object.name);
  if (degraded) {
    log::Warn(Cat(name, " is degraded, ", change.reason, ": ", change.message));
  } else {
    log::Info(Cat(name, " is no longer degraded, ", change.reason, ": ", change.message));
  }
}

void ChangeLog::Tick(SteadyTime now) {
  if (now < minute_end_) return;
  if (in_this_minute_ > kLinesAMinute) {
    log::Warn(Cat("not logged: ", Count(in_this_minute_ - kLinesAMinute, "change"),
                  " into or out of degraded"));
  }
  in_this_minute_ = 0;
}

}  // namespace vitals::state
