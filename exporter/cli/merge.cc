#include "exporter/cli/merge.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "base/json_object.h"
#include "exporter/serve/health_json.h"

namespace vitals {

Result<ApiAnswer> Assemble(const std::vector<Field>& roots, Members members, std::string_view list,
                           const std::vector<Field>& items, const Filters& filters,
                           const HealthQuery& query) {
  const size_t limit =
      filters.contains("limit") ? query.limit : std::max(query.limit, items.size());
  size_t total = 0;
  Strings lines;
  for (const Field& item : items) {
    if (query.ranks[RankOf(item)] && total++ < limit) lines.push_back("\n" + JsonOf(item));
  }
  members.insert({{"total", Cat(total)}, {"limit", Cat(limit)}, {list, JsonList(lines)}});
  const auto latest = std::ranges::max(roots, {}, [](auto root) { return root["now"].AsTime(); });
  members.emplace("now", JsonOf(latest["now"]));
  for (const Field& root : roots) {
    for (const auto& [key, value] : root.Members()) {
      if (!members.contains(key)) members.emplace(key, JsonOf(value));
    }
  }
  return ApiAnswer::Parse(JsonOf(roots.front(), std::move(members)) + "\n", list);
}

namespace {

// Merges one list of all the answers, sorted by identity. Where several answers have the same item,
// the version that `order` puts first is kept.
template <typename Order>
std::vector<Field> Unite(const std::vector<Field>& roots, std::string_view list, Order order) {
  // One answer can have two items with the same identity, such as two cut names. They stay apart.
  std::map<std::pair<ItemKey, size_t>, Field> united;
  for (const Field& root : roots) {
    std::map<ItemKey, size_t> seen;
    for (const Field& item : root[list].Items()) {
      const ItemKey identity = KeyOf(item);
      const auto [kept, is_new] = united.try_emplace({identity, seen[identity]++}, item);
      if (!is_new && order(item) < order(kept->second)) kept->second = item;
    }
  }
  std::vector<Field> items;
  items.reserve(united.size());
  for (const auto& [identity, item] : united) items.push_back(item);
  return items;
}

auto WorstVerdictFirst(const Field& object) {
  return std::tuple(RankOf(object), SeverityOf(object), object["since"].AsTime());
}

auto WorstSourceFirst(const Field& source) {
  return std::pair(!IsLacking(source), FreshnessOf(source));
}

std::string MergedSourcesJson(const std::vector<Reply>& replies, const std::vector<Field>& united,
                              const std::vector<Field>& objects) {
  // Daemons with different namespaces each count a part of a kind's objects.
  std::map<ItemKey, size_t> sizes;
  for (const Field& object : objects) {
    const ItemKey identity = KeyOf(object);
    ++sizes[{identity[0], identity[1], identity[2]}];
  }
  Strings sources;
  for (const Reply& reply : replies) {
    if (reply.answer) continue;
    JsonObject json;
    json.Text("group", "").Text("kind", "Server").Text("version", "");
    json.Text("state", Name(Freshness::kStale)).Text("message", reply.answer.error());
    sources.push_back(json.Raw("needed", "true").Raw("objects", "0").Close());
  }
  for (const Field& source : united) {
    const size_t told = source["objects"].AsExactUnsigned().value_or(0);
    sources.push_back(JsonOf(source, {{"objects", Cat(std::max(told, sizes[KeyOf(source)]))}}));
  }
  return JsonList(sources);
}

Strings UnmatchedByAll(const std::vector<Field>& roots) {
  Strings unmatched = TextsOf(roots.front()["unmatched"]);
  for (const Field& root : roots) {
    const Strings own = TextsOf(root["unmatched"]);
    std::erase_if(unmatched, [&](const std::string& filter) { return !Contains(own, filter); });
  }
  return unmatched;
}

}  // namespace

Result<ApiAnswer> MergeHealth(std::vector<Reply> replies, const Filters& filters) {
  std::vector<Field> roots = AnswersIn(replies);
  if (replies.size() == 1 || roots.empty()) return std::move(replies.front().answer);
  const auto query = HealthQuery::Parse(filters);
  if (!query) return Fail(query.error());
  std::ranges::stable_sort(roots, {}, StateOf);

  std::array<std::vector<Field>, kRanks> by_rank;
  for (const Field& object : Unite(roots, "objects", WorstVerdictFirst)) {
    by_rank[RankOf(object)].push_back(object);
  }
  std::ranges::stable_sort(by_rank.front(), {}, SeverityOf);
  RankCounts counts{};
  std::vector<Field> objects;
  for (size_t rank = 0; rank < kRanks; ++rank) {
    counts[rank] = by_rank[rank].size();
    objects.insert(objects.end(), by_rank[rank].begin(), by_rank[rank].end());
  }
  const Strings unmatched = UnmatchedByAll(roots);
  const std::vector<Field> sources = Unite(roots, "sources", WorstSourceFirst);
  const bool incomplete = roots.size() < replies.size() || !unmatched.empty() ||
                          std::ranges::any_of(sources, IsLacking);
  return Assemble(roots,
                  {{"state", JsonString(Name(OverallState(counts, incomplete)))},
                   {"counts", CountsJson(counts)},
                   {"unmatched", unmatched.empty() ? "" : JsonStrings(unmatched)},
                   {"sources", MergedSourcesJson(replies, sources, objects)},
                   {"shard", ""},
                   {"totalShards", ""}},
                  "objects", objects, filters, *query);
}

}  // namespace vitals
