#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/text.h"

// What a case expects of the series, and how a scrape differs from it.
namespace vitals::cases {

using LabelMap = std::map<std::string, std::string>;

struct Series {
  LabelMap labels;  // labels with an empty value are left out
  double value = 0;

  std::string Spelling() const;  // `{a="b"} 1`
};

// An entry of `samples`: the one series that has these labels among others, or none.
struct ExpectedSample {
  // `selector` is `FAMILY a=b c=d` or `FAMILY{a="b",c="d"}`, and `value` a number or "none".
  static Result<ExpectedSample> Parse(std::string_view selector, std::string_view value);

  // `found` holds the family's series. Returns lines to print, or none if they are as expected.
  Strings Differences(const std::vector<Series>& found) const;

  std::string selector;
  std::string family;
  LabelMap labels;  // an empty value asks for no such label
  std::optional<double> value;
};

// An entry of `gives`: every series of the family, with every label.
struct ExpectedFamily {
  // Each line is as Series::Spelling() gives it.
  static Result<ExpectedFamily> Parse(std::string_view family, const Strings& lines);

  Strings Differences(std::vector<Series> found) const;

  std::string family;
  std::vector<Series> series;
};

}  // namespace vitals::cases
