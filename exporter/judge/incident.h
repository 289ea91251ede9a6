#pragma once

#include <optional>

#include "exporter/judge/memory.h"

// Decides the reason, severity and timing under which an incident alerts, so that one fault gives
// one alert. The alert rules only select what these functions decide.
namespace vitals {

// `last` is the object's last incident, if it had one.
Incident OpenIncident(const Incident* last, const Reason& failure, WallTime now);

// Notes a failure during an open incident. It becomes the incident's reason only if it is more
// severe, would alert sooner, or shows that the object and not its operator is at fault.
void NoteFailure(Incident& incident, const Reason& failure, WallTime now);

// Sets the reason under which the incident alerts, with that reason's severity, role and wait.
void AlertAs(Incident& incident, const Reason& reason);

// `root` is empty while no other object explains the incident.
void SetRoot(Incident& incident, const Shared<ObjectName>& root, WallTime now);

// How many incidents opened in the half hour up to this one. Returns 0 if this was the only one, or
// once it has been over for longer than the pause before it.
size_t Flaps(const Incident& incident, WallTime now);

}  // namespace vitals
