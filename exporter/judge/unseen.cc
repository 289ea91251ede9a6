#include "exporter/judge/unseen.h"

#include "base/hash.h"

namespace vitals {
namespace {

constexpr size_t kMostDeletedNames = 20'000;

uint64_t HashOfName(const KindId& kind, const Record::Key& key) {
  uint64_t hash = StableHash(kind.cluster);
  for (const std::string_view part :
       {std::string_view(kind.group), {kind.kind}, key.ns, key.name}) {
    hash = StableHash(part, StableHash("/", hash));
  }
  return hash;
}

}  // namespace

Record NameOnly(uint64_t uid, const Record::Key& shown) {
  Record::Parts parts;
  parts.SetKey(uid, shown, shown.name.size());
  return Record(parts);
}

void Unseen::SetClusters(std::set<std::string> names) {
  const MutexLock lock(mutex_);
  in_use_ = std::move(names);
  disused_.clear();
  for (const auto& [name, kinds] : clusters_) {
    if (!in_use_.contains(name)) disused_.insert(name);
  }
}

void Unseen::Add(Remembered object) {
  const Record& record = object.record;
  if (!record.findings().empty()) {
    object.record = NameOnly(record.header().uid, {record.key().ns, record.shown_name()});
  }
  const KindId& kind = object.origin->kind;
  const MutexLock lock(mutex_);
  if (!in_use_.contains(kind.cluster)) disused_.insert(kind.cluster);
  Objects& objects = clusters_[kind.cluster][{kind.group, kind.kind}];
  objects.erase(object);
  objects.insert(std::move(object));
}

std::vector<Unseen::Objects*> Unseen::Candidates(const KindId& kind) const {
  std::vector<Objects*> candidates;
  const auto add = [&](const std::string& name) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    const auto cluster = clusters_.find(name);
    if (cluster == clusters_.end()) return;
    const auto found = cluster->second.find({kind.group, kind.kind});
    if (found != cluster->second.end()) candidates.push_back(&found->second);
  };
  add(kind.cluster);
  for (const std::string& name : disused_) {
    if (name != kind.cluster) add(name);
  }
  return candidates;
}

std::optional<Remembered> Unseen::Take(const KindId& kind, const Record& record) {
  const MutexLock lock(mutex_);
  for (Objects* objects : Candidates(kind)) {
    const auto found = objects->find(ByName::Of(record));
    if (found == objects->end()) continue;
    // Under another cluster's name, only a real UID proves that it is the same object.
    if (found->origin->kind.cluster != kind.cluster && !record.HasUid()) break;
    return std::move(objects->extract(found).value());
  }
  return std::nullopt;
}

std::vector<Remembered> Unseen::Select(const KindId& kind, std::string_view ns,
                                       const Test& test) const {
  std::vector<Remembered> selected;
  const MutexLock lock(mutex_);
  for (const Objects* objects : Candidates(kind)) {
    for (auto one = objects->lower_bound(ByName::Name(ns, "", 0));
         one != objects->end() && (ns.empty() || one->record.key().ns == ns); ++one) {
      if (test(*one)) selected.push_back(*one);
    }
  }
  return selected;
}

void Unseen::Remove(const Remembered& object) {
  const KindId& kind = object.origin->kind;
  const MutexLock lock(mutex_);
  clusters_[kind.cluster][{kind.group, kind.kind}].erase(object);
}

std::set<KindId> Unseen::Kinds(const std::string& cluster) const {
  std::set<KindId> kinds;
  const MutexLock lock(mutex_);
  for (const auto& [name, of_cluster] : clusters_) {
    if (name != cluster && !disused_.contains(name)) continue;
    for (const auto& [kind, objects] : of_cluster) {
      if (objects.empty()) continue;
      kinds.insert({cluster, kind.first, kind.second, objects.begin()->origin->kind.plural});
    }
  }
  return kinds;
}

std::vector<Remembered> Unseen::Age(WallTime now, WallTime oldest) {
  std::vector<Remembered> changed;
  const MutexLock lock(mutex_);
  for (auto& [name, kinds] : clusters_) {
    for (auto& [kind, objects] : kinds) {
      for (Remembered one : std::exchange(objects, {})) {
        const bool undated = !one.unseen_since;
        if (undated) one.unseen_since = now;
        if (*one.unseen_since < oldest) one.judgement = {};
        if (undated || !one.judgement) changed.push_back(one);
        if (one.judgement) objects.insert(objects.end(), std::move(one));
      }
    }
    std::erase_if(kinds, [](const auto& entry) { return entry.second.empty(); });
    if (kinds.empty()) disused_.erase(name);
  }
  std::erase_if(clusters_, [](const auto& entry) { return entry.second.empty(); });
  return changed;
}

std::vector<Remembered> Unseen::All() const {
  std::vector<Remembered> all;
  const MutexLock lock(mutex_);
  for (const auto& [name, kinds] : clusters_) {
    for (const auto& [kind, objects] : kinds) all.insert(all.end(), objects.begin(), objects.end());
  }
  return all;
}

void Unseen::NoteDeleted(const KindId& kind, const Record::Key& shown) {
  const MutexLock lock(mutex_);
  deleted_.insert(deleted_in_order_.emplace_back(HashOfName(kind, shown)));
  if (deleted_in_order_.size() <= kMostDeletedNames) return;
  deleted_.erase(deleted_in_order_.front());
  deleted_in_order_.pop_front();
}

bool Unseen::TakeDeleted(const KindId& kind, const Record::Key& shown) {
  const MutexLock lock(mutex_);
  return !deleted_.empty() && deleted_.erase(HashOfName(kind, shown)) > 0;
}

}  // namespace vitals
