"""What a running exporter costs, measured from outside and alike for both programs."""

import contextlib
import http.client
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from urllib.parse import urlsplit

import rig
from fleets import Fleet

Figures = dict[str, float]

EVENTS_PER_SECOND = 300


class Median(float):
    """The median of several runs. `spread` is half of their range."""

    spread = 0.0

    @classmethod
    def of(cls, values: Sequence[float]) -> "Median":
        median = cls(statistics.median(values))
        median.spread = (max(values) - min(values)) / 2
        return median


def medians(runs: Iterable[Figures]) -> Figures:
    values = defaultdict(list)
    for run in runs:
        for name, value in run.items():
            values[name].append(value)
    return {name: Median.of(seen) for name, seen in values.items()}


def ratios(figures: Figures, base: Figures) -> Figures:
    return {name: figures[name] / value for name, value in base.items() if value}


def cpu_ms(pid: int) -> float:
    """User and system time of all threads: the sum in /proc/PID/stat, without its 10 ms steps."""
    return time.clock_gettime(~pid << 3 | 2) * 1000


def rss_mib(pid: int, field: str = "VmRSS") -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def peak_rss_mib(pid: int) -> float:
    return rss_mib(pid, "VmHWM")


def reset_peak_rss(pid: int) -> None:
    Path(f"/proc/{pid}/clear_refs").write_text("5")


def wait_until_quiet(pid: int, seconds: float = 1) -> None:
    """Waits until the process has used under 1% of a core for this long."""
    before = -1e9
    while cpu_ms(pid) - before > 10 * seconds:
        before = cpu_ms(pid)
        time.sleep(seconds)


def cpu_of(pid: int, work: Callable[[], object]) -> float:
    """The CPU time that the work costs the process, with any garbage collection just after."""
    before = cpu_ms(pid)
    work()
    wait_until_quiet(pid, 0.25)
    return cpu_ms(pid) - before


def count_series(scrape: str, prefix: str = "") -> int:
    """The number of series whose names start with `prefix`.

    Series that differ only in `code` count as one: which status codes occur depends on timing.
    """
    return len({re.sub(r'code="\w+"', "", line.rpartition(" ")[0]) for line in scrape.splitlines()
                if line.startswith(prefix) and line[:1].isalpha()})


def drain(url: str, gzip: bool = False) -> int:
    """Reads an answer as fast as Python can, and returns its size as sent."""
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=600)
    connection.request("GET", f"{parts.path}?{parts.query}",
                       headers={"Accept-Encoding": "gzip" if gzip else "identity"})
    response = connection.getresponse()
    assert response.status == 200, response.status
    assert (response.getheader("Content-Encoding") == "gzip") == gzip
    size = 0
    while piece := response.read(1 << 20):
        size += len(piece)
    connection.close()
    return size


def ms_until(daemon: rig.Process, url: str, started: float) -> float:
    while True:
        assert daemon.running, daemon.log[-2000:]
        with contextlib.suppress(OSError):
            if rig.fetch(url).status == 200:
                return 1000 * (time.monotonic() - started)
        time.sleep(0.02)


def start(process: rig.Process, url: str, fleet: Fleet) -> float:
    """Returns the CPU time that it took to sync."""
    # Asking the program whether it has listed would cost it CPU, so the API server is asked.
    rig.eventually(lambda: fleet.cluster.watches(resource="maskproviders") == 0)
    process.start()
    while fleet.cluster.watches(resource="maskproviders") == 0:
        assert process.running, process.log[-2000:]
        time.sleep(0.5)
    wait_until_quiet(process.pid)
    rig.eventually(lambda: rig.fetch(f"{url}/readyz").status != 503, 600)
    return cpu_ms(process.pid)


def measure(process: rig.Process, url: str, fleet: Fleet, scrapes: int, events: int) -> Figures:
    """Starts the program, and leaves it running."""
    figures = {"CPU from start to synced, ms": start(process, url, fleet)}
    pid = process.pid

    for name, gzip in (("gzip", True), ("plain", False)):
        sizes: list[int] = []
        spent = cpu_of(pid, lambda: sizes.extend(
            drain(f"{url}/metrics", gzip) for _ in range(scrapes)))
        figures[f"CPU per {name} scrape, ms"] = spent / scrapes
        figures[f"Size of a {name} scrape, kB"] = statistics.median(sizes) / 1000

    spent = cpu_of(pid, lambda: fleet.churn(events, EVENTS_PER_SECOND))
    figures["CPU per watch event, µs"] = 1000 * spent / events
    return {"Peak RSS, MiB": peak_rss_mib(pid)} | figures
