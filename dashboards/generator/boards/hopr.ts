import type { Board } from "../board.js";
import { PLACE, briefEvidence, kindList, stateOf } from "../objects.js";
import { OPERATORS } from "../operators.js";
import { share, timeline } from "../panels.js";
import {
  OBJECT,
  OBJECT_LEGEND,
  codedPhase,
  increaseOf,
  partOf,
  perObject,
  withLabel,
} from "../promql.js";
import { Scope } from "../scope.js";
import { labelMapping, type Scale } from "../states.js";
import { variablesOf } from "../variables.js";
import { attention, operatorFigures } from "../verdicts.js";

const scope = new Scope(OPERATORS.hopr.group);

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
const counted = perObject("clusterhoprd_current_nodes");
const wanted = perObject("clusterhoprd_desired_nodes");

const NODES = 'kind="Hoprd"';
const enabled = `(${perObject("hoprd_enabled")} == 1)`;
const healthy = `${enabled} and on (${OBJECT}) ${scope.series("health", NODES, 'state="healthy"')}`;
const degraded = scope.series("health", NODES, 'state="degraded"');
const phase = codedPhase("hoprd_phase", NODE_PHASES);

// A node's phase stays Running whatever becomes of its pod, so the pod's evidence gets a column.
const pod = `${withLabel(briefEvidence(scope, NODES), "pod", "$1", "evidence", "(?:Pod: )?(.*)")}
or on (${OBJECT}) ${withLabel(enabled, "pod", "no fault seen")}`;

export const hopr: Board = {
  name: "hopr",
  title: "HOPR",
  description: "hoprd-operator: nodes, clusters of nodes, and identity pools.",
  variables: variablesOf(scope),
  top: [
    ...operatorFigures(scope),
    share({
      title: "Healthy nodes",
      description: "Of those that are meant to run.",
      part: `(count(${healthy}) or vector(0))`,
      whole: `count(${enabled})`,
      steps: ["progressing", [1, "healthy"]],
    }),
    share({
      title: "Identities in use",
      description: "Of those in all pools, by the operator's tallies.",
      part: `sum(${locked})`,
      whole: `sum(${size})`,
      steps: [null, [1, "progressing"]],
    }),
    kindList(scope, "Hoprd", {
      title: "Nodes",
      description:
        "Running means only that the operator started the node. Pod is what its workload and " +
        "Events show, where those are read. Refused counts edits in the time shown.",
      height: 9,
      rows: `(10 * (${phase} and on (${OBJECT}) ${degraded}) or ${phase})`,
      columns: [
        stateOf(scope, "Hoprd"),
        ...PLACE,
        {
          label: "phase",
          width: 100,
          mappings: labelMapping(NODE_PHASES),
          text: `${perObject("hoprd_phase", ["phase"])} == 1`,
        },
        { label: "pod", text: pod },
        { label: "version", width: 80, text: perObject("hoprd_info", ["version"]) },
        { label: "identity", width: 120, text: perObject("hoprd_info", ["identity"]) },
        {
          label: "refused",
          width: 75,
          number: increaseOf("hoprd_failures_total"),
          steps: [null, [1, "degraded"]],
        },
      ],
      empty: "There are no nodes.",
    }),
    attention(scope),
  ],
  rows: {
    "Clusters and identities": [
      kindList(scope, "ClusterHoprd", {
        title: "Clusters of nodes",
        description: "The operator's tally, which can drift, of the nodes that were asked for.",
        width: 12,
        height: 6,
        rows: `(${wanted} - ${counted} or ${wanted})`,
        columns: [
          stateOf(scope, "ClusterHoprd"),
          ...PLACE,
          { label: "nodes", text: partOf(OBJECT, "nodes", counted, wanted) },
        ],
        empty: "There is no ClusterHoprd.",
      }),
      kindList(scope, "IdentityPool", {
        title: "Identity pools",
        description: "The fullest first. A full one can start no further node.",
        width: 12,
        height: 6,
        rows: `(${locked} - ${size} or 0 * ${perObject("identitypool_info")})`,
        columns: [
          stateOf(scope, "IdentityPool"),
          ...PLACE,
          { label: "in_use", text: partOf(OBJECT, "in_use", locked, size) },
        ],
        empty: "There are no pools.",
      }),
    ],
    History: [
      timeline({
        title: "Node phases",
        description: "A node that stays Initializing usually has no usable identity.",
        scale: NODE_PHASES,
        legend: OBJECT_LEGEND,
        query: phase,
        empty: "There were no nodes",
      }),
    ],
  },
};
