#include "exporter/judge/missing_dependency.h"

#include "exporter/judge/causes.h"

namespace vitals {

void FindMissingDependency(Surroundings& around, Findings& findings) {
  constexpr Duration kTimeToCreate = 2min;  // objects that are applied together come in any order
  const Record& record = around.self.record();
  if (record.notes().empty()) return;
  const Finding& own = findings.Decisive();
  const Reason& reason = *own.reason;
  if (reason.state > Health::kProgressing || own.heartbeat ||
      reason.role == Reason::Role::kAllClear || IsBeingDeleted(record)) {
    return;
  }

  const ObjectList* list = nullptr;
  Reference missing;
  ForEachNote(record.notes(), Note::Type::kDependsOn, [&](const Note& note) {
    if (list != nullptr || !note.must_exist || !CanCause(note, record, reason.name) ||
        around.Find(note.other))
      return;
    list = around.WholeList(note.other);
    missing = note.other;
  });
  if (list == nullptr) return;
  const std::string_view title = findings.Keep(
      Cat(missing.kind, " ", list->Namespaced() ? Cat(missing.ns, "/") : "", missing.name));

  if (reason.state != Health::kDegraded || &reason == &kDeadlineExceeded) {
    // A dump often has only chosen objects of a kind, so the wait for one of them starts now.
    const bool dumped_alike = list->kind == around.self.list->kind && list->FromFiles();
    std::optional<WallTime> start;
    if (own.moment && !dumped_alike)
      start = std::min(std::max(*own.moment, list->last_loss), findings.now());
    const Finding late = findings.Held(kTimeToCreate, {&kDependencyMissing, title, start}, title);
    findings.rows.insert(&own, late);
    if (late.from <= findings.now()) return;
  }
  absl::StrAppend(&findings.remark, " ", Piece(title), " does not exist.");
}

}  // namespace vitals
