// What every dashboard has: variables, links to the others, and rows of panels.

import * as dashboard from "@grafana/grafana-foundation-sdk/dashboard";

import type { Panel } from "./panels.js";
import type { Variable } from "./variables.js";

export interface Board {
  name: string; // names its file and its uid, so it must never change
  title: string;
  description: string;
  variables: Variable[];
  // A long default time range. Such a dashboard does not refresh, and links to it do not keep the
  // time.
  range?: string;
  top: Panel[];
  rows: Record<string, Panel[]>;
}

function uidOf(board: Board): string {
  return `kube-vitals-${board.name}`;
}

function linkTo(board: Board): dashboard.DashboardLinkBuilder {
  const link = new dashboard.DashboardLinkBuilder(board.title).url(`/d/${uidOf(board)}`);
  // The SDK's default hides the link in a menu, and the builder has no other value for it.
  delete link.build().placement;
  return link.icon("dashboard").includeVars(true).keepTime(!board.range);
}

export function build(board: Board, all: Board[]): object {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- older Grafanas read only this model
  const builder = new dashboard.DashboardBuilder(`kube-vitals / ${board.title}`)
    .uid(uidOf(board))
    .description(board.description)
    .tags(["kube-vitals"])
    .time({ from: `now-${board.range ?? "6h"}`, to: "now" })
    .refresh(board.range ? "" : "1m")
    .tooltip(dashboard.DashboardCursorSync.Crosshair)
    .variables(board.variables)
    .links(all.filter((other) => other !== board).map(linkTo));

  let id = 0;
  for (const panel of board.top) builder.withPanel(panel.id(++id));
  for (const [title, panels] of Object.entries(board.rows)) {
    builder.withRow(new dashboard.RowBuilder(title).id(++id));
    for (const panel of panels) builder.withPanel(panel.id(++id));
  }
  return builder.build();
}
