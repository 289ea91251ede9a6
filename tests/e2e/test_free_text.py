"""An operator can write a sentence wherever a word belongs, and a sentence can quote a secret."""

import json
import random

import pytest

import rig
from rig import cases, dump
from rig.examples import NOW, own_crds

ALL_ON = {"collectors": {crd["spec"]["names"]["kind"]: True for crd in own_crds()},
          "discover": True, "log": {"level": "debug"}}
SAMPLES = sorted(rig.ROOT.glob("tests/samples/*.yaml"))
# Each keeps the text that was there, so that the rules which look into it still hold.
SENTENCES = ("{} for user CANARY", "{}:CANARY@db", "{}: read secret/CANARY")


def objects(path):
    found = rig.load_objects(path) if path in SAMPLES else cases.objects_of(path)
    return [item for item in found if item.get("status") and "." in item["apiVersion"]]


def spoiled(value, spoil):
    """Copies of `value`, in each of which one text or key has become a sentence."""
    if isinstance(value, str):
        yield spoil(value)
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from (value[:at] + [one] + value[at + 1:] for one in spoiled(item, spoil))
    elif isinstance(value, dict):
        is_condition = {"type", "status"} <= value.keys()
        for key, item in (({"reason": "Failed"} if is_condition else {}) | value).items():
            yield from (value | {key: one} for one in spoiled(item, spoil))
            if isinstance(item, dict):
                yield {spoil(name) if name == key else name: one for name, one in value.items()}


def variants(paths):
    chance = random.Random(7)
    statuses = set()
    for path in paths:
        for item in objects(path):
            for status in spoiled(item["status"], lambda text: "\0" + text + "\0"):
                if (spelled := json.dumps([item["kind"], status])) in statuses:
                    continue
                statuses.add(spelled)
                before, text, after = json.dumps(status).split("\\u0000")
                yield item | {"status": json.loads(
                    before + chance.choice(SENTENCES).format(text) + after)}


def assert_clean(place, text):
    assert text, f"{place} is empty"
    leaks = [line[:300] for line in text.replace('},{', '\n').splitlines() if "CANARY" in line]
    assert not leaks, f"{place} leaks in {len(leaks)} lines: {leaks[:5]}"


@pytest.mark.parametrize("paths", [cases.CATALOG, cases.CONVENTIONS, cases.BUILT_IN + SAMPLES],
                         ids=["catalog", "conventions", "built-in"])
def test_a_sentence_in_any_text_of_any_status_reaches_no_output(vitals, tmp_path, paths):
    items = [cases.renamed(item, f"n{number}") for number, item in enumerate(variants(paths))]
    assert len(items) > 400
    (tmp_path / "dump.json").write_text(dump(items))
    daemon = vitals.serve(f"--from={tmp_path}/dump.json", NOW,
                          f"--state-dir={tmp_path}/state", config=ALL_ON)
    assert len(daemon.health(limit=100000)["objects"]) == len(items)

    for route in ("/metrics", "/api/v1/health?limit=100000", "/api/v1/summary"):
        assert_clean(route, daemon.get(route).text)
    for form in ("table", "json"):
        assert_clean(f"check -o {form}", vitals.run(
            "check", f"--server={daemon.url}", f"-o={form}", "--limit=100000").stdout)
    daemon.stop()
    assert_clean("the log", daemon.log)
    history = vitals.run("history", f"--state-dir={tmp_path}/state", NOW, "--limit=10000").stdout
    assert "degraded" in history
    assert_clean("history", history)
    assert_clean("the state folder", "".join(
        path.read_text("latin-1") for path in (tmp_path / "state").iterdir()))


def test_a_sentence_in_a_status_does_not_reach_explain(vitals):
    """A run explains 20 objects of one kind, so this draws a kind from each file."""
    chance = random.Random(7)
    for path in cases.CATALOG + cases.CONVENTIONS + cases.BUILT_IN:
        if not (items := list(variants([path]))):
            continue  # its objects have no text in a status
        kind = chance.choice(items)["kind"]
        items = [item for item in items if item["kind"] == kind]
        drawn = chance.sample(items, min(20, len(items)))
        outcome = vitals.run(
            "explain", f"{kind}/it", "--from=-", NOW, config=ALL_ON,
            stdin=dump(cases.renamed(item, "it", f"n{at}") for at, item in enumerate(drawn)))
        assert outcome.code == 0, outcome.stderr
        assert_clean(f"explain {kind}", outcome.stdout + outcome.stderr)


def message(vitals, item, *flags):
    outcome = vitals.run("check", "--from=-", "-o=json", NOW, *flags, stdin=json.dumps(item))
    [found] = outcome.json()["objects"]
    return found["message"]


def cluster_in(phase):
    return {"apiVersion": "postgresql.cnpg.io/v1", "kind": "Cluster", "metadata": {"name": "db"},
            "status": {"phase": phase}}


@pytest.mark.parametrize("operator, phase, says", [
    (True, "Failing over", "Failing over"), (True, "Failing over to CANARY", "…"),
    (False, "Failing over to db-2", "Failing over to db-2")])
def test_the_catalog_shows_only_phrases_that_its_rules_spell_but_a_user_s_config_any(
        vitals, operator, phase, says):
    config = {"operator": {"name": "Ours"}} if operator else {}
    config["spec"] = {"resources": [{
        "groupVersionKind": {"group": "postgresql.cnpg.io", "kind": "Cluster"},
        "health": [{"when": "status.phase.startsWith('Failing over')", "state": "degraded",
                    "reason": "Failover", "messageExpression": "status.phase"}]}]}
    assert message(vitals, cluster_in(phase), "--discover",
                   f"--custom-resource-state-config={json.dumps(config)}") == says


def test_a_finalizer_is_named_only_if_it_is_a_word(vitals):
    item = cluster_in("Failing over")
    assert message(vitals, item, "--discover") == "Failing over."
    item["metadata"] |= {"deletionTimestamp": "2026-01-15T10:00:00Z",
                         "finalizers": ["example.com/clean-up", "keep for CANARY"]}
    assert message(vitals, item, "--discover").endswith("left: example.com/clean-up, ….")
