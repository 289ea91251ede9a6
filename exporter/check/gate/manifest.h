#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>

#include "config/config.h"
#include "exporter/plan/planner.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// The objects that some files name. Nothing else of them is kept: they can hold secrets.
struct Manifest {
  struct Name {
    std::string name;
    std::string ns;  // empty for any

    bool operator<(const Name& other) const {
      return std::tie(name, ns) < std::tie(other.name, other.ns);
    }
  };

  // Logs what it passes over, and each problem.
  static Manifest Read(const Strings& paths, const Planner& planner);
  // Puts the objects that name no namespace in `given`, or else in the only one that the settings
  // read, or else in the one that kubectl would take. In a dump, they can stay in any.
  Result<> FillNamespaces(std::string_view given, const Config& config);
  // Those that mean this object.
  std::vector<Name> NamesOf(const Row& row) const;

  std::map<GroupAndKind, std::set<Name>> objects;
  Strings passed_over;  // as JSON objects
  std::string problem;  // if not empty, the files may name more
};

}  // namespace vitals
