#include "collectors/builtin/builtin.h"

#include "collectors/hoprd/kinds.h"
#include "collectors/interconnect/kinds.h"
#include "collectors/kalm/kinds.h"
#include "collectors/submariner/kinds.h"
#include "collectors/vpn/kinds.h"

namespace vitals {
namespace {

// No built-in kind sees free text, so none can show any. A field of the spec that is safe to show
// as it stands is read with Verbatim().
template <typename Function>
void HideFreeText(Function& read) {
  if (!read) return;
  read = [inner = std::move(read)](const Field& object, auto&... rest) {
    inner(object.Plain(), rest...);
  };
}

}  // namespace

Kinds BuiltInKinds() {
  Kinds all;
  const auto add = [&](const Operator& declared, std::initializer_list<Kind (*)()> kinds) {
    const auto of_operator = std::make_shared<const Operator>(declared);
    for (const auto declare : kinds) {
      Kind kind = declare();
      kind.of_operator = of_operator;
      for (Collector& collector : kind.collectors) HideFreeText(collector.collect);
      HideFreeText(kind.relate);
      all.push_back(std::make_shared<const Kind>(std::move(kind)));
    }
  };
  add(vpn::TheOperator(), {vpn::MaskProvider, vpn::Mask, vpn::MaskConsumer, vpn::MaskReservation});
  add(hoprd::TheOperator(),
      {hoprd::Hoprd, hoprd::ClusterHoprd, hoprd::IdentityPool, hoprd::IdentityHoprd});
  add(submariner::TheOperator(),
      {submariner::Submariner, submariner::Gateway, submariner::RouteAgent,
       submariner::ClusterGlobalEgressIp, submariner::GlobalEgressIp, submariner::GlobalIngressIp,
       submariner::Broker, submariner::ServiceDiscovery});
  add(interconnect::TheOperator(), {interconnect::Interconnect});
  add(kalm::TheOperator(),
      {kalm::AccessToken, kalm::AcmeServer, kalm::Component, kalm::ComponentPlugin,
       kalm::ComponentPluginBinding, kalm::DnsRecord, kalm::DockerRegistry, kalm::HttpRoute,
       kalm::HttpsCert, kalm::HttpsCertIssuer});
  return all;
}

Kinds KnownKinds() {
  Kinds all = BuiltInKinds();
  for (const auto declare :
       {hoprd::WholeGroup, submariner::WholeGroup, kalm::ComponentTemplate, kalm::ProtectedEndpoint,
        kalm::RoleBinding, kalm::SingleSignOnConfig}) {
    all.push_back(std::make_shared<const Kind>(declare()));
  }
  return all;
}

}  // namespace vitals
