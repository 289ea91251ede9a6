#include "exporter/cli/merge.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>
#include <tuple>

#include "base/json_object.h"
#include "exporter/serve/health_json.h"
#include "exporter/serve/health_query.h"

namespace vitals {
namespace {

// Two replicas that see one change date it this close to each other.
constexpr Duration kSameMoment = 5s;

using Members = std::map<std::string_view, std::string>;  // as JSON; empty to leave one out

// `changed` replaces members of a map, or adds them at its end.
std::string JsonOf(const Field& value, Members changed = {}) {
  if (value.type() == Field::Type::kMap) {
    JsonObject json;
    for (const auto& [key, member] : value.Members()) {
      const auto replacement = changed.extract(key);
      const std::string text = replacement ? replacement.mapped() : JsonOf(member);
      if (!text.empty()) json.Raw(key, text);
    }
    for (const auto& [key, text] : changed) {
      if (!text.empty()) json.Raw(key, text);
    }
    return json.Close();
  }
  if (value.type() == Field::Type::kList) {
    Strings items;
    for (const Field& item : value.Items()) items.push_back(JsonOf(item));
    return JsonList(items);
  }
  if (const auto text = value.AsText()) return JsonString(*text);
  if (const auto flag = value.AsBool()) return *flag ? "true" : "false";
  if (const auto whole = value.AsExactInteger()) return Cat(*whole);
  const auto number = value.AsNumber();
  if (!number) return "null";
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), *number).ptr};
}

size_t RankOfItem(const Field& item) {
  return RankOf(ParseHealth(item["state"].TextOr()).value_or(Health::kUnknown),
                item["reason"].TextOr());
}

// Of an object or a source.
using ItemKey = std::array<std::string_view, 5>;
ItemKey KeyOfItem(const Field& item) {
  return {item["cluster"].TextOr(), item["group"].TextOr(), item["kind"].TextOr(),
          item["namespace"].TextOr(), item["name"].TextOr()};
}

std::vector<Field> AnswersIn(const std::vector<Reply>& replies) {
  std::vector<Field> roots;
  for (const Reply& reply : replies) {
    if (reply.answer) roots.push_back(reply.answer->root());
  }
  return roots;
}

// The merged answer: `members`, the items that --state and --limit leave, and of every other field
// the first value that there is.
Result<ApiAnswer> Assemble(const std::vector<Field>& roots, Members members, std::string_view list,
                           const std::vector<Field>& items, const Filters& filters,
                           const HealthQuery& query) {
  const size_t limit =
      filters.contains("limit") ? query.limit : std::max(query.limit, items.size());
  size_t total = 0;
  Strings lines;
  for (const Field& item : items) {
    if (query.ranks[RankOfItem(item)] && total++ < limit) lines.push_back("\n" + JsonOf(item));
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

// Of the items of each identity, the one that `order` puts first, sorted by identity.
template <typename Order>
std::vector<Field> Unite(const std::vector<Field>& roots, std::string_view list, Order order) {
  // One answer can have two items that look alike, and those stay apart.
  std::map<std::pair<ItemKey, size_t>, Field> united;
  for (const Field& root : roots) {
    std::map<ItemKey, size_t> seen;
    for (const Field& item : root[list].Items()) {
      const ItemKey identity = KeyOfItem(item);
      const auto [kept, is_new] = united.try_emplace({identity, seen[identity]++}, item);
      if (!is_new && order(item) < order(kept->second)) kept->second = item;
    }
  }
  std::vector<Field> items;
  items.reserve(united.size());
  for (const auto& [identity, item] : united) items.push_back(item);
  return items;
}

Severity SeverityOf(const Field& object) {
  return ParseSeverity(object["severity"].TextOr()).value_or(Severity::kWarning);
}

auto WorstVerdictFirst(const Field& object) {
  return std::tuple(RankOfItem(object), SeverityOf(object), object["since"].AsTime());
}

auto WorstSourceFirst(const Field& source) {
  return std::pair(!IsLacking(source), FreshnessOf(source));
}

std::string SourcesJson(const std::vector<Reply>& replies, const std::vector<Field>& united,
                        const std::vector<Field>& objects) {
  // Daemons with different namespaces each count a part of a kind's objects.
  std::map<ItemKey, size_t> sizes;
  for (const Field& object : objects) {
    const ItemKey identity = KeyOfItem(object);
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
    sources.push_back(JsonOf(source, {{"objects", Cat(std::max(told, sizes[KeyOfItem(source)]))}}));
  }
  return JsonList(sources);
}

Strings UnmatchedByAll(const std::vector<Field>& roots) {
  Strings unmatched;
  for (const Field& filter : roots.front()["unmatched"].Items()) {
    const auto lacks = [&](const Field& root) {
      return std::ranges::count(root["unmatched"].Items(), filter.TextOr(),
                                [](const Field& other) { return other.TextOr(); }) > 0;
    };
    if (std::ranges::all_of(roots, lacks)) unmatched.emplace_back(filter.TextOr());
  }
  return unmatched;
}

Health StateOf(const Field& root) {
  return ParseHealth(root["state"].TextOr()).value_or(Health::kUnknown);
}

// One object's changes, oldest first, with the daemons that have told of each.
class Timeline {
 public:
  // False if another daemon has told of this change already.
  bool Add(const Field& change, WallTime time, size_t daemon) {
    // A daemon that was away, or started later, finds an object as the last change left it.
    const bool found_late =
        change["timeIsBound"].AsBool() == true && !change["name"].TextOr().empty();
    Told* same = nullptr;
    for (auto told = told_.rbegin(); told != told_.rend() && !told->by.contains(daemon); ++told) {
      if (time - told->time > kSameMoment && !(found_late && told == told_.rbegin())) break;
      if (told->change["state"].TextOr() == change["state"].TextOr() &&
          told->change["reason"].TextOr() == change["reason"].TextOr()) {
        same = &*told;
      }
    }
    (same != nullptr ? *same : told_.emplace_back(Told{change, time})).by.insert(daemon);
    return same == nullptr;
  }

 private:
  struct Told {
    Field change;
    WallTime time;
    std::set<size_t> by;
  };
  std::vector<Told> told_;
};

}  // namespace

Result<ApiAnswer> MergeHealth(std::vector<Reply> replies, const Filters& filters) {
  std::vector<Field> roots = AnswersIn(replies);
  if (replies.size() == 1 || roots.empty()) return std::move(replies.front().answer);
  const auto query = HealthQuery::Parse(filters);
  if (!query) return Fail(query.error());
  std::ranges::stable_sort(roots, {}, StateOf);

  std::array<std::vector<Field>, kRanks> by_rank;
  for (const Field& object : Unite(roots, "objects", WorstVerdictFirst)) {
    by_rank[RankOfItem(object)].push_back(object);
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
                   {"sources", SourcesJson(replies, sources, objects)},
                   {"shard", ""},
                   {"totalShards", ""}},
                  "objects", objects, filters, *query);
}

Result<ApiAnswer> MergeHistory(std::vector<Reply> replies, const Filters& filters) {
  const std::vector<Field> roots = AnswersIn(replies);
  if (replies.size() == 1 || roots.empty()) return std::move(replies.front().answer);
  Filters of_health = filters;
  of_health.erase("since");
  const auto query = HealthQuery::Parse(of_health);
  if (!query) return Fail(query.error());

  struct Dated {
    WallTime time;
    size_t daemon;
    Field change;
  };
  std::vector<Dated> all;
  for (size_t daemon = roots.size(); daemon-- > 0;) {
    for (const Field& change : roots[daemon]["changes"].Items()) {
      all.push_back({change["time"].AsTime().value_or(WallTime()), daemon, change});
    }
  }
  std::ranges::reverse(all);
  std::ranges::stable_sort(all, {}, &Dated::time);
  std::map<ItemKey, Timeline> timelines;
  std::vector<Field> changes;
  for (const auto& [time, daemon, change] : all) {
    if (timelines[KeyOfItem(change)].Add(change, time, daemon)) changes.push_back(change);
  }
  std::ranges::reverse(changes);
  return Assemble(roots, {}, "changes", changes, filters, *query);
}

}  // namespace vitals
