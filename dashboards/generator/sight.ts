// What cannot be seen, and what was last known of it. An exporter that dies takes its series with
// it, which would look like a recovery.

import { KIND, groupBy, maxBy, ofExporter, ofKind } from "./promql.js";

// A missing exporter is remembered for as long as the alert KubeVitalsAbsent fires for it.
export const MEMORY = "1d";

const EXPORTER = "job, cluster";
const SHARD = "job, cluster, shard";
const PROCESS = "job, cluster, instance";

const shards = ofKind("cluster_shards");
const recentShards = `last_over_time(${shards}[${MEMORY}])`;

export const reportingClusters = groupBy("cluster", shards);

// How many shards no replica serves. An exporter that is not sharded is one.
const shortfall = `((${maxBy(EXPORTER, shards)} - count by (${EXPORTER}) (${groupBy(SHARD, shards)})
or ${maxBy(EXPORTER, recentShards)}) > 0)`;

// Prometheus may also know of a target that has not answered for longer.
export const missingExporters = `(${shortfall}
or ${groupBy(
  EXPORTER,
  `${ofExporter("up")} == 0 unless on (job, instance) ${recentShards}
unless on (${EXPORTER}) ${ofExporter("up")} == 1`,
)})`;

// The last whole minute at which each series was there.
function lastSeen(series: string): string {
  return `max_over_time((0 * ${series} + time())[${MEMORY}:1m])`;
}

// For each missing shard, the last process that served it, and when that was last seen.
export const lostAt = maxBy(
  PROCESS,
  `topk by (${SHARD}) (1, ${lastSeen(shards)}) unless on (${SHARD}) ${shards}
and on (${EXPORTER}) ${shortfall}`,
);

// Narrows a selector to the lost processes, which the hidden variable $lost names, so that a day of
// samples is read only for them. Pushed series may have no instance.
function ofLost(selector: string): string {
  return selector.replace(/}$/, ', instance=~"$lost|"}');
}

// The series, and all that a missing exporter had on its last day.
export function recent(selector: string): string {
  return `(${selector} or last_over_time(${ofLost(selector)}[${MEMORY}]))`;
}

// The series, and those that a missing exporter had at its end.
export function lastKnown(selector: string): string {
  return `(${selector}
or last_over_time(${ofLost(selector)}[${MEMORY}])
and ${lastSeen(ofLost(selector))} == on (${PROCESS}) group_left () ${lostAt})`;
}

// For a graph: a cluster's line stops while it lacks an exporter, and does not fall.
export function ofWholeClusters(byCluster: string): string {
  return `(${byCluster}) unless on (cluster) ${shortfall}`;
}

// The kinds that cannot be read, each with its `state`. A Pushgateway goes on saying "live" after
// pushes have stopped, so the alert KubeVitalsPushStopped is consulted too.
export function blindKinds(...matchers: string[]): string {
  const unread = ofKind("source_state", 'state!~"live|absent"', ...matchers);
  const live = ofKind("source_state", 'state="live"', ...matchers);
  const stopped = ofExporter("ALERTS", 'alertname="KubeVitalsPushStopped"');
  const lit = `${unread} == 1
or ${live} == 1 and on (job) ${stopped}
or ${ofKind("kinds_not_covered_needed", ...matchers)}`;
  return `topk by (${KIND}) (1, ${groupBy(`${KIND}, state`, lit)})`;
}

// This is one series with the value 0 while no exporter is missing. Otherwise it is empty.
export const allReport = `(0 * count(${shards}) unless on () ${missingExporters})`;

// Hides a total while an exporter is missing, since it would be too small.
export function whole(total: string): string {
  return `(${total}) and on () ${allReport}`;
}

// As allReport, but only while these kinds can be read too, so that no news is good news.
export function allSeen(...matchers: string[]): string {
  return `(${allReport} unless on () ${blindKinds(...matchers)})`;
}
