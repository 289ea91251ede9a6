"""Each file of the catalog is valid, complete, and passes the cases beside it."""

import json
import re

import pytest

import rig
from rig.cases import OPERATORS

each_file = pytest.mark.parametrize("path", OPERATORS, ids=lambda path: path.stem)


def cases_of(path):
    return path.with_suffix(".test.yaml")


def steps(cases):
    for case in cases:
        yield case
        yield from case.get("then", [])


def texts(value):
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value
    return [text for part in parts for text in texts(part)]


def verdicts(step):
    return texts(step.get("is", [])) + [f"degraded {opening.split()[1]}"
                                        for opening in texts(step.get("opens", []))]


def test_the_files_draw_no_warning(vitals):
    outcome = vitals.run("validate", *(f"--custom-resource-state={path}" for path in OPERATORS))
    assert (outcome.code, outcome.stderr) == (0, "")


def test_the_cases_pass_on_the_catalog_that_is_built_in(vitals):
    outcome = vitals.run("test", "--discover", *map(cases_of, OPERATORS), timeout=600)
    assert outcome.code == 0, outcome.stdout + outcome.stderr


@pytest.mark.parametrize("flags, group, compiled", [
    (["--no-discover"], "cert-manager.io", []),
    (["--discover"], "example.com", []),
    (["--watch=*.keda.sh"], "cert-manager.io", []),
    (["--discover"], "acme.cert-manager.io", ["cert-manager"]),
    (["--watch=*"], "s3.aws.upbound.io", ["crossplane"]),
])
def test_a_file_is_compiled_only_when_one_of_its_groups_is_met(vitals, flags, group, compiled):
    items = [{"apiVersion": f"{group}/v1", "kind": kind, "metadata": {"name": "a"}}
             for kind in ("Order", "Challenge")]
    outcome = vitals.run("metrics", "--from=-", "--log-level=debug", *flags,
                         stdin=rig.dump(items))
    assert outcome.code == 0, outcome.stderr
    assert re.findall(r"compiled (\S+)\.yaml of the catalog", outcome.stderr) == compiled


def test_with_none_of_its_operators_it_adds_no_series_and_compiles_nothing(vitals, new_cluster):
    cluster = new_cluster()

    def series(*flags):
        outcome = vitals.run("metrics", "--log-level=debug", *flags, kubeconfig=cluster.kubeconfig)
        assert "of the catalog" not in outcome.stderr
        return {(one.name, *sorted(one.labels.items())) for one in outcome.metrics().samples}

    without = series("--no-discover")
    assert without and series("--discover") ^ without == set()


@pytest.mark.parametrize("conditions, verdict", [
    ([{"type": "Ready", "status": "True"}], "healthy Ready"),
    ([{"type": "Ready", "status": "True"}, {"type": "Degraded", "status": "True"}],
     "degraded Degraded"),
    ([], "unknown RuleFailed"),
])
def test_another_shape_of_a_kind_is_left_to_conventions(vitals, conditions, verdict):
    node = {"apiVersion": "longhorn.io/v1alpha1", "kind": "Node", "metadata": {"name": "a"},
            "status": {"diskStatus": 3, "conditions": conditions}}
    [found] = vitals.run("check", "--from=-", "-o=json", stdin=json.dumps(node)).json()["objects"]
    assert f"{found['state']} {found['reason']}" == verdict
    assert found["message"].endswith("another shape of this kind, so conventions judge it.")


def test_watch_uses_it_and_a_rule_of_the_user_comes_first(vitals):
    expired = json.dumps({
        "apiVersion": "cert-manager.io/v1", "kind": "Certificate", "metadata": {"name": "a"},
        "status": {"notAfter": "2020-01-01T00:00:00Z",
                   "conditions": [{"type": "Ready", "status": "True"}]}})
    rule = {"spec": {"resources": [{
        "groupVersionKind": {"group": "cert-manager.io", "kind": "Certificate"},
        "health": [{"when": "metadata.name == 'a'", "state": "suspended", "reason": "Retired"}]}]}}
    for flags, reason in (([], "Expired"),
                          (["--custom-resource-state-config", json.dumps(rule)], "Retired")):
        metrics = vitals.run("metrics", "--from=-", "--watch=*.cert-manager.io", *flags,
                             stdin=expired).metrics()
        assert metrics.value("kube_vitals_health", reason=reason) == 1
        assert metrics.value("kube_vitals_resource_condition", type="Ready", status="True") == 1
        assert metrics.value("kube_vitals_expiry_timestamp_seconds") == 1577836800


@pytest.mark.parametrize("flags", [[], ["--watch=*.toolkit.fluxcd.io"], ["--discover"]])
def test_its_hidden_fields_bind_every_config(vitals, flags):
    release = {"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease",
               "metadata": {"name": "a"}, "spec": {"interval": "5m", "values": {"tag": "v1.2"}}}
    config = {"spec": {"resources": [{
        "groupVersionKind": {"group": "helm.toolkit.fluxcd.io"},
        "metrics": [{"name": "info", "each": {"type": "Info", "info": {"labelsFromPath": {
            "*": ["spec"], "tag": ["spec", "values", "tag"]}}}}]}]}}
    outcome = vitals.run("metrics", "--from=-", *flags, "--custom-resource-state-config",
                         json.dumps(config), stdin=json.dumps(release))
    assert outcome.metrics().value("kube_customresource_info", interval="5m") == 1
    assert "v1.2" not in outcome.stdout
    assert '"values" can hold a secret' in outcome.stderr


def test_no_right_is_asked_for_to_credentials_or_to_an_object_for_each_pod(vitals):
    rules = vitals.run("describe", "rbac", "--discover", "-o=json").json()["rules"]
    granted = {f"{plural}.{group}" for rule in rules
               for group in rule["apiGroups"] for plural in rule["resources"]}
    assert "clusteroperators.config.openshift.io" in granted
    assert not [name for name in granted if name.startswith("*")]
    assert not granted & {
        "oauthaccesstokens.oauth.openshift.io", "routes.route.openshift.io",
        "machineconfigs.machineconfiguration.openshift.io", "tokens.management.cattle.io",
        "bundles.fleet.cattle.io", "bgppeers.metallb.io", "ciliumendpoints.cilium.io",
        "exposedsecretreports.aquasecurity.github.io", "policyreports.wgpolicyk8s.io"}


def test_a_dependency_names_only_reasons_that_its_kind_can_have(vitals):
    common = {row["reason"] for row in vitals.run("describe", "reasons", "--watch=example.com",
                                                  "-o=json").json()
              if row["kind"] in ("", "*")}
    for path in OPERATORS:
        for entry in rig.load_objects(path)[0]["spec"]["resources"]:
            own = {rule["reason"] for rule in entry.get("health", [])}
            for dependency in entry.get("dependsOn", []):
                assert set(dependency.get("reasons", [])) <= own | common, (path.name, dependency)


@each_file
def test_an_entry_says_all_that_it_must(path):
    [file] = rig.load_objects(path)
    assert {"name", "version", "source"} <= file["operator"].keys()
    expected = {verdict for suite in rig.load_objects(cases_of(path))
                for step in steps(suite["cases"]) for verdict in verdicts(step)}
    for entry in file["spec"]["resources"]:
        named = entry["groupVersionKind"]
        assert "resourcePlural" in entry or "*" in named["kind"] + named["group"], named
        for rule in entry.get("health", []):
            assert f"{rule['state']} {rule['reason']}" in expected, (named, rule["reason"])
            if rule["state"] in ("degraded", "unknown") and rule["reason"] != "NotReported":
                assert rule["reason"] in entry.get("advice", {}), (named, rule["reason"])
