#include "exporter/store/store.h"

#include <algorithm>
#include <tuple>

namespace vitals {

void Store::Publish(const std::string& owner, std::vector<Kind> kinds) {
  const std::lock_guard lock(mutex_);
  std::swap(published_[owner], kinds);
}

Snapshot Store::Read() const {
  Snapshot snapshot{.now = clocks_.wall()};
  const std::lock_guard lock(mutex_);
  for (const auto& [owner, kinds] : published_) {
    for (const Kind& kind : kinds) {
      Snapshot::Source source{kind};
      if (!kind.feeds.empty()) source.state = Freshness::kLive;
      for (const auto& feed : kind.feeds) feed->Read(snapshot.now, source);
      snapshot.sources.push_back(std::move(source));
    }
  }
  std::sort(snapshot.sources.begin(), snapshot.sources.end(), [](const auto& a, const auto& b) {
    return std::tie(a.cluster, a.resource.group, a.resource.kind) <
           std::tie(b.cluster, b.resource.group, b.resource.kind);
  });
  return snapshot;
}

void AddUnmatched(const Catalog& catalog, const SourceStatus& as, std::vector<Store::Kind>& kinds) {
  const auto found = static_cast<ptrdiff_t>(kinds.size());
  for (const auto& collector : catalog.active) {
    Store::Kind sought{as};
    sought.resource = Catalog::Sought(*collector);
    const auto selected = [&](const Store::Kind& kind) {
      return collector->Selects(kind.resource);
    };
    const auto same_name = [&](const Store::Kind& kind) {
      return kind.resource.group == sought.resource.group &&
             kind.resource.kind == sought.resource.kind;
    };
    if (std::none_of(kinds.begin(), kinds.begin() + found, selected) &&
        std::none_of(kinds.begin(), kinds.end(), same_name)) {
      kinds.push_back(std::move(sought));
    }
  }
}

}  // namespace vitals
