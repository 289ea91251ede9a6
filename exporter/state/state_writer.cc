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
      archive_(options.folder, options.limits, store_) {}

Result<std::unique_ptr<StateWriter>> StateWriter::Open(const Options& options, Clocks clocks) {
  auto writer = std::make_unique<StateWriter>(options, std::move(clocks));
  const auto last = writer->archive_.Load();
  if (!last) return Fail(last.error());
  writer->Resume(*last);
  writer->writer_ = std::thread(&StateWriter::Run, writer.get());
  return writer;
}

void StateWriter::Resume(const Database::LastRun& last) {
  blind_ = last.blind;
  for (const KindId& source : blind_) store_.RestoreBlind(source);
  if (last.daemon_last_wrote) {
    NoteExporter(Health::kUnknown, kExporterStoppedReason,
                 Cat("kube-vitals ended without notice, some time after ",
                     FormatTime(*last.daemon_last_wrote), "."),
                 true);
  }
  if (options_.daemon) {
    NoteExporter(Health::kHealthy, kExporterStartedReason,
                 Cat("kube-vitals ", Version(), " started."));
    daemon_runs_ = true;
  }
}

void StateWriter::Close() {
  if (!writer_.joinable()) return;
  {
    const std::lock_guard lock(queue_mutex_);
    closing_ = true;
    daemon_runs_ = false;
  }
  wake_.notify_all();
  writer_.join();
  if (options_.daemon) {
    NoteExporter(Health::kUnknown, kExporterStoppedReason, "kube-vitals was told to stop.");
  }
  const std::lock_guard lock(archive_mutex_);
  TakeQueue();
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

void StateWriter::Touch(const ObjectId& object) {
  const std::lock_guard lock(queue_mutex_);
  touched_[object.kind].insert(object.uid);
}

void StateWriter::Append(Change change) {
  const std::lock_guard lock(queue_mutex_);
  if (change.OfWholeKind()) {
    if (change.reason == kSourceStale.name) blind_.insert(change.object.kind);
    if (change.reason == kSourceLiveReason) blind_.erase(change.object.kind);
  }
  changes_.push_back(std::move(change));
  Bound(changes_);
  if (changes_.size() == kChangesThatWake) wake_.notify_all();
}

void StateWriter::Bound(std::deque<Change>& changes) const {
  const size_t most = std::clamp(options_.limits.rows, kShortestQueue, kLongestQueue);
  for (; changes.size() > most; changes.pop_front()) telemetry::CountDroppedChange();
}

void StateWriter::Run() {
  while (true) {
    {
      const std::lock_guard lock(archive_mutex_);
      TakeQueue();
      const bool asked = !unwritten_.empty() && !archive_.troubled();
      if (asked || SteadyNow() >= next_unasked_write_) Write();
    }
    std::unique_lock lock(queue_mutex_);
    wake_.wait_for(lock, kWriteEvery,
                   [this] { return closing_ || changes_.size() >= kChangesThatWake; });
    if (closing_) return;
  }
}

void StateWriter::TakeQueue() {
  std::unique_lock lock(queue_mutex_);
  const auto touched = std::exchange(touched_, {});
  auto changes = std::exchange(changes_, {});
  unwritten_.blind = blind_;
  unwritten_.daemon_runs = daemon_runs_;
  lock.unlock();

  for (const auto& [kind, uids] : touched) {
    auto& unwritten = unwritten_.objects[kind];
    unwritten.insert(unwritten.end(), uids.begin(), uids.end());
  }
  const SteadyTime now = SteadyNow();
  log_.Tick(now);
  for (; !changes.empty(); changes.pop_front()) {
    if (options_.daemon) log_.Add(changes.front(), now);
    unwritten_.changes.push_back(std::move(changes.front()));
  }
  Bound(unwritten_.changes);
}

void StateWriter::Write() {
  const bool written = archive_.Write(unwritten_);
  next_unasked_write_ = SteadyNow() + (written ? kPruneEvery : kRetryEvery);
  if (written) unwritten_ = {};
}

Result<> StateWriter::ReadHistory(const ChangeVisitor& visit) {
  const std::lock_guard lock(archive_mutex_);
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
