"""Runs kube-vitals itself, as a daemon or once."""

import itertools
import json
import os
import re
import ssl
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import yaml

from rig.api import Object
from rig.exposition import Metrics
from rig.process import Process, clean_environment
from rig.programs import ROOT
from rig.web import Reply, fetch

HTTP1 = {"DISABLE_HTTP2": "1"}  # for `env`


def _assert_no_sanitizer_report(log: str) -> None:
    report = re.search(r"(?:ERROR|WARNING|SUMMARY): \w+Sanitizer|: runtime error: ", log)
    assert not report, log[max(0, report.start() - 200):][:8000]


@dataclass
class Outcome:
    code: int
    stdout: str
    stderr: str

    def json(self) -> Any:
        return json.loads(self.stdout)

    def metrics(self) -> Metrics:
        assert self.code == 0, self.stderr
        return Metrics(self.stdout)


class Daemon(Process):
    url = ""  # http://127.0.0.1:PORT; a restart on port 0 changes it
    tls: ssl.SSLContext | None = None

    def start(self) -> None:
        """Returns once it listens."""
        if self.running:
            return
        earlier = len(self.log) if self.log_file.exists() else 0
        super().start()
        announcement = re.compile(r"listening on (https?://\S+:\d+)\D")
        self.url = self.wait_until(lambda: announcement.findall(self.log, earlier))[0]

    @property
    def address(self) -> str:
        return self.url.split("//")[1]

    def wait_ready(self) -> None:
        self.wait_until(lambda: self.get("/readyz").status == 200, timeout=60)

    def get(self, path: str, headers: Mapping[str, str] | None = None) -> Reply:
        return fetch(self.url + path, headers, tls=self.tls)

    def metrics(self) -> Metrics:
        reply = self.get("/metrics")
        assert reply.status == 200, reply.text
        return Metrics(reply.text)

    def health(self, **parameters: str | int) -> Any:
        reply = self.get(f"/api/v1/health?{urlencode(parameters)}")
        assert reply.status == 200, reply.text
        return reply.json()

    def verdict(self, name: str, **parameters: str) -> tuple[str, str] | None:
        """The state and reason of the one object with this name; None if there is none."""
        found = self.health(name=name, **parameters)["objects"]
        assert len(found) <= 1, f"several objects match: {found}"
        return (found[0]["state"], found[0]["reason"]) if found else None

    def source(self, kind: str, **fields: str) -> Object:
        """The entry of `sources` for a kind; `group` or `cluster` tell namesakes apart."""
        found = [source for source in self.health(limit=1)["sources"]
                 if source["kind"] == kind and fields.items() <= source.items()]
        assert len(found) == 1, f"{len(found)} sources match {kind}: {found}"
        return dict(found[0])

    def stop(self, timeout: float = 20) -> None:
        """SIGTERM, which must end it with code 0 and no sanitizer report."""
        code = self.terminate(timeout)
        _assert_no_sanitizer_report(self.log)
        assert code == 0, f"exit code {code}:\n{self.log[-4000:]}"


class Vitals:
    """Starts the binary that KUBE_VITALS names, in a clean environment and its own directory.

    Every method takes `kubeconfig` (a path), `config` (a path, or the settings as a dict or as
    text) and `env` (added to the clean environment).
    """

    def __init__(self, directory: Path, binary: Path | None = None) -> None:
        self.directory = directory
        self.binary = Path(
            binary or os.environ.get("KUBE_VITALS") or ROOT / "build/debug/kube-vitals").resolve()
        self.processes: list[Process] = []
        self._serial = itertools.count()
        self._checked: list[Daemon] = []

    def command(self, arguments: Sequence[str | Path], kubeconfig: Path | None = None,
                config: Object | str | Path | None = None) -> list[str]:
        if isinstance(config, dict):
            config = yaml.safe_dump(config)
        if isinstance(config, str):
            text, config = config, self.directory / f"config-{next(self._serial)}.yaml"
            config.write_text(text)
        return [str(self.binary), *map(str, arguments),
                *([f"--kubeconfig={kubeconfig}"] if kubeconfig else []),
                *([f"--config={config}"] if config else [])]

    def serve(self, *arguments: str | Path, kubeconfig: Path | None = None,
              config: Object | str | Path | None = None, env: Mapping[str, str] | None = None,
              listen: str | None = "127.0.0.1:0", tls: ssl.SSLContext | None = None,
              ready: bool = True, under: Sequence[str | Path] = ()) -> Daemon:
        """Returns once /readyz is 200, or with ready=False once it listens.

        `under` is a wrapper that execs it, such as prlimit with its flags.
        """
        arguments = ("serve", *arguments, *([f"--listen={listen}"] if listen else []))
        daemon = Daemon([*under, *self.command(arguments, kubeconfig, config)], self._log_file(),
                        env)
        daemon.tls = tls
        self.processes.append(daemon)
        daemon.start()
        self._checked.append(daemon)
        if ready:
            daemon.wait_ready()
        return daemon

    def spawn(self, *arguments: str | Path, kubeconfig: Path | None = None,
              config: Object | str | Path | None = None,
              env: Mapping[str, str] | None = None) -> Process:
        """Any command, left running. Both of its outputs go to the log."""
        process = Process(self.command(arguments, kubeconfig, config), self._log_file(), env)
        self.processes.append(process)
        process.start()
        return process

    def run(self, *arguments: str | Path, kubeconfig: Path | None = None,
            config: Object | str | Path | None = None, env: Mapping[str, str] | None = None,
            stdin: str | bytes = b"", timeout: float = 60) -> Outcome:
        done = subprocess.run(
            self.command(arguments, kubeconfig, config), cwd=self.directory, timeout=timeout,
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            env=clean_environment(env), capture_output=True)
        outcome = Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())
        _assert_no_sanitizer_report(outcome.stderr)
        assert outcome.code >= 0, f"ended by signal {-outcome.code}:\n{outcome.stderr}"
        return outcome

    def close(self) -> None:
        """Stops what still runs. A daemon must end cleanly, unless the caller killed it."""
        try:
            for daemon in self._checked:
                if daemon.running or daemon.wait() != -9:
                    daemon.stop()
            for process in self.processes:
                _assert_no_sanitizer_report(process.log)
        finally:
            for process in self.processes:
                process.kill()

    def _log_file(self) -> Path:
        return self.directory / f"kube-vitals-{next(self._serial)}.log"
