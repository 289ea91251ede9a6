#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The store keeps labels as the exposition spells them, each with a comma after it: a="1",b="2",
// so that a scrape only copies.
namespace vitals {

void AppendLabel(std::string& text, std::string_view name, std::string_view value);

// Takes the first label, with its comma, off `text`.
std::string_view TakeLabel(std::string_view& text);

std::vector<std::pair<std::string, std::string>> ParseLabels(std::string_view text);

// Equal for labels that Prometheus takes for the same series: an empty value counts as absent.
size_t HashSeries(std::string_view text);

}  // namespace vitals
