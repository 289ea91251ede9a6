#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace component_plugin_binding {

const Gauge kInfo{"componentpluginbinding_info",
                  "Always 1. The plugin, and the component that it is bound to.",
                  {"plugin", "component"}};
const Gauge kEnabled{"componentpluginbinding_enabled", "Whether the binding is switched on."};
const Gauge kValid{"componentpluginbinding_config_valid",
                   "Whether the config fits the plugin's schema. Absent until the plugin loads."};

constexpr Reason kDisabled{Health::kSuspended, "Disabled", "`spec.isDisabled` is true.",
                           "Switched off."};
constexpr Reason kConfigValid{Health::kHealthy, "ConfigValid", "`configValid` is true.",
                              "Its config fits the plugin."};
// The error can quote the config, so the sentence only points to it.
constexpr Reason kConfigInvalid{Health::kDegraded, "ConfigInvalid",
                                "`configError` is not empty, or `configValid` is false.",
                                "Its config does not fit the plugin; status.configError says why.",
                                "Make `spec.config` fit the plugin's schema. `status.configError` "
                                "says what is wrong, and can quote the config."};

void Collect(const Field& binding, Report& report) {
  const Field spec = binding["spec"], status = binding["status"];
  const bool disabled = spec["isDisabled"].AsBool().value_or(false);
  auto valid = status["configValid"].AsBool();
  // A binding that was invalid from the start has configError but no configValid.
  if (!valid && !status["configError"].TextOr().empty()) valid = false;

  report.Set(
      kInfo, 1,
      {{"plugin", spec["pluginName"].TextOr()}, {"component", spec["componentName"].TextOr()}});
  report.Set(kEnabled, !disabled);
  report.Set(kValid, valid);

  if (disabled) return report.Is(kDisabled);
  if (!valid) return report.Is(kNoStatus);
  report.Is(*valid ? kConfigValid : kConfigInvalid);
}

void Relate(const Field& binding, Notes& notes, Report& /*report*/) {
  notes.DependsOn({kGroup, "ComponentPlugin", binding["spec"]["pluginName"].TextOr()});
}

}  // namespace component_plugin_binding

Kind ComponentPluginBinding() {
  using namespace component_plugin_binding;
  return {.selector = Resource{kGroup, "ComponentPluginBinding", "componentpluginbindings"},
          .collectors = {{.families = Families::Of(kInfo, kEnabled, kValid),
                          .reasons = {&kDisabled, &kNoStatus, &kConfigValid, &kConfigInvalid},
                          .collect = Collect}},
          .secrets = {.hidden_keys = {"config", "configError"},
                      .exposed = "Each plugin's `spec.config`, which is free-form.",
                      .printable = {".spec.pluginName", ".status.configValid"}},
          .relate = Relate,
          .advice = {{"NoStatus",
                      "Kalm writes none until the plugin is loaded. Check that the plugin exists "
                      "and compiles."}}};
}

}  // namespace vitals::kalm
