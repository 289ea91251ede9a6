#pragma once

#include <memory>
#include <vector>

#include "exporter/judge/entry.h"

namespace vitals {

// Entries sorted by namespace and name, in copy-on-write pages. A view costs one pointer for each
// page and never changes, because the table copies a shared page before it writes. Not thread-safe.
class Table {
 public:
  static constexpr size_t kPageEntries = 128;  // at most

  struct Page {
    uint64_t epoch;
    std::vector<Entry> entries;  // never empty
    uint64_t families = 0;       // has the BitOf() of each family that its records have used

    static uint64_t BitOf(size_t family) { return uint64_t{1} << (family % 64); }
    bool MayHave(size_t family) const { return (families & BitOf(family)) != 0; }

    // Records are scattered over the heap, so `fetch` prefetches each some entries before its
    // visit.
    template <typename Fetch, typename Visitor>
    void ForEach(Fetch fetch, Visitor visit) const {
      constexpr size_t kAhead = 6;
      for (size_t i = 0; i < entries.size() + kAhead; ++i) {
        if (i < entries.size()) fetch(entries[i]);
        if (i >= kAhead) visit(entries[i - kAhead]);
      }
    }
  };
  using View = std::vector<std::shared_ptr<const Page>>;

  static const Entry* Find(const View& view, const Record::Key& key);
  const Entry* Find(const Record::Key& key) const;
  void Put(Entry entry);
  void Remove(const Record::Key& key);

  // `visit` may Put() a new version of the entry that it is given, and must change nothing else.
  template <typename Visitor>
  void ForEach(Visitor visit) const {
    for (const auto& page : pages_) {
      // NOLINTNEXTLINE(modernize-loop-convert): a Put() may replace the page with a copy
      for (size_t i = 0; i < page->entries.size(); ++i) visit(page->entries[i]);
    }
  }

  template <typename Visitor>
  void ForEachIn(std::string_view ns, Visitor visit) const {
    for (Place place = Locate(pages_, {ns}); place.page < pages_.size(); place = {place.page + 1}) {
      for (const Entry& entry : std::span(pages_[place.page]->entries).subspan(place.index)) {
        if (entry.record.key().ns != ns) return;
        visit(entry);
      }
    }
  }

  size_t size() const { return size_; }
  // How many entries have a verdict that readers see.
  size_t rows() const { return rows_; }
  bool HasAnyIn(std::string_view ns) const;

  View Share();

 private:
  struct Place {
    size_t page;
    size_t index;
    bool found;
  };

  template <typename Pages>
  static Place Locate(const Pages& pages, const Record::Key& key) {
    if (pages.empty()) return {};
    // The API server lists objects in order, so most new keys go at the end.
    if (pages.back()->entries.back().record.key() < key) {
      return {pages.size() - 1, pages.back()->entries.size()};
    }
    const auto before = [&](const Entry& entry) { return entry.record.key() < key; };
    const auto page = std::partition_point(
        pages.begin(), pages.end(), [&](const auto& one) { return before(one->entries.back()); });
    const auto& entries = (*page)->entries;
    const auto entry = std::partition_point(entries.begin(), entries.end(), before);
    return {static_cast<size_t>(page - pages.begin()), static_cast<size_t>(entry - entries.begin()),
            entry->record.key() == key};
  }

  // The same as Locate(), but fast for the entry that was last found and the one after it.
  Place Seek(const Record::Key& key) const;
  Page& Writable(size_t page);

  std::vector<std::shared_ptr<Page>> pages_;
  uint64_t epoch_ = 0;
  size_t size_ = 0;
  size_t rows_ = 0;
  mutable Place last_{};
};

}  // namespace vitals
