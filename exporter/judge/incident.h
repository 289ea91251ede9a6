#pragma once

#include <optional>

#include "exporter/judge/memory.h"

// How an incident is told, so that one fault gives one alert. The alert rules only select what
// these functions decide.
namespace vitals {

// `last` is the object's last incident, if it had one.
Incident OpenIncident(const Incident* last, const Reason& failure, WallTime now);

// Another failure in an open incident.
void NoteFailure(Incident& incident, const Reason& failure, WallTime now);

// Takes the severity and the wait of the reason that it is told under, which may have changed.
void TellAs(Incident& incident, const Reason& reason);

// `root` is none while nothing explains it.
void SetRoot(Incident& incident, const Shared<ObjectName>& root, WallTime now);

// How many incidents in half an hour this one completed; 0 unless there were several, or once it
// has been over for longer than the pause between them.
size_t Flaps(const Incident& incident, WallTime now);

}  // namespace vitals
