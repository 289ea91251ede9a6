// Which objects a dashboard is about: those of one built-in operator, or what the variables choose.

import { ANY_OBJECT, groupBy, ofKind, ofObject, otherTeams } from "./promql.js";
import { allSeen, blindKinds, lastKnown, recent } from "./sight.js";

// NotReported is shown on the status page, but counts against nothing.
const REPORTED = 'reason!="NotReported"';
const TROUBLE = "degraded|unknown|progressing";

// Each kind with its `operator`, also after its exporter has gone.
export function operatorsOfKinds(...matchers: string[]): string {
  const known = recent(ofKind("kind_info", ...matchers));
  return `topk by (group, kind) (1, ${groupBy("group, kind, operator", known)})`;
}

// Adds the label `operator`. A dead operator's workload or Lease gets that operator's name, and any
// other object gets the operator of its kind.
export function withOperator(objects: string): string {
  const dead = groupBy(`${ANY_OBJECT}, operator`, recent(ofKind("dead_operator")));
  return `(${objects} * on (${ANY_OBJECT}) group_left (operator) topk by (${ANY_OBJECT}) (1, ${dead})
or on (${ANY_OBJECT}) ${objects} * on (group, kind) group_left (operator) ${operatorsOfKinds()})`;
}

export class Scope {
  readonly blindKinds: string;
  readonly allSeen: string;
  private readonly kinds: string;

  constructor(readonly group?: string) {
    // An exporter that cannot even discover the cluster's kinds reports the group "*".
    const sources = group ? [`group=~"${group}|[*]"`] : [];
    this.blindKinds = blindKinds(...sources);
    this.allSeen = allSeen(...sources);
    this.kinds = group ? `group="${group}"` : 'kind=~"$kind"';
  }

  // A series that names its object's group and kind.
  series(name: string, ...matchers: string[]): string {
    return ofObject(name, this.kinds, ...matchers);
  }

  // Keeps the objects of the chosen operators. A dead operator is listed as its workload or Lease,
  // so those kinds are always kept.
  ofOperators(expression: string): string {
    if (this.group) return `(${expression})`;
    const others = operatorsOfKinds('operator!~"$operator"', 'group!~"apps|coordination.k8s.io"');
    return `(${expression}\nunless on (group, kind) ${others})`;
  }

  // Applies the choice of operator and team to series that have no label for the team.
  narrow(expression: string): string {
    return this.ofOperators(`(${expression})\nunless on (${ANY_OBJECT}) ${otherTeams()}`);
  }

  verdicts(...matchers: string[]): string {
    return this.series("health", 'label_team=~"$team"', REPORTED, ...matchers);
  }

  // The objects in these states, including what a missing exporter last reported.
  troubled(states = TROUBLE): string {
    return this.ofOperators(lastKnown(this.verdicts(`state=~"${states}"`)));
  }

  // A superset of troubled() whose query is much shorter, for use in joins.
  recentlyTroubled(): string {
    return recent(this.series("health", `state=~"${TROUBLE}"`));
  }

  // Open incidents that no other explains, with the number of objects that each affects. An
  // incident whose alert went out before its cause appeared is still exported, so it is left out
  // here.
  roots(...matchers: string[]): string {
    const incidents = lastKnown(this.series("incident", 'label_team=~"$team"', ...matchers));
    return this.ofOperators(
      `topk by (${ANY_OBJECT}) (1, ${incidents})
unless on (${ANY_OBJECT}) ${lastKnown(this.series("root"))}`,
    );
  }
}

export const EVERYTHING = new Scope();
