#include "collectors/api/costs.h"

#include <algorithm>

#include "base/result.h"

namespace vitals {

void Costs::Add(const char* sort, std::string_view name, Duration time) {
  charged_[Cat(sort, " ", name)] += time;
}

std::optional<Costs::Item> Costs::Costliest() const {
  if (charged_.empty() || total_ == 0s) return std::nullopt;
  const auto most =
      std::ranges::max_element(charged_, {}, [](const auto& entry) { return entry.second; });
  return Item{most->first, most->second / total_};
}

}  // namespace vitals
