"""Files as people save them, bad input, and each limit."""

import json
import os

import pytest
import yaml

import rig
from rig.examples import NOW
from rig.interface import example_in_full

WATCH = "--watch=*.example.com"
READY = ("healthy", "Ready")
REFUSED = ("unknown", "ObjectRefused")
MIB = 1 << 20


def widget(name, group="example.com", **spec):
    return {"apiVersion": f"{group}/v1", "kind": "Widget", "data": spec,
            "metadata": {"name": name, "namespace": "default"},
            "status": {"conditions": [{"type": "Ready", "status": "True"}]}}


def listed(*items):
    return {"apiVersion": "v1", "items": list(items), "kind": "List"}


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def as_yaml(value):
    return yaml.dump(value, Dumper=yaml.CSafeDumper)


def configured(group="example.com"):
    """Exports data.sizes as a series for each key, and data.note as a label."""
    gauge = {"path": ["data", "sizes"], "labelFromKey": "key"}
    return "--custom-resource-state-config=" + json.dumps({"spec": {"resources": [{
        "groupVersionKind": {"group": group, "version": "v1", "kind": "Widget"},
        "labelsFromPath": {"name": ["metadata", "name"], "note": ["data", "note"]},
        "metrics": [{"name": "size", "each": {"type": "Gauge", "gauge": gauge}}]}]}})


def verdicts(report):
    return {found["name"]: (found["state"], found["reason"]) for found in report["objects"]}


def check(vitals, *arguments, **options):
    return vitals.run("check", "-o", "json", NOW, WATCH, *arguments, **options)


SAVED = {
    "bom-crlf": lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank-lines": lambda text: ("\n" + text.replace("\n", "\n\n").rstrip()).encode(),
    "json": lambda text: json.dumps(yaml.safe_load(text), indent="\t").encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them(vitals, tmp_path, form):
    dump, config = tmp_path / "dump.txt", tmp_path / "config.txt"
    dump.write_bytes(SAVED[form](as_yaml(listed(widget("a"), widget("b", note="\U0001F600")))))
    config.write_bytes(SAVED[form]("watch:\n- '*.example.com'\nlog:\n  level: warn\n"))
    outcome = vitals.run("check", "-o=json", "--from", dump, config=config)
    assert (outcome.code, outcome.stderr) == (0, "")
    assert verdicts(outcome.json()) == {"a": READY, "b": READY}


def test_what_kubectl_prints(vitals, cluster, api, group, namespace):
    api.install_crds([rig.custom_resource_definition(group, "Widget")])
    notes = {"a": "one\n---\n- apiVersion: two\n", "b": "long \"text\" " * 20 + "\t\u2028",
             "c": "no"}
    api.apply_all([widget(name, group, note=note, sizes={"x": 1}) for name, note in notes.items()],
                  namespace)
    get = ("get", f"widgets.{group}", "-n", namespace)
    dumps = [cluster.kubectl(*get, "-o", form) for form in ("yaml", "json")]
    dumps.append(cluster.kubectl("get", "--raw", f"/apis/{group}/v1/widgets"))
    for dump in dumps:
        outcome = vitals.run("metrics", "--from=-", configured(group), stdin=dump)
        samples = outcome.metrics().select("kube_customresource_size")
        assert {sample.labels["name"]: sample.labels["note"] for sample in samples} == notes


def test_a_bad_file_hides_no_other_and_is_never_green(vitals, tmp_path):
    folder = tmp_path / "dumps"
    (folder / "deeper").mkdir(parents=True)
    (folder / "empty.json").write_text("")
    (folder / "short.yaml").write_text(as_yaml(listed(widget("a"))).removesuffix("kind: List\n"))
    (folder / "slip.yml").write_text('token: "CANARY\n---\n' + as_yaml(widget("b")))
    (folder / "deeper/good.JSON").write_text(json.dumps(widget("c")))
    (folder / "notes.txt").write_text("not read")
    outcome = check(vitals, "--from", folder, "--from=missing.yaml")
    assert outcome.code == 3
    assert verdicts(outcome.json()) == {"a": READY, "b": READY, "c": READY}
    for message in ("empty.json: empty", "short.yaml:1: the list that starts here has no kind",
                    "slip.yml:1: the quote", "missing.yaml: No such file"):
        assert message in outcome.stderr
    assert "CANARY" not in outcome.stdout + outcome.stderr and "notes.txt" not in outcome.stderr


def test_a_kind_that_is_not_read_is_named(vitals):
    dump = listed(widget("a"), widget("b", "hoprnet.org"),
                  widget("c", "vpn.beebs.dev") | {"kind": "maskprovider"})
    outcome = check(vitals, "--from=-", stdin=as_yaml(dump))
    assert (outcome.code, verdicts(outcome.json())) == (3, {"a": READY})
    assert "which is spelled MaskProvider.vpn.beebs.dev" in outcome.stderr
    assert "that no collector reads: Widget.hoprnet.org" in outcome.stderr


def test_a_dump_of_which_nothing_is_read_says_why(vitals):
    dump = listed(widget("a", "other.example.org"),
                  widget("b", "vpn.beebs.dev") | {"kind": "MaskConsumer"})
    outcome = vitals.run("check", "--no-discover", "--from=-", stdin=as_yaml(dump))
    assert outcome.code == 3
    assert "Widget.other.example.org; --discover reads" in outcome.stderr
    assert "MaskConsumer, which --enable switches on" in outcome.stderr


def laughs():
    value = ["x"] * 10
    for _ in range(9):
        value = [value] * 10
    return value


PAST_A_LIMIT = {
    "size-json": (json.dumps, {"big": "x" * 17 * MIB}, "larger than 16 MiB"),
    "size-yaml": (as_yaml, {"big": "x" * 17 * MIB}, "larger than 16 MiB"),
    "nesting-json": (json.dumps, {"deep": nested(255)}, "deeper than 256"),
    "nesting-yaml": (as_yaml, {"deep": nested(255)}, "deeper than 256"),
    "aliases": (as_yaml, {"laughs": laughs()}, "YAML aliases"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_an_object_past_a_limit_is_refused_by_name_and_counted(vitals, tmp_path, limit):
    write, data, cause = PAST_A_LIMIT[limit]
    within = widget("within", deep=nested(254), note="x" * 32 * 1024, sizes={"x": 1})
    dump = tmp_path / "dump"
    dump.write_text(write(listed(widget("past", **data), within)))
    daemon = vitals.serve("--from", dump, WATCH, configured())
    assert verdicts(daemon.health()) == {"past": REFUSED, "within": READY}
    assert cause in daemon.health(name="past")["objects"][0]["message"]
    assert "default/past" in daemon.log
    metrics = daemon.metrics()
    assert metrics.value("kube_vitals_refused_objects_total", kind="Widget") == 1
    assert metrics.value("kube_customresource_size", key="x") == 1


@pytest.mark.parametrize("data, cause", [
    ({"sizes": {"x": 1}, "note": "x" * (32 * 1024 + 1)}, "longer than 32 KiB"),
    ({"sizes": dict.fromkeys(range(10_001), 1)}, "more than 10000 series"),
], ids=["label", "series"])
def test_a_metric_past_a_limit_costs_only_that_metric(vitals, data, cause):
    dump = listed(widget("past", **data), widget("within", note="x" * 32 * 1024, sizes={"x": 1}))
    outcome = vitals.run("metrics", "--from=-", WATCH, configured(), stdin=json.dumps(dump))
    metrics = outcome.metrics()
    assert metrics.value("kube_vitals_health", name="past", state="healthy") == 1
    assert [sample.value for sample in metrics.select("kube_customresource_size")] == [1]
    assert metrics.value("kube_vitals_unreadable_fields_total",
                         field="kube_customresource_size") == 1
    assert "default/past" in outcome.stderr and cause in outcome.stderr


def test_a_real_server_s_object_can_pass_a_limit_and_come_back(
        vitals, cluster, api, group, namespace):
    api.install_crds([rig.custom_resource_definition(group, "Widget")])
    api.apply_all([widget("a", group, deep=nested(300)), widget("b", group)], namespace)
    daemon = vitals.serve(f"--watch=widgets.{group}", f"--namespaces={namespace}",
                          kubeconfig=cluster.kubeconfig)
    assert verdicts(daemon.health(group=group)) == {"a": REFUSED, "b": READY}
    api.apply_all([widget("a", group), widget("b", group, deep=nested(300))], namespace)
    rig.eventually(lambda: verdicts(daemon.health(group=group)) == {"a": READY, "b": REFUSED})
    api.delete(widget("b", group) | {"metadata": {"name": "b", "namespace": namespace}})
    rig.eventually(lambda: verdicts(daemon.health(group=group)) == {"a": READY})


@pytest.mark.parametrize("flag, mebibytes", [
    ("--from", 2048), ("--config", 16), ("--kubeconfig", 16)])
def test_a_file_past_its_limit_is_refused(vitals, tmp_path, flag, mebibytes):
    huge = tmp_path / "huge.yaml"
    huge.touch()
    os.truncate(huge, mebibytes * MIB + 1)
    outcome = check(vitals, flag, huge)
    assert outcome.code == 3
    assert f"huge.yaml: larger than the limit of {mebibytes} MiB" in outcome.stderr + outcome.stdout


@pytest.mark.parametrize("note, label", [
    (b"a\xffb", "a\ufffdb"), (rb"a\ud83db", "a\ufffdb"), (rb"a\u0000\n\"b", 'a\0\n"b')])
def test_odd_values_never_spoil_a_scrape(vitals, note, label):
    text = json.dumps(widget("a", note="NOTE", sizes={"huge": "HUGE", "plain": 2})).encode()
    text = text.replace(b"NOTE", note).replace(b'"HUGE"', b"1e999")
    for dump in (text, b"- " + text.replace(rb"\ud83d", rb"\ufffd")):
        metrics = vitals.run("metrics", "--from=-", configured(), stdin=dump).metrics()
        assert [(sample.labels["key"], sample.labels["note"], sample.value) for sample
                in metrics.select("kube_customresource_size")] == [("plain", label, 2)]


def test_validate_reports_every_mistake(vitals):
    config = "namespace: a\nlog:\n  level: warning\nselector: a in\n"
    outcome = vitals.run("validate", config=config)
    assert outcome.code != 0
    for message in (':1: namespace: unknown key; did you mean "namespaces"?',
                    ':3: log.level: "warning" is not one of', ":4: selector: "):
        assert message in outcome.stderr + outcome.stdout


def test_an_editor_accepts_the_example_and_marks_a_mistake():
    jsonschema = pytest.importorskip("jsonschema")
    schema = json.loads((rig.ROOT / "config/kube-vitals.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    example = example_in_full(rig.ROOT)
    validator = jsonschema.Draft202012Validator(schema)
    assert "clusters" in example and not list(validator.iter_errors(example))
    assert len(list(validator.iter_errors({"lisen": 1, "timing": {"probe": "soon"}}))) == 2


@pytest.mark.parametrize("arguments, code, message", [
    ("--lisen :1", 2, 'unknown flag "--lisen"; did you mean "--listen"?'),
    ("chek", 2, 'unknown command "chek"; did you mean "check"?'),
    ("describe", 2, "describe what? metrics, reasons"),
    ("validate config.yaml", 2, "such as --config"),
    ("metrics -n a", 2, "use --namespaces"),
    ("metrics --wait 1m", 2, "metrics does not take --wait"),
    ("--listen nowhere", 2, "--listen: expected HOST:PORT"),
    ("--enable Hoprdd", 2, 'did you mean "Hoprd"?'),
    ("--resources=pods", 2, "--resources is not supported"),
    ("--object-limit=5", 2, "--object-limit is not supported"),
    ("--pod=ksm-1", 2, "--pod needs --total-shards"),
    ("check --from", 3, "--from needs a value"),
    ("--nope check", 3, "unknown flag"),
    ("check --state bad", 3, '--state: "bad" is not one of'),
    ("check --now yesterday", 3, "--now: expected an RFC 3339 time"),
    ("check -o xml", 3, "table, wide, name, json, yaml"),
])
def test_a_usage_error(vitals, arguments, code, message):
    outcome = vitals.run(*arguments.split())
    assert (outcome.code, outcome.stdout) == (code, "")
    assert message in outcome.stderr


def test_every_flag_in_the_help_is_in_the_manual(vitals):
    outcome = vitals.run("check", "--help")
    flags = {line.split()[0].split(",")[-1] for line in outcome.stdout.splitlines()
             if line.startswith("  -")} - {"--help", "--version", "--v"}
    manual = (rig.ROOT / "docs/configuration.md").read_text()
    assert outcome.code == 0 and "--listen" in flags
    assert [flag for flag in flags if f"`{flag}`" not in manual] == []
