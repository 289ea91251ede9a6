#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/result.h"
#include "exporter/source/kube/client/access.h"

namespace vitals::kube {

// As in kubectl, a mistake inside an entry matters only once that entry is used.
struct Kubeconfig {
  struct Context {
    std::string place;  // "FILE:LINE"
    std::string cluster;
    std::string user;
    std::string ns;
  };

  Strings files;
  std::string current_context;
  std::map<std::string, Result<Cluster>> clusters;
  std::map<std::string, Result<User>> users;
  std::map<std::string, Result<Context>> contexts;

  // As in kubectl, the first file that defines a name wins, and entries of one name are not merged.
  void Merge(Kubeconfig later);
  // An empty name means the current context.
  Result<Access> Select(const std::string& name) const;
};

// Opens no file: `file` is for messages and relative paths. Errors quote names, never values.
Result<Kubeconfig> ParseKubeconfig(std::string_view text, const std::string& file);

}  // namespace vitals::kube
