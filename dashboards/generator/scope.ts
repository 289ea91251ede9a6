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

export class Scope {
  readonly blindKinds: string;
  readonly allSeen: string;
  private readonly kinds: string;

  constructor(readonly group?: string) {
    // What cannot even list the cluster's kinds is of the group "*".
    const sources = group ? [`group=~"${group}|[*]"`] : [];
    this.blindKinds = blindKinds(...sources);
    this.allSeen = allSeen(...sources);
    this.kinds = group ? `group="${group}"` : 'kind=~"$kind"';
  }

  // A series that names its object's group and kind.
  series(name: string, ...matchers: string[]): string {
    return ofObject(name, this.kinds, ...matchers);
  }

  // A dead operator is listed as its workload or Lease, and shows whichever operator is chosen.
  ofOperators(expression: string): string {
    if (this.group) return `(${expression})`;
    const others = operatorsOfKinds('operator!~"$operator"', 'group!~"apps|coordination.k8s.io"');
    return `(${expression}\nunless on (group, kind) ${others})`;
  }

  // For series that do not name their team.
  narrow(expression: string): string {
    return this.ofOperators(`(${expression})\nunless on (${ANY_OBJECT}) ${otherTeams()}`);
  }

  verdicts(...matchers: string[]): string {
    return this.series("health", 'label_team=~"$team"', REPORTED, ...matchers);
  }

  // Objects in these states, with what a missing exporter last said of its own.
  troubled(states = TROUBLE): string {
    return this.ofOperators(lastKnown(this.verdicts(`state=~"${states}"`)));
  }

  // All of those and more, in far fewer words.
  recentlyTroubled(): string {
    return recent(this.series("health", `state=~"${TROUBLE}"`));
  }

  // Open incidents that no other explains, with the number of objects that each affects. One whose
  // own alert went out before its cause came is still published.
  roots(...matchers: string[]): string {
    const incidents = lastKnown(this.series("incident", 'label_team=~"$team"', ...matchers));
    return this.ofOperators(
      `topk by (${ANY_OBJECT}) (1, ${incidents})
unless on (${ANY_OBJECT}) ${lastKnown(this.series("root"))}`,
    );
  }
}

export const EVERYTHING = new Scope();
