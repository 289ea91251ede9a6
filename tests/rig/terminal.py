"""Runs a program with a terminal for its output."""

import contextlib
import os
import pty
import subprocess
import termios
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from rig.process import clean_environment


def on_terminal(command: Sequence[str], cwd: Path, columns: int = 100,
                env: Mapping[str, str] | None = None,
                watch: Callable[[bytes], object] | None = None, stderr: bool = False) -> str:
    """Returns its stdout, with its stderr if asked. `watch` gets the output so far as it grows."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    written = b""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=theirs, cwd=cwd,
                          stderr=theirs if stderr else None, env=clean_environment(env)):
        os.close(theirs)
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error
            while piece := os.read(ours, 1 << 16):
                written += piece
                if watch:
                    watch(written)
    os.close(ours)
    return written.decode().replace("\r\n", "\n")
