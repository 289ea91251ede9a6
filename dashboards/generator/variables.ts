// The choices at the top of a dashboard. Each has only those that its queries obey.

import * as dashboard from "@grafana/grafana-foundation-sdk/dashboard";

import { DATASOURCE, capitalised } from "./panels.js";
import { groupBy, ofKind, withLabel } from "./promql.js";
import type { Scope } from "./scope.js";
import { MEMORY, lostAt } from "./sight.js";

export type Variable =
  | dashboard.DatasourceVariableBuilder
  | dashboard.QueryVariableBuilder
  | dashboard.TextBoxVariableBuilder;

function choice(name: string, query: string): dashboard.QueryVariableBuilder {
  return new dashboard.QueryVariableBuilder(name)
    .label(capitalised(name))
    .datasource(DATASOURCE)
    .query(query)
    .refresh(dashboard.VariableRefresh.OnTimeRangeChanged)
    .sort(dashboard.VariableSort.AlphabeticalAsc)
    .multi(true)
    .includeAll(true)
    .current({ text: "All", value: "$__all" });
}

// ".*" also matches where there is no such label.
export function valuesOf(name: string, series: string, label = name): Variable {
  return choice(name, `label_values(${series}, ${label})`).allValue(".*");
}

export const SOURCE = new dashboard.DatasourceVariableBuilder("datasource")
  .label("Data source")
  .type("prometheus");

// A job must stay among All after its exporter has died, however short the time shown.
const jobs = `last_over_time(kube_vitals_build_info[${MEMORY}]) or up{job="kube-vitals"}`;

export const FLEET: Variable[] = [
  SOURCE,
  choice("job", `query_result(${groupBy("job", jobs)})`).regex('/job="(.*)"/'),
  valuesOf("cluster", 'kube_vitals_cluster_shards{job=~"$job"}'),
];

// The instances for ofLost() in sight.ts. The variable is never empty, since Grafana's versions
// expand an empty one in different ways.
const lost = `${groupBy("instance", lostAt)} or ${withLabel("vector(1)", "instance", "none")}`;
const LOST = choice("lost", `query_result(${lost.replaceAll("\n", " ")})`)
  .regex('/instance="(.*)"/')
  .hide(dashboard.VariableHide.HideVariable);

// The chart replaces this address.
const STATUS_PAGE = "http://127.0.0.1:8080";

export function variablesOf({ group }: Scope): Variable[] {
  const verdicts = ofKind("health", ...(group ? [`group="${group}"`] : []));
  const kinds = [
    valuesOf("operator", ofKind("kind_info")),
    valuesOf("kind", ofKind("kind_info", 'operator=~"$operator"')),
  ];
  return [
    ...FLEET,
    LOST,
    valuesOf("team", verdicts, "label_team"),
    ...(group ? [] : kinds),
    valuesOf("namespace", verdicts),
    new dashboard.TextBoxVariableBuilder("status_page")
      .label("Status page")
      .defaultValue(STATUS_PAGE)
      .current({ text: STATUS_PAGE, value: STATUS_PAGE }),
  ];
}
