#include <absl/strings/str_format.h>

#include <map>

#include "collectors/api/panel.h"
#include "collectors/submariner/gateway_status.h"

namespace vitals::submariner {
namespace {

Strings Ends(Panel::Sample& sample) {
  auto& labels = sample.labels;
  return {labels["local_cluster"], labels["gateway"], labels["remote_cluster"],
          labels["remote_gateway"]};
}

std::string Latency(double seconds) {
  return seconds < 0.9995 ? absl::StrFormat("%.3g ms", seconds * 1000)
                          : absl::StrFormat("%.3g s", seconds);
}

// Broken tunnels first, then those that work, the slowest first.
void AddTunnels(const Panel::Object& gateway, Panel::Lines& lines) {
  std::map<Strings, double> averages;
  for (Panel::Sample& sample : gateway.Samples(kTunnelRtt)) {
    if (sample.labels["stat"] == "average") averages[Ends(sample)] = sample.value;
  }
  for (Panel::Sample& sample : gateway.Samples(kTunnelStatus)) {
    auto& labels = sample.labels;
    const std::string& status = labels["status"];
    double latency = 0;
    Panel::Line row{Health::kUnknown, Cat(labels["local_cluster"], " → ", labels["remote_cluster"]),
                    Cat(labels["gateway"], " to ", labels["remote_gateway"]), status};
    if (gateway.Outdated()) {
      // A gateway that has stopped writing says "connected" for ever.
      row.figure = Cat("was ", status);
    } else if (status == "connecting") {
      const bool stuck = gateway.Holds(kStuckConnecting, PeerName(labels["remote_cluster"]));
      row.state = stuck ? Health::kDegraded : Health::kProgressing;
      if (stuck) row.figure = "stuck connecting";
    } else if (status == "connected") {
      row.state = Health::kHealthy;
      latency = averages[Ends(sample)];
      if (latency > 0) row.figure = Latency(latency);
    }
    if (status == "error") row.state = Health::kDegraded;
    if (Panel::Line* line = lines.Add({static_cast<int>(row.state), latency})) *line = row;
  }
}

}  // namespace

const Panel kTunnelPanel{"tunnels", "Tunnels", "average round trip", AddTunnels};

}  // namespace vitals::submariner
