import { inGroup, linkTo, verdictFigures, type Board } from "../board.js";
import { figure, graph, list, type Panel } from "../panels.js";
import {
  ANY_OBJECT,
  KIND,
  REPORTED,
  blindKinds,
  codeSeries,
  coded,
  codedHealth,
  maxBy,
  ofKind,
  ofObject,
} from "../promql.js";
import { HEALTH, codeMapping, codeOf, type Scale } from "../states.js";

const TROUBLE: Scale = { progressing: "progressing", unknown: "unknown", degraded: "degraded" };
const SOURCE: Scale = {
  live: "healthy",
  syncing: "progressing",
  stale: "unknown",
  forbidden: "unknown",
};

function operatorFigure(board: Board, width: number): Panel {
  const group = inGroup(board.group);
  return figure({
    title: board.title,
    description:
      "The worst state of its objects; at best unknown while one of its kinds cannot " +
      "be read. Opens its dashboard.",
    width,
    height: 3,
    query: `max(${codedHealth(...group)}  or ${codeOf(HEALTH, "unknown")} * (${blindKinds(...group)})\n)`,
  })
    .mappings(codeMapping(HEALTH))
    .noValue("no objects")
    .dataLinks([linkTo(board, "?${__url_time_range}&${__all_variables}")]);
}

// Each shard counts its own objects, so shards add up where replicas do not.
function countObjects(...matchers: string[]): string {
  return maxBy(`${KIND}, state, shard`, ofKind("objects", ...matchers));
}

const reportedObjects = `${countObjects('state!="unknown"')}
  or ${countObjects('state="unknown"')}
    - ignoring (state) group_left () ${maxBy(`${KIND}, shard`, ofKind("objects_not_reported"))}
  or ${countObjects('state="unknown"')}`;

// A table sorts a label as text, so `rank` holds the state's number.
const problems = `count_values by (${ANY_OBJECT}, reason) ("rank", ${maxBy(
  `${ANY_OBJECT}, state, reason`,
  coded("health", "state", TROUBLE, REPORTED),
)})`;
const since = `min by (${ANY_OBJECT}) (${ofObject("health_since_timestamp_seconds")})`;

const explained = maxBy(`${ANY_OBJECT}, root`, ofObject("root"));
// An incident whose own alert went out before its cause came is still published.
const roots = `${maxBy(`${ANY_OBJECT}, reason`, ofObject("incident"))}
unless on (${ANY_OBJECT}) ${ofObject("root")}`;

// The counter appears at 1, which increase() misses. A new process that has taken up an old count
// has not seen a new incident.
function incidentsIn(window: string): string {
  const counter = ofObject("incidents_total");
  const later = maxBy(ANY_OBJECT, `round(increase(${counter}[${window}]))`);
  const first = `(${maxBy(ANY_OBJECT, `min_over_time(${counter}[${window}]) == 1`)}
  unless ${maxBy(ANY_OBJECT, `last_over_time(${counter}[1h] offset ${window})`)})`;
  return `(${later} + ${first}\nor ${later}\nor ${first}) > 0`;
}

export function overview(operators: Board[]): Board {
  const width = Math.ceil(24 / operators.length);
  return {
    name: "overview",
    title: "Overview",
    description: "What is broken, why and since when, for every kind that kube-vitals reads.",
    top: [
      ...verdictFigures(),
      ...operators.map((board, index) =>
        operatorFigure(board, Math.min(width, 24 - index * width)),
      ),
      list({
        title: "Objects that need attention",
        description:
          "Degraded, unknown and progressing objects. A verdict that already held " +
          "when the exporter started may be older than shown.",
        width: 24,
        height: 10,
        unit: "dtdurations",
        query: `${problems}\n* on (${ANY_OBJECT}) group_left ()\n(time() - ${since})`,
        columns: [
          { field: "rank", heading: "State", mappings: codeMapping(TROUBLE) },
          "reason",
          { field: "Value", heading: "For" },
          "kind",
          "cluster",
          "namespace",
          "name",
          "group",
        ],
        sort: { by: "State", descending: true },
      }),
    ],
    rows: {
      Causes: [
        list({
          title: "Root causes",
          description:
            "Degraded objects that have no degraded cause: mend these first. Each counts the " +
            "objects that it affects, in any namespace and down any chain.",
          width: 12,
          query: roots,
          columns: [
            { field: "Value", heading: "Affects" },
            "reason",
            "kind",
            "cluster",
            "namespace",
            "name",
            "group",
          ],
          sort: { by: "Affects", descending: true },
        }),
        list({
          title: "Objects with a cause",
          description:
            "Unhealthy objects, each with its root cause, which may be in any namespace.",
          width: 12,
          query: explained,
          columns: [
            { field: "root", heading: "Cause" },
            "kind",
            "cluster",
            "namespace",
            "name",
            "group",
          ],
          sort: { by: "Cause" },
        }),
      ],
      Incidents: [
        list({
          title: "Objects with the most incidents",
          description:
            "How often each turned degraded in the time shown, for at most 200 objects. " +
            "Those that have since recovered or gone are included.",
          width: 12,
          query: `topk(200, ${incidentsIn("$__range")})`,
          columns: [
            { field: "Value", heading: "Incidents" },
            "kind",
            "cluster",
            "namespace",
            "name",
            "group",
          ],
          sort: { by: "Incidents", descending: true },
        }),
        graph({
          title: "Incidents by kind",
          description: "Those that began in the hour before, even between two scrapes.",
          width: 12,
          queries: [
            { query: `sum by (group, kind) (${incidentsIn("1h")})`, legend: "{{kind}}.{{group}}" },
          ],
        }).decimals(0),
      ],
      "History, in all namespaces": [
        graph({
          title: "Objects by state",
          description: "Kinds that never report their health are left out.",
          width: 12,
          scale: HEALTH,
          queries: [{ query: `sum by (state) (\n  ${reportedObjects}\n)`, legend: "{{state}}" }],
        }),
        graph({
          title: "Degraded objects by kind",
          description: "Only kinds that had a degraded object at that time.",
          width: 12,
          queries: [
            {
              query: `sum by (group, kind) (${countObjects('state="degraded"')}) > 0`,
              legend: "{{kind}}.{{group}}",
            },
          ],
        }).decimals(0),
      ],
      Sources: [
        list({
          title: "Kinds that are installed",
          description:
            "Whether each kind can be read. Where replicas disagree, the worst is shown.",
          width: 24,
          query: maxBy(
            KIND,
            codeSeries(SOURCE, (state) => ofKind("source_state", `state="${state}"`)),
          ),
          columns: [
            { field: "Value", heading: "State", mappings: codeMapping(SOURCE) },
            "kind",
            "group",
            "cluster",
          ],
          sort: { by: "State", descending: true },
        }),
      ],
    },
  };
}
