import { operatorTop, type Board } from "../board.js";
import { bars, graph, matrix, timeline } from "../panels.js";
import {
  OBJECT,
  OBJECT_LEGEND,
  coded,
  countByState,
  maxBy,
  ofKind,
  ofObject,
  perObject,
} from "../promql.js";
import { mapping, type Scale } from "../states.js";

const group = "submariner.io";

const TUNNEL_STATUS: Scale = {
  connected: "healthy",
  connecting: "progressing",
  unknown: "unknown",
  error: "degraded",
};
const ROLES: Scale = { passive: "suspended", active: "healthy" };

const PAIR = "local_cluster, remote_cluster";
const TUNNEL = `cluster, ${PAIR}`;
const GATEWAY = "cluster, local_cluster, gateway";
const TUNNEL_LEGEND = "{{cluster}} {{local_cluster}} → {{remote_cluster}}";
const GATEWAY_LEGEND = "{{cluster}} {{local_cluster}}/{{gateway}}";

// A gateway that has died, or that cannot be read, goes on saying "active" and "connected".
function current(expression: string): string {
  const own = `group="${group}"`;
  const dead = ofObject("health", own, 'kind="Gateway"', 'reason=~"StaleStatus|SourceStale"');
  const lost = ofKind("source_state", own, 'kind=~"Gateway|Submariner"', 'state="stale"');
  return `(${expression})
  unless on (cluster, namespace, gateway)
    (${ofObject("submariner_gateway_info")} and on (${OBJECT}) ${dead})
  unless on (cluster) (${lost} == 1)`;
}

function rtt(stat: string): string {
  return current(ofObject("submariner_connection_rtt_seconds", `stat="${stat}"`));
}

function withStatus(status: string): string {
  return current(`${ofObject("submariner_connection_status", `status="${status}"`)} == 1`);
}

// The first that applies. A negative number stands for a tunnel that has no latency.
const latencyOrStatus = [
  `-1 * ${maxBy(PAIR, withStatus("error"))}`,
  `-2 * ${maxBy(PAIR, withStatus("connecting"))}`,
  maxBy(PAIR, rtt("average")),
  `-3 * ${maxBy(PAIR, withStatus("connected"))}`,
  `-4 * ${maxBy(PAIR, ofObject("submariner_connection_status"))}`,
].join("\nor ");

const active = ofObject("submariner_gateway_active");

export const submariner: Board = {
  name: "submariner",
  title: "Submariner",
  description: "Submariner: tunnels between clusters, gateways and their pods.",
  group,
  top: operatorTop(group),
  rows: {
    Tunnels: [
      matrix({
        title: "Latency, cluster by cluster",
        description:
          "The average round trip from the cluster of each row to that of each column, " +
          "or the tunnel's status if it has none. Unknown includes a gateway that has stopped writing.",
        width: 12,
        unit: "s",
        query: latencyOrStatus,
        down: "local_cluster",
        across: "remote_cluster",
        steps: ["healthy", [0.25, "progressing"]],
        mappings: mapping([
          ["-1", "error", "degraded"],
          ["-2", "connecting", "progressing"],
          ["-3", "connected", "healthy"],
          ["-4", "unknown", "unknown"],
        ]),
      }),
      timeline({
        title: "Tunnel status",
        description:
          "Each tunnel as its own end sees it. A gap means that no live gateway listed it.",
        width: 12,
        scale: TUNNEL_STATUS,
        legend: TUNNEL_LEGEND,
        query: maxBy(
          TUNNEL,
          current(coded("submariner_connection_status", "status", TUNNEL_STATUS)),
        ),
      }),
      graph({
        title: "Latency",
        description: "The latest round trip. A tunnel that is not connected has none.",
        width: 12,
        unit: "s",
        queries: [{ query: maxBy(TUNNEL, rtt("last")), legend: TUNNEL_LEGEND }],
      }),
      graph({
        title: "Jitter",
        description: "The standard deviation of the round trip, as the gateway reports it.",
        width: 12,
        unit: "s",
        queries: [{ query: maxBy(TUNNEL, rtt("stddev")), legend: TUNNEL_LEGEND }],
      }),
    ],
    Gateways: [
      timeline({
        title: "Gateway roles",
        description:
          "Each cluster should have exactly one active gateway. A gap means that the " +
          "gateway was gone or had stopped writing.",
        width: 16,
        scale: ROLES,
        legend: GATEWAY_LEGEND,
        query: `1 + ${maxBy(GATEWAY, current(active))}`,
      }),
      bars({
        title: "Failovers",
        description: "How often a passive gateway became the active one, in the time shown.",
        width: 8,
        steps: ["healthy", [1, "progressing"]],
        legend: "{{cluster}} {{local_cluster}}",
        query: `sum by (cluster, local_cluster) (${maxBy(
          GATEWAY,
          `changes(${active}[$__range]) - resets(${active}[$__range])`,
        )})`,
      }).decimals(0),
    ],
    Pods: [
      graph({
        title: "Pods not ready",
        description: "Pods that each DaemonSet wants, less those that are ready.",
        width: 12,
        queries: [
          {
            query: `${perObject("submariner_daemonset_desired_pods", "component")}
- ${perObject("submariner_daemonset_ready_pods", "component")}`,
            legend: `${OBJECT_LEGEND} {{component}}`,
          },
        ],
      }).decimals(0),
      graph({
        title: "Route agents' connections",
        description:
          "Pairs of a node and a remote cluster, by status. Pairs that are not checked " +
          "have the status none.",
        width: 12,
        scale: { ...TUNNEL_STATUS, none: "suspended" },
        queries: [
          {
            query: countByState("routeagent_connection_status", "status", "remote_cluster"),
            legend: "{{status}}",
          },
        ],
      }),
    ],
  },
};
