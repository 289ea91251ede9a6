#include "collectors/api/report.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/limits.h"
#include "base/result.h"

namespace vitals {

using When = Report::Finding::When;

Report::Report(Resource resource, ThresholdValues thresholds)
    : resource_(std::move(resource)), thresholds_(std::move(thresholds)) {}

Duration Report::threshold(const Threshold& threshold) const {
  return threshold.In(overriding_ != nullptr ? &overriding_->thresholds : nullptr, thresholds_);
}

void Report::Add(const Family& family, double value, Labels labels, bool filler) {
  if (Dropped(family)) return;
  for (const Label& one : labels) {
    if (std::max(one.name.size(), one.value.size()) > limits::kLabelBytes) {
      return Drop(family, Cat("a label is longer than ", limits::kLabelBytes >> 10, " KiB"));
    }
  }
  samples_.push_back({&family, value, static_cast<uint32_t>(labels_.size()),
                      static_cast<uint32_t>(labels.size()), filler});
  for (const Label& one : labels) {
    labels_.push_back({label_text_.size(), one.name.size(), one.value.size()});
    label_text_.append(one.name).append(one.value);
  }
  cost_ += CostOf(samples_.back());
  if (cost_.series > limits::kSeriesPerObject) {
    DropCostliest(&Cost::series, Cat("it gives more than ", limits::kSeriesPerObject, " series"));
  } else if (cost_.label_bytes > limits::kObjectBytes) {
    DropCostliest(&Cost::label_bytes,
                  Cat("its labels come to more than ", limits::kObjectBytes >> 20, " MiB"));
  }
}

Report::Cost Report::CostOf(const Sample& sample) const {
  const Family& family = *sample.family;
  Cost cost{.series = family.type == Family::Type::kStates ? family.states.size() : 1};
  if (sample.label_count > 0) {
    const StoredLabel& last = labels_[sample.first_label + sample.label_count - 1];
    cost.label_bytes =
        last.offset + last.name_size + last.value_size - labels_[sample.first_label].offset;
  }
  return cost;
}

void Report::DropCostliest(size_t Cost::*measure, std::string cause) {
  std::map<const Family*, size_t> costs;
  const Family* costliest = samples_.back().family;
  for (const Sample& sample : std::span(samples_).subspan(first_sample_)) {
    const size_t so_far = costs[sample.family] += CostOf(sample).*measure;
    if (so_far > costs[costliest]) costliest = sample.family;
  }
  Drop(*costliest, std::move(cause));
}

void Report::Drop(const Family& family, std::string cause) {
  dropped_.push_back(&family);
  Unreadable(family.name, std::move(cause));
  const auto own = samples_.begin() + static_cast<ptrdiff_t>(first_sample_);
  samples_.erase(std::remove_if(own, samples_.end(),
                                [&](const Sample& sample) { return sample.family == &family; }),
                 samples_.end());

  // The dropped samples' labels are freed too, or many dropped families could use any amount of
  // memory.
  const std::string old_text = std::exchange(label_text_, {});
  const std::vector<StoredLabel> old_labels = std::exchange(labels_, {});
  cost_ = {};
  for (size_t i = 0; i < samples_.size(); ++i) {
    Sample& sample = samples_[i];
    const size_t first = std::exchange(sample.first_label, static_cast<uint32_t>(labels_.size()));
    for (const StoredLabel& old : std::span(old_labels).subspan(first, sample.label_count)) {
      labels_.push_back({label_text_.size(), old.name_size, old.value_size});
      label_text_.append(old_text, old.offset, old.name_size + old.value_size);
    }
    if (i >= first_sample_) cost_ += CostOf(sample);
  }
}

bool Report::Dropped(const Family& family) const {
  return std::find(dropped_.begin(), dropped_.end(), &family) != dropped_.end();
}

void Report::Set(const Family& family, std::optional<double> value, Labels labels) {
  if (value) Add(family, *value, labels, false);
}

void Report::Set(const Family& family, std::optional<WallTime> time, Labels labels) {
  if (time) Add(family, UnixSeconds(*time), labels, false);
}

void Report::Set(const Family& family, std::optional<Duration> duration, Labels labels) {
  if (duration) Add(family, duration->count(), labels, false);
}

void Report::Set(const Moment& moment, std::optional<WallTime> time, Labels labels) {
  Set(moment.timestamp, time, labels);
  Set(moment.age, time, labels);
}

void Report::SetFiller(const Family& family, Labels labels) { Add(family, 0, labels, true); }

bool Report::SetState(const Family& family, std::string_view state, Labels labels) {
  const Strings& states = family.states;
  const auto found = std::find(states.begin(), states.end(), state);
  const bool listed = found != states.end();
  const ptrdiff_t otherwise = family.configured ? -1 : std::ssize(states) - 1;
  Add(family, static_cast<double>(listed ? found - states.begin() : otherwise), labels, false);
  return listed;
}

void Report::SetPhase(const Phases& phases, std::string_view phase) {
  SetState(phases.phase, phase);
  if (!Dropped(phases.phase)) Add(phases.since, samples_.back().value, {}, false);
}

void Report::CountEntries(const Entries& counter, bool inside) {
  Add(counter, inside ? 1 : 0, {}, false);
}

void Report::Is(const Reason& reason, Seen seen) {
  findings_.push_back({When::kNow, &reason, std::move(seen)});
}

void Report::After(WallTime deadline, const Reason& reason, Seen seen) {
  findings_.push_back({When::kAfter, &reason, std::move(seen), deadline});
}

void Report::Heartbeat(WallTime beat, Duration limit, const Reason& reason) {
  findings_.push_back({When::kHeartbeat, &reason, {.moment = beat}, {}, limit});
}

void Report::HeldFor(Duration span, const Reason& reason, Seen seen, std::string_view key) {
  findings_.push_back({When::kHeld, &reason, std::move(seen), {}, span, std::string(key)});
}

void Report::Undecided(const Reason& reason, Seen seen) {
  findings_.push_back({When::kUndecided, &reason, std::move(seen)});
}

void Report::Otherwise(const Reason& reason, Seen seen) {
  findings_.push_back({When::kOtherwise, &reason, std::move(seen)});
}

void Report::IfMarked(uint8_t mark, const Reason& reason, Seen seen) {
  findings_.push_back(
      {.when = When::kIfMarked, .reason = &reason, .seen = std::move(seen), .mark = mark});
}

void Report::Unreadable(std::string what, std::string cause, bool quiet) {
  complaints_.push_back({std::move(what), std::move(cause), quiet});
}

Label Report::label(size_t index) const {
  const StoredLabel& stored = labels_[index];
  const char* text = label_text_.data() + stored.offset;
  return {{text, stored.name_size}, {text + stored.name_size, stored.value_size}};
}

void Report::BeginObject(WallTime now, const ThresholdOverride* overriding) {
  overriding_ = overriding;
  horizon_ = now + threshold(kClockSkew);
  samples_.clear();
  labels_.clear();
  label_text_.clear();
  findings_.clear();
  complaints_.clear();
  marks_ = 0;
  last_success_.reset();
  ignored_until_.reset();
  bad_ignore_until_ = false;
  BeginCollector();
}

void Report::BeginCollector() {
  first_sample_ = samples_.size();
  first_finding_ = findings_.size();
  cost_ = {};
  dropped_.clear();
}

void Report::DiscardCollector() {
  samples_.resize(first_sample_);
  findings_.resize(first_finding_);
}

}  // namespace vitals
