#include "exporter/store/memory_bank.h"

#include "exporter/store/verdict.h"

namespace vitals {

KindMemory::Update::Update(KindMemory& kind, uint64_t uid) : kind_(kind), lock_(kind.mutex_) {
  const auto found = kind.entries_.find(uid);
  if (found != kind.entries_.end()) entry_ = &*found;
}

void KindMemory::Update::Commit(const Record& record, Memory memory, WallTime now) {
  static const Memory kNothing;
  const Memory& before = entry_ != nullptr ? entry_->memory : kNothing;
  if (memory == before) {
    if (entry_ != nullptr) entry_->record = record;
    return;
  }

  Journal* const journal = kind_.journal_;
  const bool first_sight = before.reason == Interned();
  const bool same_state = memory.state == before.state && memory.incidents == before.incidents;
  if (const auto verdict = journal != nullptr ? RecordedVerdict(record, now) : std::nullopt;
      verdict && (!same_state || memory.reason != before.reason)) {
    // A sound fleet would fill the history at every start.
    const bool sound = verdict->state > Health::kProgressing || verdict->NotReported();
    // Within an incident, `since` is the incident's.
    const bool continues = !first_sight && same_state && memory.state == Health::kDegraded;
    if (!first_sight || !sound) {
      journal->Append({kind_.IdOf(record), continues ? now : verdict->since,
                       !continues && verdict->since_is_bound, verdict->state,
                       std::string(verdict->reason), verdict->Message(),
                       first_sight ? std::nullopt : std::optional(before.state)});
    }
  }
  if (journal != nullptr && journal->KeepsMemory()) journal->Save(kind_.IdOf(record), memory);
  if (entry_ == nullptr) entry_ = &*kind_.entries_.insert({record}).first;
  entry_->record = record;
  entry_->memory = std::move(memory);
}

ObjectId KindMemory::IdOf(const Record& record) const {
  return {id_, std::string(record.key().ns), std::string(record.shown_name()), record.header().uid};
}

size_t KindMemory::size() {
  const std::lock_guard lock(mutex_);
  return entries_.size();
}

std::optional<KindMemory::Entry> KindMemory::Find(uint64_t uid) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(uid);
  return found != entries_.end() ? std::optional(*found) : std::nullopt;
}

void KindMemory::JournalDeletion(const Entry& entry, WallTime now, Witnessed witnessed) const {
  if (journal_ == nullptr) return;
  if (journal_->KeepsMemory()) journal_->Erase(IdOf(entry.record));
  if (entry.memory.reason == Interned()) return;
  const bool seen = witnessed == Witnessed::kYes;
  journal_->Append({IdOf(entry.record), now, !seen, Health::kUnknown, std::string(kDeletedReason),
                    seen ? "Deleted, or no longer selected." : "Found to be gone.",
                    entry.memory.state});
}

void KindMemory::Forget(uint64_t uid, WallTime now, Witnessed witnessed) {
  const std::lock_guard lock(mutex_);
  if (const auto entry = entries_.extract(uid)) JournalDeletion(entry.value(), now, witnessed);
}

void KindMemory::ForgetIf(const std::function<bool(const Record&)>& gone, WallTime now) {
  const std::lock_guard lock(mutex_);
  absl::erase_if(entries_, [&](const auto& entry) {
    if (!gone(entry.record)) return false;
    JournalDeletion(entry, now, Witnessed::kNo);
    return true;
  });
}

std::shared_ptr<KindMemory> MemoryBank::Of(const KindId& kind) {
  const std::lock_guard lock(mutex_);
  // A dump can only guess the plural, so that is no part of the key.
  auto& memory = kinds_[{kind.cluster, kind.group, kind.kind}];
  if (!memory) memory = std::make_shared<KindMemory>(kind, journal_);
  return memory;
}

std::shared_ptr<KindMemory> MemoryBank::Find(const KindId& kind) {
  const std::lock_guard lock(mutex_);
  const auto found = kinds_.find({kind.cluster, kind.group, kind.kind});
  return found != kinds_.end() ? found->second : nullptr;
}

std::map<KindId, std::vector<uint64_t>> MemoryBank::Uids() {
  std::map<KindId, std::vector<uint64_t>> all;
  const std::lock_guard lock(mutex_);
  for (const auto& [key, kind] : kinds_) {
    const std::lock_guard kind_lock(kind->mutex_);
    auto& uids = all[kind->id_];
    for (const auto& entry : kind->entries_) uids.push_back(entry.record.header().uid);
  }
  return all;
}

void MemoryBank::Restore(const ObjectId& object, Memory memory) {
  Record::Parts parts;
  parts.SetKey(object.uid, {object.ns, object.name}, object.name.size());
  const auto kind = Of(object.kind);
  const std::lock_guard lock(kind->mutex_);
  kind->entries_.insert({Record(parts), std::move(memory)});
}

void MemoryBank::ForgetKinds(const std::function<bool(const KindId&)>& gone, WallTime now) {
  const std::lock_guard lock(mutex_);
  std::erase_if(kinds_, [&](const auto& entry) {
    const auto& kind = entry.second;
    if (!gone(kind->id_)) return false;
    kind->ForgetIf([](const Record&) { return true; }, now);
    return true;
  });
}

}  // namespace vitals
