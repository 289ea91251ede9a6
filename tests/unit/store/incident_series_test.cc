#include "support/catch.h"
#include "support/fleet.h"
#include "support/things.h"

namespace vitals {
namespace {

using namespace testing;

TEST_CASE("an operator that is down is told by its role, whatever the reason's name") {
  static constexpr Reason kGone =
      WithRole(Reason::Role::kOperatorDown, Critical({Health::kDegraded, "Gone", "", "Gone."}));
  const auto collect = [](const Field&, Report& report) { report.Is(kGone); };
  Fleet fleet({.built_in = {std::make_shared<Kind>(
                   Kind{.selector = Resource{"example.com", "Thing", "things"},
                        .collectors = {{.reasons = {&kGone}, .collect = collect}}})}});
  fleet.Put(Thing(""), At(5));
  CHECK(fleet.Metrics(At(9)).find(
            R"(reason="Gone",role="operator",severity="critical"} 10000000005)") !=
        std::string::npos);
}

}  // namespace
}  // namespace vitals
