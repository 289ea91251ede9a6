// Keeps the page in step with the daemon and the address.

import { Refusal, load } from "./api.js";
import { changePanel } from "./changes.js";
import { element, render } from "./dom.js";
import { showFilters } from "./filters.js";
import { openIncidents, showIncidents } from "./incidents.js";
import { focusList, openObjects, showList } from "./list.js";
import { lengthen } from "./more.js";
import { declaredPanel } from "./panels.js";
import { arrive, jumpTo, keepingPlace, openRows, pushEntry, replaceEntry } from "./place.js";
import { copyCommand } from "./row.js";
import { blindNotice, sourcePanel } from "./sources.js";
import { tallyPanel } from "./tallies.js";
import { headlineOf, showOverall, showVerdict } from "./verdict.js";
import { changedView, currentView, listView, queryOf, route, strayParameters } from "./view.js";
import { duration, moment } from "./words.js";

const REFRESH_MS = 5000;
const HIDDEN_REFRESH_MS = 30000;
const PATIENCE_MS = 8000;
const TYPING_PAUSE_MS = 200;

const search = document.getElementById("search");
let nextRefresh;
let inFlight;
let last; // the answers on the screen, with when they came and for which view
// The menu or search box that made the newest entry of the browser's history, while it has the
// focus.
let adjusting;
let onArrival; // what to do once the answers for a new view are shown

function showPanels({ scope, overall, summary, changes }) {
  const panels = [
    summary.clusters.length > 1 && tallyPanel("cluster", "Clusters", summary.clusters),
    tallyPanel("operator", "Operators", summary.operators),
    summary.panels.map(declaredPanel),
    changePanel(changes),
    sourcePanel(overall.sources),
  ]
    .flat()
    .filter(Boolean);
  render(
    "jumps",
    panels.map(({ id, dataset }) => element("a", { href: `#${id}` }, dataset.key)),
  );
  const narrowed = Object.entries(scope).map(([name, value]) => `${name} ${value}`);
  render(
    "panels",
    narrowed.length && element("p", { class: "scope quiet" }, `Only ${narrowed.join(", ")}`),
    panels,
  );
}

// The filters are drawn from the current address, even while its answers are still on their way.
function draw({ view, answers }) {
  showFilters(currentView(), answers);
  showIncidents(view, answers);
  showList(view, answers);
  showPanels(answers);
}

function show(view, answers) {
  const { page, overall } = answers;
  if (page.offset < view.offset) replaceEntry(queryOf({ ...view, offset: page.offset }));
  last = { time: Date.now(), view: currentView(), answers };
  document.body.dataset.contact = "live";
  document.querySelector("main").removeAttribute("aria-busy");
  showOverall(overall);
  render("updated", `As of ${moment(overall.now)}`);
  render("blind", blindNotice(overall));
  draw(last);
  const listed = queryOf(listView(view));
  document.getElementById("json-link").href = route(`api/v1/health${listed}`);
}

function showNewView(view, answers) {
  const { page, past, open } = answers;
  // If nothing is degraded on the first load but there were incidents, the reader has probably come
  // to see them.
  const mended = !last && past.list.total > 0 && !page.counts?.degraded;
  if (mended || (!last && view.range)) document.getElementById("incidents").open = true;
  show(view, { ...answers, open: open.filter(({ place }) => place === "listed") });
  // A link to one object opens its row.
  if (view.name && page.total === 1) document.querySelector(".object").open = true;
}

function showFailure(error) {
  document.body.dataset.contact = last ? "lost" : "never";
  const age = last && duration(Math.round((Date.now() - last.time) / 1000));
  const old = last && `What is below is ${age} old: ${headlineOf(last.answers.overall)}. `;
  if (error instanceof Refusal && [401, 403].includes(error.status)) {
    const why = error.status === 401 ? "is no longer valid" : "has no right to this page";
    const button = element("button", { type: "button", id: "login", class: "chip" }, "Log in");
    return showVerdict("unknown", "Log in again", `Your token ${why}. `, old, button);
  }
  const cause =
    error.name === "AbortError" ? `No reply within ${PATIENCE_MS / 1000}s` : error.message;
  const detail = [`${cause.replace(/\.$/, "")}. `, old, "Trying again."];
  showVerdict("unknown", "kube-vitals is not answering", detail);
}

async function refresh() {
  clearTimeout(nextRefresh);
  inFlight?.abort();
  const attempt = (inFlight = new AbortController());
  const deadline = setTimeout(() => attempt.abort(), PATIENCE_MS);
  const view = currentView();
  const listOf = (one) => queryOf(listView(one));
  try {
    const answers = await load(view, openObjects(), openIncidents(), attempt.signal);
    if (attempt !== inFlight) return;
    if (last && listOf(view) === listOf(last.view)) keepingPlace(() => show(view, answers));
    else showNewView(view, answers);
    const arrived = onArrival;
    onArrival = null;
    arrived?.();
  } catch (error) {
    if (attempt !== inFlight) return;
    showFailure(error);
  } finally {
    clearTimeout(deadline);
  }
  nextRefresh = setTimeout(refresh, document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS);
}

function followAddress(then, pause = 0) {
  onArrival = then;
  if (last) draw(last);
  document.querySelector("main").setAttribute("aria-busy", "true");
  clearTimeout(nextRefresh);
  inFlight?.abort();
  inFlight = null;
  nextRefresh = setTimeout(refresh, pause);
}

// One use of a control adds one entry to the browser's history, however many keys it took. Choosing
// the view that is already shown adds none.
function navigate(query, control) {
  if (control && control === adjusting) return replaceEntry(query);
  if (query === queryOf(currentView()) && !strayParameters().length) return;
  pushEntry(query);
  adjusting = control;
}

function fillSearch() {
  search.value = currentView().q ?? "";
}

function followLink(link) {
  navigate(link.getAttribute("href"));
  fillSearch();
  const isChip = link.closest("#states, #ranges");
  followAddress(() => {
    if (isChip) return;
    focusList();
    for (const id of ["states", "filters"]) {
      document.getElementById(id).scrollIntoView({ block: "nearest" });
    }
  });
}

// The rows are opened first, and the page is scrolled again once they have their full height.
function returnTo(place) {
  if (!place) return jumpTo(location.hash.slice(1));
  openRows(place.open);
  scrollTo(0, place.scrollY);
  if (place.open.length) followAddress(() => scrollTo(0, place.scrollY));
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches(".copy")) return copyCommand(target);
  if (target.matches("#login")) return location.reload();
  if (target.matches("[data-more]")) {
    lengthen(target.dataset.more);
    return refresh();
  }
  const link = target.closest("a[data-view], #jumps a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!link.hash) return followLink(link);
  replaceEntry(link.hash);
  jumpTo(link.hash.slice(1));
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});
search.addEventListener("input", () => {
  navigate(queryOf(changedView({ q: search.value.trim() })), search);
  followAddress(null, TYPING_PAUSE_MS);
});
document.getElementById("menus").addEventListener("change", ({ target }) => {
  navigate(queryOf(changedView(JSON.parse(target.value))), target);
  followAddress();
});
document.getElementById("filters").addEventListener("focusout", () => (adjusting = null));
document.getElementById("filters").addEventListener("submit", (event) => event.preventDefault());
document.addEventListener(
  "toggle",
  ({ target }) => target.matches(".object[open], .incident[open]") && refresh(),
  true,
);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
window.addEventListener("popstate", () => {
  const place = arrive();
  adjusting = null;
  fillSearch();
  followAddress(() => returnTo(place));
});

document.getElementById("metrics-link").href = route("metrics");
showVerdict("notReported", "Loading", "Asking for the verdicts.");
fillSearch();
followAddress(returnTo);
