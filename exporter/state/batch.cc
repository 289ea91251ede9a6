#include "exporter/state/batch.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "exporter/state/eviction.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals::state {
namespace {

// The queue holds as many changes as the history does, within these bounds.
constexpr int kShortestQueue = 10'000;
constexpr int kLongestQueue = 100'000;

// Empties `from` as it goes, so that a long queue is never held twice.
template <typename Item>
void MoveAll(std::deque<Item>& from, std::deque<Item>& to) {
  for (; !from.empty(); from.pop_front()) to.push_back(std::move(from.front()));
}

template <typename Item>
void EraseMarked(std::deque<Item>& items, const std::vector<bool>& marked) {
  std::deque<Item> kept;
  for (size_t i = 0; !items.empty(); items.pop_front()) {
    if (!marked[i++]) kept.push_back(std::move(items.front()));
  }
  items = std::move(kept);
}

void BoundChanges(Batch& batch, size_t most) {
  std::vector<Owner> owners;
  owners.reserve(batch.changes.size());
  for (const Change& one : batch.changes) {
    owners.emplace_back(one.object.kind, one.object.ns, one.object.name);
  }
  std::vector<bool> dropped(owners.size());
  for (const size_t index : ChooseEvicted(owners, owners.size() - most, most)) {
    const Change& one = batch.changes[index];
    batch.dropped_changes.Add(
        {one.object.kind, one.object.ns, one.object.name, std::string(one.labels.view())},
        one.time);
    dropped[index] = true;
    telemetry::CountDroppedChange();
  }
  EraseMarked(batch.changes, dropped);
}

// Each object's latest episode is kept, or its incident could stay open for ever. `most` limits the
// other episodes.
void BoundEpisodes(Batch& batch, size_t most) {
  std::vector<Owner> owners;
  std::vector<size_t> places;
  absl::flat_hash_set<std::pair<uint64_t, uint64_t>> later;
  for (size_t place = batch.episodes.size(); place-- > 0;) {
    const Episode& one = batch.episodes[place];
    const Record& record = one.object.record;
    const Owner owner(one.object.origin->kind, record.key().ns, record.shown_name());
    if (later.emplace(owner.object, record.header().uid).second) continue;
    if (one.turn != Episode::Turn::kGoesOn && one.turn != Episode::Turn::kEnds) continue;
    owners.push_back(owner);
    places.push_back(place);
  }
  if (owners.size() <= most) return;
  std::ranges::reverse(owners);
  std::ranges::reverse(places);
  std::vector<bool> dropped(batch.episodes.size());
  for (const size_t index : ChooseEvicted(owners, owners.size() - most, most)) {
    const Episode& one = batch.episodes[places[index]];
    const Record& record = one.object.record;
    batch.dropped_incidents.Add({one.object.origin->kind, std::string(record.key().ns),
                                 std::string(record.shown_name()), std::string(one.labels.view())},
                                one.time);
    dropped[places[index]] = true;
  }
  EraseMarked(batch.episodes, dropped);
}

}  // namespace

void Batch::Add(Batch later) {
  std::ranges::move(later.objects, std::back_inserter(objects));
  MoveAll(later.changes, changes);
  for (const auto& [of, until] : later.dropped_changes.all) dropped_changes.Add(of, until);
  MoveAll(later.episodes, episodes);
  for (const auto& [of, until] : later.dropped_incidents.all) dropped_incidents.Add(of, until);
  for (auto& [kind, name] : later.operators) operators[kind] = std::move(name);
  blind = std::move(later.blind);
  daemon_runs = later.daemon_runs;
}

void Batch::Compact() {
  const auto key = [](const Remembered& one) {
    const KindId& kind = one.origin->kind;
    using Text = std::string_view;
    return std::tuple<Text, Text, Text, Text, Text, uint64_t>(
        kind.cluster, kind.group, kind.kind, one.record.key().ns, one.record.shown_name(),
        one.record.header().uid);
  };
  std::ranges::reverse(objects);
  std::ranges::stable_sort(objects, {}, key);
  const auto same = [&](const Remembered& a, const Remembered& b) { return key(a) == key(b); };
  objects.erase(std::unique(objects.begin(), objects.end(), same), objects.end());
}

void Batch::Bound(const HistoryLimits& limits) {
  // The slack spreads the cost of choosing over many rows.
  const auto overflows = [](size_t size, size_t most) { return size > most + most / 4; };
  const size_t most = std::clamp(limits.rows, kShortestQueue, kLongestQueue);
  if (overflows(changes.size(), most)) BoundChanges(*this, most);
  if (overflows(episodes.size(), std::max<size_t>(kLongestQueue, episodes_kept))) {
    BoundEpisodes(*this, kLongestQueue / 2);
    episodes_kept = episodes.size();
  }
}

}  // namespace vitals::state
