#include "exporter/collect/label_text.h"

#include <absl/hash/hash.h>

namespace vitals {

void AppendLabel(std::string& text, std::string_view name, std::string_view value) {
  text.append(name).append("=\"");
  size_t copied = 0;
  for (size_t i = 0; i < value.size(); ++i) {
    const char c = value[i];
    if (c != '\\' && c != '"' && c != '\n') continue;
    text.append(value.substr(copied, i - copied)).append({'\\', c == '\n' ? 'n' : c});
    copied = i + 1;
  }
  text.append(value.substr(copied)).append("\",");
}

std::string_view TakeLabel(std::string_view& text) {
  size_t end = text.find('"') + 1;
  while (text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  const std::string_view label = text.substr(0, end + 2);
  text.remove_prefix(label.size());
  return label;
}

std::vector<std::pair<std::string, std::string>> ParseLabels(std::string_view text) {
  std::vector<std::pair<std::string, std::string>> labels;
  while (!text.empty()) {
    const std::string_view label = TakeLabel(text);
    const size_t equals = label.find('=');
    std::string value;
    for (size_t i = equals + 2; i < label.size() - 2; ++i) {
      const bool escaped = label[i] == '\\';
      if (escaped) ++i;
      value += escaped && label[i] == 'n' ? '\n' : label[i];
    }
    labels.emplace_back(label.substr(0, equals), std::move(value));
  }
  return labels;
}

size_t HashSeries(std::string_view text) {
  const absl::Hash<std::string_view> hash;
  if (text.find("=\"\",") == std::string_view::npos) return hash(text);
  std::string present;
  while (!text.empty()) {
    const std::string_view label = TakeLabel(text);
    if (label.size() > label.find('=') + 4) present += label;
  }
  return hash(present);
}

}  // namespace vitals
