"""Reads the Prometheus text format, more strictly than Prometheus does."""

import re
import subprocess
from collections.abc import Mapping
from typing import NamedTuple

from rig.programs import program

_LABEL = re.compile(r'([a-zA-Z_]\w*)="((?:[^"\\]|\\[\\"n])*)"', re.ASCII)
_LINE = re.compile(
    rf"(?P<name>[a-zA-Z_:][\w:]*)(?:\{{(?P<labels>(?:{_LABEL.pattern},?)*)\}})? (?P<value>\S+)",
    re.ASCII)


class Sample(NamedTuple):
    name: str
    labels: dict[str, str]
    value: float

    def has(self, labels: Mapping[str, str]) -> bool:
        return all(self.labels.get(key, "") == value for key, value in labels.items())


def _unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda match: "\n" if match[1] == "n" else match[1], text)


class Metrics:
    """A scrape. Raises ValueError on a malformed line, and on a series given twice.

    Prometheus and promtool both let a repeated series pass in silence.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.samples: list[Sample] = []
        seen = set()
        for line in text.split("\n"):
            if not line or line.startswith("#"):
                continue
            match = _LINE.fullmatch(line)
            if not match:
                raise ValueError(f"not a sample: {line!r}")
            pairs = _LABEL.findall(match["labels"] or "")
            labels = {key: _unescape(value) for key, value in pairs}
            if len(labels) != len(pairs):
                raise ValueError(f"a label is repeated: {line!r}")
            series = (match["name"], frozenset(pair for pair in pairs if pair[1]))
            if series in seen:
                raise ValueError(f"a series is repeated: {line!r}")
            seen.add(series)
            self.samples.append(Sample(match["name"], labels, float(match["value"])))

    @property
    def names(self) -> set[str]:
        return {sample.name for sample in self.samples}

    def lint(self) -> tuple[int, str]:
        """The exit code and the remarks of `promtool check metrics`."""
        done = subprocess.run([program("promtool"), "check", "metrics"], input=self.text,
                              text=True, capture_output=True)
        return done.returncode, done.stdout + done.stderr

    def select(self, metric: str, /, **labels: str) -> list[Sample]:
        return [sample for sample in self.samples if sample.name == metric and sample.has(labels)]

    def value(self, metric: str, /, **labels: str) -> float | None:
        """The value of the one series that has these labels; None if there is none."""
        found = self.select(metric, **labels)
        assert len(found) <= 1, f"several series match: {found}"
        return found[0].value if found else None

    def lit(self, metric: str, label: str, /, **labels: str) -> str | None:
        """The value of `label` on the one series of a state set that is 1."""
        found = [sample for sample in self.select(metric, **labels) if sample.value == 1]
        assert len(found) <= 1, f"several series are lit: {found}"
        return found[0].labels[label] if found else None
