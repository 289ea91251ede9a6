// Tables whose rows are objects or operators, with their links and the columns that they share.

import { OPERATORS } from "./operators.js";
import type { Panel } from "./panels.js";
import { ANY_OBJECT, OBJECT, groupBy, joinLabels, ofObject, withLabel } from "./promql.js";
import { operatorsOfKinds, type Scope } from "./scope.js";
import { lastKnown } from "./sight.js";
import { HEALTH, labelMapping } from "./states.js";
import { list, type Column, type List } from "./tables.js";

export const CLUSTER: Column = { label: "cluster", width: 90 };
export const KIND_NAME: Column = { label: "kind", width: 150 };
export const REASON: Column = { label: "reason", width: 170 };
export const STATE: Column = { label: "state", width: 100, mappings: labelMapping(HEALTH) };
export const NAME: Column = {
  label: "name",
  link: { title: "Open on the status page", url: "${status_page:raw}/?${__data.fields.page:raw}" },
};
export const PLACE: Column[] = [CLUSTER, { label: "namespace", width: 130 }, NAME];
// Every column has a fixed width here, which leaves the rest of the table to the evidence.
export const NARROW_PLACE = PLACE.map((column) => ({ width: 170, ...column }));
export const DURATION = { unit: "s", decimals: 1 };

export const OPERATOR: Column = {
  label: "operator",
  link: {
    title: "Open its dashboard",
    url:
      "/d/kube-vitals-${__data.fields.board}?var-operator=${__data.fields.operator}" +
      "&var-datasource=${datasource}&${__url_time_range}",
  },
};
export const OPERATOR_OF_KIND: Column = {
  ...OPERATOR,
  width: 130,
  text: operatorsOfKinds(),
  on: "group, kind",
};

type Rows = Omit<List, "keys" | "allSeen">;

// Adds the label `board` for an operator's link. One with no dashboard of its own leads to the
// overview.
function withBoard(query: string): string {
  return Object.entries(OPERATORS).reduce(
    (named, [board, { name }]) => withLabel(named, "board", board, "operator", name),
    withLabel(query, "board", "overview"),
  );
}

// Grafana has no field for a label that no row has, so the address is put together here.
function withPage(query: string): string {
  const path = joinLabels(query, "page", "/", "group", "kind", "namespace", "name");
  const parameters = "group=$1&kind=$2&namespace=$3&name=$4";
  return withLabel(path, "page", parameters, "page", "(.*?)/(.*?)/(.*?)/(.*)");
}

// A table whose names and operators are links.
export function linked(about: List): Panel {
  const has = ({ link }: Column): boolean => about.columns.some((one) => one.link === link);
  const targets = [
    ...(has(NAME) ? [{ label: "page", add: withPage }] : []),
    ...(has(OPERATOR) ? [{ label: "board", add: withBoard }] : []),
  ];
  return list({
    ...about,
    columns: [...about.columns, ...targets.map(({ label }) => ({ label, hidden: true }))],
    derive: (query) => targets.reduce((sum, { add }) => add(sum), about.derive?.(query) ?? query),
  });
}

// A table of objects of any kind.
export function objectList(scope: Scope, about: Rows): Panel {
  return linked({ ...about, keys: ANY_OBJECT, allSeen: scope.allSeen });
}

// A table of objects that are not healthy.
export function troubleList(scope: Scope, about: Rows): Panel {
  return objectList(scope, { ...about, among: scope.recentlyTroubled() });
}

// A table of one built-in kind. Its metrics name neither group nor kind, so those are added for the
// links.
export function kindList(scope: Scope, kind: string, about: Rows & { keys?: string }): Panel {
  return linked({
    keys: OBJECT,
    ...about,
    allSeen: scope.allSeen,
    derive: (query) => withLabel(withLabel(query, "group", scope.group ?? ""), "kind", kind),
  });
}

export function stateOf(scope: Scope, kind: string): Column {
  return { ...STATE, text: scope.series("health", `kind="${kind}"`), on: OBJECT };
}

// How long a verdict has held. It is a lower bound, since the exporter may have started later.
export function lasted(scope: Scope): Column {
  const since = `min by (${ANY_OBJECT}) (${scope.series("health_since_timestamp_seconds")})`;
  return {
    label: "lasted",
    heading: "For at least",
    width: 95,
    number: `time() - ${since}`,
    ...DURATION,
  };
}

// Each object that has a root cause, with the label `root`, and the same in words as `cause`.
export function causes(scope: Scope): string {
  const roots = groupBy(`${ANY_OBJECT}, root`, lastKnown(scope.series("root")));
  const namespaced = withLabel(roots, "cause", "$1 $2", "root", ".*?/(.*?)/(.*)");
  return withLabel(namespaced, "cause", "$1 $2", "root", ".*?/(.*?)//(.*)");
}

// Shortens the evidence to what it says of a pod. A cell has no room for the workload's sentence
// too.
export function briefEvidence(scope: Scope, ...matchers: string[]): string {
  return [".* available: (.*)[.]", ".*Pod [^ ]+ ([^,]*)(?:,.*|[.])"].reduce(
    (series, pattern) => withLabel(series, "evidence", "Pod: $1", "evidence", pattern),
    scope.series("evidence", ...matchers),
  );
}

// The evidence column shows the first of these that exists: a warning that the row is old, any of
// `sources`, the evidence, and the operator's own reason.
export function evidence(scope: Scope, ...sources: string[]): Column {
  const old = `${scope.recentlyTroubled()} unless on (${ANY_OBJECT}) ${scope.series("health")}`;
  const reason = ofObject("operator_reason");
  const text = [
    withLabel(old, "evidence", "As last known: its exporter is missing."),
    ...sources,
    briefEvidence(scope),
    withLabel(reason, "evidence", "Its operator says $1.", "operator_reason", "(.*)"),
    withLabel(scope.recentlyTroubled(), "evidence", "–"),
  ];
  return { label: "evidence", text: text.join(`\nor on (${ANY_OBJECT}) `) };
}
