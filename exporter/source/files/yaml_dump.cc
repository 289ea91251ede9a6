#include "exporter/source/files/yaml_dump.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/limits.h"
#include "exporter/source/identity_scanner.h"

namespace vitals {
namespace {

bool IsBlank(std::string_view line) {
  const size_t start = line.find_first_not_of(" \t\r\n");
  return start == std::string_view::npos || line[start] == '#';
}

bool StartsItem(std::string_view content) {
  return content[0] == '-' && (content.size() == 1 || Trim(content.substr(1, 1)).empty());
}

// The key that a line starts with, if it is a simple word.
std::string_view KeyOf(std::string_view content) {
  std::string_view key = content.substr(0, content.find_first_of(": \t\r\n"));
  if (!Trim(content.substr(key.size())).starts_with(':')) return {};
  if (key.size() > 2 && (key[0] == '"' || key[0] == '\'')) key = key.substr(1, key.size() - 2);
  return key;
}

template <typename Take>
void AsRawObject(const yaml::Reader::Tree& tree, Take take) {
  const std::string json = yaml::ToJson(tree.root);
  if (tree.excess.empty() && json.size() <= limits::kObjectBytes) {
    return take(RawObject{json, {}, tree.root.line});
  }
  IdentityScanner identity;
  identity.Scan(json);
  take(RawObject{identity.Json(),
                 tree.excess.empty() ? LargerThan(limits::kObjectBytes) : tree.excess,
                 tree.root.line});
}

}  // namespace

void YamlDump::NameLines::Add(std::string_view lines) {
  constexpr size_t kMostKept = 4096;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(lines.size(), line.size() + 1));
    const size_t column = line.find_first_not_of(top_ ? " " : " -");
    if (column == std::string_view::npos || IsBlank(line.substr(column))) continue;
    if (!top_) top_ = column;
    const std::string_view key = KeyOf(line.substr(column));
    bool keep = false;
    if (column == top_) {
      in_metadata_ = key == "metadata";
      keep = in_metadata_ || key == "apiVersion" || key == "kind";
    } else if (in_metadata_) {
      if (!inner_) inner_ = column;
      keep = column == inner_ && (key == "name" || key == "namespace" || key == "uid");
    }
    if (keep && text_.size() + line.size() < kMostKept) {
      text_ += Cat(column == top_ ? "" : "  ", line.substr(column), "\n");
    }
  }
}

void YamlDump::Line(std::string_view text, int number) {
  if (part_.line == 0) part_.line = number;
  const size_t indent = text.find_first_not_of(' ');
  // Most lines are deep inside an item or an object.
  const bool inside =
      !items_may_follow_ && top_indent_ && indent > item_indent_.value_or(*top_indent_);
  if (!flow_ && !inside && !IsBlank(text)) Classify(text.substr(indent), indent, number);
  if (part_.names) {
    part_.names->Add(text);
  } else {
    Continue(text);
  }
}

void YamlDump::Classify(std::string_view content, size_t indent, int number) {
  if (!top_indent_) {
    top_indent_ = indent;
    flow_ = content[0] == '{' || content[0] == '[';
    items_may_follow_ = true;
  }
  const bool first_item = std::exchange(items_may_follow_, false);
  if (StartsItem(content)) {
    if (first_item) item_indent_ = indent;
    // A wrongly indented line can look like the end of the items. A later item resumes them.
    const bool goes_on = part_.is_item || KeyOf(Trim(content.substr(1))) == "apiVersion";
    if (first_item || (indent == item_indent_ && goes_on)) StartPart(number, true);
    if (first_item) objects_.Head(yaml::ToJson(envelope_.root));
    return;
  }
  const std::string_view key = KeyOf(content);
  if (indent != top_indent_ || key.empty()) return;
  if (key == "apiVersion" && std::exchange(has_api_version_, true)) {
    // Two dumps were joined with no --- between them.
    StartPart(number, false);
    EndEnvelope();
    item_indent_.reset();
  }
  if (part_.is_item) StartPart(number, false);
  items_may_follow_ = key == "items" && IsBlank(content.substr(content.find(':') + 1));
}

void YamlDump::Continue(std::string_view text) {
  if (part_.names) return;
  part_.text += text;
  if (part_.text.size() <= (flow_ ? limits::kHeldBytes : limits::kObjectBytes)) return;
  part_.names.emplace(NameLines()).Add(part_.text);
  std::string().swap(part_.text);
}

void YamlDump::StartPart(int line, bool is_item) {
  ReadPart();
  part_ = {.line = line, .is_item = is_item};
}

void YamlDump::ReadPart() {
  if (part_.names) {
    return ReadNames(*part_.names, LargerThan(flow_ ? limits::kHeldBytes : limits::kObjectBytes));
  }
  if (FindBadUtf8(part_.text)) part_.text = RepairUtf8(part_.text);  // as a Document does for JSON
  int documents = 0;
  const auto read = reader_.Read(
      part_.text, part_.line,
      [&](yaml::Reader::Tree&& tree) {
        if (++documents > 1) EndEnvelope();
        AddToEnvelope(std::move(tree));
      },
      [&](yaml::Reader::Tree&& tree) {
        if (tree.root.IsNull() && tree.excess.empty()) return;
        AsRawObject(tree, [&](const RawObject& item) { objects_.Item(item); });
      });
  if (read) return;
  if (!reader_.abandoned().empty() && !flow_) {
    NameLines names;
    names.Add(part_.text);
    return ReadNames(names, reader_.abandoned());
  }
  objects_.Problem(read.error());
  broken_ = broken_ || !part_.is_item;
}

void YamlDump::ReadNames(const NameLines& names, const std::string& excess) {
  yaml::Reader::Tree tree{yaml::Parse(names.text(), "").value_or(yaml::Node()), excess};
  tree.root.type = yaml::Node::Type::kMap;
  tree.root.line = part_.line;
  if (!part_.is_item) return AddToEnvelope(std::move(tree));
  AsRawObject(tree, [&](const RawObject& item) { objects_.Item(item); });
}

void YamlDump::AddToEnvelope(yaml::Reader::Tree&& tree) {
  if (!envelope_.root.IsMap()) {
    envelope_ = std::move(tree);
  } else if (tree.root.IsMap()) {
    std::move(tree.root.children.begin(), tree.root.children.end(),
              std::back_inserter(envelope_.root.children));
    if (!tree.excess.empty()) envelope_.excess = tree.excess;
  }
}

void YamlDump::EndEnvelope() {
  const yaml::Reader::Tree envelope = std::exchange(envelope_, {});
  if (std::exchange(broken_, false) || envelope.root.IsNull()) {
    objects_.EndList();
  } else if (envelope.root.IsList()) {
    objects_.EndArray();
  } else {
    AsRawObject(envelope, [&](const RawObject& object) { objects_.Envelope(object); });
  }
}

void YamlDump::End() {
  ReadPart();
  EndEnvelope();
}

}  // namespace vitals
