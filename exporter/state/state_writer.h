#pragma once

#include <absl/container/flat_hash_set.h>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "exporter/state/archive.h"
#include "exporter/state/change_log.h"

// What outlasts the process.
//
// A StateWriter is the Journal of the Store that it holds. It queues what it hears, and a thread of
// its own writes that to an Archive, so no source or reader ever waits for a disk.
namespace vitals::state {

// Safe from any thread.
class StateWriter : private Journal {
 public:
  struct Options {
    std::string folder;  // if empty, only the history is kept, in memory
    HistoryLimits limits;
    bool daemon = false;  // it logs changes, and its start and end are part of the history
  };

  // Fails only for a folder that is in use or of a newer format. Other faults are reported and
  // outlasted.
  static Result<std::unique_ptr<StateWriter>> Open(const Options& options, Clocks clocks);
  StateWriter(const Options& options, Clocks clocks);
  ~StateWriter() override { Close(); }

  Store& store() { return store_; }
  // Newest first, with what is not yet written.
  Result<> ReadHistory(const ChangeVisitor& visit);
  // Writes what is queued, and nothing after that. Call it from one thread.
  void Close();

 private:
  bool KeepsMemory() const override { return !options_.folder.empty(); }
  void Save(ObjectId object, Memory) override { Touch(object); }
  void Erase(ObjectId object) override { Touch(object); }
  void Append(Change change) override;

  void Touch(const ObjectId& object);
  void Resume(const Database::LastRun& last);
  void NoteExporter(Health state, std::string_view reason, std::string message,
                    bool time_is_bound = false);
  void Bound(std::deque<Change>& changes) const;
  void Run();
  void TakeQueue();
  void Write();

  const Options options_;
  Store store_;

  std::mutex queue_mutex_;
  std::condition_variable wake_;
  std::map<KindId, absl::flat_hash_set<uint64_t>> touched_;
  std::deque<Change> changes_;
  std::set<KindId> blind_;
  bool daemon_runs_ = false;
  bool closing_ = false;

  std::mutex archive_mutex_;  // never taken with the other held
  Archive archive_;
  Batch unwritten_;
  ChangeLog log_;
  SteadyTime next_unasked_write_;

  std::thread writer_;
};

}  // namespace vitals::state
