// The panels that several dashboards start with: whether we can see, and what the daemon decided.

import {
  KIND_NAME,
  NARROW_PLACE,
  REASON,
  STATE,
  causes,
  evidence,
  lasted,
  troubleList,
} from "./objects.js";
import { capitalised, figure, timeline, type Panel } from "./panels.js";
import { ANY_OBJECT, codeSeries, groupBy, maxBy, withLabel } from "./promql.js";
import type { Scope } from "./scope.js";
import { allReport, missingExporters } from "./sight.js";
import { HEALTH, type State } from "./states.js";

export function sightFigures(scope: Scope): Panel[] {
  return [
    figure({
      title: "Exporters missing",
      description:
        "Exporters and shards for which no replica answers. One that Prometheus no longer " +
        "looks for is missed for a day. While this is not 0, trouble is counted as last known.",
      query: `sum(${missingExporters}) or ${allReport}`,
      steps: ["healthy", [1, "degraded"]],
    }).noValue("none reports"),
    figure({
      title: "Kinds that cannot be read",
      description:
        "Kinds that are stale, forbidden or still syncing on any replica, or no longer pushed. " +
        "While this is not 0, the other panels may be out of date or incomplete.",
      query: `count(${scope.blindKinds}) or ${allReport}`,
      steps: ["healthy", [1, "unknown"]],
    }),
  ];
}

// A tile that counts objects. It shows 0 only while no exporter is missing.
export function tally(title: string, description: string, objects: string, state: State): Panel {
  return figure({
    title,
    description,
    query: `count(${groupBy(ANY_OBJECT, objects)}) or ${allReport}`,
    steps: [null, [1, state]],
  });
}

const MEANINGS = {
  degraded: "Objects that are known to be broken.",
  unknown: "Objects that give no evidence, or only old evidence. Kinds that never do are left out.",
  progressing: "Objects that are on their way to another state.",
};

export function stateFigure(scope: Scope, state: keyof typeof MEANINGS): Panel {
  return tally(capitalised(state), MEANINGS[state], scope.troubled(state), state);
}

// The first four tiles of an operator's dashboard. Two of its own follow.
export function operatorFigures(scope: Scope): Panel[] {
  return [...sightFigures(scope), stateFigure(scope, "degraded"), stateFigure(scope, "unknown")];
}

// Keeps one row for each object, even if replicas disagree.
export function oneEach(verdicts: string): string {
  const rows = groupBy(`${ANY_OBJECT}, state, reason`, verdicts);
  return `topk by (${ANY_OBJECT}) (1, ${rows})`;
}

export function attention(scope: Scope): Panel {
  const caused = withLabel(causes(scope), "evidence", "Caused by $1.", "cause", "(.*)");
  return troubleList(scope, {
    title: "Objects that need attention",
    description: "Degraded, unknown and progressing objects, the worst first.",
    height: 7,
    rows: oneEach(scope.troubled()),
    firstBy: "rank",
    derive: (query) => ranked(query, "state", ["degraded", "unknown", "progressing"]),
    columns: [STATE, REASON, KIND_NAME, ...NARROW_PLACE, lasted(scope), evidence(scope, caused)],
    empty: "Nothing needs attention.",
  });
}

export function healthTimeline(scope: Scope, width: number): Panel {
  return timeline({
    title: "Health of each object",
    description: "The verdict over time.",
    width,
    scale: HEALTH,
    legend: "{{cluster}} {{kind}} {{namespace}} {{name}}",
    query: maxBy(
      ANY_OBJECT,
      codeSeries(HEALTH, (state) => scope.verdicts(`state="${state}"`)),
    ),
    empty: "There were no objects",
  });
}

// Adds the label `rank`, which sorts as the values of another label are listed.
export function ranked(query: string, label: string, values: string[]): string {
  return values.reduce(
    (sum, value, index) => withLabel(sum, "rank", String(index), label, value),
    query,
  );
}
