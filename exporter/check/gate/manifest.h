#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>

#include "config/config.h"
#include "exporter/plan/planner.h"
#include "exporter/store/snapshot.h"

namespace vitals {

// The objects that the files of -f name. Only their names are kept, since specs can hold secrets.
struct Manifest {
  struct Name {
    std::string name;
    std::string ns;  // if empty, any namespace matches

    bool operator<(const Name& other) const {
      return std::tie(name, ns) < std::tie(other.name, other.ns);
    }
  };

  // Logs what it passes over, and each problem.
  static Manifest Read(const Strings& paths, const Planner& planner);
  // Gives a namespace to the objects that name none: `given`, or else the only one that the
  // settings read, or else the one that kubectl would use. With a dump, it can stay empty.
  Result<> FillNamespaces(std::string_view given, const Config& config);
  // Returns the names in the manifest that match this row.
  std::vector<Name> NamesOf(const Row& row) const;

  std::map<GroupAndKind, std::set<Name>> objects;
  Strings passed_over;  // as JSON objects
  std::string problem;  // why the files could not be read whole; else empty
};

}  // namespace vitals
