// Keeps the page in step with the daemon and the address.

import { Refusal, load } from "./api.js";
import { changePanel } from "./changes.js";
import { element, render } from "./dom.js";
import { showFilters } from "./filters.js";
import { focusList, keepingPlace, openObjects, showList } from "./list.js";
import { operatorPanel } from "./operators.js";
import { declaredPanel } from "./panels.js";
import { copyCommand } from "./row.js";
import { blindNotice, sourcePanel } from "./sources.js";
import { headlineOf, showOverall, showVerdict } from "./verdict.js";
import { changedView, currentView, queryOf, route } from "./view.js";
import { duration, moment } from "./words.js";

const REFRESH_MS = 5000;
const HIDDEN_REFRESH_MS = 30000;
const PATIENCE_MS = 8000;
const TYPING_PAUSE_MS = 200;

const search = document.getElementById("search");
let nextRefresh;
let inFlight;
let last; // of the answers on the screen: when they came, their headline and their view's query
let typing = false; // the newest entry of the browser's history is a search that is not finished

function showPanels({ scope, overall, summary, changes }) {
  const panels = [
    operatorPanel(summary.operators),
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

function show(view, answers) {
  const { page, overall } = answers;
  if (page.offset < view.offset) {
    history.replaceState(null, "", queryOf({ ...view, offset: page.offset }));
  }
  document.body.dataset.contact = "live";
  showOverall(overall);
  render("updated", `As of ${moment(overall.now)}`);
  render("blind", blindNotice(overall));
  showFilters(currentView(), answers);
  showList(view, answers);
  showPanels(answers);
  document.getElementById("json-link").href = route(`api/v1/health${queryOf(view)}`);
  last = { time: Date.now(), headline: headlineOf(overall), query: queryOf(currentView()) };
}

function showFailure(error) {
  document.body.dataset.contact = last ? "lost" : "never";
  const age = last && duration(Math.round((Date.now() - last.time) / 1000));
  const old = last && `What is below is ${age} old: ${last.headline}. `;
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
  const arriving = queryOf(view) !== last?.query;
  try {
    const answers = await load(view, openObjects(), attempt.signal);
    if (attempt !== inFlight) return;
    if (arriving) {
      show(view, { ...answers, open: answers.open.filter(({ place }) => place === "listed") });
      // A link to one object is a wish to read about it.
      if (view.name && answers.page.total === 1) document.querySelector(".object").open = true;
    } else {
      keepingPlace(() => show(view, answers));
    }
  } catch (error) {
    if (attempt !== inFlight) return;
    showFailure(error);
  } finally {
    clearTimeout(deadline);
  }
  nextRefresh = setTimeout(refresh, document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS);
}

function followAddress() {
  typing = false;
  search.value = currentView().q ?? "";
  return refresh();
}

function navigate(query) {
  history.pushState(null, "", query);
  return followAddress();
}

document.addEventListener("click", async (event) => {
  if (event.target.matches(".copy")) return copyCommand(event.target);
  if (event.target.matches("#login")) return location.reload();
  const link = event.target.closest("a[data-view]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await navigate(link.getAttribute("href"));
  if (!link.closest("#states")) focusList();
  document.getElementById("filters").scrollIntoView({ block: "nearest" });
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});
// One search is one step back, however many keys it took.
search.addEventListener("input", () => {
  const query = queryOf(changedView({ q: search.value.trim() }));
  history[typing ? "replaceState" : "pushState"](null, "", query);
  typing = true;
  clearTimeout(nextRefresh);
  inFlight?.abort();
  inFlight = null;
  nextRefresh = setTimeout(refresh, TYPING_PAUSE_MS);
});
search.addEventListener("change", () => (typing = false));
document
  .getElementById("menus")
  .addEventListener("change", ({ target }) =>
    navigate(queryOf(changedView(JSON.parse(target.value)))),
  );
document
  .getElementById("objects")
  .addEventListener("toggle", ({ target }) => target.matches(".object[open]") && refresh(), true);
document.getElementById("filters").addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
window.addEventListener("popstate", followAddress);

document.getElementById("metrics-link").href = route("metrics");
showVerdict("notReported", "Loading", "Asking for the verdicts.");
followAddress();
