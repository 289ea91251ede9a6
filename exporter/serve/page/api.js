// Asks the daemon for all that a view shows. No answer grows with the number of objects.

import { PAGE_SIZE, SCOPE, affectedView, keyOf, objectView, pick, queryOf, route } from "./view.js";

const LATEST_CHANGES = 30;
const TIMELINE_ROWS = 10;
const AFFECTED_ROWS = 5;
const IN_FULL = { metrics: true, details: true };

export class Refusal extends Error {
  constructor(status, message) {
    super(message ? `HTTP ${status}: ${message}` : `HTTP ${status}`);
    this.status = status;
  }
}

function asker(signal) {
  return async (name, parameters) => {
    const response = await fetch(route(`api/v1/${name}${queryOf(parameters)}`), {
      signal,
      cache: "no-store",
      headers: { "X-Requested-With": "fetch" }, // a refusal then opens no login dialog
    });
    if (response.ok) return response.json();
    throw new Refusal(response.status, (await response.json().catch(() => ({}))).error);
  };
}

// A refusal with this status costs only its own part of the page.
function orError(status, answer) {
  return answer.catch((error) => {
    if (error.status === status) return { error };
    throw error;
  });
}

// Past the end of a list that has shrunk, this is its last page.
async function loadPage(ask, view) {
  const parameters = { ...view, ...IN_FULL, roots: true, limit: PAGE_SIZE };
  const page = await ask("health", parameters);
  if (page.objects.length || !page.total) return page;
  return ask("health", {
    ...parameters,
    offset: Math.floor((page.total - 1) / PAGE_SIZE) * PAGE_SIZE,
  });
}

// An open row is followed wherever its object goes. `place` is "listed", "elsewhere" or "gone".
async function follow(ask, known, page) {
  const view = objectView(known);
  const among = ({ objects }) => objects?.find((object) => keyOf(object) === keyOf(known));
  const listed = among(page);
  const object = listed ?? among(await ask("health", { ...view, ...IN_FULL }));
  const [timeline, affected, why] = await Promise.all([
    orError(503, ask("history", { ...view, limit: TIMELINE_ROWS })),
    object?.affected && ask("health", { ...affectedView(object), limit: AFFECTED_ROWS }),
    object && orError(400, ask("why", view)),
  ]);
  const place = listed ? "listed" : object ? "elsewhere" : "gone";
  return { object: object ?? known, place, timeline, affected, why };
}

export async function load(view, openObjects, signal) {
  const ask = asker(signal);
  const page = await orError(400, loadPage(ask, view));
  const scope = page.error ? {} : pick(view, SCOPE);
  const [overall, summary, changes, ...open] = await Promise.all([
    Object.keys(view).length ? ask("health", { roots: true, limit: 1 }) : page,
    ask("summary", scope),
    orError(503, ask("history", { ...scope, varied: true, limit: LATEST_CHANGES })),
    ...openObjects.map((object) => follow(ask, object, page)),
  ]);
  return { page, scope, overall, summary, changes, open };
}
