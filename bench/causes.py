"""What finding causes costs when half of all objects are explained by others. It reads a dump."""

import json
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import launch
import meter
import rig
from fleets import NOW
from rig.process import clean_environment

OBJECTS_IN_NAMESPACE = 20


def item(kind: str, name: str, namespace: str | None, ready: bool, spec: rig.Object) -> rig.Object:
    condition = {"type": "Ready", "status": str(ready), "reason": "Valid" if ready else "Failed",
                 "lastTransitionTime": "2026-01-15T10:00:00Z"}
    return {"apiVersion": "external-secrets.io/v1", "kind": kind,
            "metadata": {"name": name} | ({"namespace": namespace} if namespace else {}),
            "spec": spec, "status": {"refreshTime": NOW, "conditions": [condition]}}


def items(objects: int) -> Iterator[rig.Object]:
    """Every other object is a secret that fails. Half of those need one store that all namespaces
    share, and half one of their own namespace: one large tree, and many small ones."""
    yield item("ClusterSecretStore", "broken", None, False, {})
    for number in range(1, objects):
        team, place = divmod(number - 1, OBJECTS_IN_NAMESPACE)
        namespace = f"team-{team}"
        if place in (1, 3):
            yield item("SecretStore", "sound" if place == 3 else "broken", namespace,
                       place == 3, {})
        else:
            sound = place % 2 == 1
            store = {"kind": "ClusterSecretStore" if place % 4 == 0 else "SecretStore",
                     "name": "sound" if sound else "broken"}
            yield item("ExternalSecret", f"secret-{place}", namespace, sound,
                       {"secretStoreRef": store})


def write_dump(directory: Path, objects: int) -> Path:
    dump = directory / f"causes-{objects}.json"
    with dump.open("w") as file:
        file.writelines(json.dumps(one) + "\n" for one in items(objects))
    return dump


def affected(url: str) -> int:
    """The sum of the `affected` counts of the degraded stores."""
    count = offset = 0
    while stores := rig.fetch(f"{url}/api/v1/health?kind=SecretStore,ClusterSecretStore&"
                              f"state=degraded&limit=10000&offset={offset}",
                              timeout=600).json()["objects"]:
        count += sum(store.get("affected", 0) for store in stores)
        offset += len(stores)
    return count


def check_cpu_ms(binary: Path, arguments: Sequence[str], objects: int) -> float:
    with subprocess.Popen([str(binary), "check", *arguments], stdout=subprocess.PIPE,
                          env=clean_environment()) as child:
        assert child.stdout
        summary = child.stdout.read()[-200:]
        usage = os.wait4(child.pid, 0)[2]
    assert f"({objects} objects: ".encode() in summary, summary
    return 1000 * float(usage.ru_utime + usage.ru_stime)


def run_once(binary: Path, dump: Path, objects: int, repeats: int) -> meter.Figures:
    def cpu_per_request(path: str, gzip: bool) -> float:
        return meter.cpu_of(daemon.pid, lambda: [
            meter.drain(url + path, gzip) for _ in range(repeats)]) / repeats

    arguments = ["--discover", f"--now={NOW}", f"--from={dump}"]
    with launch.daemon(binary, dump.parent, *arguments) as (daemon, url):
        daemon.start()
        meter.ms_until(daemon, f"{url}/readyz", time.monotonic())
        meter.wait_until_quiet(daemon.pid)
        figures = {"CPU from start to synced, ms": meter.cpu_ms(daemon.pid),
                   "CPU per gzip scrape, ms": cpu_per_request("/metrics", True),
                   "CPU per `/api/v1/health`, ms": cpu_per_request("/api/v1/health", False),
                   "Peak RSS, MiB": meter.peak_rss_mib(daemon.pid),
                   "Affected objects": affected(url)}
    assert figures["Affected objects"] == objects // 2, figures
    return figures | {"`check`, CPU, ms": check_cpu_ms(binary, arguments, objects)}


def compare(binary: Path, directory: Path, sizes: Sequence[int], runs: int,
            repeats: int) -> dict[str, meter.Figures]:
    """The sizes take turns. The last column is how each cost grows between the two largest."""
    dumps = {size: write_dump(directory, size) for size in sizes}
    turns = [[run_once(binary, dump, size, repeats) for size, dump in dumps.items()]
             for _ in range(runs)]
    medians = [meter.medians(of_size) for of_size in zip(*turns)]
    columns = {f"{size:,}": figures for size, figures in zip(dumps, medians)}
    return columns | ({"Growth": meter.ratios(medians[-1], medians[-2])} if medians[1:] else {})
