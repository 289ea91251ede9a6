#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Labels are stored as "label text": in the exposition format, with a comma after each, as in
// a="1",b="2", so that a scrape only has to copy them.
namespace vitals {

void AppendLabel(std::string& text, std::string_view name, std::string_view value);

// Removes the first label, with its comma, from `text` and returns it.
std::string_view TakeLabel(std::string_view& text);

std::vector<std::pair<std::string, std::string>> ParseLabels(std::string_view text);

// Label sets that Prometheus treats as one series hash alike: an empty value counts as absent.
size_t HashSeries(std::string_view text);

}  // namespace vitals
