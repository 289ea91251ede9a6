#include "exporter/store/feed.h"

#include <algorithm>
#include <cassert>

#include "exporter/store/judging.h"

namespace vitals {

void Feed::BeginList(const std::shared_ptr<const Schema>& schema) {
  const std::lock_guard writing(write_mutex_);
  if (!recorder_ || recorder_->schema() != schema) recorder_.emplace(schema);

  // Only the version that judges remembers.
  memories_ = schema->primary ? bank_.Of(IdOf(schema->options.cluster, schema->resource))
                              : std::make_shared<KindMemory>(KindId(), nullptr);
  listing_ = Listing{.started = clocks_.wall()};
  const std::lock_guard lock(mutex_);
  if (!polled_at_) polled_at_ = listing_->started;
}

void Feed::EndList() {
  const std::lock_guard writing(write_mutex_);
  assert(listing_);
  {
    const std::lock_guard lock(mutex_);
    std::swap(table_, listing_->table);
    schema_ = recorder_->schema();
    polled_at_ = listing_->started;
    last_contact_ = clocks_.wall();
  }
  listing_.reset();  // frees the old records outside the lock
}

void Feed::AbandonList() {
  const std::lock_guard writing(write_mutex_);
  assert(listing_);
  listing_.reset();
}

void Feed::ForgetUnlisted(std::string_view ns) {
  const std::lock_guard writing(write_mutex_);
  assert(schema_ && !listing_);
  // Each listed object is remembered, unless no collector judges it.
  if (ns.empty() && table_.all_have_findings() && memories_->size() == table_.size()) return;
  memories_->ForgetIf(
      [&](const Record& remembered) {
        if (!ns.empty() && remembered.key().ns != ns) return false;
        const Record* listed = table_.Find(remembered.key());
        return listed == nullptr || listed->header().uid != remembered.header().uid;
      },
      clocks_.wall());
}

void Feed::Follow() {
  const std::lock_guard lock(mutex_);
  polled_at_.reset();
}

EvaluationTime Feed::TimeAt(WallTime now) const {
  const bool blind = state_ != Freshness::kLive || Lapsed();
  const WallTime deadlines = blind ? last_contact_.value_or(now) : now;
  return {deadlines, std::min(polled_at_.value_or(deadlines), deadlines), blind};
}

void Feed::Put(const Arrival& arrival) {
  assert(recorder_);
  if (!recorder_->InShard(arrival)) {
    // An object of the same name, made anew, can fall to another shard.
    if (!listing_) Remove(arrival.key);
    return;
  }
  const std::lock_guard writing(write_mutex_);
  Sighting sighting{.now = clocks_.wall()};
  const Record* earlier = table_.Find(arrival.key);
  if (earlier != nullptr && earlier->header().uid == arrival.uid) {
    const EvaluationTime time = TimeAt(sighting.now);
    sighting.last_look = time.heartbeats;
    // Of a list, only what was due at the last look: the rest it is about to show.
    const EvaluationTime due = listing_ ? EvaluationTime{time.heartbeats, time.heartbeats} : time;
    if (NextDeadline(*earlier) <= due.deadlines) PassDeadlines(*earlier, due, *memories_);
  } else if (earlier != nullptr) {
    memories_->Forget(earlier->header().uid, sighting.now, KindMemory::Witnessed::kNo);
  }

  Record record = recorder_->Make(arrival, earlier, sighting, *memories_);
  next_deadline_ = std::min(next_deadline_, NextDeadline(record));
  if (listing_) {
    listing_->table.Put(std::move(record));
  } else if (earlier == nullptr || !earlier->SameAs(record)) {
    const std::lock_guard lock(mutex_);
    table_.Put(std::move(record));
  }
}

void Feed::Remove(const Record::Key& key) {
  if (const auto record = Find(key)) {
    Release(key);
    memories_->Forget(record->header().uid, clocks_.wall(), KindMemory::Witnessed::kYes);
  }
}

void Feed::Release(const Record::Key& key) {
  const std::scoped_lock lock(write_mutex_, mutex_);
  table_.Remove(key);
}

size_t Feed::size() const {
  const std::lock_guard lock(mutex_);
  return table_.size();
}

std::optional<Record> Feed::Find(const Record::Key& key) const {
  const std::lock_guard lock(mutex_);
  const Record* record = table_.Find(key);
  return record != nullptr ? std::optional(*record) : std::nullopt;
}

void Feed::Confirm(Duration span, std::string_view remark) {
  const std::lock_guard lock(mutex_);
  state_ = Freshness::kLive;
  message_ = remark;
  last_contact_ = clocks_.wall();
  fresh_until_ = clocks_.steady() + span;
}

void Feed::Extend(Duration span) {
  const std::lock_guard lock(mutex_);
  fresh_until_ = clocks_.steady() + span;
}

void Feed::Fail(Freshness state, std::string message) {
  const std::lock_guard lock(mutex_);
  state_ = state;
  message_ = std::move(message);
}

void Feed::Sweep() {
  const std::lock_guard writing(write_mutex_);
  if (listing_) return;  // it will bring later versions
  std::unique_lock lock(mutex_);
  const EvaluationTime time = TimeAt(clocks_.wall());
  if (next_deadline_ > time.deadlines) return;
  const Table::View pages = table_.Share();
  lock.unlock();

  next_deadline_ = WallTime::max();
  for (const auto& page : pages) {
    page->ForEach([&](const Record& record) {
      WallTime next = NextDeadline(record);
      if (next <= time.deadlines) {
        Record successor = PassDeadlines(record, time, *memories_);
        next = NextDeadline(successor);
        const std::lock_guard changing(mutex_);
        if (!successor.SameAs(record)) table_.Put(std::move(successor));
      }
      next_deadline_ = std::min(next_deadline_, next);
    });
  }
}

void Feed::FoldStatus(SourceStatus& status) const {
  const bool lapsed = Lapsed();
  const Freshness state = lapsed ? Freshness::kStale : state_;
  if (state < status.state || (state == status.state && status.message.empty())) {
    status.state = state;
    status.message = lapsed ? "nothing has confirmed the objects in time" : message_;
  }
  if (last_contact_) {
    status.last_contact = std::min(*last_contact_, status.last_contact.value_or(*last_contact_));
  }
}

void Feed::ReadStatus(SourceStatus& status) const {
  const std::lock_guard lock(mutex_);
  FoldStatus(status);
}

void Feed::Read(WallTime now, Snapshot::Source& source) {
  const std::lock_guard lock(mutex_);
  FoldStatus(source);
  if (!schema_) return;
  source.parts.push_back(
      {schema_, table_.Share(), table_.size(), table_.has_findings(), TimeAt(now)});
}

}  // namespace vitals
