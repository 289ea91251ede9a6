// The tree of /api/v1/why, beneath the object whose row is open.

import { element } from "./dom.js";
import { keyOf, objectView, viewLink } from "./view.js";
import { stateOf } from "./words.js";

const LEADS = { cause: "caused by", dependency: "depends on", operator: "operator" };

function heading(node, parent) {
  const { relation, kind, namespace, name, reason, message } = node;
  if (relation === "source") return ["Its kind cannot be read: ", element("bdi", {}, message)];
  // The row's own label already says "Caused by" for a sole cause.
  const said = relation === "cause" && !parent.relation && parent.children.length === 1;
  const lead = element("span", { class: "quiet" }, !said && LEADS[relation], " ", kind, " ");
  if (kind === "Event") return [lead, element("bdi", {}, message)];
  const beside = !namespace || (relation === "evidence" && namespace === parent.namespace);
  const title = element("bdi", {}, beside ? name : `${namespace}/${name}`);
  if (!node.state) {
    const tone = kind === "Lease" ? null : reason === "Available" ? "healthy" : "degraded";
    return [lead, title, " ", element("bdi", { class: tone }, message)];
  }
  return [
    lead,
    viewLink(objectView(node), {}, title),
    " ",
    element("bdi", { class: `reason ${stateOf(node)}` }, reason),
    element("p", {}, element("bdi", {}, message)),
  ];
}

export function whyTree(parent) {
  const item = (node) =>
    element(
      "li",
      { "data-key": keyOf(node) },
      element("div", { class: "node" }, heading(node, parent)),
      node.quotes?.map((quote) => element("blockquote", {}, element("bdi", {}, quote))),
      whyTree(node),
    );
  return parent.children.length && element("ul", { class: "tree" }, parent.children.map(item));
}
