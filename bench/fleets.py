"""The objects that are measured, and the fastest way to get them into a real API server.

One object of each shape goes through the API server, which adds managedFields and the rest. Copies
of what it stored are then written straight to its etcd, which takes seconds where the API would
take many minutes. The server lists and watches them like any others.
"""

import base64
import http.client
import json
import random
import time
import uuid
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import count, islice
from typing import Any

import rig
from rig.examples import own_crds

NOW = "2026-01-15T12:00:00Z"  # the time for which examples/ is written
_MOST_IN_TRANSACTION = 128


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def _ago(seconds: float) -> str:
    return (datetime.fromisoformat(NOW) - timedelta(seconds=seconds)).isoformat()


class Storage:
    def __init__(self, cluster: rig.Cluster) -> None:
        self._api = cluster.api
        self._etcd = http.client.HTTPConnection(cluster.etcd_url.removeprefix("http://"))

    def _call(self, method: str, body: rig.Object) -> Any:
        self._etcd.request("POST", f"/v3/kv/{method}", json.dumps(body))
        response = self._etcd.getresponse()
        answer = response.read()
        assert response.status == 200, answer
        return json.loads(answer)

    def _key(self, item: rig.Object) -> str:
        group = item["apiVersion"].split("/")[0]
        plural = self._api.collection(item["apiVersion"], item["kind"]).rsplit("/", 1)[1]
        # Kubernetes' own kinds are stored without their group.
        parts = [group if "." in group else "", plural, item["metadata"].get("namespace"),
                 item["metadata"]["name"]]
        return _base64("/registry/" + "/".join(filter(None, parts)))

    def as_stored(self, item: rig.Object) -> rig.Object:
        """What `kubectl apply` and then the operator would leave in etcd. It is not left there."""
        applied = json.dumps({key: value for key, value in item.items() if key != "status"},
                             separators=(",", ":"))
        annotations = item["metadata"].get("annotations", {}) | {
            "kubectl.kubernetes.io/last-applied-configuration": applied + "\n"}
        [created] = self._api.apply_all(
            [item | {"metadata": item["metadata"] | {"annotations": annotations}}])
        removed = self._call("deleterange", {"key": self._key(created), "prev_kv": True})
        return dict(json.loads(base64.b64decode(removed["prev_kvs"][0]["value"])))

    def write(self, items: Iterable[rig.Object]) -> None:
        puts = ({"requestPut": {"key": self._key(item), "value": _base64(json.dumps(item))}}
                for item in items)
        while batch := list(islice(puts, _MOST_IN_TRANSACTION)):
            self._call("txn", {"success": batch})


class Fleet:
    """Objects that are numbered from 0, and always the same for a number."""

    def __init__(self, cluster: rig.Cluster) -> None:
        cluster.api.install_crds(own_crds())
        self.cluster = cluster
        self.storage = Storage(cluster)
        self.size = 0
        self._beats = count(1)

    def item(self, number: int) -> rig.Object:
        raise NotImplementedError

    def items(self) -> Iterator[rig.Object]:
        return map(self.item, range(self.size))

    def grow(self, size: int) -> None:
        self.storage.write(map(self.item, range(self.size, size)))
        self.size = size
        # The server's cache must have caught up with etcd.
        last = self.item(size - 1)
        cached = f"{self.cluster.api.path(last)}?resourceVersion=0"
        rig.eventually(lambda: bool(self.cluster.api.request("GET", cached)), 600)

    def churn(self, events: int, per_second: float) -> None:
        """Rewrites the heartbeats of MaskProviders, one at a time and evenly spaced."""
        picked = (self.item(random.randrange(self.size)) for _ in count())
        started = time.monotonic()
        providers = (item for item in picked if item["kind"] == "MaskProvider")
        for number, item in enumerate(list(islice(providers, events))):
            if number == 0:
                started = time.monotonic()
            time.sleep(max(0.0, started + number / per_second - time.monotonic()))
            beat = _ago(next(self._beats) / 1e6)
            self.storage.write([item | {"status": item["status"] | {"lastUpdated": beat}}])


def _copy(template: rig.Object, number: int, name: str, namespace: str) -> rig.Object:
    metadata = template["metadata"] | {
        "name": name, "uid": str(uuid.uuid5(uuid.NAMESPACE_OID, str(number)))}
    if "namespace" in metadata:
        metadata["namespace"] = namespace
    return template | {"metadata": metadata}


class Providers(Fleet):
    """MaskProviders of about 2.5 kB."""

    def __init__(self, cluster: rig.Cluster) -> None:
        super().__init__(cluster)
        self._template = self.storage.as_stored({
            "apiVersion": "vpn.beebs.dev/v1", "kind": "MaskProvider",
            "metadata": {
                "name": "provider-000000", "namespace": "team-00",
                "finalizers": ["vpn.beebs.dev/finalizer"],
                "labels": {"app.kubernetes.io/name": "vpn-provider",
                           "app.kubernetes.io/instance": "providers",
                           "app.kubernetes.io/managed-by": "kustomize", "team": "crawlers"}},
            "spec": {"secret": "provider-000000-credentials", "maxSlots": 5,
                     "tags": ["default", "us-west", "streaming"],
                     "namespaces": ["crawlers", "prices", "staging"],
                     "verify": {"skip": False, "interval": "24h", "timeout": "90s", "overrides": {
                         "containers": {"vpn": {"resources": {
                             "requests": {"cpu": "50m", "memory": "64Mi"}}}}}}},
            "status": {"phase": "Active", "message": "VPN service is in use by 3 Masks.",
                       "activeSlots": 3, "lastUpdated": _ago(8.318204),
                       "lastVerified": _ago(3600.5)}})

    def item(self, number: int) -> rig.Object:
        chance = random.Random(number)
        name = f"provider-{number:06d}"
        slots = chance.randint(1, 10)
        active = chance.randint(0, slots)
        phase = "Verifying" if chance.random() < 0.05 else "Active" if active else "Ready"
        return _copy(self._template, number, name, f"team-{number % 50:02d}") | {
            "spec": self._template["spec"] | {"secret": f"{name}-credentials", "maxSlots": slots},
            "status": self._template["status"] | {
                "phase": phase, "activeSlots": active,
                "lastVerified": _ago(chance.uniform(0, 86000))}}


class SmallProviders(Providers):
    """The same series from objects with no managedFields and no last-applied annotation."""

    def __init__(self, cluster: rig.Cluster) -> None:
        super().__init__(cluster)
        del self._template["metadata"]["managedFields"], self._template["metadata"]["annotations"]


class Mixed(Fleet):
    """examples/, which has all five operators, over and over in namespaces of their own."""

    def __init__(self, cluster: rig.Cluster) -> None:
        super().__init__(cluster)
        examples = rig.load_objects(rig.ROOT / "examples")
        self._templates = [self.storage.as_stored(item) for item in examples
                           if "/" in item["apiVersion"]]

    def kinds(self) -> list[tuple[str, str]]:
        return sorted({(item["apiVersion"].split("/")[0], item["kind"])
                       for item in self._templates})

    def item(self, number: int) -> rig.Object:
        copy, index = divmod(number, len(self._templates))
        template = self._templates[index]
        name, namespace = template["metadata"]["name"], template["metadata"].get("namespace")
        return _copy(template, number, name if namespace else f"{name}-{copy}",
                     f"{namespace}-{copy}")
