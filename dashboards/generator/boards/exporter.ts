// The one dashboard that keeps `instance`: here the replicas are the subject.

import type { Board } from "../board.js";
import { CLUSTER, DURATION } from "../objects.js";
import { figure, graph } from "../panels.js";
import { groupBy, maxBy, ofExporter, ofKind, withLabel } from "../promql.js";
import { EVERYTHING } from "../scope.js";
import { allReport } from "../sight.js";
import { mapping } from "../states.js";
import { list } from "../tables.js";
import { FLEET } from "../variables.js";
import { sightFigures } from "../verdicts.js";

const PROCESS = "cluster, instance";
const SILENT = "No process reported";
const LEGEND = "{{cluster}} {{instance}}";

function own(name: string): string {
  return ofExporter(`kube_vitals_${name}`);
}

function perProcess(expression: string, ...labels: string[]): string {
  return `sum by (${[PROCESS, ...labels].join(", ")}) (${expression})`;
}

function rate(series: string): string {
  return `rate(${series}[$__rate_interval])`;
}

const FAULT = `${PROCESS}, problem, kind, field, metric`;
const faults = `(${Object.entries({
  unreadable_fields: "a field of the wrong type or form",
  refused_objects: "an object past an input limit",
  duplicate_series: "a value whose series already had one",
})
  .map(([name, text]) => `sum by (${FAULT}) (${withLabel(own(`${name}_total`), "problem", text)})`)
  .join("\nor ")})`;

const down = maxBy(PROCESS, `1 - ${ofExporter("up")}`);

export const exporter: Board = {
  name: "exporter",
  title: "Exporter",
  description: "kube-vitals itself: its processes, its API traffic and the input that it refused.",
  variables: FLEET,
  top: [
    ...sightFigures(EVERYTHING),
    figure({
      title: "Targets down",
      description:
        "Processes that are known to Prometheus but do not answer, even if a replica does.",
      query: `sum(1 - ${ofExporter("up")})`,
      steps: [null, [1, "degraded"]],
    }).noValue("none scraped"),
    figure({
      title: "Last reload",
      description: "After a failed reload, the last good config goes on running.",
      query: `min(${own("config_last_reload_successful")})`,
    }).mappings(
      mapping([
        ["1", "worked", "healthy"],
        ["0", "failed", "degraded"],
      ]),
    ),
    figure({
      title: "Config errors",
      description: "Mistakes in the config. kube-vitals validate names them.",
      query: `max(${own("config_errors")})`,
      steps: [null, [1, "degraded"]],
    }),
    figure({
      title: "Longest silence",
      description:
        "Time since the API server last answered, for the kind that has waited longest. " +
        "With --push it includes the time since the last run.",
      unit: "s",
      steps: [null, [60, "unknown"]],
      query: `time() - min(${ofKind("source_last_contact_timestamp_seconds")}
  unless ignoring (state) (${ofKind("source_state", 'state="absent"')} == 1))`,
    }),
    list({
      title: "Processes",
      description:
        "Those that do not answer come first. Without a state folder, a restart forgets " +
        "failure counts and how long each verdict has held.",
      height: 6,
      keys: PROCESS,
      rows: `(${down} or 0 * ${groupBy(PROCESS, own("build_info"))})`,
      columns: [
        {
          label: "down",
          heading: "Scrape",
          width: 100,
          number: `${down} or 2 * ${groupBy(PROCESS, own("build_info"))}`,
          mappings: mapping([
            ["0", "up", "healthy"],
            ["1", "down", "degraded"],
            ["2", "pushed", "suspended"],
          ]),
        },
        { label: "cluster" },
        { label: "instance" },
        { label: "version", text: own("build_info") },
        { label: "shard", text: own("shard_info") },
        { label: "total_shards", text: own("shard_info") },
        {
          label: "running_for",
          number: `time() - ${maxBy(PROCESS, ofExporter("process_start_time_seconds"))}`,
          ...DURATION,
        },
      ],
      empty: "No process reports.",
      allSeen: allReport,
    }),
  ],
  rows: {
    Resources: [
      graph({
        title: "CPU",
        description: "As a share of one core.",
        empty: SILENT,
        width: 8,
        unit: "percentunit",
        queries: [
          { query: perProcess(rate(ofExporter("process_cpu_seconds_total"))), legend: LEGEND },
        ],
      }),
      graph({
        title: "Memory",
        description: "Resident memory.",
        empty: SILENT,
        width: 8,
        unit: "bytes",
        queries: [
          { query: perProcess(ofExporter("process_resident_memory_bytes")), legend: LEGEND },
        ],
      }),
      graph({
        title: "Open files",
        description:
          "Mostly connections: one for each client, and without HTTP/2 one for each watch.",
        empty: SILENT,
        width: 8,
        queries: [{ query: perProcess(ofExporter("process_open_fds")), legend: LEGEND }],
      }).decimals(0),
    ],
    Traffic: [
      graph({
        title: "API requests",
        description: "By HTTP status.",
        empty: "Objects came from files",
        width: 6,
        unit: "reqps",
        queries: [
          {
            query: perProcess(rate(own("api_requests_total")), "code"),
            legend: `${LEGEND} {{code}}`,
          },
        ],
      }),
      graph({
        title: "Watch events",
        description: "By kind.",
        empty: "Objects were polled or came from files",
        width: 6,
        unit: "cps",
        queries: [
          { query: perProcess(rate(own("events_total")), "kind"), legend: `${LEGEND} {{kind}}` },
        ],
      }),
      graph({
        title: "Time to serve a scrape",
        description: "The 95th percentile.",
        empty: "Metrics were pushed",
        width: 6,
        unit: "s",
        queries: [
          {
            query: `histogram_quantile(0.95, ${perProcess(
              rate(own("scrape_duration_seconds_bucket")),
              "le",
            )})`,
            legend: LEGEND,
          },
        ],
      }),
      graph({
        title: "Series in a scrape",
        description: "As Prometheus counted them.",
        empty: "Metrics were pushed",
        width: 6,
        unit: "short",
        queries: [{ query: perProcess(ofExporter("scrape_samples_scraped")), legend: LEGEND }],
      }),
    ],
    "Input that could not be used": [
      list({
        title: "Since each process started",
        description: "The log names the objects.",
        height: 6,
        keys: FAULT,
        rows: faults,
        columns: [
          { label: "times", width: 80, number: faults },
          { label: "problem", width: 280 },
          { label: "kind" },
          { label: "field" },
          { label: "metric" },
          CLUSTER,
          { label: "instance" },
        ],
        empty: "All input could be used.",
        allSeen: allReport,
      }),
    ],
  },
};
