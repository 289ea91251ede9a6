#include "exporter/store/record.h"

#include <algorithm>
#include <new>

namespace vitals {

static_assert(sizeof(Record::Header) == 88 && sizeof(Record::Sample) == 16 &&
              sizeof(Record::Piece) == 8 && sizeof(Record::Finding) == 40);

void Record::Parts::SetKey(uint64_t uid, const Key& key, size_t shown_name_size) {
  header = {.uid = uid,
            .ns_size = static_cast<uint32_t>(key.ns.size()),
            .name_size = static_cast<uint32_t>(key.name.size()),
            .shown_name_size = static_cast<uint32_t>(shown_name_size)};
  samples.clear();
  findings.clear();
  pieces.clear();
  text.assign(key.ns).append(key.name);
}

Record::Run Record::Parts::AddText(std::string_view more) {
  const Run run{static_cast<uint32_t>(text.size()), static_cast<uint32_t>(more.size())};
  text += more;
  return run;
}

Record::Record(const Parts& parts) {
  Header header = parts.header;
  header.samples = parts.samples.size();
  header.findings = parts.findings.size();
  header.pieces = parts.pieces.size();
  header.text = parts.text.size();
  const auto sections = {
      std::as_bytes(std::span(parts.samples)), std::as_bytes(std::span(parts.findings)),
      std::as_bytes(std::span(parts.pieces)), std::as_bytes(std::span(parts.text))};
  size_t size = sizeof(Block);
  for (const auto section : sections) size += section.size();
  block_ = new (::operator new(size)) Block{1, header};
  auto* next = reinterpret_cast<std::byte*>(block_ + 1);
  for (const auto section : sections) next = std::copy(section.begin(), section.end(), next);
}

void Record::Release() {
  if (block_->copies.fetch_sub(1, std::memory_order_acq_rel) == 1) ::operator delete(block_);
}

Record::Parts Record::Unpack() const {
  return {header(),
          {samples().begin(), samples().end()},
          {findings().begin(), findings().end()},
          {pieces().begin(), pieces().end()},
          std::string(text())};
}

std::string_view Record::bytes() const {
  return {reinterpret_cast<const char*>(&header()), text().data() + text().size()};
}

}  // namespace vitals
