#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace component_plugin {

const Gauge kCompiledGauge{"componentplugin_compiled", "Whether the plugin's source has compiled."};

constexpr Reason kCompiled{Health::kHealthy, "Compiled", "`compiledSuccessfully` is true.",
                           "The plugin compiles."};
constexpr Reason kCompileFailed{
    Health::kDegraded, "CompileFailed", "`compiledSuccessfully` is false, or still absent.",
    "The plugin has not compiled.",
    "Correct the plugin's source. The log of Kalm's controller has the error."};

void Collect(const Field& plugin, Report& report) {
  ReportFlag(plugin, "compiledSuccessfully", kCompiledGauge, kCompiled, kCompileFailed, report);
}

}  // namespace component_plugin

Kind ComponentPlugin() {
  using namespace component_plugin;
  return {.selector = Resource{kGroup, "ComponentPlugin", "componentplugins", kClusterScoped},
          .collectors = {{.families = Families::Of(kCompiledGauge),
                          .reasons = {&kCompiled, &kPending, &kCompileFailed},
                          .collect = Collect}},
          .thresholds = {&kPendingLimit}};
}

}  // namespace vitals::kalm
