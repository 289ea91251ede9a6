#include "exporter/store/snapshot.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <set>

#include "collectors/api/plain_text.h"
#include "exporter/collect/label_text.h"
#include "exporter/judge/verdict.h"

namespace vitals {
namespace {

// Fills in KIND, NAMESPACE and NAME. People paste the advice's commands into a shell, so a value
// that is not a plain word is left as its placeholder.
std::string Personalized(std::string_view advice, const Row& row) {
  const std::string kind = row.source->kind();
  const std::map<std::string_view, std::string_view> own = {
      {"KIND", kind}, {"NAMESPACE", row.ns()}, {"NAME", row.name()}};
  const auto in_word = [](char c) { return absl::ascii_isalnum(c) || c == '_'; };
  std::string text;
  while (!advice.empty()) {
    const auto length =
        std::max<size_t>(std::ranges::find_if_not(advice, in_word) - advice.begin(), 1);
    const auto found = own.find(advice.substr(0, length));
    text +=
        found != own.end() && IsPlainWord(found->second) ? found->second : advice.substr(0, length);
    advice.remove_prefix(length);
  }
  return text;
}

}  // namespace

void Snapshot::Part::Share(Table& table) {
  pages = table.Share();
  rows = table.rows();
  size = schema->IsOnlyEvidence() ? rows : table.size();
}

size_t Snapshot::Source::Objects() const {
  size_t objects = 0;
  for (const Part& part : parts) objects += part.schema->primary ? part.size : 0;
  return objects;
}

bool Snapshot::Settled() const {
  return std::none_of(sources.begin(), sources.end(),
                      [](const Source& source) { return source.state == Freshness::kSyncing; });
}

void Snapshot::PreferOwnNames(const Strings& names) {
  for (const std::string& name : names) {
    const auto owns = [&](const Source& one) {
      return one.served() != nullptr && IsCalled(*one.served(), name);
    };
    if (std::ranges::none_of(sources, owns)) continue;
    for (Source& source : sources) {
      if (auto* served = std::get_if<Resource>(&source.subject))
        std::erase(served->short_names, name);
    }
  }
}

Strings Snapshot::SpellOut(const Strings& names) && {
  PreferOwnNames(names);
  Strings spelled = names;
  for (const Source& source : sources) {
    const auto is_its = [&](const std::string& name) { return source.HasShortName(name); };
    if (std::ranges::any_of(names, is_its))
      spelled.push_back(Lower(Cat(source.kind(), ".", source.group())));
  }
  return spelled;
}

Strings Snapshot::Unchecked() const {
  std::set<std::string> names;
  for (const SourceStatus& source : unread_evidence) names.insert(source.served()->Name());
  return {names.begin(), names.end()};
}

std::optional<Row> Snapshot::Find(std::string_view cluster, const ObjectName& name) const {
  using Key = std::tuple<std::string_view, std::string_view, std::string>;
  const auto key_of = [](const Source& one) { return Key(one.cluster, one.group(), one.kind()); };
  const Key wanted(cluster, name.group, name.kind);
  const auto source = std::ranges::lower_bound(sources, wanted, {}, key_of);
  if (source == sources.end() || key_of(*source) != wanted) return std::nullopt;
  for (const Part& part : source->parts) {
    const Entry* entry = Table::Find(part.pages, {name.ns, name.name});
    if (entry != nullptr && entry->IsRow()) return Row(*source, part, *entry);
  }
  return std::nullopt;
}

void Row::ShowAs(const Reason& other, WallTime from) {
  shown_as_ = &other;
  state = other.state;
  reason = other.name;
  since = std::min(from, part->now);
  since_is_bound = from > part->now;
  not_reported = false;
}

const Reason& Row::Seen() const { return shown_as_ != nullptr ? *shown_as_ : SeenReason(*entry); }

std::string Row::Message() const {
  if (shown_as_ == nullptr) return vitals::Message(*entry, part->time.deadlines);
  return FillAge(shown_as_->sentence, since, part->now);
}

std::string Row::Advice() const {
  const Schema& schema = record().SchemaOr(*part->schema);
  for (const Schema::Step& step : schema.steps) {
    if (!step.HoldsIn(ns())) continue;
    const auto found = step.kind->advice.find(reason);
    if (found != step.kind->advice.end()) return Personalized(found->second, *this);
  }
  // Of a failure that is no longer seen, only the name is remembered.
  const Reason* given = Seen().name == reason ? &Seen() : schema.FindReason(state, reason);
  return given != nullptr ? Personalized(given->advice, *this) : "";
}

std::map<std::string, std::string> Row::Labels() const {
  std::map<std::string, std::string> by_key;
  for (auto& [label, value] : ParseLabels(labels())) {
    // Just after a reload, a label inherited from a Namespace may not be among this list's keys.
    for (const std::string& key : part->schema->options.labels) {
      if (RoutingLabel(key) == label) by_key[key] = value;
    }
  }
  return by_key;
}

}  // namespace vitals
