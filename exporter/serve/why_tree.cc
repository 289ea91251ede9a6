#include "exporter/serve/why_tree.h"

#include <algorithm>

namespace vitals {
namespace {

constexpr size_t kLongestChain = 8;
constexpr size_t kDependenciesShown = 5;

WhyNode NodeOf(const Row& row, std::string_view relation) {
  return {relation,
          {Cat(row.source->group()), row.source->kind(), Cat(row.ns()), Cat(row.name())},
          row};
}

// Adds evidence beneath `top`. The list is a tree in depth-first order, and one object can have
// several entries in a row.
void Graft(std::span<const Evidence> evidence, std::string_view relation, WhyNode& top) {
  for (const Evidence& one : evidence) {
    const auto is_of = [&](const WhyNode& node) {
      return one.kind != "Event" && std::tie(one.kind, one.ns, one.name) ==
                                        std::tie(node.name.kind, node.name.ns, node.name.name);
    };
    // If `top` is itself a workload, it takes the place of its own entry, and its pods go directly
    // beneath it.
    const bool is_workload = top.row && top.row->part->schema->evidence != nullptr;
    WhyNode* parent = &top;
    for (int depth = is_workload ? 1 : 0; depth < one.depth && !parent->children.empty(); ++depth) {
      parent = &parent->children.back();
    }
    if (!is_workload || !is_of(top)) {
      if (parent->children.empty() || !is_of(parent->children.back())) {
        parent->children.push_back(
            {parent == &top ? relation : WhyNode::kEvidence, {"", one.kind, one.ns, one.name}});
      }
      parent = &parent->children.back();
    }
    parent->evidence.push_back(one);
  }
}

// Dependencies are shown even when they are healthy, so that the reader can rule them out.
void AddDependencies(const Snapshot& snapshot, WhyNode& node) {
  const Row& row = *node.row;
  size_t shown = 0;
  ForEachNote(row.record().notes(), Note::Type::kDependsOn, [&](const Note& note) {
    ObjectName name{Cat(note.other.group), Cat(note.other.kind), Cat(note.other.ns),
                    Cat(note.other.name)};
    auto found = snapshot.Find(row.source->cluster, name);
    name.ns.clear();
    if (!found) found = snapshot.Find(row.source->cluster, name);
    if (!found || std::ranges::count(node.children, NodeOf(*found, "").name, &WhyNode::name) > 0)
      return;
    if (shown++ < kDependenciesShown) node.children.push_back(NodeOf(*found, WhyNode::kDependency));
  });
}

Background BackgroundOf(const Row& row, Store& store) {
  const Record::Key key = row.record().key();
  return store.BackgroundOf(row.source->cluster,
                            {row.source->group(), row.source->kind(), key.name, key.ns});
}

// Returns the object, and then its causes up to the root. If the object's kind cannot be read, its
// cause may be the webhook that is to blame.
std::vector<Row> ChainOf(const Row& object, const Snapshot& snapshot, Store& store) {
  std::vector<ObjectName> causes;
  if (object.root() != nullptr) {
    causes = BackgroundOf(object, store).causes;
    // The index may have moved on since the snapshot.
    if (causes.empty()) causes = {*object.root()};
  } else if (object.out_of_sight && object.source->root) {
    causes = {*object.source->root};
  }
  if (causes.size() > kLongestChain)
    causes.erase(causes.begin() + kLongestChain - 1, causes.end() - 1);
  std::vector<Row> chain = {object};
  for (const ObjectName& name : causes) {
    if (const auto row = snapshot.Find(object.source->cluster, name)) chain.push_back(*row);
  }
  return chain;
}

}  // namespace

WhyTree::WhyTree(const Row& object, const Snapshot& snapshot, Store& store) {
  const std::vector<Row> chain = ChainOf(object, snapshot, store);
  WhyNode* node = nullptr;
  for (const Row& row : chain) {
    node = node == nullptr ? &(top = NodeOf(row, ""))
                           : &node->children.emplace_back(NodeOf(row, WhyNode::kCause));
    Graft(row.evidence(), WhyNode::kEvidence, *node);
    if (row.part->time.blind) {
      const Evidence cause{.reason = Cat(Name(row.source->state)), .message = row.source->message};
      node->children.push_back(
          {WhyNode::kSource, {node->name.group, node->name.kind}, {}, {cause}});
    }
  }

  const Row& root = chain.back();
  const Schema& schema = *root.part->schema;
  if (root.part->time.blind || schema.evidence != nullptr || IsPolicy(schema.resource)) return;
  const Background background = BackgroundOf(root, store);
  WhyNode owned;
  Graft(background.workloads, WhyNode::kEvidence, owned);
  const size_t workloads = owned.children.size();
  for (WhyNode& one : owned.children) {
    if (std::ranges::count(node->children, one.name, &WhyNode::name) == 0)
      node->children.push_back(std::move(one));
  }
  AddDependencies(snapshot, *node);
  Graft(background.operators, WhyNode::kOperator, *node);

  if (!schema.options.workloads) {
    unchecked.emplace_back("workloads, Events and its operator, which are switched off");
    return;
  }
  if (workloads > 0) checked.emplace_back("its pods");
  if (background.operators.empty()) {
    unchecked.emplace_back("its operator, which was not found");
  } else {
    checked.emplace_back("its operator");
  }
  if (const Strings kinds = snapshot.Unchecked(); !kinds.empty()) {
    unchecked.push_back(Cat(JoinFirst(kinds, 4), ", which cannot be read"));
  }
}

const WhyNode& WhyTree::Root() const {
  const WhyNode* node = &top;
  while (!node->children.empty() && node->children.back().relation == WhyNode::kCause) {
    node = &node->children.back();
  }
  return *node;
}

}  // namespace vitals
