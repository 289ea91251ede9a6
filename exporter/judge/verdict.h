#pragma once

#include <optional>
#include <string>

#include "exporter/judge/findings.h"
#include "exporter/plan/schema.h"

// Turns findings into a verdict. The verdict is the decisive finding, except during an incident: a
// degraded object stays degraded until there is good news.
namespace vitals {

// A judgement while it is being made.
struct Ruling {
  explicit Ruling(const Judgement& earlier);

  // Moves the particulars and the incident into the judgement, and returns it.
  Judgement Finish() &&;

  Judgement judgement;
  Particulars particulars;
  std::optional<Incident> incident;  // set if one is open, or has just ended
  Due due;
  std::string rests_on;  // becomes Incident::rests_on
  // The start of an earlier verdict that has been taken back.
  std::optional<WallTime> withdrawn;
};

// The only function that gives a verdict, whether for a new record, a deadline or a change in
// another object. The object is Ignored until `ignored_until`.
void Advance(const Schema& schema, const Record& record, Findings& findings,
             const Sighting& sighting, WallTime ignored_until, Ruling& ruling);

// Whether the memory is that of evidence which is not a root, and so is hidden from readers.
bool IsHidden(const Memory& memory);

// Takes back a verdict that should not have been given, with its incident.
void Withdraw(Ruling& ruling);

std::string FillAge(std::string_view sentence, WallTime moment, WallTime now);

// The reason of the finding that holds. The entry must have a judgement.
const Reason& SeenReason(const Entry& entry);

// The verdict's message for the person on call, with ages as of `now`.
std::string Message(const Entry& entry, WallTime now);

}  // namespace vitals
