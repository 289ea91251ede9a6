#include "exporter/state/folder.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace vitals::state {

// SQLite would take a folder called "file:x" for a URI.
Folder::Folder(const std::string& path) : path_(path.starts_with("file:") ? "./" + path : path) {}

std::optional<Fault> Folder::Lock() {
  const std::string path = path_ + "/lock";
  std::error_code error;
  // If the folder was removed, the lock file went with it and must be made again.
  if (lock_ && std::filesystem::exists(path, error)) return std::nullopt;
  std::filesystem::create_directories(path_, error);
  if (error) return Fault::OfSystem("cannot make its folder", error.value());

  Descriptor lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock) return Fault::OfSystem("cannot open its lock", errno);
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) return Fault::OfSystem("cannot lock its folder", errno);
    return Fault{Fault::Cause::kInUse,
                 "another kube-vitals is using it; give each process a folder of its own, or ask "
                 "a daemon with --server"};
  }
  lock_ = std::move(lock);
  return std::nullopt;
}

tl::expected<std::string, Fault> Folder::SetDatabaseAside(WallTime now) {
  const std::string path = DatabasePath();
  std::string stamp = FormatTime(now);
  std::erase(stamp, ':');
  std::string aside = Cat(path, ".damaged-", stamp);
  std::error_code unknown;
  for (int copy = 2; std::filesystem::exists(aside, unknown); ++copy) {
    aside = Cat(path, ".damaged-", stamp, ".", copy);
  }
  for (const char* suffix : {"-journal", ""}) {
    if (std::rename(Cat(path, suffix).c_str(), Cat(aside, suffix).c_str()) != 0 &&
        errno != ENOENT) {
      return tl::unexpected(Fault::OfSystem("it is damaged, and cannot be set aside", errno));
    }
  }
  return aside;
}

}  // namespace vitals::state
