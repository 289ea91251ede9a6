import { DashboardLinkBuilder } from "@grafana/grafana-foundation-sdk/dashboard";

import { inGroup, uidOf, verdictFigures, type Board } from "../board.js";
import { figure, graph, list, type Panel } from "../panels.js";
import {
  ANY_OBJECT,
  KIND,
  REPORTED,
  blindKinds,
  codedHealth,
  maxBy,
  ofKind,
  ofObject,
} from "../promql.js";
import { HEALTH, codeMapping, codeOf, labelMapping, type Scale } from "../states.js";

const SOURCE: Scale = {
  live: "healthy",
  syncing: "progressing",
  stale: "unknown",
  forbidden: "unknown",
};

function operatorFigure(board: Board, width: number): Panel {
  const group = inGroup(board.group);
  return figure({
    title: board.title,
    description:
      "The worst state of its objects; at best unknown while one of its kinds cannot " +
      "be read. Opens its dashboard.",
    width,
    height: 3,
    query: `max(${codedHealth(...group)}  or ${codeOf(HEALTH, "unknown")} * (${blindKinds(...group)})\n)`,
  })
    .mappings(codeMapping(HEALTH))
    .noValue("no objects")
    .dataLinks([
      new DashboardLinkBuilder(board.title).url(
        `/d/${uidOf(board)}?\${__url_time_range}&\${__all_variables}`,
      ),
    ]);
}

// Each shard counts its own objects, so shards add up where replicas do not.
function countObjects(...matchers: string[]): string {
  return maxBy(`${KIND}, state, shard`, ofKind("objects", ...matchers));
}

const reportedObjects = `${countObjects('state!="unknown"')}
  or ${countObjects('state="unknown"')}
    - ignoring (state) group_left () ${maxBy(`${KIND}, shard`, ofKind("objects_not_reported"))}
  or ${countObjects('state="unknown"')}`;

const problems = maxBy(
  `${ANY_OBJECT}, state, reason`,
  ofObject("health", 'state=~"degraded|unknown|progressing"', REPORTED),
);
const since = `min by (${ANY_OBJECT}) (${ofObject("health_since_timestamp_seconds")})`;

export function overview(operators: Board[]): Board {
  const width = Math.ceil(24 / operators.length);
  return {
    name: "overview",
    title: "Overview",
    description: "What is broken, why and since when, for every kind that kube-vitals reads.",
    top: [
      ...verdictFigures(),
      ...operators.map((board, index) =>
        operatorFigure(board, Math.min(width, 24 - index * width)),
      ),
      list({
        title: "Objects that need attention",
        description:
          "Degraded, unknown and progressing objects. A verdict that already held " +
          "when the exporter started may be older than shown.",
        width: 24,
        height: 10,
        unit: "dtdurations",
        query: `${problems}\n* on (${ANY_OBJECT}) group_left ()\n(time() - ${since})`,
        columns: [
          { field: "state", mappings: labelMapping(HEALTH) },
          "reason",
          { field: "Value", heading: "For" },
          "kind",
          "cluster",
          "namespace",
          "name",
          "group",
        ],
        sort: { by: "State" },
      }),
    ],
    rows: {
      "History, in all namespaces": [
        graph({
          title: "Objects by state",
          description: "Kinds that never report their health are left out.",
          width: 12,
          scale: HEALTH,
          queries: [{ query: `sum by (state) (\n  ${reportedObjects}\n)`, legend: "{{state}}" }],
        }),
        graph({
          title: "Degraded objects by kind",
          description: "Only kinds that had a degraded object at that time.",
          width: 12,
          queries: [
            {
              query: `sum by (group, kind) (${countObjects('state="degraded"')}) > 0`,
              legend: "{{kind}}.{{group}}",
            },
          ],
        }).decimals(0),
      ],
      Sources: [
        list({
          title: "Kinds that are installed",
          description: "Whether each kind can be read. Replicas that disagree have a row each.",
          width: 24,
          query: `${maxBy(`${KIND}, state`, ofKind("source_state", 'state!="absent"'))} == 1`,
          columns: [{ field: "state", mappings: labelMapping(SOURCE) }, "kind", "group", "cluster"],
          sort: { by: "State" },
        }),
      ],
    },
  };
}
