#include "exporter/store/source_status.h"

#include <algorithm>

#include "base/result.h"

namespace vitals {
namespace {

// Null for bad input.
const Resource* Named(const SourceStatus::Subject& subject) {
  if (const auto* selector = std::get_if<KindSelector>(&subject)) return &selector->named();
  if (const auto* unserved = std::get_if<UnservedVersion>(&subject)) return &unserved->resource;
  return std::get_if<Resource>(&subject);
}

}  // namespace

std::string_view Name(Freshness state) {
  static constexpr std::array<std::string_view, 6> kNames = {"forbidden",  "stale", "syncing",
                                                             "notCovered", "live",  "absent"};
  return kNames[static_cast<size_t>(state)];
}

std::string LeftOutLine(const Strings& kinds) {
  return Cat(Count(kinds.size(), "kind"),
             " left out, with no right to list: ", JoinFirst(kinds, 8));
}

std::string NotCheckedLine(const Strings& kinds) {
  return Cat("operators' word is not checked against what cannot be read: ", JoinFirst(kinds, 6),
             "; `describe rbac` prints the rights, and --no-workloads does without");
}

std::string_view SourceStatus::group() const {
  const Resource* named = Named(subject);
  return named != nullptr ? named->group : std::string_view();
}

std::string SourceStatus::kind() const {
  const Resource* named = Named(subject);
  if (named == nullptr) return InMetrics() ? "File" : "Config";
  return std::holds_alternative<UnservedVersion>(subject) ? Cat(named->kind, "/", named->version)
                                                          : named->kind;
}

std::string_view SourceStatus::version() const {
  const Resource* named = Named(subject);
  return named != nullptr ? named->version : std::string_view();
}

bool SourceStatus::InMetrics() const {
  const auto* input = std::get_if<BadInput>(&subject);
  return input == nullptr || *input != BadInput::kConfig;
}

bool SourceStatus::IsNamed(const std::string& name) const {
  const Resource* named = Named(subject);
  return named != nullptr && (IsCalled(*named, name) || HasShortName(name));
}

bool SourceStatus::HasShortName(const std::string& name) const {
  return served() != nullptr && std::ranges::any_of(served()->short_names, [&](const auto& one) {
           return name == one || name == Cat(one, ".", group());
         });
}

bool SourceStatus::MayBeInGroup(const std::string& name) const {
  const auto* selector = std::get_if<KindSelector>(&subject);
  if (selector != nullptr && Unread()) return selector->MayMatchGroup(name);
  return Named(subject) == nullptr || group() == name;
}

bool SourceStatus::MayBeNamed(const std::string& name) const {
  const auto* selector = std::get_if<KindSelector>(&subject);
  if (selector != nullptr && Unread()) return selector->MayBeCalled(name);
  return Named(subject) == nullptr || IsNamed(name);
}

}  // namespace vitals
