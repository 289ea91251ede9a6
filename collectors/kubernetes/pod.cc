#include <algorithm>

#include "collectors/api/conditions.h"
#include "collectors/api/lifecycle.h"
#include "collectors/api/owners.h"
#include "collectors/api/plain_text.h"
#include "collectors/kubernetes/kinds.h"

namespace vitals::kubernetes {
namespace {

// With no readiness probe, a container that keeps crashing is ready for a moment at each start.
constexpr double kRestartsOfALoop = 3;
constexpr Duration kRunsThatCount = 2min;

// Reads the delay from "back-off 5m0s restarting failed container". The kubelet doubles it each
// time, so all earlier delays add up to about the same.
Duration BackOff(std::string_view message) {
  constexpr std::string_view kPrefix = "back-off ";
  if (!message.starts_with(kPrefix)) return 0s;
  message.remove_prefix(kPrefix.size());
  return ParseDuration(message.substr(0, message.find(' '))).value_or(0s);
}

void ReadContainer(const Field& container, bool pod_is_ready, FactSheet& sheet) {
  static const Strings kRoutine = {"", "ContainerCreating", "PodInitializing", "Completed"};
  Facts& facts = sheet.facts;
  const Field state = container["state"], waiting = state["waiting"];
  const Field ended = (state["terminated"] ? state : container["lastState"])["terminated"];
  const auto ended_at = ended["finishedAt"].AsTime();
  const bool loops = container["restartCount"].AsNumber() >= kRestartsOfALoop && ended_at;
  if (pod_is_ready) {
    if (!loops) return;
    const WallTime started = state["running"]["startedAt"].AsTime().value_or(*ended_at);
    facts.until = std::max(facts.until, started + kRunsThatCount);
  } else if (container["ready"].AsBool() == true) {
    return;
  }

  // Note the containers that have crashed. The log of the first one tells why.
  if (const auto name = container["name"].TextOr();
      container["lastState"]["terminated"] && IsPlainWord(name)) {
    sheet.notes.Add({Note::Type::kAbout, {.name = name}});
  }
  const auto code = ended["exitCode"].AsExactInteger();
  const std::string exit = code ? Cat("exit code ", *code) : "";
  if (const auto why = waiting["reason"].TextOr(); !Contains(kRoutine, why)) {
    sheet.AddFault(why, why == "CrashLoopBackOff" ? exit : "", waiting["message"].TextOr());
  }
  // The reason Error adds nothing to the exit code that the waiting reason already shows.
  if (const auto why = ended["reason"].TextOr();
      !Contains(kRoutine, why) && (why != "Error" || !waiting || sheet.with_messages)) {
    sheet.AddFault(why, exit, ended["message"].TextOr());
  }
  if (const Duration pause = BackOff(waiting["message"].TextOr()); pause > 0s && ended_at) {
    facts.since = std::min(facts.since, *ended_at - pause);
  }
}

void Read(const Field& pod, bool also_of_job, FactSheet& sheet) {
  const Field metadata = pod["metadata"], spec = pod["spec"], status = pod["status"];
  const std::string_view phase = status["phase"].TextOr();
  const auto owner = NoteController(metadata, sheet.notes);
  const bool serves = spec["restartPolicy"].TextOr("Always") == "Always" && phase != "Failed";
  const bool of_job = also_of_job && owner && owner->group == "batch" && owner->kind == "Job";
  if (!owner || !(serves || of_job) || phase == "Succeeded" || metadata["deletionTimestamp"]) {
    sheet.useful_until = WallTime::min();
    return;
  }
  const bool of_replica_set = owner->group == "apps" && owner->kind == "ReplicaSet";
  if (of_replica_set) {
    sheet.notes.Add({Note::Type::kOwnedBy, DeploymentOf(owner->name, owner->ns)});
  }

  const auto ready = FindCondition(status["conditions"], "Ready", WallTime::max());
  const bool is_ready = ready && ready->status == Condition::Status::kTrue;
  Facts& facts = sheet.facts = {.wanted = 1, .available = is_ready, .type = Facts::Type::kPod};
  facts.since = (ready && ready->since ? ready->since : CreationTime(pod)).value_or(WallTime());
  for (const char* key : {"initContainerStatuses", "containerStatuses"}) {
    for (Field::Cursor container(status[key]); container.Next();) {
      ReadContainer(container.value(), is_ready, sheet);
    }
  }
  if (is_ready) {
    // A ready pod need not be kept if its workload's status already counts it.
    const bool counted =
        of_replica_set ? bool(metadata["labels"]["pod-template-hash"]) : owner->group == "apps";
    if (counted) sheet.useful_until = facts.until;
    return;
  }

  if (phase == "Failed") sheet.AddFault(status["reason"].TextOr(), "", status["message"].TextOr());
  if (const auto scheduled = FindCondition(status["conditions"], "PodScheduled", WallTime::max());
      scheduled && scheduled->status == Condition::Status::kFalse) {
    sheet.AddFault(scheduled->reason, "", scheduled->fields["message"].TextOr());
  }
  for (Field::Cursor volume(spec["volumes"]); volume.Next();) {
    const std::string_view claim = volume.value()["persistentVolumeClaim"]["claimName"].TextOr();
    sheet.notes.Add({Note::Type::kUses, {"", "PersistentVolumeClaim", claim, sheet.notes.ns()}});
  }
}

}  // namespace

void ReadPod(const Field& pod, FactSheet& sheet) { Read(pod, /*also_of_job=*/false, sheet); }

void ReadPodAlsoOfJob(const Field& pod, FactSheet& sheet) {
  Read(pod, /*also_of_job=*/true, sheet);
}

void ReadClaim(const Field& claim, FactSheet& sheet) {
  const std::string_view phase = claim["status"]["phase"].TextOr("Pending");
  if (phase == "Bound") sheet.useful_until = WallTime::min();
  sheet.AddFault(phase);
}

}  // namespace vitals::kubernetes
