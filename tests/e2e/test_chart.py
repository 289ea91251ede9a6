"""The Helm chart: what it renders, what a real API server makes of it, and the daemon run from it.

No kubelet runs, so the fixture `start_pod` does its part.
"""

import json
import re
import ssl
import subprocess

import pytest
import yaml

import rig
from rig.certificates import Authority
from rig.process import clean_environment
from rig.promtool import AVAILABILITY_RULES, RULES, spell

CHART = rig.ROOT / "deploy/helm/kube-vitals"
OPTIONS = {name: {"enabled": True} for name in (
    "serviceMonitor", "prometheusRule", "dashboards", "networkPolicy", "podDisruptionBudget")}
MONITORING = "monitoring.coreos.com"
POLICIES = "healthpolicies.kube-vitals.dev"


def entry(group, kind, **more):
    gauge = {"name": "size", "each": {"type": "Gauge", "gauge": {"path": ["spec", "size"]}}}
    return {"groupVersionKind": {"group": group, "kind": kind}, "metrics": [gauge], **more}


def custom(*entries):
    return {"spec": {"resources": list(entries)}}


@pytest.fixture
def helm(tmp_path):
    def run(*arguments, values=None, kubeconfig="/dev/null"):
        (tmp_path / "values.json").write_text(json.dumps(values or {}))
        return subprocess.run(
            [rig.program("helm"), *arguments, f"--values={tmp_path}/values.json",
             f"--kubeconfig={kubeconfig}"],
            cwd=tmp_path, text=True, capture_output=True, env=clean_environment())
    return run


@pytest.fixture
def render(helm):
    def objects(values, namespace="monitoring"):
        done = helm("template", "kube-vitals", CHART, f"--namespace={namespace}", values=values)
        assert done.returncode == 0, done.stderr
        return [item for item in yaml.load_all(done.stdout, yaml.CSafeLoader) if item]
    return objects


def of_kind(objects, *kinds):
    return [item for item in objects if item["kind"] in kinds]


@pytest.fixture(scope="module")
def examples(cluster, builtin_crds):
    cluster.api.install_crds([
        rig.custom_resource_definition(MONITORING, "ServiceMonitor"),
        rig.custom_resource_definition(MONITORING, "PrometheusRule")])
    return cluster.api.apply_all(rig.load_objects(rig.ROOT / "examples/vpn.yaml"))


@pytest.fixture
def install(helm, cluster, examples, api, namespace):
    """Installs or upgrades a release, in a namespace that warns of any pod less than restricted."""
    api.request("PATCH", f"/api/v1/namespaces/{namespace}", {"metadata": {"labels": {
        "pod-security.kubernetes.io/warn": "restricted"}}}, "application/merge-patch+json")

    def upgrade(values):
        done = helm("upgrade", "--install", "kube-vitals", CHART, f"--namespace={namespace}",
                    values=values, kubeconfig=cluster.kubeconfig)
        assert done.returncode == 0, done.stderr
        return [line for line in done.stderr.splitlines()
                if "symbolic link" not in line and "-readable" not in line]
    return upgrade


def states(daemon):
    return {source["kind"]: source["state"] for source in daemon.health()["sources"]}


def names(daemon):
    return sorted((item["kind"], item["namespace"], item["name"])
                  for item in daemon.health()["objects"])


def own_role(objects):
    [role] = [item for item in of_kind(objects, "ClusterRole", "Role") if "rules" in item]
    return role


def refused(client, method, path, body=None):
    with pytest.raises(rig.ApiError) as error:
        client.request(method, path, body)
    return error.value.status == 403


def test_generated_files_are_current(vitals):
    rig.run(rig.ROOT / "scripts/generate-deploy", "--check", env={
        "KUBE_VITALS": str(vitals.binary),
        "KUBEBUILDER_ASSETS": rig.program("helm").rsplit("/", 1)[0]})


@pytest.mark.parametrize("values", [{}, OPTIONS | {"shards": 3, "rbac": {"scope": "namespaces"}}])
def test_lint(helm, values):
    done = helm("lint", "--strict", CHART, values=values)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("values", [
    {},
    {"config": {"collectors": {"core.kalm.dev": False, "HTTPSCERT": True, "maskconsumers": True,
                               "Hoprd.hoprnet.org": False, "gateways.submariner.io": False}}},
    {"config": {"collectors": {"core.kalm.dev": True, "AccessToken": False}, "pollInterval": "1m"}},
    {"config": {"watch": "issuers.cert-manager.io, widgets.example.com", "pollInterval": "0s"}},
    {"auth": {"kubernetes": True}},
    {"config": {"workloads": False, "namespaceLabels": ["team"]}},
    {"config": {"ignore": ["*.rbac.authorization.k8s.io", "DaemonSet.apps"]}},
    {"config": {"discover": False}},
    {"config": {"discover": True, "watch": ["widgets.example.com"]}},
    {"config": {"discover": True, "ignore": ["*.fluxcd.io", "Prometheus.monitoring.coreos.com",
                                             "mask[!s]*.vpn.beebs.dev", "order?.acme.*"]}},
    {"config": {"watch": ["prometheus.monitoring.coreos.com", "EventBus.argoproj.io"]}},
    {"customResourceState": {"a": custom(entry("argoproj.io", "EventBus"))}},
    {"auth": {"kubernetes": True}, "config": {"namespaceLabels": ["team"]}},
    {"customResourceState": {
        "a": custom(*(entry("example.com", kind) for kind in ("Policy", "Relay", "Box", "Class"))),
        "b": yaml.safe_dump(custom(entry("b.example.com", "*"), entry("b.example.com", "One")))}},
])
def test_rights_are_those_that_the_daemon_describes(render, vitals, tmp_path, values):
    config = values.get("config", {}) | {"auth": values.get("auth"), "customResourceState": []}
    for name, file in values.get("customResourceState", {}).items():
        (tmp_path / name).write_text(file if isinstance(file, str) else json.dumps(file))
        config["customResourceState"].append(name)
    described = vitals.run("describe", "rbac", "-o", "json", config=config).json()
    assert own_role(render(values))["rules"] == described["rules"]


@pytest.mark.parametrize("values, message", [
    ({"replica": 2}, "replica"),
    ({"config": {"namespace": ["a"]}}, "namespace"),
    ({"config": {"listen": ":1"}}, "listen"),
    ({"config": {"stateDir": "/shared"}}, "stateDir"),
    ({"config": {"collectors": {"Masque": False}}}, '"masque" is not a built-in kind'),
    ({"config": {"watch": ["*.fluxcd.io"]}}, "rbac.extraResources"),
    ({"rbac": {"extraResources": ["secrets"]}}, "extraResources"),
    ({"rbac": {"extraResources": ["*.upbound.io"]}}, "upbound.io is no API group"),
    ({"customResourceState": {"a": custom(entry("*.example.com", "Widget"))}}, "has no patterns"),
    ({"customResourceState": {"a": custom(entry("", "Secret"))}}, "group of Secret must be named"),
    ({"customResourceState": {"a": custom(entry("*", "Secret"))}}, "group of Secret must be named"),
    ({"customResourceState": {"a": "spec: ["}}, "customResourceState.a: "),
    ({"rbac": {"scope": "namespaces"}, "config": {"collectors": {"HttpsCert": True}}},
     "HttpsCert has no namespace"),
    ({"rbac": {"scope": "namespaces"}, "auth": {"kubernetes": True}}, "needs cluster-wide rights"),
    ({"rbac": {"scope": "namespaces"}, "config": {"namespaceLabels": "team"}},
     "config.namespaceLabels needs cluster-wide rights"),
    ({"prometheusRule": {"enabled": True, "runbookUrl": "wiki/runbook"}}, "runbookUrl"),
    ({"prometheusRule": {"enabled": True, "thresholds": {"rtt": 1}}}, "tunnel_rtt_seconds"),
    ({"prometheusRule": {"enabled": True, "disabledAlerts": ["Nope"]}}, 'no alert "Nope"'),
])
def test_a_mistake_in_the_values_is_named(helm, values, message):
    done = helm("template", CHART, values=values)
    assert done.returncode != 0 and message in done.stderr.split("Error:", 1)[1]


def granted(objects):
    """The resources that the role grants, without the evidence kinds and HealthPolicies."""
    evidence = yaml.safe_load((CHART / "files/evidence.yaml").read_text())
    return {f"{plural}.{group}" for rule in own_role(objects)["rules"]
            for group in rule["apiGroups"] for plural in rule["resources"]
            } - {f"{kind['plural']}.{kind['group']}" for kind in evidence} - {POLICIES}


def test_the_crd_comes_with_the_right_to_read_it_and_joins_no_built_in_role(render):
    def given(values):
        objects = render(values)
        assert "authorization.k8s.io/aggregate-to" not in str(objects)
        return (len(of_kind(objects, "CustomResourceDefinition")),
                "healthpolicies" in str(own_role(objects)))

    assert given({}) == (1, True)
    assert given({"crd": {"create": False}}) == (0, True)
    assert given({"config": {"ignore": ["HealthPolicy.kube-vitals.dev"]}}) == (0, False)
    assert given({"rbac": {"scope": "namespaces"}}) == (0, False)
    assert given({"rbac": {"scope": "namespaces", "extraResources": [POLICIES]}}) == (0, True)


@pytest.mark.parametrize("scope", ["cluster", "namespaces"])
def test_discover_grants_exactly_the_kinds_of_the_catalog(render, vitals, scope):
    kinds = {f"{kind['plural']}.{kind['group']}"
             for operator in vitals.run("describe", "catalog", "-o=json").json()
             for kind in operator["kinds"]
             if kind["plural"] and (kind["namespaced"] or scope == "cluster")}
    assert "certificates.cert-manager.io" in kinds and "*" not in str(kinds)
    assert kinds == granted(render({"builtInCollectors": False, "rbac": {"scope": scope}}))


def test_crossplane_s_roles_are_taken_only_for_discovery_of_a_whole_cluster(render):
    def taken(discover, **rbac):
        return "aggregationRule" in str(render({"config": {"discover": discover}, "rbac": rbac}))

    assert taken(True) and "aggregationRule" in str(render({}))
    assert not (taken(False) or taken(True, crossplane=False) or taken(True, scope="namespaces"))


def test_a_suffix_of_several_catalog_groups_is_expanded_to_their_kinds(render):
    groups = {"*.cert-manager.io", "*.networking.k8s.io", "*.s3.aws.upbound.io", "*.example.com"}
    names = granted(render({"builtInCollectors": False, "config": {"discover": False},
                            "rbac": {"extraResources": ["*.toolkit.fluxcd.io", *groups]}}))
    assert {name for name in names if not name.endswith(".toolkit.fluxcd.io")} == groups
    assert {"helmreleases.helm.toolkit.fluxcd.io", "buckets.source.toolkit.fluxcd.io"} <= names
    assert "*.toolkit.fluxcd.io" not in names


@pytest.mark.parametrize("form", [lambda checks: checks,
                                  lambda checks: {"spec": {"healthCheckExprs": checks}}])
def test_flux_s_health_checks_are_granted(render, form):
    checks = [{"apiVersion": "cert-manager.io/v1", "kind": "Certificate", "current": "true"}]
    assert granted(render({"builtInCollectors": False, "customResourceState": {
        "flux": yaml.safe_dump(form(checks))}})) == {"certificates.cert-manager.io"}


def test_a_guessed_plural_is_called_a_guess(helm, cluster, namespace):
    def said(*entries):
        done = helm("install", "a", CHART, "--dry-run", f"--namespace={namespace}",
                    values={"customResourceState": {"a": custom(*entries)}},
                    kubeconfig=cluster.kubeconfig)
        assert done.returncode == 0, done.stderr
        return re.findall(r"The plural is a guess in (.*?)\. ", done.stdout)

    sure = [entry("argoproj.io", "EventBus"), entry("example.com", "*"),
            entry("example.com", "Mouse", resourcePlural="mice")]
    assert said(*sure) == []
    # It is said twice: in the role and in the notes.
    assert said(*sure, entry("example.org", "Community")) == ["communities.example.org"] * 2


def test_an_admin_of_one_namespace_can_install_it(helm, render, cluster, api, namespace, group):
    token = api.service_account(namespace, "admin")
    api.grant(namespace, "admin", [
        {"apiGroups": ["", "apps", group], "resources": ["*"], "verbs": ["*"]},
        {"apiGroups": ["rbac.authorization.k8s.io"], "resources": ["roles", "rolebindings"],
         "verbs": ["get", "list", "create", "update", "patch", "delete"]}], only_in=namespace)
    values = {"rbac": {"scope": "namespaces"},
              "customResourceState": {"team": custom(entry(group, "Widget"))}}

    def install(more):
        return helm("upgrade", "--install", "a", CHART, f"--namespace={namespace}",
                    values=values | more, kubeconfig=cluster.write_kubeconfig(token))

    rig.eventually(lambda: "attempting to grant" in install({}).stderr)
    done = install({"builtInCollectors": False})
    assert done.returncode == 0, done.stderr
    assert granted(render({"builtInCollectors": False, "config": {
        "discover": False, "collectors": {"Mask": True}}})) == {"masks.vpn.beebs.dev"}


def test_a_key_left_empty_counts_as_left_out(render):
    empty = dict.fromkeys(("config", "customResourceState", "podLabels", "extraEnv", "tolerations"))
    assert render(empty | {"shards": 2}) == render({"shards": 2})


def test_rules_and_dashboards_are_the_shipped_ones(render):
    objects = render(OPTIONS)
    [rule] = of_kind(objects, "PrometheusRule")
    assert rule["spec"]["groups"] == [group for file in rig.load_objects(RULES, AVAILABILITY_RULES)
                                      for group in file["groups"]]
    served = {name: json.loads(text) for item in of_kind(objects, "ConfigMap")
              if item["metadata"]["labels"].get("grafana_dashboard") == "1"
              for name, text in item["data"].items()}
    assert served and served == {f"kube-vitals-{file.name}": json.loads(file.read_text())
                                 for file in rig.ROOT.glob("dashboards/grafana/*.json")}


def test_dashboards_link_to_the_status_page(render):
    objects = render({"dashboards": {"enabled": True},
                      "prometheusRule": {"statusPageUrl": "https://ops.example.com/vitals/"}})
    assert {variable["current"]["value"] for item in of_kind(objects, "ConfigMap")
            if "grafana_dashboard" in item["metadata"]["labels"] for text in item["data"].values()
            for variable in json.loads(text)["templating"]["list"]
            if variable["name"] == "status_page"} == {"https://ops.example.com/vitals"}


def test_rules_take_values_and_pass_promtool(render, tmp_path):
    [rule] = of_kind(render({"prometheusRule": {
        "enabled": True, "thresholds": {"tunnel_rtt_seconds": 0.1, "token_expiry_days": 0},
        "disabledAlerts": ["MasksWaiting"], "alertLabels": {"team": "net"}}}), "PrometheusRule")
    rules = [item for group in rule["spec"]["groups"] for item in group["rules"]]
    recorded = {item["record"]: item["expr"] for item in rules if "record" in item}
    assert recorded["kube_vitals:threshold:tunnel_rtt_seconds"] == "0.1"
    assert recorded["kube_vitals:threshold:token_expiry_days"] == "0"
    alerts = {item["alert"]: item["labels"] for item in rules if "alert" in item}
    assert "MasksWaiting" not in alerts
    assert alerts["KubeVitalsAbsent"] == {"severity": "critical", "team": "net"}
    (tmp_path / "rules.yaml").write_text(json.dumps(rule["spec"]))
    rig.run("promtool", "check", "rules", "--lint-fatal", tmp_path / "rules.yaml")


def test_alerts_link_to_the_runbook_and_the_status_page(render, tmp_path):
    [rule] = of_kind(render({"prometheusRule": {
        "enabled": True, "runbookUrl": "https://wiki.example.com/runbook",
        "statusPageUrl": "https://ops.example.com/vitals/"}}), "PrometheusRule")
    (tmp_path / "rules.yaml").write_text(json.dumps(rule["spec"]))
    labels = {"group": "example.com", "kind": "Widget", "name": "a&b", "reason": "NotReady"}
    (tmp_path / "test.yaml").write_text(json.dumps({"rule_files": ["rules.yaml"], "tests": [{
        "interval": "1m",
        "input_series": [
            {"series": spell("kube_vitals_health", labels | {"state": "degraded"}),
             "values": "1x10"},
            {"series": spell("kube_vitals_incident_rank", labels | {"severity": "warning"}),
             "values": "3e10x10"}],
        "alert_rule_test": [{
            "alertname": "KubeVitalsObjectDegraded", "eval_time": "10m", "exp_alerts": [{
                "exp_labels": labels | {"severity": "warning"},
                "exp_annotations": {
                    "summary": "An object is degraded.",
                    "description": "Widget a&b became degraded with NotReady, and has not "
                                   "recovered.",
                    "runbook": "docs/runbook.md#kubevitalsobjectdegraded",
                    "runbook_url": "https://wiki.example.com/runbook#kubevitalsobjectdegraded",
                    "status_url": "https://ops.example.com/vitals/"
                                  "?group=example.com&kind=Widget&namespace=&name=a%26b"}}]}]}]}))
    rig.run("promtool", "test", "rules", tmp_path / "test.yaml")


def test_the_monitor_finds_every_pod_under_the_job_that_the_alerts_expect(render):
    objects = render(OPTIONS | {"shards": 2, "replicas": 2, "fullnameOverride": "other"})
    [monitor], [service] = of_kind(objects, "ServiceMonitor"), of_kind(objects, "Service")
    labels = service["metadata"]["labels"]
    assert monitor["spec"]["selector"]["matchLabels"].items() <= labels.items()
    assert labels[monitor["spec"]["jobLabel"]] == "kube-vitals"
    [endpoint] = monitor["spec"]["endpoints"]
    assert endpoint["honorLabels"] and endpoint["port"] == service["spec"]["ports"][0]["name"]
    first, second = (item["spec"] for item in of_kind(objects, "StatefulSet"))
    assert first["selector"] != second["selector"]
    for spec in first, second:
        assert service["spec"]["selector"].items() <= spec["template"]["metadata"]["labels"].items()


def test_upgrades_between_modes_draw_no_warning(install):
    egress = {"enabled": True, "egress": [{"ports": [{"port": 443}]}]}
    for values in ({}, {"persistence": {"enabled": True}},
                   OPTIONS | {"shards": 2, "replicas": 2, "networkPolicy": egress},
                   {"rbac": {"scope": "namespaces"}, "tls": {"secretName": "a"}, "replicas": 2}):
        assert install(values) == []
    assert "violate PodSecurity" in str(install({"podSecurityContext": {"runAsNonRoot": False}}))


def test_the_plain_manifests_draw_no_warning(cluster):
    cluster.kubectl("apply", "--warnings-as-errors", "--kustomize", rig.ROOT / "deploy/manifests")
    assert cluster.kubectl("get", "deployments", "--namespace=kube-vitals", "--output=name") == (
        "deployment.apps/kube-vitals\n")


def test_the_daemon_reads_every_enabled_kind_and_its_token_does_no_more(
        install, start_pod, vitals, cluster, api, namespace, group, examples):
    api.install_crds([rig.custom_resource_definition(group, "Widget"),
                      rig.custom_resource_definition(group, "Mouse", plural="mice")])
    api.apply({"apiVersion": f"{group}/v1", "kind": "Mouse", "metadata": {"name": "a"},
               "spec": {"size": 3}}, namespace)
    assert install({
        "config": {"watch": [f"widgets.{group}"], "collectors": {"MaskConsumer": True}},
        "customResourceState": {"a": custom(entry(group, "Mouse", resourcePlural="mice"))}}) == []
    daemon = start_pod("deployments", "kube-vitals")
    expected = {kind["kind"] for kind in yaml.safe_load((CHART / "files/kinds.yaml").read_text())
                if kind["default"]} | {"MaskConsumer", "Widget", "Mouse", "HealthPolicy"}
    assert states(daemon) == dict.fromkeys(expected, "live")
    assert daemon.metrics().value("kube_customresource_size") == 3

    client = cluster.client(api.service_account(namespace, "kube-vitals"))
    provider = of_kind(examples, "MaskProvider")[0]
    assert client.request("GET", "/apis/vpn.beebs.dev/v1/maskproviders")["items"]
    assert refused(client, "PUT", api.path(provider), provider)
    assert refused(client, "PUT", api.path(provider) + "/status", provider)
    assert refused(client, "DELETE", api.path(provider))
    assert refused(client, "POST", api.path(provider).rsplit("/", 1)[0], provider)
    assert refused(client, "GET", "/api/v1/secrets")
    assert refused(client, "GET", f"/api/v1/namespaces/{namespace}/secrets")
    assert refused(client, "GET", api.collection("core.kalm.dev/v1alpha1", "AccessToken"))


def test_namespaces_alone_need_nothing_cluster_wide(
        install, render, start_pod, cluster, api, namespace, examples):
    home = of_kind(examples, "MaskProvider")[0]["metadata"]["namespace"]
    values = {"rbac": {"scope": "namespaces"},
              "config": {"namespaces": [home, namespace], "discover": False}}
    assert all("namespace" in item["metadata"] for item in render(values | OPTIONS))
    assert install(values) == []
    daemon = start_pod("deployments", "kube-vitals")
    found = states(daemon)
    kinds = yaml.safe_load((CHART / "files/kinds.yaml").read_text())
    assert found == {kind["kind"]: "live" if kind["namespaced"] else "notCovered"
                     for kind in kinds if kind["default"]}
    assert not any(source.get("needed") for source in daemon.health()["sources"])
    assert {space for _, space, _ in names(daemon)} == {home}
    client = cluster.client(api.service_account(namespace, "kube-vitals"))
    assert refused(client, "GET", "/apis/vpn.beebs.dev/v1/maskproviders")


@pytest.mark.parametrize("shards, sets", [
    (1, {"kube-vitals": 2}), (3, {"kube-vitals-a": 3, "kube-vitals-b": 3})])
def test_persistence_gives_each_pod_a_claim(install, render, start_pod, shards, sets):
    values = {"shards": shards, "replicas": 2,
              "persistence": {"enabled": True, "size": "2Gi", "storageClassName": "fast"}}
    workloads = of_kind(render(values), "Deployment", "StatefulSet", "PersistentVolumeClaim")
    assert {item["metadata"]["name"]: item["spec"]["replicas"] for item in workloads} == sets
    for item in workloads:
        [claim] = item["spec"]["volumeClaimTemplates"]
        assert claim["spec"] == {"accessModes": ["ReadWriteOnce"], "storageClassName": "fast",
                                 "resources": {"requests": {"storage": "2Gi"}}}
        assert item["spec"]["template"]["spec"]["securityContext"]["fsGroup"] == 65532
    assert install(values) == []
    name = min(sets)
    metrics = start_pod("statefulsets", name, f"{name}-0").metrics()
    assert metrics.value("kube_vitals_state_last_write_successful") == 1
    values["persistence"]["fsGroup"] = None
    assert "fsGroup" not in str(render(values))


def test_shards_divide_the_objects(install, start_pod, vitals, cluster):
    assert install({"shards": 2}) == []
    shards = [start_pod("statefulsets", "kube-vitals-a", f"kube-vitals-a-{n}") for n in (0, 1)]
    for number, daemon in enumerate(shards):
        assert daemon.metrics().value("kube_vitals_shard_info", shard=str(number), total_shards="2")
        assert "telemetry is at" not in daemon.log
    whole = vitals.serve(kubeconfig=cluster.kubeconfig)
    first, second, both = (len(daemon.metrics().select("kube_vitals_health"))
                           for daemon in (*shards, whole))
    assert first + second == both > 0 and names(shards[0]) == names(whole)


def test_the_monitor_has_what_a_guarded_port_asks_for(install, start_pod, api, namespace, tmp_path):
    authority = Authority(tmp_path / "authority")
    pair = authority.issue("/CN=test")
    secrets = {"pair": {"tls.crt": pair.certificate.read_text(), "tls.key": pair.key.read_text(),
                        "ca.crt": authority.certificate.read_text()},
               "reader": {"token": "open-sesame"}}
    for name, data in secrets.items():
        api.apply({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name},
                   "stringData": data}, namespace)
    assert install({"tls": {"secretName": "pair"}, "serviceMonitor": {"enabled": True},
                    "auth": {"secretName": "reader", "kubernetes": True}}) == []
    monitors = api.request("GET", api.collection(f"{MONITORING}/v1", "ServiceMonitor", namespace))
    [endpoint] = monitors["items"][0]["spec"]["endpoints"]
    ca, token = (secrets[reference["name"]][reference["key"]] for reference in (
        endpoint["tlsConfig"]["ca"]["secret"], endpoint["authorization"]["credentials"]))
    daemon = start_pod("deployments", "kube-vitals", tls=ssl.create_default_context(cadata=ca))

    def status(bearer):
        return daemon.get("/metrics", {"Authorization": f"Bearer {bearer}"}).status

    assert endpoint["scheme"] == "https"
    assert (status(token), status(api.service_account(namespace, "stranger"))) == (200, 403)
