#include "exporter/judge/waiting.h"

#include <algorithm>

#include "base/hash.h"
#include "exporter/judge/causes.h"

namespace vitals {
namespace {

constexpr std::string_view kWaitsUntil = "waits until";
constexpr std::string_view kWaitEnded = "wait ended";

// The name under which an owner watches the progressing objects that it owns.
Id WorkFor(Id owner) { return StableHash("work", owner); }

// An owner is in the object's namespace or is cluster-scoped, so both names are visited.
template <typename Visitor>
void ForEachOwnerName(const Record& record, Visitor visit) {
  ForEachNote(record.notes(), Note::Type::kOwnedBy, [&](const Note& note) {
    visit(NameHash(note.other));
    if (!note.other.ns.empty()) visit(ClusterScopedHash(note.other));
  });
}

bool IsOwnedBy(const Record& part, const Record& owner) {
  bool found = false;
  ForEachNote(part.notes(), Note::Type::kOwnedBy, [&](const Note& note) {
    found = found || (note.other.name == owner.key().name && owner.MayHaveUid(note.uid));
  });
  return found;
}

Finding* TimeoutOf(Findings& findings) {
  auto* found = std::ranges::find(findings.rows, &kDeadlineExceeded, &Finding::reason);
  return found != findings.rows.end() ? found : nullptr;
}

void StartAnew(Finding& timeout, WallTime at) {
  timeout.from += std::max(at - timeout.moment.value_or(at), Duration());
}

bool IsOnItsWay(const Entry& entry) {
  return entry.judgement && StandingReason(entry.record).state == Health::kProgressing;
}

// The deadline of an object that is progressing within it. None if it began after `latest_start`.
std::optional<WallTime> OwnDeadline(const Entry& entry, WallTime now, WallTime latest_start) {
  constexpr Duration kLongest = 365 * kDay;  // for work that has no deadline
  Findings findings(entry.record, *entry.judgement, {{now, WallTime::min()}, now});
  const auto ended = findings.Recall(kWaitEnded);
  Finding* timeout = TimeoutOf(findings);
  if (timeout != nullptr && ended) StartAnew(*timeout, *ended);
  const Finding& own = findings.Decisive();
  const WallTime start =
      (timeout != nullptr ? *timeout : own).moment.value_or(entry.judgement->memory.verdict.since);
  if (own.reason->state != Health::kProgressing || start > latest_start) return std::nullopt;
  const WallTime deadline = std::min(findings.NextDue().deadline, start + kLongest);
  return deadline > now ? std::optional(deadline) : std::nullopt;
}

// The latest deadline among the objects that this one waits for, directly or through others.
std::optional<WallTime> AwaitedDeadline(Surroundings& around, WallTime now, WallTime latest_start) {
  constexpr size_t kMostAwaited = 100;
  absl::InlinedVector<Object, 4> reached = {around.self};
  const auto reach = [&](Object other) {
    const auto is_it = [&](Object one) {
      return one.list == other.list && one.record().key() == other.record().key();
    };
    if (!other || !IsOnItsWay(*other.entry) || std::ranges::any_of(reached, is_it)) return;
    // A policy may have set the deadline, and a policy has no effect outside its namespace.
    const std::string_view ns = other.record().key().ns;
    if (ns == around.self.record().key().ns || !other.schema().RestsOnPolicy(ns, ""))
      reached.push_back(other);
  };
  std::optional<WallTime> latest;
  for (size_t i = 0; i < reached.size(); ++i) {
    const Object waiter = reached[i];
    const Record& record = waiter.record();
    if (i > 0) latest = std::max(latest, OwnDeadline(*waiter.entry, now, latest_start));
    ForEachNote(record.notes(), Note::Type::kDependsOn, [&](const Note& note) {
      if (reached.size() <= kMostAwaited && CanCause(note, record, kDeadlineExceeded.name))
        reach(around.Find(note.other));
    });
    around.Add(Relation::kReads, WorkFor(waiter.id()));
    around.index.ForEach({Relation::kWorksFor, waiter.id()}, [&](Id id) {
      if (reached.size() > kMostAwaited) return;
      if (const Object part = around.index.At(id); part && IsOwnedBy(part.record(), record))
        reach(part);
    });
  }
  return latest;
}

// Kinds are listed in any order, so an object can time out before what it waits for is known.
bool TimedOutTooSoon(const Ruling& ruling, WallTime now) {
  const auto& incident = ruling.incident;
  return incident && incident->reason.view() == kDeadlineExceeded.name &&
         ruling.judgement.memory.verdict.reason == incident->reason &&
         now - incident->opened < incident->wait;
}

}  // namespace

void InheritDeadline(Surroundings& around, Findings& findings, Ruling& ruling) {
  // Owned objects that are recreated again and again must not postpone the deadline for ever.
  constexpr Duration kLatestStart = 1h;
  Finding* timeout = TimeoutOf(findings);
  const Record& record = around.self.record();
  if (!record.notes().empty() && StandingReason(record).state == Health::kProgressing) {
    ForEachOwnerName(record, [&](Id owner) { around.Add(Relation::kWorksFor, owner); });
  }
  if (timeout == nullptr) return;

  const WallTime now = findings.now();
  const auto until = AwaitedDeadline(around, now, timeout->from + kLatestStart);
  const auto ended =
      !until && findings.Recall(kWaitsUntil) > now ? now : findings.Recall(kWaitEnded);
  if (ended) {
    findings.Remember(kWaitEnded, *ended);
    StartAnew(*timeout, *ended);
  }
  if (!until) return;
  findings.Remember(kWaitsUntil, *until);
  timeout->from = std::max(timeout->from, *until);
  if (TimedOutTooSoon(ruling, now)) Withdraw(ruling);
}

void TouchWaitingOwners(const Record& record, Index& index) {
  ForEachOwnerName(record, [&](Id owner) { index.TouchReadersOf(WorkFor(owner)); });
}

}  // namespace vitals
