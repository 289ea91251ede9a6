#include "collectors/catalog/catalog.h"

#include <map>
#include <utility>

#include "base/embedded.h"
#include "base/log.h"
#include "base/mutex.h"
#include "collectors/declarative/declarative.h"

namespace vitals {

EmbeddedFiles CatalogFiles();

namespace {

// Pairs of an index into CatalogFiles() and an API group of that file, ordered by file.
constexpr std::pair<size_t, std::string_view> kIndex[] = {
#include "catalog_index.inc"
};

struct CompiledFiles {
  Mutex mutex;
  std::map<size_t, Kinds> by_number ABSL_GUARDED_BY(mutex);
};

const Kinds& EntriesOf(size_t number) {
  static CompiledFiles compiled;
  const MutexLock lock(compiled.mutex);
  const auto [entries, is_new] = compiled.by_number.try_emplace(number);
  if (is_new) {
    const EmbeddedFile& file = CatalogFiles()[number];
    declarative::Compiled result = declarative::Compile(file.content, file.path);
    for (const Mistake& mistake : result.mistakes) log::Error(mistake.message);
    entries->second = std::move(result.kinds);
    log::Debug(Cat("compiled ", file.path, " of the catalog"));
  }
  return entries->second;
}

}  // namespace

Kinds CatalogEntries(const KindSelector& reach) {
  Kinds entries;
  std::optional<size_t> taken;
  std::string glob;  // reused, since every kind of a cluster is looked up
  for (const auto& [file, group] : kIndex) {
    if (file == taken || !reach.MayShareGroup(glob.assign(group))) continue;
    taken = file;
    const Kinds& more = EntriesOf(file);
    entries.insert(entries.end(), more.begin(), more.end());
  }
  return entries;
}

}  // namespace vitals
