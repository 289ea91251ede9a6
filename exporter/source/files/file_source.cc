#include "exporter/source/files/file_source.h"

#include <absl/container/flat_hash_map.h>
#include <absl/hash/hash.h>
#include <absl/strings/numbers.h>

#include <algorithm>

#include "base/log.h"
#include "exporter/source/files/cluster_folders.h"
#include "exporter/source/list_scope.h"
#include "exporter/source/selector_match.h"
#include "exporter/source/versions.h"

namespace vitals {
namespace {

constexpr size_t kMostProblemsLogged = 100;

}  // namespace

FileSource::FileSource(Store& store, Planner planner, ReadOptions options, Scope scope)
    : store_(store),
      planner_(std::move(planner)),
      options_(std::move(options)),
      scope_(std::move(scope)) {
  auto selector = LabelSelector::Parse(scope_.selector);
  if (selector) {
    selector_ = std::move(*selector);
  } else {
    Complain(Cat("selector: ", selector.error()));
  }
}

void FileSource::Load(const DumpFiles& files) {
  const ClusterFolders folders(files.paths, planner_);
  absl::flat_hash_map<std::string, std::string> cluster_by_uid;
  Document document;
  const auto begin = [&](const std::string& file) {
    file_ = ShownName(file);
    options_.cluster = folders.ClusterOf(file);
  };
  // A folder can hold an older dump beside the present one, such as an archive of last week's. The
  // copy of an object with the highest resourceVersion wins.
  absl::flat_hash_map<uint64_t, uint64_t> newest;  // resourceVersion, by UID and name
  const auto outdated = [&](const Arrival& arrival) {
    const Field metadata = arrival.metadata.Quiet();
    uint64_t version = 0;
    if (!absl::SimpleAtoi(Piece(metadata["resourceVersion"].TextOr()), &version)) return false;
    uint64_t& seen = newest[absl::HashOf(arrival.uid, metadata["name"].TextOr(), options_.cluster)];
    seen = std::max(seen, version);
    return version < seen;
  };
  const auto put = [&](const Field& object, std::string_view excess) {
    const Arrival arrival(document, object, excess);
    const std::string uid(folders.empty() ? "" : arrival.metadata["uid"].TextOr());
    const bool copy =
        !uid.empty() &&
        cluster_by_uid.try_emplace(uid, options_.cluster).first->second != options_.cluster;
    if (!copy && !outdated(arrival)) Put(arrival);
  };
  DumpFiles once_more = files;
  files.Read(document,
             {.object = put,
              .problem = [&](const std::string& message) { Complain(message); },
              .file = begin,
              .passed_over = NotePassedOver},
             &once_more.piped);

  // The files are read again if a HealthPolicy came after the objects that it judges, or was
  // withdrawn because it is too costly for them.
  constexpr int kMostPasses = 4;
  const auto is_gone = [&](const std::string& path) {
    return IsPipe(path) && !once_more.piped.contains(path);
  };
  for (int pass = 0; pass < kMostPasses; ++pass) {
    Outdated again = TakeOutdated();
    if (again.empty()) break;
    if (std::ranges::any_of(files.paths, is_gone)) {
      Complain(Cat("the HealthPolicies need a second reading, which a pipe of over ",
                   DumpFiles::kSmallPipeBytes >> 20,
                   " MiB does not allow; put them before the objects, or save the dump to a file"));
      break;
    }
    const auto put_again = [&](const Field& object, std::string_view excess) {
      const Resource resource = ResourceOf(object.Quiet());
      const std::string ns(object.Quiet()["metadata"]["namespace"].TextOr());
      if (again[options_.cluster].contains({{resource.group, resource.kind}, ns}))
        put(object, excess);
    };
    once_more.Read(document,
                   {.object = put_again, .problem = [](const std::string&) {}, .file = begin});
  }
  Publish();
}

Policies& FileSource::PoliciesOf(const std::string& cluster) {
  if (const auto found = policies_.find(cluster); found != policies_.end()) return found->second;
  const auto why_unread = [this, cluster](const Resource& named, const std::string&) {
    return WhyUnread(cluster, named);
  };
  return policies_.try_emplace(cluster, planner_, why_unread).first->second;
}

// A kind of which the files hold no object may still be installed, so that is no policy's mistake.
std::string FileSource::WhyUnread(const std::string& cluster, const Resource& named) const {
  if (!planner_.only.empty()) return "";
  const DumpedKinds& kinds = clusters_.at(cluster);
  const auto dumped = kinds.find({named.group, named.kind});
  if (dumped == kinds.end()) return "";
  std::string why = "is not read by kube-vitals";
  for (const auto& [name, version] : dumped->second.versions) {
    if (version.schema && !why.empty()) why = Policies::WhyNotJudged(*version.schema, named);
  }
  return why;
}

void FileSource::NoteOutdated(const std::string& cluster) {
  const DumpedKinds& kinds = clusters_[cluster];
  for (const Policies::Place& place : PoliciesOf(cluster).TakeOutdated()) {
    const auto kind = kinds.find(place.kind);
    if (kind != kinds.end() && kind->second.namespaces->contains(place.ns))
      outdated_[cluster].insert(place);
  }
}

FileSource::Outdated FileSource::TakeOutdated() {
  for (auto& [cluster, policies] : policies_) {
    policies.Review();
    NoteOutdated(cluster);
  }
  return std::exchange(outdated_, {});
}

void FileSource::Complain(const std::string& problem) {
  if (problems_ == 0) first_problem_ = problem;
  if (++problems_ <= kMostProblemsLogged) log::Error(problem);
}

bool FileSource::MatchesSelector(const Arrival& arrival) const {
  // The labels of a refused object are not known, and it must not pass unseen.
  return !arrival.excess.empty() || selector_.Matches(arrival.metadata["labels"]);
}

FileSource::Version FileSource::Open(const DumpedKind& kind, const std::string& version) const {
  const auto schemas = planner_.Plan({kind.resource, {version}}, options_);
  if (!schemas || schemas->empty()) return {};
  ObjectList::Scope scope = ListScope(schemas->front(), scope_, std::string(Provenance::kFiles));
  scope.covers = [held = kind.namespaces](std::string_view ns) { return held->contains(ns); };
  auto feed = store_.NewFeed(scope);
  feed->BeginList(scope);
  feed->EndList();
  feed->Follow();
  feed->Confirm();
  return {feed, schemas->front(), schemas->front()->HasUnusedRules()};
}

// A kind in the wrong letter case is reported. Otherwise its objects would silently be missing.
void FileSource::CheckSpelling(const Resource& resource) {
  const std::string found = Shorten(Cat(resource.kind, ".", resource.group), 200);
  for (const auto& kind : planner_.Active()) {
    const Resource& named = kind->selector.named();
    const std::string known = Cat(named.kind, ".", named.group);
    if (known != found && SameIgnoringCase(known, found) && !kind->selector.Matches(resource)) {
      return Complain(Cat("the files hold objects of kind ", found, ", which is spelled ", known));
    }
  }
}

// Removes any other copy of this object that it replaces. Returns false if that copy is better, and
// is to be kept instead.
bool FileSource::MakeRoom(const Arrival& arrival, DumpedKind& kind, const std::string& version) {
  const bool unused = kind.versions.at(version).has_unused_rules;
  for (const auto& [name, other] : kind.versions) {
    const auto twin = other.feed ? other.feed->Find(arrival.key) : std::nullopt;
    if (!twin) continue;
    if (twin->header().uid != arrival.uid && !file_.empty()) {
      Complain(Cat(file_, ": a second ", kind.resource.kind, " named ", arrival.key.ns,
                   arrival.key.ns.empty() ? "" : "/", twin->shown_name(),
                   " has another UID, and only one is kept; give each cluster's dump a folder"));
    }
    if (other.has_unused_rules == unused ? IsPreferredVersion(name, version) : unused) return false;
    if (name != version) other.feed->Release(arrival.key);
  }
  return true;
}

void FileSource::NoteShortNames(const Field& definition) {
  const Field spec = definition["spec"];
  Strings& names =
      short_names_[{Cat(spec["group"].TextOr()), Cat(spec["names"]["kind"].TextOr())}] = {};
  for (const Field& name : spec["names"]["shortNames"].Items()) names.emplace_back(name.TextOr());
}

void FileSource::Put(const Arrival& arrival) {
  Resource resource = ResourceOf(arrival.object.Quiet());
  if (resource.kind == "CustomResourceDefinition") NoteShortNames(arrival.object.Quiet());
  if (resource.group.empty() && planner_.FindEvidence(resource, options_) == nullptr &&
      !planner_.Wants(resource)) {
    return;
  }
  const std::string version = std::exchange(resource.version, "");
  const auto [entry, new_kind] =
      clusters_[options_.cluster].try_emplace({resource.group, resource.kind});
  DumpedKind& kind = entry->second;
  if (new_kind) kind.resource = resource;
  if (Reads(scope_, arrival.key.ns)) kind.namespaces->emplace(arrival.key.ns);
  const auto [opened, new_version] = kind.versions.try_emplace(version);
  if (new_version) opened->second = Open(kind, version);
  const auto& feed = opened->second.feed;
  if (new_kind && !feed) CheckSpelling(resource);
  if (!feed || !Reads(scope_, arrival.key.ns)) return;
  const bool only_facts = opened->second.schema->KeepsOnlyFacts();
  if (!only_facts && !(MatchesSelector(arrival) && MakeRoom(arrival, kind, version))) return;
  Policies& policies = PoliciesOf(options_.cluster);
  feed->Put(arrival, policies.Admit(opened->second.schema, arrival));
  if (policies.any_outdated()) NoteOutdated(options_.cluster);
}

void FileSource::Remove(const Arrival& arrival) {
  const Resource resource = ResourceOf(arrival.object.Quiet());
  DumpedKinds& kinds = clusters_[options_.cluster];
  const auto kind = kinds.find({resource.group, resource.kind});
  if (kind == kinds.end()) return;
  if (IsPolicy(resource)) PoliciesOf(options_.cluster).Remove(arrival.key);
  for (const auto& [name, version] : kind->second.versions) {
    if (version.feed) version.feed->Remove(arrival.key);
  }
}

void FileSource::Publish() {
  std::map<std::string, std::vector<Store::Source>> published;
  std::vector<ServedKind> served;
  std::vector<Resource> unread;
  bool has_namespaces = false;
  bool judges_any = false;
  for (const auto& [cluster, kinds] : clusters_) {
    for (const auto& [name, kind] : kinds) {
      // After a problem the dump is no whole list, so an object that it lacks is not taken as
      // deleted.
      if (problems_ > 0) kind.namespaces->clear();
      ServedKind dumped{kind.resource};
      Store::Source source{{.cluster = cluster}};
      Resource best = kind.resource;
      for (const auto& [version, opened] : kind.versions) {
        dumped.versions.push_back(version);
        if (!opened.feed) continue;
        if (source.feeds.empty() || IsPreferredVersion(version, best.version)) {
          best.version = version;
        }
        source.feeds.push_back(opened.feed);
        source.only_evidence = opened.schema->IsOnlyEvidence();
      }
      if (short_names_.contains(name)) best.short_names = short_names_.at(name);
      source.subject = best;
      if (source.feeds.empty()) unread.push_back(kind.resource);
      has_namespaces = has_namespaces || IsNamespace(kind.resource);
      if (!source.only_evidence && !IsNamespace(kind.resource)) served.push_back(std::move(dumped));
      judges_any = judges_any || (!source.feeds.empty() && !source.only_evidence);
      if (!source.feeds.empty()) published[cluster].push_back(std::move(source));
    }
  }
  if (!has_namespaces && !options_.namespace_labels.empty()) {
    log::Warn("the files hold no Namespaces, so --namespace-labels finds only objects' own labels");
  }
  store_.SetSkipped("", SkippedKinds(planner_, unread));
  Strings switched_off;
  for (const Resource& resource : unread) {
    if (planner_.FindBuiltIn(resource) != nullptr) switched_off.push_back(resource.kind);
  }
  if (!judges_any && !switched_off.empty()) {
    log::Warn(Cat("the files hold ", JoinFirst(switched_off, 8), ", which --enable switches on"));
  }

  for (const SelectorMatch& match : MatchSelectors(planner_, served, options_)) {
    if (!match.warning.empty() && match.installed) log::Warn(match.warning);
    if (match.absent) published[""].push_back({{"", *match.absent, Freshness::kAbsent}});
  }
  if (problems_ > 0) {
    published[""].push_back(
        {{"", BadInput::kFile, Freshness::kStale, FirstOf(first_problem_, problems_)}});
  }
  store_.PublishAll(std::move(published));
}

}  // namespace vitals
