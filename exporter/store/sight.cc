#include "exporter/store/sight.h"

#include <algorithm>
#include <set>

namespace vitals {
namespace {

// In an outage, a cluster's kinds are lost one by one within this time, and come back likewise.
constexpr Duration kStraggle = 1min;

bool IsOfServer(const SourceStatus& source) { return source.Sought() || source.served(); }

// Only a stale kind points to an outage. A kind that RBAC forbids says nothing of the others.
bool ShowsOutage(const SourceStatus* source) {
  return source->Sought() ? source->Blind()
                          : source->served() != nullptr && source->state == Freshness::kStale;
}

// Kinds that discovery has yet to find may not be installed, so they share one line of the history.
KindId SightedAs(const SourceStatus& source) {
  if (source.Sought()) return {source.cluster, "", std::string(kDiscoveryKind)};
  return {source.cluster, std::string(source.group()), source.kind()};
}

KindId WholeOf(const Sight::Look& look) { return WholeCluster(std::string(look.cluster)); }

Change Found(const KindId& id, WallTime time, bool is_read) {
  return {{id},
          time,
          false,
          is_read ? Health::kHealthy : Health::kUnknown,
          std::string(is_read ? kSourceLiveReason : kSourceRemovedReason),
          is_read ? "It can be read again." : "It is no longer read."};
}

Change Lost(const KindId& id, std::optional<WallTime> last_contact, WallTime now,
            const std::string& message) {
  return {{id},
          last_contact.value_or(now),
          !last_contact,
          kSourceStale.state,
          std::string(kSourceStale.name),
          message};
}

}  // namespace

void Sight::BeginOutage(const Look& look, const SourceStatus& witness, Journal& journal) {
  std::erase_if(lost_, [&](const auto& entry) {
    const auto& [id, loss] = entry;
    if (loss.provisional_until < look.steady_now) return false;
    journal.Append({.object = {id}, .time = loss.dated, .replaces = loss.dated});
    return true;
  });
  std::optional<WallTime> last_contact;
  for (const SourceStatus* source : look.unread) {
    if (ShowsOutage(source)) last_contact = std::max(last_contact, source->last_contact);
  }
  lost_.try_emplace(WholeOf(look));
  journal.Append(Lost(WholeOf(look), last_contact, look.now, witness.message));
}

bool Sight::NoteOutage(const Look& look, Journal& journal) {
  const auto any = [&](auto test) { return std::ranges::any_of(look.unread, test); };
  const bool syncing = any([](auto* one) { return one->state == Freshness::kSyncing; });
  const auto witness = std::ranges::find_if(look.unread, ShowsOutage);
  if (!look.any_live && !syncing && witness != look.unread.end()) {
    if (!lost_.contains(WholeOf(look))) BeginOutage(look, **witness, journal);
    recovers_until_ = look.steady_now + kStraggle;
    first_back_.reset();
    return true;
  }
  if (!lost_.contains(WholeOf(look))) return false;
  if (syncing && !look.any_live) return true;

  if (!first_back_) first_back_ = look.now;
  const bool stragglers = any([&](auto* one) {
    return (one->Blind() || one->state == Freshness::kSyncing) && IsOfServer(*one) &&
           !lost_.contains(SightedAs(*one));
  });
  if (stragglers && look.steady_now < recovers_until_) return true;
  journal.Append(Found(WholeOf(look), stragglers ? *first_back_ : look.now, look.any_source));
  lost_.erase(WholeOf(look));
  first_back_.reset();
  return false;
}

void Sight::Note(const Look& look, Journal& journal) {
  if (look.unread.empty() && lost_.empty()) return;
  const bool outage = NoteOutage(look, journal);
  std::set<KindId> unread = {WholeOf(look)};
  bool undiscovered = false;  // the cluster may have kinds that are not known yet
  for (const SourceStatus* source : look.unread) {
    const KindId& id = *unread.insert(SightedAs(*source)).first;
    undiscovered = undiscovered || source->Sought();
    if (!source->Blind() || lost_.contains(id) || (outage && IsOfServer(*source))) continue;
    Change change = Lost(id, source->last_contact, look.now, source->message);
    lost_[id] = {change.time, ShowsOutage(source) ? look.steady_now + kStraggle : kLongAgo};
    journal.Append(std::move(change));
  }

  std::erase_if(lost_, [&](const auto& entry) {
    const KindId& id = entry.first;
    const bool shown = look.is_shown(id);
    if (unread.contains(id) || (!shown && undiscovered)) return false;
    // A pattern or a file is a source only while it cannot be read, so its absence is good news.
    const bool is_read = shown || id.group.empty() || id.kind.find('*') != std::string::npos;
    journal.Append(Found(id, look.now, is_read));
    return true;
  });
}

}  // namespace vitals
