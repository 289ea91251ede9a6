"""Verdicts on objects that others have labelled. ../shared/health/README.md has the method."""

import json
from pathlib import Path

import pytest
import yaml

import rig

FRESH, LATER = "2026-01-15T12:00:05Z", "2026-01-15T13:00:00Z"
WRONG_LABELS = yaml.safe_load(Path(__file__).with_name("wrong_labels.yaml").read_text())
MISSES = yaml.safe_load(Path(__file__).with_name("missed_labels.yaml").read_text())
WORKLOADS = {"Deployment": "deployments.apps", "StatefulSet": "statefulsets.apps",
             "DaemonSet": "daemonsets.apps", "Job": "jobs.batch", "Pod": "pods",
             "PersistentVolumeClaim": "persistentvolumeclaims", "Service": "services"}
# The cases file these groups under "other", but the catalog has rules for them.
NOW_IN_THE_CATALOG = {"clickhouse.altinity.com", "clickhouse-keeper.altinity.com", "minio.min.io",
                      "operator.victoriametrics.com"}


def load(name):
    cases = map(json.loads, rig.shared(f"health/{name}").read_text().splitlines())
    return [case for case in cases
            if name != "workloads.jsonl" or case["object"]["kind"] in WORKLOADS]


def group(case):
    return case["object"]["apiVersion"].split("/")[0]


def judge(vitals, cases, now):
    """The state of each case's object, in one run."""
    items = [{**case["object"], "metadata": {**case["object"]["metadata"], "name": f"n{index}"}}
             for index, case in enumerate(cases)]
    outcome = vitals.run("check", "--from=-", "--discover", "-o", "json", "--limit=100000",
                         f"--now={now}", *(f"--watch={kind}" for kind in WORKLOADS.values()),
                         stdin=rig.dump(items))
    states = {one["name"]: "notReported" if one["reason"] == "NotReported" else one["state"]
              for one in outcome.json()["objects"]}
    return [states[f"n{index}"] for index in range(len(cases))]


def grade(label, fresh, later):
    if label == "degraded":
        return {"degraded": "agrees", "healthy": "false green"}.get(later, "differs")
    if fresh == label or (label, fresh) == ("healthy", "notReported"):
        return "agrees"
    return "false alarm" if fresh == "degraded" and label != "progressing" else "differs"


@pytest.mark.parametrize("file", MISSES)
def test_verdicts_agree_with_the_labels_but_for_the_known_misses(vitals, file):
    cases = load(file)
    grades = {case["object"]["metadata"]["name"]: grade(case["want"], fresh, later)
              for case, fresh, later
              in zip(cases, judge(vitals, cases, FRESH), judge(vitals, cases, LATER))}
    assert len(grades) == len(cases)
    assert {name: result for name, result in grades.items() if result != "agrees"} == {
        name: result for result, names in MISSES[file].items() for name in names}


def test_no_verdict_agrees_with_a_wrong_label():
    missed = {name for names in MISSES["cases.jsonl"].values() for name in names}
    assert {*WRONG_LABELS["catalog"], *WRONG_LABELS["other"]} <= missed


def test_the_other_part_is_judged_by_conventions_alone(vitals):
    known = vitals.run("describe", "catalog", "-o", "json")
    assert known.code == 0, known.stderr
    groups = {group(case) for case in load("cases.jsonl") if case["part"] == "other"}
    assert {name for name in groups if json.dumps(name) in known.stdout} == NOW_IN_THE_CATALOG


@pytest.mark.parametrize("file", ["reported.jsonl", "reported-2.jsonl"])
def test_reported_objects_are_judged_right(vitals, file):
    cases = load(file)
    assert cases
    misses = {}
    for now in {case["now"] for case in cases}:
        batch = [case for case in cases if case["now"] == now]
        misses |= {"{kind}/{metadata[name]}".format(**case["object"]): (state, case["want"])
                   for case, state in zip(batch, judge(vitals, batch, now))
                   if state not in case["want"]}
    assert misses == {}
