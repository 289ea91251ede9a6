"""Operators' objects on a bad day: routine work that must wake nobody, and faults that must."""

from collections.abc import Iterator
from datetime import datetime, timezone
from typing import Any

from rig.api import Object
from rig.workloads import ago, bare, reference

HOUR, DAY = 60, 24 * 60
CERTIFICATE = ("cert-manager.io/v1", "Certificate")
DATABASE = ("postgresql.cnpg.io/v1", "Cluster")
SCHEDULE, BACKUP = ("velero.io/v1", "Schedule"), ("velero.io/v1", "Backup")
CRON, WORKFLOW = ("argoproj.io/v1alpha1", "CronWorkflow"), ("argoproj.io/v1alpha1", "Workflow")
REPOSITORY = ("source.toolkit.fluxcd.io/v1", "GitRepository")
CHART = ("source.toolkit.fluxcd.io/v1", "HelmChart")
KUSTOMIZATION = ("kustomize.toolkit.fluxcd.io/v1", "Kustomization")
RELEASE = ("helm.toolkit.fluxcd.io/v2", "HelmRelease")
CLAIM, COMPOSITE = ("example.com/v1", "Postgres"), ("example.com/v1", "XPostgres")
INSTANCE = ("rds.aws.upbound.io/v1beta1", "Instance")
NAMESPACED = (CERTIFICATE, DATABASE, SCHEDULE, BACKUP, CRON, WORKFLOW, REPOSITORY, CHART,
              KUSTOMIZATION, RELEASE, CLAIM)
CLUSTER_SCOPED = (COMPOSITE, INSTANCE)


def past(minutes: float) -> str:
    return ago(minutes, datetime.now(timezone.utc))


def says(minutes: float = 0, message: str = "", **conditions: str) -> Object:
    """A status whose conditions, given as Type="STATUS REASON", date from that long ago."""
    return {"conditions": [
        {"type": name, "status": text.split()[0], "reason": text.split()[-1], "message": message,
         "lastTransitionTime": past(minutes)} for name, text in conditions.items()]}


def aged(kind: tuple[str, str], path: str, minutes: float = 90 * DAY, owner: Object | None = None,
         labels: Object | None = None, **fields: Any) -> Object:
    item = bare(*kind, path, owner, **fields)
    item["metadata"] |= {"creationTimestamp": past(minutes), "labels": labels or {}}
    return item


def backups(name: str, cron: str, last: float) -> Iterator[Object]:
    yield aged(SCHEDULE, f"backups/{name}", spec={"schedule": cron}, status={"phase": "Enabled"})
    yield aged(BACKUP, f"backups/{name}-last", last, labels={"velero.io/schedule-name": name},
               status={"phase": "Completed", "completionTimestamp": past(last)})


def routine() -> Iterator[Object]:
    """Old failed runs, a weekly backup and a database that takes long to create."""
    yield aged(CRON, "builds/etl", status={"phase": "Active", "failed": 100, "succeeded": 1})
    of_etl = {"workflows.argoproj.io/cron-workflow": "etl"}
    for n in range(200):  # every other one was started by hand
        yield aged(WORKFLOW, f"builds/run-{n}", HOUR + n, labels=of_etl if n % 2 else None,
                   status={"phase": "Failed", "finishedAt": past(HOUR + n)})
    yield aged(WORKFLOW, "builds/good", 10, labels=of_etl,
               status={"phase": "Succeeded", "finishedAt": past(5)})
    yield from backups("weekly", "@every 168h", 6 * DAY)

    creating = says(26, Synced="True ReconcileSuccess", Ready="False Creating")
    claim = aged(CLAIM, "shop/ledger", 26, status=creating, spec={
        "resourceRef": {"apiVersion": COMPOSITE[0], "kind": COMPOSITE[1], "name": "ledger-x"}})
    composite = aged(COMPOSITE, "ledger-x", 26, status=creating, spec={
        "compositionRef": {"name": "pg"}, "claimRef": reference(claim) | {"namespace": "shop"}})
    yield from (claim, composite,
                aged(INSTANCE, "ledger-db", 26, composite, spec={"forProvider": {}},
                     status=creating))


def upgrade(step: int) -> list[Object]:
    """A Helm release that is upgraded again and again, and waits each time for its chart."""
    chart, release = [("Unknown Progressing", "False SourceNotReady"),
                      ("True ChartPullSucceeded", "Unknown Progressing"),
                      ("True ChartPullSucceeded", "True UpgradeSucceeded")][step % 3]
    return [aged(CHART, "busy/web", status=says(Ready=chart)),
            aged(RELEASE, "busy/web", status=says(Ready=release) | {"helmChart": "busy/web"})]


def database(path: str, ready: int, **conditions: str) -> Object:
    """A CloudNativePG Cluster that has had so many instances ready for six minutes."""
    phase = "Cluster in healthy state" if ready else "Waiting for the instances to become active"
    status = says(6, Ready="True ClusterIsReady" if ready else "False ClusterIsNotReady",
                  **conditions)
    return aged(DATABASE, path, spec={"instances": 3},
                status=status | {"phase": phase, "instances": 3, "readyInstances": ready})


def certificate(name: str, issuer: str, status: Object, minutes: float = 90 * DAY) -> Object:
    return aged(CERTIFICATE, f"shop/{name}", minutes, spec={"issuerRef": {"name": issuer}},
                status=status)


def faults() -> Iterator[Object]:
    yield database("shop/orders", 0)
    yield database("blog/posts", 0, LastBackupSucceeded="False LastBackupFailed")
    yield database("repairs/archive", 0)  # its namespace is under maintenance
    yield from backups("hourly", "@hourly", 9 * HOUR)
    issuing = says(6, Ready="False DoesNotExist", Issuing="True DoesNotExist")
    yield certificate("checkout", "ca", issuing | {"revision": 4})
    yield certificate("wiki", "nowhere", issuing, 6)

    # The source still serves its artifact, so it is not why the health check fails.
    yield aged(REPOSITORY, "policy/fleet", status=says(Ready="False GitOperationFailed") | {
        "artifact": {"revision": "main@sha1:abc"}})
    source = {"kind": "GitRepository", "namespace": "policy", "name": "fleet"}
    yield aged(KUSTOMIZATION, "shop/storefront", spec={"sourceRef": source},
               status=says(Ready="False HealthCheckFailed"))
