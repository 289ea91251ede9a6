"""Runs, schedules, deadlines and missing dependencies, in dumps and on a real API server."""

import json

import pytest
import yaml

import rig
from rig import eventually
from rig.vpn import timestamp
from rig.widgets import Widgets

NOON = "2026-01-15T12:00:00Z"


def objects_of(case):
    [file] = [path for path in rig.shared(f"inputs/{case}").glob("*.yaml")
              if path.stem != "override"]
    return list(yaml.safe_load_all(file.read_text()))


@pytest.fixture
def check(vitals):
    def by_name(objects, *flags, now=NOON, config=None):
        outcome = vitals.run("check", "--discover", "--from=-", f"--now={now}", "-o=json", *flags,
                             config=config, stdin=rig.dump(objects))
        return {item["name"]: item for item in outcome.json()["objects"]}
    return by_name


def told(item):
    return " ".join([item.get("severity", item["state"]), item["reason"],
                     *(["by", item["cause"]["name"]] if "cause" in item else [])])


@pytest.mark.parametrize("case, verdicts", {
    "backup-schedules": {"nightly": "warning BackupOverdue", "hourly": "warning BackupOverdue",
                         "weekly": "healthy Scheduled"},
    "superseded-runs": {"apps-1": "suspended PastFailure", "etl-1": "suspended PastFailure"},
    "cert-secret-deleted": {"checkout": "critical SecretLost"},
    "cnpg-zero-ready": {"db": "critical NoInstancesReady"},
    "cnpg-outage-masked": {"db": "critical NoInstancesReady"},
    "crossplane-slow-rds": {"ledger": "progressing Reconciling",
                            "ledger-x1": "progressing Reconciling",
                            "ledger-x1-rds": "progressing Creating"},
    "flux-false-cause": {"fleet": "warning ReconcileFailed",
                         "storefront": "warning ReconcileFailed"},
    "old-failure-generation-behind": {"gave-up": "warning ReconcileFailed"},
    "undated-progress": {"stuck": "warning ProgressDeadlineExceeded"},
}.items())
def test_reported_inputs(check, case, verdicts):
    found = check(objects_of(case))
    assert {name: told(found[name]) for name in verdicts} == verdicts


def test_a_slow_database_is_its_claim_s_team_s_and_the_advice_is_true(check):
    payments = {"apiVersion": "v1", "kind": "Namespace",
                "metadata": {"name": "payments", "labels": {"team": "pay"}}}
    objects, later = [*objects_of("crossplane-slow-rds"), payments], "2026-01-15T12:25:00Z"
    found = check(objects, "--namespace-labels=team", now=later)
    assert [item["labels"] for item in found.values()] == [{"team": "pay"}] * 3
    assert told(found["ledger"]) == "warning ProgressDeadlineExceeded by ledger-x1-rds"
    assert "raise `thresholds.progress`" in found["ledger-x1-rds"]["advice"]

    raised = {"overrides": [{"kinds": ["*.upbound.io"], "thresholds": {"progress": "2h"}}]}
    assert {item["state"] for item in check(objects, now=later, config=raised).values()} == {
        "progressing"}


def test_a_failure_starts_when_its_condition_says(check):
    failing = {"conditions": [{"type": "Ready", "status": "False", "reason": "Failed",
                               "lastTransitionTime": "2026-01-15T09:00:00Z"}]}
    found = check([{"apiVersion": version, "kind": kind, "metadata": {"name": kind},
                    "status": failing}
                   for version, kind in [("source.toolkit.fluxcd.io/v1", "GitRepository"),
                                         ("external-secrets.io/v1", "ExternalSecret")]])
    assert [(item["since"], item["sinceFirstSeen"]) for item in found.values()] == [
        ("2026-01-15T09:00:00Z", False)] * 2


@pytest.mark.parametrize("name, shown", [("checkout", "checkout"), ("a; false", "NAME")])
def test_advice_names_the_object_if_a_shell_may_see_that(check, name, shown):
    [certificate] = objects_of("cert-secret-deleted")
    certificate["metadata"]["name"] = name
    assert f"`cmctl status certificate {shown} -n shop`" in check([certificate])[name]["advice"]


def test_explain_shows_a_verdict_that_rests_on_other_objects(vitals):
    outcome = vitals.run("explain", "schedule/hourly", "--discover", f"--now={NOON}", "--from",
                         rig.shared("inputs/backup-schedules/in.yaml"))
    assert "=> DECIDES: degraded BackupOverdue" in outcome.stdout


def test_a_selector_hides_backups_and_so_proves_nothing(check):
    objects = objects_of("backup-schedules")
    for item in objects:
        item["metadata"].setdefault("labels", {})["tier"] = "db"
    assert check(objects, "--selector=tier=db")["hourly"]["state"] == "healthy"


def test_a_flux_check_for_a_kind_beats_one_for_its_group(check):
    checks = [{"apiVersion": "example.com/v1", "current": "false", "failed": "true"},
              {"apiVersion": "example.com/v1", "kind": "Widget", "current": "true"}]
    found = check([{"apiVersion": "example.com/v1", "kind": kind, "metadata": {"name": kind},
                    "status": {"size": 1}} for kind in ("Widget", "Gadget")],
                  "--custom-resource-state-config", json.dumps(checks))
    assert (found["Widget"]["reason"], found["Gadget"]["reason"]) == ("Current", "Failed")


def test_only_a_kind_that_can_be_read_shows_what_is_missing(vitals, cluster, api, group, namespace,
                                                            tmp_path):
    plans, copies = (Widgets(api, group, namespace, kind).install() for kind in ("Plan", "Copy"))
    api.apply(plans.object("plan") | {"spec": {"cron": "@every 1s"}})
    api.apply(plans.object("waits") | {"spec": {"needs": "gone", "since": timestamp(300)}})
    config = tmp_path / "plans.json"
    config.write_text(json.dumps({"spec": {"resources": [
        {"groupVersionKind": {"group": group, "kind": "Plan"},
         "schedule": {"runs": "Copy", "cron": "spec.cron"},
         "dependsOn": [{"kind": "Copy", "ref": "spec.needs"}],
         "health": [{"when": "has(spec.needs)", "since": "spec.since", "state": "progressing",
                     "reason": "Waiting"}, {"state": "healthy", "reason": "Scheduled"}]},
        {"groupVersionKind": {"group": group, "kind": "Copy"},
         "runOf": {"kind": "Plan", "ref": "'plan'"},
         "health": [{"finished": "spec.ended", "state": "healthy", "reason": "Done"}]}]}}))
    kubeconfig = cluster.write_kubeconfig(api.service_account(namespace, "reader"))
    api.grant(namespace, "reader", plans.rules("list", "watch"))
    daemon = vitals.serve(f"--custom-resource-state={config}", kubeconfig=kubeconfig,
                          config={"thresholds": {"backupGrace": "0s"}})

    def reasons():
        return [daemon.verdict(name)[1] for name in ("plan", "waits")]

    plans.wait_for_state(daemon, "live")
    copies.wait_for_state(daemon, "forbidden")
    assert reasons() == ["Scheduled", "Waiting"]
    api.grant(namespace, "reader", plans.rules("list", "watch") + copies.rules("list", "watch"))
    eventually(lambda: reasons() == ["BackupOverdue", "DependencyMissing"], timeout=90)
    api.apply(copies.object("first") | {"spec": {"ended": timestamp(-200)}})
    eventually(lambda: reasons()[0] == "Scheduled")
