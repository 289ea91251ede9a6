#include "exporter/judge/events.h"

#include <algorithm>

#include "collectors/api/facts.h"

namespace vitals {
namespace {

constexpr size_t kReasonsOfAnObject = 4;
constexpr size_t kMostSubjects = 4000;

}  // namespace

void RecentEvents::Add(const Record& event) {
  Event added{.last = FactsIn(event.notes()).since};
  ForEachNote(event.notes(), Note::Type::kFault, [&](const Note& fault) {
    added = {Cat(fault.other.name), Cat(fault.other.kind), Cat(fault.other.ns), added.last};
  });
  ForEachNote(event.notes(), Note::Type::kAbout, [&](const Note& about) {
    if (added.reason.empty()) return;
    if (subjects_.size() >= kMostSubjects) DropOldest();
    const Id id = NameHash(about.other);
    Subject& subject = subjects_[id];
    std::vector<Event>& events = subject.events;
    if (about.uid != subject.uid && !events.empty()) {
      if (added.last < events.front().last) return;  // the Event is of a deleted namesake
      events.clear();
    }
    subject.uid = about.uid;
    subject.turn = ++turns_;

    auto known = std::ranges::find(events, added.reason, &Event::reason);
    const bool is_news = known == events.end();
    if (is_news) known = events.insert(known, added);
    if (added.last >= known->last) *known = added;
    std::ranges::stable_sort(events, std::greater(), &Event::last);
    events.resize(std::min(events.size(), kReasonsOfAnObject));
    if (!is_news) return;
    if (const Object object = index_.Find(about.other);
        object && object.entry->judgement && object.entry->judgement->explicable) {
      index_.Touch(*object.list->kind, object.record());
    }
    index_.TouchReadersOf(id);
  });
}

// Drops a quarter of the subjects. Those that have links in the index may be in trouble, and are
// dropped last.
void RecentEvents::DropOldest() {
  std::vector<std::tuple<bool, uint64_t, Id>> order;
  order.reserve(subjects_.size());
  for (const auto& [id, subject] : subjects_) {
    order.emplace_back(index_.FindNode(id) != nullptr, subject.turn, id);
  }
  std::ranges::sort(order);
  for (size_t i = 0; i < order.size() / 4; ++i) subjects_.erase(std::get<2>(order[i]));
}

void RecentEvents::AppendTo(Object about, int depth, std::vector<Evidence>& evidence) const {
  const auto found = subjects_.find(about.id());
  if (found == subjects_.end() || !about.record().MayHaveUid(found->second.uid)) return;
  for (const Event& event : found->second.events) {
    evidence.push_back({"Event", Cat(about.record().key().ns), Cat(about.record().shown_name()),
                        event.reason, event.detail, event.message, depth});
  }
}

}  // namespace vitals
