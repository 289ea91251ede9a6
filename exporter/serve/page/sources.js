// Which kinds are being read, and which are not.

import { element } from "./dom.js";
import { folded, panel } from "./panels.js";
import { viewLink } from "./view.js";
import { count, duration, icon, plural, secondsBetween } from "./words.js";

const BLIND = { stale: "Out of contact", forbidden: "Access denied", syncing: "Not read yet" };

function sourceName({ cluster, kind }) {
  return cluster ? `${kind} (${cluster})` : kind;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

function headingOf({ cluster, group, kind, state }) {
  const file = !group && ["File", "Config"].includes(kind);
  return `${cluster ? `${cluster}: ` : ""}${file ? "Unreadable file" : (BLIND[state] ?? "Not covered")}`;
}

function causeItem(sources, now) {
  const [first] = sources;
  const silence = Math.max(
    ...sources.map(({ lastContact }) => secondsBetween(lastContact, now) || 0),
  );
  const messages = groupBy(sources, ({ message }) => message).map((alike) =>
    element(
      "p",
      {},
      element("b", {}, alike.map(({ kind }) => kind).join(", ")),
      " ",
      element("bdi", {}, alike[0].message),
    ),
  );
  return element(
    "li",
    { "data-key": headingOf(first) },
    element("h3", {}, headingOf(first), silence > 0 && ` for ${duration(silence)}`),
    sources.length === 1
      ? messages
      : [
          element("bdi", {}, first.message),
          element(
            "details",
            {},
            element("summary", {}, `${first.kind} and ${count(sources.length - 1)} more`),
            messages,
          ),
        ],
  );
}

// Returns the names of the clusters in which no kind can be read.
function lostClusters(sources) {
  const kinds = sources.filter(({ group, sought }) => group || sought);
  const has = (alike, wanted) => alike.some(({ state }) => state === wanted);
  return groupBy(kinds, ({ cluster }) => cluster)
    .filter((alike) => has(alike, "stale") && !has(alike, "live"))
    .map(([{ cluster }]) => cluster);
}

// Returns a text such as "cluster east and 2 sources", or "". A lost cluster counts once, however
// many kinds it has.
export function unreadText(sources) {
  const lost = lostClusters(sources);
  const others = sources.filter(({ needed, cluster }) => needed && !lost.includes(cluster));
  const clusters = lost.length > 1 ? plural(lost.length, "cluster") : `cluster ${lost[0]}`;
  return [
    lost.length && (lost[0] ? clusters : "the cluster"),
    others.length && plural(others.length, "source"),
  ]
    .filter(Boolean)
    .join(" and ");
}

// Leaves out the kinds that may not be installed, if an installed kind of the same cluster shows
// the same fault.
function worthShowing(sources) {
  const fault = ({ cluster, state }) => `${cluster} ${state}`;
  const told = new Set(sources.filter(({ sought }) => !sought).map(fault));
  return sources.filter((one) => !one.sought || one.state === "absent" || !told.has(fault(one)));
}

// A lost API server or a missing RoleBinding is one item, however many kinds it affects.
export function blindNotice({ sources, now }) {
  const blind = worthShowing(sources).filter(({ state, needed }) => needed || state in BLIND);
  if (!blind.length) return null;
  return element(
    "section",
    { class: "card notice" },
    element(
      "h2",
      { class: "unknown" },
      icon("unknown"),
      "What cannot be read",
      element("small", {}, "objects may be out of date or missing"),
    ),
    element(
      "ul",
      {},
      groupBy(blind, headingOf).map((members) => causeItem(members, now)),
    ),
  );
}

function sourceLine(source) {
  const { cluster, group, kind, version, state, objects } = source;
  return element(
    "li",
    {},
    viewLink(
      { cluster, group, kind },
      { class: "label", title: `${group}/${version}` },
      sourceName(source),
    ),
    BLIND[state] && element("span", { class: "figure unknown" }, state),
    (state === "live" || objects) && element("span", { class: "figure" }, count(objects)),
  );
}

export function sourcePanel(sources) {
  const sorted = worthShowing(sources).sort((a, b) => sourceName(a).localeCompare(sourceName(b)));
  const fold = (states, label) => {
    const members = sorted.filter(({ state }) => states.includes(state));
    return folded(`${plural(members.length, "kind")} ${label}`, members.map(sourceLine), label);
  };
  return panel(
    "sources",
    "Sources",
    "of all objects",
    fold(Object.keys(BLIND), "unread"),
    fold(["live"], "read"),
    fold(["notCovered"], "found, but with no right to list"),
    fold(["absent"], "not installed"),
  );
}
