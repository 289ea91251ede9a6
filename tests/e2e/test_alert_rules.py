"""The alert rules under promtool, and against the exporter's metrics and the runbook."""

import copy
import json
import re
import sqlite3
import zlib
from contextlib import closing

import pytest

import rig
from rig.dashboard_objects import ready, thing
from rig.examples import EXAMPLES
from rig.promtool import RULES as RULES_FILE, spell
from rig.vpn import mask_provider
from rig.workloads import NOON
from test_alert_causes import STORIES as CAUSE_STORIES
from test_alert_gauges import STORIES as GAUGE_STORIES
from test_alert_stories import STORIES
from test_alert_tunnels import STORIES as TUNNEL_STORIES

TESTS_FILE = RULES_FILE.with_name("kube-vitals.rules.test.yaml")
RULES = [rule for group in rig.load_objects(RULES_FILE)[0]["groups"] for rule in group["rules"]]
ALERTS = {rule["alert"]: rule for rule in RULES if "alert" in rule}
EXPRESSIONS = "\n".join(rule["expr"] for rule in RULES)
[SUITE] = rig.load_objects(TESTS_FILE)
FLAGS = (*EXAMPLES, "--labels=team", "--enable=AccessToken")


def parse(series):
    return series.split("{")[0], dict(re.findall(r'(\w+)="([^"]*)"', series))


def with_labels(series, **added):
    """Adds a target's labels as honor_labels does: the series' own ones win."""
    name, labels = parse(series)
    return spell(name, added | labels)


def run_tests(tests, tmp_path):
    path = tmp_path / "tests.yaml"
    path.write_text(json.dumps(SUITE | {"rule_files": [str(RULES_FILE)], "tests": tests}))
    rig.run("promtool", "test", "rules", path)


def expected_alerts(test):
    return [parse(sample["labels"])[1]
            for check in test["promql_expr_test"] for sample in check["exp_samples"]]


def scraped_from(pod, row):
    return row | {"series": with_labels(row["series"], instance=pod, pod=pod, job="kube-vitals",
                                        service="kube-vitals", container="exporter")}


def shard_info(pod, shard, total):
    series = spell("kube_vitals_shard_info", {"shard": str(shard), "total_shards": str(total)})
    return scraped_from(pod, {"series": series, "values": "1x150"})


def two_replicas(test):
    test["input_series"] = [scraped_from(pod, row) for pod in "ab" for row in test["input_series"]]
    test["input_series"] += [shard_info(pod, 0, 1) for pod in "ab"]


def two_shards(test):
    rows = [shard_info("a", 0, 2), shard_info("b", 1, 2)]
    for row in test["input_series"]:
        labels = parse(row["series"])[1]
        owner = labels.get("name")
        pods = "ab"[zlib.crc32(owner.encode()) % 2] if owner else "ab"
        rows += [scraped_from(pod, row) for pod in pods]
    test["input_series"] = rows


def two_clusters(test):
    def doubled(rows, key):
        return [row | {key: with_labels(row[key], cluster=cluster)}
                for cluster in ("one", "two") for row in rows]

    test["input_series"] = doubled(test["input_series"], "series")
    for check in test["promql_expr_test"]:
        check["exp_samples"] = doubled(check["exp_samples"], "labels")


@pytest.mark.parametrize("layout", [two_replicas, two_shards, two_clusters])
def test_the_rules_own_tests_pass_in_other_layouts(layout, tmp_path):
    tests = [copy.deepcopy(test) for test in SUITE["tests"] if test["input_series"]]
    if layout is not two_clusters:  # some tests have a layout of their own
        tests = [test for test in tests if "instance=" not in str(test["input_series"])]
    for test in tests:
        layout(test)
    run_tests(tests, tmp_path)


@pytest.mark.parametrize("shards", [1, 3])
def test_each_fault_in_the_examples_gives_one_alert(vitals, tmp_path, shards):
    """The input is the exporter's own output, so this fails if it and the rules drift apart."""
    rows = []
    for shard in range(shards):
        daemon = vitals.serve(*FLAGS, f"--shard={shard}", f"--total-shards={shards}")
        for name, labels, value in [*daemon.metrics().samples, ("up", {}, 1)]:
            if name.endswith("_timestamp_seconds"):
                value -= NOON.timestamp()  # promtool's clock starts in 1970
            row = {"series": spell(name, labels), "values": f"{value:f}x25"}
            rows += [scraped_from(f"{replica}-{shard}", row) for replica in "ab"]
    expected = [
        ("MaskProviderVerificationFailing", "network", {"name": "ap-south"}),
        ("MaskProviderSlotsExhausted", "network", {"name": "us-east"}),
        ("MasksWaiting", "search", {}),
        ("HoprdStuck", "relay", {"name": "staging-b"}),
        ("HoprdIdentityPoolExhausted", "relay", {"name": "staging"}),
        ("SubmarinerConnectionDown", "network", {"tunnel": "east/north"}),
        ("InterconnectRoutersMissing", "messaging", {"name": "telemetry"}),
        ("KalmCertificateExpiring", "shop", {"name": "wildcard"}),
    ]
    run_tests([{"interval": "1m", "input_series": rows, "promql_expr_test": [{
        "expr": 'count by (alertname, label_team, name, tunnel) (ALERTS{alertstate="firing"})',
        "eval_time": "25m",
        "exp_samples": [
            {"labels": spell("", {"alertname": alert, "label_team": team, **labels}), "value": 1}
            for alert, team, labels in expected],
    }]}], tmp_path)


def test_the_tests_feed_the_rules_series_that_the_exporter_has(vitals):
    real = {family["name"]: {"instance", "pod", "label_team", *family["labels"]}
            for family in vitals.run("describe", "metrics", "--all", "-o", "json").json()}
    for row in (row for test in SUITE["tests"] for row in test["input_series"]):
        name, labels = parse(row["series"])
        assert name == "up" or labels.keys() - {"job"} <= real[name], row["series"]


def test_the_daemon_waits_as_long_as_an_alert_s_for_before_it_counts_as_sent(vitals, tmp_path):
    """Otherwise a root that fails meanwhile would not silence the alert, and both would fire."""
    providers = [mask_provider(phase, phase) for phase in ("ErrVerifyFailed", "ErrSecretNotFound")]
    (tmp_path / "dump.json").write_text(json.dumps([*providers, thing("a.example.com/v1", "A", "a",
                                                                      ready(False))]))
    vitals.run("check", "--discover", f"--from={tmp_path}/dump.json", f"--state-dir={tmp_path}/s")
    with closing(sqlite3.connect(next(tmp_path.glob("s/*.db")))) as database:
        waits = {incident["reason"]: incident["wait"] for incident in (
            json.loads(text) for text, in database.execute("SELECT incident FROM memory"))}
    usual = {"critical": waits["VerifyFailed"], "warning": waits["NotReady"]}
    selecting = {name: found[1] for name, alert in ALERTS.items()
                 if (found := re.search(r"kube_vitals:alertable(\{.*?\})", alert["expr"]))}
    assert len(selecting) > 10
    for name, selector in selecting.items():
        wanted = parse(selector)[1]
        wait = waits.get(wanted.get("reason"), usual[wanted["severity"]])
        assert wait >= 60 * int(ALERTS[name].get("for", "0m").removesuffix("m")), name


def test_each_metric_in_a_rule_is_described_or_recorded(vitals):
    described = re.findall(r"kube_vitals_\w+",
                           vitals.run("describe", "metrics", "--all", "-o", "json").stdout)
    recorded = {rule["record"] for rule in RULES if "record" in rule}
    used = set(re.findall(r"kube_vitals[\w:]+", EXPRESSIONS))
    assert used - set(described) == recorded - {"kube_vitals:incident"}  # only users read it


def test_each_reason_in_a_rule_is_one_that_a_collector_gives(vitals):
    given = set(re.findall(r'"reason": ?"(\w+)"',
                           vitals.run("describe", "reasons", "--all", "-o", "json").stdout))
    given |= {reason for file in rig.ROOT.glob("collectors/catalog/*.test.yaml")
              for reason in re.findall(r"is: degraded (\w+)", file.read_text())}
    used = set("|".join(re.findall(r'reason[=!]~?"([^"]+)"', EXPRESSIONS)).split("|"))
    assert used and used <= given


@pytest.mark.parametrize("name", ALERTS)
def test_each_alert_is_tested_and_has_a_runbook_section(name):
    alert = ALERTS[name]
    fired = [labels for test in SUITE["tests"] for labels in expected_alerts(test)
             if labels["alertname"] == name]
    stories = [*STORIES.values(), *GAUGE_STORIES.values(), *CAUSE_STORIES.values(),
               *TUNNEL_STORIES.values()]
    live = name == "KubeVitalsLabelsOverridden"  # in test_alert_delivery.py
    assert fired or live or any(each[0] == name for _, alerts in stories for each in alerts)
    for label in re.findall(r"\{\{ \$labels\.(\w+)", alert["annotations"]["description"]):
        assert all(label in labels for labels in fired)
    assert "{{" not in alert["annotations"]["summary"]

    assert alert["annotations"]["runbook"] == f"docs/runbook.md#{name.lower()}"
    runbook = (rig.ROOT / "docs/runbook.md").read_text()
    section = runbook.split(f"\n## {name}\n")[1].split("\n## ")[0]
    assert section.lstrip().startswith(alert["labels"]["severity"].capitalize())
    assert "```sh" in section
