#include "exporter/judge/causes.h"

#include <algorithm>
#include <queue>
#include <tuple>

#include "base/hash.h"
#include "exporter/judge/findings.h"

namespace vitals {
namespace {

// The name that links a degraded object to its owner: the object causes it, and the owner suffers
// from it.
Id PartsOf(Id owner) { return StableHash("parts", owner); }

// A cause that cannot be read may have recovered. It is linked under this other name, from which
// only objects that cannot be read either suffer.
Id Unconfirmed(Id name) { return StableHash("unconfirmed", name); }

// This link only marks an object whose verdict comes from a policy. Nothing causes its name.
Link Confinement(Id id) { return {Relation::kSuffers, StableHash("confined", id)}; }

bool IsCausal(Link link) {
  return link.relation() == Relation::kCauses || link.relation() == Relation::kSuffers;
}

// An owner notices its run's failure at once, so a run that failed well before the owner's verdict
// began is not its cause.
bool EndedBefore(const Record& run, const Entry& owner) {
  constexpr Duration kTimeToNotice = 5min;
  const auto ended = EndOfFailedRun(run);
  return ended && owner.judgement && *ended + kTimeToNotice < owner.judgement->memory.verdict.since;
}

}  // namespace

bool CanCause(const Note& dependency, const Record& of, std::string_view reason) {
  if (dependency.reasons.empty()) return true;
  const auto named = [&](std::string_view one) {
    return dependency.reasons.find(Cat(" ", one, " ")) != std::string_view::npos;
  };
  // These reasons replace the one that the collectors gave, so that one is tested too.
  const bool covers = reason == kDeadlineExceeded.name || reason == kDependencyMissing.name ||
                      reason == kIgnored.name;
  return named(reason) || (covers && named(StandingReason(of).name));
}

void LinkCauses(const Judgement& judgement, Surroundings& around) {
  const bool blind = around.self.list->time.blind;
  const bool degraded =
      judgement.memory.verdict.state == Health::kDegraded || judgement.memory.hides_fault;
  if (blind ? !degraded : !judgement.explicable) return;
  const std::string_view notes = around.self.record().notes();
  const Id self = around.self.id();
  if (around.self.IsConfined(judgement)) around.links.push_back(Confinement(self));

  absl::InlinedVector<Id, 2> own_names;
  if (degraded) {
    own_names.push_back(self);
    ForEachNote(notes, Note::Type::kAnswersTo, [&](const Note& note) {
      own_names.push_back(NameHash(around.self.list->kind->id, {note.other.ns, note.other.name}));
    });
    ForEachNote(notes, Note::Type::kOwnedBy, [&](const Note& note) {
      const Object owner = around.Find(note.other);
      if (owner && owner.record().MayHaveUid(note.uid) &&
          !EndedBefore(around.self.record(), *owner.entry)) {
        own_names.push_back(PartsOf(owner.id()));
      }
    });
  }
  for (const Id name : own_names) around.Add(Relation::kCauses, blind ? Unconfirmed(name) : name);

  const auto suffer = [&](Id name) {
    if (std::ranges::count(own_names, name) > 0) return;
    around.Add(Relation::kSuffers, name);
    if (blind) around.Add(Relation::kSuffers, Unconfirmed(name));
  };
  suffer(PartsOf(self));
  if (const auto series = degraded ? FirstNote(notes, Note::Type::kRunOf) : std::nullopt) {
    suffer(NameHash(series->other));
  }
  ForEachNote(notes, Note::Type::kDependsOn, [&](const Note& note) {
    if (!CanCause(note, around.self.record(), judgement.memory.verdict.reason.view())) return;
    suffer(NameHash(note.other));
    suffer(ClusterScopedHash(note.other));
  });
}

void SufferFrom(Id cause, Surroundings& around) {
  around.Add(Relation::kSuffers, cause);
  around.Add(Relation::kSuffers, Unconfirmed(cause));
}

// A shortest-path search from the roots. It covers only the region of objects that the changed
// links can reach; all other objects keep their roots.
class Causes::Search {
 public:
  explicit Search(Causes& causes) : causes_(causes), index_(causes.index_) {}

  void Run() {
    for (const Id id : std::exchange(causes_.changed_, {})) Include(id);
    for (const Link name : std::exchange(causes_.changed_names_, {})) IncludeSufferers(name);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows
    for (size_t i = 0; i < region_.size(); ++i) {
      ForEachLink(region_[i], Relation::kCauses, [&](Link name) { IncludeSufferers(name); });
    }
    for (const Id id : region_) Seed(id);
    FollowPaths();
    // NOLINTNEXTLINE(modernize-loop-convert): it grows
    for (size_t i = 0; i < cut_off_.size(); ++i) {
      if (found_[cut_off_[i]].root == 0) MakeRoot(cut_off_[i]);
      FollowPaths();
    }
    for (const Id id : region_) Keep(id);
  }

 private:
  // A path from a root to the objects that suffer from `name`.
  struct Path {
    uint32_t depth;
    Id root_id;
    const Index::Node* root;
    Link name;
    bool confined;

    // Ties go by name, so that replicas choose the same of two equally near roots.
    bool operator>(const Path& other) const {
      if (depth != other.depth || root == other.root) return depth > other.depth;
      const auto order = [](const Index::Node& node) {
        return std::tuple<std::string_view, std::string_view, std::string_view, std::string_view>(
            node.kind->group, node.kind->kind, node.record.key().ns, node.record.key().name);
      };
      return order(*root) > order(*other.root);
    }
  };

  template <typename Visitor>
  void ForEachLink(Id id, Relation relation, Visitor visit) const {
    for (const Link link : index_.FindNode(id)->links) {
      if (link.relation() == relation) visit(link.As(Relation::kCauses));
    }
  }

  bool IsConfined(Id id) const {
    return std::ranges::binary_search(index_.FindNode(id)->links, Confinement(id));
  }

  void FollowPaths() {
    while (!paths_.empty()) {
      const Path path = paths_.top();
      paths_.pop();
      std::erase_if(sufferers_[path.name.bits], [&](Id id) {
        if (found_[id].root != 0) return true;
        if ((path.confined || IsConfined(id)) &&
            index_.FindNode(id)->record.key().ns != path.root->record.key().ns) {
          cut_off_.push_back(id);
          return false;
        }
        Assign(id, path.root_id, *path.root, path.depth, path.confined);
        return true;
      });
    }
  }

  void Include(Id id) {
    if (causes_.standings_.contains(id) && found_.try_emplace(id).second) region_.push_back(id);
  }

  void IncludeSufferers(Link name) {
    if (!followed_.insert(name.bits).second) return;
    index_.ForEach(name.As(Relation::kSuffers), [&](Id id) { Include(id); });
  }

  // Queues the paths that enter the region at this object, or makes it a root if it has no cause.
  void Seed(Id id) {
    bool has_cause = false;
    ForEachLink(id, Relation::kSuffers, [&](Link link) {
      auto known = sufferers_.find(link.bits);
      if (known == sufferers_.end()) {
        if (!SeedFromOutside(link)) return;
        known = sufferers_.try_emplace(link.bits).first;
      }
      has_cause = true;
      known->second.push_back(id);
    });
    if (!has_cause) MakeRoot(id);
  }

  void MakeRoot(Id id) {
    bool is_cause = false;
    ForEachLink(id, Relation::kCauses, [&](Link) { is_cause = true; });
    if (is_cause) Assign(id, id, *index_.FindNode(id), 0, false);
  }

  // Queues the paths from the name's causes outside the region. Returns whether it has any cause.
  bool SeedFromOutside(Link name) {
    bool any = false;
    index_.ForEach(name, [&](Id cause) {
      any = true;
      const Standing& standing = causes_.standings_.at(cause);
      if (found_.contains(cause) || standing.root == 0) return;
      paths_.push({standing.depth + 1, standing.root, index_.FindNode(standing.root), name,
                   standing.confined});
    });
    return any;
  }

  void Assign(Id id, Id root_id, const Index::Node& root, uint32_t depth, bool confined) {
    confined = confined || IsConfined(id);
    found_[id] = {.root = root_id, .depth = depth, .confined = confined};
    ForEachLink(id, Relation::kCauses, [&](Link name) {
      paths_.push({depth + 1, root_id, &root, name, confined});
    });
  }

  void Keep(Id id) {
    Standing& standing = causes_.standings_.at(id);
    const Standing& found = found_.at(id);
    standing.depth = found.depth;
    standing.confined = found.confined;
    if (std::exchange(standing.pending, false)) index_.Touch(id);
    if (standing.root == found.root) return;
    causes_.Count(id, standing, -1);
    standing.root = found.root;
    standing.silenced.reset();
    causes_.Count(id, standing, 1);
    index_.Touch(id);
  }

  Causes& causes_;
  Index& index_;
  std::vector<Id> region_;
  // Objects whose cause may not explain them, because a policy's verdict stays in its namespace.
  std::vector<Id> cut_off_;
  absl::flat_hash_map<Id, Standing> found_;  // the result for each object of the region
  absl::flat_hash_set<uint64_t> followed_;
  // The objects of the region that suffer from each name that has a cause.
  absl::flat_hash_map<uint64_t, std::vector<Id>> sufferers_;
  std::priority_queue<Path, std::vector<Path>, std::greater<>> paths_;
};

void Causes::Relinked(Id id, const Links& differing, const Links& after) {
  if (std::ranges::none_of(differing, IsCausal)) return;
  for (const Link link : differing) {
    if (link.relation() == Relation::kCauses) changed_names_.push_back(link);
  }
  if (std::ranges::any_of(after, IsCausal)) {
    if (!std::exchange(standings_[id].pending, true)) changed_.push_back(id);
  } else if (const auto gone = standings_.extract(id)) {
    Count(id, gone.mapped(), -1);
  }
}

void Causes::SetSilenced(Id id, std::optional<Severity> severity) {
  const auto found = standings_.find(id);
  if (found == standings_.end() || found->second.silenced == severity) return;
  Count(id, found->second, -1);
  found->second.silenced = severity;
  Count(id, found->second, 1);
}

void Causes::Count(Id id, const Standing& standing, int sign) {
  if (standing.root == 0 || standing.root == id) return;
  Root& root = roots_[standing.root];
  if (const Index::Node* node = index_.FindNode(standing.root); node != nullptr && !root.name) {
    root.name =
        Shared(ObjectName{node->kind->group, node->kind->kind, std::string(node->record.key().ns),
                          std::string(node->record.shown_name())});
  }
  root.effects.objects += sign;
  if (standing.silenced) root.effects.silenced[static_cast<size_t>(*standing.silenced)] += sign;
  if (root.effects.objects == 0) roots_.erase(standing.root);
  index_.Touch(standing.root);
}

bool Causes::Resolve() {
  if (changed_.empty() && changed_names_.empty()) return false;
  Search(*this).Run();
  return true;
}

bool Causes::Pending(Id id) const {
  const auto found = standings_.find(id);
  return found != standings_.end() && found->second.pending;
}

Shared<ObjectName> Causes::RootOf(Id id) const {
  const auto found = standings_.find(id);
  if (found == standings_.end() || found->second.root == 0 || found->second.root == id) return {};
  return roots_.at(found->second.root).name;
}

Id Causes::NearestCause(Id id) const {
  const auto own = standings_.find(id);
  if (own == standings_.end() || own->second.root == 0) return 0;
  Id nearest = 0;
  for (const Link link : index_.FindNode(id)->links) {
    if (link.relation() != Relation::kSuffers) continue;
    index_.ForEach(link.As(Relation::kCauses), [&](Id cause) {
      const Standing& other = standings_.at(cause);
      if (other.root == own->second.root && other.depth < own->second.depth)
        nearest = std::max(nearest, cause);
    });
  }
  return nearest;
}

Causes::Effects Causes::EffectsOf(Id id) const {
  const auto found = roots_.find(id);
  return found != roots_.end() ? found->second.effects : Effects();
}

}  // namespace vitals
