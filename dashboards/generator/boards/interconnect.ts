import type { Board } from "../board.js";
import { DURATION, PLACE, kindList, stateOf } from "../objects.js";
import { OPERATORS } from "../operators.js";
import { graph, share } from "../panels.js";
import { OBJECT, OBJECT_LEGEND, asLabel, partOf, perObject } from "../promql.js";
import { Scope } from "../scope.js";
import { variablesOf } from "../variables.js";
import { attention, healthTimeline, operatorFigures, stateFigure } from "../verdicts.js";

const scope = new Scope(OPERATORS.interconnect.group);

const meshes = perObject("interconnect_info", ["role", "placement"]);
const wanted = perObject("interconnect_desired_routers");
const present = `(${perObject("interconnect_current_routers")} or 0 * ${wanted})`;
const lacking = `(${wanted} - ${present})`;

function entries(name: string): string {
  return `sum by (${OBJECT}) (${perObject(`interconnect_${name}`, ["type"])})`;
}

export const interconnect: Board = {
  name: "interconnect",
  title: "Interconnect",
  description: "qdr-operator: meshes of AMQP routers.",
  variables: variablesOf(scope),
  top: [
    ...operatorFigures(scope),
    stateFigure(scope, "progressing"),
    share({
      title: "Routers present",
      description: "Pods that exist, ready or not, in the meshes that ask for a number.",
      part: `sum(${present} and ${wanted})`,
      whole: `sum(${wanted})`,
      steps: ["progressing", [1, "healthy"]],
    }),
    kindList(scope, "Interconnect", {
      title: "Meshes",
      description:
        "Those that lack the most routers first. The placement Every asks for no number. " +
        "Unchanged is the time since the last change that the operator logged.",
      height: 7,
      rows: `(${meshes} * on (${OBJECT}) group_left () ${lacking} or 0 * ${meshes})`,
      columns: [
        stateOf(scope, "Interconnect"),
        ...PLACE,
        {
          label: "routers",
          width: 90,
          text: `${partOf(OBJECT, "routers", present, wanted)}
or on (${OBJECT}) ${asLabel(OBJECT, "routers", present)}`,
        },
        { label: "role", width: 90 },
        { label: "placement", width: 110 },
        ...["listeners", "connectors", "addresses"].map((label) => ({
          label,
          width: 95,
          number: entries(label),
        })),
        {
          label: "unchanged",
          width: 110,
          number: perObject("interconnect_last_change_age_seconds"),
          ...DURATION,
        },
      ],
      empty: "There are no meshes.",
    }),
    attention(scope),
  ],
  rows: {
    History: [
      graph({
        title: "Routers lacking",
        description:
          "Only meshes that lacked some. The operator blanks its list of pods for a moment at each change.",
        width: 12,
        counts: true,
        queries: [{ query: `${lacking} > 0`, legend: OBJECT_LEGEND }],
        empty: "No mesh lacked a router",
      }),
      healthTimeline(scope, 12),
    ],
  },
};
