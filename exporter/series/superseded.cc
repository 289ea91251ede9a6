#include "exporter/series/superseded.h"

#include <algorithm>

namespace vitals {
namespace {

const Kind* DeclaredBy(const Snapshot::Source& source, const Family& family) {
  for (const Snapshot::Part& part : source.parts) {
    for (const Schema::Step& step : part.schema->steps) {
      if (std::ranges::count(step.collector->families, &family) > 0) return step.kind.get();
    }
  }
  return nullptr;
}

// If neither kind can be read, the one that was being served stays so, and no series changes.
bool CopyIsBetter(const Snapshot::Source& original, const Snapshot::Source& copy) {
  if (original.state == Freshness::kLive) return false;
  const bool partly_live =
      std::any_of(original.parts.begin(), original.parts.end(),
                  [](const auto& part) { return !part.time.blind && part.size > 0; });
  return !partly_live && (copy.state == Freshness::kLive || original.Objects() == 0);
}

}  // namespace

bool Superseded(const Snapshot& snapshot, const Snapshot::Source& source, const Family& family) {
  if (family.identity != Identity::kNamespace) return false;
  const Kind* ours = DeclaredBy(source, family);
  for (const Snapshot::Source& other : snapshot.sources) {
    if (other.cluster != source.cluster || other.group() != source.group()) continue;
    const Kind* theirs = DeclaredBy(other, family);
    if (theirs == nullptr) continue;
    if (ours->fallback_for == other.kind()) return !CopyIsBetter(other, source);
    if (theirs->fallback_for == source.kind()) return CopyIsBetter(source, other);
  }
  return false;
}

}  // namespace vitals
