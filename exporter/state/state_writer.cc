#include "exporter/state/state_writer.h"

#include <algorithm>
#include <utility>

#include "base/version.h"

namespace vitals::state {
namespace {

constexpr Duration kWriteEvery = 0.25s;
constexpr Duration kRetryEvery = 2s;
constexpr Duration kPruneEvery = 1min;
// This many queued changes wake the writer early, which keeps the queue short in a burst.
constexpr size_t kChangesThatWake = 1000;
// A reader waits this long for the queue to be written, and then reads the history as it is.
constexpr Duration kReaderWaits = 2s;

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
    const MutexLock queue_lock(writer->queue_mutex_);
    writer->in_memory_ = writer->archive_.InMemory();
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
  } else if (change.OfWholeKind()) {
    queued_.blind.erase(change.object.kind);
  }
  queued_.changes.push_back(std::move(change));
  NoteQueued();
}

void StateWriter::NoteEpisodes(std::vector<Episode>&& episodes) {
  const MutexLock lock(queue_mutex_);
  std::ranges::move(episodes, std::back_inserter(queued_.episodes));
  NoteQueued();
}

void StateWriter::NoteOperator(const KindId& kind, const std::string& name) {
  const MutexLock lock(queue_mutex_);
  queued_.operators[kind] = name;
  NoteQueued();
}

void StateWriter::NoteQueued() {
  ++heard_;
  queued_.Bound(options_.limits);
  if (queued_.changes.size() >= kChangesThatWake && !std::exchange(hurry_, true))
    wake_.notify_all();
}

void StateWriter::Run() {
  // Aging starts late, because every remembered object is out of sight until the first lists
  // arrive.
  for (SteadyTime next_aging = SteadyNow() + kPruneEvery;;) {
    {
      const MutexLock lock(archive_mutex_);
      if (SteadyNow() >= next_aging) {
        archive_.Age();
        next_aging = SteadyNow() + kPruneEvery;
      }
      TakeTurn();
    }
    const MutexLock lock(queue_mutex_);
    wake_.wait_for(queue_mutex_, kWriteEvery, [this]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(queue_mutex_) {
      return closing_ || hurry_;
    });
    if (closing_) return;
  }
}

void StateWriter::TakeTurn() {
  MutexLock lock(queue_mutex_);
  hurry_ = false;
  const std::optional<Fault> damage = std::exchange(damage_, std::nullopt);
  lock.Unlock();

  if (damage) archive_.Report(*damage);
  const bool asked = !TakeQueue().empty() && !archive_.troubled();
  if (asked || damage || SteadyNow() >= next_unasked_write_) Write();

  lock.Lock();
  handled_ = taken_;
  troubled_ = archive_.troubled();
  in_memory_ = archive_.InMemory();
  wake_.notify_all();
}

Batch& StateWriter::TakeQueue() {
  MutexLock lock(queue_mutex_);
  Batch taken = std::exchange(queued_, {.blind = queued_.blind});
  taken.daemon_runs = options_.daemon && !closing_;
  if (std::exchange(taken_, heard_) != heard_) readers_copy_.reset();
  lock.Unlock();

  const SteadyTime now = SteadyNow();
  log_.Tick(now);
  for (const Change& change : taken.changes) {
    if (options_.daemon) log_.Add(change, now);
  }
  unwritten_.Add(std::move(taken));
  unwritten_.Bound(options_.limits);
  return unwritten_;
}

void StateWriter::Write() {
  const bool written = archive_.Write(
      [this]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(archive_mutex_) -> Batch& { return TakeQueue(); });
  next_unasked_write_ = SteadyNow() + (written ? kPruneEvery : kRetryEvery);
  if (!written) return;
  unwritten_ = {};
  readers_copy_.reset();
}

void StateWriter::AwaitWriter() {
  const uint64_t heard = heard_;
  if (handled_ >= heard) return;
  hurry_ = true;
  wake_.notify_all();
  wake_.wait_for(queue_mutex_, kReaderWaits, [&]() ABSL_EXCLUSIVE_LOCKS_REQUIRED(queue_mutex_) {
    return closing_ || handled_ >= heard;
  });
}

Database::Opened StateWriter::CopyForReaders() {
  const MutexLock lock(archive_mutex_);
  const Batch& unwritten = TakeQueue();
  if (readers_copy_) return readers_copy_;
  return archive_.CopyForReaders(unwritten).map(
      [this](auto made)
          ABSL_EXCLUSIVE_LOCKS_REQUIRED(archive_mutex_) { return readers_copy_ = made; });
}

Result<Reader> StateWriter::OpenReader() {
  MutexLock lock(queue_mutex_);
  AwaitWriter();
  const bool troubled = troubled_;
  if (in_memory_ && !troubled) return Reader(in_memory_);
  lock.Unlock();

  const auto on_fault = [this](const Fault& fault) {
    const MutexLock fault_lock(queue_mutex_);
    if (fault.cause == Fault::Cause::kDamaged) damage_ = fault;
  };
  auto reader = troubled ? CopyForReaders().map([](auto copy) { return Reader(std::move(copy)); })
                         : Reader::Open(Folder(options_.folder).DatabasePath(), on_fault);
  if (reader) return std::move(*reader);
  return Fail("the history cannot be read: ", reader.error().message);
}

}  // namespace vitals::state
