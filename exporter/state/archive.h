#pragma once

#include "exporter/state/database.h"
#include "exporter/state/folder.h"
#include "exporter/store/store.h"

namespace vitals::state {

// A Database that recovers from its faults. It is in the state folder, or in memory if there is
// none. It reports each fault, sets a damaged file aside, and never writes to a file that it has
// not read. Not thread-safe.
class Archive {
 public:
  // Is called once the store has the file's memory. After a fault, that can be long after Start().
  using Resume = std::function<void(const Database::LastRun&)>;

  // `folder` may be empty.
  Archive(const std::string& folder, HistoryLimits limits, Store& store, Resume resume);

  // Fails only if another process uses the folder, or a newer release wrote it.
  Result<> Start();

  // Returns whether it succeeded. `gather` returns all that is unwritten. It is called after any
  // repair, because a repair queues more.
  bool Write(const std::function<Batch&()>& gather);
  // Makes the store drop the objects that have been out of sight for too long.
  void Age();

  // For readers while writes fail: a copy of the database in memory, with `unwritten` applied.
  Database::Opened CopyForReaders(const Batch& unwritten);
  // Null if there is a folder, whose file readers open for themselves.
  std::shared_ptr<Database> InMemory() const { return folder_ ? nullptr : database_; }
  // Counts and logs a fault, and has the next Write() repair it. Readers report damage here too.
  void Report(const Fault& fault);

  // Whether the next Write() has a fault to mend.
  bool troubled() const { return troubled_; }

 private:
  std::optional<Fault> Open();
  std::optional<Fault> Load();
  std::optional<Fault> Mend();

  std::optional<Folder> folder_;
  const std::string path_;
  const HistoryLimits limits_;
  Store& store_;
  const Resume resume_;
  std::shared_ptr<Database> database_;
  bool loaded_ = false;
  RetentionClock clock_;
  bool troubled_ = false;
  std::optional<Fault> damage_;  // set until the damaged file has been set aside
  std::string reported_;         // the last fault that was logged
};

}  // namespace vitals::state
