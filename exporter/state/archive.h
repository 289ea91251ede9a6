#pragma once

#include "exporter/state/folder.h"
#include "exporter/state/reader.h"
#include "exporter/store/store.h"

namespace vitals::state {

// A Database that outlasts its faults: in a state folder, or in memory if there is none. It reports
// each fault and sets a damaged file aside. It writes to no file that it has not read. For one
// thread at a time.
class Archive {
 public:
  // Is called once the store has what the file remembers, which a fault can put off.
  using Resume = std::function<void(const Database::LastRun&)>;

  // `folder` may be empty.
  Archive(const std::string& folder, HistoryLimits limits, Store& store, Resume resume);

  // Fails only for a folder that is not ours to write: one in use, or of a newer format.
  Result<> Start();

  // `gather` gives all that is still to be written. Mending a fault can add to that.
  bool Write(const std::function<Batch&()>& gather);
  // Has the store drop what has been out of sight for too long.
  void Age();

  // For readers while it is troubled: a copy in memory, as it would be with `unwritten`.
  Database::Opened StandIn(const Batch& unwritten);
  // Null if there is a folder, whose file readers open for themselves.
  std::shared_ptr<Database> InMemory() const { return folder_ ? nullptr : database_; }
  // For damage that a reader has found.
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
  std::optional<Fault> damage_;  // found, and the file not yet set aside
  std::string reported_;
};

}  // namespace vitals::state
