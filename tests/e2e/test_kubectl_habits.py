"""`check` as users of kubectl expect it: operands, short names, forms of output, the plugin."""

import re
import subprocess
import threading

import pytest
import yaml

import rig
from rig.api import custom_resource_definition
from rig.examples import EXAMPLES, NOW
from rig.process import clean_environment
from rig.relays import HttpRelay
from rig.terminal import on_terminal
from rig.widgets import Widgets


def thing(kind, name, namespace="shop", ready=True, group="example.com", **labels):
    return {"apiVersion": f"{group}/v1", "kind": kind,
            "metadata": {"name": name, "namespace": namespace, "labels": labels},
            "status": {"phase": "Ready" if ready else "Failed"}}


def definition(group, kind, *short_names):
    crd = custom_resource_definition(group, kind)
    crd["spec"]["names"]["shortNames"] = list(short_names)
    return crd


def write_dump(path, objects):
    path.write_text(rig.dump(objects))
    return [f"--from={path}", NOW]


@pytest.fixture
def dump(tmp_path):
    return write_dump(tmp_path / "dump.json", [
        thing("Widget", "web", ready=False, tier="front"), thing("Widget", "db", "bank"),
        thing("Gadget", "web", group="example.org", team="red"),
        thing("Gadget", "db", ready=False, group="example.org"),
        {"apiVersion": "v1", "kind": "Namespace",
         "metadata": {"name": "bank", "labels": {"team": "blue"}}},
        definition("example.com", "Widget", "wd", "gadget")])


@pytest.fixture
def widgets(api, group, namespace):
    crd = definition(group, "Widget", "wdg")
    api.install_crds([crd])
    widgets = Widgets(api, group, namespace)
    widgets.put(sound=1, broken=-1)
    yield widgets
    api.remove_crds([crd])


def chosen(outcome):
    return outcome.code, sorted(re.sub(r"\.example\.\w+", "", outcome.stdout).split())


@pytest.mark.parametrize("asks_a_daemon", [False, True])
def test_operands_and_filters_choose_objects(vitals, dump, asks_a_daemon):
    source = dump
    if asks_a_daemon:
        daemon = vitals.serve(*dump, "--labels=tier", "--namespace-labels=team")
        source = [f"--server={daemon.url}"]
    for words, code, names in [
        ("widgets", 2, "widget/db widget/web"),
        ("Widget/db", 0, "widget/db"),
        ("wd.example.com/db wd.example.com/web", 2, "widget/db widget/web"),
        ("wd/db gadgets.example.org/web", 0, "gadget/web widget/db"),
        ("wd/db gadgets", 2, "gadget/db gadget/web widget/db"),
        ("wd,gadgets -n shop --name=web", 2, "gadget/web widget/web"),
        ("gadget -A", 2, "gadget/db gadget/web"),  # a kind's own name wins over a short one
        ("wd/db gadget/misspelt", 3, "widget/db"),
        ("wd.example.org", 3, ""),
        ("--team=blue", 0, "widget/db"),
        ("--team=blue,red", 0, "gadget/web widget/db"),
        ("--team= --label=tier=front", 2, "widget/web"),
        ("--team=blue,misspelt", 3, "widget/db"),
    ]:
        outcome = vitals.run("check", "-o=name", *words.split(), *source)
        assert chosen(outcome) == (code, names.split()), words
        assert ("nothing matches" in outcome.stderr) == (code == 3), words


@pytest.mark.parametrize("words, told", [
    ("widget/", "expected KIND or KIND/NAME"), ("a/b/c", "expected KIND or KIND/NAME"),
    ("widget/a,b", "expected KIND or KIND/NAME"), ("app.yaml", "a file needs a flag"),
    ("./dump.json", "a file needs a flag"), ("widget --kind=gadget", "but not both"),
    ("widget -f dump.json", "but not both"), ("-A -n shop", "but not both"),
])
def test_a_slip_is_refused(vitals, dump, words, told):
    outcome = vitals.run("check", *words.split(), *dump)
    assert (outcome.code, outcome.stdout) == (3, "") and told in outcome.stderr


def test_history_takes_teams_labels_and_short_names(vitals, dump, tmp_path):
    daemon = vitals.serve(*dump, "--labels=tier,team", f"--state-dir={tmp_path}/state")

    def kinds(*words):
        answer = vitals.run("history", "-o=json", f"--server={daemon.url}", *words).json()
        return [change["kind"] for change in answer["changes"] if change["name"]]

    rig.eventually(lambda: sorted(kinds()) == ["Gadget", "Widget"])
    assert kinds("--label=tier=front") == kinds("wd/web", "-A") == ["Widget"]
    assert kinds("--team=", "--label=tier=") == kinds("gadget") == ["Gadget"]
    assert kinds("--team=red") == []


def test_forms_for_scripts(vitals, dump):
    def check(*flags):
        outcome = vitals.run("check", "widgets", "--labels=tier", *flags, *dump)
        assert outcome.code == 2
        return [line.split() for line in outcome.stdout.splitlines()]

    assert check("-q") == []
    assert check("-o", "name") == [["widget.example.com/web"], ["widget.example.com/db"]]
    assert [row[:4] for row in check("--no-headers")] == [
        ["degraded", "Widget", "shop", "web"], ["healthy", "Widget", "bank", "db"]]
    heading, *rows, _, summary = check("-owide")
    assert dict(zip(heading, rows[0])).items() >= {
        "NAME": "web", "GROUP": "example.com", "CAUSE": "-", "LABELS": "tier=front"}.items()
    assert summary[0] == "degraded" and check("-owide", "--no-headers") == rows


def test_a_bare_list_says_on_stderr_what_it_lacks(vitals, dump, tmp_path):
    (tmp_path / "cut.json").write_text('{"kind": ')
    outcome = vitals.run("check", "wd/db", "-o=name", *dump, "--from=cut.json", "--log-level=error")
    assert chosen(outcome) == (3, ["widget/db"]) and "1 source not read" in outcome.stderr


def test_yaml_holds_what_json_does(vitals, tmp_path):
    texts = ["no", "1e3", "~", "a: #b\n- c", "\x1b\x7f\x85\u2028\ufeff\uffff\U0001f600", "'\"\\"]
    odd = write_dump(tmp_path / "odd.json", [thing("Widget", text, on=text) for text in texts])
    for source in ([*odd, "--labels=on"], EXAMPLES, [f"--server={vitals.serve(*EXAMPLES).url}"]):
        as_json, as_yaml = (vitals.run("check", "-o", form, *source) for form in ("json", "yaml"))
        assert len(as_json.json()["objects"]) >= len(texts)
        assert (as_yaml.code, yaml.safe_load(as_yaml.stdout)) == (as_json.code, as_json.json())


def test_a_terminal_gets_the_problems_and_a_line_for_each_operator(vitals, tmp_path):
    dump = write_dump(tmp_path / "many.json", [
        *(thing("Widget", f"sound-{number}") for number in range(1100)),  # more than a page
        thing("Widget", "broken", ready=False),
        {**thing("Issuer", "own", group="cert-manager.io"),
         "status": {"conditions": [{"type": "Ready", "status": "True"}]}}])

    def shown(*flags):
        return on_terminal(vitals.command(["check", *flags]), tmp_path, env={"NO_COLOR": "1"})

    short = shown(*dump)
    operators, problems, summary = (
        [" ".join(line.split()) for line in part.splitlines()] for part in short.split("\n\n"))
    assert operators == ["STATE OPERATOR OBJECTS", "healthy cert-manager 1 healthy",
                         "degraded example.com 1 degraded, 1100 healthy"]
    assert len(problems) == 2 and problems[1].startswith("degraded Widget shop broken ")
    assert summary[0] == "degraded (1102 objects: 1 degraded, 1101 healthy)"
    assert "--all" in summary[1]
    assert shown(f"--server={vitals.serve(*dump).url}") == short

    piped = vitals.run("check", *dump).stdout
    assert piped.count("sound-") == 1100 and shown("--all", *dump) == piped
    assert "sound-7" in shown("widget/sound-7", *dump)


def test_a_long_first_read_shows_progress_on_a_terminal(vitals, cluster, widgets, tmp_path):
    told = threading.Event()

    def hold_the_list(exchange):
        if exchange.verb == "list" and "/widgets" in exchange.path:
            told.wait(20)

    with HttpRelay(cluster, hold_the_list) as relay:
        command = vitals.command(["check", f"--group={widgets.group}"], relay.kubeconfig)
        shown = on_terminal(command, tmp_path, stderr=True,
                            watch=lambda so_far: b" to go" in so_far and told.set())
    progress, _, table = shown.rpartition("\r\x1b[K")
    assert re.search(r"reading \(\w+\): \d+ kinds? to go", progress)
    assert "broken" in table and "reading" not in table


def test_the_installed_plugin_runs_under_kubectl(vitals, cluster, widgets, tmp_path):
    rig.run("cmake", "--install", vitals.binary.parent, "--prefix", tmp_path)

    def kubectl(*words):
        done = subprocess.run(
            [rig.program("kubectl"), *words, f"--kubeconfig={cluster.kubeconfig}"], text=True,
            env=clean_environment({"PATH": f"{tmp_path}/bin"}), capture_output=True, timeout=60,
            cwd=tmp_path)  # with no HOME, kubectl keeps its cache there
        return done.returncode, done.stdout

    code, table = kubectl("vitals")
    assert code == 2 and re.search(rf"^degraded +Widget +{widgets.namespace} +broken ", table, re.M)
    for name, code in (("sound", 0), ("broken", 2)):
        words = [f"wdg/{name}", "-n", widgets.namespace, "-o", "name"]
        assert kubectl("vitals", *words) == (code, kubectl("get", *words)[1])
    code, tree = kubectl("vitals", "why", "wdg/broken", "-A")
    assert code == 2 and tree.startswith(f"Widget {widgets.namespace}/broken")
    assert kubectl("vitals", "--no-such-flag") == (3, "")
