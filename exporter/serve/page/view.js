// What is shown is in the address, under the API's own parameter names, so it can be shared.

import { element } from "./dom.js";

export const PAGE_SIZE = 50;
export const FILTERS = ["q", "cluster", "group", "kind", "namespace", "name"];

export function currentView() {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(
    [...FILTERS, "state", "offset"]
      .filter((name) => query.get(name))
      .map((name) => [name, query.get(name)]),
  );
}

export function queryOf(view) {
  return `?${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;
}

// The first page of the present view with these changes, unless they name another page.
export function changedView(changes) {
  return { ...currentView(), offset: null, ...changes };
}

export function viewLink(view, attributes, ...children) {
  return element("a", { ...attributes, href: queryOf(view), "data-view": "" }, children);
}

// Behind a proxy the page may be at /some/prefix, with or without a final slash.
export function route(path) {
  return `${location.origin}${location.pathname.replace(/\/?$/, "/")}${path}`;
}
