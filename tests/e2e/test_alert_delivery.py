"""From a failing object to a webhook, through a real Prometheus and Alertmanager."""

import json
import time

import rig
from rig.api import with_conversion_webhook
from rig.dashboard_objects import ready as conditions, thing
from rig.grafana import Grafana
from rig.stories import WIDGET
from rig.vpn import mask_provider, timestamp


def evaluates_for(prometheus, seconds):
    until = time.time() + seconds
    rig.eventually(lambda: prometheus.query(f"timestamp(kube_vitals:incident) > {until}"),
                   seconds + 60)


def test_a_failing_provider_is_delivered_once_and_then_resolved(
        cluster, builtin_crds, api, namespace, vitals, monitor, webhook):
    provider = api.apply(mask_provider("eu", labels={"team": "network"}), namespace)
    replicas = [vitals.serve(f"--namespaces={namespace}", "--labels=team",
                             kubeconfig=cluster.kubeconfig) for _ in range(2)]
    monitor(*replicas)
    assert not webhook.alerts

    for phase in ("Verifying", "ErrVerifyFailed", "Verifying"):  # too brief for a scrape to see
        api.patch(provider, {"status": {"phase": phase, "lastUpdated": timestamp()}})
    [alert] = rig.eventually(lambda: webhook.alerts)
    assert alert["status"] == "firing"
    assert alert["labels"] == {
        "alertname": "MaskProviderVerificationFailing", "severity": "critical",
        "group": "vpn.beebs.dev", "kind": "MaskProvider", "namespace": namespace, "name": "eu",
        "label_team": "network"}
    assert alert["annotations"]["description"].startswith(f"MaskProvider {namespace}/eu failed")

    api.patch(provider, {"status": {"phase": "Ready", "lastVerified": timestamp(),
                                    "lastUpdated": timestamp()}})
    rig.eventually(lambda: len(webhook.alerts) > 1)
    assert [(each["status"], each["labels"]) for each in webhook.alerts] == [
        ("firing", alert["labels"]), ("resolved", alert["labels"])]


def test_the_alert_outlasts_a_stopped_operator_and_a_restart_between_attempts(
        cluster, builtin_crds, api, namespace, vitals, monitor, webhook):
    """One daemon keeps its memory and one loses it. Each is scraped as a cluster of its own."""
    def write(phase, seconds_ago=0, **status):
        api.patch(provider, {"status": {"phase": phase, "lastUpdated": timestamp(seconds_ago),
                                        **status}})

    def firing_since():
        return sorted((each["labels"]["cluster"], each["activeAt"])
                      for each in prometheus.call("alerts")["alerts"] if each["state"] == "firing")

    def delivered(*statuses):
        """Whether each cluster's alert came with just these, and no other alert did."""
        return sorted(((each["labels"]["cluster"], each["labels"]["alertname"], each["status"])
                       for each in webhook.alerts), key=lambda told: told[0]) == [
            (memory, "MaskProviderVerificationFailing", status)
            for memory in daemons for status in statuses]

    def stays_firing_while(condition):
        """It waits longer than any `for` and `keep_firing_for` that could be in play."""
        rig.eventually(lambda: len(prometheus.query(condition)) == 2)
        evaluates_for(prometheus, 7)
        assert firing_since() == began
        assert delivered("firing"), webhook.alerts

    provider = api.apply(mask_provider("eu"), namespace)
    daemons = {memory: vitals.serve(f"--namespaces={namespace}", *flags,
                                    kubeconfig=cluster.kubeconfig,
                                    listen=f"127.0.0.1:{rig.free_port()}")
               for memory, flags in (("kept", ["--state-dir=state"]), ("lost", []))}
    prometheus = monitor(*daemons.values(), clusters=daemons)
    write("ErrVerifyFailed")
    write("Verifying")
    rig.eventually(lambda: delivered("firing"))
    began = firing_since()

    write("Verifying", seconds_ago=600)  # as ten minutes after the operator stopped
    stays_firing_while('kube_vitals_health_now{reason="StaleStatus"}')

    write("Verifying")
    for daemon in daemons.values():
        daemon.stop()
    stays_firing_while("up == 0")
    for daemon in daemons.values():
        daemon.start()
    stays_firing_while('kube_vitals_health{cluster="kept", reason="VerifyFailed"}'
                       ' or kube_vitals_health{cluster="lost", reason="Verifying"}')

    write("Ready", lastVerified=timestamp())
    rig.eventually(lambda: delivered("firing", "resolved"))


def test_each_cause_is_delivered_once_to_its_team_from_two_shards(
        cluster, builtin_crds, api, namespace, vitals, monitor, webhook):
    def ready(status, reason):
        return {"status": {"conditions": [{"type": "Ready", "status": status, "reason": reason}]}}

    def secret(name, space, store):
        return api.apply({
            "apiVersion": "external-secrets.io/v1", "kind": "ExternalSecret",
            "metadata": {"name": name, "namespace": space},
            "spec": {"secretStoreRef": {"kind": "ClusterSecretStore", "name": store}},
            **ready("True", "SecretSynced")})

    def delivered():
        return sorted((each["receiver"], alert["labels"]["alertname"], alert["labels"].get("name"),
                       alert["status"])
                      for each in webhook.notifications for alert in each["alerts"])

    def description(name):
        [text] = [alert["annotations"]["description"] for alert in webhook.alerts
                  if alert["labels"]["name"] == name]
        return text

    api.install_crds([
        rig.custom_resource_definition("external-secrets.io", "ExternalSecret"),
        rig.custom_resource_definition("external-secrets.io", "ClusterSecretStore",
                                       namespaced=False)])
    spaces = [f"{namespace}-{number}" for number in range(4)]
    for space, team in zip([namespace, *spaces], ["network", "shop", "shop", "search", "search"]):
        cluster.api.apply({"apiVersion": "v1", "kind": "Namespace",
                           "metadata": {"name": space, "labels": {"team": team}}})
    vault, _ = (api.apply({"apiVersion": "external-secrets.io/v1", "kind": "ClusterSecretStore",
                           "metadata": {"name": name}, **ready("True", "Valid")})
                for name in ("vault", "sound"))
    secrets = [secret(f"key-{number}", spaces[number % 4], "vault") for number in range(40)]
    alone = secret("alone", spaces[0], "sound")
    provider = api.apply(mask_provider("eu"), namespace)
    shards = [vitals.serve(
        f"--namespaces={','.join([namespace, *spaces])}", "--watch=*.external-secrets.io",
        "--namespace-labels=team", f"--shard={shard}", "--total-shards=2",
        kubeconfig=cluster.kubeconfig) for shard in range(2)]
    assert all(shard.health(kind="ExternalSecret")["total"] > 1 for shard in shards)
    prometheus = monitor(*shards, interval="1s")

    api.patch(provider, {"status": {"phase": "ErrVerifyFailed", "lastUpdated": timestamp()}})
    for number in range(6):
        api.apply({"apiVersion": "vpn.beebs.dev/v1", "kind": "Mask",
                   "metadata": {"name": f"job-{number}", "namespace": spaces[0]},
                   "status": {"phase": "ErrNoProviders", "lastUpdated": timestamp()}})
    api.patch(vault, ready("False", "InvalidProviderConfig"))
    for each in [*secrets, alone]:
        api.patch(each, ready("False", "SecretSyncedError"))
    rig.eventually(lambda: prometheus.value("count(kube_vitals:explained)") == 46)
    evaluates_for(prometheus, 30)  # longer than any of them could wait for an alert
    first = [("network", "MaskProviderVerificationFailing", "eu", "firing"),
             ("platform", "KubeVitalsObjectDegraded", "vault", "firing"),
             ("shop", "KubeVitalsObjectDegraded", "alone", "firing")]
    assert delivered() == first and len(webhook.notifications) == 3
    assert description("vault").startswith(
        "ClusterSecretStore vault became degraded with NotReady, and has not recovered. "
        "Its operator says InvalidProviderConfig. Other objects that it affects: ")

    def current(name):
        [alert] = [alert for alert in prometheus.call("alerts")["alerts"]
                   if alert["labels"].get("name") == name]
        return alert["activeAt"], alert["annotations"]["description"]

    assert current("eu")[1].endswith("It takes no new Masks. Other objects that it affects: 6.")
    began, text = current("vault")
    assert text.endswith("affects: 40.")
    api.patch(vault, ready("False", "Unauthorized"))
    rig.eventually(lambda: current("vault") == (
        began, text.replace("InvalidProviderConfig", "Unauthorized")))

    for each in [*secrets[:1], *secrets[2:], vault]:
        api.patch(each, ready("True", "Valid"))
    rig.eventually(lambda: len(webhook.notifications) == 5, 90)
    assert delivered() == sorted([
        *first, ("platform", "KubeVitalsObjectDegraded", "vault", "resolved"),
        ("shop", "KubeVitalsObjectDegraded", "key-1", "firing")])


def test_check_the_api_the_alerts_and_the_dashboard_agree_on_the_roots(
        vitals, new_prometheus, quick_rules, tmp_path):
    needs = {f"link-{number}": [f"link-{number - 1}"] for number in range(20)} | {
        "branch": ["link-7", "sound"], "alone": ["sound"], "sound": [],
        "ring-a": ["ring-b"], "ring-b": ["ring-a"], "off-the-ring": ["ring-a"],
        "feeder": [], "fed-a": ["feeder", "fed-b"], "fed-b": ["fed-a"]}
    roots = {"link-0": 20, "feeder": 2, "alone": 0, "ring-a": 0, "ring-b": 0, "off-the-ring": 0}
    causes = {name: "feeder" if name.startswith("fed") else "link-0"
              for name in needs.keys() - {*roots, "sound"}}
    (tmp_path / "dump.json").write_text(json.dumps([
        thing("example.com/v1", "Widget", f"shop/{name}", conditions(name == "sound"),
              {"needs": others}) for name, others in needs.items()]))
    (tmp_path / "widget.json").write_text(json.dumps({"spec": {"resources": [WIDGET]}}))
    flags = (f"--from={tmp_path}/dump.json", "--watch=*.example.com",
             f"--custom-resource-state={tmp_path}/widget.json")
    shards = [vitals.serve(*flags, f"--shard={shard}", "--total-shards=2") for shard in range(2)]
    assert all(len(shard.metrics().select("kube_vitals_root")) > 1 for shard in shards)

    for answer in (vitals.run("check", *flags, "-o=json").json(), *(
            shard.health() for shard in shards)):
        broken = [item for item in answer["objects"] if item["state"] == "degraded"]
        assert {item["name"]: item["cause"]["name"] for item in broken if "cause" in item} == causes
        assert {item["name"]: item.get("affected", 0)
                for item in broken if "cause" not in item} == roots

    prometheus = new_prometheus(*(shard.address for shard in shards),
                                config={"rule_files": [str(quick_rules)]})
    prometheus.wait_scraped(2)
    rig.eventually(lambda: prometheus.value("count(kube_vitals:health)") == len(needs))
    rig.eventually(lambda: {alert["labels"].get("name"): (alert["state"], float(alert["value"]))
                            for alert in prometheus.call("alerts")["alerts"]} == {
        name: ("firing", affected) for name, affected in roots.items()})
    named = {(name, f"example.com/Widget/shop/{root}") for name, root in causes.items()}
    assert {(each.labels["name"], each.labels["root"])
            for each in prometheus.query("kube_vitals:root")} == named
    assert {each.labels["name"] for each in prometheus.query("kube_vitals:explained")} == {*causes}

    grafana = Grafana(prometheus)
    assert grafana.panel("overview", "Root causes", "kube-vitals", ["name"]) == {
        (name,): affected for name, affected in roots.items()}
    assert grafana.panel("overview", "Objects with a cause", "kube-vitals",
                         ["name", "root"]).keys() == named


def test_a_scrape_that_overrides_namespaces_is_named_as_the_cause(
        vitals, new_prometheus, quick_rules, tmp_path):
    """As OpenShift's user-workload monitoring does."""
    (tmp_path / "dump.json").write_text(json.dumps([
        thing("cert-manager.io/v1", "Certificate", f"{space}/web", conditions(False))
        for space in ("shop", "search")]))
    daemon = vitals.serve("--discover", f"--from={tmp_path}/dump.json")
    prometheus = new_prometheus(config={"rule_files": [str(quick_rules)], "scrape_configs": [{
        "job_name": "kube-vitals",
        "static_configs": [{"targets": [daemon.address], "labels": {"namespace": "vitals"}}]}]})
    [alert] = rig.eventually(lambda: [
        alert for alert in prometheus.call("alerts")["alerts"]
        if alert["state"] == "firing" and alert["labels"]["severity"] == "critical"])
    assert alert["labels"]["alertname"] == "KubeVitalsLabelsOverridden"
    assert "honor_labels" in alert["annotations"]["description"]


def test_a_kind_that_cannot_be_read_is_named_and_holds_back_no_warning(
        cluster, api, group, namespace, vitals, new_prometheus, alertmanager, quick_rules, webhook):
    api.install_crds(rig.custom_resource_definition(group, kind) for kind in ("Gadget", "Widget"))
    api.apply(thing(f"{group}/v1", "Gadget", f"{namespace}/old", conditions()))
    api.apply(thing(f"{group}/v1", "Widget", f"{namespace}/web", conditions(False),
                    labels={"team": "shop"}))
    api.install_crds([with_conversion_webhook(
        rig.custom_resource_definition(group, "Gadget", ["v1", "v2"]), rig.free_port())])

    daemon = vitals.serve(f"--watch=*.{group}", f"--namespaces={namespace}", "--labels=team",
                          kubeconfig=cluster.kubeconfig,
                          config={"versions": {f"gadgets.{group}": "v2"}})
    new_prometheus(daemon.address, config={
        "rule_files": [str(quick_rules)],
        "alerting": {"alertmanagers": [{"static_configs": [{"targets": [alertmanager.address]}]}]}})
    rig.eventually(lambda: len(webhook.notifications) == 2, 60)
    told = {each["receiver"]: each["alerts"][0] for each in webhook.notifications}
    assert f"Gadget.{group} is " in told["platform"]["annotations"]["description"]
    assert told["shop"]["labels"]["alertname"] == "KubeVitalsObjectDegraded"


def test_the_example_groups_alerts_by_team_kind_and_namespace(alertmanager, webhook):
    def widget(cluster, name):
        return {"alertname": "KubeVitalsObjectDegraded", "severity": "warning", "cluster": cluster,
                "name": name, "group": "example.com", "kind": "Widget", "namespace": "a",
                "label_team": "shop"}

    alerts = [{"alertname": "KubeVitalsSourceBlind", "severity": "critical", "cluster": "east"},
              widget("east", "seen"), widget("west", "a"), widget("west", "b")]
    body = json.dumps([{"labels": labels} for labels in alerts]).encode()
    assert rig.fetch(f"{alertmanager.url}/api/v2/alerts", {"Content-Type": "application/json"},
                     "POST", body).status == 200
    rig.eventually(lambda: len(webhook.notifications) == 3)
    sent = [(each["receiver"], sorted(alert["labels"].get("name") for alert in each["alerts"]))
            for each in webhook.notifications]
    assert sorted(sent) == [("platform", [None]), ("shop", ["a", "b"]), ("shop", ["seen"])]
