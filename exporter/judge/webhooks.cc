#include "exporter/judge/webhooks.h"

#include <algorithm>

#include "collectors/api/evidence_reasons.h"

namespace vitals {
namespace {

// This is shorter than `thresholds.workload`, so that the webhook alerts before its victims do.
constexpr Duration kLongestRestart = 1min;

void AddIfDown(Object service, Index& index, WallTime now, const std::function<void(Id)>& read,
               std::vector<Id>& down) {
  std::vector<Object> serving = index.Having(TraitsIn(service.record().notes()));
  std::erase_if(serving, [&](Object one) {
    return one.record().key().ns != service.record().key().ns || !one.facts().IsWorkload();
  });
  for (const Object one : serving) read(one.id());
  const auto is_down = [&](Object one) { return Workload::Of(one, index, now).Down(); };
  if (!serving.empty() && std::ranges::all_of(serving, is_down))
    down.push_back(serving.front().id());
}

}  // namespace

std::vector<Id> WebhooksDown(std::string_view notes, Index& index, WallTime now,
                             const std::function<void(Id)>& read) {
  std::vector<Id> down;
  const auto look_at = [&](const Reference& name) {
    read(NameHash(name));
    if (const Object service = index.Find(name)) AddIfDown(service, index, now, read, down);
  };
  ForEachNote(notes, Note::Type::kCallsWebhook, [&](const Note& called) {
    if (!called.other.kind.empty()) return look_at(called.other);
    const uint64_t trait = TraitOf(Trait::kWebhook, called.other.name);
    for (const Object configuration : index.Having({trait})) {
      read(configuration.id());
      ForEachNote(configuration.record().notes(), Note::Type::kUses, [&](const Note& service) {
        if (service.uid == trait) look_at(service.other);
      });
    }
  });
  return down;
}

std::vector<Id> WebhooksDown(std::string_view message, Index& index, WallTime now) {
  Notes notes;
  NoteFailedWebhooks(message, notes);
  return WebhooksDown(notes.packed(), index, now, [](Id) {});
}

void JudgeWebhook(const Workload& workload, Findings& findings) {
  if (!workload.Down()) return;
  const Duration limit = std::min(workload.object.threshold(kWorkloadLimit), kLongestRestart);
  Finding down = findings.Held(
      limit, {&kWebhookDown, findings.Keep(workload.Describe()), workload.DownSince()});
  down.from_stands = true;
  findings.rows.insert(findings.rows.begin(), down);
}

}  // namespace vitals
