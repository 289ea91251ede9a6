#pragma once

#include <condition_variable>
#include <thread>

#include "base/mutex.h"
#include "exporter/state/archive.h"
#include "exporter/state/change_log.h"
#include "exporter/state/reader.h"

// The state that outlasts the process.
//
// A StateWriter is the Journal of the Store that it holds. It queues what it receives, and its own
// thread writes that to an Archive, so no source or scrape ever waits for a disk.
namespace vitals::state {

// Thread-safe.
class StateWriter : private Journal {
 public:
  struct Options {
    std::string folder;  // if empty, only the history is kept, in memory
    HistoryLimits limits;
    bool daemon = false;  // a daemon logs changes, and records its start and stop
  };

  // Fails only if another process uses the folder, or a newer release wrote it. Other faults are
  // reported, and the writer keeps trying.
  static Result<std::unique_ptr<StateWriter>> Open(const Options& options, Clocks clocks);
  StateWriter(const Options& options, Clocks clocks);
  ~StateWriter() override { Close(); }

  Store& store() { return store_; }
  // Opens a reader for one request. It sees everything queued so far, even while writes fail.
  Result<Reader> OpenReader();
  // Writes what is queued, and nothing after that. Call it from one thread.
  void Close();

 private:
  void Save(Remembered object) override;
  void Append(Change change) override;
  void NoteEpisodes(std::vector<Episode>&& episodes) override;
  void NoteOperator(const KindId& kind, const std::string& name) override;

  void Resume(const Database::LastRun& last);
  void NoteExporter(Health state, std::string_view reason, std::string message,
                    bool time_is_bound = false);
  void NoteQueued() ABSL_EXCLUSIVE_LOCKS_REQUIRED(queue_mutex_);
  void AwaitWriter() ABSL_EXCLUSIVE_LOCKS_REQUIRED(queue_mutex_);
  Database::Opened CopyForReaders();
  void Run();
  void TakeTurn() ABSL_EXCLUSIVE_LOCKS_REQUIRED(archive_mutex_);
  Batch& TakeQueue() ABSL_EXCLUSIVE_LOCKS_REQUIRED(archive_mutex_);
  void Write() ABSL_EXCLUSIVE_LOCKS_REQUIRED(archive_mutex_);

  const Options options_;
  Store store_;

  Mutex queue_mutex_;  // no other lock is taken under it
  std::condition_variable_any wake_;
  Batch queued_ ABSL_GUARDED_BY(queue_mutex_);
  bool closing_ ABSL_GUARDED_BY(queue_mutex_) = false;
  bool hurry_ ABSL_GUARDED_BY(queue_mutex_) = false;
  // A reader waits until `handled_` reaches `heard_`. Both count the items that were ever queued.
  uint64_t heard_ ABSL_GUARDED_BY(queue_mutex_) = 1;  // the first turn makes the tables
  uint64_t handled_ ABSL_GUARDED_BY(queue_mutex_) = 0;
  bool troubled_ ABSL_GUARDED_BY(queue_mutex_) = false;
  std::shared_ptr<Database> in_memory_ ABSL_GUARDED_BY(queue_mutex_);
  std::optional<Fault> damage_ ABSL_GUARDED_BY(queue_mutex_);  // found by a reader

  Mutex archive_mutex_;
  Archive archive_ ABSL_GUARDED_BY(archive_mutex_);
  Batch unwritten_ ABSL_GUARDED_BY(archive_mutex_);
  uint64_t taken_ ABSL_GUARDED_BY(archive_mutex_) = 0;  // `heard_` at the last TakeQueue()
  std::shared_ptr<Database> readers_copy_ ABSL_GUARDED_BY(archive_mutex_);
  ChangeLog log_ ABSL_GUARDED_BY(archive_mutex_);
  SteadyTime next_unasked_write_ ABSL_GUARDED_BY(archive_mutex_);

  std::thread writer_;
};

}  // namespace vitals::state
