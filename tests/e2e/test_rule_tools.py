"""The commands for those who write rules: `eval`, `explain` and `test`."""

import json
import re
import shlex

import pytest
import yaml

import rig
from rig.examples import EXAMPLES, NOW
from rig.widgets import Widgets

GUIDE = (rig.ROOT / "docs/add-an-operator.md").read_text()
SAMPLES = sorted((rig.ROOT / "tests/samples").glob("*.yaml"))


def queue(name="orders", namespace="shop", **fields):
    return {"apiVersion": "example.com/v1", "kind": "Queue",
            "metadata": {"name": name, "namespace": namespace} | fields.pop("metadata", {}),
            **fields}


def entry(*rules, **more):
    return {"groupVersionKind": {"group": "example.com", "kind": "Queue"}, **more,
            **({"health": list(rules)} if rules else {})}


def rule(reason, state="degraded", **test):
    return {"state": state, "reason": reason, **test}


@pytest.fixture
def write(vitals):
    def save(name, *documents):
        (vitals.directory / name).parent.mkdir(exist_ok=True)
        (vitals.directory / name).write_text(yaml.safe_dump_all(documents, sort_keys=False))
        return name
    return save


@pytest.fixture
def explain(vitals, write):
    def run(item, *entries, flags=()):
        config = write("rules.yaml", {"spec": {"resources": list(entries)}})
        outcome = vitals.run("explain", "queue/orders", NOW, "--from", write("dump.yaml", item),
                             "--custom-resource-state", config, *flags)
        assert outcome.code == 0, outcome.stderr
        return outcome.stdout
    return run


def decisive(text):
    [line] = [line[2:] for line in text.splitlines() if line.startswith("* ")]
    return line


def test_the_guide_leads_from_a_dump_to_a_tested_rule(vitals):
    codes = []
    for name, language, text in re.findall(r"(?s)(?:`([\w./]+)`:\n\n)?```(\w+)\n(.*?)```", GUIDE):
        if language == "yaml" and name:
            (vitals.directory / name).write_text(text)
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", text):
            program, *arguments = shlex.split(command)
            if program != "kube-vitals":
                rig.run(program, *arguments, cwd=vitals.directory)
                continue
            outcome = vitals.run(*arguments)
            codes.append((arguments[0], outcome.code))
            pattern = ".*".join(map(re.escape, shown.split("...\n")))
            assert re.fullmatch(pattern, outcome.stdout, re.S), outcome.stdout + outcome.stderr
    assert codes[-2:] == [("test", 1), ("test", 0)] and not any(code for _, code in codes[:-2])


@pytest.mark.parametrize("expression, code, printed", [
    ("-1 + 3", 0, "2\n"),
    ("{'a=b': ['self', null]}", 0, '{"a=b":["self",null]}\n'),
    ("x || true", 0, "true\n"),
    ("1 / 0", 1, "divi"),
    ("1 +", 1, "line 1, column 4"),
    ("sise('a')", 1, 'did you mean "size"'),
    ("status.phase", 1, "no cluster found"),
    ("size(self)", 1, "no cluster found"),
    ("isTrue('Ready')", 1, "no cluster found"),
])
def test_eval_needs_no_cluster_unless_it_reads_an_object(vitals, expression, code, printed):
    outcome = vitals.run("eval", "--", expression)
    assert outcome.code == code
    assert printed in outcome.stderr and not outcome.stdout if code else outcome.stdout == printed


def test_eval_prints_a_line_for_each_object_and_goes_on_after_an_error(vitals, write):
    dump = write("dump.yaml", queue("c", status={"depth": 3}), queue("b", status={}),
                 queue("a", "other", status={"depth": 1}))
    outcome = vitals.run("eval", "--from", dump, "status.depth")
    assert (outcome.code, outcome.stdout) == (1, "3\n1\n")
    assert "Queue shop/b: `status.depth` is missing" in outcome.stderr
    outcome = vitals.run("eval", "--from", dump, "-n", "other", "--kind=queues", "status.depth")
    assert (outcome.code, outcome.stdout) == (0, "1\n")
    assert vitals.run("eval", "--from", dump, "--name=z", "1").code == 1
    assert vitals.run("eval", "--from", dump, "--from=absent", "1").code == 1


def test_eval_never_sees_the_core_group(vitals, write):
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"},
              "stringData": {"key": "CANARY"}}
    for flags in ([], ["--kind=secret"], ["--watch=*"]):
        outcome = vitals.run("eval", "--from", write("dump.yaml", secret), *flags, "self")
        assert (outcome.code, outcome.stdout) == (1, "")
        assert "no custom object" in outcome.stderr and "CANARY" not in outcome.stderr


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_no_secret_of_the_samples_is_evaluated_or_explained(vitals, path):
    flags = ("--from", path, NOW, "--enable=core.kalm.dev,submariner.io,hoprnet.org")
    whole = vitals.run("eval", *flags, "[spec, metadata]")
    assert whole.code == 0 and whole.stdout and "CANARY" not in whole.stdout + whole.stderr

    # One object for each verdict of each kind.
    objects = {(item["kind"], item["state"], item["reason"]): item
               for item in vitals.run("check", "-o", "json", *flags).json()["objects"]}
    for item in objects.values():
        text = vitals.run("explain", f"{item['kind']}/{item['name']}", *flags,
                          *([f"-n={item['namespace']}"] if item["namespace"] else [])).stdout
        assert f"=> DECIDES: {item['state']} {item['reason']}" in text, text
        assert "CANARY" not in text and decisive(text)


def test_explain_shows_every_rule_in_order_and_the_nearest_field(explain):
    item = queue(spec={"limit": 5}, status={
        "depth": 7, "inner": {"lag": 1}, "conditions": [{"type": "Ready", "status": "True"}]})
    text = explain(item, entry(
        rule("A", path=["status", "condtions", "[type=Ready]", "status"], equals="False"),
        rule("B", when="isFalse('Redy')"),
        rule("C", path=["status", "lag"], missing=False),
        rule("D", path=["status", "zzz"], missing=False),
        rule("Full", when="status.depth > spec.limit"),
        rule("Fine", "healthy", when="isTrue('Ready')"),
        metrics=[{"name": "m", "each": {"type": "Gauge", "gauge": {"path": ["status", "dept"]}}}]))
    assert re.findall(r"(?m)^. (\d)\. \w+ (\w+)", text) == list(
        zip("123456", ["A", "B", "C", "D", "Full", "Fine"]))
    assert decisive(text).startswith("5. degraded Full") and "outranked: healthy Fine" in text
    for line in ("`status.condtions` is missing; did you mean `conditions`?",
                 "`status.conditions[type=Redy]` is missing; did you mean `Ready`?",
                 "`status.lag` is missing; did you mean `status.inner.lag`?",
                 "`status.zzz` is missing; the nearest is ",
                 "`status.dept` is missing; did you mean `depth`?",
                 "`status.depth` is 7", "`spec.limit` is 5"):
        assert line in text


@pytest.mark.parametrize("fields, flags, start", [
    ({"metadata": {"deletionTimestamp": "2025-01-01T00:00:00Z"}}, [], "Is it being deleted?"),
    ({"spec": {"suspend": True}}, [], "Is it suspended?"),
    ({"metadata": {"generation": 2}}, [], "Has the operator yet to observe"),
    ({}, [], "If no rule holds"),
    ({}, ["--watch=*.example.com"], "healthy PhaseReady"),
])
def test_explain_names_what_decides_when_no_rule_does(explain, fields, flags, start):
    item = queue(status={"phase": "Running", "observedGeneration": 1}, **fields)
    text = explain(item, entry(rule("Full", when="has(status.full)")), flags=flags)
    assert decisive(text).startswith(start)


def test_explain_shows_no_free_text_and_no_hidden_field(explain):
    applied = "kubectl.kubernetes.io/last-applied-configuration"
    item = queue(
        metadata={"annotations": {applied: "CANARY", "note": "CANARY"}},
        spec={"password": "CANARY", "state": "CANARY", "map": {"a CANARY\x1b[2J": {"n": 1}}},
        status={"phase": "said CANARY", "error": "CANARY", "mode": "All is well",
                "conditions": [{"type": "Ready", "status": "False", "message": "CANARY"},
                               {"type": "a CANARY", "status": "True"}]})
    text = explain(item, entry(
        rule("A", when="spec.password + spec.state + status.phase + status.error == ''"),
        rule("B", when="condition('Ready').message == '' || metadata.annotations.note == ''"),
        rule("C", when="spec.map.exists(k, spec.map[k].n == 0) || isTrue('Nope')"),
        rule("D", path=["metadata", "annotations", applied], missing=False),
        rule("E", path=["spec", "map", "other"], missing=False),
        rule("Well", "healthy", path=["status", "mode"], equals="All is well")))
    assert "CANARY" not in text and "\x1b" not in text
    assert "`spec.password` is text (not shown)" in text and "` is hidden" in text
    assert '`status.mode` is "All is well"' in text


@pytest.mark.parametrize("asked, code, message", [
    ("maskprovider/eu-nrth", 1, 'did you mean "eu-north"?'),
    ("nothing/a", 1, 'no object of the kind "nothing"'),
    ("eu-north", 2, "expected KIND/NAME"),
])
def test_explain_says_what_it_cannot_find(vitals, asked, code, message):
    outcome = vitals.run("explain", asked, *EXAMPLES)
    assert (outcome.code, outcome.stdout) == (code, "") and message in outcome.stderr


def test_eval_and_explain_on_a_cluster(vitals, cluster, api, group, namespace):
    Widgets(api, group, namespace).install(b=-1, a=2)
    flags = (f"--namespaces={namespace}", f"--kubeconfig={cluster.kubeconfig}")
    outcome = vitals.run("eval", *flags, f"--kind=widget.{group}", "[metadata.name, status.value]")
    assert (outcome.code, outcome.stdout) == (0, '["a",2]\n["b",-1]\n'), outcome.stderr
    outcome = vitals.run("explain", *flags, "widgets/b", f"--group={group}")
    assert outcome.code == 0 and decisive(outcome.stdout).startswith("degraded PhaseFailed")
    assert vitals.run("eval", *flags, "--kind=configmaps", "self").stdout == ""

    blind = cluster.write_kubeconfig(api.service_account(namespace, "no-rights"))
    for command in (["explain", f"widgets.{group}/b"], ["eval", f"--group={group}", "self"]):
        outcome = vitals.run(*command, kubeconfig=blind)
        assert (outcome.code, outcome.stdout) == (1, "") and "cannot list" in outcome.stderr


GAUGE = {"name": "depth", "each": {"type": "Gauge", "gauge": {"path": ["status", "depth"]}}}
RULES = entry(rule("Full", when="status.depth > 5"), rule("Fine", "healthy", when="true"),
              metrics=[GAUGE], metricNamePrefix="queue", commonLabels={"a": "b c"})
SUITE = {"base": queue(status={"depth": 1}), "resources": [RULES]}


@pytest.mark.parametrize("case, difference", [
    ({"is": "degraded Full"}, "got healthy Fine"),
    ({"is": "healthy Fin"}, "got healthy Fine"),
    ({"is": "none"}, "got healthy Fine"),
    ({"says": "Fine."}, "says: expected Fine."),
    ({"samples": {'queue_depth{a="b c"}': 2}}, "expected 2, got 1"),
    ({"samples": {"queue_depth": "none"}}, "expected none, got 1"),
    ({"samples": {"queue_depth a=z": 1}}, "got none among:"),
    ({"samples": {"queue_dept": "none"}}, 'no metric "queue_dept"; did you mean "queue_depth"?'),
    ({"gives": {"queue_depth": []}}, 'unexpected: {a="b c"} 1'),
    ({"gives": {"queue_depth": ['{a="b c"} 1', "2"]}}, "missing:    2"),
    ({"unreadable": ["queue_depth"]}, "unreadable: expected queue_depth"),
    ({"is": "unknown", "object": {"status": {"depth": "x"}}}, "did not expect queue_depth"),
    ({"is": "healthy", "then": [{"at": "1h", "is": "degraded"}]}, "(at 2026-01-15T13:00:00Z)"),
    ({"is": "healthy", "then": [{"object": {"metadata": {"name": "b"}}}]}, "must not change"),
    ({"is": "healthy", "object": {"kind": "Other"}}, "nothing reads Other.example.com/v1"),
    ({"is": "unknown", "resources": [entry(rule("A", when="1 +"))]}, "the config has 1 error"),
])
def test_a_case_that_fails_shows_the_difference(vitals, write, case, difference):
    good = {"is": "healthy Fine", "samples": {'queue_depth{a="b c"}': 1}}
    outcome = vitals.run("test", write("cases.yaml", SUITE | {"cases": [case, good]}))
    assert outcome.code == 1 and difference in outcome.stdout
    assert re.match(r"FAIL cases.yaml:\d+", outcome.stdout)
    assert outcome.stdout.endswith("2 cases: 1 passed, 1 failed.\n")


@pytest.mark.parametrize("document, message", [
    (None, "there are no cases"),
    ({"spec": {"resources": []}}, "there are no cases"),
    (SUITE | {"cases": []}, "lists none"),
    (SUITE | {"cases": [{"case": "idle"}]}, "the case expects nothing"),
    (SUITE | {"cases": [{"is": "healthy", "sais": "x"}]}, 'the nearest is "says"'),
    (SUITE | {"cases": [{"is": "green"}]}, '"green" is not one of'),
    (SUITE | {"cases": [{"samples": {"m": "many"}}]}, "must be a number, or none"),
    (SUITE | {"cases": [{"is": "healthy", "then": [{"at": "2h"}, {"at": "1h"}]}]}, "must not be"),
    (SUITE | {"cases": [{"is": "healthy"}], "complete": True}, "gives degraded Full"),
    (SUITE | {"cases": [{"is": "healthy"}], "customResourceState": "absent"}, "absent"),
    (SUITE | {"cases": [{"is": "healthy"}], "thresholds": {"progres": 1}}, '"progress"?'),
    ({"base": "absent", "cases": [{"is": "healthy"}]}, "absent"),
    ({"cases": [{"is": "healthy"}]}, "needs a kind"),
])
def test_a_run_that_proves_too_little_fails(vitals, write, document, message):
    outcome = vitals.run("test", write("cases.yaml", document))
    assert outcome.code == 1 and message in outcome.stdout and "ERROR " in outcome.stdout


def test_cases_take_their_config_from_the_file_or_the_flags(vitals, write):
    write("team/rules.yaml", {"spec": {"resources": [RULES]}})
    write("team/config.yaml", {"customResourceState": "rules.yaml"})
    fine = {"base": SUITE["base"], "cases": [{"is": "healthy Fine"}]}
    slow = {"base": queue(status={"phase": "Pending"}), "watch": "*.example.com",
            "thresholds": {"progress": "1h"},
            "cases": [{"then": [{"at": "59m", "is": "progressing"},
                                {"at": "1h", "is": "degraded"}]}]}
    write("team/cases.yaml", fine | {"config": "config.yaml"},
          fine | {"customResourceState": ["rules.yaml"]}, slow)
    outcome = vitals.run("test", "team")
    assert outcome.code == 0 and outcome.stdout.endswith("3 cases: 3 passed, 0 failed.\n")

    (vitals.directory / "bare.json").write_text(json.dumps(fine))
    assert vitals.run("test", "bare.json").code == 1
    assert vitals.run("test", "bare.json", "--custom-resource-state=team/rules.yaml").code == 0
    assert vitals.run("test", "bare.json", "absent", "--config=team/config.yaml").code == 1
