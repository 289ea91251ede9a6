#include "exporter/source/kube/remembered_kinds.h"

#include <set>

#include "exporter/source/list_scope.h"

namespace vitals::kube {
namespace {

// Discovery can trail readiness by a moment.
constexpr Duration kReadyForLongEnough = 1s;
constexpr Duration kBetweenQuestions = 1s;

}  // namespace

void RememberedKinds::AddTo(std::vector<Store::Source>& sources, const Planner& planner,
                            const ReadOptions& options, const Doubt& doubt) {
  const std::set<KindId> remembered = context_.store.unseen().Kinds(context_.cluster);
  std::set<GroupAndKind> served;
  for (const Store::Source& source : sources) {
    if (!remembered.empty()) served.emplace(source.group(), source.kind());
  }

  waiting_ = false;
  for (const KindId& id : remembered) {
    const Resource resource{id.group, id.kind, id.plural};
    if (served.contains({id.group, id.kind})) continue;
    const auto pin = planner.versions.find(resource.Name());
    const auto schemas =
        planner.Plan({resource, {pin != planner.versions.end() ? pin->second : ""}}, options);
    if (!schemas || schemas->empty()) continue;
    const ObjectList::Scope scope = ListScope(schemas->front(), context_.scope, context_.server);
    if (!context_.store.Expects(scope)) continue;

    std::optional<Failure> failure = doubt(id.group);
    // Evidence is always installed. It is missing only because no verdict needs it now.
    if (!failure && scope.schema->evidence != nullptr) continue;
    if (!failure && lack_is_proven_) {
      context_.store.NoteUninstalled(scope);
      continue;
    }
    if (!failure) {
      waiting_ = true;
      failure = not_ready_.value_or(Failure{Freshness::kSyncing});
    }
    const auto feed = context_.store.NewFeed(scope);
    feed->Fail(failure->state, failure->message);
    sources.push_back({{.cluster = context_.cluster,
                        .subject = resource,
                        .only_evidence = scope.schema->IsOnlyEvidence()},
                       {feed}});
  }
  if (!waiting_) Restart();
}

void RememberedKinds::OnDiscovered() {
  lack_is_proven_ = ready_since_ && context_.Now() >= *ready_since_ + kReadyForLongEnough;
}

void RememberedKinds::Restart() {
  call_.Cancel();
  not_ready_.reset();
  ready_since_.reset();
  waiting_ = lack_is_proven_ = false;
}

bool RememberedKinds::Tick() {
  const auto response = call_.Finish();
  // A server or proxy that refuses /readyz is taken to be ready, so that its discovery is believed.
  if (response && response->error.empty() && response->status < 500 && response->status != 429) {
    ready_since_ = context_.Now();
  } else if (response) {
    not_ready_ = {Freshness::kStale,
                  "the API server is not ready, and does not serve this kind yet"};
  }
  if (context_.Now() >= next_tick() && !call_.running()) {
    next_question_ = context_.Now() + kBetweenQuestions;
    call_.Start({.path = "/readyz"}, {context_.timing.request, false}, {}, {});
  }
  return response && !ready_since_;
}

SteadyTime RememberedKinds::next_tick() const {
  if (call_.running()) return call_.deadline();
  return waiting_ && !ready_since_ ? next_question_ : kNever;
}

}  // namespace vitals::kube
