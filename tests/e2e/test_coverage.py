"""Kinds that may not be listed, with the chart's own roles on a real API server."""

import re

import pytest
import yaml

import rig
from rig import eventually

BUCKETS = "buckets.s3.aws.upbound.io"
GUIDE = (rig.ROOT / "docs/first-hour.md").read_text()
FIRST_HOUR = yaml.safe_load(re.findall(r"(?s)```yaml\n(.*?)```", GUIDE)[0])
# The catalog has a pattern for each of these groups, and knows these kinds to report nothing.
SILENT = [("velero.io", "DownloadRequest"), ("argoproj.io", "WorkflowTaskSet"),
          ("aws.upbound.io", "ProviderConfigUsage"), ("resolution.tekton.dev", "ResolutionRequest")]
LEFT_OUT = ("downloadrequests.velero.io, providerconfigusages.aws.upbound.io, queues.example.com, "
            "resolutionrequests.resolution.tekton.dev, workflowtasksets.argoproj.io")


def with_condition(api_version, kind, name, **conditions):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name},
            "status": {"conditions": [{"type": type_, "status": str(status)}
                                      for type_, status in conditions.items()]}}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A cluster for this file, with a sound Issuer and a broken Crossplane Bucket."""
    with rig.Cluster(tmp_path_factory.mktemp("cluster")) as started:
        started.start_controllers("clusterrole-aggregation-controller")
        started.api.install_crds(
            rig.custom_resource_definition(group, kind, status_subresource=True,
                                           namespaced=kind != "Bucket")
            for group, kind in [("s3.aws.upbound.io", "Bucket"), ("cert-manager.io", "Issuer"),
                                ("example.com", "Queue"), *SILENT])
        started.api.apply_all([
            with_condition("s3.aws.upbound.io/v1", "Bucket", "logs", Ready=False, Synced=False),
            with_condition("cert-manager.io/v1", "Issuer", "ca", Ready=True)], "shop")
        yield started


@pytest.fixture
def install(cluster, namespace, start_pod, tmp_path):
    """Installs the chart with the first hour's config, and starts its pod."""
    def start(rbac=None, **config):
        values = tmp_path / "values.yaml"
        values.write_text(yaml.safe_dump({
            "config": FIRST_HOUR["config"] | {"timing": {"discovery": "100ms"}} | config,
            "rbac": rbac or {}}))
        rig.run("helm", "upgrade", "--install", "kube-vitals", rig.ROOT / "deploy/helm/kube-vitals",
                f"--namespace={namespace}", f"--values={values}",
                f"--kubeconfig={cluster.kubeconfig}", cwd=tmp_path)
        daemon = start_pod("deployments", "kube-vitals")
        eventually(lambda: daemon.source("Issuer")["state"] == "live")
        return daemon
    return start


def needed(daemon):
    return {source["resource"] for source in daemon.health()["sources"] if source.get("needed")}


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_a_kind_that_reports_health_is_missed_until_crossplane_s_role_grants_it(
        page, install, vitals, cluster, api, namespace):
    daemon = install()
    assert (daemon.health()["state"], needed(daemon)) == ("unknown", {BUCKETS})
    assert daemon.get("/api/v1/health?strict").status == 503
    assert daemon.get("/api/v1/health?strict&kind=Issuer").status == 200
    eventually(lambda: f"may be listed or are ignored: {BUCKETS}\n" in daemon.log)
    metrics = daemon.metrics()
    assert len(metrics.select("kube_vitals_kinds_not_covered_needed")) == 1
    assert metrics.value("kube_vitals_kinds_not_covered_needed",
                         group="s3.aws.upbound.io", kind="Bucket") == 1
    page.open(daemon.url)
    assert page.texts("h1") == ["Health unknown: 1 source cannot be read"]
    assert page.texts(".banner p") == [f"Of 1 object: 1 healthy. Not covered: {BUCKETS}. "
                                       f"Left out, with no right to list: {LEFT_OUT}."]
    assert "rbac.extraResources" in page.texts("#blind")[0]

    kubeconfig = cluster.write_kubeconfig(api.service_account(namespace, "kube-vitals"))
    sighted = vitals.serve("--watch=issuers.cert-manager.io", kubeconfig=kubeconfig)
    for outcome in (vitals.run("check", "--discover", kubeconfig=kubeconfig),
                    vitals.run("check", f"--server={daemon.url}"),
                    vitals.run("check", f"--server={sighted.url}", f"--server={daemon.url}")):
        assert (outcome.code, outcome.stdout.splitlines()[-1]) == (
            3, f"unknown (1 object: 1 healthy; 1 source not read; not covered: {BUCKETS}; "
               f"5 kinds left out, with no right to list: {LEFT_OUT})")
        assert re.search("notCovered +Bucket .*--ignore", outcome.stdout)
    assert vitals.run("metrics", "--discover", kubeconfig=kubeconfig).code == 1

    # As Crossplane's RBAC manager does for each provider, a moment after its CRDs.
    api.apply({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole",
               "metadata": {"name": "crossplane:provider:aws-s3:aggregate-to-view",
                            "labels": {"rbac.crossplane.io/aggregate-to-view": "true"}},
               "rules": [{"apiGroups": ["s3.aws.upbound.io"], "resources": ["buckets"],
                          "verbs": ["get", "list", "watch"]}]})
    eventually(lambda: daemon.verdict("logs") == ("degraded", "ReconcileFailed"), timeout=60)
    assert not daemon.metrics().select("kube_vitals_kinds_not_covered_needed")


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_what_is_ignored_is_not_missed_and_the_rest_is_only_named(page, install, vitals):
    daemon = install({"crossplane": False}, ignore=[BUCKETS])
    assert (daemon.get("/api/v1/health?strict").status, needed(daemon)) == (200, set())
    page.open(daemon.url)
    assert page.texts("h1") == ["Nothing needs attention"]
    assert page.texts(".banner p")[0].endswith(f"Left out, with no right to list: {LEFT_OUT}.")

    other = vitals.serve("--from", rig.ROOT / "examples/vpn.yaml")
    servers = [f"--server={daemon.url}", f"--server={other.url}"]
    outcome = vitals.run("check", *servers, "--name=ca")
    assert outcome.code == 0 and outcome.stdout.endswith(f"{LEFT_OUT})\n")
    assert vitals.run("check", *servers, "--kind=Issuer,Queue").code == 3


def test_a_cluster_scoped_kind_under_namespaces_is_only_named(install, vitals):
    daemon = install({"scope": "namespaces"}, namespaces=["shop"], namespaceLabels=[])
    assert not daemon.metrics().select("kube_vitals_kinds_not_covered_needed")
    outcome = vitals.run("check", f"--server={daemon.url}")
    assert outcome.code == 0
    assert outcome.stdout.endswith(f"left out, with no right to list: {BUCKETS}, {LEFT_OUT})\n")
