import type { Board } from "../board.js";
import {
  CLUSTER,
  KIND_NAME,
  NARROW_PLACE,
  OPERATOR,
  OPERATOR_OF_KIND,
  PLACE,
  REASON,
  STATE,
  causes,
  evidence,
  lasted,
  linked,
  objectList,
  troubleList,
} from "../objects.js";
import { graph, timeline, type Panel } from "../panels.js";
import { ANY_OBJECT, KIND, groupBy, maxBy, namedCluster, withLabel } from "../promql.js";
import { EVERYTHING as scope, withOperator } from "../scope.js";
import { missingExporters, ofWholeClusters, reportingClusters } from "../sight.js";
import { codeOf, labelMapping, mapping, type Scale, type State } from "../states.js";
import { list, type Column, type List } from "../tables.js";
import { variablesOf } from "../variables.js";
import { oneEach, ranked, sightFigures, stateFigure, tally } from "../verdicts.js";

const SEVERITY: Scale = { critical: "degraded", warning: "progressing", info: "suspended" };
const SIGHT: Scale = {
  "all seen": "healthy",
  "kinds unread": "unknown",
  "exporter missing": "degraded",
};

const roots = maxBy(`${ANY_OBJECT}, reason, severity`, scope.roots());
const explained = `${oneEach(scope.troubled())}
* on (${ANY_OBJECT}) group_left (root, cause) topk by (${ANY_OBJECT}) (1, ${causes(scope)})`;
const unsettled = `${oneEach(scope.troubled("unknown|progressing"))}
unless on (${ANY_OBJECT}) ${causes(scope)}`;

// The worst state of SIGHT that holds for each cluster. `spell` puts the state into the series.
function sight(spell: (clusters: string, state: string) => string): string {
  return `(${[
    spell(groupBy("cluster", missingExporters), "exporter missing"),
    spell(groupBy("cluster", scope.blindKinds), "kinds unread"),
    spell(reportingClusters, "all seen"),
  ].join("\nor on (cluster) ")})`;
}

// A table with a row for each value of a label, which counts the objects by state. `labelled` adds
// that label to the objects' series.
function breakdown(
  about: Pick<List, "title" | "description" | "width" | "firstBy" | "derive">,
  columns: [Column, ...Column[]],
  labelled: (objects: string) => string,
  more?: string, // rows to show even with no objects
): Panel {
  const key = columns[0].label;
  const count = (verdicts: string): string =>
    `count by (${key}) (${labelled(groupBy(`${ANY_OBJECT}, label_team`, verdicts))})`;
  const counts = {
    degraded: count(scope.troubled("degraded")),
    unknown: count(scope.troubled("unknown")),
    healthy: count(scope.ofOperators(scope.verdicts('state="healthy"'))),
  };
  const others = count(scope.ofOperators(scope.verdicts()));
  return linked({
    ...about,
    keys: key,
    height: 9,
    among: more ?? count(`${scope.verdicts()} or ${scope.recentlyTroubled()}`),
    rows: `(${counts.degraded} or 0.5 * ${counts.unknown} ^ 0 or 0 * ${more ?? others})`,
    columns: [
      ...columns,
      ...Object.entries(counts).map(([state, number]): Column => ({
        label: state,
        width: 80,
        number,
        none: "0",
        steps: [null, [1, state as State]],
      })),
    ],
    empty: "There are no objects.",
    allSeen: scope.allSeen,
  });
}

// The counter first appears at 1, which increase() misses, so `first` adds that incident. It does
// not if the counter was there before the range, since a new process may have restored it.
const counter = scope.series("incidents_total");
const later = maxBy(ANY_OBJECT, `round(increase(${counter}[$__range]))`);
const first = `(${maxBy(ANY_OBJECT, `min_over_time(${counter}[$__range]) == 1`)}
unless ${maxBy(ANY_OBJECT, `last_over_time(${counter}[1h] offset $__range)`)})`;
const incidents = `topk(200, ${scope.narrow(`(${later} + ${first} or ${later} or ${first}) > 0`)})`;

const degradedNow = groupBy(ANY_OBJECT, scope.ofOperators(scope.verdicts('state="degraded"')));

export const overview: Board = {
  name: "overview",
  title: "Overview",
  description:
    "Whether we can see, what is broken, where and since when, in one cluster or a fleet.",
  variables: variablesOf(scope),
  top: [
    ...sightFigures(scope),
    tally(
      "Critical",
      "Root causes with a critical fault, such as an outage of something that was serving.",
      scope.roots('severity="critical"'),
      "degraded",
    ),
    stateFigure(scope, "degraded"),
    stateFigure(scope, "unknown"),
    stateFigure(scope, "progressing"),
    troubleList(scope, {
      title: "Root causes",
      description:
        "Degraded objects that have no degraded cause: mend these first. They are in the order " +
        "of their severity, and then of how many objects they affect, in any namespace.",
      height: 12,
      rows: roots,
      firstBy: "rank",
      derive: (query) => ranked(query, "severity", Object.keys(SEVERITY)),
      columns: [
        { label: "severity", width: 80, mappings: labelMapping(SEVERITY) },
        REASON,
        KIND_NAME,
        ...NARROW_PLACE,
        { ...OPERATOR, width: 130, text: withOperator(scope.recentlyTroubled()) },
        { label: "affects", width: 65, number: roots },
        lasted(scope),
        evidence(scope),
      ],
      empty: "Nothing is broken.",
    }),
  ],
  rows: {
    Where: [
      breakdown(
        {
          title: "By cluster",
          description:
            "A missing exporter's trouble is as last known, and none of its objects is healthy.",
          width: 9,
          firstBy: "rank",
          derive: (query) => ranked(query, "sight", Object.keys(SIGHT).reverse()),
        },
        [
          { label: "cluster", width: 120 },
          {
            label: "sight",
            width: 130,
            mappings: labelMapping(SIGHT),
            text: namedCluster(sight((clusters, state) => withLabel(clusters, "sight", state))),
          },
        ],
        namedCluster,
        namedCluster(sight((clusters) => clusters)),
      ),
      breakdown(
        {
          title: "By operator",
          description: "A kind of no known operator counts under its API group.",
          width: 8,
        },
        [OPERATOR],
        withOperator,
      ),
      breakdown(
        {
          title: "By team",
          description: "By the label that --labels team or --namespace-labels team exports.",
          width: 7,
        },
        [{ label: "label_team", heading: "Team", width: 130 }],
        (objects) => withLabel(objects, "label_team", "no team", "label_team", ""),
      ),
    ],
    "Since when": [
      graph({
        title: "Degraded objects",
        description: "By cluster. A line stops while its cluster lacks an exporter.",
        width: 12,
        counts: true,
        queries: [
          {
            query: namedCluster(
              ofWholeClusters(`count by (cluster) (${degradedNow}) or 0 * ${reportingClusters}`),
            ),
            legend: "{{cluster}}",
          },
        ],
        empty: "No exporter has reported",
      }),
      timeline({
        title: "What could be seen",
        description: "When each cluster lacked an exporter, or had kinds that could not be read.",
        width: 12,
        scale: SIGHT,
        query: namedCluster(sight((clusters, state) => `${codeOf(SIGHT, state)} * ${clusters}`)),
        legend: "{{cluster}}",
        empty: "No exporter has reported",
      }),
      objectList(scope, {
        title: "Objects with the most incidents",
        description:
          "How often each turned degraded in the time shown, for at most 200 objects. Those " +
          "that have since recovered are included, and those that have gone count for every team.",
        height: 7,
        rows: incidents,
        among: `last_over_time(${counter}[$__range])`,
        columns: [
          { label: "incidents", width: 90, number: incidents },
          KIND_NAME,
          ...PLACE,
          OPERATOR_OF_KIND,
        ],
        empty: "No incident began in this time.",
      }),
    ],
    "All else that is not well": [
      troubleList(scope, {
        title: "Objects with a cause",
        description: "Unhealthy objects, each with its root cause, which may be in any namespace.",
        rows: explained,
        firstBy: "cause",
        columns: [
          { label: "cause" },
          STATE,
          REASON,
          KIND_NAME,
          ...PLACE,
          OPERATOR_OF_KIND,
          lasted(scope),
        ],
        empty: "No object suffers from another.",
      }),
      troubleList(scope, {
        title: "Unknown or progressing",
        description: "Those that no root cause explains.",
        height: 7,
        rows: unsettled,
        firstBy: "rank",
        derive: (query) => ranked(query, "state", ["unknown", "progressing"]),
        columns: [
          STATE,
          REASON,
          KIND_NAME,
          ...NARROW_PLACE,
          OPERATOR_OF_KIND,
          lasted(scope),
          evidence(scope),
        ],
        empty: "None is unknown or progressing.",
      }),
      list({
        title: "Unread kinds",
        description: "The status page gives the cause and the remedy.",
        height: 6,
        keys: KIND,
        rows: withLabel(scope.blindKinds, "state", "not covered", "state", ""),
        firstBy: "kind",
        columns: [
          {
            label: "state",
            width: 140,
            mappings: mapping([
              ["live", "no longer pushed", "unknown"],
              ["not covered", "not covered", "unknown"],
              ["stale", "stale", "unknown"],
              ["forbidden", "forbidden", "unknown"],
              ["syncing", "syncing", "progressing"],
            ]),
          },
          CLUSTER,
          { label: "kind" },
          { label: "group" },
        ],
        empty: "Every kind can be read.",
        allSeen: scope.allSeen,
      }),
    ],
  },
};
