"""What memory and history cost: with a state folder and without, beside an older build."""

import json
import re
import shutil
import signal
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import launch
import meter
import rig
from alone import FLAGS, wall_ms
from fleets import Mixed

BASELINE, PLAIN, KEPT = "Baseline", "No folder", "State folder"


def written_kb(pid: int) -> float:
    """What the process has written to files and its log. The kernel leaves out send(2)."""
    return int(re.findall(r"wchar: (\d+)", Path(f"/proc/{pid}/io").read_text())[0]) / 1000


def steady(daemon: rig.Process, url: str, fleet: Mixed, events: int) -> meter.Figures:
    figures = {"CPU from start to synced, ms": meter.start(daemon, url, fleet)}
    meter.drain(f"{url}/metrics", True)
    before = written_kb(daemon.pid)
    spent = meter.cpu_of(daemon.pid, lambda: fleet.churn(events, meter.EVENTS_PER_SECOND))
    return figures | {"CPU per watch event, µs": 1000 * spent / events,
                      "Peak RSS, MiB": meter.peak_rss_mib(daemon.pid),
                      "Written under heartbeats, kB": written_kb(daemon.pid) - before}


def restart(daemon: rig.Process, url: str) -> meter.Figures:
    assert daemon.terminate() == 0
    started = time.monotonic()
    daemon.start()
    return {"Restart to listening, ms": meter.ms_until(daemon, f"{url}/livez", started),
            "Restart to ready, ms": meter.ms_until(daemon, f"{url}/readyz", started)}


def storm(daemon: rig.Process, url: str, fleet: Mixed, rules: Path) -> meter.Figures:
    """A reload brings a rule that fails every object."""
    def changed() -> int:
        return int(rig.fetch(f"{url}/api/v1/health?limit=0&state=degraded").json()["total"])

    def probes() -> Iterator[float]:
        """Until every object has changed and the daemon has used under 10% of a core for two
        seconds. Quiet alone may only mean that it waits for the server."""
        before, deadline = -1e9, time.monotonic() + 600
        while meter.cpu_ms(pid) - before > 200 or changed() < fleet.size:
            assert time.monotonic() < deadline, f"only {changed()} objects changed"
            before, until = meter.cpu_ms(pid), time.monotonic() + 2
            while time.monotonic() < until:
                for path in "/livez", "/readyz":
                    yield wall_ms(lambda: meter.drain(url + path))
                time.sleep(0.05)

    pid = daemon.pid
    meter.wait_until_quiet(pid)
    meter.reset_peak_rss(pid)
    before = written_kb(pid)
    write_rules(rules, fleet.kinds())
    daemon.signal(signal.SIGHUP)
    return {"Storm: slowest probe, ms": max(probes()),
            "Storm: peak RSS, MiB": meter.peak_rss_mib(pid),
            "Storm: written, kB": written_kb(pid) - before,
            "Storm: objects that changed": changed()}


def write_rules(path: Path, kinds: Sequence[tuple[str, str]]) -> None:
    path.write_text(json.dumps({"spec": {"resources": [
        {"groupVersionKind": {"group": group, "kind": kind},
         "health": [{"state": "degraded", "reason": "Storm"}]} for group, kind in kinds]}}))


def run_once(binary: Path, keeps: bool, fleet: Mixed, events: int) -> meter.Figures:
    folder = fleet.cluster.directory / "state"
    rules = folder.with_name("storm.json")
    write_rules(rules, [])
    shutil.rmtree(folder, ignore_errors=True)
    with launch.daemon(binary, folder.parent, f"--kubeconfig={fleet.cluster.kubeconfig}", *FLAGS,
                       f"--custom-resource-state={rules}",
                       *([f"--state-dir={folder}"] if keeps else [])) as (daemon, url):
        figures = steady(daemon, url, fleet, events) | restart(daemon, url)
        figures |= storm(daemon, url, fleet, rules)
        size = sum(file.stat().st_size for file in folder.glob("*"))
        return figures | {"Size of the folder, kB": size / 1000}


def compare(binary: Path, baseline: Path | None, fleet: Mixed, runs: int,
            events: int) -> dict[str, meter.Figures]:
    """The columns take turns, so that a change in the machine's load falls on all alike."""
    setups = ({BASELINE: baseline} if baseline else {}) | {PLAIN: binary, KEPT: binary}
    rounds = [{title: run_once(program, title == KEPT, fleet, events)
               for title, program in setups.items()} for _ in range(runs)]
    columns = {title: meter.medians(one[title] for one in rounds) for title in setups}
    for title in (PLAIN, KEPT) if baseline else ():
        columns[f"{title} / baseline"] = meter.ratios(columns[title], columns[BASELINE])
    return columns
