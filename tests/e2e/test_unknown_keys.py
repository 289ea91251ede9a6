"""A key that kube-vitals does not know may have been meant to keep a rule to one team."""

import json

import pytest

KIND = "groupVersionKind: {group: example.com, kind: Queue}"
RULES = "health: [{state: suspended, reason: WeKnow}]"
METRIC = "name: n, each: {type: Gauge, gauge: {path: [metadata, generation]}}"
OTHER_TEAMS = json.dumps({
    "apiVersion": "example.com/v1", "kind": "Queue",
    "metadata": {"name": "a", "namespace": "payments", "generation": 1},
    "spec": {"password": "CANARY"},
    "status": {"conditions": [{"type": "Ready", "status": "False", "reason": "SyncError"}]}})


def entries(*texts):
    return "spec: {resources: [%s]}" % ", ".join("{%s}" % text for text in texts)


def run(vitals, config, *arguments):
    return vitals.run(*arguments, f"--custom-resource-state-config={config}", stdin=OTHER_TEAMS)


def judged(vitals, config):
    outcome = run(vitals, config, "check", "--discover", "--from=-", "-o=json")
    [queue] = outcome.json()["objects"]
    return queue


@pytest.mark.parametrize("config", [
    entries(f"{KIND}, namespaces: [shop], {RULES}"),
    entries(f"groupVersionKind: {{group: example.com, namespaces: [shop]}}, {RULES}"),
    entries(f"{KIND}, namespaces: [shop], noStatus: true"),
    entries(f"{KIND}, namespaces: [shop], advice: {{NotReady: WeKnow}}"),
    entries(f"{KIND}, lifecycle: {{namespaces: [shop], progress: none}}, {RULES}"),
    "spec: {namespaces: [shop], resources: [{%s, %s}]}" % (KIND, RULES),
    "namespaces: [shop]\n" + entries(f"{KIND}, {RULES}"),
    "healthCheckExprs: [{apiVersion: example.com/v1, namespaces: [shop], current: 'true'}]",
])
def test_an_unknown_key_is_an_error_and_no_other_team_is_judged_by_the_entry(vitals, config):
    outcome = run(vitals, config, "validate")
    assert outcome.code == 1
    assert ':1: unknown key "namespaces"' in outcome.stdout + outcome.stderr
    queue = judged(vitals, config)
    assert (queue["state"], queue["reason"]) == ("degraded", "NotReady")
    assert "WeKnow" not in json.dumps(queue)


@pytest.mark.parametrize("keys", [
    "namespaces: [shop], explainsOwner: false",
    "namespaces: [shop], gauges: {ready: '1'}",
    "namespaces: [shop], dependsOn: [{kind: Disk, ref: spec.disk}]",
    "dependsOn: [{kind: Disk, ref: spec.disk, namespaces: [shop]}]",
    f"{RULES}, metrics: [{{{METRIC}, labelSelector: team=shop}}]",
])
def test_an_unknown_key_is_an_error_anywhere_in_an_entry_that_bears_on_health(vitals, keys):
    outcome = run(vitals, entries(f"{KIND}, {keys}"), "validate")
    assert outcome.code == 1 and "unknown key" in outcome.stdout + outcome.stderr


def test_an_entry_of_metrics_only_draws_a_warning_and_a_key_for_anchors_none(vitals):
    config = "common: {rules: &rules [{state: suspended, reason: WeKnow}]}\n" + entries(
        f"{KIND}, health: *rules", f"{KIND}, colour: blue, metrics: [{{{METRIC}}}]")
    outcome = run(vitals, config, "validate")
    assert outcome.code == 0
    assert (outcome.stdout + outcome.stderr).count("unknown key") == 1
    assert judged(vitals, config)["reason"] == "WeKnow"


def test_an_entry_that_is_refused_still_hides_its_fields(vitals):
    config = entries(f"{KIND}, hiddenFields: [password], labelSelector: a in b, {RULES}",
                     f"{KIND}, labelsFromPath: {{'*': [spec]}}, metrics: [{{{METRIC}}}]")
    served = run(vitals, config, "metrics", "--from=-").stdout
    assert "kube_customresource_n{" in served and "CANARY" not in served
