#include "exporter/collect/record.h"

#include <algorithm>
#include <new>

namespace vitals {

static_assert(sizeof(Record::Header) == 72 && sizeof(Record::Sample) == 16 &&
              sizeof(Record::Piece) == 8 && sizeof(Record::StoredFinding) == 32);

void Record::Parts::SetKey(uint64_t uid, const Key& key, size_t shown_name_size) {
  header = {.uid = uid,
            .ns_size = static_cast<uint32_t>(key.ns.size()),
            .name_size = static_cast<uint32_t>(key.name.size()),
            .shown_name_size = static_cast<uint16_t>(shown_name_size)};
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

void Record::Parts::AddFinding(const Report::Finding& reported, WallTime horizon) {
  using When = Report::Finding::When;
  constexpr size_t kLongestDetail = 400;
  constexpr size_t kLongestKey = 2000;
  std::optional<WallTime> moment = reported.seen.moment;
  StoredFinding stored{
      .reason = reported.reason, .limit = reported.span.count(), .when = StoredFinding::kNow};
  if (reported.when == When::kAfter) {
    stored.when = StoredFinding::kAfter;
    stored.limit = UnixSeconds(reported.from);
  } else if (reported.when == When::kHeartbeat) {
    stored.when = moment > horizon ? StoredFinding::kFutureHeartbeat : StoredFinding::kHeartbeat;
  } else {
    if (reported.when == When::kHeld) stored.when = StoredFinding::kHeld;
    if (moment > horizon) moment.reset();
  }
  stored.mark = reported.mark;
  stored.moment = moment.value_or(WallTime());
  stored.has_moment = moment.has_value();
  const Run detail = AddText(Shorten(reported.seen.detail, kLongestDetail));
  stored.offset = detail.offset;
  stored.detail_size = detail.size;
  stored.key_size = AddText(CutAt(reported.key, kLongestKey)).size;
  findings.push_back(stored);
}

Record::Record(const Parts& parts, Shared<Schema> own_schema) {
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
  block_ = new (::operator new(size)) Block{1, std::move(own_schema), header};
  auto* next = reinterpret_cast<std::byte*>(block_ + 1);
  for (const auto section : sections) next = std::copy(section.begin(), section.end(), next);
}

void Record::Release() {
  if (block_->copies.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  block_->~Block();
  ::operator delete(block_);
}

std::string_view Record::bytes() const {
  return {reinterpret_cast<const char*>(&header()), text().data() + text().size()};
}

}  // namespace vitals
