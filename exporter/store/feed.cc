#include "exporter/store/feed.h"

#include <cassert>

namespace vitals {

Feed::Feed(Clocks clocks, LockedJudge& judge, ObjectList::Scope scope)
    : clocks_(std::move(clocks)), judge_(judge) {
  list_->scope = std::move(scope);
}

void Feed::BeginList(ObjectList::Scope scope) {
  if (!recorder_ || recorder_->schema() != scope.schema) recorder_.emplace(scope.schema);
  listing_ = Listing{std::move(scope)};
  const MutexLock judging(judge_.mutex);
  SetTime();
  const MutexLock lock(mutex_);
  listing_since_ = clocks_.wall();
  if (!polled_at_) polled_at_ = listing_since_;
}

void Feed::EndList() {
  assert(listing_);
  const MutexLock judging(judge_.mutex);
  MutexLock lock(mutex_);
  polled_at_ = std::exchange(listing_since_, std::nullopt);
  last_contact_ = clocks_.wall();
  const EvaluationTime time{*last_contact_, *std::min(polled_at_, last_contact_)};
  lock.Unlock();
  judge_.judge.TakeList(*list_, std::move(listing_->scope), std::move(listing_->table), time);
  listing_.reset();
}

void Feed::AbandonList() {
  assert(listing_);
  listing_.reset();
  const MutexLock lock(mutex_);
  listing_since_.reset();
}

void Feed::Follow() {
  const MutexLock lock(mutex_);
  polled_at_.reset();
}

bool Feed::Lapsed() const { return state_ == Freshness::kLive && clocks_.steady() > fresh_until_; }

EvaluationTime Feed::TimeAt(WallTime now) const {
  const bool blind = state_ != Freshness::kLive || Lapsed();
  // While a relist runs, deadlines wait for it, since it may bring the update that cancels them.
  const WallTime deadlines = std::min((blind ? last_contact_ : listing_since_).value_or(now), now);
  return {deadlines, std::min(polled_at_.value_or(deadlines), deadlines), blind};
}

void Feed::SetTime() {
  const WallTime now = clocks_.wall();
  const MutexLock lock(mutex_);
  judge_.judge.SetTime(*list_, TimeAt(now), now);
}

void Feed::Put(const Arrival& arrival, Shared<Schema> own_schema) {
  assert(recorder_);
  std::optional<Record> made = recorder_->Make(arrival, clocks_.wall(), std::move(own_schema));
  if (!made) return listing_ ? void() : Release(arrival.key);
  Record record = *std::move(made);
  const MutexLock judging(judge_.mutex);
  if (recorder_->schema()->evidence != nullptr &&
      FactsIn(record.notes()).type == Facts::Type::kEvent) {
    return judge_.judge.evidence().events.Add(record);
  }
  if (const auto written = recorder_->last_write()) {
    list_->NoteWrite(arrival.key.ns, *written);
    judge_.judge.evidence().operators.NoteWrite();
  }
  // An unchanged record is shared, so that a relist does not double the memory.
  if (const Entry* shown = list_->table.Find(arrival.key);
      shown != nullptr && shown->record.bytes() == record.bytes() &&
      shown->record.own_schema() == record.own_schema()) {
    record = shown->record;
  }
  if (listing_) return listing_->table.Put({std::move(record)});
  SetTime();
  judge_.judge.Put(*list_, std::move(record));
}

void Feed::Remove(const Record::Key& key) {
  const MutexLock judging(judge_.mutex);
  SetTime();
  judge_.judge.Remove(*list_, key, Judge::Departure::kDeleted);
}

void Feed::Release(const Record::Key& key) {
  const MutexLock judging(judge_.mutex);
  judge_.judge.Remove(*list_, key, Judge::Departure::kMoved);
}

size_t Feed::size() const {
  const MutexLock judging(judge_.mutex);
  return list_->table.size();
}

bool Feed::HasAnyIn(std::string_view ns) const {
  const MutexLock judging(judge_.mutex);
  return list_->table.HasAnyIn(ns);
}

std::optional<Record> Feed::Find(const Record::Key& key) const {
  const MutexLock judging(judge_.mutex);
  const Entry* entry = list_->table.Find(key);
  return entry != nullptr ? std::optional(entry->record) : std::nullopt;
}

void Feed::Confirm(Duration span, std::string_view remark) {
  const MutexLock lock(mutex_);
  state_ = Freshness::kLive;
  message_ = remark;
  last_contact_ = clocks_.wall();
  fresh_until_ = clocks_.steady() + span;
}

void Feed::Extend(Duration span) {
  const MutexLock lock(mutex_);
  fresh_until_ = clocks_.steady() + span;
}

void Feed::Fail(Freshness state, std::string message) {
  const MutexLock lock(mutex_);
  state_ = state;
  message_ = std::move(message);
}

EvaluationTime Feed::Read(WallTime now, SourceStatus& status) const {
  const MutexLock lock(mutex_);
  const EvaluationTime time = TimeAt(now);
  const bool lapsed = time.blind && state_ == Freshness::kLive;
  const Freshness state = lapsed ? Freshness::kStale : state_;
  if (state < status.state || (state == status.state && status.message.empty())) {
    status.state = state;
    status.message = lapsed ? "nothing has confirmed the objects in time" : message_;
  }
  if (last_contact_) {
    status.last_contact = std::min(*last_contact_, status.last_contact.value_or(*last_contact_));
  }
  return time;
}

}  // namespace vitals
