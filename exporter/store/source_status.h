#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "base/text.h"
#include "base/time.h"
#include "collectors/api/kind_selector.h"

namespace vitals {

// Worst first. kNotCovered is for a kind that RBAC forbids and that no setting names.
enum class Freshness { kForbidden, kStale, kSyncing, kNotCovered, kLive, kAbsent };
// The values of the `state` label of kube_vitals_source_state.
inline constexpr std::array kFreshnessStates = {Freshness::kForbidden, Freshness::kStale,
                                                Freshness::kSyncing, Freshness::kLive,
                                                Freshness::kAbsent};

std::string_view Name(Freshness state);

// The sentence for the log and for `check` about the kinds that are not covered.
std::string LeftOutLine(const Strings& kinds);

// The sentence about evidence that cannot be read. `kinds` are PLURAL.GROUP.
std::string NotCheckedLine(const Strings& kinds);

// A version that a config names, of a kind that is served only in others.
struct UnservedVersion {
  Resource resource;
};
// Input that cannot be read, and so may hold anything.
enum class BadInput { kConfig, kFile };

// How fresh our view of one source is. A source is usually a kind in one cluster.
struct SourceStatus {
  // A kind that is served, or else what is being looked for or went wrong.
  using Subject = std::variant<Resource, KindSelector, UnservedVersion, BadInput>;

  // The subject as labels and JSON spell it: "Widget", "*", "Widget/v9", "Config".
  std::string_view group() const;
  std::string kind() const;
  std::string_view version() const;

  // Null unless the subject is a kind that is served.
  const Resource* served() const { return std::get_if<Resource>(&subject); }
  // Namespaces are read only for their labels, so no verdict hangs on them.
  bool OfNamespaces() const { return served() != nullptr && IsNamespace(*served()); }
  // Whether it is a pattern that discovery has not resolved, whose kinds may not be installed.
  bool Sought() const { return std::holds_alternative<KindSelector>(subject); }
  bool Blind() const { return state == Freshness::kStale || state == Freshness::kForbidden; }
  // Whether it may hold objects that should be shown, and are not.
  bool Unread() const {
    return Blind() || state == Freshness::kSyncing || (state == Freshness::kNotCovered && needed);
  }
  // False for a bad config, which has metrics of its own.
  bool InMetrics() const;

  // Whether the subject has this name: a short name, or one that IsCalled() accepts.
  bool IsNamed(const std::string& name) const;
  bool HasShortName(const std::string& name) const;
  // Whether the subject has this group or name, or could turn out to once it can be read.
  bool MayBeInGroup(const std::string& name) const;
  bool MayBeNamed(const std::string& name) const;

  std::string cluster;
  Subject subject;
  Freshness state = Freshness::kSyncing;
  std::string message;  // what is wrong, and the remedy
  std::optional<WallTime> last_contact;
  bool needed = false;         // as in its Schema
  bool only_evidence = false;  // as in its Schema
};

}  // namespace vitals
