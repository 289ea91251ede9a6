// How certificates and tokens show the time that they have left.

import type { Column } from "./tables.js";

const DAY = 86400;
export const EXPIRES_SOON = 14; // days, as in the alert rules

export function daysUntil(moment: string): string {
  return `((${moment} - time()) / ${String(DAY)})`;
}

export function daysLeft(days: string): Column {
  return {
    label: "days_left",
    width: 100,
    number: days,
    decimals: 1,
    steps: ["degraded", [0, "progressing"], [EXPIRES_SOON, "healthy"]],
  };
}
