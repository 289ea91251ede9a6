"""Asks PromQL of the shipped rules through `promtool test rules`, with a sample a minute."""

import json
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rig.api import load_objects
from rig.exposition import Sample
from rig.process import clean_environment
from rig.programs import ROOT, program

RULES = ROOT / "dashboards/alerts/kube-vitals.rules.yaml"
AVAILABILITY_RULES = ROOT / "dashboards/prometheus/availability.rules.yaml"


def spell(name: str, labels: Mapping[str, str]) -> str:
    pairs = ",".join(f"{key}={json.dumps(text)}" for key, text in labels.items())
    return f"{name}{{{pairs}}}"


def input_series(minutes: Sequence[Iterable[Sample]]) -> list[dict[str, str]]:
    """Each minute's samples in promtool's notation. A series that is left out goes stale."""
    series: dict[str, dict[int, float]] = defaultdict(dict)
    for minute, samples in enumerate(minutes):
        for name, labels, value in samples:
            series[spell(name, labels)][minute] = value
    return [{"series": name, "values": " ".join(
        f"{values[minute]:f}" if minute in values else "stale" if minute - 1 in values else "_"
        for minute in range(len(minutes)))} for name, values in series.items()]


def evaluate(rules: Sequence[Path], series: list[dict[str, str]],
             queries: Sequence[tuple[str, int]]) -> list[list[Sample]]:
    """The answer to each query, which is an expression and the minute to ask it at."""
    groups = [group["name"] for file in load_objects(*rules) for group in file["groups"]]
    # promtool prints an answer only if it is not the expected one, so each test is made to fail.
    checks = [{"expr": expression, "eval_time": f"{minute}m",
               "exp_samples": [{"labels": "unexpected"}]} for expression, minute in queries]
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        json.dump({"rule_files": list(map(str, rules)), "evaluation_interval": "1m",
                   "group_eval_order": groups,
                   "tests": [{"interval": "1m", "input_series": series,
                              "promql_expr_test": checks}]}, file)
        file.flush()
        done = subprocess.run([program("promtool"), "test", "rules", file.name], text=True,
                              capture_output=True, env=clean_environment())
    answers = re.findall(r"^\s*got: (.*)", done.stdout + done.stderr, re.M)
    assert len(answers) == len(queries), (done.stdout + done.stderr)[:4000]
    return [[Sample("", dict(re.findall(r'(\w+)="([^"]*)"', labels)), float(value))
             for labels, value in re.findall(r"\{(.*?)\} ([^,\s]+)", answer)] for answer in answers]
