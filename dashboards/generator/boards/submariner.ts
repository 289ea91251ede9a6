import { MappingType } from "@grafana/grafana-foundation-sdk/dashboard";

import type { Board } from "../board.js";
import { CLUSTER, PLACE, kindList } from "../objects.js";
import { OPERATORS } from "../operators.js";
import { figure, graph, share, timeline } from "../panels.js";
import {
  OBJECT,
  codeSeries,
  groupBy,
  maxBy,
  ofKind,
  ofObject,
  otherTeams,
  partOf,
  perObject,
} from "../promql.js";
import { Scope } from "../scope.js";
import { whole } from "../sight.js";
import { codeMapping, codeOf, mapping, type Scale } from "../states.js";
import { list, matrix, type Column } from "../tables.js";
import { variablesOf } from "../variables.js";
import { attention, operatorFigures } from "../verdicts.js";

const { group } = OPERATORS.submariner;
const scope = new Scope(group);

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

const LATENCY = { unit: "s", steps: ["healthy", [0.25, "progressing"]] } satisfies Partial<Column>;

// Leaves out the series of some gateways. `gateways` selects their Gateway objects.
function unlessOf(expression: string, gateways: string): string {
  return `(${expression}
unless on (cluster, namespace, gateway) (${ofObject("submariner_gateway_info")} and on (${OBJECT}) ${gateways}))`;
}

function ofGateway(name: string, ...matchers: string[]): string {
  const others = otherTeams(`group="${group}"`, 'kind="Gateway"');
  return unlessOf(ofObject(`submariner_${name}`, ...matchers), others);
}

// A gateway that has died, or that cannot be read, goes on saying "active" and "connected".
function current(expression: string): string {
  const dead = scope.series("health", 'kind="Gateway"', 'reason=~"StaleStatus|SourceStale"');
  const lost = ofKind(
    "source_state",
    `group="${group}"`,
    'kind=~"Gateway|Submariner"',
    'state="stale"',
  );
  return `(${unlessOf(expression, dead)} unless on (cluster) ${lost} == 1)`;
}

function rtt(stat: string, by = TUNNEL): string {
  return maxBy(by, current(ofGateway("connection_rtt_seconds", `stat="${stat}"`)));
}

const liveStatus = current(
  codeSeries(TUNNEL_STATUS, (status) => ofGateway("connection_status", `status="${status}"`)),
);
const tunnels = groupBy(TUNNEL, ofGateway("connection_status"));
const status = `(${maxBy(TUNNEL, liveStatus)} or ${codeOf(TUNNEL_STATUS, "unknown")} * ${tunnels})`;
const CONNECTED = codeOf(TUNNEL_STATUS, "connected");

// A negative number stands for the status of a tunnel that has no latency.
const latencyOrStatus = `-(${maxBy(PAIR, status)} > ${CONNECTED})
or ${rtt("average", PAIR)}
or -${maxBy(PAIR, status)}`;

const active = ofObject("submariner_gateway_active");
const failovers = `sum by (cluster, local_cluster) (${maxBy(
  GATEWAY,
  `changes(${active}[$__range]) - resets(${active}[$__range])`,
)})`;

const DAEMON_SET = `${OBJECT}, component`;
const wanted = perObject("submariner_daemonset_desired_pods", ["component"]);
const ready = perObject("submariner_daemonset_ready_pods", ["component"]);

const ROUTE = `${OBJECT}, remote_cluster`;
const brokenRoutes = perObject(
  "routeagent_connection_status",
  ["remote_cluster", "status"],
  'status!~"connected|none"',
);

export const submariner: Board = {
  name: "submariner",
  title: "Submariner",
  description: "Submariner: tunnels between clusters, gateways and their pods.",
  variables: variablesOf(scope),
  top: [
    ...operatorFigures(scope),
    share({
      title: "Tunnel ends connected",
      description: "A tunnel counts once for each end that is watched.",
      part: `sum(${status} == bool ${CONNECTED})`,
      whole: `count(${tunnels})`,
      steps: ["degraded", [1, "healthy"]],
    }),
    figure({
      title: "Slowest tunnel",
      description: "The longest average round trip.",
      query: whole(`max(${rtt("average")}) or vector(-1)`),
      ...LATENCY,
    }).mappings([{ type: MappingType.ValueToText, options: { "-1": { text: "none" } } }]),
    list({
      title: "Tunnels",
      description:
        "Each as its own end sees it: the broken first, then the slowest. Unknown includes a " +
        "gateway that has stopped writing. Jitter is the round trip's standard deviation.",
      width: 13,
      height: 9,
      keys: TUNNEL,
      rows: `(1000 * (${status} > ${CONNECTED}) or ${rtt("average")} or 0 * ${tunnels})`,
      columns: [
        { label: "status", width: 100, number: status, mappings: codeMapping(TUNNEL_STATUS) },
        CLUSTER,
        { label: "local_cluster", heading: "From" },
        { label: "remote_cluster", heading: "To" },
        { label: "latency", width: 95, number: rtt("average"), ...LATENCY },
        { label: "jitter", width: 95, number: rtt("stddev"), unit: "s" },
      ],
      empty: "No gateway lists a tunnel.",
      allSeen: scope.allSeen,
    }),
    matrix({
      title: "Latency, cluster by cluster",
      description:
        "The average round trip from the cluster of each row to that of each column, " +
        "or the tunnel's status if it has none.",
      width: 11,
      height: 9,
      query: latencyOrStatus,
      down: "local_cluster",
      across: "remote_cluster",
      ...LATENCY,
      mappings: mapping(
        Object.entries(TUNNEL_STATUS).map(([text, state]) => [
          `-${codeOf(TUNNEL_STATUS, text)}`,
          text,
          state,
        ]),
      ),
      empty: "No tunnels: the table beside this says why.",
    }),
    attention(scope),
  ],
  rows: {
    "Pods and nodes": [
      kindList(scope, "Submariner", {
        title: "Pods that are not ready",
        description: "Only DaemonSets that have fewer than they want.",
        width: 12,
        height: 6,
        keys: DAEMON_SET,
        rows: `(${wanted} - ${ready} > 0)`,
        columns: [
          ...PLACE,
          { label: "component", width: 110 },
          { label: "ready", width: 90, text: partOf(DAEMON_SET, "ready", ready, wanted) },
        ],
        empty: "No DaemonSet lacks a pod.",
      }),
      kindList(scope, "RouteAgent", {
        title: "Nodes that do not reach a cluster",
        description: "By their route agents, where those check.",
        width: 12,
        height: 6,
        keys: ROUTE,
        rows: `(${brokenRoutes} == 1)`,
        columns: [
          ...PLACE,
          { label: "remote_cluster", heading: "To", width: 110 },
          { label: "status", width: 100 },
        ],
        empty: "No node says that it is cut off.",
      }),
    ],
    History: [
      graph({
        title: "Latency",
        description: "The latest round trip. A tunnel that is not connected has none.",
        width: 12,
        unit: "s",
        queries: [{ query: rtt("last"), legend: TUNNEL_LEGEND }],
        empty: "No tunnel was measured",
      }),
      timeline({
        title: "Tunnel status",
        description: "A gap means that no live gateway listed the tunnel.",
        width: 12,
        scale: TUNNEL_STATUS,
        legend: TUNNEL_LEGEND,
        query: maxBy(TUNNEL, liveStatus),
        empty: "There were no tunnels",
      }),
      timeline({
        title: "Gateway roles",
        description:
          "Each cluster should have exactly one active gateway. A gap means that the " +
          "gateway was gone or had stopped writing.",
        width: 16,
        scale: ROLES,
        legend: GATEWAY_LEGEND,
        query: `1 + ${maxBy(GATEWAY, current(ofGateway("gateway_active")))}`,
        empty: "There were no gateways",
      }),
      list({
        title: "Failovers",
        description:
          "How often a passive gateway became the active one, in the time shown, for any team.",
        width: 8,
        keys: "cluster, local_cluster",
        rows: `(${failovers} > 0)`,
        columns: [
          CLUSTER,
          { label: "local_cluster", heading: "Cluster ID" },
          { label: "failovers", width: 90, number: failovers },
        ],
        empty: "There was no failover.",
        allSeen: scope.allSeen,
      }),
    ],
  },
};
