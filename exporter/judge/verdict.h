#pragma once

#include <optional>
#include <string>

#include "exporter/judge/findings.h"
#include "exporter/plan/schema.h"

// From findings to a verdict. The decisive finding is what is seen of an object now; the verdict is
// the same, except during an incident: what is degraded stays so until good news comes.
namespace vitals {

// A judgement in the making.
struct Ruling {
  explicit Ruling(const Judgement& earlier);

  // Packs the particulars and the incident.
  Judgement Finish() &&;

  Judgement judgement;
  Particulars particulars;
  std::optional<Incident> incident;  // set if one is open, or has just ended
  Due due;
  std::string rests_on;  // for the incident
  // The start of an earlier verdict that has been taken back.
  std::optional<WallTime> withdrawn;
};

// The one way in which a verdict moves on: for a new record, a deadline, or news of other objects.
// Until `ignored_until` the object is set aside.
void Advance(const Schema& schema, const Record& record, Findings& findings,
             const Sighting& sighting, WallTime ignored_until, Ruling& ruling);

// Whether it is that of evidence which is no root.
bool IsHidden(const Memory& memory);

// Takes back a verdict that should not have been given, with its incident.
void Withdraw(Ruling& ruling);

std::string FillAge(std::string_view sentence, WallTime moment, WallTime now);

// The reason of the finding that holds. The entry must have a judgement.
const Reason& SeenReason(const Entry& entry);

// What was seen, for the person on call, with ages as of `now`.
std::string Message(const Entry& entry, WallTime now);

}  // namespace vitals
