// node main.js FOLDER writes every dashboard there as NAME.json.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "./board.js";
import { availability } from "./boards/availability.js";
import { catalog } from "./boards/catalog.js";
import { exporter } from "./boards/exporter.js";
import { hopr } from "./boards/hopr.js";
import { interconnect } from "./boards/interconnect.js";
import { kalm } from "./boards/kalm.js";
import { overview } from "./boards/overview.js";
import { submariner } from "./boards/submariner.js";
import { vpn } from "./boards/vpn.js";

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder to write to.");

const boards = [
  overview,
  availability,
  catalog,
  vpn,
  hopr,
  submariner,
  interconnect,
  kalm,
  exporter,
];
for (const board of boards) {
  writeFileSync(
    join(folder, `${board.name}.json`),
    `${JSON.stringify(build(board, boards), null, 2)}\n`,
  );
}
