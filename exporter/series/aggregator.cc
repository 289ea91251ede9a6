#include "exporter/series/aggregator.h"

#include <cmath>
#include <map>

#include "base/limits.h"
#include "exporter/collect/label_text.h"

namespace vitals {
namespace {

double Combine(Family::Aggregate how, double a, double b) {
  if (how == Family::Aggregate::kSum) return a + b;
  return how == Family::Aggregate::kMin ? std::fmin(a, b) : std::fmax(a, b);
}

// Adds the `shard` label. An existing one is renamed exported_shard, as Prometheus would rename it.
std::string WithShard(std::string_view text, std::string_view shard) {
  const auto parsed = ParseLabels(text);
  std::map<std::string, std::string> labels(parsed.begin(), parsed.end());
  if (auto own = labels.extract("shard")) {
    do {
      own.key().insert(0, "exported_");
    } while (labels.contains(own.key()));
    labels.insert(std::move(own));
  }
  labels.emplace("shard", shard);
  std::string joined;
  for (const auto& [name, value] : labels) AppendLabel(joined, name, value);
  return joined;
}

}  // namespace

void Aggregator::Use(Family::Aggregate how, std::string kind_labels) {
  how_ = how;
  kind_labels_ = std::move(kind_labels);
}

void Aggregator::Add(const SeriesLabels& labels, double value) {
  joined_.assign(labels.before).append(labels.state).append(labels.after);
  size_t hash = HashSeries(joined_);
  const bool full = totals_.size() >= limits::kAggregateSeries || bytes_ >= limits::kObjectBytes;
  if (full && !places_.contains(hash)) {
    joined_.clear();
    AppendLabel(joined_, "aggregate_overflow", "true");
    hash = HashSeries(joined_.append(kind_labels_).append(labels.state));
  }
  const auto [place, is_new] = places_.try_emplace(hash, totals_.size());
  if (is_new) {
    totals_.push_back({joined_, value});
    bytes_ += joined_.size();
  } else {
    double& total = totals_[place->second].value;
    total = Combine(how_, total, value);
  }
}

void Aggregator::Flush(SeriesSink& sink, std::string_view shard) {
  for (const Total& total : totals_) {
    sink.Add({shard.empty() ? total.labels : WithShard(total.labels, shard)}, total.value);
  }
  *this = {};
}

}  // namespace vitals
