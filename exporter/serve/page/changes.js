// Changes of verdict: the latest of all objects, and the timeline of one.

import { element } from "./dom.js";
import { moreButton } from "./more.js";
import { folded, lines, panel } from "./panels.js";
import { objectView, viewLink } from "./view.js";
import { clock, count, icon, moment, placeOf, stateOf } from "./words.js";

const MOST_ROWS = 5;

// A deletion, a start of kube-vitals and a kind that can be read again are grey, since none of them
// means that an object has recovered.
function shadeOf(change) {
  const neutral = change.reason === "Deleted" || (!change.name && change.state === "healthy");
  return neutral ? "notReported" : stateOf(change);
}

export function nameOf({ name, kind }) {
  return name || (kind === "*" ? "kube-vitals" : kind);
}

export function note(text) {
  return element("p", { class: "note quiet" }, text);
}

export function failureNote({ message }) {
  return note(`The history cannot be read: ${message}`);
}

function cutText(completeSince) {
  return completeSince && `Some changes up to ${moment(completeSince)} are no longer kept.`;
}

// `key` identifies the list for its "earlier" button. With `named`, each line names its object.
export function timelineList({ error, changes, total, completeSince }, key, { named } = {}) {
  if (error) return failureNote(error);
  if (!changes.length) return note(cutText(completeSince) ?? "No change is on record.");
  return element(
    "ul",
    { class: "lines timeline" },
    changes.map((change) =>
      element(
        "li",
        {},
        icon(shadeOf(change)),
        element(
          "time",
          { datetime: change.time },
          change.timeIsBound && "by ",
          moment(change.time),
        ),
        element(
          "span",
          { class: "label" },
          named && [element("bdi", {}, nameOf(change)), " "],
          element("bdi", { class: `reason ${shadeOf(change)}` }, change.reason),
          " ",
          element("bdi", {}, change.message),
        ),
      ),
    ),
    total > changes.length &&
      element("li", {}, moreButton(`timeline ${key}`, `${count(total - changes.length)} earlier`)),
    completeSince && element("li", { class: "quiet" }, cutText(completeSince)),
  );
}

function changeLine(change, now) {
  const { name, reason, time, timeIsBound } = change;
  const text = [
    element("bdi", {}, nameOf(change)),
    " ",
    element("bdi", { class: shadeOf(change) }, reason),
    name && element("span", { class: "place" }, placeOf(change)),
  ];
  const when = `${timeIsBound ? "by " : ""}${clock(time, now)}`;
  return element(
    "li",
    { "data-key": JSON.stringify([objectView(change), time, reason]) },
    icon(shadeOf(change)),
    name
      ? viewLink(objectView(change), { class: "label" }, text)
      : element("span", { class: "label" }, text),
    element("time", { class: "figure quiet", datetime: time }, when),
  );
}

export function changePanel({ error, changes = [], now, completeSince }) {
  const items = changes.map((change) => changeLine(change, now));
  const rest = items.splice(MOST_ROWS);
  return panel(
    "changes",
    "Changes",
    "newest first",
    error
      ? failureNote(error)
      : lines(items) || (!completeSince && note("No change is on record.")),
    folded(`${count(rest.length)} earlier`, rest),
    completeSince && note(cutText(completeSince)),
  );
}
