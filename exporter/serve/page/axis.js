// Spans of time, drawn on an axis. An axis is { from, to }, in milliseconds.

import { element } from "./dom.js";

const [HOUR, DAY] = [3600e3, 86400e3];
const TICK_STEPS = [HOUR / 6, HOUR, 4 * HOUR, DAY, 2 * DAY, 7 * DAY, 15 * DAY];
const MOST_TICKS = 6;
// These are percentages of the axis. THINNEST keeps a span of seconds visible, and MARGIN keeps the
// labels at each end from being cut off.
const THINNEST = 0.6;
const MARGIN = 5;

function percent({ from, to }, time) {
  return Math.min(100, Math.max(0, (100 * (time - from)) / (to - from)));
}

function ticksOf(axis) {
  const length = axis.to - axis.from;
  const step = TICK_STEPS.find((one) => length / one <= MOST_TICKS) ?? length / MOST_TICKS;
  const ticks = [];
  for (let time = Math.ceil(axis.from / step) * step; time < axis.to; time += step) {
    const x = percent(axis, time);
    if (x > MARGIN && x < 100 - MARGIN) ticks.push({ time, x: `${x}%` });
  }
  return ticks;
}

export function axisLabels(axis) {
  const label = (time) =>
    time % DAY
      ? new Date(time).toISOString().slice(11, 16)
      : new Date(time).toLocaleDateString("en", {
          month: "short",
          day: "numeric",
          timeZone: "UTC",
        });
  return element(
    "svg",
    { class: "ticks", "aria-hidden": "true" },
    ticksOf(axis).map(({ time, x }) => element("text", { x, y: "12" }, label(time))),
  );
}

// Each span is { start, end, shade, title }. One with no end is still open.
export function lane(axis, spans) {
  const bar = ({ start, end, shade, title }) => {
    const x = Math.min(percent(axis, Date.parse(start)), 100 - THINNEST);
    const width = Math.max(THINNEST, percent(axis, end ? Date.parse(end) : axis.to) - x);
    return element(
      "rect",
      { class: shade, x: `${x}%`, width: `${width}%`, height: "100%" },
      element("title", {}, title),
    );
  };
  return element(
    "svg",
    { class: "lane", "aria-hidden": "true" },
    ticksOf(axis).map(({ x }) => element("line", { x1: x, x2: x, y2: "100%" })),
    spans.map(bar),
  );
}
