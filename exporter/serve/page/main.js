import { element, render } from "./dom.js";
import { GATEWAYS, PANEL_ROWS, PROVIDERS, slotPanel, tunnelPanel } from "./gauges.js";
import { filterLinks, objectList, pageLinks, stateLinks } from "./objects.js";
import { blindNotice, sourcePanel } from "./sources.js";
import { showOverall, showVerdict } from "./verdict.js";
import { FILTERS, PAGE_SIZE, changedView, currentView, queryOf, route } from "./view.js";
import { duration, moment } from "./words.js";

const REFRESH_MS = 5000;
const HIDDEN_REFRESH_MS = 30000;
const PATIENCE_MS = 8000;
const TYPING_PAUSE_MS = 200;
const MOST_GATEWAYS = 100;

const controls = Object.fromEntries(
  ["search", "cluster", "kind"].map((id) => [id, document.getElementById(id)]),
);
let nextRefresh;
let inFlight;
let lastAnswer;

class Refusal extends Error {
  constructor(status, message) {
    super(message ? `HTTP ${status}: ${message}` : `HTTP ${status}`);
    this.status = status;
  }
}

async function ask(parameters, signal) {
  const response = await fetch(route(`api/v1/health${queryOf(parameters)}`), {
    signal,
    cache: "no-store",
  });
  if (response.ok) return response.json();
  throw new Refusal(response.status, (await response.json().catch(() => ({}))).error);
}

// Every answer is one page long, so the cost here does not grow with the cluster.
async function load(view, signal) {
  const page = await ask({ ...view, limit: PAGE_SIZE, metrics: true }, signal).catch((error) => {
    if (error.status === 400) return { error };
    throw error;
  });
  const filtered = page.error || FILTERS.some((name) => view[name]);
  const overall = filtered ? await ask({ limit: 1 }, signal) : page;
  const askIfAny = (selection, limit) =>
    overall.sources.some(
      ({ group, kind, objects }) =>
        objects && group === selection.group && selection.kind.split(",").includes(kind),
    )
      ? ask({ ...selection, limit, metrics: true }, signal)
      : null;
  const [gateways, providers] = await Promise.all([
    askIfAny(GATEWAYS, MOST_GATEWAYS),
    askIfAny(PROVIDERS, PANEL_ROWS),
  ]);
  return { page, overall, gateways, providers };
}

// Returns whether the value is among the options.
function showOptions(select, everything, options, value) {
  render(
    select.id,
    [["", everything], ...options].map(([key, label]) =>
      element("option", { value: key, "data-key": key }, label),
    ),
  );
  const listed = options.some(([key]) => key === value);
  select.value = listed ? value : "";
  return listed;
}

// Returns the filters that the controls now show.
function showControls(view, sources) {
  const present = sources.filter(({ state }) => state !== "absent");
  const kinds = new Map(
    present
      .map(({ group, kind }) => {
        const shared = present.some((other) => other.kind === kind && other.group !== group);
        return [`${group}/${kind}`, shared ? `${kind}.${group}` : kind];
      })
      .sort((a, b) => a[1].localeCompare(b[1])),
  );
  const clusters = new Map(sources.map(({ cluster }) => [cluster, cluster]));
  clusters.delete(undefined);
  controls.cluster.hidden = !clusters.size;
  return [
    "q",
    showOptions(controls.kind, "All kinds", [...kinds], `${view.group}/${view.kind}`) && [
      "group",
      "kind",
    ],
    showOptions(controls.cluster, "All clusters", [...clusters], view.cluster) && "cluster",
  ].flat();
}

function show(view, { page, overall, gateways, providers }) {
  showOverall(overall);
  render("updated", `As of ${moment(overall.now)}`);
  render("blind", blindNotice(overall));
  const shown = showControls(view, overall.sources);
  render("states", stateLinks(view, page.counts ?? overall.counts), filterLinks(view, shown));
  render(
    "objects",
    page.error ? element("p", { class: "card empty" }, page.error.message) : objectList(view, page),
  );
  render("pager", !page.error && pageLinks(page));
  const panels = [tunnelPanel(gateways), slotPanel(providers), sourcePanel(overall.sources)].filter(
    Boolean,
  );
  render(
    "jumps",
    panels.map(({ id, dataset }) => element("a", { href: `#${id}` }, `${dataset.key} ↓`)),
  );
  render("panels", panels);
  document.getElementById("json-link").href = route(`api/v1/health${queryOf(view)}`);
}

function showFailure(error) {
  const cause =
    error instanceof Refusal
      ? error.message
      : error.name === "AbortError"
        ? `No reply within ${PATIENCE_MS / 1000}s`
        : error.message;
  const age = lastAnswer && duration(Math.round((Date.now() - lastAnswer) / 1000));
  showVerdict(
    "unknown",
    "kube-vitals is not answering",
    `${cause.replace(/\.$/, "")}. ${age ? `What is below is ${age} old. ` : ""}Trying again.`,
  );
}

async function refresh() {
  clearTimeout(nextRefresh);
  inFlight?.abort();
  const attempt = (inFlight = new AbortController());
  const deadline = setTimeout(() => attempt.abort(), PATIENCE_MS);
  const view = currentView();
  try {
    const answers = await load(view, attempt.signal);
    if (attempt !== inFlight) return;
    show(view, answers);
    lastAnswer = Date.now();
    document.body.dataset.contact = "live";
  } catch (error) {
    if (attempt !== inFlight) return;
    showFailure(error);
    document.body.dataset.contact = lastAnswer ? "lost" : "never";
  } finally {
    clearTimeout(deadline);
  }
  nextRefresh = setTimeout(refresh, document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS);
}

function followAddress() {
  controls.search.value = currentView().q ?? "";
  return refresh();
}

function navigate(query) {
  history.pushState(null, "", query);
  return followAddress();
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-view]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await navigate(link.getAttribute("href"));
  document.getElementById("filters").scrollIntoView({ block: "nearest" });
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === controls.search) return;
  event.preventDefault();
  controls.search.focus();
});
controls.search.addEventListener("input", () => {
  history.replaceState(null, "", queryOf(changedView({ q: controls.search.value.trim() })));
  clearTimeout(nextRefresh);
  nextRefresh = setTimeout(refresh, TYPING_PAUSE_MS);
});
controls.kind.addEventListener("change", () => {
  const [group, kind] = controls.kind.value.split("/");
  navigate(queryOf(changedView({ group, kind })));
});
controls.cluster.addEventListener("change", () =>
  navigate(queryOf(changedView({ cluster: controls.cluster.value }))),
);
document.getElementById("filters").addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
window.addEventListener("popstate", followAddress);

document.getElementById("metrics-link").href = route("metrics");
showVerdict("notReported", "Loading", "Asking for the verdicts.");
followAddress();
