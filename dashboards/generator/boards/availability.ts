// Everything here is a sum over time of one recorded series, which has a sample each minute.

import type { Board } from "../board.js";
import { DURATION, OPERATOR, linked } from "../objects.js";
import { figure, graph, timeline, type Panel, type Steps } from "../panels.js";
import { namedCluster, select, withLabel } from "../promql.js";
import type { Column } from "../tables.js";
import { SOURCE, valuesOf } from "../variables.js";

const SERIES = "kube_vitals:availability";
const CLUSTERS = 'cluster=~"$cluster"';

const GOOD = "healthy|progressing";
const JUDGED = `${GOOD}|degraded`;
const COUNTED = `${JUDGED}|unknown`;

const SHARE = { unit: "percentunit", decimals: 2 };
const AVAILABLE: Steps = ["degraded", [0.99, "progressing"], [0.999, "healthy"]];
const BLIND: Steps = [null, [0.0001, "unknown"]];

const blind = select(SERIES, CLUSTERS, 'state="blind"');

function objects(states: string): string {
  return select(
    SERIES,
    CLUSTERS,
    'label_team=~"$team"',
    'operator=~"$operator"',
    `state=~"${states}"`,
  );
}

function overRange(series: string): string {
  return `sum_over_time(${series}[$__range])`;
}

// Returns the query of each figure, grouped by the label `key`. An empty key gives the totals.
function figuresBy(key: string, name = (series: string): string => series) {
  const sum = (series: string): string => `sum by (${key}) (${name(series)})`;
  const counted = sum(overRange(objects(COUNTED)));
  const minutes = (states: string): string =>
    `(${sum(overRange(objects(states)))} or 0 * ${counted})`;

  // While a cluster was out of sight, it is taken to have had its average number of objects.
  const share = `avg_over_time(${blind}[$__range])`;
  const missed = sum(
    `${overRange(objects(COUNTED))} * on (cluster) group_left () (${share} / (1 - ${share} > 0))`,
  );
  // If a cluster was never in sight, its number of objects is not known, so there is no figure.
  const guessable = `unless on () ${share} == 1`;

  const alreadyOpen = `(${sum(`${objects("degraded")} offset $__range`)} or 0 * ${counted})`;
  const incidents = `(${minutes("newly_degraded")} + ${alreadyOpen})`;
  return {
    counted,
    available: `${minutes(GOOD)} / (${minutes(JUDGED)} > 0)`,
    blind: `(${minutes("unknown")} + ${missed}) / (${counted} + ${missed}) ${guessable}`,
    incidents,
    degraded: `60 * ${minutes("degraded")}`,
    length: `60 * ${minutes("degraded")} / (${incidents} > 0)`,
  };
}

function table(title: string, description: string, key: Column, unnamed: string): Panel {
  const of = figuresBy(key.label, (series) => withLabel(series, key.label, unnamed, key.label, ""));
  return linked({
    title,
    description: `${description} The least available come first.`,
    height: 9,
    keys: key.label,
    rows: `(1 - ${of.available} or ${of.counted} ^ 0)`,
    columns: [
      key,
      { label: "available", number: of.available, none: "not known", steps: AVAILABLE, ...SHARE },
      { label: "blind", number: of.blind, none: "not known", steps: BLIND, ...SHARE },
      { label: "incidents", number: of.incidents },
      { label: "mean_length", number: of.length, none: "–", ...DURATION },
      { label: "time_degraded", number: of.degraded, ...DURATION },
    ],
    empty: "No object was counted in this time.",
    allSeen: `max(max_over_time(${blind}[$__range])) == 0`,
  });
}

const OUT_OF_SIGHT =
  "A cluster is out of sight while it lacks an exporter or a shard, or nothing in it can be read.";

const all = figuresBy("");

const seen = `sum by (cluster) (sum_over_time(${objects(COUNTED)}[$__interval]))`;
const degraded = `sum by (cluster) (sum_over_time(${objects("degraded")}[$__interval]))`;
const minutesSeen = `(count_over_time(${blind}[$__interval]) - sum_over_time(${blind}[$__interval]))`;

export const availability: Board = {
  name: "availability",
  title: "Availability",
  description:
    "How much of the time each team's and operator's objects worked. It needs the rules.",
  range: "7d",
  variables: [
    SOURCE,
    valuesOf("cluster", select(SERIES, 'state="blind"')),
    valuesOf("team", select(SERIES, CLUSTERS), "label_team"),
    valuesOf("operator", select(SERIES, CLUSTERS)),
  ],
  top: [
    figure({
      title: "Time recorded",
      description:
        "The share of the time shown in which Prometheus recorded availability. The other " +
        "figures say nothing of the rest.",
      unit: "percentunit",
      query: `clamp_max(60 * max(count_over_time(${blind}[$__range])) / $__range_s, 1)`,
      steps: ["unknown", [0.99, "healthy"]],
    })
      .decimals(0)
      .noValue("no rules loaded"),
    figure({
      title: "Time out of sight",
      description: `${OUT_OF_SIGHT} The time is summed over clusters.`,
      unit: "s",
      query: `60 * sum(${overRange(blind)})`,
      steps: ["healthy", [1, "unknown"]],
    }),
    figure({
      title: "Blind",
      description:
        "The share of the objects' time in which they were unknown or out of sight. It is " +
        "neither good nor bad time.",
      unit: SHARE.unit,
      query: all.blind,
      steps: BLIND,
    }).decimals(SHARE.decimals),
    figure({
      title: "Available",
      description:
        "Of the time in which objects were healthy, progressing or degraded, the share in which " +
        "they were not degraded. Runs and suspended objects do not count.",
      unit: SHARE.unit,
      query: all.available,
      steps: AVAILABLE,
    }).decimals(SHARE.decimals),
    figure({
      title: "Incidents",
      description: "How often an object was degraded, by itself or because of another.",
      query: all.incidents,
    }),
    figure({
      title: "Time degraded",
      description: "Summed over objects.",
      unit: "s",
      query: all.degraded,
    }),
    table(
      "By team",
      "By the label that --labels team or --namespace-labels team exports.",
      { label: "label_team", heading: "Team" },
      "no team",
    ),
    table("By operator", "A kind of no known operator counts under its API group.", OPERATOR, ""),
    graph({
      title: "Degraded objects",
      description: "The average of each cluster. Its line stops while it is out of sight.",
      width: 12,
      queries: [
        {
          query: namedCluster(`(${degraded} or 0 * ${seen}) / on (cluster) (${minutesSeen} > 0)`),
          legend: "{{cluster}}",
        },
      ],
      empty: "Nothing was recorded",
    }).interval("2m"),
    timeline({
      title: "What could be seen",
      description: OUT_OF_SIGHT,
      width: 12,
      scale: { "in sight": "healthy", "out of sight": "unknown" },
      query: `1 + ${namedCluster(`max_over_time(${blind}[$__interval])`)}`,
      legend: "{{cluster}}",
      empty: "Nothing was recorded",
    }).interval("2m"),
  ],
  rows: {},
};
