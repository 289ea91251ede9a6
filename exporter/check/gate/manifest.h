#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "exporter/plan/planner.h"

namespace vitals {

// The custom objects that some files name. Nothing else of them is kept: they can hold secrets.
struct Manifest {
  using GroupAndKind = std::pair<std::string, std::string>;
  struct Name {
    std::string ns;  // empty if the file gives none
    std::string name;

    bool operator<(const Name& other) const {
      return std::tie(ns, name) < std::tie(other.ns, other.name);
    }
  };

  // Logs what it passes over, and each problem.
  static Manifest Read(const Strings& paths, const Planner& planner);

  bool LeavesNamespaceOpen() const;
  void SetDefaultNamespace(const std::string& ns);
  Strings Namespaces() const;

  std::map<GroupAndKind, std::set<Name>> objects;
  std::string problem;  // if not empty, the files may name more
};

}  // namespace vitals
