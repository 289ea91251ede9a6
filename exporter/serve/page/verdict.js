// The one line that says whether anything is wrong. The tab's title and icon repeat it.

import { element, render } from "./dom.js";
import { unreadText } from "./sources.js";
import { STATES, count, icon, plural, totalOf } from "./words.js";

const MOST_NAMED = 5;

export function showVerdict(state, headline, ...detail) {
  render(
    "verdict",
    element(
      "div",
      { class: `banner ${state}` },
      icon(state),
      element("div", {}, element("h1", {}, headline), element("p", {}, detail)),
    ),
  );
  document.title = `${headline} · kube-vitals`;

  const colour = getComputedStyle(document.querySelector(".banner")).color;
  const shapes = document.getElementById(`icon-${state}`).innerHTML;
  document.getElementById("favicon").href = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" fill="${colour}">` +
      `${shapes.replace('class="mark"', 'fill="none" stroke="#fff" stroke-width="2"')}</svg>`,
  )}`;
}

// Returns the kinds that may not be listed. `isNeeded` chooses those that the overall state depends
// on, or the others.
function notCovered(sources, isNeeded) {
  const chosen = sources.filter(
    ({ state, needed }) => state === "notCovered" && needed === isNeeded,
  );
  return [...new Set(chosen.map(({ resource }) => resource))].sort();
}

function naming(label, kinds) {
  const more = kinds.length > MOST_NAMED ? ` and ${count(kinds.length - MOST_NAMED)} more` : "";
  return kinds.length && ` ${label}: ${kinds.slice(0, MOST_NAMED).join(", ")}${more}.`;
}

export function headlineOf({ state, counts, sources }) {
  const blind = unreadText(sources) && `${unreadText(sources)} cannot be read`;
  const are = (number) => `${plural(number, "object")} ${number === 1 ? "is" : "are"}`;
  if (state === "degraded")
    return `${are(counts.degraded)} degraded${blind ? `, and ${blind}` : ""}`;
  if (blind) return `Health unknown: ${blind}`;
  if (!totalOf(counts)) return "No objects found";
  if (counts.unknown) return `The health of ${plural(counts.unknown, "object")} is unknown`;
  if (state === "progressing") return `${are(counts.progressing)} progressing`;
  if (state === "unknown") return "Health unknown";
  const whole = counts.healthy === totalOf(counts) && !notCovered(sources, false).length;
  return whole ? "Everything is healthy" : "Nothing needs attention";
}

export function showOverall(overall) {
  const { state, counts, sources, folded } = overall;
  const parts = Object.entries(STATES)
    .filter(([name]) => counts[name])
    .map(([name, label]) => `${count(counts[name])}\u00a0${label.toLowerCase()}`);
  const nothing = unreadText(sources)
    ? "No object has been seen."
    : "No kind that is watched has an object in scope.";
  showVerdict(
    state,
    headlineOf(overall),
    parts.length ? `Of ${plural(totalOf(counts), "object")}: ${parts.join(", ")}.` : nothing,
    folded && ` ${count(folded)} ${folded === 1 ? "is" : "are"} listed under a cause.`,
    naming("Not covered", notCovered(sources, true)),
    naming("Left out, with no right to list", notCovered(sources, false)),
  );
}
