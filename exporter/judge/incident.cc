#include "exporter/judge/incident.h"

#include <algorithm>

namespace vitals {
namespace {

// The `for` and `keep_firing_for` of the alert rules.
constexpr Duration kCriticalWait = 2min;
constexpr Duration kUsualWait = 10min;
constexpr Duration kKeepsFiring = 3min;

constexpr Duration kFlappingWindow = 30min;
constexpr size_t kMostOpenings = 100;

Duration WaitOf(const Reason& reason) {
  return reason.wait.value_or(reason.severity == Severity::kCritical ? kCriticalWait : kUsualWait);
}

std::string_view RoleInAlerts(const Reason& reason) {
  if (reason.role == Reason::Role::kOperatorDown) return "operator";
  return reason.role == Reason::Role::kOverdue ? "backup" : "";
}

// Whether the alert of an ended incident fired, and `keep_firing_for` still holds it.
bool StillFiring(const Incident& last, WallTime now) {
  const bool fired = last.alerted || (!last.root && *last.ended - last.alone_since > last.wait);
  return fired && now - *last.ended <= kKeepsFiring;
}

}  // namespace

void AlertAs(Incident& incident, const Reason& reason) {
  incident.reason.Set(reason.name);
  incident.severity = std::min(incident.severity, reason.severity);
  incident.unobserved = reason.role == Reason::Role::kUnobserved;
  incident.role.Set(RoleInAlerts(reason));
  incident.wait = WaitOf(reason);
}

Incident OpenIncident(const Incident* last, const Reason& failure, WallTime now) {
  Incident incident{.severity = failure.severity, .opened = now, .alone_since = now};
  AlertAs(incident, failure);
  if (failure.severity == Severity::kInfo) return incident;
  if (last != nullptr && last->ended) {
    // An incident that continues a firing alert does not also count as flapping.
    incident.alerted = last->reason == incident.reason && StillFiring(*last, now);
    incident.pause = std::clamp(now - *last->ended, Duration(), kFlappingWindow);
    for (const WallTime opening : last->openings) {
      if (now - opening <= kFlappingWindow) incident.openings.push_back(opening);
    }
  }
  if (incident.openings.size() == kMostOpenings) incident.openings.erase(incident.openings.begin());
  incident.openings.push_back(now);
  return incident;
}

void NoteFailure(Incident& incident, const Reason& failure, WallTime now) {
  const bool own_fault = incident.unobserved && failure.role != Reason::Role::kUnobserved;
  const bool alerts_sooner = failure.severity == incident.severity && !incident.alerted &&
                             now + WaitOf(failure) < incident.alone_since + incident.wait;
  if (failure.severity >= incident.severity && !own_fault && !alerts_sooner) return;
  AlertAs(incident, failure);
  incident.alone_since = now;
}

void SetRoot(Incident& incident, const Shared<ObjectName>& root, WallTime now) {
  // An alert that is nearly due counts as sent, because Prometheus evaluates on its own schedule.
  if (root && !incident.root && incident.severity != Severity::kInfo &&
      now - incident.alone_since >= 0.75 * incident.wait) {
    incident.alerted = true;
  }
  if (!root && incident.root && !incident.alerted) incident.alone_since = now;
  if (root && !incident.alerted) incident.openings.clear();
  incident.root = root;
}

size_t Flaps(const Incident& incident, WallTime now) {
  // A brief failure must stay visible for long enough to be scraped.
  const Duration lingers = std::max(kMinute, incident.pause);
  const bool over = incident.ended && now >= *incident.ended + lingers;
  return incident.alerted || over || incident.openings.size() < 2 ? 0 : incident.openings.size();
}

}  // namespace vitals
