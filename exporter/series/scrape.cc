#include "exporter/series/scrape.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

#include "base/log.h"
#include "exporter/collect/label_text.h"
#include "exporter/series/own_families.h"
#include "exporter/series/superseded.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals {
namespace {

bool ObjectsCanCollide(const Family& family, const Schema& schema) {
  if (family.identity == Identity::kObject) return schema.name_prefix > 0;
  return family.distinct == Distinct::kNotKnown ||
         (family.distinct == Distinct::kIfClusterScoped && schema.resource.namespaced);
}

// The labels that tell one kind's configured metrics from another kind's.
std::string ConfiguredKindLabels(const Schema& schema) {
  std::string labels;
  if (!schema.options.cluster.empty()) AppendLabel(labels, "cluster", schema.options.cluster);
  AppendLabel(labels, "customresource_group", schema.resource.group);
  AppendLabel(labels, "customresource_kind", schema.resource.kind);
  AppendLabel(labels, "customresource_version", schema.resource.version);
  return labels;
}

}  // namespace

Scrape::Scrape(Snapshot snapshot, ScrapeOptions options)
    : snapshot_(std::move(snapshot)), options_(std::move(options)) {
  PlanSteps();
}

void Scrape::PlanSteps() {
  std::map<std::string_view, std::vector<Step>> by_name;
  for (const Snapshot::Source& source : snapshot_.sources) {
    absl::flat_hash_map<const Family*, bool> superseded;  // it is the same for every part
    for (const Snapshot::Part& part : source.parts) {
      if (part.size == 0) continue;
      for (const Family* family : VerdictFamilies()) {
        if (part.rows > 0) by_name[family->name].push_back({family, std::nullopt, &source, &part});
      }
      const Families& families = part.schema->families;
      for (size_t i = 0; i < families.size(); ++i) {
        const Family& family = *families[i];
        const auto [known, is_new] = superseded.try_emplace(&family);
        if (is_new) known->second = Superseded(snapshot_, source, family);
        if (known->second) continue;
        std::vector<Step>& steps = by_name[family.name];
        const bool shares_name = !steps.empty() && steps.back().part == &part;
        if (shares_name) steps.back().shares_name = true;
        steps.push_back({&family, i, &source, &part, shares_name});
      }
    }
  }

  for (auto& [name, steps] : by_name) {
    if (!options_.wanted(std::string(name))) continue;
    // Kinds differ in their labels. Within one kind, the config's order decides which duplicate
    // wins.
    std::stable_sort(steps.begin(), steps.end(), [](const Step& a, const Step& b) {
      return std::pair(a.source, a.index) < std::pair(b.source, b.index);
    });
    std::vector<Step> fillers;
    for (Step& step : steps) {
      if (step.family->aggregate != Family::Aggregate::kNone) {
        step.takes = Step::Takes::kAggregated;
        continue;
      }
      if (!step.shares_name && !ObjectsCanCollide(*step.family, *step.part->schema)) continue;
      step.takes = Step::Takes::kRealOnce;
      if (step.family->configured) fillers.emplace_back(step).takes = Step::Takes::kFillersOnce;
    }
    steps_.insert(steps_.end(), steps.begin(), steps.end());
    steps_.insert(steps_.end(), fillers.begin(), fillers.end());
  }
}

bool Scrape::Next(SeriesSink& sink) {
  if (!std::exchange(sources_written_, true)) {
    WriteSourceSeries(snapshot_, options_, sink);
    return true;
  }
  if (step_ == steps_.size()) {
    EndName(sink);
    return false;
  }
  const Step& step = steps_[step_];
  if (page_ == 0) {
    if (first_of_name_ != nullptr && first_of_name_->name != step.family->name) EndName(sink);
    if (first_of_name_ == nullptr) sink.Begin(*(first_of_name_ = step.family));
    expander_.emplace(*step.family, snapshot_.now);
    if (step.takes == Step::Takes::kAggregated) {
      aggregator_.Use(step.family->aggregate, ConfiguredKindLabels(*step.part->schema));
    }
  }
  repeats_.PassTo(sink, step.takes == Step::Takes::kRealOnce);
  SeriesSink& target = step.takes == Step::Takes::kAll ? sink
                       : step.takes == Step::Takes::kAggregated
                           ? static_cast<SeriesSink&>(aggregator_)
                           : repeats_;
  const Table::Page& page = *step.part->pages[page_];
  step.index ? Walk(step, *step.index, page, target)
             : verdicts_.Write(*step.family, *step.source, *step.part, page, target);
  if (++page_ == step.part->pages.size()) {
    page_ = 0;
    ++step_;
  }
  return true;
}

void Scrape::Walk(const Step& step, size_t index, const Table::Page& page, SeriesSink& sink) {
  if (!page.MayHave(index)) return;
  const bool remembered =
      step.family->type == Family::Type::kEntries || step.family->type == Family::Type::kSince;
  const auto fetch = [&](const Entry& entry) {
    entry.record.Prefetch();
    if (remembered && entry.judgement) __builtin_prefetch(&entry.judgement->memory.phase_since);
  };
  page.ForEach(fetch, [&](const Entry& entry) {
    if (step.family->type == Family::Type::kAlerted) {
      if (!entry.judgement) return;
      const Row row(*step.source, *step.part, entry);
      if (row.out_of_sight || row.state == Health::kSuspended) return;
    }
    for (const Record::Sample& sample : entry.record.SamplesOf(index)) {
      const auto passed_over = sample.filler ? Step::Takes::kRealOnce : Step::Takes::kFillersOnce;
      if (step.takes != passed_over) expander_->Expand(entry, sample, sink);
    }
  });
}

void Scrape::EndName(SeriesSink& sink) {
  // The `shard` label lets rules take the maximum over replicas, and then add up the shards.
  repeats_.PassTo(sink, true);
  aggregator_.Flush(repeats_, options_.total_shards > 1 ? Cat(options_.shard) : "");
  const size_t dropped = repeats_.Reset();
  if (dropped > 0 && telemetry::CountDuplicates(first_of_name_->name, dropped)) {
    log::Warn(
        Cat("several objects or metrics give the same series of ", first_of_name_->name,
            "; the first value is kept. Labels for the name and namespace tell objects apart"));
  }
  first_of_name_ = nullptr;
}

}  // namespace vitals
