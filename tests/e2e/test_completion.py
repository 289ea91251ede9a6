"""The installed completion scripts, with Tab pressed in real shells."""

import os
import pty
import re
import select
import subprocess

import pytest

import rig
from rig.process import clean_environment
from rig.programs import program

SHELLS = {
    "bash": (["--norc", "-i"], "source $SHARE/bash-completion/completions/kube-vitals"),
    "zsh": (["-f", "-i"],
            "fpath+=($SHARE/zsh/vendor-completions); autoload compinit; compinit -uD"),
    "fish": (["--no-config", "--private", "-i"],
             "set fish_autosuggestion_enabled 0; source $SHARE/fish/vendor_completions.d/*"),
}
TYPED = {
    "che": "check",
    "describe rb": "describe rbac",
    "check -n shop --wai": "check -n shop --wait",
    "describe rbac -o y": "describe rbac -o yaml",
    "check --state degraded,unk": "check --state degraded,unknown",
    "--log-level=wa": "--log-level=warn",
    "check -f manif": "check -f manifest.yaml",
    "check --from=manif": "check --from=manifest.yaml",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_commands_flags_values_and_files(vitals, tmp_path, cleanup, shell):
    prefix = tmp_path / "prefix"
    rig.run("cmake", "--install", vitals.binary.parent, "--prefix", prefix)
    (tmp_path / "manifest.yaml").touch()
    # It completes as the real one does, and otherwise records how it was called.
    (prefix / "bin/kube-vitals").write_text(
        f'#!/bin/sh\n[ "$1" = __complete ] && exec "{vitals.binary}" "$@"\necho "$*" >>called\n')
    called = tmp_path / "called"
    called.touch()

    flags, setup = SHELLS[shell]
    ours, theirs = pty.openpty()
    cleanup.callback(os.close, ours)
    process = subprocess.Popen(
        ["setsid", "--ctty", program(shell), *flags], stdin=theirs, stdout=theirs, stderr=theirs,
        cwd=tmp_path, env=clean_environment({
            "PATH": f"{prefix}/bin:/usr/bin:/bin", "SHARE": f"{prefix}/share", "TERM": "xterm",
            "HOME": str(tmp_path)}))
    cleanup.callback(process.wait)
    cleanup.callback(process.kill)
    os.close(theirs)

    def enter(line):
        def has_run():
            while select.select([ours], [], [], 0)[0]:
                os.read(ours, 1 << 16)
            return called.read_text().endswith("\n")
        called.write_text("")
        os.write(ours, f"{line}\n".encode())
        rig.eventually(has_run, timeout=60)
        return called.read_text().strip()

    enter(f"{setup}; kube-vitals ready")
    assert {typed: enter(f"kube-vitals {typed}\t") for typed in TYPED} == TYPED


def test_the_flags_offered_are_those_that_the_command_takes(vitals):
    def offered(*words):
        return set(vitals.run("__complete", *words, "--").stdout.split())

    in_help = set(re.findall(r"^  (?:-\w,)?(--[\w-]+)", vitals.run("--help").stdout, re.M))
    assert offered("check") | offered("check", "--server=x") | offered("incidents") | offered(
        "describe", "rbac") | offered("check", "-f", "a") == in_help
    assert "--wait" not in offered("metrics") and "--push" not in offered("check", "-f", "a")
