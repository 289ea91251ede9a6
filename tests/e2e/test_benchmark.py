"""Keeps the benchmark working. Its figures are not judged: this build is not optimised."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import rig


def test_a_tiny_benchmark_gives_every_table(vitals, tmp_path):
    def benchmark(*flags):
        tools = Path(rig.program("kube-apiserver")).parent
        return rig.run(Path(sys.executable), "bench/benchmark.py", *flags,
                       env={"PYTHONPATH": "tests", "KUBEBUILDER_ASSETS": str(tools)})

    def tiny(part):
        # `small` compares the programs with the same code as `versus`, so it runs only ours.
        others = [] if part == "small" else [f"--peer={peer}", f"--baseline={vitals.binary}"]
        return benchmark(
            f"--only={part}", f"--binary={vitals.binary}", *others, "--objects=60", "--runs=1",
            "--scrapes=1", "--events=10", "--writes=3", "--idle=0.2", "--kinds=3", "--namespaces=2",
            "--deployments=2", "--policies=3", "--edits=12", "--folders", "2", "8")

    # Standing in as its own peer, the binary also shows that it takes the peer's flags.
    peer = tmp_path / "peer"
    peer.write_text(f'#!/bin/sh\ncase $1 in --resources=*) shift;; esac\nexec {vitals.binary} "$@"')
    peer.chmod(0o755)
    parts = re.findall(r"--only \{(.*?)\}", benchmark("--help"))[0].split(",")
    with ThreadPoolExecutor(3) as pool:  # a part mostly waits for its program to go quiet
        tables = "".join(pool.map(tiny, parts))
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in tables.splitlines()]
    plain = next(row for row in rows if row[:1] == ["Size of a plain scrape, kB"])
    assert 100 < float(plain[1]) < 200 and float(plain[5]) == 1
    usual, small = (row for row in rows if row and row[0].startswith("60 MaskProviders of "))
    assert usual[0] != small[0] and "Ratio, baseline" in usual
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
