"""Who reads and judges a kind, in which version, and what comes before anyone's rules."""

import contextlib
import json
import signal
import threading

import pytest
import yaml

import rig
from rig import eventually
from rig.examples import NOW
from rig.relays import HttpRelay
from rig.widgets import Widgets

READY_IS_TRUE = {"path": ["status", "conditions", "[type=Ready]", "status"], "equals": "True",
                 "state": "healthy", "reason": "Fine"}
ALWAYS_BAD = {"state": "degraded", "reason": "Bad"}
VERSION = {"name": "version", "help": "The version.",
           "each": {"type": "Info", "info": {"labelsFromPath": {"v": ["spec", "version"]}}}}


def entry(group, kind, version="*", **keys):
    return {"groupVersionKind": {"group": group, "kind": kind, "version": version},
            "labelsFromPath": {"name": ["metadata", "name"]}} | keys


def configured(path, *entries):
    path.write_text(yaml.safe_dump({"spec": {"resources": list(entries)}}))
    return f"--custom-resource-state={path}"


def verdicts(answer):
    return {item["name"]: f"{item['state']} {item['reason']}" for item in answer["objects"]}


def hoprd(name, phase, **metadata):
    return {"apiVersion": "hoprnet.org/v1alpha3", "kind": "Hoprd",
            "metadata": {"name": name, **metadata}, "status": {"phase": phase}}


def widget(*conditions, **fields):
    return {"apiVersion": "example.com/v2", "kind": "Widget", "metadata": {"name": "a"},
            "status": {"conditions": list(conditions)}} | fields


def ready(status, **fields):
    return {"type": "Ready", "status": status} | fields


@pytest.fixture
def check(vitals, tmp_path):
    def run(objects, *entries, flags=()):
        outcome = vitals.run("check", NOW, "--from=-", "-o=json", *flags,
                             configured(tmp_path / "rules.yaml", *entries),
                             stdin=rig.dump(objects))
        return outcome, verdicts(outcome.json())
    return run


def test_rules_for_some_objects_of_another_version_leave_the_rest_judged(
        vitals, cluster, builtin_crds, api, namespace, tmp_path):
    api.apply_all([hoprd("ours", "Running", labels={"team": "a"}), hoprd("theirs", "Failed")],
                  namespace)
    rules = configured(tmp_path / "rules.yaml", entry(
        "hoprnet.org", "Hoprd", "v1alpha2", labelSelector="team=a", health=[ALWAYS_BAD]))
    outcome = vitals.run("check", "-o=json", rules, f"--namespaces={namespace}",
                         kubeconfig=cluster.kubeconfig)
    assert verdicts(outcome.json()) == {"ours": "degraded Bad", "theirs": "degraded Failed"}


def test_rules_for_a_version_that_a_dump_does_not_hold_do_not_pass(check):
    pinned = entry("example.com", "Widget", "v1", health=[ALWAYS_BAD])
    outcome, found = check([widget(ready("True"))], pinned, flags=["--watch=*.example.com"])
    assert (outcome.code, found) == (3, {"a": "unknown RuleVersionMismatch"})
    assert "judged in v2" in outcome.stdout and "there is only version v2" in outcome.stderr
    # They hide no failure, and an entry for each version is no mistake.
    assert check([widget(ready("False"))], pinned, flags=["--watch=*.example.com"])[0].code == 2
    twin = entry("example.com", "Widget", "v2", health=[READY_IS_TRUE])
    assert check([widget(ready("True"))], pinned, twin)[0].code == 0


@pytest.mark.parametrize("versions", [["v9"], ["v1", "v2"]])
def test_rules_that_a_cluster_leaves_unused_do_not_pass(
        vitals, cluster, api, group, namespace, tmp_path, versions):
    widgets = Widgets(api, group, namespace)
    api.install_crds([widgets.crd(["v1", "v2"])])
    widgets.put(a=1)
    rules = configured(tmp_path / "rules.yaml", *(
        entry(group, "Widget", version, health=[{"state": "healthy", "reason": version}])
        for version in versions))
    outcome = vitals.run("check", rules, f"--watch=*.{group}", f"--group={group}",
                         kubeconfig=cluster.kubeconfig)
    assert outcome.code == 3
    assert f"for version {versions[-1]}, and it is judged in v1" in outcome.stdout


@pytest.mark.parametrize("item, verdict", [
    (widget(ready("True")), "healthy Fine"),
    (widget(ready("True", observedGeneration=1), metadata={"name": "a", "generation": 2}),
     "progressing GenerationBehind"),
    (widget(ready("True", observedGeneration=1), metadata={
        "name": "a", "generation": 2,
        "managedFields": [{"time": "2026-01-15T11:00:00Z", "fieldsV1": {"f:spec": {}}},
                          {"time": "2026-01-15T11:59:00Z", "fieldsV1": {"f:metadata": {}}}]}),
     "degraded EditNotObserved"),
    (widget(ready("True"), metadata={"name": "a", "deletionTimestamp": "2025-01-15T12:00:00Z"}),
     "degraded StuckDeleting"),
    (widget(ready("True"), spec={"suspend": True}), "suspended Suspended"),
    (widget(metadata={"name": "a", "creationTimestamp": "2026-01-15T11:59:00Z"}, status=None),
     "progressing NoStatus"),
    (widget(metadata={"name": "a", "creationTimestamp": "2026-01-15T11:00:00Z"}, status=None),
     "unknown NoStatus"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_the_lifecycle_is_the_same_for_a_rule_and_for_conventions(check, item, verdict):
    assert check([item], entry("example.com", "Widget", health=[READY_IS_TRUE]))[1] == {
        "a": verdict}
    assert check([item], flags=["--watch=*.example.com"])[1] == {
        "a": verdict.replace("Fine", "Ready")}


def test_progress_has_a_deadline_that_a_rule_or_an_entry_can_move(check):
    item = widget(metadata={"name": "a", "creationTimestamp": "2026-01-15T11:00:00Z"},
                  status={"phase": "Creating"})
    rule = {"state": "progressing", "reason": "Busy"}

    def verdict(rule, **keys):
        return check([item], entry("example.com", "Widget", health=[rule], **keys))[1]["a"]

    assert verdict(rule) == "degraded ProgressDeadlineExceeded"
    assert verdict(rule | {"deadline": "2h"}) == "progressing Busy"
    assert verdict(rule, lifecycle={"progress": "none"}) == "progressing Busy"


@pytest.mark.parametrize("dated", ["2026-01-14T00:00:00Z", "2099-01-01T00:00:00Z"])
@pytest.mark.parametrize("appended", [{}, {"lastTransitionTime": "2026-01-15T11:00:00Z"}])
def test_a_condition_that_is_appended_is_the_current_one(check, dated, appended):
    item = widget(ready("True", lastTransitionTime=dated), ready("False", **appended))
    assert check([item], entry("example.com", "Widget", health=[READY_IS_TRUE]))[0].code == 3
    assert check([item], flags=["--watch=*.example.com"])[1] == {"a": "degraded NotReady"}


@pytest.mark.parametrize("keys", [
    {"metrics": [VERSION]}, {"health": [{"path": ["spec"], "equal": 1, **ALWAYS_BAD}]},
], ids=["a long label", "a broken rule"])
def test_a_config_s_failure_does_not_cost_the_built_in_verdict(check, keys):
    item = hoprd("a", "Failed") | {"spec": {"version": "x" * (32 * 1024 + 1)}}
    assert check([item], entry("hoprnet.org", "Hoprd", **keys))[1] == {"a": "degraded Failed"}


def test_a_reload_that_moves_the_verdicts_to_another_version_changes_all_at_once(
        vitals, cluster, builtin_crds, api, namespace, tmp_path, cleanup):
    api.apply(hoprd("a", "Failed") | {"spec": {"version": "2"}}, namespace)
    holding, released = threading.Event(), threading.Event()
    held = []

    def step_in(exchange):
        is_list = exchange.verb == "list" and "/hoprds?" in exchange.path
        if holding.is_set() and is_list and "v1alpha2" in exchange.path:
            held.append(exchange)
            released.wait(60)

    relay = cleanup.enter_context(HttpRelay(cluster, step_in))
    relay.lock = contextlib.nullcontext()
    cleanup.callback(released.set)
    old = entry("hoprnet.org", "Hoprd", "v1alpha2", metrics=[VERSION])
    rules = configured(tmp_path / "rules.yaml", old)
    daemon = vitals.serve(rules, f"--namespaces={namespace}", kubeconfig=relay.kubeconfig)

    def reason():
        metrics = daemon.metrics()  # refuses a series that comes twice
        assert metrics.lit("kube_vitals_hoprd_phase", "phase") == "Failed"
        assert metrics.value("kube_customresource_version") == 1
        assert metrics.value("kube_vitals_hoprd_failures_total") == 1
        return metrics.lit("kube_vitals_health", "reason")

    holding.set()
    configured(tmp_path / "rules.yaml", old | {"health": [ALWAYS_BAD]})
    eventually(lambda: held)
    asked = len(relay.seen("discovery"))
    while len(relay.seen("discovery")) == asked:
        assert reason() == "Failed"
    released.set()
    while reason() != "Bad":
        assert daemon.running


def test_reading_the_files_again_keeps_what_has_been_held(vitals, tmp_path):
    (tmp_path / "dump.json").write_text(json.dumps(widget(ready("True"))))
    rules = configured(tmp_path / "rules.yaml", entry("example.com", "Widget", health=[
        ALWAYS_BAD | {"heldFor": "1s"}, READY_IS_TRUE]))
    daemon = vitals.serve("--from", tmp_path / "dump.json", rules)
    [before] = eventually(lambda: daemon.health(state="degraded")["objects"])
    daemon.signal(signal.SIGHUP)
    eventually(lambda: "config reloaded" in daemon.log)
    [after] = daemon.health()["objects"]
    assert (after["reason"], after["since"]) == ("Bad", before["since"])


def dump_folders(tmp_path, **folders):
    for folder, objects in folders.items():
        (tmp_path / "dump" / folder / "hopr").mkdir(parents=True)
        for number, item in enumerate(objects):
            (tmp_path / "dump" / folder / "hopr" / f"{number}.json").write_text(json.dumps(item))
    return tmp_path / "dump"


def test_a_dump_with_a_folder_for_each_cluster(vitals, tmp_path):
    copy = hoprd("shared", "Running", uid="3")
    dump = dump_folders(tmp_path, alder=[hoprd("node", "Failed", uid="1"), copy],
                        birch=[hoprd("node", "Running", uid="2"), copy],
                        cedar=[hoprd("other", "Running", uid="4")])
    outcome = vitals.run("check", "-o=json", "--from", dump)
    assert outcome.code == 2
    assert [(item["cluster"], item["name"]) for item in outcome.json()["objects"]] == [
        ("alder", "node"), ("alder", "shared"), ("birch", "node"), ("cedar", "other")]
    assert vitals.run("check", "--cluster=birch", "--from", dump).code == 0
    metrics = vitals.run("metrics", "--from", dump).metrics()
    assert metrics.lit("kube_vitals_hoprd_phase", "phase", cluster="birch") == "Running"


def test_folders_of_one_cluster_stay_one(vitals, tmp_path):
    copy = hoprd("node", "Running", uid="1")
    dump = dump_folders(tmp_path, first=[copy], second=[copy, hoprd("other", "Running", uid="2")])
    objects = vitals.run("check", "-o=json", "--from", dump).json()["objects"]
    assert [(item.get("cluster"), item["name"]) for item in objects] == [
        (None, "node"), (None, "other")]


def test_namesakes_that_cannot_be_told_apart_do_not_pass(vitals, tmp_path):
    dump = dump_folders(tmp_path, both=[hoprd("node", "Failed", uid="1"),
                                        hoprd("node", "Running", uid="2")])
    outcome = vitals.run("check", "--from", dump)
    assert outcome.code == 3 and "1.json: a second Hoprd named node" in outcome.stdout


@pytest.mark.parametrize("case, arguments, code, shown", [
    ("pinned-version-silent",
     ["--from={}/objects.yaml", "--custom-resource-state={}/config.yaml", "--watch=*.example.com"],
     2, "there is only version v2"),
    ("subctl-two-clusters", ["--from={}"], 2, "alder"),
    ("submariner-old-status", ["--from={}/objects.yaml"], 3, "UnreadableField"),
])
def test_reported_inputs(vitals, case, arguments, code, shown):
    folder = rig.shared(f"inputs/{case}")
    outcome = vitals.run("check", NOW, *(argument.format(folder) for argument in arguments))
    assert outcome.code == code and shown in outcome.stdout + outcome.stderr
