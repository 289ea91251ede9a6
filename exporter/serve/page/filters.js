// The controls that choose what is listed.

import { element, render } from "./dom.js";
import { FILTERS, PARAMETERS, changedView, strayParameters, viewLink } from "./view.js";
import { STATES, count, icon, totalOf } from "./words.js";

// A choice is a filter with a menu. Each option is a label, and the changes to the view that it makes.

function plainChoice(name, everything, values) {
  const options = values.map((value) => [value, { [name]: value }]);
  return { name, options: [[everything, { [name]: "" }], ...options] };
}

function kindChoice(present) {
  const kinds = new Map(
    present.map(({ group, kind }) => {
      const shared = present.some((other) => other.kind === kind && other.group !== group);
      return [shared ? `${kind}.${group}` : kind, { group, kind }];
    }),
  );
  const options = [...kinds].sort(([a], [b]) => a.localeCompare(b));
  return { name: "kind", options: [["All kinds", { group: "", kind: "" }], ...options] };
}

function labelChoice(view, key, values) {
  const terms = view.label?.split(",") ?? [];
  const others = terms.filter((term) => !term.startsWith(`${key}=`));
  const only = (...chosen) => ({ label: [...others, ...chosen].sort().join(",") });
  const options = values.map((value) => [`${key}: ${value}`, only(`${key}=${value}`)]);
  return {
    name: key,
    options: [[`Any ${key}`, only()], ...options, [`No ${key}`, only(`${key}=`)]],
  };
}

// Returns the names of the filters that the menus now show.
function showMenus(view, { sources }, { namespaces, labels, kinds }) {
  const clusters = [...new Set(sources.map(({ cluster }) => cluster))].filter(Boolean);
  const choices = [
    plainChoice("cluster", "All clusters", clusters),
    plainChoice("namespace", "All namespaces", namespaces),
    ...Object.entries(labels).map(([key, values]) => labelChoice(view, key, values)),
    kindChoice(kinds),
  ].filter(({ options }) => options.length > 1);
  render(
    "menus",
    choices.map(({ name, options }) =>
      element(
        "select",
        { "aria-label": name, "data-key": name },
        options.map(([label, changes]) =>
          element("option", { value: JSON.stringify(changes), "data-key": label }, label),
        ),
      ),
    ),
  );
  const inForce = ([, changes]) =>
    Object.entries(changes).every(([name, value]) => value === (view[name] ?? ""));
  const hidden = new Set();
  const shown = choices.flatMap(({ options }, index) => {
    const chosen = options.findIndex(inForce);
    document.getElementById("menus").children[index].selectedIndex = Math.max(0, chosen);
    const names = Object.keys(options[0][1]);
    if (chosen < 0) names.forEach((name) => hidden.add(name));
    return chosen > 0 ? names : [];
  });
  return shown.filter((name) => !hidden.has(name));
}

function stateLinks(view, counts) {
  const chosen = view.state?.split(",") ?? [""];
  const link = (state, label, number) =>
    viewLink(
      changedView({ state }),
      { class: "chip", "data-key": state, "aria-current": chosen.includes(state) && "true" },
      state && icon(state),
      label,
      element("b", {}, count(number)),
    );
  return [
    link("", "All", totalOf(counts)),
    Object.entries(STATES)
      .filter(([state]) => counts[state] || chosen.includes(state))
      .map(([state, label]) => link(state, label, counts[state])),
  ];
}

// Shows a removable chip for each filter in the address that no menu shows.
function filterLinks(view, shown) {
  return FILTERS.filter((name) => view[name] && !shown.includes(name)).map((name) =>
    viewLink(
      changedView({ [name]: null }),
      { class: "chip filter", "data-key": `filter ${name}`, title: "Remove this filter" },
      `${name}: ${view[name]} ×`,
    ),
  );
}

// A misspelt filter must not pass for one that is applied.
function strayNotice(view) {
  const stray = strayParameters().map((name) => `“${name}”`);
  return (
    stray.length &&
    element(
      "p",
      { class: "card stray" },
      element("b", {}, "Not applied: ", element("bdi", {}, stray.join(", ")), ". "),
      `The address can have ${PARAMETERS.join(", ")}. `,
      viewLink(view, {}, "Dismiss"),
    )
  );
}

export function showFilters(view, { page, overall, summary }) {
  const shown = ["q", ...showMenus(view, overall, summary)];
  render("states", stateLinks(view, page.counts ?? overall.counts));
  render("applied", filterLinks(view, shown));
  render("stray", strayNotice(view));
}
