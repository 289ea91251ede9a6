#include "collectors/catalog/catalog.h"
#include "collectors/conventions/conventions.h"
#include "exporter/plan/planner.h"
#include "support/catch.h"
#include "support/things.h"

namespace vitals {
namespace {

std::string NeedOf(const Planner& planner, Resource resource, const ReadOptions& options = {}) {
  const Schemas schemas = planner.Plan({std::move(resource), {"v1"}}, options).value();
  if (!schemas.at(0)->optional) return "named";
  return schemas.at(0)->needed ? "needed" : "optional";
}

TEST_CASE("a kind of the catalog is needed only where discovery was asked for") {
  Planner planner{.watched = {Conventions(KindSelector::OfCustomKinds())},
                  .catalog = CatalogEntries};
  const Resource certificates{"cert-manager.io", "Certificate", "certificates"};
  CHECK(NeedOf(planner, certificates) == "optional");

  planner.discovery_asked_for = true;
  CHECK(NeedOf(planner, certificates) == "needed");
  CHECK(NeedOf(planner, certificates, {.some_namespaces = true}) == "needed");
  const std::string providers = "infrastructure.cluster.x-k8s.io";
  CHECK(NeedOf(planner, {providers, "OtherMachine"}) == "needed");
  CHECK(NeedOf(planner, {providers, "OtherMachineTemplate"}) == "optional");
  CHECK(NeedOf(planner, {"argoproj.io", "WorkflowTemplate"}) == "optional");
  CHECK(NeedOf(planner, {"example.com", "Queue"}) == "optional");
}

TEST_CASE("a built-in kind may be left out only if it lies beyond the namespaces, unasked") {
  Planner planner = testing::Things();
  const Resource things{"example.com", "Thing", "things", /*namespaced=*/false};
  CHECK(NeedOf(planner, things, {.some_namespaces = true}) == "named");
  planner.built_in_by_default = planner.built_in;
  CHECK(NeedOf(planner, things, {.some_namespaces = true}) == "optional");
  CHECK(NeedOf(planner, things) == "named");
  CHECK(NeedOf(planner, {"example.com", "Thing"}, {.some_namespaces = true}) == "named");
}

}  // namespace
}  // namespace vitals
