#include "exporter/judge/definition_rules.h"

#include <algorithm>
#include <utility>

#include "base/hash.h"
#include "collectors/api/definition.h"
#include "collectors/api/lifecycle.h"
#include "collectors/api/marks.h"

namespace vitals {
namespace {

// A kind that has rules or a catalog entry is known to report its health, whatever its CRD says.
bool OnlyConventionsJudge(const Schema& schema) {
  return schema.DeclaredOperator() == nullptr &&
         std::ranges::all_of(schema.steps, [](const Schema::Step& step) {
           return step.of_conventions || !step.collector->Judges();
         });
}

// The CRD of the object that is being judged, in that object's version.
class Definition {
 public:
  explicit Definition(Surroundings& around)
      : resource_(around.self.schema().resource),
        object_(
            around.Find({"apiextensions.k8s.io", "CustomResourceDefinition", resource_.Name()})) {}

  bool found() const { return static_cast<bool>(object_); }
  bool Says(std::string_view word) const {
    if (!object_) return false;
    bool says = false;
    ForEachNote(object_.record().notes(), Note::Type::kAbout, [&](const Note& note) {
      says = says || (note.other.kind == word && note.other.name == resource_.version);
    });
    return says;
  }

 private:
  const Resource& resource_;
  Object object_;
};

}  // namespace

void ExpectReadyCount(Surroundings& around, Memory& memory) {
  const Record& record = around.self.record();
  if (std::ranges::none_of(record.findings(), [](const Record::StoredFinding& one) {
        return (one.mark & kShouldCountReady) != 0;
      })) {
    return;
  }
  const Definition definition(around);
  // In a live cluster the CRD may not be listed yet, and a guess could open a false incident.
  const bool schema_unknown =
      definition.found() ? definition.Says(kAnyStatusInSchema) : around.self.list->FromFiles();
  const bool counts_pods = ((memory.marks | record.header().marks) & kCountsItsPods) != 0;
  if (definition.Says(kReadyCountInSchema) || (schema_unknown && counts_pods)) {
    memory.marks |= kShouldCountReady;
  } else if (definition.found()) {
    memory.marks &= ~kShouldCountReady;
  }
}

void ExcuseSilentKind(Surroundings& around, Findings& findings) {
  const Schema& schema = around.self.schema();
  if (!OnlyConventionsJudge(schema)) return;
  JudgedKind& kind = *around.self.list->kind;
  const Id first_status = StableHash("first status", kind.id);
  const Reason& own = *findings.Decisive().reason;
  const bool unanswered = own.name == kNoStatus.name;
  if (own.name == kNotReported.name || own.state == Health::kSuspended || &own == &kDeleting)
    return;
  if (!unanswered && !std::exchange(kind.has_had_status, true))
    around.index.TouchReadersOf(first_status);
  if (!own.says_nothing) return;

  const Definition definition(around);
  if (!unanswered || !definition.Says(kNoStatusSubresource)) {
    if (!definition.Says(kNoHealthInSchema) || (unanswered && kind.has_had_status)) return;
    if (unanswered) around.Add(Relation::kReads, first_status);
  }
  findings.Drop([](const Finding& one) { return one.reason->says_nothing; });
  findings.rows.push_back({unanswered ? &kPresumedSilent : &kNotReported});
}

}  // namespace vitals
