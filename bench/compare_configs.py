#!/usr/bin/python3
"""Checks that kube-vitals and kube-state-metrics give the same series for the same configs.

Both read a real API server on loopback. Exits with 1 if they differ in any way that is not one of
the corrections in docs/migration.md.
"""

import argparse
import copy
import json
import math
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

import launch  # noqa: E402
import rig  # noqa: E402
from rig import custom_resources  # noqa: E402

Series = tuple[str, frozenset[tuple[str, str]]]
Page = dict[Series, list[float]]

INDEX_ERROR = re.compile(r"list index out of range: -?\d+")
PEER_SETTLES_SECONDS = 7  # it looks for CRDs every 3 s, and is "ready" before it has listed


def series_of(sample: rig.Sample) -> Series:
    return sample.name, frozenset(pair for pair in sample.labels.items() if pair[1])


def scrape_peer(binary: Path, cluster: rig.Cluster, config: rig.Object) -> Page:
    """Its page once that has stopped changing, with every value of a series that it repeats."""
    config_file = cluster.directory / "peer.json"
    config_file.write_text(json.dumps(config))

    def lines() -> list[str]:
        text = rig.fetch(f"{url}/metrics").text
        return sorted(line for line in text.split("\n") if line and not line.startswith("#"))

    with launch.exporter(binary, cluster, *launch.only(config_file)) as (peer, url):
        peer.start()
        before: list[str] = []
        after = peer.wait_until(lines)
        while before != after:
            time.sleep(PEER_SETTLES_SECONDS)
            before, after = after, lines()
    page: Page = defaultdict(list)
    for line in after:
        [sample] = rig.Metrics(line).samples
        page[series_of(sample)].append(sample.value)
    return page


def without_equal_headers(config: rig.Object, objects: list[rig.Object]) -> rig.Object:
    """The same config, spelled so that the peer loses no samples to equal HELP lines."""
    entries = []
    for entry in config["spec"]["resources"]:
        wanted = entry["groupVersionKind"]
        kinds = {wanted["kind"]} if wanted["kind"] != "*" else {
            item["kind"] for item in objects if item["apiVersion"].split("/")[0] == wanted["group"]}
        for kind in sorted(kinds):
            entries.append(copy.deepcopy(entry) | {"groupVersionKind": wanted | {"kind": kind}})
    metrics = [metric for entry in entries for metric in entry["metrics"]]
    for number, metric in enumerate(metrics):
        metric["help"] = f"Number {number}."
    return {"spec": {"resources": entries}}


def compare(ours: dict[Series, float], as_published: Page, complete: Page) -> Counter[str]:
    """Counts series by outcome, and prints each that no correction explains."""
    outcomes: Counter[str] = Counter()

    def unexplained(series: Series, how: str) -> None:
        outcomes["UNEXPLAINED"] += 1
        print(f"  {series[0]}{dict(sorted(series[1]))}: {how}")

    for series in as_published.keys() - complete.keys():
        unexplained(series, "the peer gives it only for the config as published")
    unmatched = set(ours)
    for series, values in complete.items():
        corrected = (series[0],
                     frozenset(pair for pair in series[1] if not INDEX_ERROR.fullmatch(pair[1])))
        unmatched.discard(corrected)
        value = ours.get(corrected)
        if value is None or not any(math.isclose(value, its, rel_tol=1e-12) for its in values):
            unexplained(series, f"the peer gives {values}, kube-vitals {value}")
        elif series not in as_published:
            outcomes["lost by the peer to a repeated name"] += 1
        elif corrected != series:
            outcomes["with an error text as a label in the peer"] += 1
        elif len(values) > 1:
            outcomes["repeated by the peer"] += 1
        elif value != values[0]:
            outcomes["rounded worse by the peer"] += 1
        else:
            outcomes["identical"] += 1
    for series in unmatched:
        unexplained(series, "only kube-vitals gives it")
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the kube-state-metrics binary")
    parser.add_argument("configs", type=Path, nargs="+", help="files in its custom resource format")
    parser.add_argument("--objects", type=Path, default=custom_resources.DATA / "objects",
                        help="a folder with a file of objects for each config, of the same name")
    parser.add_argument("--binary", type=Path, default=rig.ROOT / "build/release/kube-vitals")
    options = parser.parse_args()

    agree = True
    with tempfile.TemporaryDirectory() as scratch, rig.Cluster(Path(scratch)) as cluster:
        vitals = rig.Vitals(cluster.directory, options.binary)
        for path in options.configs:
            objects = rig.load_objects(options.objects / path.name)
            cluster.api.install_crds(custom_resources.definitions_for(objects))
            cluster.api.apply_all(objects)
            config = custom_resources.load_config(path)
            printed = vitals.run("metrics", f"--custom-resource-state-config-file={path.resolve()}",
                                 kubeconfig=cluster.kubeconfig).metrics()
            outcomes = compare(
                {series_of(sample): sample.value for sample in printed.samples
                 if "customresource_kind" in sample.labels},
                scrape_peer(options.peer, cluster, config),
                scrape_peer(options.peer, cluster, without_equal_headers(config, objects)))
            print(f"{path.name}:", ", ".join(f"{n} {how}" for how, n in outcomes.most_common()),
                  flush=True)
            agree &= "UNEXPLAINED" not in outcomes
    return 0 if agree else 1


if __name__ == "__main__":
    sys.exit(main())
