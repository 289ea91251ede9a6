#pragma once

#include <string>

#include "exporter/plan/planner.h"

// A made-up kind.
namespace vitals::testing {

inline constexpr Reason kFine{Health::kHealthy, "Fine", "", "Fine."};
inline constexpr Reason kBroken{Health::kDegraded, "Broken", "", "Broken for {age}."};
inline constexpr Reason kLate = Timeout({Health::kDegraded, "Late", "", "Late."});
inline constexpr Reason kBusy{Health::kProgressing, "Busy", "", "Busy."};
inline constexpr Reason kSilent{Health::kUnknown, "Silent", "", "Silent."};
inline const Gauge kSize{"thing_size", "Size.", {"colour"}};
inline const Phases kPhases{"thing", {"On", "Off"}};
inline const Entries kBreaks{"thing_breaks_total", "Breaks."};

inline WallTime At(double seconds) { return FromUnixSeconds(seconds); }

// A Thing's status spells out what the collector should report.
inline void CollectThing(const Field& thing, Report& report) {
  const Field status = thing["status"];
  for (const Field& size : status["sizes"].Items()) {
    report.Set(kSize, size["value"].AsNumber(), {{"colour", size["colour"].TextOr()}});
  }
  const bool broken = status["broken"].AsBool().value_or(false);
  report.SetPhase(kPhases, status["phase"].TextOr());
  report.CountEntries(kBreaks, broken);
  if (const auto beat = status["beat"].AsNumber()) report.Heartbeat(At(*beat), 1min, kSilent);
  if (const auto repair = status["repaired"].AsNumber()) report.LastSuccess(At(*repair));
  if (broken) report.Is(kBroken);
  if (const auto due = status["due"].AsNumber()) report.After(At(*due), kLate);
  if (status["waitsFor"]) report.HeldFor(100s, kLate, {}, status["waitsFor"].TextOr());
  report.Is(status["phase"].TextOr() == "Busy" ? kBusy : kFine);
}

inline void RelateThing(const Field& thing, Notes& notes, Report& /*report*/) {
  for (const Field& name : thing["status"]["needs"].Items()) {
    notes.DependsOn({"example.com", "Thing", name.TextOr()});
  }
  notes.AnswersTo(thing["status"]["alias"].TextOr(), notes.ns());
}

inline void NoteParent(const Field& thing, Notes& notes) {
  notes.Add({Note::Type::kBelongsTo,
             {"example.com", "Thing", thing["status"]["parent"].TextOr(), notes.ns()}});
}

inline Planner Things(size_t name_prefix = 0) {
  return {.built_in = {std::make_shared<Kind>(
              Kind{.selector = Resource{"example.com", "Thing", "things"},
                   .collectors = {{.families = Families::Of(kSize, kPhases, kBreaks),
                                   .reasons = {&kSilent, &kBroken, &kLate, &kBusy, &kFine},
                                   .collect = CollectThing}},
                   .secrets = {.name_prefix = name_prefix},
                   .relate = RelateThing,
                   .belong = NoteParent})}};
}

inline std::string Thing(const std::string& status, const std::string& name = "a",
                         const std::string& uid = "1") {
  return Cat(R"({"apiVersion":"example.com/v1","kind":"Thing","metadata":{"namespace":"n","name":)",
             JsonString(name), R"(,"uid":")", uid, R"("},"status":{)", status, "}}");
}

}  // namespace vitals::testing
