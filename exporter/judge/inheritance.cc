#include "exporter/judge/inheritance.h"

#include <algorithm>
#include <tuple>

#include "exporter/collect/label_text.h"

namespace vitals {
namespace {

bool HasLabel(std::string_view labels, std::string_view name_and_equals) {
  while (!labels.empty()) {
    if (TakeLabel(labels).starts_with(name_and_equals)) return true;
  }
  return false;
}

void AddMissing(Object from, Inheritance& to) {
  if (!from) return;
  const Record& record = from.record();
  to.ignored_until = std::max(to.ignored_until, record.header().ignored_until);
  if (record.header().bad_ignore_until != 0 && to.remark.empty()) {
    to.remark = Cat(" The annotation ", kIgnoreUntil, " of ", from.list->kind->kind, " ",
                    record.shown_name(), " is no date or time, so it sets nothing aside.");
  }
  for (std::string_view labels = record.Text(record.header().routing); !labels.empty();) {
    const std::string_view label = TakeLabel(labels);
    if (!HasLabel(to.labels, label.substr(0, label.find('=') + 1))) to.labels += label;
  }
}

Reference NamespaceOf(std::string_view ns) { return {"", "Namespace", ns}; }

void AddFrom(const Reference& other, Surroundings& around, Inheritance& to) {
  AddMissing(around.Find(other), to);
  if (other.ns != around.self.record().key().ns) AddMissing(around.Find(NamespaceOf(other.ns)), to);
}

// A cluster-scoped object in trouble inherits from the nearest of its owners that has a claim, and
// from that claim.
void AddFromOwners(Surroundings& around, Inheritance& to) {
  constexpr int kMostOwners = 8;
  Object part = around.self;
  for (int i = 0; i < kMostOwners; ++i) {
    const auto owner = FirstNote(part.record().notes(), Note::Type::kOwnedBy);
    if (!owner || !(part = around.Find(owner->other)) || !part.record().MayHaveUid(owner->uid))
      return;
    if (const auto claim = FirstNote(part.record().notes(), Note::Type::kBelongsTo)) {
      AddMissing(part, to);
      return AddFrom(claim->other, around, to);
    }
  }
}

bool MayBeTrouble(const Record::StoredFinding& row) {
  return row.reason->state <= Health::kProgressing;
}

}  // namespace

Inheritance Inherit(Surroundings& around) {
  const Record& record = around.self.record();
  Inheritance inherited;
  AddMissing(around.self, inherited);
  ForEachNote(record.notes(), Note::Type::kBelongsTo,
              [&](const Note& note) { AddFrom(note.other, around, inherited); });
  if (record.key().ns.empty() && std::ranges::any_of(record.findings(), MayBeTrouble))
    AddFromOwners(around, inherited);
  // This lookup needs no link, because a change to a Namespace touches every object in it.
  AddMissing(around.index.Find(NamespaceOf(record.key().ns)), inherited);
  return inherited;
}

bool ChangesInheritance(const Record* before, const Record* after) {
  const auto passed_on = [](const Record* record) {
    if (record == nullptr) return std::tuple<std::string_view, WallTime, bool>();
    const Record::Header& header = record->header();
    return std::tuple(record->Text(header.routing), header.ignored_until,
                      header.bad_ignore_until != 0);
  };
  return passed_on(before) != passed_on(after);
}

}  // namespace vitals
