// Tables. Each is one query whose labels are its columns, because Grafana's versions differ in how
// they join several.

import * as common from "@grafana/grafana-foundation-sdk/common";
import * as dashboard from "@grafana/grafana-foundation-sdk/dashboard";
import * as prometheus from "@grafana/grafana-foundation-sdk/prometheus";
import * as table from "@grafana/grafana-foundation-sdk/table";

import { capitalised, describe, target, thresholds, type About, type Steps } from "./panels.js";
import { asLabel, groupBy, withLabel } from "./promql.js";

export interface Column {
  label: string;
  heading?: string;
  width?: number; // in pixels; the columns that have none share the rest
  hidden?: boolean; // it is only for links
  link?: { title: string; url: string };
  mappings?: dashboard.ValueMapping[];

  // If the rows lack the label, one of these two queries supplies it: `text` by having that label,
  // and `number` by its value.
  text?: string;
  number?: string;
  on?: string; // the labels by which that query finds its row, if not all of the table's keys

  // These apply to a number.
  unit?: string;
  decimals?: number;
  steps?: Steps;
  none?: string; // shown for a row that has no number
  bar?: boolean; // it is a share that should stay below 1
}

export interface List extends About {
  rows: string; // a query with a series for each row; the greatest value comes first
  keys: string; // the labels that tell the rows apart
  among?: string; // a shorter query that has every row's keys, and may have more
  firstBy?: string; // a label that orders the rows before the value does
  columns: Column[];
  empty: string; // what it means to have no rows
  allSeen: string; // a query that has an answer only while `empty` can be believed
  derive?: (query: string) => string; // adds labels that are made from others
}

// A name such as "2024" must not be formatted as a number.
const AS_TEXT = { id: "unit", value: "string" };
const FILLED = { id: "custom.cellOptions", value: { type: "color-background", mode: "basic" } };
const BAR = {
  "custom.cellOptions": { type: "gauge", mode: "basic" },
  unit: "percentunit",
  decimals: 0,
  min: 0,
  max: 1,
  thresholds: thresholds(["healthy", [1, "progressing"]]).build(),
};

function grid(about: About, query: string): table.PanelBuilder {
  return describe(new table.PanelBuilder(), about)
    .showHeader(true)
    .withTarget(target({ query }).instant().format(prometheus.PromQueryFormat.Table));
}

function headingOf({ label, heading }: Column): string {
  return heading ?? capitalised(label.replaceAll("_", " "));
}

// A row that the column's query does not have stays, with an empty cell.
function joinOf({ label, text, number, on }: Column, { rows, keys, among }: List): string[] {
  const by = on ?? keys;
  const rest = groupBy(by, among ?? rows);
  const join = `* on (${by}) group_left (${label})`;
  if (number === rows) return [`${join} ${asLabel(by, label, rows)}`];
  if (number) return [`${join} ${asLabel(by, label, `${number} or on (${by}) NaN * ${rest}`)}`];
  if (!text) return [];
  return [
    `${join} (topk by (${by}) (1, ${groupBy(`${by}, ${label}`, text)}) or on (${by}) ${rest})`,
  ];
}

// The single row of an empty table, which says whether the emptiness is good news.
function noteOf({ empty, allSeen }: List): string {
  const doubt = "Not known: nothing is listed, but something cannot be seen.";
  return `${withLabel(allSeen, "note", empty)}\nor on () ${withLabel("vector(0)", "note", doubt)}`;
}

function styleOf(column: Column): dashboard.DynamicConfigValue[] {
  const { number, mappings, steps, bar } = column;
  const settings = {
    unit: number ? (column.unit ?? "none") : AS_TEXT.value,
    decimals: column.decimals,
    noValue: column.none,
    mappings,
    thresholds: steps && thresholds(steps).build(),
    links: column.link && [column.link],
    "custom.width": column.width,
    ...(steps && { "custom.cellOptions": { type: "color-text" } }),
    ...(mappings && { [FILLED.id]: FILLED.value }),
    ...(bar && BAR),
    ...(number ? {} : { "custom.inspect": !column.width && !column.hidden }),
    // Older Grafanas read the first, and newer ones the second.
    ...(column.hidden && { "custom.hidden": true, "custom.hideFrom.viz": true }),
  };
  return Object.entries(settings)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([id, value]) => ({ id, value }));
}

export function list(about: List): table.PanelBuilder {
  const { columns, firstBy } = about;
  const joined = [`(${about.rows})`, ...columns.flatMap((one) => joinOf(one, about))].join("\n");
  const keys = about.keys.split(", ");
  const labels = columns.map(({ label }) => label);
  const panel = grid(about, `${about.derive?.(joined) ?? joined}\nor on () (${noteOf(about)})`);

  // Grafana sorts by one field at a time, and keeps the order of those that tie.
  const sorts = [
    ...[...new Set([keys.at(-1), keys[0]])].map((field) => ({ field })),
    { field: "Value", desc: true },
    ...(firstBy ? [{ field: firstBy }] : []),
  ];
  for (const sort of sorts) panel.withTransformation({ id: "sortBy", options: { sort: [sort] } });
  panel
    .withTransformation({
      id: "filterFieldsByName",
      options: { include: { names: [...labels, "note"] } },
    })
    .withTransformation({
      id: "convertFieldType",
      options: {
        conversions: columns
          .filter(({ number }) => number)
          .map(({ label }) => ({ targetField: label, destinationType: "number" })),
      },
    })
    .withTransformation({
      id: "organize",
      options: {
        indexByName: Object.fromEntries(labels.map((label, index) => [label, index])),
        renameByName: {
          ...Object.fromEntries(columns.map((one) => [one.label, headingOf(one)])),
          note: "Note",
        },
      },
    });
  for (const column of columns) panel.overrideByName(headingOf(column), styleOf(column));
  return panel;
}

// A table with one label's values down the side, and another's across the top.
export function matrix(
  about: About & {
    query: string;
    down: string;
    across: string;
    mappings: dashboard.ValueMapping[];
    steps: Steps;
    empty: string;
  },
): table.PanelBuilder {
  const blank: dashboard.ValueMapping = {
    type: dashboard.MappingType.SpecialValue,
    options: {
      match: dashboard.SpecialValueMatch.Null,
      result: { text: "–", color: "transparent" },
    },
  };
  const corner = "From \\ to";
  return (
    grid(about, about.query)
      .noValue(about.empty)
      // Columns come in the order in which their values are first seen.
      .withTransformation({ id: "sortBy", options: { sort: [{ field: about.across }] } })
      .sortBy([new common.TableSortByFieldStateBuilder().displayName(corner).desc(false)])
      .withTransformation({
        id: "groupingToMatrix",
        options: {
          rowField: about.down,
          columnField: about.across,
          valueField: "Value",
          emptyValue: "null",
        },
      })
      .overrideByFieldType("string", [{ id: "displayName", value: corner }, AS_TEXT])
      .overrideByFieldType("number", [
        { id: "mappings", value: [...about.mappings, blank] },
        { id: "noValue", value: "–" },
        { id: "thresholds", value: thresholds(about.steps).build() },
        FILLED,
      ])
  );
}
