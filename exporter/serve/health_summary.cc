#include "exporter/serve/health_summary.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/json_object.h"
#include "exporter/serve/health_json.h"

namespace vitals {
namespace {

constexpr size_t kMostChoices = 500;

struct Tally {
  std::string_view name;
  RankCounts counts{};
  size_t unread = 0;          // how many of its sources cannot be read
  bool undiscovered = false;  // discovery has failed, so there may be more

  void Add(const Tally& other) {
    for (size_t rank = 0; rank < kRanks; ++rank) counts[rank] += other.counts[rank];
    unread += other.unread;
  }

  auto Order() const {
    const auto most = [&](Health state) {
      return -static_cast<int64_t>(counts[static_cast<size_t>(state)]);
    };
    return std::tuple(most(Health::kDegraded), unread == 0 && !undiscovered, most(Health::kUnknown),
                      most(Health::kProgressing), Lower(name));
  }
};

// Lists the tallies worst first.
std::string TalliesJson(const std::map<std::string_view, Tally>& by_name) {
  std::vector<Tally> tallies;
  tallies.reserve(by_name.size());
  for (const auto& [name, tally] : by_name) tallies.emplace_back(tally).name = name;
  std::ranges::sort(tallies, {}, &Tally::Order);
  Strings jsons;
  for (const Tally& tally : tallies) {
    JsonObject json;
    json.Text("name", tally.name).Raw("counts", CountsJson(tally.counts));
    if (tally.undiscovered) json.Raw("undiscovered", "true");
    jsons.push_back(json.Raw("unread", Cat(tally.unread)).Close());
  }
  return JsonList(jsons);
}

// The values that one filter can have. If there are too many, those with the worst objects are
// kept.
class Choices {
 public:
  void Add(std::string_view value, size_t rank) {
    if (value.empty()) return;
    size_t& worst = worst_.try_emplace(Piece(value), rank).first->second;
    worst = std::min(worst, rank);
    // Each request builds its own Choices, so they must not grow with the number of namespaces.
    if (worst_.size() > 4 * kMostChoices) worst_ = Kept();
  }

  std::string Json() const {
    Strings values;
    for (const auto& [value, rank] : Kept()) values.push_back(value);
    std::ranges::sort(values);
    return JsonStrings(values);
  }

 private:
  using RankByValue = absl::flat_hash_map<std::string, size_t>;

  RankByValue Kept() const {
    std::vector<std::pair<size_t, std::string_view>> ranked;
    for (const auto& [value, rank] : worst_) ranked.emplace_back(rank, value);
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), kMostChoices));
    RankByValue kept;
    for (const auto& [rank, value] : ranked) kept.emplace(value, rank);
    return kept;
  }

  RankByValue worst_;
};

// What the page's menus offer: the namespaces and label values of all objects, selected or not.
class Menus {
 public:
  void Add(const Row& row, const HealthSelection& selection) {
    // Most rows have the same namespace, labels and rank as the row before them.
    const std::tuple next(row.ns(), row.labels().data(), RankOf(row));
    if (std::exchange(last_, next) == next) return;
    namespaces_.Add(row.ns(), RankOf(row));
    for (const auto& [key, value] : selection.LabelsOf(row)) labels_[key].Add(value, RankOf(row));
  }

  void WriteTo(JsonObject& json) const {
    JsonObject by_key;
    for (const auto& [key, choices] : labels_) by_key.Raw(key, choices.Json());
    json.Raw("namespaces", namespaces_.Json()).Raw("labels", by_key.Close());
  }

 private:
  Choices namespaces_;
  std::map<std::string, Choices> labels_;
  std::tuple<std::string_view, const char*, size_t> last_;
};

}  // namespace

std::string SummaryJson(const HealthSelection& selection, size_t panel_rows) {
  std::map<std::string_view, Tally> operators;
  std::map<std::string_view, Tally> clusters;
  std::set<std::string> kinds;
  PanelRanking ranking(selection.snapshot, panel_rows);
  Menus menus;
  for (const Snapshot::Source& source : selection.snapshot.sources) {
    const bool included = selection.Includes(source);
    Tally own{.unread = source.Unread() && !source.Sought() ? 1U : 0U};
    source.ForEachRow([&](const Row& row) {
      menus.Add(row, selection);
      if (!included || !selection.Selects(row)) return;
      ++own.counts[RankOf(row)];
      // The rows of an evidence kind can be the roots of different operators, so they are tallied
      // one by one here, and not as a whole below.
      if (source.only_evidence) ++operators[selection.operators.Of(row)].counts[RankOf(row)];
      ranking.Add(row);
    });
    if (!included) continue;
    const bool has_objects = std::ranges::max(own.counts) > 0;
    if (has_objects) {
      kinds.insert(JsonObject().Text("group", source.group()).Text("kind", source.kind()).Close());
    }
    const std::string_view name = selection.operators.Of(source);
    if (!source.only_evidence && (has_objects || (own.unread > 0 && !name.empty()))) {
      operators[name].Add(own);
    }
    if (source.cluster.empty()) continue;
    Tally& cluster = clusters[source.cluster];
    cluster.Add(own);
    cluster.undiscovered = cluster.undiscovered || (source.Unread() && source.Sought());
  }

  JsonObject json;
  json.Text("now", FormatTime(selection.snapshot.now)).Raw("operators", TalliesJson(operators));
  json.Raw("clusters", TalliesJson(clusters)).Raw("kinds", JsonList({kinds.begin(), kinds.end()}));
  json.Raw("panels", PanelsJson(std::move(ranking).Finish()));
  menus.WriteTo(json);
  return json.Close() + "\n";
}

}  // namespace vitals
