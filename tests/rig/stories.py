"""Tells stories to the real binary minute by minute, and runs its output through the shipped rules.

A script has a word for each minute: "5*ok fail 6*retry". Its last word lasts to the end. All the
stories go into one dump, and stay apart because each has its name as its namespace and `cluster`.
"""

import json
import re
import shutil
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from rig import promtool
from rig.actors import Actor
from rig.daemon import Vitals
from rig.exposition import Metrics, Sample
from rig.files import dump
from rig.process import free_port
from rig.workloads import NOON, stamp

FLAGS = ("--watch=*.example.com", "--labels=team,tier", "--custom-resource-state=widget.json")
WIDGET = {"groupVersionKind": {"group": "example.com", "kind": "Widget"},
          "dependsOn": [{"kind": "Widget", "ref": "spec.needs"}],
          "health": [{"when": "isTrue('Flapping')", "state": "degraded", "reason": "Flapping"},
                     {"when": "isTrue('Mute')", "state": "unknown", "reason": "NotReported"}]}
_OF_THE_EXPORTER = {"KubeVitalsAbsent", "KubeVitalsSourceBlind", "KubeVitalsShardMissing"}
_WORDS_OF_RULES = set(re.findall(r"\w+", promtool.RULES.read_text()))

Story = Mapping[str, tuple[type[Actor], str]]  # an actor and its script, by the object's name
Scrapes = list[list[Sample]]  # by minute, with the target's labels
Past = tuple[tuple[int, bool], ...]  # the minute of each run, and whether it was blind


@dataclass(frozen=True)
class Replica:
    """One exporter, and the minutes at which something happens to it."""

    name: str
    down: Collection[int] = ()
    blind: Collection[int] = ()  # its API server refuses connections
    forgets: Collection[int] = ()  # it starts with an empty folder
    moves: Collection[int] = ()  # it gets another address
    flags: Sequence[str] = ()

    def past(self, minute: int) -> Past:
        """The runs that its state folder has seen, including the one at this minute."""
        first = max((at for at in self.forgets if at <= minute), default=0)
        return tuple((at, at in self.blind) for at in range(first, minute + 1)
                     if at not in self.down)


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
        self._runs: dict[tuple[tuple[str, ...], Past], tuple[Path, list[Sample]]] = {}
        (directory / "lost.kubeconfig").write_text(json.dumps({
            "current-context": "lost",
            "contexts": [{"name": "lost", "context": {"cluster": "lost"}}],
            "clusters": [{"name": "lost",
                          "cluster": {"server": f"https://127.0.0.1:{free_port()}"}}]}))
        (directory / "widget.json").write_text(json.dumps({"spec": {"resources": [WIDGET]}}))
        cast = [(actor(name, story, NOON), words(script, minutes))
                for story, parts in stories.items() for name, (actor, script) in parts.items()]
        for minute in range(minutes):
            played = [actor.play(script[minute], _time(minute)) for actor, script in cast]
            (directory / f"{minute}.json").write_text(dump(filter(None, played)))

    def scrape(self, replica: Replica) -> Scrapes:
        """What Prometheus would get from it."""
        scrapes = []
        for minute in range(self._minutes):
            address = f"{replica.name}-{sum(at <= minute for at in replica.moves)}"
            samples = [Sample("up", {}, minute not in replica.down)]
            if minute not in replica.down:
                samples += self._run(tuple(replica.flags), replica.past(minute))[1]
            target = {"job": "kube-vitals", "instance": address, "pod": address}
            scrapes.append([each._replace(labels=each.labels | target) for each in samples])
        return scrapes

    def state_folder(self, replica: Replica) -> Path:
        """As the last minute leaves it."""
        return self._run(tuple(replica.flags), replica.past(self._minutes - 1))[0]

    def alerts(self, *replicas: Scrapes) -> dict[str, list[Alert]]:
        """The alerts of each story, in the order in which they began."""
        series = [row for scrapes in replicas for row in promtool.input_series(
            [list(self._for_each_story(samples)) for samples in scrapes])]
        query = 'max without (alertstate) (ALERTS{alertstate="firing"})'
        answers = promtool.evaluate([promtool.RULES], series,
                                    [(query, minute) for minute in range(self._minutes)])
        alerts: dict[str, list[Alert]] = {story: [] for story in self._stories}
        firing: list[Alert] = []
        for minute, answer in enumerate(answers):
            now = [sample.labels for sample in answer]
            for alert in firing:
                alert.end = None if alert.labels in now else minute
            firing = [alert for alert in firing if alert.end is None]
            for labels in now:
                if all(alert.labels != labels for alert in firing):
                    firing.append(Alert(labels, minute))
                    alerts[labels["cluster"]].append(firing[-1])
        return alerts

    def alerts_of_objects(self, replicas: Sequence[Replica]) -> dict[str, list[Alert]]:
        """The same, without those that only say that an exporter is gone or blind."""
        return {story: [alert for alert in alerts if alert.name not in _OF_THE_EXPORTER]
                for story, alerts in self.alerts(*map(self.scrape, replicas)).items()}

    def _run(self, flags: tuple[str, ...], past: Past) -> tuple[Path, list[Sample]]:
        """The state folder and the samples of the last run. Replicas with one past share them."""
        if (flags, past) not in self._runs:
            earlier = self._run(flags, past[:-1])[0] if len(past) > 1 else None
            folder = self.directory / f"state-{len(self._runs)}"
            if earlier:
                shutil.copytree(earlier, folder)
            minute, blind = past[-1]
            outcome = Vitals(self.directory).run(
                "metrics", *FLAGS, *flags, f"--now={stamp(_time(minute))}", f"--state-dir={folder}",
                "--kubeconfig=lost.kubeconfig" if blind else f"--from={minute}.json")
            assert outcome.code == blind, outcome.stderr
            self._runs[flags, past] = folder, Metrics(outcome.stdout).samples
        return self._runs[flags, past]

    def _for_each_story(self, samples: Sequence[Sample]) -> Iterator[Sample]:
        """An object's samples go to its story's `cluster`, and the exporter's own to every one."""
        for name, labels, value in samples:
            idle = name == "kube_vitals_source_state" and (not value or labels["state"] == "absent")
            if idle or name not in _WORDS_OF_RULES:  # it would only slow promtool down
                continue
            if name.endswith("_timestamp_seconds"):
                value -= NOON.timestamp()  # promtool's clock starts in 1970
            for story in [labels["namespace"]] if "namespace" in labels else self._stories:
                yield Sample(name, labels | {"cluster": story}, value)


def _time(minute: int) -> datetime:
    return NOON + timedelta(minutes=minute)
