"""What a CRD adds to the conventions: that a kind has no health, or must count ready pods."""

import json

import pytest

import rig
from rig.examples import NOW
from rig.workloads import bare

TEXT = {"type": "string"}
ADDRESS = {"type": "object", "properties": {"url": TEXT}}
ANYTHING = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
ANSWERED = {"url": "https://example.com"}


def definition(status=ADDRESS, subresource=True, group="example.com", **more):
    crd = rig.custom_resource_definition(group, "Sign", status_subresource=subresource)
    crd["spec"]["versions"][0] |= more | {"schema": {"openAPIV3Schema": {
        "type": "object", "properties": {"spec": ANYTHING, "status": status}}}}
    return crd


def sign(name, group="example.com", **fields):
    return bare(f"{group}/v1", "Sign", f"shop/{name}", spec={"text": "open"}, **fields)


def reasons(outcome):
    return {one["name"]: one["reason"] for one in outcome.json()["objects"]}


def judged(vitals, *items, flags=()):
    return reasons(vitals.run("check", "--discover", "--from=-", "-o=json", NOW, *flags,
                              stdin=rig.dump(items)))


@pytest.mark.parametrize("crd, without_status, with_status", [
    (definition(), "NotReported", "NotReported"),
    (definition(ANYTHING), "NoStatus", "NoEvidence"),
    (definition(ANYTHING, subresource=False), "NotReported", "NoEvidence"),
    (definition({"type": "object", "properties": {"conditions": {}}}), "NoStatus", "NoEvidence"),
    (definition({"properties": {"nodes": {"items": {"properties": {"syncState": TEXT}}}}}),
     "NoStatus", "NoEvidence"),
    (definition(additionalPrinterColumns=[{"name": "Ready", "jsonPath": ".status.url"}]),
     "NoStatus", "NoEvidence"),
    (definition(name="v2"), "NoStatus", "NoEvidence"),
])
def test_the_definition_in_a_dump_decides(vitals, crd, without_status, with_status):
    assert judged(vitals, sign("a"), crd) == {"a": without_status}
    assert judged(vitals, crd, sign("a", status=ANSWERED)) == {"a": with_status}


@pytest.mark.parametrize("crd, bare_phase, with_pods", [
    (definition({"properties": {"phase": TEXT, "readyReplicas": {}}}), False, False),
    (definition({"properties": {"phase": TEXT, "replicas": {}}}), True, True),
    (definition(ANYTHING), True, False),
    (definition(group="other.example.com"), True, False),
])
def test_the_definition_tells_whether_a_missing_ready_count_is_zero(vitals, crd, bare_phase,
                                                                    with_pods):
    running = {"spec": {"replicas": 3}, "status": {"phase": "Running"}}
    signs = [sign("a") | running,
             sign("b") | running | {"status": {"phase": "Running", "replicas": 3}}]
    for items in ([crd, *signs], [*signs, crd]):
        healthy = {name: reason == "PhaseReady" for name, reason in judged(vitals, *items).items()}
        assert healthy == {"a": bare_phase, "b": with_pods}


def test_one_that_was_never_answered_beside_others_stays_unknown(vitals):
    assert judged(vitals, definition(), sign("a"), sign("b", status=ANSWERED), sign("c")) == {
        "a": "NoStatus", "b": "NotReported", "c": "NoStatus"}


def test_it_excuses_no_failure_and_no_kind_that_has_rules(vitals):
    assert judged(vitals, definition(), sign("a", status={"phase": "Failed"})) == {
        "a": "PhaseFailed"}
    rules = {"spec": {"resources": [{
        "groupVersionKind": {"group": "example.com", "kind": "Sign"},
        "health": [{"when": "has(status.url)", "state": "healthy", "reason": "Up"}]}]}}
    flags = ["--custom-resource-state-config", json.dumps(rules)]
    assert judged(vitals, definition(), sign("a"), flags=flags) == {"a": "NoStatus"}


def test_a_support_bundle_holds_its_definitions_with_no_kind(vitals, tmp_path):
    untyped = {key: definition()[key] for key in ("metadata", "spec")}
    (tmp_path / "bundle").mkdir()
    files = {"signs": [sign("a")], "crds": {"metadata": {}, "items": [untyped]}}
    for name, content in files.items():
        (tmp_path / f"bundle/{name}.json").write_text(json.dumps(content))
    outcome = vitals.run("check", "--discover", "--from=bundle", "-o=json", NOW)
    assert (outcome.code, reasons(outcome), outcome.stderr) == (0, {"a": "NotReported"}, "")


def test_the_definition_in_a_cluster_decides_as_it_changes(vitals, cluster, api, group, namespace):
    api.install_crds([definition(group=group)])
    api.apply(sign("a", group), namespace)
    daemon = vitals.serve(f"--watch=signs.{group}", kubeconfig=cluster.kubeconfig)

    def becomes(reason):
        rig.eventually(lambda: [one["reason"] for one in daemon.health()["objects"]] == [reason])

    becomes("NotReported")
    api.install_crds([definition({"type": "object", "properties": {"phase": TEXT}}, group=group)])
    becomes("NoStatus")
