// Where the reader is: on the page while it changes, and in the browser's history.

import { focusList } from "./list.js";

const places = new Map(); // where the reader was in each entry of the history, by its number
let entry = history.state?.entry ?? 0;
let repeats = false; // whether the newest entry now has the same view as the one before it
history.scrollRestoration = "manual";
history.replaceState({ entry }, "");

function inView(node) {
  const box = node?.getBoundingClientRect();
  return box?.bottom > 0 && box.top < innerHeight;
}

// Runs `change`, and scrolls so that what the reader is looking at stays in place. While the banner
// is in view, the page does not scroll, unless an open or focused row changes its state and so
// leaves the screen.
export function keepingPlace(change) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const focused = document.activeElement?.closest(".object, .incident");
  const mark = (node) => ({ node, top: node.getBoundingClientRect().top, ...node.dataset });
  const chosen = [focused, ...all(".object[open]")].filter(inView).map(mark);
  const others = all(".incident, .object, .panel").filter(inView).map(mark);
  const atTop = inView(document.getElementById("verdict"));
  change();

  const steady = ({ node, state }) => node.dataset.state === state;
  const candidates = atTop
    ? chosen.filter((one) => !steady(one) && !inView(one.node))
    : [...chosen, ...others.filter(steady)];
  const anchor = candidates.find(({ node }) => node.isConnected);
  if (anchor) scrollBy(0, anchor.node.getBoundingClientRect().top - anchor.top);
  if (focused && !focused.isConnected) focusList();
}

function leave() {
  const open = [...document.querySelectorAll(".object[open]")].map((row) => row.dataset.key);
  places.set(entry, { open, scrollY, search: location.search });
}

export function pushEntry(query) {
  leave();
  repeats = false;
  history.pushState({ entry: ++entry }, "", query);
}

export function replaceEntry(query) {
  history.replaceState(history.state, "", query);
  repeats = !location.hash && places.get(entry - 1)?.search === location.search;
}

// Call it once the browser has gone back or forward. It returns the place that was left there.
export function arrive() {
  leave();
  if (!history.state) history.replaceState({ entry: entry + 1 }, "");
  entry = history.state.entry;
  if (repeats) history.back();
  repeats = false;
  return places.get(entry);
}

export function openRows(keys) {
  for (const row of document.querySelectorAll(".object")) row.open = keys.includes(row.dataset.key);
}

export function jumpTo(id) {
  const target = document.getElementById(id);
  if (!target) return;
  if (target.matches("details")) target.open = true;
  target.scrollIntoView();
  (target.querySelector(":scope > summary") ?? target).focus({ preventScroll: true });
}
