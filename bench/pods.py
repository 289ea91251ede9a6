"""What it costs to read Deployments and Pods as evidence, beside kube-state-metrics."""

import json
import time
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path

import launch
import meter
import rig
from fleets import Storage
from rig.examples import own_crds
from rig.workloads import LONG, ago, condition, reference, workload

PODS_OF_DEPLOYMENT = 10
OURS, WITHOUT, PEER = "kube-vitals", "`--no-workloads`", "kube-state-metrics"


def _container() -> rig.Object:
    probe = {"httpGet": {"path": "/healthz", "port": 8080}}
    size = {"cpu": "100m", "memory": "128Mi"}
    return {"args": ["--listen=:8080", "--log-format=json"], "ports": [{"containerPort": 8080}],
            "env": [{"name": f"SETTING_{n}", "value": f"value-of-setting-{n}"} for n in range(10)],
            "resources": {"requests": size, "limits": size},
            "livenessProbe": probe, "readinessProbe": probe}


def _copy(template: rig.Object, name: str, number: int, owner: rig.Object | None) -> rig.Object:
    uid = uuid.uuid5(uuid.NAMESPACE_OID, f"{template['kind']}/{name}")
    owners = {"ownerReferences": [reference(owner) | {"controller": True}]} if owner else {}
    return template | {"metadata": template["metadata"] | owners | {
        "name": name, "namespace": f"team-{number % 50}", "uid": str(uid), "resourceVersion": ""}}


class Workloads:
    """Sound Deployments, each with a ReplicaSet and its Pods. They are made as in fleets.py."""

    def __init__(self, cluster: rig.Cluster, deployments: int) -> None:
        self.cluster, self.storage, self.size = cluster, Storage(cluster), deployments
        api = cluster.api
        api.install_crds(own_crds())
        api.service_account("default", "app", 600)
        made = workload("default/app", None, PODS_OF_DEPLOYMENT, PODS_OF_DEPLOYMENT, **_container())
        template = made["spec"]["template"]
        running = {"name": "main", "image": "example.com/app:1", "ready": True, "restartCount": 0,
                   "imageID": f"example.com/app@sha256:{'0' * 64}", "started": True,
                   "containerID": f"containerd://{'0' * 64}",
                   "state": {"running": {"startedAt": ago(LONG)}}}
        status = {"phase": "Running", "podIP": "10.0.0.2", "hostIP": "10.1.0.2",
                  "startTime": ago(LONG), "containerStatuses": [running],
                  "conditions": [condition(name, True, "", LONG) for name in (
                      "PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady",
                      "PodScheduled")]}
        self._deployment, self._set, self._pod = map(api.apply, (
            made, made | {"kind": "ReplicaSet", "status": {"replicas": PODS_OF_DEPLOYMENT}},
            {"apiVersion": "v1", "kind": "Pod", "spec": template["spec"], "status": status,
             "metadata": made["metadata"] | template["metadata"]}))
        self.pod_kilobytes = len(json.dumps(self._pod, separators=(",", ":"))) / 1000
        self.storage.write(item for number in range(deployments) for item in self._family(number))
        last = f"{api.path(list(self._family(deployments - 1))[-1])}?resourceVersion=0"
        rig.eventually(lambda: bool(api.request("GET", last)), 600)

    def _family(self, number: int) -> Iterator[rig.Object]:
        yield (deployment := _copy(self._deployment, f"app-{number}", number, None))
        yield (replicas := _copy(self._set, f"app-{number}-5d8f", number, deployment))
        for index in range(PODS_OF_DEPLOYMENT):
            yield _copy(self._pod, f"app-{number}-5d8f-{index}", number, replicas)

    def watches(self) -> int:
        return self.cluster.watches(resource="pods")

    def churn(self, events: int) -> None:
        """Annotates Pods, one at a time and evenly spaced."""
        started = time.monotonic()
        for number in range(events):
            *_, pod = self._family(number % self.size)
            pod["metadata"]["annotations"] = {"example.com/touched": str(time.time())}
            time.sleep(max(0.0, started + number / meter.EVENTS_PER_SECOND - time.monotonic()))
            self.storage.write([pod])


def run_once(binary: Path, flags: Sequence[str], fleet: Workloads, watches: int,
             events: int) -> meter.Figures:
    """`watches` is how many the server has on pods once the program has listed them."""
    with launch.exporter(binary, fleet.cluster, *flags) as (process, url):
        process.start()
        process.wait_until(lambda: rig.fetch(f"{url}/healthz").status == 200)
        rig.eventually(lambda: fleet.watches() == watches, 600, 0.5)
        meter.wait_until_quiet(process.pid)
        figures = {"CPU from start to synced, ms": meter.cpu_ms(process.pid)}
        spent = meter.cpu_of(process.pid, lambda: fleet.churn(events))
        scrape = rig.fetch(f"{url}/metrics", timeout=600).text
        return figures | {"CPU per watch event, µs": 1000 * spent / events,
                          "Peak RSS, MiB": meter.peak_rss_mib(process.pid),
                          "Series": meter.count_series(scrape, "kube_")}


def compare(binary: Path, peer: Path | None, peer_flags: Sequence[str], fleet: Workloads, runs: int,
            events: int) -> dict[str, meter.Figures]:
    own = fleet.watches()  # the server watches pods too
    programs: dict[str, tuple[Path, list[str]]] = {
        OURS: (binary, []), WITHOUT: (binary, ["--no-workloads"])}
    if peer:
        programs[PEER] = peer, [*peer_flags, "--resources=deployments,replicasets,pods"]
    seen: dict[str, list[meter.Figures]] = {name: [] for name in programs}
    for name in [*programs] * runs:
        rig.eventually(lambda: fleet.watches() == own, 600, 0.5)
        seen[name].append(run_once(*programs[name], fleet, own + (name != WITHOUT), events))
    columns = {name: meter.medians(figures) for name, figures in seen.items()}
    return columns | ({"Ratio": meter.ratios(columns[PEER], columns[OURS])} if peer else {})
