"""Follows docs/first-hour.md on a real API server. `start_pod` stands in for the image, the kubelet
and the port-forward, and test_alert_delivery.py takes the alerts on through Alertmanager."""

import re
import shlex

import pytest
import yaml

import rig

GUIDE = (rig.ROOT / "docs/first-hour.md").read_text()
MONITORING = "monitoring.coreos.com"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A cluster for this file alone, as the guide's names are fixed."""
    with rig.Cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture
def namespace():
    return "kube-vitals"


def test_the_guide_leads_to_an_alert_for_a_team(vitals, cluster, start_pod, new_prometheus):
    cluster.api.install_crds([rig.custom_resource_definition(group, kind) for group, kind in (
        (MONITORING, "ServiceMonitor"), (MONITORING, "PrometheusRule"), ("example.com", "Queue"))])
    cluster.api.apply_all(
        {"apiVersion": "example.com/v1", "kind": "Queue",
         "metadata": {"name": name, "namespace": "shop"},
         "status": {"depth": depth, "conditions": [{"type": "Ready", "status": "True"}]}}
        for name, depth in (("orders", 5000), ("mail", 3)))
    for name, text in re.findall(r"(?s)`([\w.-]+)`:\n\n```yaml\n(.*?)```", GUIDE):
        (vitals.directory / name).write_text(text)
    (vitals.directory / "deploy").symlink_to(rig.ROOT / "deploy")

    seen = {}
    script = "".join(re.findall(r"(?s)```sh\n(.*?)```", GUIDE))
    for line in script.replace("\\\n", "").replace("$IMAGE", "example.com/image").splitlines():
        program, *arguments = shlex.split(line)
        if program == "helm":
            rig.run("helm", *arguments, f"--kubeconfig={cluster.kubeconfig}", cwd=vitals.directory)
        elif "port-forward" in arguments:
            cluster.kubectl(*arguments[:2], "get", arguments[3])
            first = start_pod("deployments", "kube-vitals", pod="first")
            seen["kinds"] = {item["kind"] for item in first.health()["objects"]}
        elif program == "kubectl":
            cluster.kubectl(*arguments)
        elif arguments[0] == "serve":
            seen["serve"] = vitals.serve(*arguments[1:], kubeconfig=cluster.kubeconfig)
        else:
            outcome = vitals.run(*arguments, kubeconfig=cluster.kubeconfig)
            assert outcome.code == 0, outcome.stdout + outcome.stderr
            seen[arguments[0]] = outcome.stdout

    assert re.search(r"healthy +Queue +shop +orders", seen["check"])
    assert seen["serve"].verdict("orders") == ("healthy", "Ready")
    assert seen["kinds"] == {"ServiceMonitor", "PrometheusRule"}  # the catalog has no Queue
    assert "degraded Backlog" in seen["explain"]

    pod = start_pod("deployments", "kube-vitals", pod="second")
    assert pod.verdict("mail") == ("healthy", "Ready")
    installed = cluster.api.request(
        "GET", f"/apis/{MONITORING}/v1/namespaces/kube-vitals/prometheusrules/kube-vitals")
    assert installed["metadata"]["labels"]["release"] == "kube-prometheus-stack"
    rules = vitals.directory / "rules.yaml"
    rules.write_text(re.sub(r"\b(\d+)m\b", r"\1s", yaml.safe_dump(installed["spec"])))
    prometheus = new_prometheus(pod.address, config={"rule_files": [str(rules)]})
    prometheus.wait_until(lambda: prometheus.query(
        'ALERTS{alertname="KubeVitalsObjectDegraded", alertstate="firing", name="orders",'
        ' reason="Backlog", label_team="shop"}'), timeout=120)
