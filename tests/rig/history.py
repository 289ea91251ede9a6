"""Dumps that tell a story, and the history that is made of them."""

import os
import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from rig.api import Object
from rig.daemon import Daemon, Outcome, Vitals
from rig.files import dump
from rig.programs import program

WATCH = "--watch=things.example.com"


def at(minute: float) -> str:
    return f"{datetime(2026, 1, 15, 12) + timedelta(minutes=minute):%FT%TZ}"


def thing(name: str, ready: bool = True, namespace: str = "a") -> Object:
    """For WATCH. It does not date its condition, so only memory can tell since when it holds."""
    condition = {"type": "Ready", "status": str(ready), "reason": "Done" if ready else "Failed"}
    return {"apiVersion": "example.com/v1", "kind": "Thing",
            "metadata": {"name": name, "namespace": namespace, "uid": f"{namespace}-{name}"},
            "status": {"conditions": [condition]}}


def without_overriding_modes() -> list[str | Path]:
    """A wrapper under which even root cannot write to a read-only folder."""
    return [program("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def await_transaction(folder: Path) -> None:
    """Returns in the middle of a write to the state folder, or gives up after five seconds."""
    give_up = time.monotonic() + 5
    while not (folder / "state.db-journal").exists() and time.monotonic() < give_up:
        time.sleep(0.0005)


class Cron:
    """Runs that share a state folder, each at a minute of the story."""

    def __init__(self, vitals: Vitals, *flags: str, config: Object | None = None,
                 folder: str = "state") -> None:
        self.vitals = vitals
        self.folder = vitals.directory / folder
        self.database = self.folder / "state.db"
        self.flags = [f"--state-dir={self.folder}", *flags]
        self.config = config

    def run(self, minute: float, objects: Iterable[Object], *command: str) -> Outcome:
        return self.vitals.run(*command, *self.flags, "--from=-", f"--now={at(minute)}",
                               stdin=dump(objects), config=self.config)

    def check(self, minute: float, *objects: Object) -> dict[str, Object]:
        """The verdicts, by name."""
        outcome = self.run(minute, objects, "check", "--output=json")
        return {item["name"]: item for item in outcome.json()["objects"]}

    def serve(self, minute: float, objects: Iterable[Object]) -> Daemon:
        """A daemon that takes the folder over, with its clock stopped at that minute."""
        path = self.folder.with_suffix(".json")
        path.write_text(dump(objects))
        return self.vitals.serve(*self.flags, f"--from={path}", f"--now={at(minute)}",
                                 config=self.config)

    def history(self, *filters: str) -> Any:
        return history_in(self.vitals, self.folder, *filters)

    def incidents(self, *filters: str) -> Any:
        return incidents_in(self.vitals, self.folder, *filters)


def history_in(vitals: Vitals, folder: Path, *filters: str) -> Any:
    outcome = vitals.run("history", f"--state-dir={folder}", "--output=json", *filters)
    assert outcome.code == 0, outcome.stderr
    return outcome.json()["changes"]


def history_of(daemon: Daemon, query: str = "") -> Any:
    reply = daemon.get(f"/api/v1/history?{query}")
    assert reply.status == 200, reply.text
    return reply.json()["changes"]


def incidents_in(vitals: Vitals, folder: Path, *filters: str) -> Any:
    outcome = vitals.run("incidents", f"--state-dir={folder}", "--output=json", *filters)
    assert outcome.code == 0, outcome.stderr
    return outcome.json()["incidents"]


def incidents_of(daemon: Daemon, query: str = "") -> Any:
    reply = daemon.get(f"/api/v1/incidents?{query}")
    assert reply.status == 200, reply.text
    return reply.json()["incidents"]


def brief(changes: Iterable[Object]) -> list[str]:
    """The changes of objects, as "NAME REASON". It leaves out those of whole kinds."""
    return [f"{change['name']} {change['reason']}" for change in changes if change["name"]]
