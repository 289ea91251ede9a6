import { element } from "./dom.js";

// Worst first, as the API sorts them.
export const STATES = {
  degraded: "Degraded",
  unknown: "Unknown",
  progressing: "Progressing",
  suspended: "Suspended",
  healthy: "Healthy",
  notReported: "Not reported",
};

export function stateOf(object) {
  return object.reason === "NotReported" || object.gone ? "notReported" : object.state;
}

export function totalOf(counts) {
  return Object.values(counts).reduce((sum, number) => sum + number, 0);
}

export function placeOf({ kind, namespace, cluster }) {
  return [kind, namespace, cluster].filter(Boolean).join(" · ");
}

// Each state has a shape as well as a colour. Give `named` if no text beside the icon names the
// state.
export function icon(state, { named } = {}) {
  const role = named ? { role: "img", "aria-label": STATES[state] } : { "aria-hidden": "true" };
  return element(
    "svg",
    { class: `icon ${state}`, ...role },
    element("use", { href: `#icon-${state}` }),
  );
}

export function count(number) {
  return number.toLocaleString("en");
}

export function plural(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function secondsBetween(earlier, later) {
  return Math.max(0, Math.floor((Date.parse(later) - Date.parse(earlier)) / 1000));
}

export function duration(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  if (days) return hours && days < 10 ? `${days}d${hours}h` : `${days}d`;
  if (hours) return minutes ? `${hours}h${minutes}m` : `${hours}h`;
  return minutes ? `${minutes}m` : `${seconds}s`;
}

// In UTC, as the times in messages and in kubectl's output are.
export function moment(time) {
  return time.replace("T", " ").replace("Z", " UTC");
}

// The date is left out if it is that of `beside`.
export function clock(time, beside) {
  const [date, hour] = [time.slice(0, 10), time.slice(11, 16)];
  return beside.startsWith(date) ? hour : `${date} ${hour}`;
}

export function labelText(labels, omitted = []) {
  return Object.entries(labels ?? {})
    .filter(([name]) => !omitted.includes(name))
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");
}
