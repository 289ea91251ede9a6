#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "exporter/store/feed.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// Where sources and readers meet. Safe from any thread.
class Store {
 public:
  // With feeds, its state is the worst of theirs.
  struct Kind : SourceStatus {
    std::vector<std::shared_ptr<Feed>> feeds;
  };

  explicit Store(Clocks clocks = {}) : clocks_(std::move(clocks)) {}

  const Clocks& clocks() const { return clocks_; }

  // Replaces at once all that was published under `owner`.
  void Publish(const std::string& owner, std::vector<Kind> kinds);

  Snapshot Read() const;

 private:
  const Clocks clocks_;
  mutable std::mutex mutex_;
  std::map<std::string, std::vector<Kind>> published_;
};

// Adds a kind with the status `as` for each collector that selects none of `kinds`.
void AddUnmatched(const Catalog& catalog, const SourceStatus& as, std::vector<Store::Kind>& kinds);

}  // namespace vitals
