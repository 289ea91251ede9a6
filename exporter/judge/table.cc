#include "exporter/judge/table.h"

namespace vitals {
namespace {

template <typename Vector>
auto At(Vector& vector, size_t index) {
  return vector.begin() + static_cast<ptrdiff_t>(index);
}

}  // namespace

Table::Place Table::Seek(const Record::Key& key) const {
  for (const size_t index : {last_.index, last_.index + 1}) {
    if (last_.page < pages_.size() && index < pages_[last_.page]->entries.size() &&
        pages_[last_.page]->entries[index].record.key() == key) {
      return last_ = {last_.page, index, true};
    }
  }
  return last_ = Locate(pages_, key);
}

Table::Page& Table::Writable(size_t page) {
  auto& shared = pages_[page];
  if (shared->epoch != epoch_) {
    shared = std::make_shared<Page>(Page{epoch_, shared->entries, shared->families});
  }
  return *shared;
}

const Entry* Table::Find(const View& view, const Record::Key& key) {
  const Place place = Locate(view, key);
  return place.found ? &view[place.page]->entries[place.index] : nullptr;
}

const Entry* Table::Find(const Record::Key& key) const {
  const Place place = Seek(key);
  return place.found ? &pages_[place.page]->entries[place.index] : nullptr;
}

bool Table::HasAnyIn(std::string_view ns) const {
  const Place place = Locate(pages_, {ns});
  return place.page < pages_.size() && place.index < pages_[place.page]->entries.size() &&
         pages_[place.page]->entries[place.index].record.key().ns == ns;
}

void Table::Put(Entry entry) {
  if (entry.IsRow()) ++rows_;
  const Place place = Seek(entry.record.key());
  uint64_t families = 0;
  for (const auto& sample : entry.record.samples()) families |= Page::BitOf(sample.family);
  if (!place.found) ++size_;
  if (pages_.empty() || place.index == kPageEntries) {
    pages_.push_back(std::make_shared<Page>(Page{epoch_, {std::move(entry)}, families}));
    return;
  }

  Page& page = Writable(place.page);
  page.families |= families;
  auto& entries = page.entries;
  if (place.found) {
    if (entries[place.index].IsRow()) --rows_;
    entries[place.index] = std::move(entry);
    return;
  }
  entries.insert(At(entries, place.index), std::move(entry));
  if (entries.size() > kPageEntries) {
    const auto half = At(entries, entries.size() / 2);
    auto upper = std::make_shared<Page>(Page{epoch_, {half, entries.end()}, page.families});
    entries.erase(half, entries.end());
    entries.shrink_to_fit();
    pages_.insert(At(pages_, place.page + 1), std::move(upper));
  }
}

void Table::Remove(const Record::Key& key) {
  const Place place = Seek(key);
  if (!place.found) return;
  --size_;
  auto& entries = Writable(place.page).entries;
  if (entries[place.index].IsRow()) --rows_;
  entries.erase(At(entries, place.index));
  if (entries.empty()) pages_.erase(At(pages_, place.page));
}

Table::View Table::Share() {
  ++epoch_;
  return {pages_.begin(), pages_.end()};
}

}  // namespace vitals
