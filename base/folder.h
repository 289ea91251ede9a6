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
  Strings problems;         // one for each folder that cannot be read, unless it is hidden
};

enum class Hidden { kList, kSkip };

// Lists the files at any depth. Links to folders are followed unless they are hidden, and each
// folder is listed once. Names that start with "..", as in a mounted ConfigMap, are skipped.
FolderListing ListFolder(const std::string& path, Hidden hidden_files);

}  // namespace vitals
