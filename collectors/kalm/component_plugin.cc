#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace {

const Gauge kCompiledGauge{"componentplugin_compiled", "Whether the plugin's source has compiled."};

constexpr Reason kCompiled{Health::kHealthy, "Compiled", "`compiledSuccessfully` is true.",
                           "The plugin compiles."};
constexpr Reason kCompileFailed{Health::kDegraded, "CompileFailed",
                                "`compiledSuccessfully` is false, or still absent.",
                                "The plugin has not compiled."};

void Collect(const Field& plugin, Report& report) {
  JudgeDeletion(plugin, report);
  ReportFlag(plugin, "compiledSuccessfully", kCompiledGauge, kCompiled, kCompileFailed, report);
}

}  // namespace

Collector ComponentPlugin() {
  return {.resource = {kGroup, "ComponentPlugin", "componentplugins", kClusterScoped},
          .families = Families::Of(kCompiledGauge),
          .reasons = {&kDeleting, &kCompiled, &kPending, &kCompileFailed},
          .collect = Collect};
}

}  // namespace vitals::kalm
