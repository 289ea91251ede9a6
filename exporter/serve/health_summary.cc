#include "exporter/serve/health_summary.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>

#include "base/json_object.h"
#include "exporter/serve/health_json.h"

namespace vitals {
namespace {

constexpr size_t kPanelRows = 10;
constexpr size_t kMostChoices = 500;

struct Tally {
  std::string_view name;
  RankCounts counts{};
  size_t unread = 0;  // sources

  auto Order() const {
    const auto most = [&](Health state) {
      return -static_cast<int64_t>(counts[static_cast<size_t>(state)]);
    };
    return std::tuple(most(Health::kDegraded), unread == 0, most(Health::kUnknown),
                      most(Health::kProgressing), Lower(name));
  }
};

// Worst first.
std::string OperatorsJson(const std::map<std::string_view, Tally>& by_name) {
  std::vector<Tally> tallies;
  tallies.reserve(by_name.size());
  for (const auto& [name, tally] : by_name) tallies.push_back({name, tally.counts, tally.unread});
  std::ranges::sort(tallies, {}, &Tally::Order);
  Strings jsons;
  for (const Tally& tally : tallies) {
    JsonObject json;
    json.Text("name", tally.name).Raw("counts", CountsJson(tally.counts));
    jsons.push_back(json.Raw("unread", Cat(tally.unread)).Close());
  }
  return JsonList(jsons);
}

// The values of one filter. Of too many, it keeps those that have the worst objects.
class Choices {
 public:
  void Add(std::string_view value, size_t rank) {
    if (value.empty()) return;
    size_t& worst = worst_.try_emplace(Piece(value), rank).first->second;
    worst = std::min(worst, rank);
  }

  std::string Json() const {
    std::vector<std::pair<size_t, std::string_view>> ranked;
    for (const auto& [value, rank] : worst_) ranked.emplace_back(rank, value);
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), kMostChoices));
    Strings values;
    for (const auto& [rank, value] : ranked) values.emplace_back(value);
    std::ranges::sort(values);
    return JsonStrings(values);
  }

 private:
  absl::flat_hash_map<std::string, size_t> worst_;
};

void AddChoices(const HealthReport& report, JsonObject& json) {
  Choices namespaces;
  std::map<std::string, Choices> labels;
  // Neighbours mostly share their namespace and labels.
  std::tuple<std::string_view, const char*, size_t> last;
  report.snapshot.ForEachRow([&](const Row& row) {
    const std::tuple next(row.ns(), row.labels().data(), RankOf(row));
    if (std::exchange(last, next) == next) return;
    namespaces.Add(row.ns(), RankOf(row));
    for (const auto& [key, value] : report.LabelsOf(row)) labels[key].Add(value, RankOf(row));
  });
  JsonObject by_key;
  for (const auto& [key, choices] : labels) by_key.Raw(key, choices.Json());
  json.Raw("namespaces", namespaces.Json()).Raw("labels", by_key.Close());
}

}  // namespace

std::string SummaryJson(const HealthReport& report) {
  std::map<std::string_view, Tally> operators;
  PanelRanking ranking(report.snapshot, kPanelRows);
  for (const Snapshot::Source* source : report.sources) {
    const std::string_view name = report.operators.Of(*source);
    if (source->Unread() && !name.empty()) ++operators[name].unread;
    Tally* tally = nullptr;
    report.ForEachSelected(*source, [&](const Row& row) {
      if (tally == nullptr) tally = &operators[name];
      ++tally->counts[RankOf(row)];
      ranking.Add(row);
    });
  }

  JsonObject json;
  json.Text("now", FormatTime(report.snapshot.now)).Raw("operators", OperatorsJson(operators));
  json.Raw("panels", PanelsJson(std::move(ranking).Finish()));
  AddChoices(report, json);
  return json.Close() + "\n";
}

}  // namespace vitals
