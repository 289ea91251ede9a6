"""The installed tree, the plain manifests, the Compose file and the workflows."""

import json
from pathlib import Path

import yaml

import rig
from rig import run


def test_the_installed_tree_stands_alone(vitals, tmp_path):
    run("cmake", "--install", vitals.binary.parent, "--prefix", tmp_path / "prefix")
    installed = rig.Vitals(tmp_path, tmp_path / "prefix/bin/kube-vitals")
    data = tmp_path / "prefix/share/kube-vitals"
    metrics = installed.run("metrics", "--from", data / "examples",
                            config=data / "kube-vitals.example.yaml").metrics()
    assert metrics.select("kube_vitals_health", kind="MaskProvider")
    assert "2 rule files found" in run(
        "promtool", "check", "config", data / "dashboards/prometheus/static.yaml")
    assert (data / "dashboards/grafana/overview.json").is_file()


def test_kustomize_builds_the_manifests():
    objects = yaml.safe_load_all(run("kustomize", "build", "deploy/manifests"))
    assert {item["kind"] for item in objects} == {
        "Namespace", "ServiceAccount", "ConfigMap", "ClusterRole", "ClusterRoleBinding", "Service",
        "Deployment", "CustomResourceDefinition"}


def test_compose_binds_to_loopback_and_mounts_what_exists():
    services = json.loads(run("docker-compose", "--file=deploy/compose/compose.yaml", "config",
                              "--format=json"))["services"].values()
    assert {(port["host_ip"], port["target"]) for service in services
            for port in service.get("ports", [])} == {
        ("127.0.0.1", 8080), ("127.0.0.1", 9090), ("127.0.0.1", 3000)}
    for volume in (volume for service in services for volume in service["volumes"]):
        assert Path(volume["source"]).is_dir() and volume["read_only"], volume


def test_actionlint_accepts_the_workflows():
    assert run("actionlint", *(rig.ROOT / ".github/workflows").iterdir()) == ""
