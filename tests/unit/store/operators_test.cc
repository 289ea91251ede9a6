#include "exporter/store/operators.h"

#include <map>

#include "collectors/kubernetes/kinds.h"
#include "exporter/source/files/file_source.h"
#include "support/catch.h"
#include "support/things.h"

namespace vitals {
namespace {

using namespace testing;

TEST_CASE("the workload of a dead operator belongs to that operator") {
  Kind things = *Things().built_in.front();
  things.of_operator = std::make_shared<Operator>(
      Operator{.name = "Thingworks", .controllers = {{.images = {"controller"}}}});
  const Planner planner{.built_in = {std::make_shared<Kind>(things)},
                        .evidence = kubernetes::EvidenceKinds()};
  WallTime now = At(1000);
  Store store({[&] { return now; }});
  FileSource source(store, planner, {.workloads = true}, {});
  Document document;
  source.Put({document, *document.Parse(Thing(""))});
  source.Put({document, *document.Parse(R"({
    "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"namespace": "ops", "name": "root"},
    "spec": {"replicas": 1, "template": {"spec": {"containers": [{"image": "controller:v1"}]}}}})")});
  source.Publish();
  store.Sweep();

  now += 10min;
  const Snapshot snapshot = store.Read();
  const Operators operators(snapshot);
  std::map<std::string_view, std::string> shown;
  snapshot.ForEachRow(
      [&](const Row& row) { shown[row.name()] = Cat(row.reason, " ", operators.Of(row)); });
  CHECK(shown ==
        decltype(shown){{"a", "OperatorDown Thingworks"}, {"root", "OperatorDown Thingworks"}});
}

}  // namespace
}  // namespace vitals
