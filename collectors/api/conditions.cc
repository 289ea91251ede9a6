#include "collectors/api/conditions.h"

#include <absl/strings/numbers.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "collectors/api/plain_text.h"
#include "collectors/api/trace.h"

namespace vitals {
namespace {

void AddToTrace(const Condition& current, Trace* trace) {
  if (trace == nullptr) return;
  trace->NoteMember(current.fields, "status");
  if (!current.reason.empty()) trace->NoteMember(current.fields, "reason");
}

// Returns `conditions` if it is a list, or a map by type as in some operators' early versions,
// where each entry still has its `type`. Anything else is noted as unreadable and holds no
// conditions.
Field EntriesOf(const Field& conditions) {
  const Field quiet = conditions.Quiet();
  if (quiet.type() == Field::Type::kList) return quiet;
  if (Field::Cursor first(quiet); first.Next() && first.value()["type"]) return quiet;
  conditions.NoteUnreadable();
  return {};
}

}  // namespace

bool Supersedes(const Condition& later, const Condition& earlier, WallTime horizon) {
  return !later.since || !earlier.since || *earlier.since > horizon ||
         *later.since >= *earlier.since;
}

Condition::Condition(const Field& item)
    : fields(item.Quiet()),
      type(fields["type"].TextOr()),
      status(ReadStatus(fields["status"])),
      reason(fields["reason"].TextOr()),
      since(fields["lastTransitionTime"].AsTime()),
      observed_generation(ReadGeneration(fields["observedGeneration"])) {}

std::string_view Name(Condition::Status status) {
  if (status == Condition::Status::kUnknown) return "Unknown";
  return status == Condition::Status::kTrue ? "True" : "False";
}

std::optional<Condition> FindCondition(const Field& list, std::string_view type, WallTime horizon) {
  const Trace::Pause pause;
  std::optional<Condition> current;
  for (Field::Cursor entry(EntriesOf(list)); entry.Next();) {
    const Field& item = entry.value();
    if (!SameIgnoringCase(item["type"].TextOr(), type)) continue;
    const Condition later(item);
    if (!current || Supersedes(later, *current, horizon)) current = later;
  }
  if (current) AddToTrace(*current, pause.trace());
  if (!current && pause.trace() != nullptr) pause.trace()->NoteAbsent(list, Cat("type=", type));
  return current;
}

std::vector<Condition> CurrentConditions(const Field& list, WallTime horizon) {
  const Trace::Pause pause;
  std::vector<Condition> conditions;
  conditions.reserve(list.Size());
  for (Field::Cursor item(EntriesOf(list)); item.Next();) {
    const Condition condition(item.value());
    if (!condition.type.empty()) conditions.push_back(condition);
  }
  std::ranges::sort(conditions, {}, [](const Condition& condition) {
    return std::pair(condition.type, condition.fields.position());
  });
  auto end = conditions.begin();
  for (const Condition& later : conditions) {
    if (end == conditions.begin() || std::prev(end)->type != later.type) {
      *end++ = later;
    } else if (Supersedes(later, *std::prev(end), horizon)) {
      *std::prev(end) = later;
    }
  }
  conditions.erase(end, conditions.end());
  for (const Condition& condition : conditions) AddToTrace(condition, pause.trace());
  return conditions;
}

Seen Describe(const Condition& condition) {
  const std::string_view reason = PlainText(condition.reason);
  return {Cat(PlainText(condition.type), " is ", WithDetail(Name(condition.status), reason)),
          condition.since};
}

Condition::Status ReadStatus(const Field& field) {
  const Field quiet = field.Quiet();
  if (quiet.AsBool() == true || SameIgnoringCase(quiet.TextOr(), "true")) {
    return Condition::Status::kTrue;
  }
  if (quiet.AsBool() == false || SameIgnoringCase(quiet.TextOr(), "false")) {
    return Condition::Status::kFalse;
  }
  return Condition::Status::kUnknown;
}

std::optional<double> ReadGeneration(const Field& field) {
  auto number = field.Quiet().AsNumber();
  if (int64_t spelled = 0; absl::SimpleAtoi(Piece(field.Quiet().TextOr()), &spelled)) {
    number = static_cast<double>(spelled);
  }
  if (!number) return std::nullopt;
  return std::max(*number, 0.0);
}

std::optional<double> GenerationSeenByControllers(const Field& status) {
  std::optional<double> newest;
  for (const char* key : {"parents", "ancestors"}) {
    for (Field::Cursor entry(status.Quiet()[key]); entry.Next();) {
      for (Field::Cursor condition(entry.value()["conditions"]); condition.Next();) {
        newest = std::max(newest, ReadGeneration(condition.value()["observedGeneration"]));
      }
    }
  }
  return newest;
}

}  // namespace vitals
