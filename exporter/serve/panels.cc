#include "exporter/serve/panels.h"

#include <algorithm>
#include <span>
#include <utility>

#include "exporter/collect/label_text.h"
#include "exporter/judge/findings.h"
#include "exporter/series/series.h"
#include "exporter/series/superseded.h"

namespace vitals {
namespace {

class SampleList : public SeriesSink {
 public:
  explicit SampleList(const Family& family) : of_states_(family.type == Family::Type::kStates) {}

  void Add(const SeriesLabels& labels, double value) override {
    if (of_states_ && value == 0) return;
    const auto pairs = ParseLabels(labels.Joined());
    samples.push_back({{pairs.begin(), pairs.end()}, value});
  }

  std::vector<Panel::Sample> samples;

 private:
  bool of_states_;
};

class StoredObject : public Panel::Object {
 public:
  StoredObject(const Snapshot& snapshot, const Row& row) : snapshot_(snapshot), row_(row) {}

  std::string_view name() const override { return row_.name(); }
  Health state() const override { return row_.state; }
  bool Outdated() const override { return row_.part->time.blind || row_.judgement().silent; }

  std::vector<Panel::Sample> Samples(const Family& family) const override {
    SampleList list(family);
    SampleExpander expander(family, snapshot_.now);
    for (const Record::Sample& sample : Stored(family)) expander.Expand(*row_.entry, sample, list);
    return std::move(list.samples);
  }

  std::optional<double> Value(const Family& family) const override {
    const auto stored = Stored(family);
    return stored.empty() ? std::nullopt : std::optional(stored.front().value);
  }

  bool Holds(const Reason& reason, std::string_view detail) const override {
    const Findings findings(row_.record(), row_.judgement(), {row_.part->time});
    return std::ranges::any_of(findings.rows, [&](const Finding& one) {
      return one.reason == &reason && one.detail == detail && one.Holds(row_.part->time);
    });
  }

 private:
  std::span<const Record::Sample> Stored(const Family& family) const {
    if (Superseded(snapshot_, *row_.source, family)) return {};
    const Families& families = row_.part->schema->families;
    return row_.record().SamplesOf(std::ranges::find(families, &family) - families.begin());
  }

  const Snapshot& snapshot_;
  const Row& row_;
};

}  // namespace

void PanelRanking::Add(const Row& object) {
  object_ = &object;
  const Kind* last = nullptr;
  for (const Schema::Step& step : object.part->schema->steps) {
    if (std::exchange(last, step.kind.get()) == step.kind.get()) continue;
    for (const Panel* panel : step.kind->panels) {
      panel_ = panel;
      panel->add_lines(StoredObject(snapshot_, object), *this);
    }
  }
}

Panel::Line* PanelRanking::Add(Panel::Rank rank) {
  const auto found = std::ranges::find(panels_, panel_, &RankedPanel::panel);
  RankedPanel& ranked = found != panels_.end() ? *found : panels_.emplace_back(RankedPanel{panel_});
  ++ranked.total;
  if (ranked.sources.empty() || ranked.sources.back() != object_->source) {
    ranked.sources.push_back(object_->source);
  }
  Tier& lines = tiers_[panel_][rank.tier];
  if (lines.size() == most_lines_ && !(rank < lines.rbegin()->first)) return nullptr;
  if (lines.size() == most_lines_) lines.erase(std::prev(lines.end()));
  return &lines.emplace(rank, RankedPanel::Line{{}, *object_})->second;
}

std::vector<RankedPanel> PanelRanking::Finish() && {
  for (RankedPanel& ranked : panels_) {
    std::map<int, Tier>& own = tiers_[ranked.panel];
    size_t count = 0;
    for (const auto& [key, lines] : own) count += lines.size();
    // Lines are dropped from the longest tier, and from the last one if several are equally long.
    for (; count > most_lines_; --count) {
      Tier* longest = &own.begin()->second;
      for (auto& [key, lines] : own) longest = lines.size() >= longest->size() ? &lines : longest;
      longest->erase(std::prev(longest->end()));
    }
    for (auto& [key, lines] : own) {
      for (auto& [rank, line] : lines) ranked.lines.push_back(std::move(line));
    }
  }
  std::ranges::sort(panels_, {}, [](const RankedPanel& ranked) { return ranked.panel->title; });
  return std::move(panels_);
}

}  // namespace vitals
