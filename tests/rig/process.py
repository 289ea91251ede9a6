"""Child processes, ports and waiting."""

import atexit
import os
import random
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from rig.programs import ROOT, program

T = TypeVar("T")

_INHERITED = ("PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS")
_reservations: list[socket.socket] = []


def clean_environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    """No HOME, KUBECONFIG, KUBERNETES_SERVICE_* or proxy: no default can reach a real cluster."""
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | dict(extra or {})


def run(name: str | Path, *arguments: str | Path, stdin: str = "", cwd: Path = ROOT,
        env: Mapping[str, str] | None = None, timeout: float = 600) -> str:
    """The output of a program that must succeed. A `str` is looked up with program()."""
    done = subprocess.run([program(name) if isinstance(name, str) else name, *arguments],
                          input=stdin, text=True, capture_output=True, cwd=cwd, timeout=timeout,
                          env=clean_environment(env))
    assert done.returncode == 0, f"{name} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def free_port() -> int:
    """A loopback port that stays ours while its server restarts."""
    while True:
        # Below the range that the kernel hands to clients and to servers that ask for port 0.
        port = random.SystemRandom().randrange(20000, 32000)
        reservation = socket.socket(socket.AF_UNIX)
        try:
            reservation.bind(f"\0kube-vitals-test-port-{port}")  # so no parallel test takes it
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            reservation.close()
        else:
            _reservations.append(reservation)
            return port


def eventually(check: Callable[[], T], timeout: float = 30, interval: float = 0.05) -> T:
    """Calls `check` until it returns something true, and returns that.

    A check may assert instead and return True; the last failure is then the one reported. It may
    also find its server not listening yet, or a key not there yet.
    """
    deadline = time.monotonic() + timeout
    while True:
        late = time.monotonic() >= deadline
        try:
            result = check()
            if result:
                return result
            assert not late, f"still {result!r} after {timeout} s"
        except (AssertionError, OSError, LookupError):
            if late:
                raise
        time.sleep(interval)
        interval = min(interval * 1.2, max(interval, 0.25))


class Process:
    """A child whose output goes to a file. It can be stopped and started again."""

    def __init__(self, command: Sequence[str | Path], log_file: Path,
                 env: Mapping[str, str] | None = None) -> None:
        self.command = [str(word) for word in command]
        self.log_file = log_file
        self._env = clean_environment(env)
        self._child: subprocess.Popen[bytes] | None = None
        log_file.parent.mkdir(parents=True, exist_ok=True)
        atexit.register(self.kill)

    def start(self) -> None:
        """Does nothing if it is running. The log goes on from the last run's."""
        if not self.running:
            with self.log_file.open("ab") as log:
                self._child = subprocess.Popen(
                    self.command, cwd=self.log_file.parent, env=self._env,
                    stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    @property
    def pid(self) -> int:
        assert self._child
        return self._child.pid

    @property
    def log(self) -> str:
        return self.log_file.read_text(errors="replace")

    def signal(self, number: int) -> None:
        assert self._child
        self._child.send_signal(number)

    def wait(self, timeout: float = 30) -> int:
        """The exit code."""
        assert self._child
        return self._child.wait(timeout)

    def terminate(self, timeout: float = 30) -> int:
        # In this order: a late SIGCONT cancels the stop that LeakSanitizer awaits at exit.
        self.signal(signal.SIGCONT)
        self.signal(signal.SIGTERM)
        try:
            return self.wait(timeout)
        finally:
            self.kill()

    def kill(self) -> None:
        if self.running:
            self.signal(signal.SIGKILL)
            self.wait()

    def wait_until(self, check: Callable[[], T], timeout: float = 120) -> T:
        """As `eventually`, but gives up at once, showing the log, if the process has ended."""
        def check_while_running() -> T:
            if not self.running:
                raise RuntimeError(f"{self.command[0]} ended:\n{self.log[-4000:]}")
            return check()
        return eventually(check_while_running, timeout)
