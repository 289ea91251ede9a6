"""Runs a program with a terminal for its output."""

import contextlib
import os
import pty
import subprocess
import termios
from collections.abc import Mapping, Sequence
from pathlib import Path

from rig.process import clean_environment


def on_terminal(command: Sequence[str], cwd: Path, columns: int = 100,
                env: Mapping[str, str] | None = None) -> str:
    """What it writes to stdout."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    written = b""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=theirs, cwd=cwd,
                          env=clean_environment(env)):
        os.close(theirs)
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error
            while piece := os.read(ours, 1 << 16):
                written += piece
    os.close(ours)
    return written.decode().replace("\r\n", "\n")
