#include "exporter/store/causes.h"

#include <tuple>

namespace vitals {

// Finds nodes by what a reference can say of them.
class Causes::Index {
 public:
  // Returns the node that has the name, and whether that is `node`.
  std::pair<uint32_t, bool> Add(const SourceStatus& source, std::string_view name,
                                std::string_view ns, uint32_t node) {
    const auto [entry, added] =
        nodes_.try_emplace({source.cluster, source.group(), source.served()->kind, name, ns}, node);
    return {entry->second, added};
  }

  template <typename Visitor>
  void ForEach(const SourceStatus& from, const Reference& ref, Visitor visit) const {
    for (const std::string_view ns : {ref.ns, std::string_view()}) {
      const auto found = nodes_.find(Key{from.cluster, ref.group, ref.kind, ref.name, ns});
      if (found != nodes_.end()) visit(found->second);
    }
  }

 private:
  using Text = std::string_view;
  using Key = std::tuple<Text, Text, Text, Text, Text>;

  absl::flat_hash_map<Key, uint32_t> nodes_;
};

Causes::Causes(const Snapshot& snapshot) {
  Index index;
  const auto add = [&](const Snapshot::Object& object, bool explains) {
    const Record& record = *object.record;
    const auto node = static_cast<uint32_t>(nodes_.size());
    nodes_.push_back({object, explains});
    by_record_.emplace(&record, node);
    index.Add(*object.source, record.key().name, record.key().ns, node);
    for (std::string_view notes = record.notes(); explains && !notes.empty();) {
      const Note note = TakeNote(notes);
      if (note.type != Note::Type::kAnswersTo) continue;
      const auto [name, added] = index.Add(*object.source, note.other.name, note.other.ns,
                                           static_cast<uint32_t>(nodes_.size()));
      if (added) nodes_.push_back({.explains = true, .has_cause = true});
      if (nodes_[name].object.record == nullptr) nodes_[node].effects.push_back(name);
    }
  };
  for (const Snapshot::Source& source : snapshot.sources) {
    for (const Snapshot::Part& part : source.parts) {
      if (!part.has_verdicts) continue;
      part.ForEach([&](const Record& record) {
        const auto verdict = snapshot.VerdictOf(part, record);
        if (!verdict || !verdict->Explicable()) return;
        add({&source, &part, &record}, verdict->state == Health::kDegraded && !part.time.blind);
      });
    }
  }
  Link(index);
  Spread();
}

void Causes::Link(const Index& index) {
  const auto link = [&](uint32_t cause, uint32_t effect) {
    if (!nodes_[cause].explains || cause == effect) return;
    nodes_[cause].effects.push_back(effect);
    nodes_[effect].has_cause = true;
  };
  for (uint32_t node = 0; node < nodes_.size(); ++node) {
    const Snapshot::Object& object = nodes_[node].object;
    if (object.record == nullptr) continue;
    for (std::string_view notes = object.record->notes(); !notes.empty();) {
      const Note note = TakeNote(notes);
      if (note.type == Note::Type::kDependsOn) {
        index.ForEach(*object.source, note.other, [&](uint32_t cause) { link(cause, node); });
      } else if (note.type == Note::Type::kOwnedBy) {
        index.ForEach(*object.source, note.other, [&](uint32_t owner) { link(node, owner); });
      }
    }
  }
}

// Breadth first from all roots at once, so that each object goes to its nearest.
void Causes::Spread() {
  std::vector<uint32_t> reached;
  for (uint32_t node = 0; node < nodes_.size(); ++node) {
    if (!nodes_[node].explains || nodes_[node].has_cause) continue;
    nodes_[node].root = node;
    reached.push_back(node);
  }
  for (size_t next = 0; next < reached.size(); ++next) {
    const Node& cause = nodes_[reached[next]];
    for (const uint32_t effect : cause.effects) {
      if (nodes_[effect].root != kNone) continue;
      nodes_[effect].root = cause.root;
      if (nodes_[effect].object.record != nullptr) ++nodes_[cause.root].affected;
      reached.push_back(effect);
    }
  }
}

const Snapshot::Object* Causes::RootOf(const Record& record) const {
  const auto found = by_record_.find(&record);
  if (found == by_record_.end()) return nullptr;
  const uint32_t root = nodes_[found->second].root;
  return root == kNone || root == found->second ? nullptr : &nodes_[root].object;
}

size_t Causes::Affected(const Record& record) const {
  const auto found = by_record_.find(&record);
  return found == by_record_.end() ? 0 : nodes_[found->second].affected;
}

}  // namespace vitals
