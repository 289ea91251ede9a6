"""`kube-vitals check`: its table, its exit codes and --wait."""

import re

import pytest

from rig import dump
from rig.examples import EXAMPLES
from rig.terminal import on_terminal
from rig.vpn import mask_provider, timestamp

OBJECTS = {
    "degraded": mask_provider("broken", "ErrSecretNotFound"),
    "unknown": mask_provider("odd", "Dancing"),
    "progressing": mask_provider("new", "Pending"),
    "healthy": mask_provider("calm"),
    "suspended": {"apiVersion": "hoprnet.org/v1alpha3", "kind": "Hoprd", "spec": {"enabled": False},
                  "metadata": {"name": "parked"}, "status": {"phase": "Stopped"}},
    "notReported": {"apiVersion": "submariner.io/v1alpha1", "kind": "Broker",
                    "metadata": {"name": "broker"}},
}
NOW = f"--now={timestamp()}"  # so that the heartbeats above never expire
COLOUR = re.compile(r"\x1b\[[\d;]*m")


def on_a_terminal(vitals, *arguments, **env):
    return on_terminal(vitals.command(arguments), vitals.directory, env={"TERM": "xterm", **env},
                       stderr=True)


@pytest.mark.parametrize("states, code", [
    ("healthy suspended notReported", 0),
    ("healthy progressing", 1),
    ("progressing unknown", 3),
    ("unknown degraded progressing", 2),
    ("", 3),
])
def test_exit_codes(vitals, states, code):
    objects = dump(OBJECTS[state] for state in states.split())
    for form in ("table", "json"):
        assert vitals.run("check", NOW, "--from=-", "-o", form, stdin=objects).code == code


@pytest.mark.parametrize("argument, named", [
    ("--no-such-flag", "--no-such-flag"), ("--state=broken", "broken"), ("--wait=soon", "soon"),
    ("--from=no-such-file.yaml", "no-such-file.yaml"),
])
def test_a_mistake_is_named_and_never_passes(vitals, argument, named):
    outcome = vitals.run("check", NOW, "--from=-", argument, stdin=dump([OBJECTS["healthy"]]))
    assert outcome.code == 3 and named in outcome.stdout + outcome.stderr


def test_the_table_is_aligned_with_problems_first_and_a_summary(vitals):
    lines = vitals.run("check", NOW, "--from=-", stdin=dump(OBJECTS.values())).stdout.splitlines()
    heading, *rows, blank, summary = lines
    assert heading.split() == ["STATE", "KIND", "NAMESPACE", "NAME", "REASON", "FOR", "SEVERITY",
                               "MESSAGE"]
    starts = [word.start() for word in re.finditer(r"\S+", heading)]
    cells = [[row[start:end].rstrip() for start, end in zip(starts, [*starts[1:], None])]
             for row in rows]
    assert cells[0] == ["degraded", "MaskProvider", "vpn", "broken", "SecretNotFound", "-",
                        "critical", "The Secret named in spec.secret does not exist."]
    assert [row[3] for row in cells] == ["broken", "odd", "new", "parked", "calm", "broker"]
    assert (blank, summary) == ("", "degraded (6 objects: 1 degraded, 1 unknown, 1 progressing, "
                                    "1 suspended, 1 healthy, 1 not reported)")


def test_filters_choose_what_counts_but_state_only_what_is_shown(vitals):
    def check(*filters):
        outcome = vitals.run("check", NOW, "--from=-", "-o=json", *filters,
                             stdin=dump(OBJECTS.values()))
        return outcome.code, [item["name"] for item in outcome.json()["objects"]]

    assert check("--name=calm", "--name=new") == (1, ["new", "calm"])
    assert check("--kind=hoprd") == (0, ["parked"])
    assert check("--namespace=vpn", "--limit=1") == (2, ["broken"])
    assert check("--state=healthy") == (2, ["calm"])
    assert check("--name=misspelt") == (3, [])


def test_json_is_what_the_api_answers(vitals):
    printed = vitals.run("check", "-o=json", *EXAMPLES).json()
    assert printed == vitals.serve(*EXAMPLES).health(limit=printed["limit"])


def test_colour_is_for_terminals_that_want_it(vitals):
    plain = vitals.run("check", *EXAMPLES).stdout
    coloured = on_a_terminal(vitals, "check", "--all", *EXAMPLES)
    assert "\x1b" not in plain and "\x1b[1;31mdegraded" in coloured
    assert COLOUR.sub("", coloured) == plain
    assert on_a_terminal(vitals, "check", "--all", *EXAMPLES, NO_COLOR="1") == plain


def test_control_characters_stay_out_of_the_terminal(vitals, tmp_path):
    text = "a\x1b[2J\x07\r\n\x00\x7f\x9b\u202ez"
    provider = mask_provider(text, phase=text, namespace=text, activeSlots=text)
    (tmp_path / "dump.json").write_text(dump([provider, {**provider, "kind": text}]))
    shown = on_a_terminal(vitals, "check", "--from", tmp_path / "dump.json", "--log-level=debug",
                          NO_COLOR="1")
    rows = [line for line in shown.split("\n") if "UnknownPhase" in line]
    assert rows and all(row.startswith("unknown") and row.endswith("is not a known one.")
                        for row in rows)
    assert shown.replace("\n", "").isprintable()


def test_wait_returns_once_the_provider_is_repaired(vitals, cluster, builtin_crds, api, namespace):
    provider = api.apply(mask_provider("login", "ErrVerifyFailed"), namespace)
    scope = [f"--namespaces={namespace}", "--kind=MaskProvider"]
    given_up = vitals.run("check", "--wait=1s", *scope, kubeconfig=cluster.kubeconfig)
    assert given_up.code == 2 and "VerifyFailed" in given_up.stdout

    waiting = vitals.spawn("check", "--wait=5m", *scope, kubeconfig=cluster.kubeconfig)
    waiting.wait_until(lambda: "MaskProvider login is VerifyFailed" in waiting.log)
    api.patch(provider, {"status": {"phase": "Verified", "lastVerified": timestamp()}})
    waiting.wait_until(lambda: "MaskProvider login is Verified" in waiting.log)
    api.patch(provider, {"status": {"phase": "Ready"}})
    assert waiting.wait() == 0
    assert waiting.log.endswith("healthy (1 object: 1 healthy)\n")
