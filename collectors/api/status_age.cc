#include "collectors/api/status_age.h"

#include <algorithm>
#include <array>
#include <bit>

#include "collectors/api/conditions.h"
#include "collectors/api/lifecycle.h"

namespace vitals {
namespace {

using Bytes = std::array<char, sizeof(StatusAge)>;

std::optional<WallTime> StatusWrittenAt(const Field& object) {
  std::optional<WallTime> last;
  for (const Field& entry : object["metadata"]["managedFields"].Items()) {
    if (WritesStatus(entry)) last = std::max(last, entry["time"].AsTime());
  }
  return last;
}

}  // namespace

StatusAge StatusAge::Of(const Field& object, WallTime horizon) {
  const double generation = object["metadata"]["generation"].AsNumber().value_or(1);
  const WallTime created = CreationTime(object).value_or(WallTime());
  if (!HasStatus(object)) return {Order::kMissing, created};
  if (generation <= 1) return {Order::kObserved, created};

  // An operator may observe an edit before it clears its last failure, so Stalled counts by its own
  // generation.
  const auto stalled = FindCondition(object["status"]["conditions"], "Stalled", horizon);
  const bool dated =
      stalled && stalled->status == Condition::Status::kTrue && stalled->observed_generation;
  const auto observed =
      dated ? stalled->observed_generation : ObservedGeneration(object["status"], horizon);
  if (observed >= generation) return {Order::kObserved};

  // These times are whole seconds, so equal ones show no order.
  const auto edited = LastEdit(object);
  const auto written = StatusWrittenAt(object);
  if (!edited || !written || edited == written) return {};
  return {written < edited ? Order::kEarlier : Order::kLater, *edited};
}

void StatusAge::AddTo(Notes& notes) const {
  const auto bytes = std::bit_cast<Bytes>(*this);
  notes.Add({Note::Type::kStatusAge, {.name = {bytes.data(), bytes.size()}}});
}

StatusAge StatusAge::In(std::string_view packed_notes) {
  Bytes bytes{};
  NoteText(packed_notes, Note::Type::kStatusAge).copy(bytes.data(), bytes.size());
  return std::bit_cast<StatusAge>(bytes);
}

}  // namespace vitals
