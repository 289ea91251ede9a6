#include <algorithm>

#include "collectors/api/costs.h"
#include "collectors/api/trace.h"
#include "collectors/declarative/metric.h"

namespace vitals::declarative {
namespace {

// Makes the samples of one object, one metric after another.
class Sampler {
 public:
  explicit Sampler(Report& report) : report_(report) {}

  void Collect(const Metric& metric, const Field& object) {
    metric_ = &metric;
    complained_ = false;
    stack_.PopTo(0);
    for (const auto& [name, value] : metric.shared.constants) stack_.Push(name, value);
    metric.shared.object_labels.Apply(object, {}, stack_);
    object_labels_ = stack_.size();
    metric.expression ? Evaluate(*metric.expression, object) : Walk(object);
  }

 private:
  void Evaluate(const ExpressionBlock& block, const Field& object) {
    const auto outcome = block.Sample(object, report_.horizon(), stack_, [this](double value) {
      report_.Set(metric_->family, value, Finish());
      return !Dropped();
    });
    // An incomplete set of samples would give a wrong total.
    if (outcome.past_limit) return report_.Drop(metric_->family, outcome.complaint);
    if (!outcome.complaint.empty()) Complain(outcome.complaint);
  }

  // Follows the next leg of the block's path.
  void Walk(const Field& from) {
    const Field reached = metric_->legs[chosen_.size()].Follow(from);
    if (chosen_.size() + 1 == metric_->legs.size()) return Target(reached);
    if (reached.type() == Field::Type::kMap) {
      return Complain("\"[*]\" meets a map, and works only on a list; an Expression can walk maps");
    }
    for (const Field& item : reached.Items()) {
      chosen_.push_back(item);
      Walk(item);
      chosen_.pop_back();
    }
  }

  void Target(const Field& target) {
    if (target.type() == Field::Type::kList) {
      for (const Field& item : target.Items()) Element(item);
      return;
    }
    const bool map = target.type() == Field::Type::kMap;
    if (map && metric_->type == Metric::Type::kGauge) return GaugeOfMap(target);
    Element(target);
    if (map && metric_->type == Metric::Type::kInfo) InfoOfMap(target);
  }

  void Element(const Field& element) {
    if (Dropped()) return;
    switch (metric_->type) {
      case Metric::Type::kGauge:
        return Gauge(metric_->value_from.Follow(element), element);
      case Metric::Type::kStateSet:
        return States(metric_->value_from.Follow(element), element);
      case Metric::Type::kExpression:
        return;
      case Metric::Type::kInfo:
        if (!element) return;
        Start(element);
        if (stack_.size() > object_labels_) report_.Set(metric_->family, 1, Finish());
    }
  }

  void GaugeOfMap(const Field& map) {
    const Strings& value_from = metric_->value_from.segments();
    for (const auto& [key, element] : SortedMembers(map)) {
      if (Dropped()) return;
      const bool named = !value_from.empty() && value_from.front() == key;
      Field value = named && value_from.size() == 1 ? element : metric_->value_from.Follow(element);
      if (named && !value) value = metric_->value_from.Follow(map);
      Gauge(value, element, key, map);
    }
  }

  void InfoOfMap(const Field& map) {
    for (const auto& [key, element] : SortedMembers(map)) {
      if (Dropped()) return;
      if (Start(element, key)) report_.Set(metric_->family, 1, Finish());
    }
  }

  void Gauge(const Field& value, const Field& element, std::string_view key = {},
             const Field& map = {}) {
    if (!value && !metric_->nil_is_zero) return;
    const auto number = metric_->duration ? ToSeconds(value) : ToNumber(value);
    if (value && !number) {
      return Complain(metric_->duration ? "the value is not a duration"
                                        : "the value does not convert to a number");
    }
    Start(element, key);
    if (map) metric_->element_labels.Apply(map, chosen_, stack_);
    // The element and its map can both give a label.
    const Labels labels = Finish(/*names_can_repeat=*/map && stack_.size() > object_labels_ + 1);
    if (number) {
      report_.Set(metric_->family, number, labels);
    } else {
      report_.SetFiller(metric_->family, labels);
    }
  }

  void States(const Field& value, const Field& element) {
    if (!value) return;
    const auto state = value.AsText();
    if (!state) return Complain("the state is not text");
    const Strings& states = metric_->states;
    if (std::find(states.begin(), states.end(), *state) == states.end()) {
      Complain("the state is not in the list");
    }
    if (metric_->family.type == Family::Type::kStates) {
      Start(element);
      report_.SetState(metric_->family, *state, Finish());
      return;
    }
    for (const std::string& listed : states) {
      stack_.PopTo(object_labels_);
      stack_.Push(metric_->own_label, listed);
      metric_->element_labels.Apply(element, chosen_, stack_);
      report_.Set(metric_->family, listed == *state ? 1 : 0, Finish());
    }
  }

  // Begins a sample. Returns whether its key or the element itself gave it a label.
  bool Start(const Field& element, std::string_view key = {}) {
    stack_.PopTo(object_labels_);
    const bool keyed = !key.empty() && !metric_->own_label.empty();
    if (keyed) stack_.Push(metric_->own_label, key);
    return metric_->element_labels.Apply(element, chosen_, stack_) || keyed;
  }

  Labels Finish(bool names_can_repeat = false) {
    const Resource& resource = report_.resource();
    stack_.Push(kKindLabels[0], resource.group);
    stack_.Push(kKindLabels[1], resource.kind);
    stack_.Push(kKindLabels[2], resource.version);
    return names_can_repeat || metric_->names_can_repeat ? stack_.Strongest() : stack_.All();
  }

  void Complain(std::string_view cause) {
    if (std::exchange(complained_, true)) return;
    report_.Unreadable(metric_->family.name, std::string(cause), metric_->shared.quiet);
  }

  bool Dropped() const { return report_.Dropped(metric_->family); }

  Report& report_;
  LabelStack stack_;
  std::vector<Field> chosen_;  // the item of each "[*]" passed so far
  const Metric* metric_ = nullptr;
  size_t object_labels_ = 0;  // how much of the stack all samples of the metric share
  bool complained_ = false;
};

}  // namespace

void CollectMetrics(const std::vector<Metric>& metrics, const Field& object, Report& report) {
  Sampler sampler(report);
  for (const Metric& metric : metrics) {
    Trace::Begin(&metric.family);
    const Costs::Charge charge("metric", metric.family.name);
    sampler.Collect(metric, object);
  }
}

}  // namespace vitals::declarative
