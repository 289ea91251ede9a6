// Lists that the reader has asked to see more of. Each has a key.

import { element } from "./dom.js";

const GROWTH = 5;
const MOST_ROWS = 10000;

const factors = new Map();

export function moreButton(key, label) {
  return element("button", { type: "button", class: "more", "data-more": key }, label);
}

export function lengthen(key) {
  factors.set(key, (factors.get(key) ?? 1) * GROWTH);
}

export function rowsOf(key, usual) {
  return Math.min(usual * (factors.get(key) ?? 1), MOST_ROWS);
}
