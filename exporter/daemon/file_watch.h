#pragma once

#include <string>

#include "base/text.h"

namespace vitals {

// Notices changes to files and folders by polling. Unlike inotify, that works on any file system,
// and for the symbolic links that the kubelet swaps in a mounted ConfigMap.
class FileWatch {
 public:
  // Call it before reading the files, so that a change during the reading is not missed.
  void Start(Strings paths);
  // Returns true once the files differ from those at Start(), and have not changed since the last
  // call. That keeps a half-written file from being taken for the new version.
  bool Changed();
  const Strings& paths() const { return paths_; }

 private:
  std::string Look() const;

  Strings paths_;
  std::string started_as_;
  std::string last_seen_as_;
};

}  // namespace vitals
