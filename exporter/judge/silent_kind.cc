#include "exporter/judge/silent_kind.h"

#include <algorithm>
#include <utility>

#include "base/hash.h"
#include "collectors/api/definition.h"
#include "collectors/api/lifecycle.h"

namespace vitals {
namespace {

// Rules, and a catalog entry with none, know the kind to report its health.
bool OnlyConventionsJudge(const Schema& schema) {
  return schema.DeclaredOperator() == nullptr &&
         std::ranges::all_of(schema.steps, [](const Schema::Step& step) {
           const auto& reasons = step.collector->reasons;
           return reasons.empty() || std::ranges::count(reasons, "NoEvidence", &Reason::name) > 0;
         });
}

bool DefinitionLacks(Object definition, std::string_view version, std::string_view what) {
  bool lacks = false;
  ForEachNote(definition.record().notes(), Note::Type::kAbout, [&](const Note& note) {
    lacks = lacks || (note.other.kind == what && note.other.name == version);
  });
  return lacks;
}

}  // namespace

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

  const std::string name = schema.resource.Name();
  const Object definition = around.Find({"apiextensions.k8s.io", "CustomResourceDefinition", name});
  const auto lacks = [&](std::string_view what) {
    return definition && DefinitionLacks(definition, schema.resource.version, what);
  };
  if (!unanswered || !lacks(kNoStatusSubresource)) {
    if (!lacks(kNoHealthInSchema) || (unanswered && kind.has_had_status)) return;
    if (unanswered) around.Add(Relation::kReads, first_status);
  }
  findings.Drop([](const Finding& one) { return one.reason->says_nothing; });
  findings.rows.push_back({unanswered ? &kPresumedSilent : &kNotReported});
}

}  // namespace vitals
