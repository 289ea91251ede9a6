"""A bad day: outages that a status tells and outages that none does, amid ordinary work.

A real kube-controller-manager makes the pods, and a real Prometheus and Alertmanager deliver the
alerts. Seconds stand for minutes.
"""

import contextlib
import itertools
import random
import time
from datetime import datetime, timezone

import pytest

import rig
from rig import bad_day
from rig.bad_day import KUSTOMIZATION, past, says
from rig.examples import own_crds
from rig.kubelet import Kubelet
from rig.workloads import bare, event, lease, workload

TEAMS = {"hopr": "network", "mesh": "network", "shop": "shop", "blog": "blog", "chat": "chat",
         "certs": "security", "keda": "scaling", "policy": "platform", "busy": "busy",
         "backups": "storage", "builds": "data", "repairs": "data"}
CONFIG = {"discover": True, "namespaceLabels": ["team"], "thresholds": {"workload": "3s"},
          "timing": {"probe": "1s"},
          "overrides": [{"namespaces": ["busy"],
                         "thresholds": {"workload": "20s", "progress": "25s"}}]}
ISSUER = ("cert-manager.io/v1", "Issuer")
SCALED = ("keda.sh/v1alpha1", "ScaledObject")
SECRET = ("external-secrets.io/v1", "ExternalSecret")
APP = ("example.com/v1", "App")


def now(digits=""):
    return datetime.now(timezone.utc).strftime(f"%Y-%m-%dT%H:%M:%S{digits}Z")


class World:
    def __init__(self, cluster):
        self.api = cluster.api
        kinds = (ISSUER, SCALED, SECRET, APP, *bad_day.NAMESPACED, *bad_day.CLUSTER_SCOPED)
        self.api.install_crds([*own_crds(), *(
            rig.custom_resource_definition(group, kind, [version],
                                           (api_version, kind) not in bad_day.CLUSTER_SCOPED)
            for api_version, kind in kinds for group, version in [api_version.split("/")])])
        for name, team in TEAMS.items():
            self.api.apply({"apiVersion": "v1", "kind": "Namespace",
                            "metadata": {"name": name, "labels": {"team": team}}})

    def make(self, kind, path, **fields):
        return self.api.apply(bare(*kind, path, **{"status": says(Ready="True")} | fields))

    def deploy(self, path, owner=None, replicas=1, strategy=None, **options):
        made = workload(path, owner, wanted=replicas, env=[{"name": "KEY", "value": "CANARY"}],
                        **options)
        del made["status"], made["spec"]["template"]["spec"]["serviceAccountName"]
        if strategy:
            made["spec"]["strategy"] = strategy
        return self.api.apply(made)

    def is_available(self, made):
        return self.api.get(made)["status"].get("availableReplicas") == made["spec"]["replicas"]

    def renew(self, path):
        made = lease(path, 0)
        self.api.apply(made | {"spec": made["spec"] | {"leaseDurationSeconds": 2,
                                                       "renewTime": now(".%f")}})

    def serve(self, path):
        """A Service for the workload of that name, as a webhook names it."""
        namespace, name = path.split("/")
        self.api.apply(bare("v1", "Service", path,
                            spec={"selector": {"app": name}, "ports": [{"port": 443}]}))
        return {"service": {"namespace": namespace, "name": name}}

    def refusal(self):
        """The API server's own words, when it cannot call the webhook."""
        with pytest.raises(rig.ApiError) as error:
            self.api.request("POST", "/api/v1/namespaces/shop/configmaps?dryRun=All",
                             {"metadata": {"name": "settings"}})
        return str(error.value)


class OrdinaryWork:
    """Upgrades, rollouts, drains, scaling and restarts of an operator, which never come to rest."""

    def __init__(self, world):
        self.world, self.random, self.steps = world, random.Random(22), itertools.count()
        one_by_one = {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}
        shapes = {"rolling": {"replicas": 4, "strategy": one_by_one}, "surging": {"replicas": 3},
                  "single": {"strategy": {"type": "Recreate"}},
                  "ordered": {"replicas": 2, "kind": "StatefulSet"}}
        self.workloads = [world.deploy(f"busy/{name}", world.make(APP, f"busy/{name}"), **shape)
                          for name, shape in shapes.items()]
        self.workloads.append(world.deploy("busy/operator", image="example.com/hoprd-operator:1"))

    def step(self):
        api, made = self.world.api, self.random.choice(self.workloads)
        api.apply_all(bad_day.upgrade(next(self.steps)))
        action = self.random.choice(["roll", "drain", "scale"])
        if action == "roll":
            api.patch(made, {"spec": {"template": {"metadata": {"annotations": {"at": now()}}}}})
        elif action == "drain":
            path = "/api/v1/namespaces/busy/pods"
            pods = api.request("GET", f"{path}?labelSelector=app={made['metadata']['name']}")
            for pod in pods["items"][:1]:
                with contextlib.suppress(rig.ApiError):
                    api.request("DELETE", f"{path}/{pod['metadata']['name']}")
        elif made is not self.workloads[-1]:
            api.patch(made, {"spec": {"replicas": self.random.randrange(5)}})


def test_each_outage_is_told_once_by_its_root(new_cluster, cleanup, vitals, monitor, webhook):
    # With this flag the server looks for a Service's endpoints, finds none, and calls nothing.
    cluster = new_cluster("--enable-aggregator-routing=true")
    cluster.start_controllers(*(f"{name}-controller" for name in (
        "deployment", "replicaset", "statefulset", "serviceaccount")))
    world = World(cluster)
    api = world.api
    kubelet = cleanup.enter_context(Kubelet(api))

    node = world.make(("hoprnet.org/v1alpha3", "Hoprd"), "hopr/node", spec={"enabled": True},
                      status={"phase": "Running"})
    mesh = world.make(("interconnectedcloud.github.io/v1alpha1", "Interconnect"), "mesh/routers",
                      spec={"deploymentPlan": {"size": 2}}, status={"pods": ["a", "b"]})
    for name in ("shop", "blog"):
        world.make(ISSUER, f"{name}/ca")
        world.make(SCALED, f"{name}/worker")
    secret = world.make(SECRET, "shop/password")
    applied = [world.make(KUSTOMIZATION, f"{team}/{name}")
               for team in ("shop", "blog", "chat") for name in ("base", "apps")]
    cert_manager = world.deploy("certs/cert-manager", image="example.com/cert-manager-controller")
    work = OrdinaryWork(world)
    workloads = [cert_manager, world.deploy("hopr/node", node), world.deploy("policy/guard"),
                 world.deploy("mesh/routers", mesh, 2), *work.workloads]
    rig.eventually(lambda: all(map(world.is_available, workloads)), 90)
    api.apply(bare("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "guard",
                   webhooks=[{"name": "guard.example.com", "sideEffects": "None",
                              "admissionReviewVersions": ["v1"],
                              "clientConfig": world.serve("policy/guard"),
                              "namespaceSelector": {"matchLabels": {"team": "shop"}},
                              "rules": [{"apiGroups": [""], "apiVersions": ["v1"],
                                         "operations": ["CREATE"], "resources": ["configmaps"]}]}]))

    api.patch(bare("v1", "Namespace", "repairs"),
              {"metadata": {"annotations": {"kube-vitals/ignore-until": past(-bad_day.HOUR)}}})
    for item in bad_day.routine():
        cluster.plant(item)
    cluster.plant(bad_day.database("blog/posts", 3, LastBackupSucceeded="False LastBackupFailed"))

    daemon = vitals.serve("--log-level=debug", kubeconfig=cluster.kubeconfig, config=CONFIG)
    assert "Deployment" not in daemon.get("/metrics").text
    monitor(daemon, healthy="node")
    rig.eventually(lambda: webhook.alerts, 60)  # of the lesser fault that was there before

    told_by_status = [cluster.plant(item) for item in bad_day.faults()]
    kubelet.crash("node")
    kubelet.failing["routers"] = {"restartCount": 0, "state": {"running": {}}}
    kubelet.crash("guard")
    api.patch(cert_manager, {"spec": {"replicas": 0}})
    world.renew("keda/operator.keda.sh")  # for the last time; its pod runs elsewhere
    rig.eventually(lambda: not world.is_available(workloads[2]))
    refusal = world.refusal()
    for item in applied:
        api.patch(item, {"status": says(0, refusal, Ready="False ReconciliationFailed")})
    api.apply(event(secret, "UpdateFailed", message="Code: 403. CANARY") | {"lastTimestamp": now()})
    api.patch(secret, {"status": says(Ready="False SecretSyncedError")})

    expected = {
        ("KubeVitalsObjectCritical", "Hoprd", "node", "network"): "CrashLoopBackOff (exit code 1)",
        ("KubeVitalsObjectCritical", "Interconnect", "routers", "network"): "0 of 2 available",
        ("KubeVitalsOperatorDown", "Deployment", "cert-manager", "security"): "is scaled to zero",
        ("KubeVitalsOperatorDown", "Lease", "operator.keda.sh", "scaling"): "has lapsed",
        ("KubeVitalsObjectCritical", "Deployment", "guard", "platform"): "that it affects: 6",
        ("KubeVitalsObjectDegraded", "ExternalSecret", "password", "shop"): "UpdateFailed",
        ("KubeVitalsObjectDegraded", "Cluster", "posts", "blog"): "BackupFailed",
        ("KubeVitalsObjectCritical", "Cluster", "posts", "blog"): "NoInstancesReady",
        ("KubeVitalsObjectCritical", "Cluster", "orders", "shop"): "NoInstancesReady",
        ("KubeVitalsObjectCritical", "Certificate", "checkout", "shop"): "SecretLost",
        ("KubeVitalsObjectDegraded", "Certificate", "wiki", "shop"): "DependencyMissing",
        ("KubeVitalsBackupOverdue", "Schedule", "hourly", "storage"): "no good backup",
        ("KubeVitalsObjectDegraded", "GitRepository", "fleet", "platform"): "GitOperationFailed",
        ("KubeVitalsObjectDegraded", "Kustomization", "storefront", "shop"): "HealthCheckFailed"}

    def told(status):
        """Alertmanager repeats the alerts of a group whenever one of them changes."""
        found = {}
        for alert in webhook.alerts:
            if alert["status"] == status:
                key = tuple(map(alert["labels"].get, ("alertname", "kind", "name", "label_team")))
                found.setdefault(key, {})[alert["startsAt"], alert["fingerprint"]] = alert
        return found

    until = time.time() + 35  # longer than any `for`, and than the thresholds of the ordinary work
    while time.time() < until + (60 if len(told("firing")) < len(expected) else 0):
        work.step()
        time.sleep(1)

    assert set(told("firing")) == set(expected)
    for key, alerts in told("firing").items():
        [alert] = alerts.values()
        assert expected[key] in alert["annotations"]["description"]
    changes = daemon.get("/api/v1/history?namespace=busy").json()["changes"]
    assert [change for change in changes if change["state"] == "degraded"] == []
    assert "CANARY" not in "".join([
        daemon.log, str(webhook.notifications), *(daemon.get(path).text for path in (
            "/metrics", "/api/v1/health?details=true", "/api/v1/history"))])

    kubelet.failing.clear()
    api.patch(cert_manager, {"spec": {"replicas": 1}})
    api.delete(lease("keda/operator.keda.sh", 0))
    for item in (*applied, secret):
        api.patch(item, {"status": says(Ready="True")})
    for item in told_by_status:
        api.delete(item)
    rig.eventually(lambda: set(told("resolved")) == set(expected), 60)
    assert [len(alerts) for alerts in told("firing").values()] == [1] * len(expected)
    assert {row["kind"] for row in daemon.health()["objects"]}.isdisjoint({"Deployment", "Lease"})


def test_a_dead_conversion_webhook_is_told_in_place_of_the_blindness(
        new_cluster, vitals, monitor, webhook):
    cluster = new_cluster("--enable-aggregator-routing=true")
    world = World(cluster)
    crd = rig.custom_resource_definition("example.com", "Old", ("v1", "v2"))
    world.api.install_crds([crd])
    world.make(("example.com/v1", "Old"), "shop/old")
    world.make(APP, "shop/app")
    world.deploy("policy/converter")  # with no controller, it never has a pod
    crd["spec"]["conversion"] = {"strategy": "Webhook", "webhook": {
        "conversionReviewVersions": ["v1"], "clientConfig": world.serve("policy/converter")}}
    for version in crd["spec"]["versions"]:
        version["storage"] = version["name"] == "v2"
    world.api.apply(crd)

    daemon = vitals.serve(kubeconfig=cluster.kubeconfig,
                          config=CONFIG | {"timing": {"request": "2s"}})
    rig.eventually(lambda: daemon.source("Old").get("cause", {}).get("name") == "converter", 60)
    prometheus = monitor(daemon, healthy="app")
    rig.eventually(lambda: webhook.alerts)
    rig.eventually(lambda: prometheus.value('count_over_time(kube_vitals:incident[1m])') > 20, 60)
    assert [(alert["labels"]["name"], alert["labels"]["reason"]) for alert in webhook.alerts] == [
        ("converter", "WebhookDown")]
