// The list of objects, with its state filter and its pages.

import { element } from "./dom.js";
import { slotBar, tunnelList, tunnelsOf } from "./gauges.js";
import { FILTERS, PAGE_SIZE, changedView, viewLink } from "./view.js";
import { STATES, count, duration, icon, moment, secondsBetween, stateOf } from "./words.js";

const MOST_METRICS = 100;

export function totalOf(counts) {
  return Object.values(counts).reduce((sum, number) => sum + number, 0);
}

export function stateLinks(view, counts) {
  const chosen = view.state?.split(",") ?? [""];
  const link = (state, label, number) =>
    viewLink(
      changedView({ state }),
      { class: "chip", "data-key": state, "aria-current": chosen.includes(state) && "true" },
      state && icon(state),
      label,
      element("b", {}, count(number)),
    );
  return [
    link("", "All", totalOf(counts)),
    Object.entries(STATES)
      .filter(([state]) => counts[state] || chosen.includes(state))
      .map(([state, label]) => link(state, label, counts[state])),
  ];
}

// Filters that came by a link, and that no control shows.
export function filterLinks(view, shown) {
  return FILTERS.filter((name) => view[name] && !shown.includes(name)).map((name) =>
    viewLink(
      changedView({ [name]: null }),
      { class: "chip filter", "data-key": `filter ${name}`, title: "Remove this filter" },
      `${name}: ${view[name]} ×`,
    ),
  );
}

function heldFor({ since, sinceFirstSeen }, now) {
  const seconds = secondsBetween(since, now);
  if (Number.isNaN(seconds)) return null;
  const text = !sinceFirstSeen
    ? `for ${duration(seconds)}`
    : seconds
      ? `for ≥ ${duration(seconds)}`
      : "since start";
  return element(
    "time",
    {
      datetime: since,
      class: sinceFirstSeen && !seconds && "quiet",
      title: sinceText({ since, sinceFirstSeen }),
    },
    text,
  );
}

function sinceText({ since, sinceFirstSeen }) {
  return moment(since) + (sinceFirstSeen ? " or earlier: it was so when first seen" : "");
}

// The command is meant to be pasted into a shell, and a dump can hold any name at all.
function describeCommand({ group, kind, namespace, name }) {
  const words = [`${kind.toLowerCase()}.${group}`, name, ...(namespace ? [namespace] : [])];
  if (!words.every((word) => /^\w[\w.-]*$/.test(word))) return null;
  return `kubectl describe ${words[0]} ${name}${namespace ? ` -n ${namespace}` : ""}`;
}

function labelText(labels, omitted = []) {
  return Object.entries(labels ?? {})
    .filter(([name]) => !omitted.includes(name))
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");
}

function metricTable(metrics) {
  return element(
    "table",
    {},
    metrics
      .slice(0, MOST_METRICS)
      .map(({ name, labels, value }) =>
        element(
          "tr",
          {},
          element(
            "td",
            {},
            name.replace(/^kube_vitals_/, ""),
            " ",
            element(
              "span",
              { class: "quiet" },
              labelText(labels, ["cluster", "namespace", "name"]),
            ),
          ),
          element("td", {}, String(value)),
        ),
      ),
    metrics.length > MOST_METRICS &&
      element("tr", {}, element("td", {}, `and ${count(metrics.length - MOST_METRICS)} more`)),
  );
}

function facts(object, sources) {
  const { cluster, group, kind, namespace, metrics } = object;
  const fact = (name, value) => value && [element("dt", {}, name), element("dd", {}, value)];
  const command = describeCommand(object);
  const tunnels = tunnelsOf(object, sources);
  return element(
    "dl",
    {},
    fact("Kind", viewLink(changedView({ group, kind }), {}, `${kind}.${group}`)),
    fact("Cluster", cluster && viewLink(changedView({ cluster }), {}, cluster)),
    fact("Namespace", namespace && viewLink(changedView({ namespace }), {}, namespace)),
    fact("Since", object.since && sinceText(object)),
    fact("Labels", labelText(object.labels)),
    fact("Look closer", command && element("code", {}, command)),
    fact("Tunnels", tunnels.length && tunnelList(tunnels)),
    fact("Metrics", metrics?.length && metricTable(metrics)),
  );
}

function objectRow(object, { now, sources }) {
  const { cluster, group, kind, namespace, name, reason, message } = object;
  const state = stateOf(object);
  const key = JSON.stringify([cluster, group, kind, namespace, name]);
  return element(
    "details",
    { class: "object", "data-key": key, "data-state": state },
    element(
      "summary",
      {},
      icon(state),
      element(
        "span",
        { class: "who" },
        element("bdi", { class: "name" }, name),
        " ",
        element("span", { class: "place" }, [kind, namespace, cluster].filter(Boolean).join(" · ")),
      ),
      element(
        "span",
        { class: "why" },
        element("bdi", { class: `reason ${state}` }, reason),
        " ",
        element("bdi", { class: "message" }, message),
      ),
      element("span", { class: "when" }, heldFor(object, now), slotBar(object)),
    ),
    facts(object, sources),
  );
}

export function objectList(view, page) {
  const { objects, counts } = page;
  if (!objects.length) {
    return element(
      "p",
      { class: "card empty" },
      Object.keys(view).length
        ? ["No object matches. ", viewLink({}, {}, "Show all")]
        : "No objects.",
    );
  }
  return Object.entries(STATES).map(([state, label]) => {
    const members = objects.filter((object) => stateOf(object) === state);
    return (
      members.length &&
      element(
        "section",
        { class: "card group", "data-key": state },
        element("h2", { class: state }, label, element("small", {}, count(counts[state]))),
        members.map((object) => objectRow(object, page)),
      )
    );
  });
}

export function pageLinks({ total, offset, objects }) {
  if (!objects.length || total === objects.length) return null;
  const link = (label, target, exists) =>
    exists
      ? viewLink(changedView({ offset: target }), { class: "chip", "data-key": label }, label)
      : element("span", { class: "chip quiet", "data-key": label }, label);
  const end = offset + objects.length;
  return [
    link("Previous", Math.max(0, offset - PAGE_SIZE), offset > 0),
    element("span", {}, `${count(offset + 1)} to ${count(end)} of ${count(total)}`),
    link("Next", end, end < total),
  ];
}
