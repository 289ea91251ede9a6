// The list of objects, and its pages.

import { note, timelineList } from "./changes.js";
import { element, render } from "./dom.js";
import { objectRow } from "./row.js";
import { PAGE_SIZE, changedView, keyOf, listView, viewLink } from "./view.js";
import { STATES, count, stateOf } from "./words.js";

const SECTIONS = { ...STATES, gone: "No longer seen" };

let shown = new Map();

export function openObjects() {
  return [...document.querySelectorAll(".object[open]")].map((row) => shown.get(row.dataset.key));
}

function emptyNote(view, { error }) {
  if (!Object.keys(listView(view)).length) return "No objects.";
  return [`${error?.message ?? "No object matches"}. `, viewLink({}, {}, "Show all")];
}

function pageLinks({ total, offset, objects }) {
  if (!objects?.length || total === objects.length) return null;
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

// Headings and rows are siblings, so that a row that changes its state stays the same element.
export function showList(view, { page, overall, open, bygone }) {
  const followed = new Map(open.map((entry) => [keyOf(entry.object), entry]));
  const unlisted = open.filter(({ place }) => place !== "listed").map(({ object }) => object);
  const objects = [...(page.objects ?? []), ...unlisted];
  shown = new Map(objects.map((object) => [keyOf(object), object]));
  render(
    "objects",
    !page.objects?.length && element("p", { class: "empty" }, emptyNote(view, page)),
    bygone?.changes?.some(({ name }) => name) &&
      element("div", { class: "bygone" }, timelineList(bygone, "bygone", { named: true })),
    page.former && note("Their cause no longer explains them. It last affected these objects."),
    Object.entries(SECTIONS).map(([state, label]) => {
      const members = objects.filter((one) => (one.gone ? "gone" : stateOf(one)) === state);
      const number = page.counts?.[state];
      return (
        members.length && [
          element(
            "h2",
            { class: state, "data-key": state },
            label,
            number && element("small", {}, count(number)),
          ),
          members.map((object) => objectRow(object, overall.now, followed.get(keyOf(object)))),
        ]
      );
    }),
  );
  render("pager", pageLinks(page));
}

export function focusList() {
  const list = document.getElementById("objects");
  (list.querySelector("summary") ?? list).focus({ preventScroll: true });
}
