#include "exporter/explain/cases/series.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/mistake.h"
#include "exporter/collect/label_text.h"

namespace vitals::cases {
namespace {

constexpr size_t kMostShown = 20;

std::string Spell(double value) {
  char digits[32];
  return {digits, std::to_chars(std::begin(digits), std::end(digits), value).ptr};
}

std::optional<double> ParseNumber(std::string_view text) {
  double value = 0;
  return absl::SimpleAtod(Piece(text), &value) ? std::optional(value) : std::nullopt;
}

bool Same(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

// Allows for rounding, since people write fewer digits than a sum or a quotient has.
bool Near(double found, double expected) {
  return Same(found, expected) ||
         (std::isfinite(expected) && std::abs(found - expected) <= std::abs(expected) * 1e-12);
}

// Parses `{a="b", c="d"}`. An empty text means no labels.
std::optional<LabelMap> ParseBraces(std::string_view text) {
  static const RE2 kLabel(R"re(\s*(\w+)\s*=\s*"((?:[^"\\]|\\.)*)"\s*,?\s*)re");
  LabelMap labels;
  if (text.empty()) return labels;
  if (!text.starts_with('{') || !text.ends_with('}')) return std::nullopt;
  re2::StringPiece rest(text.data() + 1, text.size() - 2);
  for (std::string name, value; RE2::Consume(&rest, kLabel, &name, &value);) {
    labels[name] = absl::StrReplaceAll(value, {{R"(\\)", "\\"}, {R"(\")", "\""}, {R"(\n)", "\n"}});
  }
  return rest.empty() ? std::optional(labels) : std::nullopt;
}

void List(std::string_view mark, const std::vector<Series>& series, Strings& lines) {
  for (size_t i = 0; i < std::min(series.size(), kMostShown); ++i) {
    lines.push_back(Cat("  ", mark, series[i].Spelling()));
  }
  if (series.size() > kMostShown)
    lines.push_back(Cat("  and ", series.size() - kMostShown, " more"));
}

}  // namespace

std::string Series::Spelling() const {
  std::string text;
  for (const auto& [name, label] : labels) AppendLabel(text, name, label);
  if (text.empty()) return Spell(value);
  text.pop_back();
  return Cat("{", text, "} ", Spell(value));
}

Result<ExpectedSample> ExpectedSample::Parse(std::string_view selector, std::string_view value) {
  const size_t end = std::min(selector.find_first_of(" {"), selector.size());
  ExpectedSample sample{.selector = std::string(selector),
                        .family = std::string(selector.substr(0, end)),
                        .value = ParseNumber(value)};
  if (!sample.value && !SameIgnoringCase(value, "none")) {
    return Fail("the value of ", Quoted(selector), " must be a number, or none");
  }
  const std::string_view rest = Trim(selector.substr(end));
  const auto malformed =
      Fail(Quoted(selector), R"( must read FAMILY LABEL=VALUE ... or FAMILY{LABEL="VALUE",...})");
  if (rest.starts_with('{')) {
    const auto labels = ParseBraces(rest);
    if (!labels) return malformed;
    sample.labels = *labels;
    return sample;
  }
  for (const std::string& term : Split(rest, ' ')) {
    const size_t equals = term.find('=');
    if (equals == std::string::npos) return malformed;
    std::string label = term.substr(equals + 1);
    if (label.size() > 1 && label.starts_with('"') && label.ends_with('"')) {
      label = label.substr(1, label.size() - 2);
    }
    sample.labels[term.substr(0, equals)] = label;
  }
  return sample;
}

Strings ExpectedSample::Differences(const std::vector<Series>& found) const {
  std::vector<Series> matching = found;
  std::erase_if(matching, [&](const Series& series) {
    return std::ranges::any_of(labels, [&](const auto& label) {
      const auto own = series.labels.find(label.first);
      return label.second != (own == series.labels.end() ? "" : own->second);
    });
  });
  if (value ? matching.size() == 1 && Near(matching.front().value, *value) : matching.empty()) {
    return {};
  }
  const std::string outcome = matching.size() == 1 ? Spell(matching.front().value)
                              : !matching.empty()  ? Cat(matching.size(), " series:")
                              : found.empty()      ? "none"
                                                   : "none among:";
  Strings lines = {Cat(selector, ": expected ", value ? Spell(*value) : "none", ", got ", outcome)};
  if (matching.size() != 1) List("", matching.empty() ? found : matching, lines);
  return lines;
}

Result<ExpectedFamily> ExpectedFamily::Parse(std::string_view family, const Strings& lines) {
  ExpectedFamily expected{.family = std::string(family)};
  for (const std::string& line : lines) {
    const size_t end = line.rfind('}') + 1;  // 0 if there are no labels
    auto labels = ParseBraces(Trim(std::string_view(line).substr(0, end)));
    const auto value = ParseNumber(std::string_view(line).substr(end));
    if (!labels || !value) return Fail(Quoted(line), R"( must read {LABEL="VALUE",...} NUMBER)");
    std::erase_if(*labels, [](const auto& label) { return label.second.empty(); });
    expected.series.push_back({*labels, *value});
  }
  return expected;
}

Strings ExpectedFamily::Differences(std::vector<Series> found) const {
  std::vector<Series> missing;
  for (const Series& wanted : series) {
    const auto same = std::ranges::find_if(found, [&](const Series& other) {
      return other.labels == wanted.labels && Same(other.value, wanted.value);
    });
    if (same == found.end()) {
      missing.push_back(wanted);
    } else {
      found.erase(same);
    }
  }
  if (missing.empty() && found.empty()) return {};
  Strings lines = {Cat(family, ": other series than expected")};
  List("missing:    ", missing, lines);
  List("unexpected: ", found, lines);
  return lines;
}

}  // namespace vitals::cases
