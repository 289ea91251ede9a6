#include "exporter/judge/operator_watch.h"

#include <algorithm>

#include "collectors/api/evidence_reasons.h"
#include "collectors/api/lifecycle.h"
#include "exporter/judge/workload.h"

namespace vitals {
namespace {

constexpr Duration kTombstoneLife = kDay;
// A terminating pod may go on writing for this long.
constexpr Duration kShutdown = kMinute;

// An operator's workload remembers each kind that it writes as a hold with this tag. The hold's
// time is when the workload was deleted, or the epoch.
constexpr uint64_t kDutyTag = uint64_t{0xd0} << kIdBits;
bool IsDuty(const Memory::Hold& hold) { return (hold.key & ~kIdMask) == kDutyTag; }

std::vector<Object> Tombstones(const Index& index) {
  return index.Having({TraitOf(Trait::kGone, "")});
}

std::optional<WallTime> GoneSince(Object tombstone, std::optional<Id> of_kind = {}) {
  if (!tombstone.entry->judgement) return std::nullopt;
  for (const Memory::Hold& hold : tombstone.entry->judgement->memory.holds) {
    if (IsDuty(hold) && (!of_kind || (hold.key & kIdMask) == of_kind)) return hold.since;
  }
  return std::nullopt;
}

std::string Title(Object object) {
  const Record::Key key = object.record().key();
  return Cat(object.list->kind->kind, " ", key.ns, "/", key.name);
}

// A dump's age is not known, so a Lease in it has lapsed only if other Leases were renewed later.
WallTime TimeForLease(const ObjectList& list, WallTime now) {
  if (!list.FromFiles() || list.scope.schema->options.now_is_given || list.table.size() < 2) {
    return now;
  }
  WallTime newest;
  list.table.ForEach(
      [&](const Entry& one) { newest = std::max(newest, FactsIn(one.record.notes()).since); });
  return std::min(newest, now);
}

}  // namespace

// The objects of one kind, in one namespace or all, with the candidates for their operator.
struct OperatorWatch::Post : Candidates {
  const JudgedKind* kind;
  std::string ns;
  std::string name;  // the operator's, if it is declared
  Object tombstone;
  WallTime last_write;

  Object First() const {
    return !workloads.empty() ? workloads.front() : (tombstone ? tombstone : leases.front());
  }
};

void OperatorWatch::AddPosts(const JudgedKind& kind, std::vector<Post>& posts) {
  const Schema& schema = *kind.lists.begin()->second->scope.schema;
  if (schema.evidence != nullptr || !schema.options.workloads || !schema.Judges()) return;
  auto found = FindOperator(kind, schema, index_);
  found.try_emplace("");
  for (auto& [ns, candidates] : found) {
    Post post{std::move(candidates), &kind, ns};
    if (const Operator* declared = schema.DeclaredOperator()) post.name = declared->name;
    // A DaemonSet that matches no node is not an operator that has stopped.
    std::erase_if(post.workloads, [](Object one) {
      return one.facts().type == Facts::Type::kDaemonSet && one.facts().wanted == 0;
    });
    std::ranges::sort(post.workloads, {}, Title);
    for (const Object one : Tombstones(index_)) {
      const auto gone = GoneSince(one, kind.id);
      if (found.size() == 1 && gone && (!post.tombstone || gone > GoneSince(post.tombstone)))
        post.tombstone = one;
    }
    bool has_objects = false;
    for (const auto& [scope, list] : kind.lists) {
      has_objects = has_objects || (ns.empty() ? list->table.size() > 0 : list->table.HasAnyIn(ns));
      post.last_write = std::max(post.last_write, list->LastWrite(ns));
    }
    if (has_objects && (!post.workloads.empty() || post.tombstone || !post.leases.empty())) {
      posts.push_back(std::move(post));
    }
  }
}

void OperatorWatch::UpdateBefore(const std::vector<ObjectList*>& lists, WallTime now) {
  std::vector<Post> posts;
  for (const ObjectList* list : lists) {
    if (posts.empty()) AddPosts(*list->kind, posts);
  }
  if (posts.empty()) return;
  Invalidate();
  Update(now);
}

std::optional<OperatorWatch::Outage> OperatorWatch::AssessWorkloads(const Post& post,
                                                                    WallTime last_write,
                                                                    WallTime now) {
  // An operator that still writes statuses is not down, whatever its pods show.
  Outage outage{.since = last_write};
  for (const Object one : post.workloads) {
    const Workload workload = Workload::Of(one, index_, now);
    due_ = std::min(due_, workload.due);
    if (!workload.Down() && workload.facts.wanted > 0) {
      first_seen_down_.erase(one.id());
      return std::nullopt;
    }
    // The earliest time is kept, since a pod that keeps crashing keeps giving later ones.
    const WallTime dated = workload.DownSince().value_or(now);
    WallTime& since = first_seen_down_.try_emplace(one.id(), dated).first->second;
    outage.since = std::max(outage.since, since = std::min(since, dated));
    if (!outage.detail.empty()) continue;
    outage.detail =
        workload.facts.wanted == 0 ? Cat(Title(one), " is scaled to zero") : workload.Describe();
  }
  return outage;
}

std::optional<OperatorWatch::Outage> OperatorWatch::Assess(const Post& post, WallTime last_write,
                                                           WallTime now) {
  const auto newest =
      std::ranges::max_element(post.leases, {}, [](Object one) { return one.facts().since; });
  const Facts lease = newest != post.leases.end() ? newest->facts() : Facts();
  const Object root = post.workloads.empty() && !post.tombstone ? *newest : post.First();
  const Duration limit = root.threshold(kWorkloadLimit);

  std::optional<Outage> outage;
  if (!post.workloads.empty()) {
    outage = AssessWorkloads(post, last_write, now);
  } else if (post.tombstone) {
    const WallTime gone = *GoneSince(post.tombstone);
    if (std::max(last_write, lease.since) <= gone + kShutdown) {
      outage = {.since = gone, .detail = Cat(Title(root), " is gone")};
    }
  }

  // A Lease outlives its holder, and a workload that came up after it may use another Lease.
  const auto succeeds = [&](Object one) {
    return one.facts().available > 0 && one.facts().up_since > lease.since;
  };
  if (newest != post.leases.end() && last_write <= lease.until + kShutdown &&
      std::ranges::none_of(post.workloads, succeeds)) {
    if (!outage && lease.until + limit <= TimeForLease(*newest->list, now)) {
      outage = {.since = lease.until, .detail = Cat(Title(*newest), " has lapsed")};
    }
    if (lease.until + limit > now) due_ = std::min(due_, lease.until + limit);
  }
  if (!outage) return outage;
  any_down_ = true;
  outage->root = root.id();
  outage->from = outage->since + limit;
  if (outage->from <= now) return outage;
  due_ = std::min(due_, outage->from);
  return std::nullopt;
}

void OperatorWatch::Update(WallTime now) {
  if (now < due_) return;
  due_ = WallTime::max();
  any_down_ = false;
  std::vector<Post> posts;
  index_.ForEachKind([&](const JudgedKind& kind) { AddPosts(kind, posts); });
  absl::flat_hash_map<Id, WallTime> last_writes;  // by the ID of the post's first candidate
  for (const Post& post : posts) {
    WallTime& last = last_writes[post.First().id()];
    last = std::max(last, std::min(post.last_write, now));
  }

  absl::flat_hash_map<Id, Outages> outages;
  absl::flat_hash_map<Id, Duty> duties;
  // An operator with several workloads gets one root: the workload that went down first.
  std::map<std::string, Outage> first_of_operator;
  const auto operator_of = [](const Post& post) {
    return Cat(post.name, "/", post.First().record().key().ns);
  };
  for (const Post& post : posts) {
    const auto blind = [](Object one) { return one.list->time.blind; };
    std::optional<Outage>& outage = outages[post.kind->id][post.ns];
    if (post.partly_hidden || blind(post.First()) || std::ranges::any_of(post.workloads, blind) ||
        (std::ranges::any_of(post.leases, blind) && outages_.contains(post.kind->id))) {
      // While the evidence cannot be read, the earlier result stands.
      if (const auto earlier = outages_.find(post.kind->id); earlier != outages_.end()) {
        outage = earlier->second[post.ns];
      }
    } else {
      Post readable = post;
      std::erase_if(readable.leases, blind);
      outage = Assess(readable, last_writes[post.First().id()], now);
    }
    for (const Object one : post.workloads) duties[one.id()].kinds.insert(post.kind->id);
    if (!outage || post.name.empty()) continue;
    Outage& first = first_of_operator.try_emplace(operator_of(post), *outage).first->second;
    if (std::tie(outage->from, outage->detail) < std::tie(first.from, first.detail))
      first = *outage;
  }
  for (const Post& post : posts) {
    std::optional<Outage>& outage = outages[post.kind->id][post.ns];
    if (!outage) continue;
    const Outage first = post.name.empty() ? *outage : first_of_operator.at(operator_of(post));
    outage->root = first.root;
    Duty& duty = duties[first.root];
    duty.outage = first;
    // Of several names the first in order is taken, so that replicas agree.
    const std::string& name = post.name.empty() ? post.kind->group : post.name;
    if (duty.name.empty() || name < duty.name) duty.name = name;
  }
  absl::erase_if(outages, [](const auto& kind) {
    return std::ranges::none_of(kind.second,
                                [](const auto& one) { return one.second.has_value(); });
  });
  absl::erase_if(first_seen_down_, [&](const auto& one) { return !duties.contains(one.first); });
  Keep(std::move(outages), std::move(duties));
}

void OperatorWatch::Keep(absl::flat_hash_map<Id, Outages> outages,
                         absl::flat_hash_map<Id, Duty> duties) {
  const auto for_each_change = [](const auto& before, const auto& after, const auto& visit) {
    std::set<Id> changed;
    for (const auto& [id, value] : after) {
      if (!before.contains(id) || before.at(id) != value) changed.insert(id);
    }
    for (const auto& [id, value] : before) {
      if (!after.contains(id)) changed.insert(id);
    }
    for (const Id id : changed) visit(id);
  };
  for_each_change(outages_, outages, [&](Id kind) { index_.TouchKind(kind); });
  for_each_change(duties_, duties, [&](Id workload) { index_.Touch(workload); });
  outages_ = std::move(outages);
  duties_ = std::move(duties);
}

std::optional<Id> OperatorWatch::JudgeObject(Object object, Findings& findings,
                                             const Ruling& ruling) const {
  const auto of_kind = outages_.find(object.list->kind->id);
  if (of_kind == outages_.end()) return std::nullopt;
  auto here = of_kind->second.find(object.record().key().ns);
  if (here == of_kind->second.end()) here = of_kind->second.find("");
  if (here == of_kind->second.end() || !here->second) return std::nullopt;
  const Outage& outage = *here->second;

  // Timeouts that began after the operator went down are not the object's fault, so they are
  // dropped. So is a stopped heartbeat, which lets a failure that the operator had reported show
  // again.
  const bool has_heartbeat = std::ranges::any_of(findings.rows, &Finding::heartbeat);
  findings.Drop([&](const Finding& one) {
    const bool awaits_news = has_heartbeat || one.reason->role == Reason::Role::kTimeout ||
                             one.reason == &kStuckDeleting;
    return one.reason->role == Reason::Role::kSilence ||
           (awaits_news && !ruling.incident && one.from >= outage.since);
  });
  if (std::ranges::count(findings.rows, Finding::kAlways, &Finding::from) == 0)
    findings.rows.push_back({&kNoStatus});
  const Health own = findings.Decisive().reason->state;
  if (own != Health::kDegraded && own != Health::kSuspended) {
    findings.Add({{&kLeftByOperator, "its operator is down", outage.since, outage.from}});
  }
  return outage.root;
}

bool OperatorWatch::IsOutOfSight(Id kind, const std::string& cluster) const {
  if (index_.Shows(kind)) return index_.Lost(kind);
  return std::ranges::any_of(unseen_.Kinds(cluster), [&](const KindId& one) {
    return KindHash(one.group, one.kind) == kind;
  });
}

void OperatorWatch::JudgeOperator(Object object, Findings& findings, const Ruling& ruling) const {
  const auto duty = duties_.find(object.id());
  std::set<Id> kinds = duty != duties_.end() ? duty->second.kinds : std::set<Id>();
  const bool gone = object.facts().gone;
  WallTime gone_since = gone ? findings.now() : WallTime();
  bool unread = false;
  for (const Memory::Hold& hold : ruling.judgement.memory.holds) {
    if (!IsDuty(hold)) continue;
    // A workload stays a kind's operator while that kind cannot be read.
    const bool lost = IsOutOfSight(hold.key & kIdMask, object.schema().options.cluster);
    if (gone || lost) kinds.insert(hold.key & kIdMask);
    if (gone && hold.since != WallTime()) gone_since = hold.since;
    unread = unread || lost;
  }
  for (const Id kind : kinds) findings.holds.push_front({kDutyTag | kind, gone_since});

  // A judgement loaded from disk keeps its incident until Update() has found the workload's duties.
  const bool recalled = !ruling.judgement.particulars;
  if (duty != duties_.end() && duty->second.outage) {
    const Outage& outage = *duty->second.outage;
    findings.rows.insert(findings.rows.begin(),
                         {.reason = &kOperatorDown,
                          .detail = findings.Keep(Cat("The operator is down: ", outage.detail)),
                          .from = outage.from,
                          .from_stands = true});
  } else if (const Verdict& verdict = ruling.judgement.memory.verdict;
             (unread || recalled) && verdict.reason.view() == kOperatorDown.name &&
             (object.facts().available == 0 || object.facts().up_since <= verdict.since)) {
    findings.rows.insert(findings.rows.begin(), {&kEvidenceUnread});
    findings.due.Add({.deadline = findings.now() + kMinute});
    if (recalled) index_.Touch(*object.list->kind, object.record());
  }
}

void OperatorWatch::NameOperator(Object object, Ruling& ruling) const {
  Interned& name = ruling.particulars.dead_operator;
  if (const auto duty = duties_.find(object.id()); duty != duties_.end() && duty->second.outage) {
    name.Set(duty->second.name);
  } else if (ruling.particulars.reason == &kEvidenceUnread && ruling.judgement.particulars) {
    name = ruling.judgement.particulars->dead_operator;
  }
}

bool OperatorWatch::NeedsTombstone(const Memory& memory, WallTime now) {
  return std::ranges::any_of(memory.holds, [&](const Memory::Hold& hold) {
    return IsDuty(hold) && (hold.since == WallTime() || now < hold.since + kTombstoneLife);
  });
}

std::vector<Id> OperatorWatch::Expired() const {
  std::vector<Id> expired;
  for (const Object one : Tombstones(index_)) {
    if (!one.entry->judgement ||
        !NeedsTombstone(one.entry->judgement->memory, one.list->time.deadlines))
      expired.push_back(one.id());
  }
  return expired;
}

}  // namespace vitals
