#include "exporter/judge/workload.h"

#include <algorithm>

#include "collectors/api/kind_selector.h"

namespace vitals {
namespace {

using Type = Facts::Type;

constexpr size_t kPodsShown = 3;

// Visits the evidence that an object owns. For a ReplicaSet it visits the pods instead.
template <typename Visitor>
void ForEachPart(Object owner, Index& index, Visitor visit) {
  const auto parts_of = [&](Object whole, const auto& take) {
    index.ForEach({Relation::kIsPartOf, whole.id()}, [&](Id id) {
      const Object part = index.At(id);
      if (!part) return;
      bool owned = false;
      ForEachNote(part.record().notes(), Note::Type::kOwnedBy, [&](const Note& note) {
        owned = owned ||
                (note.other.kind == whole.list->kind->kind && whole.record().MayHaveUid(note.uid));
      });
      if (owned) take(part);
    });
  };
  parts_of(owner, [&](Object part) {
    part.facts().type == Type::kReplicaSet ? parts_of(part, visit) : visit(part);
  });
}

// Returns whether the pod counts as available. If it does not, it is added to `unready`.
bool AddPod(Object pod, WallTime now, Workload& workload) {
  const Facts facts = pod.facts();
  if (facts.available > 0 && facts.until <= now) return true;
  if (facts.available > 0) workload.due = std::min(workload.due, facts.until);
  workload.unready.push_back(pod);
  return false;
}

void SortPods(Workload& workload) {
  std::ranges::stable_sort(workload.unready, {}, [](Object pod) { return pod.facts().since; });
}

bool HasFault(Object object) {
  return !NoteText(object.record().notes(), Note::Type::kFault).empty();
}

void AddWords(Object object, Strings& words) {
  ForEachNote(object.record().notes(), Note::Type::kFault, [&](const Note& fault) {
    std::string word = WithDetail(fault.other.name, fault.other.kind);
    if (!Contains(words, word)) words.push_back(std::move(word));
  });
}

Evidence Naming(Object object, std::string_view reason, std::string detail, int depth) {
  return {object.list->kind->kind,
          Cat(object.record().key().ns),
          Cat(object.record().key().name),
          Cat(reason),
          std::move(detail),
          "",
          depth};
}

void AppendFaults(Object object, int depth, std::vector<Evidence>& evidence) {
  ForEachNote(object.record().notes(), Note::Type::kFault, [&](const Note& fault) {
    evidence.push_back(Naming(object, fault.other.name, Cat(fault.other.kind), depth));
    evidence.back().message = fault.other.ns;
    evidence.back().container = NoteText(object.record().notes(), Note::Type::kAbout);
  });
}

}  // namespace

Workload Workload::Of(Object object, Index& index, WallTime now) {
  Workload workload{object, object.facts(), object.list->time.blind};
  int32_t& available = workload.facts.available;
  ForEachPart(object, index, [&](Object pod) {
    if (pod.list->time.blind && !workload.blind) return;
    if (!AddPod(pod, now, workload) && pod.facts().available > 0)
      available = std::max(available - 1, 0);
  });
  SortPods(workload);
  return workload;
}

std::vector<Workload> Workload::OwnedBy(Object owner, Index& index, WallTime now) {
  std::vector<Workload> workloads;
  Workload pods{.facts = {.type = Type::kWorkload}};
  ForEachPart(owner, index, [&](Object part) {
    const Facts facts = part.facts();
    if (facts.type == Type::kPod) {
      pods.blind = part.list->time.blind;
      ++pods.facts.wanted;
      if (AddPod(part, now, pods)) ++pods.facts.available;
    } else if (facts.IsWorkload() && facts.wanted > 0) {
      workloads.push_back(Of(part, index, now));
    }
  });
  std::ranges::sort(workloads, {},
                    [](const Workload& one) { return one.object.record().key().name; });
  SortPods(pods);
  if (pods.facts.wanted > 0) workloads.push_back(std::move(pods));
  return workloads;
}

std::optional<WallTime> Workload::DownSince() const {
  WallTime since = facts.since;
  if (!unready.empty()) {
    const WallTime last_pod = unready.back().facts().since;
    if (last_pod != WallTime()) since = facts.since_is_exact ? std::min(since, last_pod) : last_pod;
  }
  // A rollout that is advancing gets more time, unless its pods show a fault.
  if (std::ranges::none_of(unready, HasFault)) since = std::max(since, facts.until);
  return since != WallTime() ? std::optional(since) : std::nullopt;
}

std::string Workload::Describe() const {
  Strings words;
  if (object) AddWords(object, words);
  for (const Object pod : unready) AddWords(pod, words);
  const std::string title =
      object ? Cat(object.list->kind->kind, " ", object.record().key().name) : "It";
  return Cat(title, " has ", facts.available, " of ", Count(facts.wanted, "pod"), " available",
             words.empty() ? "" : ": ", JoinFirst(words, 3));
}

Evidence Workload::Counted() const {
  const char* state =
      Down() ? "Unavailable" : (facts.available < facts.wanted ? "LacksPods" : "Available");
  Evidence counted =
      object ? Naming(object, state, "", 0) : Evidence{.kind = "Pods", .reason = state};
  counted.detail = Cat(facts.available, " of ", facts.wanted, " available");
  counted.is_count = true;
  return counted;
}

void Workload::AppendTo(Surroundings& around, const RecentEvents& events,
                        std::vector<Evidence>& evidence) const {
  const auto append_events = [&](Object about, int depth) {
    around.Add(Relation::kReads, about.id());
    events.AppendTo(about, depth, evidence);
  };
  if (facts.available >= facts.wanted && std::ranges::none_of(unready, HasFault)) return;
  const int depth = object ? 1 : 0;
  if (object && object.entry != around.self.entry) {
    evidence.push_back(Counted());
    append_events(object, depth);
  }
  if (object) AppendFaults(object, 0, evidence);
  for (const Object pod : std::span(unready).first(std::min(unready.size(), kPodsShown))) {
    if (!HasFault(pod)) evidence.push_back(Naming(pod, "NotReady", "", depth));
    AppendFaults(pod, depth, evidence);
    append_events(pod, depth + 1);
    ForEachNote(pod.record().notes(), Note::Type::kUses, [&](const Note& note) {
      const Object claim = around.Find(note.other);
      if (!claim || !HasFault(claim)) return;
      AppendFaults(claim, depth + 1, evidence);
      append_events(claim, depth + 2);
    });
  }
}

void LinkFacts(Surroundings& around) {
  const std::string_view notes = around.self.record().notes();
  for (const uint64_t trait : TraitsIn(notes)) around.Add(Relation::kHas, trait);
  ForEachNote(notes, Note::Type::kOwnedBy, [&](const Note& note) {
    const Reference& owner = note.other;
    around.Add(Relation::kIsPartOf, NameHash(owner));
    if (IsCustomGroup(owner.group)) {
      around.Add(Relation::kIsPartOf, ClusterScopedHash(owner));
    }
  });
}

void TouchOwners(const Record& part, Index& index) {
  constexpr int kLongestChain = 3;  // from a pod, through a ReplicaSet and a Deployment
  std::vector<Record> level = {part};
  for (int step = 0; step < kLongestChain; ++step) {
    for (const Record& child : std::exchange(level, {})) {
      ForEachNote(child.notes(), Note::Type::kOwnedBy, [&](const Note& note) {
        const Object owner = index.Find(note.other);
        if (!owner) return;
        if (owner.entry->judgement) index.Touch(*owner.list->kind, owner.record());
        if (owner.list->scope.schema->evidence != nullptr) level.push_back(owner.record());
      });
    }
  }
}

}  // namespace vitals
