// Text only ever enters the page as a text node or an attribute, so markup in it stays text.

const SVG_TAGS = new Set(["svg", "use", "rect", "line", "text", "title"]);

// Null and false attributes and children are left out; arrays of children are flattened.
export function element(tag, attributes, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === "") node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

// Changes only what differs, so that a refresh keeps the focus, the selection and open rows.
export function render(id, ...children) {
  adoptChildren(document.getElementById(id), element("div", {}, children));
}

function identity(node) {
  return `${node.nodeName} ${node.dataset?.key ?? ""}`;
}

function adoptChildren(parent, model) {
  const spare = [...parent.childNodes];
  const wanted = [...model.childNodes].map((child) => {
    const index = spare.findIndex((node) => identity(node) === identity(child));
    return index < 0 ? child : adopt(spare.splice(index, 1)[0], child);
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, index) => {
    // Moving a node would take its focus away. So the nodes before it are removed instead, and are
    // inserted again later.
    if (node.contains(document.activeElement)) {
      while (parent.childNodes[index] !== node) parent.childNodes[index].remove();
    }
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}

function adopt(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  adoptChildren(node, model);
  return node;
}
