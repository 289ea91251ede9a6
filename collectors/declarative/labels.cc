#include "collectors/declarative/labels.h"

#include <algorithm>

namespace vitals::declarative {
namespace {

// Prometheus rejects a whole scrape that has this label.
constexpr std::string_view kMetricNameLabel = "__name__";
constexpr size_t kUsualLabels = 16;

}  // namespace

std::string CompileLabelName(std::string_view name, const yaml::Node& at, Reader& reader) {
  if (!name.empty() && CleanLabelName(name) != kMetricNameLabel) return CleanLabelName(name);
  reader.Error(at, Cat("a label cannot be named ", Quoted(name)));
  return "";
}

std::string CompileOverridable(const yaml::Node& label, Reader& reader) {
  std::string name = CompileLabelName(label.key, label, reader);
  if (std::find(kKindLabels.begin(), kKindLabels.end(), name) == kKindLabels.end()) return name;
  reader.Warn(label, Cat("the label ", name, " cannot be overridden"));
  return "";
}

LabelStack::LabelStack() { labels_.reserve(kUsualLabels); }

std::string& LabelStack::Make() {
  made_.push_front({labels_.size()});
  return made_.front().text;
}

void LabelStack::Push(std::string_view name, const Field& value) {
  if (value.type() == Field::Type::kText) {
    Push(name, value.TextOr());
  } else if (value) {
    std::string& text = Make();
    AppendText(value, text);
    Push(name, text);
  }
}

void LabelStack::PushOwned(std::string_view name, std::string value) {
  Push(name, Make() = std::move(value));
}

void LabelStack::PushCopies(std::string_view prefix, const Field& map) {
  for (const auto& [key, value] : SortedMembers(map)) {
    if (!value || (prefix.empty() && key.empty())) continue;
    std::string name = CleanLabelName(Cat(prefix, key));
    if (name != kMetricNameLabel) Push(Make() = std::move(name), value);
  }
}

void LabelStack::PopTo(size_t size) {
  labels_.resize(size);
  while (!made_.empty() && made_.front().label >= size) made_.pop_front();
}

Labels LabelStack::Strongest() {
  strongest_.assign(labels_.rbegin(), labels_.rend());
  std::stable_sort(strongest_.begin(), strongest_.end(),
                   [](const Label& a, const Label& b) { return a.name < b.name; });
  const auto same_name = [](const Label& a, const Label& b) { return a.name == b.name; };
  strongest_.erase(std::unique(strongest_.begin(), strongest_.end(), same_name), strongest_.end());
  return strongest_;
}

void PathLabels::Merge(const yaml::Node& node, Reader& reader, const Strings& hidden,
                       size_t depth) {
  for (const yaml::Node& label : reader.Members(node)) {
    if (label.IsNull()) continue;
    Source source{.copies = label.key.starts_with('*') || label.key.ends_with('*'),
                  .path = Path::Compile(label, reader, hidden, depth)};
    if (!source.copies) {
      source.name = CompileOverridable(label, reader);
      if (source.name.empty()) continue;
    } else if (label.key.size() > 1 && label.key.ends_with('*')) {
      source.name = CleanLabelName(label.key.substr(0, label.key.size() - 1));
    }
    by_spelling_[label.key] = std::move(source);
  }
  sources_.clear();
  for (const bool copies : {true, false}) {
    for (const auto& [spelling, source] : by_spelling_) {
      if (source.copies == copies) sources_.push_back(source);
    }
  }
}

bool PathLabels::Apply(const Field& from, std::span<const Field> chosen, LabelStack& stack) const {
  bool found_inside = false;
  for (const Source& source : sources_) {
    const size_t before = stack.size();
    const Field value = source.path.Follow(from, chosen);
    if (source.copies) {
      stack.PushCopies(source.name, value);
    } else {
      stack.Push(source.name, value);
    }
    found_inside |= stack.size() > before && !source.path.leaves_element();
  }
  return found_inside;
}

size_t PathLabels::Setters(std::string_view name) const {
  return std::count_if(sources_.begin(), sources_.end(), [name](const Source& source) {
    return source.copies ? name.starts_with(source.name) : name == source.name;
  });
}

void MergeConstants(const yaml::Node& node, Reader& reader,
                    std::map<std::string, std::string>& constants) {
  for (const yaml::Node& label : reader.Members(node)) {
    if (label.IsNull()) continue;
    const std::string name = CompileOverridable(label, reader);
    std::string value = reader.Text(label);
    if (!name.empty()) constants[name] = std::move(value);
  }
}

}  // namespace vitals::declarative
