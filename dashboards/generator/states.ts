// One colour for each state, on every dashboard.

import { MappingType, type ValueMapping } from "@grafana/grafana-foundation-sdk/dashboard";

export const COLOURS = {
  healthy: "green",
  suspended: "blue",
  progressing: "yellow",
  unknown: "purple",
  degraded: "red",
} as const;

export type State = keyof typeof COLOURS;

// Label values, best first, each with the state whose colour it takes. Panels that need a number
// get the position, counted from 1, so `max` picks the worst.
export type Scale = Record<string, State>;

export const HEALTH: Scale = Object.fromEntries(
  Object.keys(COLOURS).map((state) => [state, state as State]),
);

export function codeOf(scale: Scale, value: string): string {
  return String(Object.keys(scale).indexOf(value) + 1);
}

export function mapping(entries: [value: string, text: string, state: State][]): ValueMapping[] {
  return [
    {
      type: MappingType.ValueToText,
      options: Object.fromEntries(
        entries.map(([value, text, state], index) => [
          value,
          { text, color: COLOURS[state], index },
        ]),
      ),
    },
  ];
}

// For a field that holds the scale's numbers.
export function codeMapping(scale: Scale): ValueMapping[] {
  return mapping(Object.entries(scale).map(([text, state]) => [codeOf(scale, text), text, state]));
}

// For a field that holds the label values themselves.
export function labelMapping(scale: Scale): ValueMapping[] {
  return mapping(Object.entries(scale).map(([text, state]) => [text, text, state]));
}
