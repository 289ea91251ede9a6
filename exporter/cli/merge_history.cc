#include <algorithm>
#include <set>

#include "exporter/cli/merge.h"
#include "exporter/cli/merge_parts.h"

namespace vitals {
namespace {

// Two replicas that see one change date it this close to each other.
constexpr Duration kSameMoment = 5s;

// One object's changes, oldest first.
class Timeline {
 public:
  // False if another daemon has told of this change already.
  bool Add(const Field& change, WallTime time, size_t daemon) {
    // A daemon that was away, or started later, finds an object as the last change left it.
    const bool found_late =
        change["timeIsBound"].AsBool() == true && !change["name"].TextOr().empty();
    const Told told{change["state"].TextOr(), change["reason"].TextOr(), time};
    size_t& next = next_[daemon];
    while (next + (found_late ? 1 : 0) < told_.size() && time - told_[next].time > kSameMoment) {
      ++next;
    }
    while (next < told_.size()) {
      const Told& other = told_[next++];
      if (other.state == told.state && other.reason == told.reason) return false;
    }
    told_.push_back(told);
    next = told_.size();
    return true;
  }

 private:
  struct Told {
    std::string_view state;
    std::string_view reason;
    WallTime time;
  };
  std::vector<Told> told_;
  std::map<size_t, size_t> next_;  // by daemon: the first change after all that it has told of
};

struct Dated {
  WallTime time;
  size_t daemon;
  Field item;
};

std::vector<Dated> OldestFirst(const std::vector<Field>& roots, std::string_view list,
                               std::string_view time) {
  std::vector<Dated> all;
  for (size_t daemon = roots.size(); daemon-- > 0;) {
    for (const Field& item : roots[daemon][list].Items()) {
      all.push_back({item[time].AsTime().value_or(WallTime()), daemon, item});
    }
  }
  std::ranges::reverse(all);
  std::ranges::stable_sort(all, {}, &Dated::time);
  return all;
}

// Nothing shows whether another daemon has what one has dropped, so the latest cut counts.
Result<ApiAnswer> AssembleHistory(const std::vector<Field>& roots, Members members,
                                  std::string_view list, const std::vector<Field>& items,
                                  Filters filters) {
  std::erase_if(filters,
                [](const auto& one) { return one.first != "state" && one.first != "limit"; });
  const auto cut = [](const Field& root) { return root["completeSince"].AsTime(); };
  if (const auto latest = cut(std::ranges::max(roots, {}, cut))) {
    members["completeSince"] = JsonString(FormatTime(*latest));
  }
  return HealthQuery::Parse(filters).and_then([&](const HealthQuery& query) {
    return Assemble(roots, std::move(members), list, items, filters, query);
  });
}

}  // namespace

Result<ApiAnswer> MergeHistory(std::vector<Reply> replies, const Filters& filters) {
  const std::vector<Field> roots = AnswersIn(replies);
  if (replies.size() == 1 || roots.empty()) return std::move(replies.front().answer);
  std::map<ItemKey, Timeline> timelines;
  std::vector<Field> changes;
  for (const auto& [time, daemon, change] : OldestFirst(roots, "changes", "time")) {
    if (timelines[KeyOfItem(change)].Add(change, time, daemon)) changes.push_back(change);
  }
  std::ranges::reverse(changes);
  return AssembleHistory(roots, {}, "changes", changes, filters);
}

}  // namespace vitals
