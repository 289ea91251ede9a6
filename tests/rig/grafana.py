"""The dashboards, and what Grafana would make of them with a real Prometheus behind it."""

import functools
import json
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rig.api import Object
from rig.process import run
from rig.programs import ROOT, Missing
from rig.prometheus import Prometheus

BOARDS: dict[str, Object] = {
    path.stem: json.loads(path.read_text()) for path in ROOT.glob("dashboards/grafana/*.json")}


def panels(board: str) -> list[Object]:
    return [panel for panel in BOARDS[board]["panels"] if panel["type"] != "row"]


def targets(board: str) -> list[tuple[Object, Object]]:
    return [(panel, target) for panel in panels(board) for target in panel["targets"]]


def npm_program(name: str) -> Path:
    path = ROOT / "node_modules/.bin" / name
    if not path.exists():
        raise Missing(f"{name} is not in node_modules; run npm ci")
    return path


@functools.cache
def _tables_script() -> str:
    """@grafana/data is made for a bundler: Node 18 cannot load it as it is."""
    return run(npm_program("esbuild"), "tests/rig/tables.js", "--bundle", "--platform=node")


@dataclass
class Table:
    headings: list[str]
    rows: list[list[list[Any]]]  # each cell is its text, its colour and its link

    def cells(self, *headings: str) -> list[tuple[str, ...]]:
        """These columns of each row. A coloured cell reads "text (colour)"."""
        columns = [self.headings.index(heading) for heading in headings]
        return [tuple(f"{text} ({colour})" if colour else text
                      for text, colour, _ in (row[column] for column in columns))
                for row in self.rows]

    def links(self, heading: str) -> dict[str, str]:
        """Where each text in a column leads."""
        return {text: link for text, _, link in (
            row[self.headings.index(heading)] for row in self.rows)}


def fill(text: str, **variables: str) -> str:
    values = dict.fromkeys(("cluster", "team", "operator", "kind", "namespace"), ".*") | {
        "__rate_interval": "1m", "__interval": "1m", "__range": "5m", "__range_s": "300"}
    return re.sub(r"\$([a-z_]+)", lambda match: (values | variables)[match[1]], text)


def target_of(board: str, title: str) -> Object:
    [target] = [target for panel, target in targets(board) if panel["title"] == title]
    return target


class Grafana:
    """Fills in variables and asks, as Grafana would, at one fixed moment.

    `quick` is for tests that last seconds: the subquery that finds a missing exporter's last
    samples then steps by seconds, and not by minutes.
    """

    def __init__(self, prometheus: Prometheus, quick: bool = False) -> None:
        self.prometheus = prometheus
        self.quick = quick
        self.moment = time.time()

    def fill(self, text: str, job: str, **variables: str) -> str:
        if "$lost" in text:
            [lost] = [variable for variable in BOARDS["overview"]["templating"]["list"]
                      if variable["name"] == "lost"]
            variables["lost"] = "|".join(self.options(lost, job, **variables))
        text = fill(text, job=job, **variables)
        return text.replace("[1d:1m]", "[10m:1s]") if self.quick else text

    def series(self, target: Object, job: str, **variables: str) -> Any:
        query = {"query": self.fill(target["expr"], job, **variables)}
        if target["instant"]:
            return self.prometheus.call("query", {**query, "time": self.moment})["result"]
        return self.prometheus.call("query_range", {
            **query, "start": self.moment - 2, "end": self.moment, "step": 1})["result"]

    def ask(self, target: Object, job: str,
            **variables: str) -> dict[frozenset[tuple[str, str]], float]:
        """The latest value of each series, by its labels."""
        return {frozenset(row["metric"].items()): float((row.get("value") or row["values"][-1])[1])
                for row in self.series(target, job, **variables)}

    def panel(self, board: str, title: str, job: str = "files", by: Sequence[str] = (),
              **variables: str) -> dict[tuple[str | None, ...], float]:
        return {tuple(dict(labels).get(label) for label in by): value
                for labels, value in self.ask(target_of(board, title), job, **variables).items()}

    def tile(self, board: str, title: str, job: str = "files", **variables: str) -> str | float:
        """What a stat panel shows: a text, or else a number."""
        [shown] = [panel["fieldConfig"]["defaults"]
                   for panel in panels(board) if panel["title"] == title]
        words = {float(value): str(mapped["text"]) for mapping in shown.get("mappings", [])
                 for value, mapped in mapping["options"].items()}
        for (text,), value in self.panel(board, title, job, ["text"], **variables).items():
            return text or words.get(value) or value
        return str(shown["noValue"])

    def tables(self, job: str, *boards: str, **variables: str) -> dict[tuple[str, str], Table]:
        """Every table that has rows, by its dashboard and title, as @grafana/data lays it out."""
        answers = {(board, panel["title"]): {"panel": panel, "series": series}
                   for board in boards or BOARDS for panel, target in targets(board)
                   if panel["type"] == "table"
                   and (series := self.series(target, job, **variables))}
        script = self.prometheus.log_file.with_name("tables.cjs")
        script.write_text(_tables_script())
        made = run("node", script, stdin=json.dumps(list(answers.values())))
        return {key: Table(**table) for key, table in zip(answers, json.loads(made), strict=True)}

    def options(self, variable: Object, job: str, **variables: str) -> Any:
        if found := re.fullmatch(r"query_result\((.*)\)", variable["query"]):
            query = {"query": self.fill(found[1], job, **variables), "time": self.moment}
            return sorted(value for row in self.prometheus.call("query", query)["result"]
                          for value in row["metric"].values())
        series, label = variable["query"].removeprefix("label_values(")[:-1].rsplit(", ", 1)
        return self.prometheus.call(f"label/{label}/values",
                                    {"match[]": self.fill(series, job, **variables)})
