// Two replicas give every series twice, so each query takes `max by` an identity before it sums or
// joins. `cluster` is always part of that identity, whether or not the label exists.

import { codeOf, type Scale } from "./states.js";

export const OBJECT = "cluster, namespace, name";
export const ANY_OBJECT = "cluster, group, kind, namespace, name";
export const KIND = "cluster, group, kind";
export const OBJECT_LEGEND = "{{cluster}} {{namespace}}/{{name}}";

export function select(name: string, ...matchers: string[]): string {
  return `${name}{${matchers.join(", ")}}`;
}

// A series about a kind or a cluster.
export function ofKind(name: string, ...matchers: string[]): string {
  return select(`kube_vitals_${name}`, 'job=~"$job"', 'cluster=~"$cluster"', ...matchers);
}

// A series about an object. One that is cluster-scoped is in every choice of namespaces.
export function ofObject(name: string, ...matchers: string[]): string {
  return ofKind(name, 'namespace=~"$namespace|"', ...matchers);
}

// A series about the exporter, by its full name. One that reads several clusters belongs to none.
export function ofExporter(name: string, ...matchers: string[]): string {
  return select(name, 'job=~"$job"', 'cluster=~"$cluster|"', ...matchers);
}

export function maxBy(labels: string, expression: string): string {
  return `max by (${labels}) (${expression})`;
}

// Every series of the result has the value 1.
export function groupBy(labels: string, expression: string): string {
  return `group by (${labels}) (${expression})`;
}

// Sets a label where another one matches the pattern, or else everywhere.
export function withLabel(
  expression: string,
  label: string,
  value: string,
  from = "",
  pattern = "",
): string {
  return `label_replace(${expression}, "${label}", "${value}", "${from}", "${pattern}")`;
}

// Gives a name to a cluster that has none.
export function namedCluster(expression: string): string {
  return withLabel(expression, "cluster", "this cluster", "cluster", "");
}

export function joinLabels(
  expression: string,
  label: string,
  between: string,
  ...from: string[]
): string {
  return `label_join(${expression}, "${label}", "${between}", "${from.join('", "')}")`;
}

// Turns each series' value into a label. The series must differ in `keys`.
export function asLabel(keys: string, label: string, expression: string): string {
  return `count_values by (${keys}) ("${label}", ${expression})`;
}

// Gives a label such as "3 of 5".
export function partOf(keys: string, label: string, part: string, whole: string): string {
  const both = `${asLabel(keys, "part", part)}
* on (${keys}) group_left (whole) ${asLabel(keys, "whole", whole)}`;
  return joinLabels(both, label, " of ", "part", "whole");
}

// The objects of the teams that are not chosen. Only the verdict's series has the team, so other
// queries subtract these, which costs nothing while all teams are chosen.
export function otherTeams(...matchers: string[]): string {
  return ofObject("health", 'label_team!~"$team"', ...matchers);
}

// A metric of a built-in kind, whose name starts with that kind. It has one series for each object,
// and for each value of any further labels.
export function perObject(name: string, labels: string[] = [], ...matchers: string[]): string {
  const series = maxBy([OBJECT, ...labels].join(", "), ofObject(name, ...matchers));
  return `(${series} ${unlessOtherTeams(name)})`;
}

function unlessOtherTeams(name: string): string {
  return `unless on (${OBJECT}) ${otherTeams(`kind=~"(?i)${name.replace(/_.*/, "")}"`)}`;
}

// How much a counter of a built-in kind has grown in the time shown.
export function increaseOf(name: string): string {
  return `(${maxBy(OBJECT, `round(increase(${ofObject(name)}[$__range]))`)} ${unlessOtherTeams(name)})`;
}

// Turns one 0/1 series for each state into the scale's number for the state that is 1.
export function codeSeries(scale: Scale, seriesOf: (value: string) => string): string {
  const terms = Object.keys(scale).map(
    (value) => `${codeOf(scale, value)} * (${seriesOf(value)} == 1)`,
  );
  return `(${terms.join("\nor ")})`;
}

// As codeSeries(), for the phase of a built-in kind.
export function codedPhase(name: string, scale: Scale): string {
  const coded = codeSeries(scale, (phase) => ofObject(name, `phase="${phase}"`));
  return `(${maxBy(OBJECT, coded)} ${unlessOtherTeams(name)})`;
}
