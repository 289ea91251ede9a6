#include "exporter/state/batch.h"

#include <algorithm>

#include "exporter/state/eviction.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals::state {
namespace {

// More than the history holds need not wait for it, within these bounds.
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

}  // namespace

void Batch::Add(Batch later) {
  std::ranges::move(later.objects, std::back_inserter(objects));
  MoveAll(later.changes, changes);
  for (const auto& [of, until] : later.dropped_changes.all) dropped_changes.Add(of, until);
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
  const size_t most = std::clamp(limits.rows, kShortestQueue, kLongestQueue);
  // The slack spreads the cost of choosing over many changes.
  if (changes.size() <= most + most / 4) return;
  std::vector<Owner> owners;
  owners.reserve(changes.size());
  for (const Change& one : changes) {
    owners.emplace_back(one.object.kind, one.object.ns, one.object.name);
  }
  std::vector<bool> dropped(changes.size());
  for (const size_t index : ChooseEvicted(owners, changes.size() - most, most)) {
    const Change& one = changes[index];
    dropped_changes.Add(
        {one.object.kind, one.object.ns, one.object.name, std::string(one.labels.view())},
        one.time);
    dropped[index] = true;
    telemetry::CountDroppedChange();
  }
  EraseMarked(changes, dropped);
}

}  // namespace vitals::state
