// Asks the daemon for all that a view shows. No answer grows with the number of objects.

import { rowsOf } from "./more.js";
import { FILTERS, PAGE_SIZE, RANGES, SCOPE, affectedView, keyOf, listView } from "./view.js";
import { objectView, pick, queryOf, rangeOf, rootView, route } from "./view.js";
import { stateOf, totalOf } from "./words.js";

const LATEST_CHANGES = 30;
const TIMELINE_ROWS = 10;
const AFFECTED_ROWS = 5;
const INCIDENT_ROWS = 10;
const DRAWN_INCIDENTS = 100;
const PANEL_ROWS = 10;
const LONGEST_REFUSAL = 300;
const IN_FULL = { metrics: true, details: true };

export class Refusal extends Error {
  constructor(status, message) {
    super(message ? `HTTP ${status}: ${message}` : `HTTP ${status}`);
    this.status = status;
  }
}

// A proxy may answer in plain text, or with an HTML page, which gives no message.
async function messageOf(response) {
  const type = response.headers.get("Content-Type") ?? "";
  if (type.startsWith("text/plain"))
    return (await response.text()).trim().slice(0, LONGEST_REFUSAL);
  return (await response.json().catch(() => ({}))).error;
}

function asker(signal) {
  return async (name, parameters) => {
    const response = await fetch(route(`api/v1/${name}${queryOf(parameters)}`), {
      signal,
      cache: "no-store",
      headers: { "X-Requested-With": "fetch" }, // a refusal then opens no login dialog
    });
    if (response.ok) return response.json();
    throw new Refusal(response.status, await messageOf(response));
  };
}

// Turns a refusal with this status into { error }, so that it spoils only its own part of the page.
function orError(status, answer) {
  return answer.catch((error) => {
    if (error.status === status) return { error };
    throw error;
  });
}

function loadTimeline(ask, key, parameters) {
  const limit = rowsOf(`timeline ${key}`, TIMELINE_ROWS);
  return orError(503, ask("history", { ...parameters, limit }));
}

// Once a root has recovered, `cause` matches nothing. The objects that it affected may still be
// failing, so they are looked up in its last incident.
async function loadFormerVictims(ask, { cause, offset, ...filters }) {
  const root = rootView({ ...filters, cause });
  const paged = { affectedOffset: offset, affectedLimit: PAGE_SIZE, limit: INCIDENT_ROWS };
  const { incidents } = await orError(503, ask("incidents", { ...root, ...paged }));
  const last = incidents?.find((one) => keyOf(one) === queryOf(root) && one.affected.length);
  if (!last) return null;
  const victims = last.affected.map((one) => ({ cluster: last.cluster, ...one }));
  const every = (field) => [...new Set(victims.map((one) => one[field]))].join(",");
  const page = await ask("health", {
    name: every("name"),
    kind: every("kind"),
    namespace: victims.every((one) => one.namespace) && every("namespace"),
    ...filters,
    ...IN_FULL,
  });
  const keys = new Set(victims.map(keyOf));
  const objects = page.objects.filter((one) => keys.has(keyOf(one)));
  const counts = Object.fromEntries(Object.keys(page.counts).map((state) => [state, 0]));
  for (const one of objects) ++counts[stateOf(one)];
  const total = last.affectedTotal > PAGE_SIZE ? last.affectedTotal : objects.length;
  return { former: true, objects, counts, total, offset: Number(offset ?? 0) };
}

// If the list has shrunk and the offset is past its end, this loads the last page.
async function loadPage(ask, view) {
  const parameters = { ...view, ...IN_FULL, roots: true, limit: PAGE_SIZE };
  const page = await ask("health", parameters);
  if (view.cause && !totalOf(page.counts)) return (await loadFormerVictims(ask, view)) ?? page;
  if (page.objects.length || !page.total) return page;
  return ask("health", {
    ...parameters,
    offset: Math.floor((page.total - 1) / PAGE_SIZE) * PAGE_SIZE,
  });
}

// Keeps only the identity of an object that is gone, so that its old verdict cannot pass for
// current.
function goneObject(known, { changes }) {
  const deleted = changes?.find(({ name }) => name)?.reason === "Deleted";
  return {
    ...objectView(known),
    labels: known.labels,
    gone: true,
    reason: deleted ? "Deleted" : "OutOfSight",
    message: known.gone ? known.message : `It was last seen ${known.state}: ${known.reason}.`,
    metrics: [],
    panels: [],
  };
}

// Loads the details of an open row, even if its object has left the list. `place` is "listed",
// "elsewhere" or "gone".
async function follow(ask, known, page) {
  const view = objectView(known);
  const among = ({ objects }) => objects?.find((object) => keyOf(object) === keyOf(known));
  const listed = among(page);
  const object = listed ?? among(await ask("health", { ...view, ...IN_FULL }));
  const [timeline, affected, why] = await Promise.all([
    loadTimeline(ask, keyOf(known), view),
    object?.affected && ask("health", { ...affectedView(object), limit: AFFECTED_ROWS }),
    object && orError(400, ask("why", view)),
  ]);
  const place = listed ? "listed" : object ? "elsewhere" : "gone";
  return { object: object ?? goneObject(known, timeline), place, timeline, affected, why };
}

async function loadIncident(ask, id, filters) {
  const affectedLimit = rowsOf(`victims ${id}`, INCIDENT_ROWS);
  const [{ incidents }, timeline] = await Promise.all([
    orError(503, ask("incidents", { ...filters, id, details: true, affectedLimit })),
    loadTimeline(ask, id, { incident: id }),
  ]);
  return [id, { incident: incidents?.[0], timeline }];
}

async function loadPast(ask, { cause, ...given }, range, openIncidents) {
  const filters = cause ? rootView({ ...given, cause }) : given;
  const since = `${RANGES[range].seconds}s`;
  const limit = rowsOf("incidents", DRAWN_INCIDENTS);
  // The search is left out, so that it cannot hide a time when kube-vitals was blind.
  const sight = { ...filters, q: null, since, blind: true, state: "unknown" };
  const [list, blind, ...opened] = await Promise.all([
    orError(503, ask("incidents", { ...filters, since, limit, varied: true, affectedLimit: "0" })),
    orError(503, ask("incidents", sight)),
    ...openIncidents.map((id) => loadIncident(ask, id, filters)),
  ]);
  return { list, blind, opened: new Map(opened) };
}

async function loadSummary(ask, scope) {
  const summary = await ask("summary", scope);
  const inFull = async (panel) => {
    const limit = rowsOf(panel.id, PANEL_ROWS);
    if (limit === PANEL_ROWS) return panel;
    const { panels } = await ask("summary", { ...scope, limit });
    return panels.find(({ id }) => id === panel.id) ?? panel;
  };
  return { ...summary, panels: await Promise.all(summary.panels.map(inFull)) };
}

export async function load(view, openObjects, openIncidents, signal) {
  const ask = asker(signal);
  const listed = listView(view);
  const page = await orError(400, loadPage(ask, listed));
  const filters = page.error ? {} : pick(view, FILTERS);
  const scope = pick(filters, SCOPE);
  const [overall, summary, changes, past, bygone, ...open] = await Promise.all([
    Object.keys(listed).length ? ask("health", { roots: true, limit: 1 }) : page,
    loadSummary(ask, scope),
    orError(503, ask("history", { ...scope, varied: true, limit: LATEST_CHANGES })),
    loadPast(ask, filters, rangeOf(view), openIncidents),
    // An object that was deleted keeps its timeline.
    filters.name && !totalOf(page.counts) && loadTimeline(ask, "bygone", objectView(view)),
    ...openObjects.map((object) => follow(ask, object, page)),
  ]);
  return { page, scope, overall, summary, changes, past, bygone, open };
}
