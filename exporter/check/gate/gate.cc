#include "exporter/check/gate/gate.h"

#include <algorithm>
#include <map>

#include "base/log.h"
#include "base/mutex.h"
#include "collectors/api/conditions.h"
#include "exporter/check/check_view.h"
#include "exporter/check/gate/scope.h"
#include "exporter/collect/recorder.h"
#include "exporter/collect/shard.h"

namespace vitals {

// Which version of the spec an object's status is about.
enum class About { kCurrent, kEarlier, kUnstated };

namespace {

using Names = std::set<Manifest::Name>;

constexpr Reason kNotFound{Health::kUnknown, "NotFound", "The manifest names it.", "{detail}"};

About StatusAbout(const Field& object) {
  const double generation = object["metadata"]["generation"].AsNumber().value_or(1);
  if (generation <= 1) return About::kCurrent;
  // An operator can take up an edit before it takes back its last failure.
  const auto stalled = FindCondition(object["status"]["conditions"], "Stalled", WallTime::max());
  const bool dated =
      stalled && stalled->status == Condition::Status::kTrue && stalled->observed_generation;
  const auto observed =
      dated ? stalled->observed_generation : ObservedGeneration(object["status"], WallTime::max());
  if (!observed) return About::kUnstated;
  return *observed >= generation ? About::kCurrent : About::kEarlier;
}

// A namespace that either side lacks is not compared: a kind may have none.
bool IsNamed(const Manifest::Name& named, const Record::Key& key) {
  return named.name == key.name && (named.ns.empty() || key.ns.empty() || named.ns == key.ns);
}

Entry UnlessPartWay(const Row& row) {
  if (row.state != Health::kSuspended || row.Seen().role != Reason::Role::kPartWay)
    return *row.entry;
  Judgement judgement = row.judgement();
  judgement.memory.verdict.state = Health::kProgressing;
  return {row.record(), Shared(std::move(judgement))};
}

// Keeps the source's named objects, and takes their names from `missing`.
void KeepNamed(const Names& names, Snapshot::Source& source, Names& missing) {
  std::multimap<std::string_view, const Manifest::Name*> by_name;
  for (const Manifest::Name& named : names) by_name.emplace(named.name, &named);
  bool all_current = true;
  for (Snapshot::Part& part : source.parts) {
    Table kept;
    for (const auto& page : part.pages)
      Row::ForEach(source, part, *page, [&](const Row& row) {
        const Record& record = row.record();
        bool wanted = false;
        for (auto [one, end] = by_name.equal_range(record.key().name); one != end; ++one) {
          if (!IsNamed(*one->second, record.key())) continue;
          missing.erase(*one->second);
          wanted = true;
        }
        if (wanted) kept.Put(UnlessPartWay(row));
      });
    all_current = all_current && (kept.size() == 0 || !part.time.blind);
    part.Share(kept);
  }
  // Each kind is listed in each of the manifest's namespaces, also where none of it is named.
  if (source.Blind() && missing.empty() && all_current) {
    source.state = Freshness::kLive;
    source.message.clear();
  }
}

Entry Missing(const Record::Key& key, Recorder& recorder, std::string_view why, WallTime now) {
  return {recorder.MakeUnread(Record::HashOfKey(key), key,
                              {Report::Finding::When::kNow, &kNotFound, {Cat(why)}}),
          Shared(Judgement{{.verdict = {Interned(kNotFound.name), now, kNotFound.state, true}}})};
}

bool IsFailedRun(const Row& row) {
  return std::ranges::count(row.record().findings(), &kPastFailure,
                            &Record::StoredFinding::reason) > 0;
}

// Calls `visit` with the source, record and verdict of each object that the report counts.
template <typename Visitor>
void ForEachCounted(const HealthReport& report, Visitor visit) {
  for (const Snapshot::Source* source : report.sources) {
    report.ForEachSelected(*source, [&](const Row& row) {
      if (!row.part->time.blind) visit(*source, row.record(), row);
    });
  }
}

std::string Title(const SourceStatus& source, const Record& record) {
  return CheckView::Title(source.kind(), record.key().ns, record.shown_name());
}

}  // namespace

// A record does not say which generation its status is about, so that is noted as objects arrive.
class Gate::Generations {
 public:
  void Note(const Schema& schema, const Field& object) {
    if (!schema.primary) return;
    const Field metadata = object["metadata"];
    const About about = StatusAbout(object);
    const MutexLock lock(mutex_);
    Seen& seen = seen_[Key(schema.options.cluster, schema.resource,
                           {metadata["namespace"].TextOr(), metadata["name"].TextOr()})];
    if (std::exchange(seen.about, about) != about) seen.changed = SteadyNow();
  }

  // A change that came after `as_of` may be of a later version than the record.
  About Of(const SourceStatus& source, const Record& record, SteadyTime as_of) const {
    if (source.served() == nullptr) return About::kEarlier;
    const MutexLock lock(mutex_);
    const auto found = seen_.find(Key(source.cluster, *source.served(), record.key()));
    return found == seen_.end() || found->second.changed > as_of ? About::kEarlier
                                                                 : found->second.about;
  }

 private:
  struct Seen {
    About about = About::kEarlier;
    SteadyTime changed;
  };

  static std::string Key(const std::string& cluster, const Resource& kind, const Record::Key& key) {
    return Join({cluster, kind.group, kind.kind, Cat(key.ns), Cat(key.name)}, "\n");
  }

  mutable Mutex mutex_;  // each cluster has a thread
  std::map<std::string, Seen> seen_ ABSL_GUARDED_BY(mutex_);
};

Result<Gate> Gate::Open(const Strings& paths, std::string_view ns, Setup& setup) {
  Gate gate;
  Manifest& manifest = gate.manifest_ = Manifest::Read(paths, setup.planner);
  if (manifest.objects.empty()) {
    return Fail(manifest.problem.empty() ? "the manifest names no custom object"
                                         : "no custom object could be read from the manifest",
                ", so nothing was judged");
  }
  if (manifest.LeavesNamespaceOpen()) {
    const auto chosen = DefaultNamespace(ns, setup.config);
    if (!chosen) return Fail(chosen.error());
    manifest.SetDefaultNamespace(*chosen);
  }
  RestrictTo(manifest, setup);
  gate.planner_ = setup.planner;
  if (setup.config.from.empty()) {
    for (const ClusterConfig& cluster : setup.config.clusters)
      gate.clusters_.push_back(cluster.name);
  }
  gate.generations_ = std::make_shared<Generations>();
  setup.planner.observer = [noted = gate.generations_](const Schema& schema, const Field& object,
                                                       std::string_view) {
    noted->Note(schema, object.Quiet());
  };
  return gate;
}

Snapshot Gate::Narrow(const Snapshot& all) const {
  Snapshot narrowed{all.now};
  if (!manifest_.problem.empty()) {
    narrowed.sources.push_back({{"", BadInput::kFile, Freshness::kStale, manifest_.problem}});
  }
  for (const Snapshot::Source& source : all.sources) {
    if (source.Unread() && source.served() == nullptr) narrowed.sources.push_back(source);
  }
  for (const auto& [kind, names] : manifest_.objects) {
    for (const std::string& cluster : clusters_) NarrowKind(kind, all, cluster, narrowed);
    if (clusters_.empty()) NarrowKind(kind, all, std::nullopt, narrowed);
  }
  std::ranges::stable_sort(narrowed.sources, {}, [](const Snapshot::Source& source) {
    return std::tuple(source.cluster, std::string(source.group()), source.kind());
  });
  return narrowed;
}

void Gate::NarrowKind(const Manifest::GroupAndKind& kind, const Snapshot& all,
                      const std::optional<std::string>& cluster, Snapshot& narrowed) const {
  const Names& names = manifest_.objects.at(kind);
  const Resource named{kind.first, kind.second, GuessPlural(kind.second)};
  Names missing = names;
  bool installed = false;
  bool unread = false;
  for (const Snapshot::Source& source : all.sources) {
    if (cluster && source.cluster != *cluster) continue;
    if (const auto* sought = std::get_if<KindSelector>(&source.subject)) {
      unread = unread || (source.Unread() && sought->Matches(named));
    }
    const Resource* served = source.served();
    if (served == nullptr || served->group != named.group || served->kind != named.kind) continue;
    installed = true;
    KeepNamed(names, narrowed.sources.emplace_back(source), missing);
    unread = unread || narrowed.sources.back().Unread();
  }
  if (missing.empty() || unread) return;

  if (!installed) narrowed.sources.push_back({{cluster.value_or(""), named, Freshness::kAbsent}});
  Snapshot::Source& source = narrowed.sources.back();
  const Resource& resource = *source.served();
  const Kind* built_in = planner_.FindBuiltIn(resource);
  const std::string_view why = !cluster    ? "The files do not hold it."
                               : installed ? "It does not exist."
                                           : "Its kind is not installed.";
  Recorder recorder(std::make_shared<const Schema>(
      Schema{.resource = resource,
             .name_prefix = built_in != nullptr ? built_in->secrets.name_prefix : 0}));
  Table entries;
  for (const Manifest::Name& name : missing) {
    entries.Put(Missing({resource.namespaced ? name.ns : std::string_view(), name.name}, recorder,
                        why, all.now));
  }
  source.parts
      .emplace_back(
          Snapshot::Part{.schema = recorder.schema(), .time = {all.now, all.now}, .now = all.now})
      .Share(entries);
}

std::optional<std::string> Gate::WhyNotWait(const HealthReport& report) const {
  constexpr Duration kLongestArrival = 0.5s;  // from an object's arrival to its being in a report
  if (!manifest_.problem.empty()) return "the manifest cannot be read whole";
  std::optional<std::string> why;
  ForEachCounted(report, [&](const auto& source, const Record& record, const Row& verdict) {
    if (why || verdict.state != Health::kDegraded) return;
    const Reason& seen = verdict.Seen();
    if (IsFailedRun(verdict) ||
        (seen.role == Reason::Role::kFinal &&
         generations_->Of(source, record, SteadyNow() - kLongestArrival) == About::kCurrent)) {
      why = Cat(Title(source, record), " is ", seen.name, ", which will not mend itself");
    }
  });
  return why;
}

void Gate::LogCaveats(const HealthReport& report) const {
  Strings suspended;
  Strings undated;
  ForEachCounted(report, [&](const auto& source, const Record& record, const Row& verdict) {
    if (verdict.state == Health::kSuspended) suspended.push_back(Title(source, record));
    if (verdict.state == Health::kHealthy &&
        generations_->Of(source, record, SteadyNow()) == About::kUnstated) {
      undated.push_back(Title(source, record));
    }
  });
  if (!suspended.empty()) {
    log::Warn(Cat("suspended, so an edit may not have taken effect: ", JoinFirst(suspended, 8)));
  }
  if (!undated.empty()) {
    log::Warn(Cat("with no observedGeneration, the status may be from before the last edit: ",
                  JoinFirst(undated, 8)));
  }
}

}  // namespace vitals
