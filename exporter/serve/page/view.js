// What is shown is in the address, under the API's own parameter names, so it can be shared.

import { element } from "./dom.js";

export const PAGE_SIZE = 50;
// These narrow the side panels as well as the list.
export const SCOPE = ["cluster", "namespace", "label"];
export const FILTERS = [...SCOPE, "q", "operator", "group", "kind", "name", "cause"];
const OF_LIST = [...FILTERS, "state", "offset"];
export const PARAMETERS = [...OF_LIST, "range"];
export const RANGES = {
  "1h": { label: "60 minutes", seconds: 3600 },
  "6h": { label: "6 hours", seconds: 6 * 3600 },
  "24h": { label: "24 hours", seconds: 86400 },
  "7d": { label: "7 days", seconds: 7 * 86400 },
  "30d": { label: "30 days", seconds: 30 * 86400 },
  "90d": { label: "90 days", seconds: 90 * 86400 },
};

export function rangeOf({ range }) {
  return Object.hasOwn(RANGES, range) ? range : "24h";
}

export function pick(values, names) {
  return Object.fromEntries(
    names.filter((name) => values[name]).map((name) => [name, values[name]]),
  );
}

export function currentView() {
  const query = new URLSearchParams(location.search);
  const given = PARAMETERS.map((name) => [name, query.getAll(name).join(",")]);
  return pick(Object.fromEntries(given), PARAMETERS);
}

export function strayParameters() {
  const names = new Set(new URLSearchParams(location.search).keys());
  return [...names].filter((name) => !PARAMETERS.includes(name));
}

export function queryOf(view) {
  return `?${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;
}

// The first page of the present view with these changes, unless they name another page.
export function changedView(changes) {
  return { ...currentView(), offset: null, ...changes };
}

// The view for a link in a side panel: the current scope and range, with only these other filters.
export function scopedView(filters) {
  return { ...pick(currentView(), [...SCOPE, "range"]), ...filters };
}

export function objectView(object) {
  return pick(object, ["cluster", "group", "kind", "namespace", "name"]);
}

export function listView(view) {
  return pick(view, OF_LIST);
}

export function keyOf(object) {
  return queryOf(objectView(object));
}

export function affectedView({ cluster, group, kind, namespace, name }) {
  return { cluster, cause: `${kind}.${group}/${namespace}/${name}` };
}

// The opposite of affectedView(): the filters that select the root of such a view.
export function rootView({ cluster, cause }) {
  const [, kind, group, namespace, name] = cause.match(/^([^./]*)\.?([^/]*)\/([^/]*)\/(.*)/s) ?? [];
  return objectView({ cluster, group, kind, namespace, name });
}

export function viewLink(view, attributes, ...children) {
  return element("a", { ...attributes, href: queryOf(view), "data-view": "" }, children);
}

// Behind a proxy the page may be at /some/prefix, with or without a final slash.
export function route(path) {
  return `${location.origin}${location.pathname.replace(/\/?$/, "/")}${path}`;
}
