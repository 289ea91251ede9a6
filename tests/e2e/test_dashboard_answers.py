"""What the panels about deadlines, causes, incidents and pushes say when things go wrong."""

import json
import time
from datetime import datetime, timezone

import pytest

import rig
from rig.bad_day import backups
from rig.custom_resources import definitions_for
from rig.dashboard_objects import catalog_objects, ready, thing
from rig.grafana import Grafana
from rig.promtool import RULES
from rig.vpn import mask_provider, timestamp
from rig.widgets import Widgets
from rig.workloads import bare, crashing, pod, workload

FLUX = "toolkit.fluxcd.io/v1"


def mask(path, *tags):
    return thing("vpn.beebs.dev/v1", "Mask", path,
                 {"phase": "ErrNoProviders", "lastUpdated": timestamp()}, {"providers": tags})


def causes():
    """Each way for one object to explain another, beside the catalog's store and its secrets."""
    provider = mask_provider("eu", "ErrVerifyFailed")
    provider["spec"]["tags"] = ["eu", "fast"]
    database = "db.example.com/v1"
    return [
        thing(f"source.{FLUX}", "GitRepository", "flux/git", ready(False)),
        thing(f"kustomize.{FLUX}", "Kustomization", "shop/base", ready(False, "ArtifactFailed"),
              {"sourceRef": {"kind": "GitRepository", "name": "git", "namespace": "flux"}}),
        thing(f"kustomize.{FLUX}", "Kustomization", "shop/app", ready(False, "DependencyNotReady"),
              {"dependsOn": [{"name": "base"}]}),
        thing(f"kustomize.{FLUX}", "Kustomization", "edge/namesake", ready(False),
              {"dependsOn": [{"name": "base"}]}),
        provider, mask("shop/twice", "eu", "fast"), mask("shop/other-tag", "us"),
        thing(database, "XDatabase", "composite", ready(False)),
        thing(database, "Disk", "shop/disk", ready(False), ownerReferences=[{
            "apiVersion": database, "kind": "XDatabase", "name": "composite", "controller": True}]),
    ]


def dead_pods():
    """The crashing pods of a Hoprd that says Running, and of an operator."""
    node = bare("hoprnet.org/v1alpha3", "Hoprd", "hopr/relay", spec={"enabled": True},
                status={"phase": "Running"})
    relay = workload("hopr/relay", node, available=0)
    keda = workload("keda/keda-operator", available=0, image="ghcr.io/kedacore/keda:2")
    return [node, relay, pod(relay, **crashing("OOMKilled", 137)), keda, pod(keda, **crashing()),
            bare("keda.sh/v1alpha1", "ScaledObject", "shop/scaled", spec={}, status=ready())]


@pytest.fixture(scope="module")
def grafana(tmp_path_factory):
    """Two replicas of two shards on objects dated by the real clock."""
    directory = tmp_path_factory.mktemp("fleet")
    now = datetime.now(timezone.utc)
    kalm = thing("core.kalm.dev/v1alpha1", "HttpsCert", "kalm",
                 ready() | {"expireTimestamp": int(now.timestamp() + 2.5 * 86400)})
    gateway = thing("submariner.io/v1", "Gateway", "edge/gateway", {
        "haStatus": "active", "localEndpoint": {"cluster_id": "100"},
        "connections": [{"status": "connected", "endpoint": {"cluster_id": "200"}}]},
        annotations={"update-timestamp": str(int(now.timestamp()))})
    (directory / "all.json").write_text(
        json.dumps([*catalog_objects(now), kalm, gateway, *causes(), *dead_pods(),
                    *backups("hourly", "@hourly", 9 * 60),
                    *backups("weekly", "@every 168h", 6 * 24 * 60)]))
    miscounted = mask_provider("miscounted")
    miscounted["spec"]["maxSlots"] = "many"
    (directory / "vpn.json").write_text(json.dumps(miscounted))
    flags = ("--discover", "--from=all.json", f"--now={now.isoformat()}")
    vitals = rig.Vitals(directory)
    try:
        shards = [vitals.serve(*flags, f"--shard={shard}", "--total-shards=2").address
                  for shard in (0, 0, 1, 1)]
        static = [{"targets": shards, "labels": {"job": "files"}},
                  {"targets": [vitals.serve("--from=vpn.json").address], "labels": {"job": "vpn"}}]
        with rig.Prometheus(directory / "prometheus", static, interval="5s") as prometheus:
            prometheus.wait_scraped(5)
            yield Grafana(prometheus)
    finally:
        vitals.close()


@pytest.fixture(scope="module")
def tables(grafana):
    return {title: table for (_, title), table in grafana.tables(
        "files", "overview", "catalog", "submariner", "hopr").items()}


def test_the_top_row_counts_what_is_due(grafana):
    figures = {"Expired": "1 of 4", "Expiring": "2 of 4", "Backups overdue": "1 of 8",
               "Short of replicas": "2 of 4"}
    assert {title: grafana.tile("catalog", title) for title in figures} == figures
    assert {grafana.tile("catalog", title, "vpn") for title in figures} == {"none"}
    assert grafana.tile("catalog", "Backups overdue", namespace="shop") == "0 of 1"


def test_what_expires_first_comes_first(tables):
    assert tables["Soonest to expire"].cells("Days left", "Kind", "Name") == [
        ("-3.5 (red)", "Certificate", "expired"), ("2.5 (yellow)", "HttpsCert", "kalm"),
        ("5.5 (yellow)", "Certificate", "soon"), ("80.0 (green)", "Certificate", "2024")]


def test_a_schedule_is_judged_by_its_own_good_backups_and_its_own_times(tables):
    assert tables["Backups"].cells("Last good", "Kind", "Namespace", "Name") == [
        ("9.0 hours", "Schedule", "backups", "hourly"),
        ("6.0 days", "Schedule", "backups", "weekly"),
        ("none", "Schedule", "edge", "daily"),
        ("none", "ScheduledBackup", "velero", "daily"),
        ("3.5 days", "Schedule", "velero", "failing"),
        ("9.5 hours", "Cluster", "shop", "db"),
        ("6.5 hours", "Schedule", "velero", "daily"),
        ("none", "Schedule", "velero", "new")]
    assert tables["Backups"].cells("State", "Reason")[:2] == [
        ("degraded (red)", "BackupOverdue"), ("healthy (green)", "Scheduled")]


def test_an_old_sync_is_shown_with_its_state(tables):
    assert tables["Syncs"].cells("State", "Name") == [
        ("degraded (red)", "password"), ("degraded (red)", "key"), ("healthy (green)", "token"),
        ("suspended (blue)", "parked")]
    assert tables["Syncs"].cells("Last sync")[:2] == [("2.5 days",), ("4.5 hours",)]


def test_a_root_and_a_node_show_what_is_wrong_with_their_pod(tables):
    evidence = dict(tables["Root causes"].cells("Name", "Evidence"))
    assert evidence["relay"] == "Pod: OOMKilled (exit code 137)"
    assert evidence["keda-operator"] == "Pod: CrashLoopBackOff (exit code 1)"
    assert evidence["git"] == "Its operator says Failed."
    assert tables["Nodes"].cells("State", "Phase", "Pod") == [
        ("degraded (red)", "Running (green)", "OOMKilled (exit code 137)")]


def test_a_dead_operator_counts_under_its_own_name(tables):
    assert dict(tables["Root causes"].cells("Name", "Operator"))["keda-operator"] == "KEDA"
    degraded = dict(tables["By operator"].cells("Operator", "Degraded"))
    assert degraded["KEDA"] == "1 (red)" and not {"apps", "Kubernetes"} & degraded.keys()


def test_a_field_that_cannot_be_read_is_named(grafana):
    table = grafana.tables("vpn", "exporter")["exporter", "Since each process started"]
    assert table.cells("Times", "Kind", "Field") == [("1", "MaskProvider", "spec.maxSlots")]


def test_a_cluster_named_by_a_number_is_not_shown_as_a_latency(tables):
    assert tables["Latency, cluster by cluster"].cells("From \\ to", "200") == [
        ("100", "connected (green)")]


def test_replicas_that_are_not_reported_are_not_ready(tables):
    assert dict(tables["Replicas that are not ready"].cells("Name", "Ready")) == {
        "silent": "0 of 2", "web": "1 of 4"}


def test_each_way_of_causing_is_followed_to_its_root_across_shards(tables):
    vault, git = "ClusterSecretStore vault", "GitRepository flux/git"
    assert dict(tables["Objects with a cause"].cells("Name", "Cause")) == {
        "password": vault, "key": vault, "base": git, "app": git, "twice": "MaskProvider vpn/eu",
        "composite": "Disk shop/disk", "scaled": "Deployment keda/keda-operator"}
    roots = tables["Root causes"].cells("Affects", "Name")
    assert {name: count for count, name in roots if count != "0"} == {
        "vault": "2", "git": "2", "eu": "1", "disk": "1", "keda-operator": "1"}


def test_a_cause_outside_the_chosen_namespace_still_explains(grafana):
    chosen = {"by": ["name"], "namespace": "shop"}
    assert ("base",) not in grafana.panel("overview", "Root causes", **chosen)
    explained = grafana.panel("overview", "Objects with a cause", **chosen)
    assert ("base",) in explained and ("key",) not in explained


def test_incidents_are_counted_once_and_outlast_recovery(
        vitals, cluster, api, group, namespace, new_prometheus, tmp_path):
    widgets = Widgets(api, group, namespace).install(old=-1, again=-1, once=1, never=1)
    replicas = [vitals.serve(f"--custom-resource-state={widgets.write_config(tmp_path)}",
                             kubeconfig=cluster.kubeconfig) for _ in range(2)]
    prometheus = new_prometheus(*(replica.address for replica in replicas), interval="1s")

    def turn(**values):
        widgets.put(**values)
        for name, value in values.items():
            prometheus.wait_until(
                lambda: prometheus.value(f'count(widget_value{{name="{name}"}} == {value})') == 2)

    def after_scrapes(count):
        scrapes = "min(sum_over_time(up[1h]))"
        goal = (prometheus.value(scrapes) or 0) + count
        prometheus.wait_until(lambda: (prometheus.value(scrapes) or 0) >= goal, timeout=90)

    prometheus.wait_scraped(2)
    after_scrapes(2)
    start = time.time()
    after_scrapes(3)
    for value in (1, -1, 1, -1):
        turn(again=value, once=value)
    turn(once=1)
    after_scrapes(3)

    grafana = Grafana(prometheus)
    ask = ("overview", "Objects with the most incidents", "kube-vitals", ["name"])
    assert grafana.panel(*ask) == {("old",): 1, ("again",): 3, ("once",): 2}
    assert grafana.panel(*ask, __range=f"{round(grafana.moment - start)}s") == {
        ("again",): 2, ("once",): 2}


def test_a_cause_stands_while_neither_object_can_be_read(vitals, new_cluster, new_prometheus):
    cluster = new_cluster()
    objects = [item for item in causes() if item["metadata"]["name"] in ("git", "base")]
    cluster.api.install_crds(definitions_for(objects))
    cluster.api.apply_all(objects)
    daemon = vitals.serve("--discover", kubeconfig=cluster.kubeconfig)
    prometheus = new_prometheus(daemon.address, interval="1s")

    def explained():
        return ("base",) in Grafana(prometheus).panel(
            "overview", "Objects with a cause", "kube-vitals", by=["name"])

    prometheus.wait_until(explained, timeout=60)
    cluster.stop()
    prometheus.wait_until(lambda: prometheus.query(
        'kube_vitals_source_state{kind="GitRepository", state="stale"} == 1'), timeout=120)

    # On a busy machine, one scrape may time out.
    rig.eventually(lambda: ("GitRepository", "stale") in Grafana(prometheus).panel(
        "overview", "Unread kinds", "kube-vitals", by=["kind", "state"]), 120)
    rig.eventually(explained)


def test_with_only_a_cron_job_a_failed_or_missing_push_is_blindness(
        vitals, new_prometheus, tmp_path, cleanup):
    [rules] = rig.load_objects(RULES)
    for rule in (rule for group in rules["groups"] for rule in group["rules"]):
        if rule.get("record") == "kube_vitals:threshold:push_age_minutes":
            rule["expr"] = "0.1"
    (tmp_path / "rules.yaml").write_text(json.dumps(rules))
    gateway = cleanup.enter_context(rig.pushgateway(tmp_path))
    prometheus = new_prometheus({"targets": [gateway.address], "labels": {"job": "pushgateway"}},
                                config={"rule_files": [str(tmp_path / "rules.yaml")]},
                                interval="1s")

    def blind(*push):
        if push:
            vitals.run("check", *push, "--push", gateway.url,
                       stdin=json.dumps(mask_provider("calm")))
        return Grafana(prometheus).panel("overview", "Kinds that cannot be read", "kube-vitals")

    rig.eventually(lambda: blind("--from=-") == {(): 0}, timeout=60, interval=0.5)
    rig.eventually(lambda: blind("--kubeconfig=missing")[()] > 0, interval=0.5)
    rig.eventually(lambda: blind("--from=-") == {(): 0}, interval=0.5)
    rig.eventually(lambda: blind()[()] > 0, interval=0.5)
    assert Grafana(prometheus).tile("vpn", "Kinds that cannot be read", "kube-vitals") > 0
