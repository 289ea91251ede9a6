#include "base/folder.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>

#include "base/result.h"

namespace vitals {

FolderListing ListFolder(const std::string& path, Hidden hidden_files) {
  namespace fs = std::filesystem;
  FolderListing listing;
  std::error_code unknown;
  // The folders above count as listed, since a link to one of them would be a loop too.
  std::set<std::string> listed;
  for (fs::path above = fs::canonical(path, unknown); above.has_relative_path();) {
    above = above.parent_path();
    listed.insert(above);
  }

  // Each entry is (hidden, reached by a link, path). In this order, a folder that has several paths
  // is listed under a visible one, and under its own in preference to a link's.
  std::set<std::tuple<bool, bool, std::string>> pending = {{false, false, path}};
  while (!pending.empty()) {
    const auto [hidden, linked, folder] = pending.extract(pending.begin()).value();
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (!error && !listed.insert(real).second) continue;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
      const std::string name = entry->path().filename();
      // A mounted ConfigMap keeps its files under "..data", and has a visible link to each.
      if (name.starts_with("..")) continue;
      const bool hides = hidden || name.starts_with('.');
      if (hides && hidden_files == Hidden::kSkip) continue;
      const bool is_link = entry->is_symlink(unknown);
      if (!entry->is_directory(unknown)) {
        listing.files.push_back({entry->path(), hides});
      } else if (!hides || !is_link) {
        pending.emplace(hides, linked || is_link, entry->path());
      }
    }
    if (error && !hidden) listing.problems.push_back(Cat(folder, ": ", error.message()));
  }
  std::ranges::sort(listing.files, {}, &FolderListing::File::path);
  return listing;
}

}  // namespace vitals
