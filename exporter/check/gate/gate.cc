#include "exporter/check/gate/gate.h"

#include <algorithm>
#include <map>

#include "base/json_object.h"
#include "base/log.h"
#include "collectors/api/status_age.h"
#include "collectors/conventions/conventions.h"
#include "collectors/kubernetes/kinds.h"
#include "exporter/cli/answer.h"
#include "exporter/collect/recorder.h"
#include "exporter/judge/findings.h"

namespace vitals {
namespace {

using Order = StatusAge::Order;

constexpr Reason kNotFound{Health::kUnknown, "NotFound", "", "{detail}"};
constexpr Reason kNew{Health::kProgressing, "NoStatus", "",
                      "Created {age} ago; the operator has written no status yet."};
constexpr Reason kUnanswered{Health::kUnknown, "NoStatus", "",
                             "It has no status after {age}, and others of its kind have one.",
                             kNoStatus.advice};
constexpr Reason kStatusBehind{Health::kProgressing, "StatusBehind", "",
                               "Edited {age} ago; its status is from before that."};
constexpr Reason kRunFailed{Health::kDegraded, "PastFailure", "", "The run has failed.",
                            "A run is never tried again, so delete it and apply it anew."};

StatusAge AgeOf(const Row& row) { return StatusAge::In(row.record().notes()); }

// Whether the object would pass without a status, or on one from before the manifest was applied.
bool AwaitsStatus(const Row& row) {
  if (row.not_reported) return &row.Seen() == &kPresumedSilent;
  return row.state >= Health::kSuspended && &row.Seen() != &kSuspended &&
         AgeOf(row).order == Order::kEarlier;
}

bool IsFinal(const Row& row) {
  if (row.state != Health::kDegraded || row.part->time.blind) return false;
  const Order order = AgeOf(row).order;
  // The verdict may come from the object's pods, so the reason in its own status is tested too.
  const bool final = row.Seen().role == Reason::Role::kFinal ||
                     StandingReason(row.record()).role == Reason::Role::kFinal;
  return std::ranges::count(row.record().findings(), &kPastFailure,
                            &Record::StoredFinding::reason) > 0 ||
         (final && (order == Order::kObserved || order == Order::kMissing));
}

std::string TitleOf(const Row& row) { return Title(row.source->kind(), row.ns(), row.name()); }

}  // namespace

Result<Gate> Gate::Open(const CommandLine& line, std::string_view ns, Setup& setup) {
  Config& config = setup.config;
  Gate gate;
  gate.status_wait_ = line.status_wait;
  Manifest& manifest = gate.manifest_ = Manifest::Read(line.manifests, setup.planner);
  if (manifest.objects.empty()) {
    return Fail(manifest.problem.empty()
                    ? "the manifest names no custom object or workload"
                    : "no custom object or workload could be read from the manifest",
                ", so nothing was judged");
  }
  if (const auto filled = manifest.FillNamespaces(ns, config); !filled) return Fail(filled.error());

  Planner::Named named;
  std::set<std::string> namespaces;
  for (const auto& [kind, names] : manifest.objects) {
    for (const Manifest::Name& name : names) {
      named[kind].insert(name.ns);
      namespaces.insert(name.ns);
    }
  }
  setup.planner = setup.planner.Only(named, Conventions);
  setup.planner.evidence = kubernetes::EvidenceKinds(setup.planner.watched);
  gate.planner_ = setup.planner;
  for (ClusterConfig& cluster : config.clusters) {
    cluster.scope = {namespaces.contains("") ? Strings()
                                             : Strings(namespaces.begin(), namespaces.end())};
    gate.clusters_.emplace_back(cluster.name);
  }
  if (!config.from.empty()) gate.clusters_ = {std::nullopt};
  config.shard = {};
  config.namespace_labels.clear();  // a Role cannot grant listing Namespaces
  config.state_dir.clear();
  return gate;
}

void Gate::Apply(Snapshot& snapshot, HealthQuery& query) const {
  std::erase_if(snapshot.sources,
                [](const SourceStatus& source) { return source.state == Freshness::kAbsent; });
  for (Snapshot::Source& source : snapshot.sources) {
    if (source.state == Freshness::kForbidden) NameGrant(source);
    // A kind that the manifest names is never optional. So if it is not covered, that is only in
    // namespaces where it serves as evidence.
    if (source.state != Freshness::kNotCovered) continue;
    snapshot.unread_evidence.push_back(source);
    source.state = Freshness::kLive;
    source.message.clear();
  }
  if (!manifest_.problem.empty()) {
    snapshot.sources.push_back({{"", BadInput::kFile, Freshness::kStale, manifest_.problem}});
  }
  for (const auto& [kind, names] : manifest_.objects) {
    for (const auto& cluster : clusters_) AddMissing(kind, cluster, snapshot);
  }
  std::ranges::stable_sort(snapshot.sources, {}, [](const SourceStatus& source) {
    return std::tuple(source.cluster, std::string(source.group()), source.kind());
  });

  std::set<const Schema*> with_status;  // the kinds in which some object has a status
  snapshot.ForEachRow([&](const Row& row) {
    if (row.not_reported || AgeOf(row).order == Order::kMissing) return;
    with_status.insert(row.part->schema.get());
  });
  query.passed_over = JsonList(manifest_.passed_over);
  query.gate = [this, with_status](Row& row) {
    if (manifest_.NamesOf(row).empty()) return false;
    HoldBack(row, with_status.contains(row.part->schema.get()));
    return true;
  };
}

// Replaces the remedy in the source's message, which is written for a daemon, with the smaller
// grant that the gate needs.
void Gate::NameGrant(SourceStatus& source) const {
  const auto named = manifest_.objects.find({Cat(source.group()), source.kind()});
  if (source.served() == nullptr || named == manifest_.objects.end()) return;
  std::set<std::string> namespaces;
  for (const Manifest::Name& name : named->second) namespaces.insert(name.ns);
  const std::string resource = source.served()->Name();
  source.message = Cat(source.message.substr(0, source.message.rfind("; grant it")),
                       "; grant list and watch on ", resource,
                       source.served()->namespaced
                           ? Cat(" in ", JoinFirst({namespaces.begin(), namespaces.end()}, 8))
                           : " with a ClusterRole",
                       ", or give --ignore ", resource);
}

void Gate::AddMissing(const GroupAndKind& kind, const std::optional<std::string>& cluster,
                      Snapshot& snapshot) const {
  const Resource named{kind.first, kind.second, GuessPlural(kind.second)};
  std::set<Manifest::Name> missing = manifest_.objects.at(kind);
  Snapshot::Source* installed = nullptr;
  for (Snapshot::Source& source : snapshot.sources) {
    const auto* sought = std::get_if<KindSelector>(&source.subject);
    const bool is_it = sought != nullptr
                           ? sought->Matches(named)
                           : source.group() == named.group && source.kind() == named.kind;
    if (!is_it || (cluster && source.cluster != *cluster)) continue;
    if (source.Unread()) return;
    installed = &source;
    source.ForEachRow([&](const Row& row) {
      for (const Manifest::Name& name : manifest_.NamesOf(row)) missing.erase(name);
    });
  }
  if (missing.empty()) return;

  const char* why = installed != nullptr ? "It does not exist." : "Its kind is not installed.";
  if (installed == nullptr) {
    installed = &snapshot.sources.emplace_back(
        Snapshot::Source{{cluster.value_or(""), named, Freshness::kAbsent}});
  }
  const Kind* built_in = planner_.FindBuiltIn(named);
  Recorder recorder(std::make_shared<const Schema>(
      Schema{.resource = *installed->served(),
             .name_prefix = built_in != nullptr ? built_in->secrets.name_prefix : 0}));
  const Report::Finding finding{
      Report::Finding::When::kNow, &kNotFound, {cluster ? why : "The files do not hold it."}};
  const Shared verdict(
      Judgement{{.verdict = {Interned(kNotFound.name), snapshot.now, kNotFound.state, true}}});
  Table rows;
  for (const auto& [name, ns] : missing) {
    const Record::Key key{installed->served()->namespaced ? ns : std::string_view(), name};
    rows.Put({recorder.MakeUnread(Record::HashOfKey(key), key, finding), verdict});
  }
  installed->parts.emplace_back(Snapshot::Part{.schema = recorder.schema(), .now = snapshot.now})
      .Share(rows);
}

// Makes the verdicts stricter that would not alert, but that do not prove that the manifest has
// taken effect: a paused rollout, a failed run, and a missing or outdated status.
void Gate::HoldBack(Row& row, bool others_have_status) const {
  if (row.state == Health::kSuspended && row.Seen().role == Reason::Role::kPartWay) {
    row.state = Health::kProgressing;
  }
  if (&row.Seen() == &kPastFailure && !row.out_of_sight) row.ShowAs(kRunFailed, row.since);
  if (!AwaitsStatus(row)) return;
  const WallTime since = AgeOf(row).since;
  if (row.part->now < since + status_wait_) {
    row.ShowAs(row.not_reported ? kNew : kStatusBehind, since);
  } else if (row.not_reported && others_have_status) {
    row.ShowAs(kUnanswered, since);
  }
}

std::optional<std::string> Gate::WhyNotWait(const HealthReport& report) const {
  if (!manifest_.problem.empty()) return "the manifest cannot be read whole";
  std::optional<std::string> why;
  report.ForEachSelected([&](const Row& row) {
    if (why || !IsFinal(row)) return;
    why = Cat(TitleOf(row), " is ", row.Seen().name, ", which will not mend itself");
  });
  return why;
}

void Gate::LogCaveats(const HealthReport& report) const {
  const std::string waited = FormatDuration(status_wait_);
  std::map<std::string, Strings> caveats;
  report.ForEachSelected([&](const Row& row) {
    const auto note = [&](const std::string& caveat) { caveats[caveat].push_back(TitleOf(row)); };
    if (row.state == Health::kSuspended) {
      note("suspended, so an edit may not have taken effect");
    } else if (AwaitsStatus(row)) {
      note(row.not_reported ? Cat("no status came in ", waited, ", so it is taken to report none")
                            : Cat("no new status came in ", waited,
                                  ", so the one from before the last edit counts"));
    } else if (row.state == Health::kHealthy && AgeOf(row).order == Order::kUnknown) {
      note("with no observedGeneration, the status may be from before the last edit");
    }
  });
  for (const auto& [caveat, titles] : caveats) log::Warn(Cat(caveat, ": ", JoinFirst(titles, 8)));
}

}  // namespace vitals
