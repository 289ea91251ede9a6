#include "exporter/store/store.h"

#include <algorithm>

namespace vitals {
namespace {

auto KeyOf(const SourceStatus& source) { return std::pair(source.group(), source.kind()); }

}  // namespace

Store::Cluster& Store::ClusterOf(const std::string& name) {
  return clusters_.try_emplace(name, unseen_, journal_).first->second;
}

std::shared_ptr<Feed> Store::NewFeed(ObjectList::Scope scope) {
  const MutexLock lock(mutex_);
  Cluster& cluster = ClusterOf(scope.origin->kind.cluster);
  return std::make_shared<Feed>(clocks_, cluster, std::move(scope));
}

void Store::Show(const Source& source, Judge& judge) const {
  if (source.served() == nullptr) return;
  const WallTime now = clocks_.wall();
  std::vector<std::shared_ptr<ObjectList>> lists;
  for (const auto& feed : source.feeds) {
    SourceStatus unused;
    judge.SetTime(*lists.emplace_back(feed->list()), feed->Read(now, unused), now);
  }
  judge.Show(source.group(), source.served()->kind, lists);
}

void Store::Replace(Cluster& cluster, std::vector<Source> sources) const {
  std::ranges::sort(sources, {}, KeyOf);
  const MutexLock judging(cluster.mutex);
  for (const Source& earlier : cluster.sources) {
    const auto next = std::ranges::lower_bound(sources, KeyOf(earlier), {}, KeyOf);
    if (next == sources.end() || KeyOf(*next) != KeyOf(earlier) || next->served() == nullptr) {
      Show({SourceStatus(earlier)}, cluster.judge);
    }
  }
  for (const Source& source : sources) Show(source, cluster.judge);
  cluster.judge.JudgeShown(clocks_.wall());
  std::swap(cluster.sources, sources);
}

void Store::Publish(const std::string& cluster, std::vector<Source> sources) {
  const MutexLock lock(mutex_);
  Replace(ClusterOf(cluster), std::move(sources));
}

void Store::Update(Source source) {
  const MutexLock lock(mutex_);
  Cluster& cluster = ClusterOf(source.cluster);
  const auto found = std::ranges::lower_bound(cluster.sources, KeyOf(source), {}, KeyOf);
  if (found == cluster.sources.end() || KeyOf(*found) != KeyOf(source)) return;
  const MutexLock judging(cluster.mutex);
  Show(source, cluster.judge);
  cluster.judge.JudgeShown(clocks_.wall());
  std::swap(*found, source);
}

void Store::PublishAll(std::map<std::string, std::vector<Source>> clusters) {
  std::set<std::string> names;
  for (const auto& [name, sources] : clusters) names.insert(name);
  unseen_.SetClusters(names);
  const MutexLock lock(mutex_);
  for (auto& [name, cluster] : clusters_) {
    if (!names.contains(name)) Replace(cluster, {});
  }
  for (auto& cluster : clusters) Replace(ClusterOf(cluster.first), std::move(cluster.second));
}

void Store::SetConfigError(std::string message) {
  const MutexLock lock(mutex_);
  config_error_ = std::move(message);
}

void Store::SetSkipped(const std::string& cluster, Strings kinds) {
  const MutexLock lock(mutex_);
  skipped_[cluster] = std::move(kinds);
}

Strings Store::Skipped() const {
  const MutexLock lock(mutex_);
  std::set<std::string> all;
  for (const auto& [cluster, kinds] : skipped_) all.insert(kinds.begin(), kinds.end());
  return {all.begin(), all.end()};
}

// Judges what is due. Without objects, the snapshot has only the sources that cannot be read.
Snapshot Store::Take(bool with_objects) {
  Snapshot snapshot{.now = clocks_.wall()};
  if (with_objects && !config_error_.empty()) {
    snapshot.sources.push_back({{"", BadInput::kConfig, Freshness::kStale, config_error_}});
  }
  for (auto& [name, cluster] : clusters_) {
    const MutexLock judging(cluster.mutex);
    // The time is read again under the lock, since a feed may have been judged in the meantime.
    snapshot.now = clocks_.wall();
    std::vector<ObjectList*> lists;
    Strings failures;
    const size_t first = snapshot.sources.size();
    cluster.any_live = false;
    for (const Source& published : cluster.sources) {
      // The subject is copied later and only if needed: that would be most of an idle sweep's work.
      Snapshot::Source source{
          {.subject = BadInput(),
           .state = published.feeds.empty() ? published.state : Freshness::kLive,
           .message = published.message,
           .last_contact = published.last_contact,
           .needed = published.needed,
           .only_evidence = published.only_evidence}};
      for (const auto& feed : published.feeds) {
        ObjectList& list = *feed->list();
        const EvaluationTime time = feed->Read(snapshot.now, source);
        cluster.judge.SetTime(list, time, snapshot.now);
        cluster.judge.PassDeadlines(list);
        if (!with_objects || (!list.listed && list.table.size() == 0)) continue;
        source.parts.push_back({.schema = list.scope.schema, .time = time, .now = snapshot.now});
        lists.push_back(&list);
      }
      if (source.Blind()) failures.push_back(source.message);
      if (source.state == Freshness::kLive) cluster.any_live = true;
      if (!with_objects && (!source.Unread() || source.only_evidence)) continue;
      source.cluster = name;
      source.subject = published.subject;
      snapshot.sources.push_back(std::move(source));
    }
    cluster.judge.SetFailures(failures, snapshot.now);
    cluster.judge.Settle(snapshot.now);

    auto list = lists.begin();
    for (Snapshot::Source& source : std::span(snapshot.sources).subspan(first)) {
      for (Snapshot::Part& part : source.parts) part.Share((*list++)->table);
      if (source.Blind()) source.root = cluster.judge.RootOfFailure(source.message, snapshot.now);
    }
  }
  SetEvidenceApart(snapshot);
  return snapshot;
}

// A kind of evidence is listed as a source only while it has a root, and for a little longer. If a
// root vanished together with its kind, the alert rules would take it to be out of sight.
void Store::SetEvidenceApart(Snapshot& snapshot) {
  constexpr Duration kStaysFor = 5min;
  const auto apart = [&](const Snapshot::Source& source) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_) {
    if (!source.only_evidence) return false;
    WallTime& last_root = last_roots_[{source.cluster, Cat(source.group()), source.kind()}];
    if (source.Objects() > 0) {
      last_root = snapshot.now;
      return false;
    }
    if (source.state == Freshness::kLive) return snapshot.now > last_root + kStaysFor;
    snapshot.unread_evidence.push_back(source);
    return true;
  };
  std::erase_if(snapshot.sources, apart);
}

Snapshot Store::Read() {
  const MutexLock lock(mutex_);
  return Take(true);
}

Background Store::BackgroundOf(const std::string& cluster, const Reference& object) {
  const MutexLock lock(mutex_);
  Cluster& found = ClusterOf(cluster);
  const MutexLock judging(found.mutex);
  return found.judge.BackgroundOf(object, clocks_.wall());
}

void Store::Sweep() {
  const MutexLock lock(mutex_);
  const Snapshot unread = Take(false);
  if (journal_ != nullptr) JournalSight(unread);
}

void Store::JournalSight(const Snapshot& unread) {
  auto source = unread.sources.begin();
  for (auto& [name, cluster] : clusters_) {
    const std::vector<Source>& sources = cluster.sources;
    Sight::Look look{name, unread.now, clocks_.steady(), {}, cluster.any_live, !sources.empty()};
    for (; source != unread.sources.end() && source->cluster == name; ++source) {
      look.unread.push_back(&*source);
    }
    look.is_shown = [&](const KindId& id) {
      return std::ranges::binary_search(
          sources, std::pair<std::string_view, std::string>(id.group, id.kind), {}, KeyOf);
    };
    cluster.sight.Note(look, *journal_);
  }
}

bool Store::Expects(const ObjectList::Scope& scope) {
  const MutexLock lock(mutex_);
  Cluster& cluster = ClusterOf(scope.origin->kind.cluster);
  const MutexLock judging(cluster.mutex);
  return !cluster.judge.chronicle().Expected(scope).empty();
}

void Store::NoteUninstalled(const ObjectList::Scope& scope) {
  const MutexLock lock(mutex_);
  Cluster& cluster = ClusterOf(scope.origin->kind.cluster);
  const MutexLock judging(cluster.mutex);
  cluster.judge.chronicle().ForgetMissing(scope, clocks_.wall(),
                                          [](const Record&) { return false; });
}

void Store::ForEachList(const std::function<void(Judge&, ObjectList&)>& visit) {
  const MutexLock lock(mutex_);
  for (auto& [name, cluster] : clusters_) {
    const MutexLock judging(cluster.mutex);
    for (const Source& source : cluster.sources) {
      for (const auto& feed : source.feeds) {
        if (feed->list()->kind != nullptr) visit(cluster.judge, *feed->list());
      }
    }
  }
}

void Store::Age(WallTime now, WallTime oldest) {
  ForEachList([&](Judge& judge, ObjectList& list) {
    if (list.time.blind && list.time.deadlines < oldest) judge.Abandon(list, list.time.deadlines);
  });
  std::vector<Remembered> changed = unseen_.Age(now, oldest);
  if (changed.empty()) return;
  for (Remembered& one : changed) {
    if (!one.judgement)
      journal_->NoteEpisodes({{Episode::Turn::kForgotten, one, *one.unseen_since}});
    journal_->Save(std::move(one));
  }
  ForEachList([](Judge& judge, ObjectList& list) {
    if (!list.listed) judge.ShowRemembered(list);
  });
}

void Store::Restore(const std::set<KindId>& blind) {
  ForEachList([](Judge& judge, ObjectList& list) { judge.RecallLate(list); });
  const MutexLock lock(mutex_);
  for (const KindId& id : blind) ClusterOf(id.cluster).sight.Restore(id);
}

void Store::SaveAll() {
  for (Remembered& one : unseen_.All()) journal_->Save(std::move(one));
  ForEachList([](Judge& judge, ObjectList& list) {
    list.table.ForEach([&](const Entry& entry) {
      if (!list.listed || !entry.judgement) return;
      judge.chronicle().Save(list.scope.origin, entry);
      judge.chronicle().episodes().NoteJudged(list.scope.origin, nullptr, entry,
                                              list.time.deadlines, false);
    });
  });
}

}  // namespace vitals
