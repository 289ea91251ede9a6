#include "collectors/api/trace.h"

#include <algorithm>

#include "collectors/api/plain_text.h"

namespace vitals {
namespace {

constexpr size_t kMostNotes = 1000;
constexpr size_t kMostBeside = 200;

std::string WithKey(const std::string& path, std::string_view key) {
  const bool plain = IsPlainWord(key) && key.find_first_of("-./+:") == std::string_view::npos;
  if (plain) return Cat(path, path.empty() ? "" : ".", key);
  return Cat(path.empty() ? "self" : path, "['", PlainText(key), "']");
}

bool LeadsTo(std::string_view path, std::string_view longer) {
  return longer.size() > path.size() && longer.starts_with(path) &&
         (longer[path.size()] == '.' || longer[path.size()] == '[');
}

void AddBeside(std::string_view word, Strings& beside) {
  if (beside.size() < kMostBeside && IsPlainWord(word) && !Contains(beside, word)) {
    beside.emplace_back(word);
  }
}

}  // namespace

Trace::Trace(const Field& object, const Report* report) : object_(object.Quiet()), report_(report) {
  active_ = this;
}

std::vector<Trace::Part> Trace::Finish() {
  active_ = nullptr;
  EndPart();
  return std::move(parts_);
}

void Trace::BeginPart(const Subject& subject) {
  EndPart();
  parts_.push_back({subject});
}

void Trace::EndPart() {
  Part& part = parts_.back();
  const std::vector<Read> all = part.reads;
  std::erase_if(part.reads, [&](const Read& read) {
    return std::ranges::any_of(all,
                               [&](const Read& other) { return LeadsTo(read.path, other.path); });
  });
  notes_ = 0;
  if (report_ == nullptr) return;

  // The lifecycle inserts and removes findings, so the new ones are not simply the last.
  std::vector<const Reason*> unmatched = std::exchange(earlier_, {});
  for (const Report::Finding& finding : report_->findings()) {
    earlier_.push_back(finding.reason);
    if (const auto old = std::ranges::find(unmatched, finding.reason); old != unmatched.end()) {
      unmatched.erase(old);
    } else {
      part.findings.push_back(finding);
    }
  }
}

bool Trace::HasRoom() {
  parts_.back().cut_short = ++notes_ > kMostNotes;
  return !parts_.back().cut_short;
}

// A Field does not carry its path, which would slow every read, so this descends from the root. At
// each level the field is inside the last child that does not start after it.
std::string Trace::PathOf(const Field& field) const {
  std::string path;
  for (Field parent = object_; parent && parent.position() != field.position();) {
    Field child;
    std::string_view key;
    size_t count = 0;
    for (Field::Cursor cursor(parent);
         cursor.Next() && cursor.value().position() <= field.position(); ++count) {
      child = cursor.value();
      key = cursor.key();
    }
    if (parent.type() == Field::Type::kMap) {
      path = WithKey(path, key);
    } else if (const auto type = child["type"].TextOr();
               IsPlainWord(type) && path.ends_with("conditions")) {
      path += Cat("[type=", type, "]");
    } else {
      path += Cat("[", count - 1, "]");
    }
    parent = child;
  }
  return path;
}

void Trace::Add(Read read) {
  std::vector<Read>& reads = parts_.back().reads;
  // A list may hold a condition twice, and of those the current one is read last.
  const auto same = std::ranges::find(reads, read.path, &Read::path);
  if (same == reads.end()) {
    reads.push_back(std::move(read));
  } else {
    *same = std::move(read);
  }
}

void Trace::NoteMember(const Field& map, std::string_view key) {
  if (!HasRoom()) return;
  const Pause pause;
  Read read{WithKey(PathOf(map), key), map.Quiet()[key]};
  if (!read.value) {
    read.key = key;
    for (Field::Cursor cursor(map); cursor.Next();) {
      if (cursor.value()) AddBeside(cursor.key(), read.beside);
    }
  }
  Add(std::move(read));
}

void Trace::NoteFound(const Field& field) {
  const Pause pause;
  if (HasRoom()) Add({PathOf(field), field.Quiet()});
}

void Trace::NoteAbsent(const Field& list, std::string_view selector) {
  if (list.type() != Field::Type::kList || !HasRoom()) return;
  const Pause pause;
  const size_t equals = selector.find('=');
  Read read{Cat(PathOf(list), "[", selector, "]"), {}, std::string(selector.substr(equals + 1))};
  // Only types are suggested, since the values of any other key could be secrets.
  if (selector.starts_with("type=")) {
    for (const Field& item : list.Quiet().Items()) AddBeside(item["type"].TextOr(), read.beside);
  }
  Add(std::move(read));
}

}  // namespace vitals
