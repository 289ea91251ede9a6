#pragma once

#include <absl/container/btree_set.h>
#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/container/inlined_vector.h>
#include <absl/container/node_hash_map.h>

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "exporter/judge/journal.h"
#include "exporter/judge/table.h"
#include "exporter/plan/schema.h"

namespace vitals {

struct JudgedKind;

// The objects of one list: a kind in one version, and in one namespace or all.
struct ObjectList {
  // What a list asks for.
  struct Scope {
    std::shared_ptr<const Schema> schema;
    std::string ns;  // empty: all
    Shared<Provenance> origin;
    // Whether the list has every object of this namespace that the origin's selector matches.
    std::function<bool(std::string_view ns)> covers;
  };

  // When an operator last wrote a status in that namespace, or in any if `ns` is empty.
  WallTime LastWrite(std::string_view ns) const;
  void NoteWrite(std::string_view ns, WallTime when);
  bool FromFiles() const { return scope.origin->server == Provenance::kFiles; }
  // A dump does not say whether a kind is namespaced, so that is inferred from its objects.
  bool Namespaced() const {
    return FromFiles() ? !scope.covers("") : scope.schema->resource.namespaced;
  }

  Scope scope;
  Table table;
  // Until the first list is complete, the table holds only the remembered incidents, unconfirmed.
  bool listed = false;
  WallTime last_loss;          // when an object last left the list
  JudgedKind* kind = nullptr;  // null unless the list is published and in the judged version
  EvaluationTime time{WallTime::min(), WallTime::min()};  // how far it has been judged
  Due due;                                                // no entry is due earlier
  absl::flat_hash_map<uint64_t, WallTime> last_writes;    // by a hash of the namespace
};

// A stable hash of a group and kind, or of those with a namespace and name.
using Id = uint64_t;
inline constexpr int kIdBits = 56;  // so that it fits in a Link
inline constexpr Id kIdMask = (Id{1} << kIdBits) - 1;
Id KindHash(std::string_view group, std::string_view kind);
Id NameHash(Id kind, const Record::Key& key);
Id NameHash(const Reference& name);
// The Id that the reference's object has if it is cluster-scoped.
inline Id ClusterScopedHash(const Reference& name) {
  return NameHash({name.group, name.kind, name.name});
}

struct JudgedKind {
  Id id;
  std::string group;
  std::string kind;
  std::multimap<std::string, std::shared_ptr<ObjectList>, std::less<>> lists;  // by namespace
  bool has_had_status = false;  // whether any object has had one; only where conventions judge
};

// An entry and its list. Any change to a table invalidates it.
struct Object {
  ObjectList* list = nullptr;
  const Entry* entry = nullptr;

  explicit operator bool() const { return entry != nullptr; }
  const Record& record() const { return entry->record; }
  Id id() const { return NameHash(list->kind->id, record().key()); }
  const Schema& schema() const { return record().SchemaOr(*list->scope.schema); }
  // Whether a team's policy may have given the verdict, which then counts only in its namespace.
  bool IsConfined(const Judgement& judgement) const {
    return schema().RestsOnPolicy(record().key().ns, judgement.memory.verdict.reason.view());
  }
  Facts facts() const { return FactsIn(record().notes()); }
  Duration threshold(const Threshold& wanted) const;
};

// How an object is related to a name, which is an Id or a hash derived from one.
enum class Relation : uint8_t {
  kReads,     // its judgement depends on the object of that name, or on there being none
  kCauses,    // it is degraded, and can explain what suffers from that name
  kSuffers,   // whatever causes that name can explain it
  kIsPartOf,  // it is evidence, and the name is its owner's
  kWorksFor,  // it is progressing, and the name is its owner's
  kHas,       // the name is a trait
  kBlames,    // its failure names a webhook of that workload
};

struct Link {
  Link(Relation how, Id to) : bits((to << 8) | static_cast<uint8_t>(how)) {}

  Relation relation() const { return static_cast<Relation>(bits & 0xff); }
  Id name() const { return bits >> 8; }
  // The same name in another relation.
  Link As(Relation how) const { return {how, name()}; }
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
  auto operator<=>(const Link&) const = default;

  uint64_t bits;
};
using Links = absl::InlinedVector<Link, 2>;

// One cluster's objects by name and by relation, kept current as they change. It also queues the
// objects that must be judged again, which is called touching them.
class Index {
 public:
  // An object that has links. Most healthy objects have none, and so take no room here.
  struct Node {
    JudgedKind* kind;
    Record record;
    Links links;  // sorted
  };

  JudgedKind& Kind(std::string_view group, std::string_view kind);
  JudgedKind* FindKind(std::string_view group, std::string_view kind);

  static Object Find(const JudgedKind& kind, const Record::Key& key);
  // Looks in the reference's namespace, and then among cluster-scoped objects.
  Object Find(const Reference& name);
  const Node* FindNode(Id id) const;
  // These two find only objects that have links.
  Object At(Id id) const;
  std::vector<Object> Having(const std::vector<uint64_t>& traits) const;

  // Whether all objects of a kind in a namespace are known, and current.
  bool Sees(Id kind, std::string_view ns) const;
  // Whether any of the kind's lists is incomplete or cannot be read.
  bool Lost(Id kind) const;
  bool Shows(Id kind) const { return kinds_.contains(kind) && !kinds_.at(kind).lists.empty(); }

  // Visits the kinds that have a published list.
  template <typename Visitor>
  void ForEachKind(Visitor visit) const {
    for (const auto& [id, kind] : kinds_) {
      if (!kind.lists.empty()) visit(kind);
    }
  }

  // Replaces an object's links, and returns the earlier ones.
  Links SetLinks(JudgedKind& kind, const Record& record, Links links);

  // Visits the Id of each object that has the link.
  template <typename Visitor>
  void ForEach(Link link, Visitor visit) const {
    for (auto edge = edges_.lower_bound({link, 0}); edge != edges_.end() && edge->first == link;
         ++edge) {
      visit(edge->second);
    }
  }

  // These queue objects to be judged again.
  void Touch(JudgedKind& kind, const Record& record);
  void Touch(Id id);
  void TouchReadersOf(Id name);
  void TouchKind(Id id);
  void TouchNamespace(std::string_view ns);
  // Takes the next queued object that still exists; none if the queue is empty.
  Object TakeTouched();

  // All links, in order.
  const auto& edges() const { return edges_; }

 private:
  absl::node_hash_map<Id, JudgedKind> kinds_;
  absl::node_hash_map<Id, Node> nodes_;
  absl::btree_set<std::pair<Link, Id>> edges_;

  std::deque<std::pair<JudgedKind*, Record>> touched_;
  absl::flat_hash_set<Id> touched_ids_;
};

// The index as a rule sees it while one object is judged. Each lookup by name is recorded as a
// link, so that the object is judged again when the answer changes.
class Surroundings {
 public:
  Surroundings(Index& of, Object judged) : index(of), self(judged) {}

  Object Find(const Reference& name);
  // The list that holds all objects of the reference's kind in its namespace, and is current. If
  // this is null, an object that Find() does not find may still exist.
  const ObjectList* WholeList(const Reference& name);
  void Add(Relation relation, Id name) { links.emplace_back(relation, name); }

  Index& index;
  const Object self;
  Links links;
};

}  // namespace vitals
