#include "collectors/declarative/wrappers.h"

#include <absl/strings/str_split.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "collectors/declarative/policy.h"

namespace vitals::declarative {
namespace {

using yaml::Node;

// A config that is text inside a chart's values, which are text inside a ConfigMap, is two levels
// deep.
constexpr int kMostTextsWithinTexts = 3;
// Finding where embedded text is in the file costs a pass over the file, so their number is
// limited.
constexpr size_t kMostTexts = 200;

// Other objects have a list spec.resources too, so that alone does not make a config.
bool IsConfig(const Node& node, const Node* parent) {
  if (node["kind"].text == kConfigKind && !node["spec"].IsNull()) return true;
  const Node& entries = node["spec"]["resources"];
  if (!entries.IsList()) return false;
  return (parent != nullptr && parent->key == "customResourceState") ||
         std::ranges::any_of(entries.children,
                             [](const Node& entry) { return !entry["groupVersionKind"].IsNull(); });
}

bool MayHoldConfig(const std::string& text) {
  static const RE2 kSign(Cat(R"(groupVersionKind["']?\s*:|kind["']?\s*:\s*["']?)", kConfigKind));
  return RE2::PartialMatch(text, kSign);
}

// Pads the text of a `|` block to the lines and columns that it has in the file, so that errors
// point into the file. Returns nothing for other styles, which fold or escape their lines.
std::optional<std::string> InPlace(const Node& scalar, std::string_view file) {
  const std::string& text = scalar.text;
  const size_t first = text.find_first_not_of(" \t\n");
  const size_t last = text.find_last_not_of(" \t\n");
  const yaml::Position start = yaml::Locate(file, scalar, first);
  const std::string_view body = std::string_view(text).substr(first, last - first + 1);
  const auto breaks = std::ranges::count(body, '\n');
  if (breaks == 0 || yaml::Locate(file, scalar, last).line != start.line + breaks) {
    return std::nullopt;
  }
  const size_t line_start = text.rfind('\n', first) + 1;
  const int indent = start.column - 1 - static_cast<int>(first - line_start);
  if (indent < 0 || indent > 200) return std::nullopt;
  std::string placed(start.line - 1, '\n');
  for (const auto line : absl::StrSplit(absl::string_view(text).substr(line_start), '\n')) {
    const bool marker = line.substr(0, 3) == "---" || line.substr(0, 3) == "...";
    placed.append(marker || line.empty() ? 0 : indent, ' ').append(line.data(), line.size());
    placed += '\n';
  }
  return placed;
}

class Search {
 public:
  explicit Search(const ConfigVisitor& visit) : visit_(visit) {}

  void In(const Node& node, const Node* parent, const ConfigFile& file, int depth) {
    if (IsPolicyDocument(node)) return;  // a policy must not apply to all namespaces
    if (IsConfig(node, parent)) {
      if (seen_.insert(yaml::ToJson(node)).second) visit_(&node, file);
    } else if (node.IsScalar()) {
      if (depth < kMostTextsWithinTexts && MayHoldConfig(node.text)) InText(node, file, depth);
    } else if (node.key != "metadata") {  // kubectl keeps the last applied copy in an annotation
      for (const Node& child : node.children) In(child, &node, file, depth);
    }
  }

 private:
  void InText(const Node& scalar, const ConfigFile& file, int depth) {
    if (++texts_ > kMostTexts) {
      if (texts_ > kMostTexts + 1) return;
      return visit_(Fail(file.name, ":", scalar.line, ": more than ", kMostTexts,
                         " values hold a config; split the file"),
                    file);
    }
    constexpr std::string_view kFlag = "--custom-resource-state-config=";
    const bool is_flag = scalar.text.starts_with(kFlag);
    const auto placed = is_flag ? std::nullopt : InPlace(scalar, file.text);
    const std::string text = placed.value_or(scalar.text.substr(is_flag ? kFlag.size() : 0));
    const std::string name =
        placed ? Cat(file.name) : Cat(file.name, " (the text at line ", scalar.line, ")");
    const auto documents = yaml::ParseAll(text, name);
    if (!documents) return visit_(Fail(documents.error()), file);
    for (const Node& document : *documents) In(document, nullptr, {name, text}, depth + 1);
  }

  const ConfigVisitor& visit_;
  std::set<std::string> seen_;  // so that a config that an alias repeats is visited once
  size_t texts_ = 0;
};

}  // namespace

void ForEachWrappedConfig(const std::vector<Node>& documents, const ConfigFile& file,
                          const ConfigVisitor& visit) {
  Search search(visit);
  for (const Node& document : documents) search.In(document, nullptr, file, 0);
}

}  // namespace vitals::declarative
