"""What discovery and the catalog cost in a cluster that has none of the catalog's operators."""

import contextlib
from pathlib import Path

import meter
import rig
from rig.examples import own_crds

FLAGS: dict[str, list[str]] = {"Without": ["--no-discover"], "With discovery": []}


def run_once(binary: Path, cluster: rig.Cluster, flags: list[str]) -> meter.Figures:
    with contextlib.closing(rig.Vitals(cluster.directory, binary)) as vitals:
        daemon = vitals.serve(*flags, kubeconfig=cluster.kubeconfig)
        meter.wait_until_quiet(daemon.pid, 0.25)
        return {"CPU from start to synced, ms": meter.cpu_ms(daemon.pid),
                "Peak RSS, MiB": meter.peak_rss_mib(daemon.pid),
                "Series": meter.count_series(daemon.metrics().text)}


def compare(binary: Path, cluster: rig.Cluster, runs: int) -> dict[str, meter.Figures]:
    """Medians, taken turn by turn, and their difference."""
    cluster.api.install_crds(own_crds())
    turns = [[run_once(binary, cluster, flags) for flags in FLAGS.values()] for _ in range(runs)]
    without, discovering = map(meter.medians, zip(*turns))
    return dict(zip(FLAGS, (without, discovering))) | {
        "Added": {name: discovering[name] - without[name] for name in without}}
