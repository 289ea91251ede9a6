"""Keeps the benchmark working. Its figures are not judged: this build is not optimised."""

import subprocess
import sys

import rig
from rig.process import clean_environment


def test_a_tiny_benchmark_gives_every_table(vitals, tmp_path):
    tools = rig.program("kube-apiserver").removesuffix("/kube-apiserver")
    # Standing in as its own peer, the binary also shows that it takes the peer's flags.
    peer = tmp_path / "peer"
    peer.write_text(f'#!/bin/sh\ncase $1 in --resources=*) shift;; esac\nexec {vitals.binary} "$@"')
    peer.chmod(0o755)
    done = subprocess.run(
        [sys.executable, rig.ROOT / "bench/benchmark.py", f"--binary={vitals.binary}",
         f"--peer={peer}", "--objects=60", "--runs=1", "--scrapes=1", "--events=10",
         f"--baseline={vitals.binary}", "--writes=3", "--idle=0.2", "--kinds=3", "--namespaces=2",
         "--deployments=2", "--policies=3", "--edits=12", "--folders", "2", "8"],
        env=clean_environment({"PYTHONPATH": str(rig.ROOT / "tests"), "KUBEBUILDER_ASSETS": tools}),
        capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in done.stdout.splitlines()]
    plain = next(row for row in rows if row[:1] == ["Size of a plain scrape, kB"])
    assert 100 < float(plain[1]) < 200 and float(plain[5]) == 1
    assert len({row[0] for row in rows if "Ratio, baseline" in row}) == 2  # sizes of object
    assert ["3 kinds in 2 namespaces", "kube-vitals"] in rows
    assert ["Cluster folders in a dump", "2", "8", "Growth"] in rows
    assert ["Affected objects", "30"] in rows
    assert ["60 MaskProviders", "Paths", "CEL", "Ratio"] in rows
    assert {"Peak RSS during a relist, MiB", "Write to /metrics, p99, ms",
            "`check --from` YAML, CPU, ms"} <= {row[0] for row in rows if row}
    assert ["60 objects with half of them affected", "kube-vitals", "Baseline", "Ratio"] in rows
    without_and_with = [row[1:3] for row in rows if row[:1] == ["Series"]]
    assert len(without_and_with) == 2 and all(a == b for a, b in without_and_with)
    figures = {row[0]: row[1:4] for row in rows if row}
    assert figures["Objects explained"] == ["0", "59", "0"]
    assert figures["Objects that a policy has judged"][:2] == ["0", "60"]
    assert figures["Alerts"] == ["0", "1", "59"]
    assert figures["Storm: objects that changed"] == ["60"] * 3
    assert [float(size) > 0 for size in figures["Size of the folder, kB"]] == [False, False, True]
