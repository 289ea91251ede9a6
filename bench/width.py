"""Many kinds with few objects each, as under Crossplane, and few kinds in many namespaces."""

import json
import os
import re
import resource
import subprocess
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import launch
import meter
import rig
from rig.api import custom_resource_definition
from rig.process import clean_environment
from table import print_table

KINDS_IN_GROUP = 10
OBJECTS_IN_KIND = 2
NAMESPACED_KINDS = 14
OURS, PEER = "kube-vitals", "kube-state-metrics"


@dataclass
class Program:
    binary: Path
    flags: Sequence[str] = ()
    env: Mapping[str, str] = field(default_factory=dict)


def _name(number: int) -> tuple[str, str]:
    return f"g{number // KINDS_IN_GROUP}.wide.example.com", f"Part{number}"


def write_config(directory: Path, kinds: int) -> Path:
    """One entry for each kind, which both programs read."""
    path = directory / f"wide-{kinds}.json"
    path.write_text(json.dumps({"spec": {"resources": [{
        "groupVersionKind": {"group": group, "version": "v1", "kind": kind},
        "labelsFromPath": {key: ["metadata", key] for key in ("name", "namespace")},
        "metrics": [{"name": f"{kind.lower()}_size", "help": "The size.",
                     "each": {"type": "Gauge", "gauge": {"path": ["status", "size"]}}}],
    } for group, kind in map(_name, range(kinds))]}}))
    return path


class WideCluster:
    """Programs reach it as a service account, so that the server counts their requests apart."""

    def __init__(self, cluster: rig.Cluster) -> None:
        self.cluster = cluster
        self.kinds = 0
        api = cluster.api
        api.create_namespace("team-0")
        token = api.service_account("team-0", "reader", seconds=86400)
        api.grant("team-0", "reader",
                  [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list", "watch"]}])
        cluster.kubeconfig = cluster.write_kubeconfig(token)

    def grow(self, kinds: int) -> None:
        api = self.cluster.api
        names = [_name(number) for number in range(self.kinds, kinds)]
        for group, kind in names:
            api.request("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions",
                        custom_resource_definition(group, kind))
        for group, kind in names:
            path = f"/apis/{group}/v1/namespaces/team-0/{kind.lower()}s"
            rig.eventually(lambda: bool(api.request("GET", path)), 600)
            for number in range(OBJECTS_IN_KIND):
                api.request("POST", path, {
                    "apiVersion": f"{group}/v1", "kind": kind, "metadata": {"name": f"p{number}"},
                    "status": {"size": number,
                               "conditions": [{"type": "Ready", "status": "True"}]}})
        self.kinds = kinds

    def watches(self) -> int:
        return self.cluster.watches(group=r".*\.wide\.example\.com")

    def requests(self) -> int:
        return self.cluster.counted("apiserver_flowcontrol_dispatched_requests_total",
                                    flow_schema="service-accounts")


def run_once(program: Program, wide: WideCluster, kinds: int, lists: int,
             idle: float) -> meter.Figures:
    config = write_config(wide.cluster.directory, kinds)
    rig.eventually(lambda: wide.watches() == 0, 600, 2)
    with launch.exporter(program.binary, wide.cluster, *launch.only(config), *program.flags,
                         env=program.env) as (process, url):
        process.start()
        while wide.watches() < lists:
            assert process.running, process.log[-2000:]
            time.sleep(2)
        pid = process.pid
        # Wait for quiet, but only a few seconds, since a program may never go quiet.
        for _ in range(5):
            before = meter.cpu_ms(pid)
            time.sleep(1)
            if meter.cpu_ms(pid) - before < 10:
                break
        figures = {"CPU to ready, ms": meter.cpu_ms(pid)}

        scrape = rig.fetch(f"{url}/metrics", timeout=600).text
        series = len(re.findall("^kube_customresource_part", scrape, re.M))
        assert series == kinds * OBJECTS_IN_KIND, f"{series} series for {kinds} kinds"

        requests = wide.requests()
        started, before = time.monotonic(), meter.cpu_ms(pid)
        time.sleep(idle)
        spent, seconds = meter.cpu_ms(pid) - before, time.monotonic() - started
        figures["Idle CPU, % of a core"] = spent / seconds / 10
        figures["Idle requests a second"] = (wide.requests() - requests) / seconds
        figures["Descriptors"] = len(os.listdir(f"/proc/{pid}/fd"))
        before = meter.cpu_ms(pid)
        meter.drain(f"{url}/metrics")
        figures["CPU per plain scrape, ms"] = meter.cpu_ms(pid) - before
        return {"Peak RSS, MiB": meter.peak_rss_mib(pid)} | figures


def compare(programs: Mapping[str, Program], wide: WideCluster, kinds: int, lists: int, runs: int,
            idle: float) -> dict[str, meter.Figures]:
    figures = defaultdict(list)
    for _ in range(runs):
        for name, program in programs.items():
            figures[name].append(run_once(program, wide, kinds, lists, idle))
    return {name: meter.medians(measured) for name, measured in figures.items()}


def time_to_load(binary: Path, directory: Path, entries: int) -> meter.Figures:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    config = write_config(directory, entries)
    before = spent()
    subprocess.run([binary, "validate", f"--custom-resource-state-config-file={config}"],
                   env=clean_environment(), check=True, capture_output=True)
    return {"CPU to load, ms": 1000 * (spent() - before)}


def measure(cluster: rig.Cluster, binary: Path, peer: Program | None, sizes: Sequence[int],
            namespaces: int, runs: int, idle: float) -> None:
    """The peer and HTTP/1.1 are measured at the smallest size."""
    wide = WideCluster(cluster)
    for kinds in sorted(sizes):
        smallest = wide.kinds == 0
        wide.grow(kinds)
        programs = {OURS: Program(binary)}
        if smallest:
            programs["The same, over HTTP/1.1"] = Program(binary, env=rig.HTTP1)
            programs |= {PEER: peer} if peer else {}
        print_table(f"{kinds:,} kinds", compare(programs, wide, kinds, kinds, runs, idle))
        if smallest:
            few = min(NAMESPACED_KINDS, kinds)
            names = ",".join(f"team-{number}" for number in range(namespaces))
            print_table(f"{few} kinds in {namespaces} namespaces", compare(
                {OURS: Program(binary, [f"--namespaces={names}"])}, wide, few, few * namespaces,
                runs, idle))

    print_table("Config entries", {
        f"{entries:,}": meter.medians(
            time_to_load(binary, cluster.directory, entries) for _ in range(runs))
        for entries in (max(sizes), 4 * max(sizes))})
