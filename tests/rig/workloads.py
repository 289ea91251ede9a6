"""Kubernetes' own objects with the statuses that its controllers write, for dumps and servers."""

from datetime import datetime, timedelta, timezone
from typing import Any

from rig.api import Object

NOON = datetime(2026, 1, 15, 12, tzinfo=timezone.utc)  # the same time as rig.examples.NOW
LONG = 24 * 60  # minutes; longer than any threshold for workloads


def stamp(time: datetime) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ")


def ago(minutes: float, now: datetime = NOON) -> str:
    return stamp(now - timedelta(minutes=minutes))


def bare(api_version: str, kind: str, path: str, owner: Object | None = None, /,
         **fields: Any) -> Object:
    """`path` is NAMESPACE/NAME, or the name of a cluster-scoped object."""
    namespace, _, name = path.rpartition("/")
    metadata: Object = {"name": name, "uid": f"{kind}-{path}", "creationTimestamp": ago(LONG)}
    if namespace:
        metadata["namespace"] = namespace
    if owner:
        metadata["ownerReferences"] = [reference(owner) | {"controller": True}]
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def reference(item: Object) -> Object:
    return {key: item[key] for key in ("apiVersion", "kind")} | {
        key: item["metadata"][key] for key in ("name", "uid")}


def condition(name: str, holds: bool, reason: str, minutes: float, message: str = "") -> Object:
    return {"type": name, "status": str(holds), "reason": reason, "message": message,
            "lastTransitionTime": ago(minutes), "lastUpdateTime": ago(minutes)}


def workload(path: str, owner: Object | None = None, available: int = 1, wanted: int = 1,
             minutes: float = LONG, kind: str = "Deployment", image: str = "example.com/app:1",
             **container: Any) -> Object:
    """It has had that many pods available for `minutes`."""
    labels = {"app": path.split("/")[1]}
    spec: Object = {"selector": {"matchLabels": labels}, "template": {
        "metadata": {"labels": labels},
        "spec": {"serviceAccountName": labels["app"],
                 "containers": [{"name": "main", "image": image, **container}]}}}
    if kind == "DaemonSet":
        return bare("apps/v1", kind, path, owner, spec=spec, status={
            "desiredNumberScheduled": wanted, "numberAvailable": available})
    status: Object = {"replicas": wanted, "updatedReplicas": wanted, "readyReplicas": available,
                      "availableReplicas": available}
    if kind == "Deployment":
        status["conditions"] = [condition("Available", available >= wanted, "Minimum", minutes),
                                condition("Progressing", True, "NewReplicaSetAvailable", LONG)]
    return bare("apps/v1", kind, path, owner, spec=spec | {"replicas": wanted}, status=status)


def pod(owner: Object, minutes: float = LONG, ready: bool = False, suffix: str = "0",
        **container: Any) -> Object:
    """It has been ready, or not, for `minutes`. `container` is its one container's status."""
    path = "{namespace}/{name}".format(**owner["metadata"])
    if owner["kind"] == "Deployment":
        path += "-5d8f"
        owner = bare("apps/v1", "ReplicaSet", path)
    return bare("v1", "Pod", f"{path}-{suffix}", owner,
                spec={"containers": [{"name": "main", "image": "example.com/app:1"}]},
                status={"phase": "Running", "conditions": [condition("Ready", ready, "", minutes)],
                        "containerStatuses": [{"name": "main", "ready": ready, **container}]})


def crashing(reason: str = "Error", code: int = 1, message: str = "") -> Object:
    """The status of a container, for pod()."""
    return {"restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": {"reason": reason, "exitCode": code, "message": message}}}


def lease(path: str, minutes: float, holder: str = "someone") -> Object:
    return bare("coordination.k8s.io/v1", "Lease", path, spec={
        "holderIdentity": holder, "leaseDurationSeconds": 15, "renewTime": ago(minutes)})


def event(about: Object, reason: str, minutes: float = 1, message: str = "") -> Object:
    namespace, name = about["metadata"]["namespace"], about["metadata"]["name"]
    return bare("v1", "Event", f"{namespace}/{name}.{reason.lower()}", type="Warning",
                reason=reason, message=message, lastTimestamp=ago(minutes),
                involvedObject=reference(about) | {"namespace": namespace})
