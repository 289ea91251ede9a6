// The numbers that the catalog's operators have in common.

import type { Board } from "../board.js";
import { EXPIRES_SOON, daysLeft, daysUntil } from "../expiry.js";
import { DURATION, KIND_NAME, OPERATOR_OF_KIND, PLACE, STATE, objectList } from "../objects.js";
import { OPERATORS } from "../operators.js";
import { total, type Panel } from "../panels.js";
import {
  ANY_OBJECT,
  groupBy,
  joinLabels,
  maxBy,
  ofObject,
  partOf,
  select,
  withLabel,
} from "../promql.js";
import { EVERYTHING as scope } from "../scope.js";
import type { State } from "../states.js";
import type { Column } from "../tables.js";
import { variablesOf } from "../variables.js";
import { sightFigures } from "../verdicts.js";

const WHICH: Column[] = [
  { ...STATE, text: scope.series("health") },
  { label: "reason", width: 200, text: scope.series("health") },
  KIND_NAME,
  ...PLACE,
  OPERATOR_OF_KIND,
];

function gauge(name: string): string {
  return scope.narrow(maxBy(ANY_OBJECT, scope.series(name)));
}

// Kalm's kinds have metrics of their own, which name no group or kind.
function kalmExpiry(kind: string): string {
  const series = maxBy(ANY_OBJECT, ofObject(`${kind.toLowerCase()}_expiry_timestamp_seconds`));
  const named = withLabel(withLabel(series, "group", OPERATORS.kalm.group), "kind", kind);
  return `${scope.narrow(named)} and on (${ANY_OBJECT}) ${scope.series("health", `kind="${kind}"`)}`;
}

const days = daysUntil(`(${gauge("expiry_timestamp_seconds")}
or ${kalmExpiry("HttpsCert")}
or ${kalmExpiry("AccessToken")})`);

// A schedule records only attempts, so its last success is that of the backups that name it.
const SCHEDULE = "cluster, group, namespace, schedule";
const scheduled = gauge("backups_scheduled_timestamp_seconds");
const lastGood = maxBy(
  ANY_OBJECT,
  `${gauge("last_backup_timestamp_seconds")}
or 0 * ${joinLabels(scheduled, "schedule", "", "name")}
+ on (${SCHEDULE}) group_left () ${maxBy(SCHEDULE, ofObject("backup_success_timestamp_seconds"))}`,
);
const backedUp = `(${lastGood} or ${scheduled})`;

// The daemon decides when a schedule is overdue. For an object with no schedule, the alert rule
// does.
const overdue = groupBy(
  ANY_OBJECT,
  `${scope.series("health", 'reason="BackupOverdue"')}
or ${select("ALERTS", 'cluster=~"$cluster"', 'alertname="KubeVitalsBackupOverdue"')}`,
);

const syncAge = `(time() - ${gauge("last_sync_timestamp_seconds")})`;

// An object that does not say how many replicas are ready counts as having none.
const desired = gauge("desired_replicas");
const ready = `(${gauge("ready_replicas")} or 0 * ${desired})`;

function unlessSuspended(expression: string): string {
  return `(${expression}\nunless on (${ANY_OBJECT}) ${scope.series("health", 'state="suspended"')})`;
}

// A tile such as "2 of 9". `test` is 1 for each object that fails, and 0 for each that passes.
function failingShare(title: string, description: string, test: string, state: State): Panel {
  const tested = unlessSuspended(test);
  const failing = `sum(${tested})`;
  return total({
    title,
    description: `${description} Suspended ones are left out.`,
    query: `${failing} * on () group_left (text) ${partOf("", "text", failing, `count(${tested})`)}`,
    steps: [null, [1, state]],
  });
}

export const catalog: Board = {
  name: "catalog",
  title: "Expiry, backups and sync",
  description: "What expires, what is backed up and what is synced, across operators.",
  variables: variablesOf(scope),
  top: [
    ...sightFigures(scope),
    failingShare(
      "Expired",
      "Certificates and tokens that are past their end.",
      `${days} < bool 0`,
      "degraded",
    ),
    failingShare(
      "Expiring",
      `Certificates and tokens with less than ${String(EXPIRES_SOON)} days left.`,
      `(${days} >= bool 0) * (${days} < bool ${String(EXPIRES_SOON)})`,
      "progressing",
    ),
    failingShare(
      "Backups overdue",
      "Schedules, databases and volumes that have had no good backup since the last was due.",
      `(${overdue} and ${backedUp} or 0 * ${backedUp})`,
      "degraded",
    ),
    failingShare(
      "Short of replicas",
      "Objects with fewer replicas, instances or nodes ready than they want.",
      `${ready} < bool ${desired}`,
      "progressing",
    ),
    objectList(scope, {
      title: "Soonest to expire",
      description: "At most 200 certificates and tokens.",
      rows: `topk(200, -${days})`,
      columns: [daysLeft(days), ...WHICH],
      empty: "Nothing that is watched expires.",
    }),
    objectList(scope, {
      title: "Backups",
      description:
        "At most 200, the overdue first. Each has its own schedule, so go by its state. " +
        "A paused schedule is left out.",
      rows: `topk(200, time() * ${overdue} and ${backedUp} or time() - ${backedUp})`,
      columns: [
        {
          label: "age",
          heading: "Last good",
          width: 100,
          number: `time() - ${lastGood}`,
          none: "none",
          ...DURATION,
        },
        ...WHICH,
      ],
      empty: "No backups are watched.",
    }),
    objectList(scope, {
      title: "Syncs",
      firstBy: "state",
      description:
        "The 200 oldest, by state. Each has its own interval, so go by its state. One that has never " +
        "been synced is not here, but on the overview.",
      rows: `topk(200, ${syncAge})`,
      columns: [
        { label: "age", heading: "Last sync", width: 100, number: syncAge, ...DURATION },
        ...WHICH,
      ],
      empty: "Nothing that is watched syncs.",
    }),
    objectList(scope, {
      title: "Replicas that are not ready",
      description: "Only objects that have fewer than they want, the degraded first.",
      height: 6,
      firstBy: "state",
      rows: `topk(200, ${desired} - ${ready} > 0)`,
      columns: [
        { label: "ready", width: 100, text: partOf(ANY_OBJECT, "ready", ready, desired) },
        ...WHICH,
      ],
      empty: "No object is short of replicas.",
    }),
  ],
  rows: {},
};
