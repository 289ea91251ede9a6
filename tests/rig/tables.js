// Reads a JSON list of {panel, series} from standard input, where the series are Prometheus' answer
// to the panel's query. Writes the tables that Grafana's own library makes of them.

import { readFileSync } from "node:fs";
import { stdout } from "node:process";

import * as grafana from "@grafana/data";

// The library expects a browser.
globalThis.window = {};
globalThis.navigator ??= { languages: ["en"] };

const theme = grafana.createTheme();
const COLOURS = new Map(
  ["red", "purple", "yellow", "blue", "green", "transparent"].map((name) => [
    grafana.colorManipulator.asHexString(theme.visualization.getColorByName(name)),
    name,
  ]),
);

// Grafana's application fills these two registries. The library comes with them empty.
grafana.standardTransformersRegistry.setInit(() =>
  [...new Set(Object.values(grafana.standardTransformers))].map((transformation) => ({
    id: transformation.id,
    transformation: () => transformation,
  })),
);
grafana.standardFieldConfigEditorRegistry.setInit(() =>
  [
    ..."unit decimals displayName noValue color mappings thresholds links".split(" "),
    "custom.cellOptions",
    "custom.hidden",
  ].map((id) => ({
    id,
    path: id.replace("custom.", ""),
    isCustom: id.startsWith("custom."),
    process: grafana.identityOverrideProcessor,
    shouldApply: () => true,
  })),
);

// As the Prometheus data source lays out an instant query in the format "table".
function frameOf(series) {
  const labels = [...new Set(series.flatMap(({ metric }) => Object.keys(metric)))].sort();
  const field = (name, type, read) => ({ name, type, values: series.map(read) });
  return grafana.createDataFrame({
    fields: [
      field("Time", "time", ({ value }) => 1000 * value[0]),
      ...labels.map((label) => field(label, "string", ({ metric }) => metric[label] ?? "")),
      field("Value", "number", ({ value }) => Number(value[1])),
    ],
  });
}

// Its text, its colour, and where it leads.
function cell(frame, field, row) {
  const shown = field.display(field.values[row]);
  const coloured = field.config.custom?.cellOptions?.type.startsWith("color-");
  return [
    grafana.formattedValueToString(shown),
    coloured ? (COLOURS.get(shown.color) ?? null) : null,
    field.config.links?.[0].url.replace(
      /\$\{__data\.fields\.(\w+)[^}]*\}/g,
      (_, name) => frame.fields.find((other) => other.name === name).values[row],
    ) ?? null,
  ];
}

async function tableOf({ panel, series }) {
  const data = await new Promise((next, error) => {
    grafana.transformDataFrame(panel.transformations, [frameOf(series)]).subscribe({ next, error });
  });
  const [frame] = grafana.applyFieldOverrides({
    data,
    fieldConfig: panel.fieldConfig,
    replaceVariables: (text) => text,
    theme,
  });
  const headings = frame.fields.map((field) => grafana.getFieldDisplayName(field, frame));
  const [sort] = panel.options.sortBy ?? [];
  const sorted = grafana.sortDataFrame(frame, headings.indexOf(sort?.displayName), sort?.desc);
  const shown = (_, column) => !frame.fields[column].config.custom?.hidden;
  const rows = Array.from({ length: sorted.length }, (_, row) =>
    sorted.fields.filter(shown).map((field) => cell(sorted, field, row)),
  );
  return { headings: headings.filter(shown), rows };
}

Promise.all(JSON.parse(readFileSync(0, "utf8")).map(tableOf)).then((tables) => {
  stdout.write(JSON.stringify(tables));
});
