#include "exporter/state/eviction.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>

#include "base/hash.h"

namespace vitals::state {
namespace {

uint64_t HashPart(std::string_view text, uint64_t hash) {
  return StableHash(text, StableHash("/", hash));
}

// Counts the rows by cluster, kind, namespace, kind in a namespace (a cell) and object, and picks
// the rows to drop from the largest of those groups.
class Shares {
 public:
  Shares(std::span<const Owner> rows, size_t capacity)
      : noisy_(std::max<size_t>(capacity / 100, 4)), few_(capacity / 2000), places_(rows.size()) {
    absl::flat_hash_map<std::array<uint64_t, 2>, uint32_t> known;
    for (auto row = static_cast<uint32_t>(rows.size()); row-- > 0;) {
      const Owner& owner = rows[row];
      Place& place = places_[row];
      const auto join = [&](Level level, uint64_t key, std::initializer_list<uint32_t> parents) {
        const auto [entry, is_new] = known.try_emplace({level, key}, groups_.size());
        if (is_new) {
          groups_.push_back({.is_object = level == kObject});
          for (const uint32_t parent : parents)
            groups_[parent].parts.push_back({0, 0, entry->second});
        }
        Group& group = groups_[entry->second];
        ++group.rows;
        place.next = std::exchange(group.oldest, row);
        return place.groups[level] = entry->second;
      };
      const uint32_t cluster = join(kCluster, owner.cluster, {kAllClusters});
      const uint32_t kind = join(kKind, owner.kind, {cluster});
      const uint32_t ns = join(kNamespace, owner.ns, {cluster});
      join(kObject, owner.object, {join(kCell, uint64_t{kind} << 32 | ns, {kind, ns})});
    }
    for (uint32_t index = 0; index < groups_.size(); ++index) {
      if (IsNoisy(index)) groups_[kNoisyObjects].parts.push_back({0, 0, index});
    }
    for (Group& group : groups_) {
      for (Weight& part : group.parts) part = Weigh(part.group);
      std::make_heap(group.parts.begin(), group.parts.end());
    }
  }

  size_t TakeOne() {
    uint32_t group = kAllClusters;
    if (!groups_[kNoisyObjects].parts.empty() && IsNoisy(Largest(kNoisyObjects))) {
      group = kNoisyObjects;
    }
    while (!groups_[group].is_object) group = Largest(group);
    const uint32_t row = groups_[group].oldest;
    groups_[group].oldest = places_[row].next;
    for (const uint32_t holder : places_[row].groups) --groups_[holder].rows;
    return row;
  }

 private:
  enum Level : uint64_t { kCluster, kKind, kNamespace, kCell, kObject };
  static constexpr uint32_t kAllClusters = 0;
  static constexpr uint32_t kNoisyObjects = 1;

  struct Weight {
    size_t rows;
    uint32_t oldest;
    uint32_t group;

    bool operator==(const Weight&) const = default;
    bool operator<(const Weight& other) const {
      return rows != other.rows ? rows < other.rows : oldest > other.oldest;
    }
  };
  struct Group {
    bool is_object = false;
    uint32_t rows = 0;
    uint32_t oldest = 0;
    std::vector<Weight> parts;  // a heap, whose weights Largest() updates lazily
  };
  struct Place {
    std::array<uint32_t, kObject + 1> groups;
    uint32_t next;  // the object's next row
  };

  bool IsNoisy(uint32_t index) const {
    return groups_[index].is_object && groups_[index].rows > noisy_;
  }

  // Objects with only a few rows all weigh the same, so that the oldest row among them goes first.
  Weight Weigh(uint32_t index) const {
    const Group& group = groups_[index];
    const size_t least = group.is_object && group.rows > 0 ? few_ : 0;
    return {std::max<size_t>(group.rows, least), group.oldest, index};
  }

  uint32_t Largest(uint32_t within) {
    std::vector<Weight>& parts = groups_[within].parts;
    while (parts.front() != Weigh(parts.front().group)) {
      std::pop_heap(parts.begin(), parts.end());
      parts.back() = Weigh(parts.back().group);
      std::push_heap(parts.begin(), parts.end());
    }
    return parts.front().group;
  }

  const size_t noisy_;
  const size_t few_;
  std::vector<Group> groups_{2};
  std::vector<Place> places_;
};

}  // namespace

Owner::Owner(const KindId& of_kind, std::string_view in_ns, std::string_view name)
    : cluster(StableHash(of_kind.cluster)),
      kind(HashPart(of_kind.kind, HashPart(of_kind.group, cluster))),
      ns(HashPart(in_ns, cluster)),
      object(HashPart(name, HashPart(in_ns, kind))) {}

std::vector<size_t> ChooseEvicted(std::span<const Owner> oldest_first, size_t count,
                                  size_t capacity) {
  Shares shares(oldest_first, capacity);
  std::vector<size_t> chosen(std::min(count, oldest_first.size()));
  for (size_t& row : chosen) row = shares.TakeOne();
  return chosen;
}

}  // namespace vitals::state
