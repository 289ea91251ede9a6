"""Objects for tests of the status page and its API, and a daemon that reads them from a file."""

import time
from collections.abc import Iterable
from typing import Any

from rig.api import Object
from rig.daemon import Daemon, Vitals
from rig.files import dump, replace_file


def write_objects(vitals: Vitals, objects: Iterable[Object]) -> None:
    """Replaces the dump that a daemon of serve_objects() reads."""
    replace_file(vitals.directory / "objects.json", dump(objects))


def serve_objects(vitals: Vitals, objects: Iterable[Object], *flags: str, **options: Any) -> Daemon:
    write_objects(vitals, objects)
    return vitals.serve("--from=objects.json", *flags, **options)


def gateway(name: str, **tunnels: str) -> Object:
    """The Gateway of the cluster `name`. Each keyword is a peer, with a status or a latency."""
    def state(value: str) -> Object:
        measured = {"status": "connected", "latencyRTT": {"average": value}}
        return measured if value[0].isdigit() else {"status": value}

    connections = [state(value) | {"endpoint": {"cluster_id": peer, "hostname": peer}}
                   for peer, value in tunnels.items()]
    return {"apiVersion": "submariner.io/v1", "kind": "Gateway",
            "metadata": {"name": name, "namespace": "submariner",
                         "annotations": {"update-timestamp": str(int(time.time()))}},
            "status": {"haStatus": "active", "connections": connections,
                       "localEndpoint": {"cluster_id": name, "hostname": name}}}


def _failing(kind: str, metadata: Object, reason: str, **spec: Any) -> Object:
    condition = {"type": "Ready", "status": "False", "reason": reason, "message": "<i>denied</i>",
                 "lastTransitionTime": "2020-01-01T00:00:00Z"}
    return {"apiVersion": "external-secrets.io/v1", "kind": kind, "metadata": metadata,
            "spec": spec, "status": {"conditions": [condition]}}


def broken_store(secrets: int) -> list[Object]:
    """The store `vault` of team platform, and secrets of team shop that fail because of it."""
    store = {"name": "vault", "labels": {"team": "platform"}}
    return [_failing("ClusterSecretStore", store, "InvalidProviderConfig"), *(
        _failing("ExternalSecret",
                 {"name": f"secret-{number:02}", "namespace": "shop", "labels": {"team": "shop"}},
                 "SecretSyncedError",
                 secretStoreRef={"kind": "ClusterSecretStore", "name": "vault"})
        for number in range(secrets))]
