"""What the status page's viewers cost, and what a shard saves, beside an older build."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import alone
import causes
import launch
import meter
import rig
from fleets import NOW, Fleet
from rig.browser import PAGE_REQUESTS

VIEWERS = 30


@contextlib.contextmanager
def serving(binary: Path, directory: Path, flags: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The process id and URL of a daemon that has synced and gone quiet."""
    with launch.daemon(binary, directory, *flags) as (daemon, url):
        daemon.start()
        meter.ms_until(daemon, f"{url}/readyz", time.monotonic())
        meter.wait_until_quiet(daemon.pid)
        yield daemon.pid, url


def refresh(url: str) -> None:
    for path in PAGE_REQUESTS:
        answer = rig.fetch(f"{url}/api/v1/{path}", {"Accept-Encoding": "gzip"}, timeout=600)
        if answer.status == 400:  # a baseline may lack a parameter, or a route
            answer = rig.fetch(f"{url}/api/v1/{path.replace('varied=true&', '')}", timeout=600)
        assert answer.status in (200, 404), answer.status


def viewed(pid: int, url: str, repeats: int) -> meter.Figures:
    figures = {"CPU from start to synced, ms": meter.cpu_ms(pid),
               "RSS at rest, MiB": meter.rss_mib(pid)}
    spent = 0.0
    for _ in range(repeats):
        spent += meter.cpu_of(pid, partial(refresh, url))
    meter.reset_peak_rss(pid)
    with ThreadPoolExecutor(VIEWERS) as pool:
        list(pool.map(refresh, [url] * VIEWERS))
    return figures | {"CPU per refresh of the page, ms": spent / repeats,
                      f"Peak RSS with {VIEWERS} viewers, MiB": meter.peak_rss_mib(pid)}


def of_cluster(binary: Path, fleet: Fleet, repeats: int, events: int) -> meter.Figures:
    flags = [f"--kubeconfig={fleet.cluster.kubeconfig}", *alone.FLAGS]
    with serving(binary, fleet.cluster.directory, flags) as (pid, url):
        figures = viewed(pid, url, repeats)
        spent = meter.cpu_of(pid, lambda: fleet.churn(events, meter.EVENTS_PER_SECOND))
        figures["CPU per watch event, µs"] = 1000 * spent / events
    with serving(binary, fleet.cluster.directory, [*flags, "--shard=0", "--total-shards=4"]) as one:
        return figures | {"RSS of one of four shards, MiB": meter.rss_mib(one[0])}


def of_dump(binary: Path, dump: Path, repeats: int) -> meter.Figures:
    with serving(binary, dump.parent, ["--discover", f"--now={NOW}", f"--from={dump}"]) as daemon:
        return viewed(*daemon, repeats)


def compare(binary: Path, baseline: Path | None, fleet: Fleet, runs: int, repeats: int,
            events: int) -> Iterator[tuple[str, dict[str, meter.Figures]]]:
    dump = causes.write_dump(fleet.cluster.directory, fleet.size)
    programs = {"kube-vitals": binary} | ({"Baseline": baseline} if baseline else {})
    for title, run in (
            ("of five operators", partial(of_cluster, fleet=fleet, repeats=repeats, events=events)),
            ("with half of them affected", partial(of_dump, dump=dump, repeats=repeats))):
        turns = [[run(program) for program in programs.values()] for _ in range(runs)]
        columns = {name: meter.medians(seen) for name, seen in zip(programs, zip(*turns))}
        if baseline:
            columns["Ratio"] = meter.ratios(columns["Baseline"], columns["kube-vitals"])
        yield f"{fleet.size:,} objects {title}", columns
