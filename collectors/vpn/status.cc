#include "collectors/vpn/status.h"

#include "collectors/vpn/kinds.h"

namespace vitals::vpn {
namespace {

constexpr Reason kNoProviders{
    Health::kDegraded, "NoProviders", "The phase is ErrNoProviders.",
    "No Ready or Active provider suits it.",
    "Look for a provider that is failing or being verified, a mistake in `spec.providers`, or a "
    "provider whose `spec.namespaces` leaves this one out."};
constexpr Reason kWaitingForSlot =
    WithoutDeadline({Health::kProgressing, "WaitingForSlot", "The phase is Waiting.",
                     "Waiting for a slot: every provider that suits it is full.",
                     "Delete the Masks of finished work, raise a provider's `maxSlots`, or add one "
                     "with the same tags."});
constexpr Reason kHoldsSlot{Health::kHealthy, "Active", "The phase is Active.",
                            "Holds a slot of a provider."};

// Providers answer to these names, which no real object can have.
constexpr std::string_view kAnyProvider = "*";
std::string Tagged(const Field& tag) { return Cat("tag/", tag.Verbatim().TextOr()); }

}  // namespace

void JudgeHeartbeat(const Field& object, Report& report) {
  if (const auto beat = object["status"]["lastUpdated"].AsTime()) {
    report.Heartbeat(*beat, report.threshold(kHeartbeat), kStaleStatus);
  } else {
    report.Is(kNoHeartbeat);
  }
}

Strings RequestPhases() {
  return {"Pending", "Waiting", "Active", "Terminating", "ErrNoProviders"};
}

std::vector<const Reason*> RequestReasons() {
  return {&kNoStatus, &kStaleStatus,    &kNoHeartbeat, &kNoProviders,
          &kPending,  &kWaitingForSlot, &kHoldsSlot,   &kUnknownPhase};
}

void JudgeRequest(const Field& request, Report& report) {
  const auto phase = request["status"]["phase"].TextOr();
  if (phase.empty()) return report.Is(kNoStatus);
  JudgeHeartbeat(request, report);
  if (phase == "ErrNoProviders") return report.Is(kNoProviders);
  if (phase == "Waiting") return report.Is(kWaitingForSlot);
  JudgeByPhase(phase, {&kPending, &kHoldsSlot}, report);
}

bool IsVerification(const Field& request) {
  return static_cast<bool>(request["metadata"]["labels"]["vpn.beebs.dev/verify"]);
}

void RelateRequest(const Field& request, Notes& notes, Report& /*report*/) {
  const auto phase = request["status"]["phase"].TextOr();
  if (IsVerification(request) || (phase != "Waiting" && phase != "ErrNoProviders")) return;
  const Field tags = request["spec"]["providers"];
  if (!tags) notes.DependsOn({kGroup, "MaskProvider", kAnyProvider});
  for (const Field& tag : tags.Items()) notes.DependsOn({kGroup, "MaskProvider", Tagged(tag)});
}

void RelateProvider(const Field& provider, Notes& notes, Report& /*report*/) {
  const Field spec = provider["spec"];
  const auto serve = [&](std::string_view ns) {
    notes.AnswersTo(kAnyProvider, ns);
    for (const Field& tag : spec["tags"].Items()) notes.AnswersTo(Tagged(tag), ns);
  };
  if (!spec["namespaces"]) serve("");
  for (const Field& ns : spec["namespaces"].Items()) serve(ns.TextOr("-"));
}

}  // namespace vitals::vpn
