// How the objects of each operator, and of each cluster, fare.

import { element } from "./dom.js";
import { folded, lines, panel } from "./panels.js";
import { scopedView, viewLink } from "./view.js";
import { STATES, count, icon, plural, totalOf } from "./words.js";

const TROUBLES = ["degraded", "unknown", "progressing"];
const MOST_ROWS = 8;

function stateOfTally({ counts, unread, undiscovered }) {
  const present = (state) => counts[state] || (state === "unknown" && (unread || undiscovered));
  return [...TROUBLES, "healthy", ...Object.keys(STATES)].find(present) ?? "notReported";
}

function tallyLine(filter, tally) {
  const { name, counts, unread, undiscovered } = tally;
  const figure = (state, text) => element("span", { class: `figure ${state}` }, text);
  const worst = TROUBLES.find((state) => counts[state]);
  return element(
    "li",
    { class: "tally", "data-key": name },
    icon(stateOfTally(tally), { named: true }),
    viewLink(scopedView({ [filter]: name }), { class: "label" }, element("bdi", {}, name)),
    unread && figure("unknown", `${plural(unread, "kind")} unread`),
    !unread && undiscovered && figure("unknown", "unread"),
    worst && figure(worst, `${count(counts[worst])} ${worst}`),
    totalOf(counts) && figure("quiet", `${worst ? "of " : ""}${count(totalOf(counts))}`),
  );
}

// The tallies come worst first. One that is degraded or unknown is never folded away.
export function tallyPanel(filter, title, tallies) {
  const bad = tallies.filter((one) => ["degraded", "unknown"].includes(stateOfTally(one)));
  const items = tallies.map((one) => tallyLine(filter, one));
  const rest = items.splice(Math.max(MOST_ROWS, bad.length));
  return (
    items.length &&
    panel(`${filter}s`, title, "objects", lines(items), folded(`${count(rest.length)} more`, rest))
  );
}
