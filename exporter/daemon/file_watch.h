#pragma once

#include <string>

#include "base/text.h"

namespace vitals {

// Notices changes to files and folders by looking, which also works for the links that a mounted
// ConfigMap swaps, and on any file system.
class FileWatch {
 public:
  // Call it before reading them, so that a change during the reading is not missed.
  void Start(Strings paths);
  // True once they differ from the start and are as at the last call: a file half written is not
  // taken for the new version.
  bool Changed();
  const Strings& paths() const { return paths_; }

 private:
  std::string Look() const;

  Strings paths_;
  std::string started_as_;
  std::string last_seen_as_;
};

}  // namespace vitals
