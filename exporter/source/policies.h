#pragma once

#include <absl/container/flat_hash_map.h>

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "base/yaml.h"
#include "exporter/collect/recorder.h"
#include "exporter/plan/planner.h"

namespace vitals {

// The HealthPolicies of one cluster or dump: which version of each is in use, and what is wrong
// with the newest. It is not thread-safe.
class Policies {
 public:
  // Says why a policy in `ns` cannot judge a kind, such as "is not installed". It is empty if the
  // policy can.
  using WhyUnread = std::function<std::string(const Resource& named, const std::string& ns)>;

  // The objects of a kind in a namespace.
  struct Place {
    GroupAndKind kind;
    std::string ns;

    bool operator<(const Place& other) const {
      return std::tie(kind, ns) < std::tie(other.kind, other.ns);
    }
  };

  // The planner must outlive it.
  Policies(const Planner& planner, WhyUnread why_unread)
      : planner_(planner), why_unread_(std::move(why_unread)) {}
  Policies(const Policies&) = delete;
  Policies& operator=(const Policies&) = delete;

  // Call it for every object on its way to a feed. If the object is a HealthPolicy, it is compiled
  // and put to use. Returns the schema for this object if that differs from its list's, and else
  // null.
  Shared<Schema> Admit(const std::shared_ptr<const Schema>& of_list, const Arrival& arrival);
  // Call it when a policy has been deleted.
  void Remove(const Record::Key& key);

  // Counts arrivals of policies. A policy that is read again counts again.
  uint64_t arrivals() const { return arrivals_; }
  // Removes the policies that a whole list of `ns` did not hold. The list began when arrivals() was
  // `since`. An empty `ns` means all namespaces.
  void RemoveUnseen(const std::string& ns, uint64_t since);

  // Checks again, for each policy, whether its kinds can be read.
  void Review();

  // Returns the objects that would now be judged differently, and so must be read again. They
  // include the policies whose own verdicts have changed.
  std::set<Place> TakeOutdated() { return std::exchange(outdated_, {}); }
  bool any_outdated() const { return !outdated_.empty(); }
  bool empty() const { return namespaces_.empty(); }

  // As WhyUnread, for a kind that is read by this schema.
  static std::string WhyNotJudged(const Schema& schema, const Resource& named);

 private:
  struct Compiled : Policy {
    std::string spec;  // in JSON
  };
  using Version = std::shared_ptr<const Compiled>;

  struct Problem {
    const Reason* reason = nullptr;
    std::string cause;
  };
  struct Held {
    uint64_t uid = 0;
    uint64_t arrival = 0;
    // These three describe the newest version, which may not be the one in use.
    size_t digest = 0;
    Problem problem;
    std::vector<Resource> kinds;

    Version in_use;
    std::string earlier;  // the previous spec, to return to if this one is too costly
    bool newest_in_use = false;
    bool try_again = false;  // its problem may have gone with no edit
  };
  struct PolicySet {
    std::map<std::string, Held, std::less<>> policies;
    // Caches, for each list's schema, the same schema with these policies added. That is null if
    // none of them applies.
    std::vector<std::pair<std::shared_ptr<const Schema>, Shared<Schema>>> schemas;
    bool lacks_policy = false;  // one of them is broken, and has no good version to fall back on
  };

  Shared<Schema> Take(const Schema& of_list, const Arrival& arrival);
  void Try(const yaml::Node& spec, const PolicyName& name, PolicySet& set, Held& held);
  // Compiles `spec` as a new version of `held`. If it has a problem, sets `problem` and returns
  // null.
  Version Compile(const yaml::Node& spec, const PolicyName& name, const Held& held,
                  Problem& problem) const;
  Problem FindUnread(const std::vector<Resource>& kinds, const std::string& ns) const;
  // Puts a version to use, or none if it is null, and marks the objects that it affects as
  // outdated.
  void Use(Version version, const std::string& ns, PolicySet& set, Held& held);
  // Updates `set.lacks_policy`. When that clears, the objects judged meanwhile become outdated.
  void NoteLack(const std::string& ns, PolicySet& set);
  Shared<Schema> Extend(const Schema& schema, const PolicySet& set);
  void OnOverrun(const Schema::Step& step, const std::string& where);
  void OutdatePolicies(const std::string& ns);

  const Planner& planner_;
  const WhyUnread why_unread_;
  absl::flat_hash_map<std::string, PolicySet> namespaces_;  // those that have a policy
  std::set<Place> outdated_;
  uint64_t arrivals_ = 0;
};

}  // namespace vitals
