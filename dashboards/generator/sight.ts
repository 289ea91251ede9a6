// What cannot be seen, and what was last known of it. An exporter that dies takes its series with
// it, which would look like a recovery.

import { KIND, groupBy, maxBy, ofExporter, ofKind } from "./promql.js";

// As long as KubeVitalsAbsent misses an exporter.
export const MEMORY = "1d";

const FLEET = "job, cluster";
const SHARD = "job, cluster, shard";
const PROCESS = "job, cluster, instance";

const shards = ofKind("cluster_shards");
const recentShards = `last_over_time(${shards}[${MEMORY}])`;

export const reportingClusters = groupBy("cluster", shards);

// How many shards no replica serves. An exporter that is not sharded is one.
const shortfall = `((${maxBy(FLEET, shards)} - count by (${FLEET}) (${groupBy(SHARD, shards)})
or ${maxBy(FLEET, recentShards)}) > 0)`;

// Prometheus may also know of a target that has not answered for longer.
export const missingExporters = `(${shortfall}
or ${groupBy(
  FLEET,
  `${ofExporter("up")} == 0 unless on (job, instance) ${recentShards}
unless on (${FLEET}) ${ofExporter("up")} == 1`,
)})`;

// The last whole minute at which each series was there.
function lastSeen(series: string): string {
  return `max_over_time((0 * ${series} + time())[${MEMORY}:1m])`;
}

// The same of the last process that served each missing shard.
export const lostAt = maxBy(
  PROCESS,
  `topk by (${SHARD}) (1, ${lastSeen(shards)}) unless on (${SHARD}) ${shards}
and on (${FLEET}) ${shortfall}`,
);

// A hidden variable names those processes, so that a day of samples is read only of them. What was
// pushed may have no instance.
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

// Each with its `state`. A Pushgateway goes on saying "live" after pushes have stopped, and the
// alert knows when that is.
export function blindKinds(...matchers: string[]): string {
  const unread = ofKind("source_state", 'state!~"live|absent"', ...matchers);
  const live = ofKind("source_state", 'state="live"', ...matchers);
  const stopped = ofExporter("ALERTS", 'alertname="KubeVitalsPushStopped"');
  const lit = `${unread} == 1
or ${live} == 1 and on (job) ${stopped}
or ${ofKind("kinds_not_covered_needed", ...matchers)}`;
  return `topk by (${KIND}) (1, ${groupBy(`${KIND}, state`, lit)})`;
}

// One series of 0 while no exporter is missing, and else none.
export const allReport = `(0 * count(${shards}) unless on () ${missingExporters})`;

// A total that a missing exporter would make too small has no answer then.
export function whole(total: string): string {
  return `(${total}) and on () ${allReport}`;
}

// As allReport, but only while these kinds can be read too, so that no news is good news.
export function allSeen(...matchers: string[]): string {
  return `(${allReport} unless on () ${blindKinds(...matchers)})`;
}
