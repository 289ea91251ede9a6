#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <string_view>
#include <utility>

#include "exporter/store/snapshot.h"

namespace vitals {

// The labels by which an object's alerts are routed: its own, and then its Namespace's. They are
// joined when read, so that a change to a Namespace needs no new list. It points into the snapshot.
class Routing {
 public:
  explicit Routing(const Snapshot& snapshot);

  // As label text (label_text.h), which may be kept in `buffer`.
  std::string_view LabelsOf(const SourceStatus& source, const Record& record,
                            std::string& buffer) const;

 private:
  // By cluster and name.
  absl::flat_hash_map<std::pair<std::string_view, std::string_view>, std::string_view> namespaces_;
};

}  // namespace vitals
