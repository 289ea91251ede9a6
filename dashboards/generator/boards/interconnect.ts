import { inGroup, operatorTop, type Board } from "../board.js";
import { bars, graph, list, timeline } from "../panels.js";
import { OBJECT, OBJECT_LEGEND, codedHealth, maxBy, perObject } from "../promql.js";
import { HEALTH } from "../states.js";

const group = "interconnectedcloud.github.io";

const present = perObject("interconnect_current_routers");
const wanted = perObject("interconnect_desired_routers");

export const interconnect: Board = {
  name: "interconnect",
  title: "Interconnect",
  description: "qdr-operator: meshes of AMQP routers.",
  group,
  top: operatorTop(group),
  rows: {
    Routers: [
      bars({
        title: "Routers present",
        description:
          "Pods that exist, ready or not, against those asked for, in the 15 emptiest " +
          "meshes. A mesh with the placement Every asks for no number and is left out.",
        width: 8,
        unit: "percentunit",
        steps: ["degraded", [1, "healthy"]],
        query: `sort(bottomk(15, ${present} / ${wanted}))`,
        legend: OBJECT_LEGEND,
      }).max(1),
      graph({
        title: "Routers of each mesh",
        description: "The operator blanks its list of pods for a moment at each change.",
        width: 16,
        queries: [
          { query: present, legend: `${OBJECT_LEGEND} present` },
          { query: wanted, legend: `${OBJECT_LEGEND} wanted` },
        ],
      }).decimals(0),
      timeline({
        title: "Health of each mesh",
        description: "The verdict over time.",
        width: 24,
        scale: HEALTH,
        legend: OBJECT_LEGEND,
        query: maxBy(OBJECT, codedHealth(...inGroup(group))),
      }),
    ],
    Configuration: [
      list({
        title: "Meshes",
        description:
          "Role and placement, and the time since the last change that the operator logged.",
        width: 12,
        unit: "dtdurations",
        query: `${perObject("interconnect_info", "role", "placement")}
* on (${OBJECT}) group_left ()\n${perObject("interconnect_last_change_age_seconds")}`,
        columns: [
          "cluster",
          "namespace",
          "name",
          "role",
          "placement",
          { field: "Value", heading: "Unchanged for" },
        ],
        sort: { by: "Unchanged for" },
      }),
      graph({
        title: "Entries in the specs",
        description: "Totals over the meshes shown. A step marks a change of configuration.",
        width: 12,
        queries: [
          { query: `sum(${perObject("interconnect_listeners", "type")})`, legend: "listeners" },
          { query: `sum(${perObject("interconnect_connectors", "type")})`, legend: "connectors" },
          { query: `sum(${perObject("interconnect_addresses")})`, legend: "addresses" },
          { query: `sum(${perObject("interconnect_links", "type")})`, legend: "links" },
        ],
      }).decimals(0),
    ],
  },
};
