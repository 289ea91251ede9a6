// The shapes of panel other than tables, all of them built into Grafana.

import * as common from "@grafana/grafana-foundation-sdk/common";
import * as dashboard from "@grafana/grafana-foundation-sdk/dashboard";
import * as prometheus from "@grafana/grafana-foundation-sdk/prometheus";
import * as stat from "@grafana/grafana-foundation-sdk/stat";
import * as statetimeline from "@grafana/grafana-foundation-sdk/statetimeline";
import type * as table from "@grafana/grafana-foundation-sdk/table";
import * as timeseries from "@grafana/grafana-foundation-sdk/timeseries";

import { partOf, withLabel } from "./promql.js";
import { whole } from "./sight.js";
import { COLOURS, codeMapping, type Scale, type State } from "./states.js";

export const DATASOURCE = { type: "prometheus", uid: "${datasource}" };

export type Panel =
  stat.PanelBuilder | statetimeline.PanelBuilder | table.PanelBuilder | timeseries.PanelBuilder;

export interface About {
  title: string;
  description: string;
  unit?: string;
  width?: number; // of 24
  height?: number;
}

interface Query {
  query: string;
  legend?: string;
  colour?: State;
}

// The state below every bound, then each bound with the state that starts there.
export type Steps = [State | null, ...[number, State | null][]];

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function thresholds([base, ...steps]: Steps): dashboard.ThresholdsConfigBuilder {
  const colour = (state: State | null): string => (state ? COLOURS[state] : "text");
  return new dashboard.ThresholdsConfigBuilder()
    .mode(dashboard.ThresholdsMode.Absolute)
    .steps([
      { value: null, color: colour(base) },
      ...steps.map(([value, state]) => ({ value, color: colour(state) })),
    ]);
}

function colourMode(mode: dashboard.FieldColorModeId): dashboard.FieldColorBuilder {
  return new dashboard.FieldColorBuilder().mode(mode);
}

export function target({ query, legend }: Query, index = 0): prometheus.DataqueryBuilder {
  return new prometheus.DataqueryBuilder()
    .datasource(DATASOURCE)
    .refId("ABCDEFGH".charAt(index))
    .expr(query)
    .legendFormat(legend ?? "__auto");
}

export function describe<T extends Panel>(panel: T, about: About, steps: Steps = [null]): T {
  panel
    .title(about.title)
    .description(about.description)
    .unit(about.unit ?? "none")
    .datasource(DATASOURCE)
    .span(about.width ?? 24)
    .height(about.height ?? 8)
    .colorScheme(colourMode(dashboard.FieldColorModeId.Thresholds))
    .thresholds(thresholds(steps));
  return panel;
}

const NOT_KNOWN = "not known";

type Figure = About & Query & { steps?: Steps };

// A tile for a number that is not negative. With no answer it shows "not known". The negative
// thresholds colour the two placeholders of total().
export function figure(about: Figure): stat.PanelBuilder {
  const [base, ...steps] = about.steps ?? [null];
  return describe(new stat.PanelBuilder(), { width: 4, height: 3, ...about }, [
    "unknown",
    [-1, null],
    [0, base],
    ...steps,
  ])
    .withTarget(target(about).instant())
    .noValue(NOT_KNOWN)
    .reduceOptions(new common.ReduceDataOptionsBuilder().calcs(["lastNotNull"]).values(false))
    .graphMode(common.BigValueGraphMode.None)
    .colorMode(common.BigValueColorMode.Value);
}

// A tile for a total of gauges. It shows the label `text`, in the colour of the value. It shows
// "none" if no object has the gauge, and "not known" while a missing exporter would make it too
// small.
export function total(about: Figure): stat.PanelBuilder {
  const query = `${whole(`${about.query} or on () ${withLabel("vector(-1)", "text", "none")}`)}
or on () ${withLabel("vector(-2)", "text", NOT_KNOWN)}`;
  return figure({ ...about, query, legend: "{{text}}" }).textMode(common.BigValueTextMode.Name);
}

// A tile such as "3 of 5", in the colour of the ratio.
export function share(about: About & { part: string; whole: string; steps: Steps }): Panel {
  const text = partOf("", "text", about.part, about.whole);
  return total({
    ...about,
    query: `${about.part} / (${about.whole} > 0) * on () group_left (text) ${text}`,
  });
}

// Grafana shows this in place of "No data".
function emptyText(meaning: string): string {
  return `${meaning}, unless the first tiles show a gap.`;
}

export function graph(
  about: About & { queries: Query[]; empty: string; counts?: boolean; stacked?: boolean },
): timeseries.PanelBuilder {
  const panel = describe(new timeseries.PanelBuilder(), about)
    .targets(about.queries.map((query, index) => target(query, index).range()))
    .noValue(emptyText(about.empty))
    .colorScheme(colourMode(dashboard.FieldColorModeId.PaletteClassic))
    .min(0)
    .showPoints(common.VisibilityMode.Never)
    .legend(
      new common.VizLegendOptionsBuilder()
        .showLegend(true)
        .displayMode(common.LegendDisplayMode.List)
        .placement(common.LegendPlacement.Bottom),
    )
    .tooltip(
      new common.VizTooltipOptionsBuilder()
        .mode(common.TooltipDisplayMode.Multi)
        .sort(common.SortOrder.Descending),
    );
  if (about.counts) {
    panel.decimals(0).axisSoftMax(4).lineInterpolation(common.LineInterpolation.StepAfter);
  }
  if (about.stacked) {
    panel
      .fillOpacity(40)
      .stacking(new common.StackingConfigBuilder().mode(common.StackingMode.Normal).group("A"));
  }
  for (const { legend, colour } of about.queries) {
    if (!legend || !colour) continue;
    panel.overrideByName(legend, [
      { id: "color", value: { mode: "fixed", fixedColor: COLOURS[colour] } },
    ]);
  }
  return panel;
}

export function timeline(
  about: About & Query & { scale: Scale; empty: string },
): statetimeline.PanelBuilder {
  return (
    describe(new statetimeline.PanelBuilder(), about)
      .withTarget(target(about).range())
      .noValue(emptyText(about.empty))
      .mappings(codeMapping(about.scale))
      // Coloured by thresholds, a timeline would show their ranges and ignore the mappings.
      .colorScheme(colourMode(dashboard.FieldColorModeId.PaletteClassic))
      .mergeValues(true)
      .showValue(common.VisibilityMode.Auto)
      .perPage(20)
      .legend(new common.VizLegendOptionsBuilder().showLegend(false))
  );
}
