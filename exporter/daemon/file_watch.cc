#include "exporter/daemon/file_watch.h"

#include <sys/stat.h>

#include <utility>

#include "base/files.h"

namespace vitals {

void FileWatch::Start(Strings paths) {
  paths_ = std::move(paths);
  started_as_ = last_seen_as_ = Look();
}

bool FileWatch::Changed() {
  const std::string earlier = std::exchange(last_seen_as_, Look());
  return last_seen_as_ == earlier && last_seen_as_ != started_as_;
}

std::string FileWatch::Look() const {
  std::string seen;
  for (const std::string& path : paths_) {
    for (const std::string& file : ListDataFiles(path).value_or(Strings())) {
      struct stat status {};
      if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) continue;
      seen += Cat(file, " ", status.st_ino, " ", status.st_size, " ", status.st_ctim.tv_sec, ".",
                  status.st_ctim.tv_nsec, "\n");
    }
  }
  return seen;
}

}  // namespace vitals
