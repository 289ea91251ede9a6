// Which kinds are being read, and which are not.

import { element } from "./dom.js";
import { panel } from "./gauges.js";
import { viewLink } from "./view.js";
import { count, duration, icon, plural, secondsBetween } from "./words.js";

const BLIND = { stale: "Out of contact", forbidden: "Access denied", syncing: "Not read yet" };
const MOST_CAUSES = 3;

export function blindSources(sources) {
  return sources.filter(({ state }) => state !== "live" && state !== "absent");
}

function sourceName({ cluster, kind }) {
  return cluster ? `${kind} (${cluster})` : kind;
}

function causeItem(sources, now) {
  const { cluster, state, message } = sources[0];
  const silence = Math.max(...sources.map(({ lastContact }) => secondsBetween(lastContact, now)));
  return element(
    "li",
    {},
    element(
      "b",
      {},
      cluster && `${cluster}: `,
      BLIND[state] ?? state,
      silence > 0 && ` for ${duration(silence)}`,
    ),
    " ",
    element("bdi", {}, message),
    element("div", { class: "quiet" }, sources.map(({ kind }) => kind).join(", ")),
  );
}

// A lost API server is one item, however many kinds it served.
export function blindNotice({ sources, now }) {
  const blind = blindSources(sources);
  if (!blind.length) return null;
  const causes = new Map();
  for (const source of blind) {
    const cause = JSON.stringify([source.cluster, source.state, source.message]);
    causes.set(cause, [...(causes.get(cause) ?? []), source]);
  }
  const items = [...causes.values()].map((members) => causeItem(members, now));
  return element(
    "section",
    { class: "card notice" },
    element(
      "h2",
      { class: "unknown" },
      icon("unknown"),
      `${plural(blind.length, "source")} cannot be read`,
      element("small", {}, "their objects may be out of date or missing"),
    ),
    element("ul", {}, items.slice(0, MOST_CAUSES)),
    items.length > MOST_CAUSES &&
      element(
        "details",
        {},
        element("summary", {}, `${count(items.length - MOST_CAUSES)} more`),
        element("ul", {}, items.slice(MOST_CAUSES)),
      ),
  );
}

export function sourcePanel(sources) {
  const absent = sources.filter(({ state }) => state === "absent");
  const present = sources
    .filter(({ state }) => state !== "absent")
    .sort((a, b) => sourceName(a).localeCompare(sourceName(b)));
  return panel(
    "sources",
    "Sources",
    "objects",
    element(
      "ul",
      { class: "lines" },
      present.map((source) => {
        const { cluster, group, kind, version, state, objects } = source;
        return element(
          "li",
          {},
          viewLink(
            { cluster, group, kind },
            { class: "label", title: `${group}/${version}` },
            sourceName(source),
          ),
          state !== "live" && element("span", { class: "figure unknown" }, state),
          element("span", { class: "figure" }, count(objects)),
        );
      }),
    ),
    absent.length &&
      element(
        "details",
        { class: "more" },
        element("summary", {}, `${count(absent.length)} not installed`),
        absent.map(sourceName).join(", "),
      ),
  );
}
