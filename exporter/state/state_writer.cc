#include "exporter/state/state_writer.h"

#include <algorithm>
#include <utility>

#include "base/version.h"
#include "exporter/telemetry/telemetry.h"

namespace vitals::state {
namespace {

constexpr Duration kWriteEvery = 0.25s;
constexpr Duration kRetryEvery = 2s;
constexpr Duration kPruneEvery = 1min;
// In a storm the writer starts early, which keeps the queue short.
constexpr size_t kChangesThatWake = 1000;
// More than the history holds need not wait for it, within these bounds.
constexpr int kShortestQueue = 10'000;
constexpr int kLongestQueue = 100'000;

}  // namespace

StateWriter::StateWriter(const Options& options, Clocks clocks)
    : options_(options),
      store_(std::move(clocks), this),
      archive_(options.folder, options.limits, store_,
               std::bind_front(&StateWriter::Resume, this)) {}

Result<std::unique_ptr<StateWriter>> StateWriter::Open(const Options& options, Clocks clocks) {
  auto writer = std::make_unique<StateWriter>(options, std::move(clocks));
  {
    const MutexLock lock(writer->archive_mutex_);
    if (const auto started = writer->archive_.Start(); !started) return Fail(started.error());
  }
  if (options.daemon) {
    writer->NoteExporter(Health::kHealthy, kExporterStartedReason,
                         Cat("kube-vitals ", Version(), " started."));
  }
  writer->writer_ = std::thread(&StateWriter::Run, writer.get());
  return writer;
}

void StateWriter::Resume(const Database::LastRun& last) {
  if (last.daemon_last_wrote) {
    NoteExporter(Health::kUnknown, kExporterStoppedReason,
                 Cat("kube-vitals ended without notice, some time after ",
                     FormatTime(*last.daemon_last_wrote), "."),
                 true);
  }
  const MutexLock lock(queue_mutex_);
  queued_.blind.insert(last.blind.begin(), last.blind.end());
}

void StateWriter::Close() {
  if (!writer_.joinable()) return;
  {
    const MutexLock lock(queue_mutex_);
    closing_ = true;
  }
  wake_.notify_all();
  writer_.join();
  if (options_.daemon) {
    NoteExporter(Health::kUnknown, kExporterStoppedReason, "kube-vitals was told to stop.");
  }
  const MutexLock lock(archive_mutex_);
  archive_.Age();
  Write();
  log_.Tick(SteadyTime::max());
}

void StateWriter::NoteExporter(Health state, std::string_view reason, std::string message,
                               bool time_is_bound) {
  Append({{{.kind = std::string(kEveryKind)}},
          store_.clocks().wall(),
          time_is_bound,
          state,
          std::string(reason),
          std::move(message)});
}

void StateWriter::Save(Remembered object) {
  if (options_.folder.empty()) return;
  const MutexLock lock(queue_mutex_);
  queued_.objects.push_back(std::move(object));
}

void StateWriter::Append(Change change) {
  const MutexLock lock(queue_mutex_);
  if (change.OfWholeKind() && change.reason == kSourceStale.name) {
    queued_.blind.insert(change.object.kind);
  } else if (change.reason == kSourceLiveReason || change.reason == kSourceRemovedReason) {
    if (change.OfWholeKind()) queued_.blind.erase(change.object.kind);
  }
  queued_.changes.push_back(std::move(change));
  Bound(queued_.changes);
  if (queued_.changes.size() == kChangesThatWake) wake_.notify_all();
}

void StateWriter::Bound(std::deque<Change>& changes) const {
  const size_t most = std::clamp(options_.limits.rows, kShortestQueue, kLongestQueue);
  for (; changes.size() > most; changes.pop_front()) telemetry::CountDroppedChange();
}

void StateWriter::Run() {
  // At the start, all that is remembered is out of sight for a moment.
  for (SteadyTime next_aging = SteadyNow() + kPruneEvery;;) {
    {
      const MutexLock lock(archive_mutex_);
      if (SteadyNow() >= next_aging) {
        archive_.Age();
        next_aging = SteadyNow() + kPruneEvery;
      }
      const bool asked = !TakeQueue().empty() && !archive_.troubled();
      if (asked || SteadyNow() >= next_unasked_write_) Write();
    }
    const MutexLock lock(queue_mutex_);
    wake_.wait_for(queue_mutex_, kWriteEvery, [this]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(queue_mutex_) {
      return closing_ || queued_.changes.size() >= kChangesThatWake;
    });
    if (closing_) return;
  }
}

Batch& StateWriter::TakeQueue() {
  MutexLock lock(queue_mutex_);
  auto objects = std::exchange(queued_.objects, {});
  auto changes = std::exchange(queued_.changes, {});
  unwritten_.blind = queued_.blind;
  unwritten_.daemon_runs = options_.daemon && !closing_;
  lock.Unlock();

  std::ranges::move(objects, std::back_inserter(unwritten_.objects));
  const SteadyTime now = SteadyNow();
  log_.Tick(now);
  for (; !changes.empty(); changes.pop_front()) {
    if (options_.daemon) log_.Add(changes.front(), now);
    unwritten_.changes.push_back(std::move(changes.front()));
  }
  Bound(unwritten_.changes);
  return unwritten_;
}

void StateWriter::Write() {
  const bool written = archive_.Write(
      [this]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(archive_mutex_) -> Batch& { return TakeQueue(); });
  next_unasked_write_ = SteadyNow() + (written ? kPruneEvery : kRetryEvery);
  if (written) unwritten_ = {};
}

Result<> StateWriter::ReadHistory(const ChangeVisitor& visit) {
  const MutexLock lock(archive_mutex_);
  TakeQueue();
  std::vector<const Change*> waiting;  // oldest first
  for (const Change& change : unwritten_.changes) waiting.push_back(&change);
  std::ranges::stable_sort(waiting, {}, &Change::time);
  const auto visit_waiting = [&](WallTime down_to) {
    for (; !waiting.empty() && waiting.back()->time >= down_to; waiting.pop_back()) {
      visit(*waiting.back());
    }
  };
  auto read = archive_.ReadHistory([&](const Change& change) {
    visit_waiting(change.time);
    visit(change);
  });
  visit_waiting(WallTime::min());
  if (!read) next_unasked_write_ = SteadyNow();
  return read;
}

}  // namespace vitals::state
