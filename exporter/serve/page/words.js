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
  return object.reason === "NotReported" ? "notReported" : object.state;
}

// Each state has a shape of its own as well as a colour.
export function icon(state) {
  return element(
    "svg",
    { class: `icon ${state}`, "aria-hidden": "true" },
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

export function latency(seconds) {
  const rounded = (value) => Number(value.toPrecision(3));
  return seconds < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`;
}

export function moment(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" });
}
