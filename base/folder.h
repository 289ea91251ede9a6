#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace vitals {

struct FolderListing {
  struct File {
    std::string path;
    bool hidden = false;  // its name, or that of a folder on the way, starts with a dot
  };

  std::vector<File> files;  // sorted
  Strings problems;         // one for each folder that cannot be read
};

enum class Hidden { kList, kSkip };

// Lists all files at any depth. Links to folders are followed, and each folder is listed once.
FolderListing ListFolder(const std::string& path, Hidden hidden_files);

}  // namespace vitals
