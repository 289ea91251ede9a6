"""kube-vitals by itself, with its built-in collectors on a fleet of all five operators."""

import fcntl
import json
import os
import statistics
import subprocess
import textwrap
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

import launch
import meter
import rig
from fleets import NOW, Fleet
from rig.browser import PAGE_REQUESTS
from rig.process import clean_environment

FLAGS = [f"--now={NOW}", "--enable=core.kalm.dev,hoprnet.org,vpn.beebs.dev"]  # all of examples/


def wall_ms(work: Callable[[], object]) -> float:
    started = time.monotonic()
    work()
    return 1000 * (time.monotonic() - started)


def idle(pid: int, seconds: float) -> meter.Figures:
    before = meter.cpu_ms(pid)
    time.sleep(seconds)
    return {"Idle CPU, % of a core": (meter.cpu_ms(pid) - before) / seconds / 10,
            "Steady RSS, MiB": meter.rss_mib(pid)}


def under_load(pid: int, url: str, config: Path) -> meter.Figures:
    figures = {}
    with ThreadPoolExecutor(4) as pool:
        scraping = pool.submit(meter.drain, f"{url}/metrics", True)
        probes = [wall_ms(lambda: meter.drain(f"{url}/healthz"))]
        while not scraping.done():
            time.sleep(0.005)
            probes.append(wall_ms(lambda: meter.drain(f"{url}/healthz")))
        figures["Slowest /healthz during a scrape, ms"] = max(probes)

        meter.reset_peak_rss(pid)
        list(pool.map(lambda _: meter.drain(f"{url}/metrics", True), range(4)))
        figures["Peak RSS with four scrapers, MiB"] = meter.peak_rss_mib(pid)

    # The worst relist: a new threshold changes the records, so that few can be shared.
    meter.reset_peak_rss(pid)
    config.write_text("thresholds: {vpnHeartbeat: 3m, gatewayHeartbeat: 2m}\nlabels: [team]\n")
    time.sleep(1.5)
    meter.wait_until_quiet(pid, 2)
    figures["Peak RSS during a relist, MiB"] = meter.peak_rss_mib(pid)
    return figures


def readers(url: str) -> meter.Figures:
    health = f"{url}/api/v1/health"
    return {
        "Health API, first 1,000 objects, ms": wall_ms(lambda: meter.drain(health)),
        "Health API, a search, ms": wall_ms(lambda: meter.drain(f"{health}?q=relay")),
        "Status page, its requests, ms": wall_ms(lambda: [
            meter.drain(address, True)
            for address in (f"{url}/", *(f"{url}/api/v1/{path}" for path in PAGE_REQUESTS))]),
    }


def write_delay(url: str, fleet: Fleet, writes: int) -> meter.Figures:
    """From sending a write to the API server to the end of the first scrape that shows it."""
    provider = next(item for item in fleet.items() if item["kind"] == "MaskProvider")
    fleet.cluster.api.create_namespace(provider["metadata"]["namespace"])
    identity = 'name="{name}",namespace="{namespace}"'.format(**provider["metadata"])

    def write_and_see(slots: int) -> None:
        fleet.cluster.api.patch(provider, {"status": {"activeSlots": slots}})
        line = f"kube_vitals_maskprovider_active_slots{{{identity}}} {slots}\n".encode()
        rig.eventually(lambda: line in rig.fetch(f"{url}/metrics").body, interval=0)

    delays = [wall_ms(lambda: write_and_see(1000 + number)) for number in range(writes)]
    return {"Write to /metrics, median, ms": statistics.median(delays),
            "Write to /metrics, p99, ms": sorted(delays)[len(delays) * 99 // 100]}


def one_shot(name: str, binary: Path, arguments: Sequence[str], objects: int) -> meter.Figures:
    command = [str(binary), "check", *FLAGS, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=clean_environment()) as child:
        assert child.stdout
        # The kernel's account of a child's peak starts from its parent's size. So it is read once
        # the table has been built and waits for room in the pipe.
        fcntl.fcntl(child.stdout, fcntl.F_SETPIPE_SZ, 4096)
        os.read(child.stdout.fileno(), 1)
        peak = meter.peak_rss_mib(child.pid)
        summary = child.stdout.read()[-200:]
        usage = os.wait4(child.pid, 0)[2]
    assert f"({objects} objects: ".encode() in summary, summary
    return {f"{name}, CPU, ms": 1000 * (usage.ru_utime + usage.ru_stime),
            f"{name}, peak RSS, MiB": peak}


def write_dumps(fleet: Fleet, directory: Path) -> dict[str, Path]:
    """As `kubectl get -o json` and `-o yaml` print a List."""
    dumps = {"JSON": directory / "dump.json", "YAML": directory / "dump.yaml"}
    with dumps["JSON"].open("w") as as_json, dumps["YAML"].open("w") as as_yaml:
        as_json.write('{\n    "apiVersion": "v1",\n    "items": [\n')
        as_yaml.write("apiVersion: v1\nitems:\n")
        shapes: dict[int, tuple[str, str]] = {}
        for number, item in enumerate(fleet.items()):
            # Python takes minutes to format them all, and copies differ in three fields only.
            own = {key: item["metadata"][key] for key in ("name", "namespace", "uid")
                   if key in item["metadata"]}
            shape = id(item["metadata"]["managedFields"])
            if shape not in shapes:
                blank = item | {"metadata": item["metadata"] | {key: f"_{key}_" for key in own}}
                del blank["metadata"]["managedFields"]  # kubectl leaves them out
                shapes[shape] = (textwrap.indent(json.dumps(blank, indent=4), " " * 8),
                                 yaml.dump([blank], Dumper=yaml.CSafeDumper))
            json_text, yaml_text = shapes[shape]
            for key, value in own.items():
                json_text = json_text.replace(f'"_{key}_"', f'"{value}"')
                yaml_text = yaml_text.replace(f": _{key}_\n", f": {value}\n")
            as_json.write((",\n" if number else "") + json_text)
            as_yaml.write(yaml_text)
        as_json.write('\n    ],\n    "kind": "List"\n}\n')
        as_yaml.write("kind: List\n")
    return dumps


def run_once(binary: Path, fleet: Fleet, dumps: dict[str, Path], scrapes: int, events: int,
             idle_seconds: float, writes: int) -> meter.Figures:
    config = fleet.cluster.directory / "config.yaml"
    config.write_text("")
    kubeconfig = f"--kubeconfig={fleet.cluster.kubeconfig}"
    with launch.daemon(binary, config.parent, kubeconfig, f"--config={config}",
                       *FLAGS) as (daemon, url):
        figures = meter.measure(daemon, url, fleet, scrapes, events)
        figures |= idle(daemon.pid, idle_seconds)
        figures |= under_load(daemon.pid, url, config) | readers(url)
        assert "config reloaded" in daemon.log, daemon.log[-2000:]
        if writes:
            figures |= write_delay(url, fleet, writes)
    figures |= one_shot("`check`", binary, [kubeconfig], fleet.size)
    for name, dump in dumps.items():
        figures |= one_shot(f"`check --from` {name}", binary, [f"--from={dump}"], fleet.size)
    return figures
