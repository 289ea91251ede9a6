#include "exporter/judge/index.h"

#include <algorithm>

#include "base/hash.h"

namespace vitals {
namespace {

// The first list that passes the test, of those that can hold objects of the namespace; or null.
template <typename Test>
ObjectList* FindList(const JudgedKind& kind, std::string_view ns, Test test) {
  for (const std::string_view scope : {std::string_view(), ns}) {
    for (auto [list, end] = kind.lists.equal_range(scope); list != end; ++list) {
      if (test(*list->second)) return list->second.get();
    }
  }
  return nullptr;
}

}  // namespace

WallTime ObjectList::LastWrite(std::string_view ns) const {
  const auto found = last_writes.find(StableHash(ns));
  return found != last_writes.end() ? found->second : WallTime();
}

void ObjectList::NoteWrite(std::string_view ns, WallTime when) {
  for (const std::string_view where : {ns, {}}) {
    WallTime& last = last_writes[StableHash(where)];
    last = std::max(last, when);
  }
}

Duration Object::threshold(const Threshold& wanted) const {
  const ReadOptions& options = schema().options;
  const size_t overridden = record().header().overridden;
  return wanted.In(overridden > 0 ? &options.overrides[overridden - 1].thresholds : nullptr,
                   options.thresholds);
}

Id KindHash(std::string_view group, std::string_view kind) {
  return StableHash(kind, StableHash("/", StableHash(group))) & kIdMask;
}

Id NameHash(Id kind, const Record::Key& key) {
  return StableHash(key.name, StableHash("/", StableHash(key.ns, StableHash("/", kind)))) & kIdMask;
}

Id NameHash(const Reference& name) {
  return NameHash(KindHash(name.group, name.kind), {name.ns, name.name});
}

JudgedKind& Index::Kind(std::string_view group, std::string_view kind) {
  const Id id = KindHash(group, kind);
  return kinds_.try_emplace(id, JudgedKind{id, std::string(group), std::string(kind)})
      .first->second;
}

JudgedKind* Index::FindKind(std::string_view group, std::string_view kind) {
  const auto found = kinds_.find(KindHash(group, kind));
  return found != kinds_.end() ? &found->second : nullptr;
}

Object Index::Find(const JudgedKind& kind, const Record::Key& key) {
  const Entry* entry = nullptr;
  ObjectList* list = FindList(kind, key.ns, [&](const ObjectList& one) {
    entry = one.table.Find(key);
    return entry != nullptr;
  });
  return {list, entry};
}

Object Index::Find(const Reference& name) {
  const JudgedKind* kind = FindKind(name.group, name.kind);
  if (kind == nullptr) return {};
  const Object found = Find(*kind, {name.ns, name.name});
  return found || name.ns.empty() ? found : Find(*kind, {"", name.name});
}

const Index::Node* Index::FindNode(Id id) const {
  const auto found = nodes_.find(id);
  return found != nodes_.end() ? &found->second : nullptr;
}

Object Index::At(Id id) const {
  const Node* node = FindNode(id);
  return node != nullptr ? Find(*node->kind, node->record.key()) : Object();
}

std::vector<Object> Index::Having(const std::vector<uint64_t>& traits) const {
  std::vector<Object> found;
  if (traits.empty()) return found;
  ForEach({Relation::kHas, traits.front()}, [&](Id id) {
    const auto has = [&](uint64_t trait) { return edges_.contains({{Relation::kHas, trait}, id}); };
    if (!std::all_of(traits.begin() + 1, traits.end(), has)) return;
    if (const Object object = At(id)) found.push_back(object);
  });
  return found;
}

bool Index::Sees(Id kind, std::string_view ns) const {
  return Shows(kind) && std::ranges::any_of(kinds_.at(kind).lists, [&](const auto& one) {
           return one.second->listed && !one.second->time.blind && one.second->scope.covers(ns);
         });
}

bool Index::Lost(Id kind) const {
  return Shows(kind) && std::ranges::any_of(kinds_.at(kind).lists, [](const auto& one) {
           return !one.second->listed || one.second->time.blind;
         });
}

Links Index::SetLinks(JudgedKind& kind, const Record& record, Links links) {
  if (links.empty() && nodes_.empty()) return {};
  std::ranges::sort(links);
  links.erase(std::unique(links.begin(), links.end()), links.end());
  const Id id = NameHash(kind.id, record.key());
  const auto known = nodes_.find(id);
  Links earlier = known != nodes_.end() ? std::move(known->second.links) : Links();
  if (links != earlier) {
    for (const Link link : earlier) edges_.erase({link, id});
    for (const Link link : links) edges_.emplace(link, id);
  }
  if (!links.empty()) {
    nodes_.insert_or_assign(id, Node{&kind, record, std::move(links)});
  } else if (known != nodes_.end()) {
    nodes_.erase(known);
  }
  return earlier;
}

void Index::Touch(JudgedKind& kind, const Record& record) {
  if (touched_ids_.insert(NameHash(kind.id, record.key())).second) {
    touched_.emplace_back(&kind, record);
  }
}

void Index::Touch(Id id) {
  if (const Node* node = FindNode(id)) Touch(*node->kind, node->record);
}

void Index::TouchReadersOf(Id name) {
  ForEach({Relation::kReads, name}, [&](Id reader) { Touch(reader); });
}

void Index::TouchKind(Id id) {
  JudgedKind& kind = kinds_.at(id);
  for (const auto& [ns, list] : kind.lists) {
    list->table.ForEach([&](const Entry& entry) { Touch(kind, entry.record); });
  }
}

void Index::TouchNamespace(std::string_view ns) {
  for (auto& known : kinds_) {
    for (const std::string_view scope : {std::string_view(), ns}) {
      for (auto [list, end] = known.second.lists.equal_range(scope); list != end; ++list) {
        list->second->table.ForEachIn(ns, [&](const Entry& entry) {
          if (entry.judgement) Touch(known.second, entry.record);
        });
      }
    }
  }
}

Object Index::TakeTouched() {
  while (!touched_.empty()) {
    const auto [kind, record] = std::move(touched_.front());
    touched_.pop_front();
    touched_ids_.erase(NameHash(kind->id, record.key()));
    if (const Object object = Find(*kind, record.key())) return object;
  }
  touched_ids_ = {};  // frees the memory that a burst of changes took
  return {};
}

Object Surroundings::Find(const Reference& name) {
  const Object found = index.Find(name);
  Add(Relation::kReads, NameHash(name));
  if (!found || found.record().key().ns != name.ns) {
    Add(Relation::kReads, ClusterScopedHash(name));
  }
  return found;
}

const ObjectList* Surroundings::WholeList(const Reference& name) {
  Add(Relation::kReads, KindHash(name.group, name.kind));
  const JudgedKind* kind = index.FindKind(name.group, name.kind);
  if (kind == nullptr) return nullptr;
  return FindList(*kind, name.ns, [&](const ObjectList& list) {
    return list.listed && !list.time.blind && list.scope.origin->selector.empty() &&
           (!list.Namespaced() || (!name.ns.empty() && list.scope.covers(name.ns)));
  });
}

}  // namespace vitals
