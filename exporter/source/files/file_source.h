#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "collectors/api/label_selector.h"
#include "config/config.h"
#include "exporter/plan/planner.h"
#include "exporter/source/files/dump_files.h"
#include "exporter/source/policies.h"
#include "exporter/store/store.h"

namespace vitals {

// Fills the store from dumps, in place of all clusters.
class FileSource {
 public:
  FileSource(Store& store, Planner planner, ReadOptions options, Scope scope);

  // Reads the files and publishes them. What cannot be read is logged, and shows as a stale source.
  void Load(const DumpFiles& files);

  // Of two copies of an object, the one in the preferred API version is kept, or else the later
  // one.
  void Put(const Arrival& arrival);
  void Remove(const Arrival& arrival);
  void Publish();

 private:
  using Namespaces = std::set<std::string, std::less<>>;

  struct Version {
    std::shared_ptr<Feed> feed;  // null if the kind is not wanted in this version
    std::shared_ptr<const Schema> schema;
    bool has_unused_rules = false;
  };
  struct DumpedKind {
    Resource resource;
    std::map<std::string, Version> versions;
    // The namespaces in which the dump has an object of this kind. It counts as their whole list.
    std::shared_ptr<Namespaces> namespaces = std::make_shared<Namespaces>();
  };
  using DumpedKinds = std::map<GroupAndKind, DumpedKind>;

  // Objects that have to be read again, by cluster.
  using Outdated = std::map<std::string, std::set<Policies::Place>>;

  Policies& PoliciesOf(const std::string& cluster);
  std::string WhyUnread(const std::string& cluster, const Resource& named) const;
  void NoteOutdated(const std::string& cluster);
  Outdated TakeOutdated();

  bool MatchesSelector(const Arrival& arrival) const;
  Version Open(const DumpedKind& kind, const std::string& version) const;
  bool MakeRoom(const Arrival& arrival, DumpedKind& kind, const std::string& version);
  void NoteShortNames(const Field& definition);
  void CheckSpelling(const Resource& resource);
  void Complain(const std::string& problem);

  Store& store_;
  const Planner planner_;
  ReadOptions options_;  // the cluster in it follows the file that is being read
  const Scope scope_;
  LabelSelector selector_;
  std::map<std::string, DumpedKinds> clusters_;
  std::map<GroupAndKind, Strings> short_names_;  // from the files' CRDs
  std::map<std::string, Policies> policies_;     // by cluster
  Outdated outdated_;
  std::string file_;
  std::string first_problem_;
  size_t problems_ = 0;
};

}  // namespace vitals
