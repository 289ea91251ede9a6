import { operatorTop, type Board } from "../board.js";
import { bars, graph, list, timeline } from "../panels.js";
import {
  OBJECT,
  OBJECT_LEGEND,
  coded,
  countByState,
  maxBy,
  ofObject,
  perObject,
} from "../promql.js";
import { mapping, type Scale } from "../states.js";

const group = "hoprnet.org";

const NODE_PHASES: Scale = {
  Running: "healthy",
  Stopped: "suspended",
  Initializing: "progressing",
  Deleting: "progressing",
  Unknown: "unknown",
  Failed: "degraded",
};

const size = perObject("identitypool_size");
const locked = perObject("identitypool_locked");

export const hopr: Board = {
  name: "hopr",
  title: "HOPR",
  description: "hoprd-operator: nodes, clusters of nodes, and identity pools.",
  group,
  top: operatorTop(group),
  rows: {
    Nodes: [
      list({
        title: "Nodes",
        description: "Each node's version and identity, and whether it is meant to run.",
        width: 24,
        query: `${perObject("hoprd_info", "version", "identity", "identity_pool", "cluster_hoprd")}
* on (${OBJECT}) group_left ()\n${perObject("hoprd_enabled")}`,
        columns: [
          "cluster",
          "namespace",
          "name",
          {
            field: "Value",
            heading: "Enabled",
            mappings: mapping([
              ["1", "enabled", "healthy"],
              ["0", "disabled", "suspended"],
            ]),
          },
          "version",
          "identity",
          "identity_pool",
          { field: "cluster_hoprd", heading: "ClusterHoprd" },
        ],
        sort: { by: "Name" },
      }),
      graph({
        title: "Nodes by phase",
        description: "Running means that the operator started the node; it does not watch the pod.",
        width: 8,
        scale: NODE_PHASES,
        queries: [{ query: countByState("hoprd_phase", "phase"), legend: "{{phase}}" }],
      }),
      graph({
        title: "Nodes by version",
        description: "The version in each node's spec. Shows how far an upgrade has come.",
        width: 8,
        queries: [{ query: countByState("hoprd_info", "version"), legend: "{{version}}" }],
      }).decimals(0),
      graph({
        title: "Refused edits",
        description: "Entries into the phase Failed a minute, which the operator clears at once.",
        width: 8,
        unit: "cpm",
        queries: [
          {
            query: `60 * ${maxBy(
              OBJECT,
              `rate(${ofObject("hoprd_failures_total")}[$__rate_interval])`,
            )}`,
            legend: OBJECT_LEGEND,
          },
        ],
      }),
      timeline({
        title: "Node phases",
        description: "A node that stays Initializing usually has no usable identity.",
        width: 24,
        scale: NODE_PHASES,
        legend: OBJECT_LEGEND,
        query: maxBy(OBJECT, coded("hoprd_phase", "phase", NODE_PHASES)),
      }),
    ],
    "Clusters and identities": [
      graph({
        title: "Nodes of each ClusterHoprd",
        description: "The operator's tally, which can drift, against the number asked for.",
        width: 8,
        queries: [
          { query: perObject("clusterhoprd_current_nodes"), legend: `${OBJECT_LEGEND} counted` },
          { query: perObject("clusterhoprd_desired_nodes"), legend: `${OBJECT_LEGEND} wanted` },
        ],
      }).decimals(0),
      bars({
        title: "Identity pool use",
        description: "The 15 fullest pools. A full one can start no further node.",
        width: 8,
        unit: "percentunit",
        steps: ["healthy", [1, "progressing"]],
        query: `sort_desc(topk(15, ${locked} / (${size} > 0)))`,
        legend: OBJECT_LEGEND,
      }).max(1),
      graph({
        title: "Free identities",
        description: "The pool's size less those in use, by the operator's tallies.",
        width: 8,
        queries: [{ query: `${size} - ${locked}`, legend: OBJECT_LEGEND }],
      }).decimals(0),
    ],
  },
};
