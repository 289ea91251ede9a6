#include "base/yaml_reader.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

#include "base/limits.h"
#include "base/yaml_events.h"

namespace vitals::yaml {
namespace {

// libyaml's time per token grows with the number of open brackets, so even skipping needs a budget.
constexpr size_t kSkipWork = 100'000'000;
// After a limit is exceeded, this many more nodes are kept, so that the error can name the object.
constexpr size_t kNodesPastLimit = 1000;

std::string_view View(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool SpellsNull(std::string_view text) {
  return text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL";
}

size_t Height(const Node& node) {
  size_t below = 0;
  for (const Node& child : node.children) below = std::max(below, Height(child));
  return below + (node.IsList() || node.IsMap() ? 1 : 0);
}

}  // namespace

// Each step starts on the first event of its node, ends on the last, and returns false once
// `error_` is set.
class Reader::Builder {
 public:
  Builder(Reader& reader, std::string_view text, int first_line, const Take& item)
      : reader_(reader), events_(text, first_line), item_(item) {}

  Result<> Run(const Take& document) {
    while (Next() && events_->type != YAML_STREAM_END_EVENT) {
      if (events_->type != YAML_DOCUMENT_START_EVENT) continue;
      Tree tree;
      if (!Next() || !ReadTree(tree, static_cast<bool>(item_))) break;
      if (!tree.root.IsNull() || !tree.excess.empty()) document(std::move(tree));
    }
    if (error_.empty()) return {};
    return Fail(reader_.name_, ":", error_);
  }

 private:
  struct Budget {
    Size all;
    size_t aliased_nodes = 0;
    size_t past_limit = 0;
    std::string excess;
    int excess_line = 0;
  };

  bool Next() {
    if (events_.Next()) return true;
    error_ = events_.Error();
    return false;
  }

  bool Refuse(int line, std::string_view cause) {
    error_ = Cat(line, ": ", cause);
    return false;
  }

  bool Exceeded() const { return !budget_.excess.empty(); }

  void Exceed(std::string limit) {
    if (Exceeded()) return;
    budget_.excess = std::move(limit);
    budget_.excess_line = events_.line();
  }

  void CheckDepth(size_t depth) {
    if (depth > limits::kNesting) Exceed(Cat("nested deeper than ", limits::kNesting, " levels"));
  }

  void Spend(Size size) {
    budget_.all.nodes += size.nodes;
    budget_.all.bytes += size.bytes;
    if (budget_.all.nodes > limits::kYamlNodes) {
      Exceed(Cat("made of more than ", limits::kYamlNodes, " YAML nodes"));
    }
    if (budget_.all.bytes > limits::kObjectBytes) {
      Exceed(Cat("larger than ", limits::kObjectBytes >> 20, " MiB"));
    }
  }

  bool ReadTree(Tree& tree, bool may_hold_items) {
    Budget outer = std::exchange(budget_, {});
    // When all documents are kept they share one budget, or aliases could multiply across them.
    if (!item_) budget_ = outer;
    if (!ReadNode(tree.root, 0, may_hold_items)) return false;
    tree.excess = budget_.excess;
    tree.excess_line = budget_.excess_line;
    if (item_) budget_ = std::move(outer);
    return true;
  }

  // `depth` counts the lists and maps around the node.
  bool ReadNode(Node& node, size_t depth, bool may_hold_items = false) {
    node.line = events_.line();
    if (events_->type == YAML_ALIAS_EVENT) return ReadAlias(node, depth);
    const Size before = budget_.all;
    std::string anchor;
    bool read = false;
    if (events_->type == YAML_SCALAR_EVENT) {
      anchor = View(events_->data.scalar.anchor);
      read = ReadScalar(node);
    } else {
      const bool map = events_->type == YAML_MAPPING_START_EVENT;
      anchor = View(map ? events_->data.mapping_start.anchor : events_->data.sequence_start.anchor);
      Spend({.nodes = 1});
      CheckDepth(depth + 1);
      if (Exceeded() && depth > 1) {
        read = Skip(depth);
      } else {
        read = map ? ReadMap(node, depth, may_hold_items && depth == 0)
                   : ReadList(node, depth, may_hold_items);
      }
    }
    if (read && !anchor.empty()) {
      Remember(anchor, node, {budget_.all.nodes - before.nodes, budget_.all.bytes - before.bytes});
      node.anchored = true;
    }
    return read;
  }

  bool ReadScalar(Node& node) {
    const auto& scalar = events_->data.scalar;
    Spend({.nodes = 1, .bytes = scalar.length});
    node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
    node.start = {events_.line(), static_cast<int>(events_->start_mark.column) + 1};
    const std::string_view tag = View(scalar.tag);
    if (tag.starts_with('!') && reader_.repeated_ == RepeatedKeys::kRefuse) {
      return Refuse(node.line, "a value that starts with ! must be in quotes");
    }
    node.quoted = tag.empty() ? scalar.style != YAML_PLAIN_SCALAR_STYLE
                              : tag != YAML_NULL_TAG && tag != YAML_BOOL_TAG &&
                                    tag != YAML_INT_TAG && tag != YAML_FLOAT_TAG;
    node.type = !node.quoted && SpellsNull(node.text) ? Node::Type::kNull : Node::Type::kScalar;
    if (node.IsNull() && !reading_key_) node.text.clear();
    return true;
  }

  bool ReadList(Node& list, size_t depth, bool hand_over) {
    list.type = Node::Type::kList;
    while (Next()) {
      if (events_->type == YAML_SEQUENCE_END_EVENT) return true;
      if (hand_over) {
        Tree item;
        if (!ReadTree(item, false)) return false;
        item_(std::move(item));
        continue;
      }
      if (!ReadNode(list.children.emplace_back(), depth + 1)) return false;
      if (Exceeded()) return Skip(depth);
    }
    return false;
  }

  bool ReadMap(Node& map, size_t depth, bool may_hold_items) {
    map.type = Node::Type::kMap;
    std::vector<Node> merged;
    while (Next()) {
      if (events_->type == YAML_MAPPING_END_EVENT) return Settle(map, std::move(merged));
      Node key;
      if (!ReadKey(key, depth) || !Next()) return false;
      Node value;
      if (!ReadNode(value, depth + 1, may_hold_items && key.text == "items")) return false;
      value.line = key.line;
      if (key.text == "<<" && !key.quoted) {
        if (!Merge(std::move(value), merged)) return false;
      } else {
        value.key = std::move(key.text);
        map.children.push_back(std::move(value));
      }
      if (Exceeded() && ++budget_.past_limit > kNodesPastLimit) return Skip(depth);
    }
    return false;
  }

  bool ReadKey(Node& key, size_t depth) {
    const int line = events_.line();
    if (events_->type == YAML_SCALAR_EVENT || events_->type == YAML_ALIAS_EVENT) {
      reading_key_ = true;
      const bool read = ReadNode(key, depth + 1);
      reading_key_ = false;
      // Indenting with no-break spaces is valid YAML, but silently moves the key to an outer map.
      if (read && !key.quoted && key.text.starts_with("\u00A0")) return Refuse(line, kNoBreakSpace);
      if (!read || !(key.IsList() || key.IsMap())) return read;
    }
    return Refuse(line, "a key must be text; is this a {{ template }} that was never filled in?");
  }

  bool Merge(Node value, std::vector<Node>& merged) {
    if (Exceeded()) return true;
    const int line = value.line;
    std::vector<Node> maps;
    if (value.IsList()) {
      maps = std::move(value.children);
    } else {
      maps.push_back(std::move(value));
    }
    for (Node& map : maps) {
      if (!map.IsMap()) return Refuse(line, "<< takes a map or a list of maps");
      std::move(map.children.begin(), map.children.end(), std::back_inserter(merged));
    }
    return true;
  }

  // Removes repeated keys and applies `<<`. A map's own entries win over merged ones, and the first
  // merged entry wins over later ones.
  bool Settle(Node& map, std::vector<Node> merged) {
    const auto out_of_order = [](const Node& a, const Node& b) { return a.key >= b.key; };
    if (merged.empty() && std::adjacent_find(map.children.begin(), map.children.end(),
                                             out_of_order) == map.children.end()) {
      return true;
    }
    std::unordered_map<std::string, size_t> places;
    std::vector<Node> settled;
    for (Node& entry : map.children) {
      const auto [place, is_new] = places.emplace(entry.key, settled.size());
      if (is_new) {
        settled.push_back(std::move(entry));
      } else if (reader_.repeated_ == RepeatedKeys::kLastWins) {
        settled[place->second] = std::move(entry);
      } else {
        return Refuse(entry.line, Cat("duplicate key: it is already set on line ",
                                      settled[place->second].line));
      }
    }
    for (Node& entry : merged) {
      if (places.emplace(entry.key, 0).second) settled.push_back(std::move(entry));
    }
    map.children = std::move(settled);
    return true;
  }

  bool ReadAlias(Node& node, size_t depth) {
    const auto found = reader_.anchors_.find(View(events_->data.alias.anchor));
    if (found == reader_.anchors_.end()) {
      return Exceeded() || Refuse(node.line,
                                  "this alias has no finished anchor before it; a value that "
                                  "starts with * must be in quotes");
    }
    const Anchor& anchor = found->second;
    if (!anchor.excess.empty()) Exceed(anchor.excess);
    budget_.aliased_nodes += anchor.size.nodes;
    if (budget_.aliased_nodes > limits::kYamlAliasNodes) {
      Exceed(Cat("expanded by YAML aliases to more than ", limits::kYamlAliasNodes, " nodes"));
    }
    CheckDepth(depth + anchor.height);
    Spend(anchor.size);
    if (Exceeded()) return true;
    const int line = node.line;
    node = anchor.node;
    node.line = line;
    return true;
  }

  void Remember(const std::string& name, const Node& node, Size size) {
    Size& total = reader_.anchored_;
    total.nodes += size.nodes;
    total.bytes += size.bytes + name.size();
    if (total.nodes > limits::kYamlNodes || total.bytes > 4 * limits::kObjectBytes) {
      Exceed(Cat("past the limit on YAML anchors, ", limits::kYamlNodes, " nodes or ",
                 4 * limits::kObjectBytes >> 20, " MiB in one document"));
      reader_.anchors_.erase(name);
    } else if (Exceeded()) {
      reader_.anchors_[name] = {.excess = budget_.excess};
    } else {
      reader_.anchors_[name] = {.node = node, .size = size, .height = Height(node)};
    }
  }

  // Reads on until the list or map at `depth` has ended.
  bool Skip(size_t depth) {
    for (size_t open = 1; open > 0;) {
      skip_work_ += depth + open;
      if (skip_work_ > kSkipWork) {
        reader_.abandoned_ = budget_.excess;
        return Refuse(budget_.excess_line, Cat("the document is ", budget_.excess));
      }
      if (!Next()) return false;
      const yaml_event_type_t type = events_->type;
      if (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) ++open;
      if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) --open;
    }
    return true;
  }

  Reader& reader_;
  Events events_;
  const Take& item_;
  Budget budget_;
  size_t skip_work_ = 0;
  bool reading_key_ = false;
  std::string error_;
};

Result<> Reader::Read(std::string_view text, int first_line, const Take& document,
                      const Take& item) {
  abandoned_.clear();
  return Builder(*this, text, first_line, item).Run(document);
}

}  // namespace vitals::yaml
