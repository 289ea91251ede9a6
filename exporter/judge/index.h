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
    // Whether it holds all the objects of a namespace that the origin's selector takes.
    std::function<bool(std::string_view ns)> covers;
  };

  // When an operator last wrote a status in that namespace, or with none in any.
  WallTime LastWrite(std::string_view ns) const;
  void NoteWrite(std::string_view ns, WallTime when);
  bool FromFiles() const { return scope.origin->server == Provenance::kFiles; }
  // A dump does not say, but its objects show it.
  bool Namespaced() const {
    return FromFiles() ? !scope.covers("") : scope.schema->resource.namespaced;
  }

  Scope scope;
  Table table;
  // Until then its table holds only copies of the remembered incidents, which nothing confirms.
  bool listed = false;
  WallTime last_loss;          // when an object last left it
  JudgedKind* kind = nullptr;  // set while it is shown, if it is of the version that judges
  EvaluationTime time{WallTime::min(), WallTime::min()};  // as far as it has been judged
  Due due;                                                // no entry has an earlier one
  absl::flat_hash_map<uint64_t, WallTime> last_writes;    // by a hash of the namespace
};

// A stable hash of a group and kind, or of those with a namespace and name.
using Id = uint64_t;
inline constexpr int kIdBits = 56;  // so that it fits in a Link
inline constexpr Id kIdMask = (Id{1} << kIdBits) - 1;
Id KindHash(std::string_view group, std::string_view kind);
Id NameHash(Id kind, const Record::Key& key);
Id NameHash(const Reference& name);

struct JudgedKind {
  Id id;
  std::string group;
  std::string kind;
  std::multimap<std::string, std::shared_ptr<ObjectList>, std::less<>> lists;  // by namespace
  bool has_had_status = false;  // in any object; kept only where conventions judge
};

// An entry and its list. It is void once any table has changed.
struct Object {
  ObjectList* list = nullptr;
  const Entry* entry = nullptr;

  explicit operator bool() const { return entry != nullptr; }
  const Record& record() const { return entry->record; }
  Id id() const { return NameHash(list->kind->id, record().key()); }
  const Schema& schema() const {
    return record().own_schema() != nullptr ? *record().own_schema() : *list->scope.schema;
  }
  // Whether a team's policy may be behind the verdict, which then counts only in its namespace.
  bool IsConfined(const Judgement& judgement) const {
    return schema().RestsOnPolicy(record().key().ns, judgement.memory.verdict.reason.view());
  }
  Facts facts() const { return FactsIn(record().notes()); }
  Duration threshold(const Threshold& wanted) const;
};

// How an object stands to a name.
enum class Relation : uint8_t {
  kReads,   // its judgement rests on whatever has that name, or on there being nothing
  kCauses,  // it is degraded, and can explain what suffers from that name
  kSuffers,
  kIsPartOf,  // it is evidence, and the name is its owner's
  kWorksFor,  // it is on its way, and the name is its owner's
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

// One cluster's objects by name and by relation, kept current as they change, and those that wait
// to be judged again.
class Index {
 public:
  // An object that has links. Few sound objects have any.
  struct Node {
    JudgedKind* kind;
    Record record;
    Links links;  // sorted
  };

  JudgedKind& Kind(std::string_view group, std::string_view kind);
  JudgedKind* FindKind(std::string_view group, std::string_view kind);

  static Object Find(const JudgedKind& kind, const Record::Key& key);
  // In the reference's namespace, or else cluster-scoped.
  Object Find(const Reference& name);
  const Node* FindNode(Id id) const;
  // These two find only objects that have links.
  Object At(Id id) const;
  std::vector<Object> Having(const std::vector<uint64_t>& traits) const;

  // Whether all objects of a kind in a namespace are known, and current.
  bool Sees(Id kind, std::string_view ns) const;
  // Whether any of the kind's lists cannot be read.
  bool Lost(Id kind) const;
  bool Shows(Id kind) const { return kinds_.contains(kind) && !kinds_.at(kind).lists.empty(); }

  // Visits those that have any list.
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
  // The next that still exists; none if the queue is empty.
  Object TakeTouched();

  // For tests: all links, in order.
  const auto& edges() const { return edges_; }

 private:
  absl::node_hash_map<Id, JudgedKind> kinds_;
  absl::node_hash_map<Id, Node> nodes_;
  absl::btree_set<std::pair<Link, Id>> edges_;

  std::deque<std::pair<JudgedKind*, Record>> touched_;
  absl::flat_hash_set<Id> touched_ids_;
};

// What a rule may ask while one object is judged. Whatever it looks up by name is noted as a link,
// so that the object is judged again when that changes.
class Surroundings {
 public:
  Surroundings(Index& of, Object judged) : index(of), self(judged) {}

  Object Find(const Reference& name);
  // The list that holds all objects of the reference's kind in its namespace, and is current. Null
  // if there is none, so that an object that is not found may still exist.
  const ObjectList* WholeList(const Reference& name);
  void Add(Relation relation, Id name) { links.emplace_back(relation, name); }

  Index& index;
  const Object self;
  Links links;
};

}  // namespace vitals
