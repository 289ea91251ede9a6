// What has gone wrong over a range of time, and when kube-vitals could not have seen it.

import { axisLabels, lane } from "./axis.js";
import { failureNote, nameOf, note, timelineList } from "./changes.js";
import { element, render } from "./dom.js";
import { moreButton, rowsOf } from "./more.js";
import { commandLine, fact, objectLink } from "./row.js";
import { RANGES, changedView, keyOf, objectView, rangeOf, route, viewLink } from "./view.js";
import { clock, count, duration, icon, labelText, moment, placeOf } from "./words.js";
import { plural, secondsBetween } from "./words.js";

const LISTED = 10;
const MOST_BLIND_NAMED = 3;
const LAYERS = ["unrecorded", "info", "warning", "critical", "blind"]; // the last is on top

export function openIncidents() {
  const rows = document.querySelectorAll("#incidents[open] .incident[open]");
  return [...rows].map((row) => row.dataset.key);
}

function spanText({ start, startIsBound, end, endIsBound }, now) {
  const until = end ? `${endIsBound ? ", ended by" : " to"} ${clock(end, start)}` : ", still open";
  return `${startIsBound ? "by " : ""}${clock(start, now)}${until}`;
}

function spanOf(incident, now) {
  const { start, end, state, severity, reason } = incident;
  const unseen = reason === "NotRecorded" ? "unrecorded" : "blind";
  const shade = state === "unknown" ? unseen : severity;
  return { start, end, shade, title: `${nameOf(incident)} ${reason}: ${spanText(incident, now)}` };
}

function blindNote(times, now) {
  const text = (one) => {
    if (one.reason === "NotRecorded") return `before kube-vitals started at ${clock(one.end, now)}`;
    const what = one.kind === "*" ? "not running" : `${nameOf(one)} unread`;
    return `${spanText(one, now)} (${what})`;
  };
  const more = times.length - MOST_BLIND_NAMED;
  return (
    times.length &&
    element(
      "p",
      { class: "note quiet blind-times" },
      element("b", { class: "unknown" }, "Blind: "),
      times.slice(0, MOST_BLIND_NAMED).map(text).join("; "),
      more > 0 && `; and ${count(more)} more`,
    )
  );
}

function victimList({ id, affected, affectedTotal }, now) {
  const line = (victim) =>
    element(
      "li",
      { "data-key": keyOf(victim) },
      icon(victim.state, { named: true }),
      objectLink(victim),
      element("span", { class: "figure quiet" }, spanText(victim, now)),
    );
  const more = affectedTotal - affected.length;
  return element(
    "ul",
    { class: "lines victims" },
    affected.map(line),
    more > 0 && element("li", {}, moreButton(`victims ${id}`, `${count(more)} more`)),
  );
}

function facts({ incident, timeline }, now) {
  const { id, cluster, name, message, reasons, evidence, labels, affected } = incident;
  const clue = ({ kind, name, reason, detail }) =>
    element("p", {}, element("bdi", {}, `${kind} ${name}: ${reason}`, detail && ` (${detail})`));
  const server = route("").replaceAll("'", "%27");
  const victims = { ...incident, affected: affected.map((one) => ({ cluster, ...one })) };
  return element(
    "dl",
    {},
    fact("Cause", [
      name && [viewLink(objectView(incident), {}, element("bdi", {}, name)), ": "],
      element("bdi", {}, message),
    ]),
    fact("Reasons", reasons?.length > 1 && reasons.join(", ")),
    fact("Evidence", evidence?.map(clue)),
    fact("Labels", labelText(labels)),
    fact("Affected", incident.affectedTotal && victimList(victims, now)),
    fact("Changes", timelineList(timeline, id, { named: true })),
    fact(
      "Report",
      commandLine(`kube-vitals incidents --server '${server}' --id ${id} -o markdown`),
    ),
  );
}

function incidentRow(incident, opened, axis, now) {
  const { id, name, cluster, state, reason, severity, start, end, affectedTotal } = incident;
  const seconds = secondsBetween(start, end ?? now);
  const remarks = [severity, affectedTotal && `affected ${plural(affectedTotal, "object")}`];
  return element(
    "details",
    { class: "incident", "data-key": id },
    element(
      "summary",
      {},
      element(
        "span",
        { class: "who" },
        element("bdi", { class: "name" }, nameOf(incident)),
        " ",
        element("bdi", { class: `reason ${state}` }, reason),
        " ",
        element(
          "span",
          { class: "quiet" },
          [name ? placeOf(incident) : cluster, ...remarks].filter(Boolean).join(" · "),
        ),
      ),
      element(
        "time",
        { datetime: start },
        spanText(incident, now),
        seconds && ` (${duration(seconds)})`,
      ),
      lane(axis, [spanOf(incident, now)]),
    ),
    opened?.incident && facts(opened, now),
  );
}

// Chooses the incidents to list if not all fit. Those that the reader has opened come first, and
// then each object's newest. Among equals, those that are critical or affect others win.
function listed(incidents, opened) {
  const seen = new Map();
  const ranked = incidents.map((one) => {
    const newer = seen.get(keyOf(one)) ?? 0;
    seen.set(keyOf(one), newer + 1);
    const minor = !one.affectedTotal && one.severity !== "critical";
    return { one, rank: opened.has(one.id) ? -1 : 2 * newer + Number(minor) };
  });
  const first = ranked.sort((a, b) => a.rank - b.rank).slice(0, rowsOf("incidents", LISTED));
  const chosen = new Set(first.map(({ one }) => one));
  return incidents.filter((one) => chosen.has(one));
}

export function showIncidents(view, { past, overall }) {
  const { error, incidents = [], total, completeSince, now = overall.now } = past.list;
  const range = rangeOf(view);
  const axis = { from: Date.parse(now) - RANGES[range].seconds * 1000, to: Date.parse(now) };
  const blind = past.blind.incidents ?? [];
  const spans = [...incidents, ...blind].map((one) => spanOf(one, now));
  spans.sort((a, b) => LAYERS.indexOf(a.shade) - LAYERS.indexOf(b.shade));
  const rangeLink = ([key, { label }]) =>
    viewLink(
      { ...changedView({ range: key }), offset: view.offset },
      { class: "chip", "data-key": key, "aria-current": key === range && "true" },
      label,
    );
  const rows = listed(incidents, past.opened);
  const [undrawn, rest] = [total - incidents.length, total - rows.length];
  const number = `${total ? count(total) : "none"} in the last ${RANGES[range].label}`;
  render(
    "incidents",
    element(
      "summary",
      {},
      element(
        "h2",
        {},
        "Incidents",
        element(
          "small",
          {},
          error ? "not known" : number,
          undrawn > 0 && `, ${count(undrawn)} not drawn`,
        ),
      ),
      !error && [lane(axis, spans), axisLabels(axis)],
    ),
    element("nav", { id: "ranges", "aria-label": "Range" }, Object.entries(RANGES).map(rangeLink)),
    error ? failureNote(error) : blindNote(blind, now),
    rows.map((one) => incidentRow(one, past.opened.get(one.id), axis, now)),
    rest > 0 && moreButton("incidents", `${count(rest)} more`),
    completeSince && note(`Some incidents up to ${moment(completeSince)} are no longer kept.`),
  );
}
