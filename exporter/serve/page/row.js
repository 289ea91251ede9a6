// One object: what is wrong and since when, and once it is opened, what to do about it.

import { timelineList } from "./changes.js";
import { element } from "./dom.js";
import { gauge, panelLines } from "./panels.js";
import { affectedView, keyOf, objectView, scopedView, viewLink } from "./view.js";
import { whyTree } from "./why.js";
import {
  count,
  duration,
  icon,
  labelText,
  moment,
  placeOf,
  plural,
  secondsBetween,
  stateOf,
} from "./words.js";

const MOST_METRICS = 100;
const ELSEWHERE = "No longer in this list. It stays here while it is open.";

function heldFor({ since, sinceFirstSeen }, now) {
  const seconds = secondsBetween(since, now);
  if (sinceFirstSeen && !seconds) return element("span", { class: "quiet" }, "start not known");
  const text = `for ${sinceFirstSeen ? "at least " : ""}${duration(seconds)}`;
  return element("time", { datetime: since }, text);
}

function sinceText({ since, sinceFirstSeen }) {
  const bound = " or earlier: it was already so when kube-vitals looked";
  return moment(since) + (sinceFirstSeen ? bound : "");
}

function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

function metricTable(metrics) {
  const rows = metrics.slice(0, MOST_METRICS).map(({ name, labels, value }) => {
    const own = labelText(labels, ["cluster", "namespace", "name"]);
    return element(
      "tr",
      {},
      element(
        "td",
        {},
        name.replace(/^kube_vitals_/, ""),
        " ",
        element("span", { class: "quiet" }, own),
      ),
      element("td", {}, String(value)),
    );
  });
  return element(
    "details",
    {},
    element("summary", {}, plural(metrics.length, "sample")),
    element("table", {}, rows),
    metrics.length > MOST_METRICS && `and ${count(metrics.length - MOST_METRICS)} more`,
  );
}

export function objectLink(object) {
  return viewLink(
    objectView(object),
    { class: "label" },
    element("bdi", {}, object.name),
    " ",
    element("span", { class: "quiet" }, placeOf(object)),
  );
}

function affectedList(root, { objects, total }) {
  return element(
    "ul",
    { class: "lines affected" },
    objects.map((object) =>
      element(
        "li",
        { "data-key": keyOf(object) },
        icon(object.state),
        objectLink(object),
        element("bdi", { class: object.state }, object.reason),
      ),
    ),
    total > objects.length &&
      element("li", {}, viewLink(affectedView(root), {}, `List all ${count(total)}`)),
  );
}

export function commandLine(command) {
  return element(
    "div",
    { class: "command" },
    element("code", {}, command),
    element("button", { type: "button", class: "chip copy" }, "Copy"),
  );
}

export function fact(name, value) {
  return (
    value && [element("dt", { "data-key": name }, name), element("dd", { "data-key": name }, value)]
  );
}

function facts(object, { timeline, affected, why } = {}) {
  const { cluster, group, kind, namespace, advice, cause, metrics, panels } = object;
  const command = why?.command ?? object.command;
  const narrow = (changes, text) => text && viewLink(scopedView(changes), {}, text);
  const operatorSays = [object.operatorReason, object.operatorMessage].filter(Boolean).join(": ");
  return element(
    "dl",
    {},
    fact(cause ? "Caused by" : "Evidence", why?.tree && whyTree(why.tree)),
    fact("At the root", cause && why?.advice && withCode(why.advice)),
    fact("What to do", advice && withCode(advice)),
    fact("Operator says", operatorSays && element("bdi", {}, operatorSays)),
    fact("Look closer", command && commandLine(command)),
    fact("Affects", affected && affectedList(object, affected)),
    fact("Since", !object.gone && sinceText(object)),
    fact("Timeline", timeline && timelineList(timeline, keyOf(object))),
    panels.map((panel) => fact(panel.title, !soleGauge(panel) && panelLines(panel.rows))),
    fact("Where", [
      narrow({ group, kind }, `${kind}.${group}`),
      namespace && [" in ", narrow({ namespace }, namespace)],
      cluster && [" on ", narrow({ cluster }, cluster)],
    ]),
    fact("Labels", labelText(object.labels)),
    fact("Metrics", metrics.length && metricTable(metrics)),
  );
}

// If an object has just one line in a panel and that is a bar, the bar is shown in its row.
function soleGauge({ rows }) {
  return rows.length === 1 && "share" in rows[0] && gauge(rows[0]);
}

// `followed` holds the details that api.js loads once the row is open.
export function objectRow(object, now, followed) {
  const { name, reason, message, affected, cause, panels } = object;
  const state = stateOf(object);
  const remark = (text) => text && element("bdi", { class: "remark" }, text);
  return element(
    "details",
    { class: "object", "data-key": keyOf(object), "data-state": state },
    element(
      "summary",
      {},
      icon(state),
      element(
        "span",
        { class: "who" },
        element("bdi", { class: "name" }, name),
        " ",
        element("span", { class: "place" }, placeOf(object)),
      ),
      element(
        "span",
        { class: "why" },
        element("bdi", { class: `reason ${state}` }, reason),
        " ",
        element("bdi", { class: "message" }, message),
        remark(affected && `Affects ${plural(affected, "object")}`),
        remark(cause && `Caused by ${cause.kind} ${cause.name}`),
        remark(followed?.place === "elsewhere" && ELSEWHERE),
      ),
      element(
        "span",
        { class: "when" },
        !object.gone && heldFor(object, now),
        panels.map(soleGauge),
      ),
    ),
    facts(object, followed),
  );
}

// The Clipboard API is missing on plain HTTP, which is how most people reach this page.
export function copyCommand(button) {
  getSelection().selectAllChildren(button.previousElementSibling);
  button.firstChild.data = document.execCommand("copy") ? "Copied" : "Not copied";
}
