#pragma once

#include "base/descriptor.h"
#include "base/result.h"
#include "exporter/state/sqlite.h"

namespace vitals::state {

// The state folder: a database, a lock that one process holds, and any damaged databases.
class Folder {
 public:
  explicit Folder(const std::string& path);

  std::string DatabasePath() const { return path_ + "/state.db"; }

  // Makes the folder if there is none. The lock lasts as long as this object.
  std::optional<Fault> Lock();
  // Renames the database to an unused name, and returns that name.
  tl::expected<std::string, Fault> SetDatabaseAside(WallTime now);

 private:
  const std::string path_;
  Descriptor lock_;
};

}  // namespace vitals::state
