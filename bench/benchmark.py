"""Measures kube-vitals on a real API server, beside kube-state-metrics if one is given.

It prints Markdown tables of medians, each ± half the range of its runs.
docs/performance.md explains the method.
"""

import argparse
import json
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import alerting
import alone
import causes
import discovering
import expressions
import folders
import meter
import pods
import policies
import remembering
import rig
import versus
import viewers
import width
from fleets import Mixed, Providers, SmallProviders
from table import print_table

LARGEST_FOR_WRITE_DELAY = 1000  # beyond it, the time to read a scrape hides the delay
LARGEST_FOR_RULES = 10_000


def side_by_side(shape: type[Providers], options: argparse.Namespace, cluster: rig.Cluster) -> None:
    fleet = shape(cluster)
    kilobytes = len(json.dumps(fleet.item(0), separators=(",", ":"))) / 1000
    for size in options.objects:
        fleet.grow(size)
        columns = versus.compare(options.binary, options.baseline, options.peer, options.peer_flag,
                                 fleet, options.runs, options.scrapes, options.events)
        for title, other in (("Ratio", versus.PEER), ("Ratio, limited", versus.PEER_LIMITED),
                             ("Ratio, baseline", versus.BASELINE)):
            if other in columns:
                columns[title] = meter.ratios(columns[other], columns[versus.OURS])
        print_table(f"{size:,} MaskProviders of {kilobytes:.1f} kB", columns)


def by_itself(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    fleet = Mixed(cluster)
    columns = {}
    for size in options.objects:
        fleet.grow(size)
        dumps = alone.write_dumps(fleet, cluster.directory)
        writes = options.writes if size <= LARGEST_FOR_WRITE_DELAY else 0
        columns[f"{size:,}"] = meter.medians(
            alone.run_once(options.binary, fleet, dumps, options.scrapes, options.events,
                           options.idle, writes) for _ in range(options.runs))
    print_table("Objects of five operators", columns)


def cel_against_paths(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    fleet = Providers(cluster)
    fleet.grow(options.objects[0])
    print_table(f"{fleet.size:,} MaskProviders",
                expressions.compare(options.binary, fleet, options.runs, options.scrapes,
                                    options.events))


def with_state(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    fleet = Mixed(cluster)
    fleet.grow(options.objects[-1])
    print_table(f"Remembering {fleet.size:,} objects", remembering.compare(
        options.binary, options.baseline, fleet, options.runs, options.events))


def with_viewers(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    fleet = Mixed(cluster)
    fleet.grow(options.objects[-1])
    for title, columns in viewers.compare(options.binary, options.baseline, fleet, options.runs,
                                          options.scrapes, options.events):
        print_table(title, columns)


def with_pods(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    fleet = pods.Workloads(cluster, options.deployments)
    print_table(f"{fleet.size * pods.PODS_OF_DEPLOYMENT:,} Pods of {fleet.pod_kilobytes:.1f} kB",
                pods.compare(options.binary, options.peer, options.peer_flag, fleet, options.runs,
                             options.events))


def with_policies(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    fleet = policies.Teams(cluster, options.policies)
    fleet.grow(max(options.objects[0], options.policies))
    print_table(f"{fleet.teams:,} policies on {fleet.size:,} objects",
                policies.compare(options.binary, fleet, options.runs, options.events))
    print_table("Edits of policies", policies.edit(options.binary, fleet, options.edits))


def with_discover(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    print_table("No operator of the catalog",
                discovering.compare(options.binary, cluster, options.runs))


def with_causes(options: argparse.Namespace, directory: Path) -> None:
    print_table("Objects, half of them affected", causes.compare(
        options.binary, directory, options.objects, options.runs, options.scrapes))


def many_folders(options: argparse.Namespace, directory: Path) -> None:
    print_table("Cluster folders in a dump", folders.compare(
        options.binary, options.baseline, directory, options.folders, options.runs))


def alert_rules(options: argparse.Namespace, directory: Path) -> None:
    size = min(options.objects[-1], LARGEST_FOR_RULES)
    baseline = options.baseline and options.baseline_rules and (
        options.baseline, options.baseline_rules.resolve())
    print_table(f"Alert rules at {size:,} objects",
                alerting.compare(options.binary, baseline, directory, size, options.runs))


def many_kinds(options: argparse.Namespace, cluster: rig.Cluster) -> None:
    peer = options.peer and width.Program(options.peer, options.peer_flag)
    width.measure(cluster, options.binary, peer, options.kinds, options.namespaces, options.runs,
                  options.idle)


OF_A_CLUSTER: dict[str, Callable[[argparse.Namespace, rig.Cluster], None]] = {
    "versus": partial(side_by_side, Providers), "small": partial(side_by_side, SmallProviders),
    "alone": by_itself, "state": with_state, "cel": cel_against_paths, "catalog": with_discover,
    "width": many_kinds, "viewers": with_viewers, "pods": with_pods, "policies": with_policies}
OF_DUMPS = {"causes": with_causes, "folders": many_folders, "rules": alert_rules}


def main() -> None:
    parts = [*OF_A_CLUSTER, *OF_DUMPS]
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("--peer", type=Path, help="a kube-state-metrics binary")
    parser.add_argument("--peer-flag", action="append", default=[], metavar="FLAG",
                        help="a further flag for it; repeatable")
    parser.add_argument("--binary", type=Path, default=rig.ROOT / "build/release/kube-vitals")
    parser.add_argument("--baseline", type=Path, help="an older build, to compare with")
    parser.add_argument("--baseline-rules", type=Path, help="its alert rules, for `rules`")
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--objects", type=int, nargs="+", default=[1000, 10_000, 100_000])
    parser.add_argument("--kinds", type=int, nargs="+", default=[500, 2000], help="for `width`")
    parser.add_argument("--namespaces", type=int, default=200, help="for `width`")
    parser.add_argument("--folders", type=int, nargs="+", default=[2000, 8000], help="in a dump")
    parser.add_argument("--deployments", type=int, default=2000, help="for `pods`")
    parser.add_argument("--policies", type=int, default=500, help="each in its own namespace")
    parser.add_argument("--edits", type=int, default=10_000, help="of those policies")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scrapes", type=int, default=3, help="of each sort, in a run")
    parser.add_argument("--events", type=int, default=3000, help="watch events in a run")
    parser.add_argument("--writes", type=int, default=300, help="to measure the delay by")
    parser.add_argument("--idle", type=float, default=30, help="seconds to measure idling for")
    options = parser.parse_args()
    options.objects.sort()
    options.binary = options.binary.resolve()
    options.baseline = options.baseline and options.baseline.resolve()

    for name in [options.only] if options.only else parts:
        with tempfile.TemporaryDirectory() as scratch:
            if name in OF_DUMPS:
                OF_DUMPS[name](options, Path(scratch))
            else:
                with rig.Cluster(Path(scratch)) as cluster:
                    OF_A_CLUSTER[name](options, cluster)


if __name__ == "__main__":
    main()
