"""Severity in what a person reads."""

import json

import rig

CONFIG = json.dumps({"spec": {"resources": [{
    "groupVersionKind": {"group": "example.com", "kind": "Store"},
    "dependsOn": [{"kind": "Store", "ref": "spec.needs"}],
    "health": [{"phase": name, "state": "degraded", "reason": name, "severity": name}
               for name in ("info", "warning", "critical")]}]}})
STORES = rig.dump(
    {"apiVersion": "example.com/v1", "kind": "Store", "metadata": {"name": name},
     "spec": {"needs": needs}, "status": {"phase": phase}}
    for name, phase, needs in [("a", "info", None), ("b", "warning", None), ("c", "warning", None),
                               ("d", "warning", "c"), ("e", "critical", None)])


def run(vitals, *arguments):
    return vitals.run(*arguments, "--custom-resource-state-config", CONFIG, stdin=STORES)


def test_check_lists_the_worst_first_and_a_root_before_its_equals(vitals):
    rows = run(vitals, "check", "--from=-").stdout.splitlines()[1:6]
    cells = [row.split("Store")[1].split() for row in rows]
    assert [(row[1], row[4]) for row in cells] == [
        ("e", "critical"), ("c", "warning"), ("d", "warning"), ("b", "warning"), ("a", "info")]


def test_explain_and_describe_name_it(vitals):
    explained = run(vitals, "explain", "store/e", "--from=-").stdout
    assert "Severity: critical" in explained and "degraded (critical) critical: " in explained
    reasons = run(vitals, "describe", "reasons", "-o", "json").json()
    assert all(("severity" in row) == (row["state"] == "degraded") for row in reasons)
    assert [row["severity"] for row in reasons if row["kind"] == "Store" and "severity" in row] == [
        "info", "warning", "critical"]
