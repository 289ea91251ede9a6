#include "collectors/conventions/conventions.h"

#include "collectors/conventions/evidence.h"
#include "collectors/conventions/metrics.h"
#include "collectors/conventions/verdict.h"

namespace vitals {
namespace {

void Collect(const Field& object, Report& report) {
  // The schema is only a guess, so a field of another type is not counted as unreadable.
  const Field quiet = object.Quiet();
  const std::vector<Condition> conditions =
      CurrentConditions(quiet["status"]["conditions"], report.horizon());
  const conventions::Evidence evidence = conventions::Gather(quiet, conditions, report.horizon());
  conventions::SetMetrics(object, conditions, conventions::JudgedGeneration(evidence), report);
  conventions::Judge(quiet, evidence, report);
}

}  // namespace

std::shared_ptr<const Kind> Conventions(KindSelector selector) {
  const Collector collector{.families = conventions::ResourceFamilies(),
                            .reasons = conventions::Reasons(),
                            .collect = Collect};
  return std::make_shared<const Kind>(
      Kind{.selector = std::move(selector), .collectors = {collector}, .fingerprint = 1});
}

}  // namespace vitals
