#include "exporter/judge/inheritance.h"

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
  for (std::string_view labels = record.Text(record.header().routing); !labels.empty();) {
    const std::string_view label = TakeLabel(labels);
    if (!HasLabel(to.labels, label.substr(0, label.find('=') + 1))) to.labels += label;
  }
}

Reference NamespaceOf(std::string_view ns) { return {"", "Namespace", ns}; }

}  // namespace

Inheritance Inherit(Surroundings& around) {
  const Record& record = around.self.record();
  Inheritance inherited;
  AddMissing(around.self, inherited);
  ForEachNote(record.notes(), Note::Type::kBelongsTo, [&](const Note& note) {
    AddMissing(around.Find(note.other), inherited);
    if (note.other.ns != record.key().ns)
      AddMissing(around.Find(NamespaceOf(note.other.ns)), inherited);
  });
  // This needs no link: a change of a Namespace touches all that is in it.
  AddMissing(around.index.Find(NamespaceOf(record.key().ns)), inherited);
  return inherited;
}

bool PassesOnOther(const Record* before, const Record* after) {
  const auto passed_on = [](const Record* record) {
    if (record == nullptr) return std::pair<std::string_view, WallTime>();
    return std::pair(record->Text(record->header().routing), record->header().ignored_until);
  };
  return passed_on(before) != passed_on(after);
}

}  // namespace vitals
