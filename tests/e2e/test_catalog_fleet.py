"""`check --discover` on a real API server, whose objects are the cases of the catalog."""

import json
import re
from datetime import datetime, timezone

import pytest
import yaml

import rig
from rig.cases import CATALOG, merged
from rig.custom_resources import definitions_for

CASES_NOW = datetime(2026, 1, 15, 12, tzinfo=timezone.utc)
SOUND = re.compile("healthy|suspended|unknown NotReported")
# Only the server sets these, so a case that turns on them cannot be replayed.
SERVER_SET = {"creationTimestamp", "deletionTimestamp", "generation", "managedFields"}


def moved_to_now(item):
    shift = datetime.now(timezone.utc) - CASES_NOW
    return json.loads(re.sub(
        r"\d{4}-\d\d-\d\dT[\d:]{8}Z(?<!1970-01-01T00:00:00Z)",
        lambda time: f"{datetime.fromisoformat(time[0]) + shift:%Y-%m-%dT%H:%M:%SZ}",
        json.dumps(item)))


def written_out(item):
    """Moves the shorthand `conditions` into the status, and drops the creation time."""
    item = item | {"metadata": {key: value for key, value in item.get("metadata", {}).items()
                                if key != "creationTimestamp"}}
    words = {name: [*str(said).split(maxsplit=2), "", ""]
             for name, said in (item.pop("conditions", None) or {}).items() if said is not None}
    conditions = [{"type": name, "status": status, "reason": reason, "message": message}
                  for name, (status, reason, message, *_) in words.items()]
    return merged(item, {"status": {"conditions": conditions}}) if conditions else item


def cases():
    """The operator, object and verdict of each case that is in its kind's first version."""
    versions = {}
    for path in CATALOG:
        for suite in rig.load_objects(path):
            for case in suite["cases"]:
                own = case.get("object") or {}
                item = merged(suite["base"], own or suite["base"])
                group, version = item["apiVersion"].split("/")
                if ("is" in case and "with" not in case
                        and not SERVER_SET & own.get("metadata", {}).keys()
                        and versions.setdefault((group, item["kind"]), version) == version):
                    yield path.name.split(".")[0], written_out(item), case["is"]


def can_fail_at_once(operator):
    file, = rig.load_objects(rig.ROOT / f"collectors/catalog/{operator}.yaml")
    return any(rule["state"] == "degraded" and "heldFor" not in rule
               for entry in file["spec"]["resources"] for rule in entry.get("health", []))


@pytest.fixture
def fleet(new_cluster):
    cluster = new_cluster()
    chart = yaml.safe_load_all(rig.run(
        "helm", "template", "kube-vitals", rig.ROOT / "deploy/helm/kube-vitals",
        "--kubeconfig=/dev/null", "--namespace=monitoring", "--set=config.discover=true",
        "--set=serviceMonitor.enabled=true,prometheusRule.enabled=true"))
    sound, broken = [item for item in chart if item], []
    for number, (operator, item, verdict) in enumerate(cases()):
        item = merged(item, {"metadata": {"name": f"case-{number}", "namespace": operator}})
        if SOUND.match(verdict):
            sound.append(item)
        elif verdict.startswith("degraded"):
            broken.append((item, verdict))

    custom = [item for item in sound + [item for item, _ in broken]
              if "." in item["apiVersion"] and "rbac" not in item["apiVersion"]]
    crds = definitions_for(custom)
    for crd in crds:
        # With this subresource, only the catalog can tell that a kind never has a status.
        crd["spec"]["versions"][0]["subresources"] = {"status": {}}
    cluster.api.install_crds(crds)
    return cluster, sound, broken


def test_a_sound_fleet_passes_and_every_fault_of_a_broken_one_is_found(vitals, fleet):
    cluster, sound, broken = fleet
    operators = {path.name.split(".")[0] for path in CATALOG}
    assert operators <= {item["metadata"].get("namespace") for item in sound}
    assert set(filter(can_fail_at_once, operators)) <= {
        item["metadata"]["namespace"] for item, _ in broken}

    def check():
        outcome = vitals.run("check", "--discover", "-o=json", "--limit=100000",
                             kubeconfig=cluster.kubeconfig, timeout=300)
        objects = outcome.json()["objects"]
        assert {"ServiceMonitor", "PrometheusRule"} <= {
            one["kind"] for one in objects if one["name"] == "kube-vitals"}
        verdicts = {one["name"]: f"{one['state']} {one['reason']}" for one in objects}
        return outcome.code, {name: is_ for name, is_ in verdicts.items() if not SOUND.match(is_)}

    cluster.api.apply_all(map(moved_to_now, sound))
    assert check() == (0, {})

    cluster.api.apply_all(moved_to_now(item) for item, _ in broken)
    code, found = check()
    expected = {item["metadata"]["name"]: verdict for item, verdict in broken}
    assert found.keys() == expected.keys()
    assert {name: is_ for name, is_ in found.items() if not is_.startswith(expected[name])} == {}
    assert code == 2
