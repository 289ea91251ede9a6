"""Invented objects of the catalog's operators, for the panels that examples/ leaves empty."""

from datetime import datetime, timedelta

from rig.api import Object
from rig.workloads import stamp

DAY = 24  # hours


def thing(api_version: str, kind: str, path: str, status: Object, spec: Object | None = None,
          **metadata: object) -> Object:
    """`path` is NAMESPACE/NAME, or NAME for an object that is cluster-scoped."""
    namespace, _, name = path.rpartition("/")
    metadata |= {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec or {},
            "status": status}


def ready(status: bool = True, reason: str = "Failed") -> Object:
    return {"conditions": [{"type": "Ready", "status": str(status),
                            "reason": "Ready" if status else reason,
                            "lastTransitionTime": "2020-01-01T00:00:00Z"}]}


def catalog_objects(now: datetime) -> list[Object]:
    def ago(hours: float) -> str:
        return stamp(now - timedelta(hours=hours))

    def certificate(name: str, days_left: float) -> Object:
        return thing("cert-manager.io/v1", "Certificate", f"shop/{name}",
                     ready() | {"notAfter": ago(-days_left * DAY)})

    def schedule(path: str, made: float = 50 * DAY, paused: bool = False) -> Object:
        return thing("velero.io/v1", "Schedule", path, {"phase": "Enabled", "lastBackup": ago(1)},
                     {"paused": paused}, creationTimestamp=ago(made))

    def backup(path: str, of: str, age: float, phase: str = "Completed") -> Object:
        return thing("velero.io/v1", "Backup", path,
                     {"phase": phase, "completionTimestamp": ago(age)},
                     labels={"velero.io/schedule-name": of} if of else {})

    def secret(path: str, age: float, store: str, synced: bool) -> Object:
        return thing("external-secrets.io/v1", "ExternalSecret", path,
                     ready(synced, "SecretSyncedError") | {"refreshTime": ago(age)},
                     {"secretStoreRef": {"kind": "ClusterSecretStore", "name": store}})

    def rollout(name: str, available: int, wanted: int) -> Object:
        return thing("argoproj.io/v1alpha1", "Rollout", f"shop/{name}",
                     {"phase": "Healthy", "availableReplicas": available}, {"replicas": wanted})

    cnpg = "postgresql.cnpg.io/v1"
    return [
        certificate("expired", -3.5), certificate("soon", 5.5), certificate("2024", 80),

        schedule("velero/daily"), backup("velero/daily-1", "daily", 30.5),
        backup("velero/daily-2", "daily", 6.5),
        schedule("velero/failing"), backup("velero/failing-1", "failing", 3.5 * DAY),
        backup("velero/failing-2", "failing", 1, "PartiallyFailed"),
        schedule("velero/new", made=2.5), schedule("velero/paused", paused=True),
        backup("velero/by-hand", "", 1),
        # Namesakes of velero/daily, in another namespace and of another operator.
        schedule("edge/daily", made=5.5 * DAY),
        thing(cnpg, "ScheduledBackup", "velero/daily", {}, creationTimestamp=ago(4.5 * DAY)),
        thing(cnpg, "Cluster", "shop/db", {"phase": "Cluster in healthy state", "instances": 3,
                                           "readyInstances": 3, "lastSuccessfulBackup": ago(9.5)},
              {"instances": 3}),

        thing("external-secrets.io/v1", "ClusterSecretStore", "vault", ready(False)),
        secret("shop/password", 2.5 * DAY, "vault", False),
        secret("edge/key", 4.5, "vault", False), secret("shop/token", 0.5, "other", True),
        thing("image.toolkit.fluxcd.io/v1", "ImageRepository", "shop/parked",
              ready() | {"lastScanResult": {"scanTime": ago(20 * DAY)}}, {"suspend": True}),

        rollout("web", 1, 4), rollout("idle", 0, 0),
        thing("monitoring.coreos.com/v1", "Alertmanager", "shop/silent", {}, {"replicas": 2}),
    ]
