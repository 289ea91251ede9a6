#include "exporter/source/files/cluster_folders.h"

#include <absl/container/flat_hash_map.h>

#include <filesystem>
#include <unordered_map>
#include <vector>

#include "base/hash.h"
#include "exporter/source/files/dump_files.h"
#include "exporter/source/files/dump_search.h"

namespace vitals {
namespace {

// The result is absolute, and ends with a slash.
std::string FolderOf(const std::string& file) {
  std::error_code unknown;
  const std::string path = std::filesystem::absolute(file, unknown).lexically_normal();
  return path.substr(0, path.rfind('/') + 1);
}

// Calls `visit` for each folder from the root down to `folder`. Its second argument is the name of
// the next subfolder on that path, and is empty for `folder` itself.
template <typename Visitor>
void ForEachAbove(std::string_view folder, Visitor visit) {
  for (size_t end = folder.find('/'); end != std::string_view::npos;) {
    const size_t start = end + 1;
    end = folder.find('/', start);
    visit(folder.substr(0, start), folder.substr(start, end - start));
  }
}

bool SpansFolders(const Strings& paths) {
  std::set<std::string> folders;
  const DumpSearch search{.found = [&](const std::string& file, const TextSource&, Origin) {
    folders.insert(FolderOf(file));
    return folders.size() < 2;
  }};
  for (const std::string& path : paths) {
    if (folders.size() < 2) search.Run(path);
  }
  return folders.size() > 1;
}

// One of the objects that share a kind, a namespace and a name.
struct Namesake {
  const std::string* folder;
  uint64_t uid;
};

// Adds each folder at which the paths to two namesakes with different UIDs diverge. A folder that
// has two subfolders and two UIDs below it always has such a pair, so no pairs need be compared.
void AddForks(const std::vector<Namesake>& namesakes, std::set<std::string, std::less<>>& forks) {
  struct Below {
    std::string_view way;  // the subfolder that leads to the first namesake
    uint64_t uid;
    bool other_way = false;
    bool other_uid = false;
  };
  std::unordered_map<std::string_view, Below> folders;
  for (const Namesake& namesake : namesakes) {
    ForEachAbove(*namesake.folder, [&](std::string_view folder, std::string_view way) {
      Below& below = folders.try_emplace(folder, Below{way, namesake.uid}).first->second;
      below.other_way = below.other_way || way != below.way;
      below.other_uid = below.other_uid || namesake.uid != below.uid;
    });
  }
  for (const auto& [folder, below] : folders) {
    if (below.other_way && below.other_uid) forks.emplace(folder);
  }
}

}  // namespace

ClusterFolders::ClusterFolders(Strings paths, const Planner& planner) {
  std::erase_if(paths, IsPipe);
  if (!SpansFolders(paths)) return;

  absl::flat_hash_map<uint64_t, std::vector<Namesake>> by_name;
  std::set<std::string> folders;
  const std::string* folder = nullptr;
  const auto begin = [&](const std::string& file) {
    folder = &*folders.insert(FolderOf(file)).first;
  };
  const auto note = [&](const Field& noted, std::string_view) {
    const Field object = noted.Quiet(), metadata = object["metadata"];
    const Resource resource = ResourceOf(object);
    if (!planner.Wants(resource)) return;
    auto& namesakes = by_name[StableHash(
        Cat(resource.Name(), "/", metadata["namespace"].TextOr(), "/", metadata["name"].TextOr()))];
    if (!namesakes.empty() && namesakes.back().folder == folder) return;
    // Objects with no UID cannot be shown to be copies of each other, so each folder's is distinct.
    namesakes.push_back({folder, StableHash(metadata["uid"].TextOr(*folder))});
  };
  Document document;
  DumpFiles{std::move(paths)}.Read(
      document, {.object = note, .problem = [](const std::string&) {}, .file = begin});
  for (const auto& [name, namesakes] : by_name) {
    if (namesakes.size() > 1) AddForks(namesakes, parents_);
  }
}

std::string ClusterFolders::ClusterOf(const std::string& file) const {
  if (empty() || file == "-") return "";
  Strings names;
  ForEachAbove(FolderOf(file), [&](std::string_view folder, std::string_view way) {
    if (!way.empty() && parents_.contains(folder)) names.push_back(RepairUtf8(way));
  });
  return Join(names, "/");
}

}  // namespace vitals
