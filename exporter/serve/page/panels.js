// The frame of every side panel, and the panels that kinds declare. The daemon ranks their rows and
// writes their text.

import { element } from "./dom.js";
import { moreButton } from "./more.js";
import { keyOf, objectView, viewLink } from "./view.js";
import { count, icon, placeOf } from "./words.js";

export function panel(id, title, note, ...children) {
  return element(
    "section",
    { id, class: "card panel", "data-key": title, tabindex: "-1" },
    element("h2", {}, title, element("small", {}, note)),
    children,
  );
}

export function lines(items) {
  return items.length && element("ul", { class: "lines" }, items);
}

export function folded(label, items, key) {
  const summary = element("summary", { class: "more" }, label);
  return items.length && element("details", { "data-key": key }, summary, lines(items));
}

export function gauge({ figure, share }) {
  return element(
    "span",
    { class: share >= 1 ? "gauge full" : "gauge" },
    element(
      "svg",
      { class: "bar", "aria-hidden": "true" },
      element("rect", { width: `${Math.min(1, Math.max(0, share)) * 100}%`, height: "100%" }),
    ),
    element("span", {}, figure),
  );
}

export function panelLines(rows) {
  return lines(
    rows.map((row) => {
      const { state, label, detail, figure, object } = row;
      return element(
        "li",
        { "data-key": keyOf(object) + label + detail },
        icon(state, { named: true }),
        viewLink(
          objectView(object),
          { class: "label", title: [detail, placeOf(object)].filter(Boolean).join(" · ") },
          element("bdi", {}, label),
          object.cluster && [" ", element("bdi", { class: "quiet" }, object.cluster)],
        ),
        "share" in row
          ? gauge(row)
          : element("span", { class: `figure ${state === "healthy" ? "" : state}` }, figure),
      );
    }),
  );
}

export function declaredPanel({ id, title, note, total, rows }) {
  const more = `${count(rows.length)} of ${count(total)}; show more`;
  return panel(id, title, note, panelLines(rows), total > rows.length && moreButton(id, more));
}
