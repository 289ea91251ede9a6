"""Tells stories to the real binary minute by minute, and runs its output through the shipped rules.

A script has a word for each minute: "5*ok fail 6*retry". Its last word lasts to the end. All the
stories go into one dump, and stay apart because each has its name as its namespace and `cluster`.
"""

import json
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path

from rig.actors import Actor, stamp
from rig.daemon import Vitals
from rig.exposition import Metrics, Sample
from rig.process import clean_environment, free_port
from rig.programs import ROOT, program

RULES = ROOT / "dashboards/alerts/kube-vitals.rules.yaml"
START = datetime(2026, 1, 15, 12, tzinfo=timezone.utc)
FLAGS = ("--watch=*.example.com", "--labels=team,tier", "--custom-resource-state=widget.json")
WIDGET = {"groupVersionKind": {"group": "example.com", "kind": "Widget"},
          "dependsOn": [{"kind": "Widget", "ref": "spec.needs"}],
          "health": [{"when": "isTrue('Flapping')", "state": "degraded", "reason": "Flapping"},
                     {"when": "isTrue('Mute')", "state": "unknown", "reason": "NotReported"}]}

Story = Mapping[str, tuple[type[Actor], str]]  # an actor and its script, by the object's name
Scrapes = list[list[Sample]]  # by minute, with the target's labels


@dataclass(frozen=True)
class Replica:
    """The minutes at which things befall one exporter."""

    name: str
    down: Collection[int] = ()
    blind: Collection[int] = ()  # its API server refuses connections
    forgets: Collection[int] = ()  # it starts with an empty folder
    moves: Collection[int] = ()  # it gets another address
    flags: Sequence[str] = ()


@dataclass
class Alert:
    """One unbroken spell of firing."""

    labels: dict[str, str]
    start: int
    end: int | None = None  # the first minute at which it no longer fired

    @property
    def name(self) -> str:
        return self.labels["alertname"]


def words(script: str, minutes: int) -> list[str]:
    spelt = [word for count, word in re.findall(r"(?:(\d+)\*)?(\w+)", script)
             for _ in range(int(count or 1))]
    return (spelt + spelt[-1:] * minutes)[:minutes]


def assert_told(got: Sequence[Alert], wanted: Sequence[tuple[str, str | None, int, int]]) -> None:
    """Each wanted alert is its name, its object, its first minute and the minute of the repair."""
    assert [(alert.name, alert.labels.get("name"), alert.start) for alert in got] == [
        each[:3] for each in wanted], got
    for alert, (*_, repair) in zip(got, wanted):
        assert alert.end and repair <= alert.end < repair + 5, alert


class Stage:
    def __init__(self, directory: Path, stories: Mapping[str, Story], minutes: int) -> None:
        self.directory = directory
        self._stories = list(stories)
        self._minutes = minutes
        (directory / "widget.json").write_text(json.dumps({"spec": {"resources": [WIDGET]}}))
        cast = [(actor(name, story, START), words(script, minutes))
                for story, parts in stories.items() for name, (actor, script) in parts.items()]
        for minute in range(minutes):
            played = [actor.play(script[minute], _time(minute)) for actor, script in cast]
            (directory / f"{minute}.json").write_text(json.dumps(
                {"apiVersion": "v1", "kind": "List", "items": [item for item in played if item]}))

    def scrape(self, replica: Replica) -> Scrapes:
        """What Prometheus would get from it. Safe to call on several threads."""
        vitals = Vitals(self.directory)
        scrapes = []
        for minute in range(self._minutes):
            life = sum(at <= minute for at in replica.forgets)
            address = f"{replica.name}-{sum(at <= minute for at in replica.moves)}"
            samples = [Sample("up", {}, minute not in replica.down)]
            if minute not in replica.down:
                blind = minute in replica.blind
                outcome = vitals.run(
                    "metrics", *FLAGS, *replica.flags, f"--now={stamp(_time(minute))}",
                    "--kubeconfig=" + self._lost_cluster() if blind else f"--from={minute}.json",
                    f"--state-dir=state-{replica.name}-{life}")
                assert outcome.code == blind, outcome.stderr
                samples += Metrics(outcome.stdout).samples
            target = {"job": "kube-vitals", "instance": address, "pod": address}
            scrapes.append([each._replace(labels=each.labels | target) for each in samples])
        return scrapes

    def alerts(self, *replicas: Scrapes) -> dict[str, list[Alert]]:
        """Each story's, in the order in which they began."""
        alerts: dict[str, list[Alert]] = {story: [] for story in self._stories}
        firing: list[Alert] = []
        for minute, now in enumerate(self._evaluate(self._series(replicas))):
            for alert in firing:
                alert.end = None if alert.labels in now else minute
            firing = [alert for alert in firing if alert.end is None]
            for labels in now:
                if all(alert.labels != labels for alert in firing):
                    firing.append(Alert(labels, minute))
                    alerts[labels["cluster"]].append(firing[-1])
        return alerts

    def _lost_cluster(self) -> str:
        path = self.directory / f"kubeconfig-{(port := free_port())}"
        path.write_text(json.dumps({
            "current-context": "lost",
            "contexts": [{"name": "lost", "context": {"cluster": "lost"}}],
            "clusters": [{"name": "lost", "cluster": {"server": f"https://127.0.0.1:{port}"}}]}))
        return str(path)

    def _series(self, replicas: Sequence[Scrapes]) -> list[dict[str, str]]:
        """In promtool's notation, whose clock starts in 1970."""
        read = set(re.findall(r"\w+", RULES.read_text()))
        series: dict[str, dict[int, float]] = defaultdict(dict)
        for scrapes in replicas:
            for minute, samples in enumerate(scrapes):
                for name, labels, value in samples:
                    unused = name == "kube_vitals_source_state" and (
                        not value or labels["state"] == "absent")
                    if name not in read or unused:  # they would only slow promtool down
                        continue
                    value -= START.timestamp() if name.endswith("_timestamp_seconds") else 0
                    for story in [labels["namespace"]] if "namespace" in labels else self._stories:
                        spelt = ",".join(f"{key}={json.dumps(text)}"
                                         for key, text in (labels | {"cluster": story}).items())
                        series[f"{name}{{{spelt}}}"][minute] = value
        return [{"series": name, "values": " ".join(
            f"{values[minute]:f}" if minute in values else "stale" if minute - 1 in values else "_"
            for minute in range(self._minutes))} for name, values in series.items()]

    def _evaluate(self, series: list[dict[str, str]]) -> list[list[dict[str, str]]]:
        """What fires at each minute. promtool only tells that when it differs from the expected."""
        firing = 'max without (alertstate) (ALERTS{alertstate="firing"}) or vector(1)'
        with tempfile.NamedTemporaryFile("w", dir=self.directory, suffix=".yaml") as file:
            json.dump({
                "rule_files": [str(RULES)], "evaluation_interval": "1m",
                "group_eval_order": ["kube-vitals.thresholds", "kube-vitals"],
                "tests": [{"interval": "1m", "input_series": series, "promql_expr_test": [
                    {"expr": firing, "eval_time": f"{minute}m", "exp_samples": []}
                    for minute in range(self._minutes)]}]}, file)
            file.flush()
            done = subprocess.run([program("promtool"), "test", "rules", file.name], text=True,
                                  capture_output=True, env=clean_environment())
        answers = re.findall(r"^\s*got: (.*)", done.stdout + done.stderr, re.M)
        assert len(answers) == self._minutes, (done.stdout + done.stderr)[:4000]
        return [[dict(re.findall(r'(\w+)="([^"]*)"', labels))
                 for labels in re.findall(r"\{([^{}]+)\}", answer)] for answer in answers]


def _time(minute: int) -> datetime:
    return START + timedelta(minutes=minute)
