#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "collectors/api/conditions.h"
#include "collectors/api/kind.h"

// Helpers that the collectors of several operators share.
namespace vitals {

inline constexpr Reason kUnknownState{Health::kUnknown, "UnknownState",
                                      "The status holds a state that kube-vitals does not know.",
                                      "The state \"{detail}\" is not a known one.",
                                      "The operator may be newer than this kube-vitals. Look the "
                                      "state up in its documentation, and upgrade."};
inline constexpr Reason kUnreadableField{
    Health::kUnknown, "UnreadableField",
    "A field that the verdict rests on has the wrong type or form.",
    "The field {detail} cannot be read.",
    "Compare the field with the kind's CRD. Something else may have written it, or a release of "
    "the operator that kube-vitals does not know."};

std::optional<Condition> FindCondition(const Field& object, std::string_view type,
                                       const Report& report);
// Spells a boolean as a label's value.
std::string_view TrueOrFalse(bool flag);
// Makes a finding's detail from a word that the operator wrote, shortened to fit a sentence.
Seen Word(std::string_view text);

// Reports UnreadableField if the field at `path`, or a map on the way to it, has the wrong type.
// Use it where an absent field is good news, so that garbage does not pass for absence.
void JudgeType(const Field& root, std::initializer_list<std::string_view> path, Field::Type type,
               Report& report);
// Reports the reason that has the phase's name, or else UnknownPhase.
void JudgeByPhase(std::string_view phase, std::initializer_list<const Reason*> reasons,
                  Report& report);

}  // namespace vitals
