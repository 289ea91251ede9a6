#include "exporter/store/record.h"

#include <algorithm>

namespace vitals {

static_assert(sizeof(Record::Header) == 80 && sizeof(Record::Sample) == 24 &&
              sizeof(Record::Finding) == 48);

Record::Record(Header header, std::span<const Sample> samples, std::span<const Finding> findings,
               std::span<const Run> runs, std::string_view text) {
  header.samples = samples.size();
  header.findings = findings.size();
  header.runs = runs.size();
  header.text = text.size();
  const auto parts = {std::as_bytes(std::span<const Header>(&header, 1)), std::as_bytes(samples),
                      std::as_bytes(findings), std::as_bytes(runs), std::as_bytes(std::span(text))};
  size_t size = 0;
  for (const auto part : parts) size += part.size();
  words_ = std::make_shared<uint64_t[]>((size + sizeof(uint64_t) - 1) / sizeof(uint64_t));
  auto* next = reinterpret_cast<std::byte*>(words_.get());
  for (const auto part : parts) next = std::copy(part.begin(), part.end(), next);
}

std::string_view Record::bytes() const {
  const std::string_view text = Text({0, header().text});
  return {reinterpret_cast<const char*>(words_.get()), text.data() + text.size()};
}

}  // namespace vitals
