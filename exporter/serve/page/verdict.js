// The one line that says whether anything is wrong. The tab's title and icon repeat it.

import { element, render } from "./dom.js";
import { totalOf } from "./objects.js";
import { blindSources } from "./sources.js";
import { STATES, count, icon, plural } from "./words.js";

export function showVerdict(state, headline, detail) {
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

function headlineOf({ state, counts, sources }) {
  const blind = blindSources(sources).length;
  const are = (number) => `${plural(number, "object")} ${number === 1 ? "is" : "are"}`;
  if (state === "degraded") return `${are(counts.degraded)} degraded`;
  if (blind) return `Health unknown: ${plural(blind, "source")} cannot be read`;
  if (!totalOf(counts)) return "No objects found";
  if (counts.unknown) return `The health of ${are(counts.unknown)} unknown`;
  if (state === "progressing") return `${are(counts.progressing)} progressing`;
  if (state === "unknown") return "Health unknown";
  return counts.healthy === totalOf(counts) ? "Everything is healthy" : "Nothing needs attention";
}

export function showOverall(overall) {
  const { counts, sources } = overall;
  const parts = Object.entries(STATES)
    .filter(([state]) => counts[state])
    .map(([state, label]) => `${count(counts[state])}\u00a0${label.toLowerCase()}`);
  const detail = parts.length
    ? `Of ${plural(totalOf(counts), "object")}: ${parts.join(", ")}.`
    : blindSources(sources).length
      ? "No object has been seen."
      : "No kind that is watched has an object in scope.";
  const blind = blindSources(sources).length || !parts.length;
  showVerdict(
    blind && overall.state !== "degraded" ? "unknown" : overall.state,
    headlineOf(overall),
    overall.totalShards
      ? `${detail} This is shard ${overall.shard} of ${overall.totalShards}, and shows only its own share.`
      : detail,
  );
}
