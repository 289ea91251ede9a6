"""A flag or a parameter that is given twice adds up, or is refused."""

import json
import re

import pytest

from rig import dump
from rig.examples import EXAMPLES, NOW
from rig.history import WATCH, thing

THINGS = [WATCH, "--from=things.json", NOW]
METRICS = ["metrics", *EXAMPLES]
CONFIGS = ["things.yaml", "others.yaml"]

# A command, and two values of which each makes a difference to what it prints.
ADD_UP = {
    "--from": (["check", WATCH, NOW], ["a.json", "b.json"]),
    "--filename": (["check", *THINGS], ["a.json", "b.json"]),
    "--namespaces": (["check", *THINGS], ["a", "b"]),
    "--exclude-namespaces": (["check", *THINGS], ["a", "b"]),
    "--namespaces-denylist": (["check", *THINGS], ["a", "b"]),
    "--namespace": (["check", *THINGS], ["a", "b"]),
    "--name": (["check", *THINGS], ["a", "b"]),
    "--cluster": (["check", *THINGS], ["a", "b"]),
    "--state": (["check", *EXAMPLES], ["healthy", "degraded"]),
    "--team": (["check", *THINGS], ["a", "b"]),
    "--kind": (["check", *EXAMPLES], ["Mask", "Hoprd"]),
    "--group": (["check", *EXAMPLES], ["vpn.beebs.dev", "hoprnet.org"]),
    "--enable": (["describe", "rbac"], ["MaskConsumer", "MaskReservation"]),
    "--disable": (["describe", "rbac"], ["Mask", "Hoprd"]),
    "--watch": (["describe", "rbac"], ["as.example.com", "bs.example.com"]),
    "--ignore": (["check", *EXAMPLES], ["masks.vpn.beebs.dev", "hoprds.hoprnet.org"]),
    "--custom-resource-state": (["describe", "rbac"], CONFIGS),
    "--custom-resource-state-config-file": (["describe", "rbac"], CONFIGS),
    "--labels": (["check", "-o=json", *THINGS], ["team", "tier"]),
    "--namespace-labels": (["check", "-o=json", *THINGS], ["team", "tier"]),
    "--metric-allowlist": (METRICS, ["kube_vitals_health", "kube_vitals_objects"]),
    "--metric-denylist": (METRICS, ["kube_vitals_health", "kube_vitals_objects"]),
}
TESTED_ELSEWHERE = {"--server", "--label", "--operator", "--severity"}


def test_every_flag_in_the_help_adds_up_or_is_refused(vitals):
    help_text = vitals.run("--help").stdout
    flags = re.findall(r"^  (?:-\w,)?(--[\w-]+)(.*(?:\n {9}.*)?)", help_text, re.M)
    said_to_repeat = {flag for flag, rest in flags if re.search(r"^ \S+,|; repeats", rest)}
    assert len(flags) > 50 and said_to_repeat == ADD_UP.keys() | TESTED_ELSEWHERE
    for flag in dict(flags).keys() - said_to_repeat:
        outcome = vitals.run("validate", f"{flag}=1", f"{flag}=0")
        assert outcome.code == 2 and f"{flag} is given twice" in outcome.stderr, flag


@pytest.mark.parametrize("flag", ADD_UP)
def test_both_values_count(vitals, tmp_path, flag):
    things = {name: thing(name, namespace=name) for name in "abc"}
    for name, item in things.items():
        item["metadata"]["labels"] = {"team": name, "tier": name}
        (tmp_path / f"{name}.json").write_text(dump([item]))
    (tmp_path / "things.json").write_text(dump(things.values()))
    for file in CONFIGS:
        (tmp_path / file).write_text(json.dumps({"spec": {"resources": [{
            "groupVersionKind": {"group": file, "version": "v1", "kind": "Thing"},
            "metrics": [{"name": "n", "each": {"type": "Gauge", "gauge": {"path": ["n"]}}}]}]}}))
    command, (a, b) = ADD_UP[flag]
    printed = {vitals.run(*command, *(f"{flag}={value}" for value in values)).stdout
               for values in ([a], [b], [a, b])}
    assert len(printed - {""}) == 3


@pytest.mark.parametrize("arguments, code, message", [
    ("check -l a=b --selector c=d", 3, "--selector is given twice"),
    ("metrics --push=http://me:CANARY@127.0.0.1:1 --push=x", 2, "--push is given twice"),
    ("validate --auth-kubernetes --auth-filter=false", 2, "and --auth-filter disagree"),
    ("validate --enable=Mask --disable=Mask", 2, "is set twice"),
    ("validate --resources=pods --resources=", 2, "--resources is not supported"),
    ("validate --object-limit=5 --object-limit=0", 2, "--object-limit is not supported"),
    ("validate --port=8080 --port 8080 --discover --discover=true", 0, ""),
    ("validate --server-read-timeout=1m --server-read-timeout=2m", 0, ""),
    ("validate --custom-resource-state-only --resources=pods --resources=nodes", 0, ""),
])
def test_a_repeat_is_refused_only_if_a_value_would_be_lost(vitals, tmp_path, arguments, code,
                                                           message):
    (tmp_path / "none.json").write_text(dump([]))
    outcome = vitals.run(*arguments.split(), "--from=none.json")
    assert outcome.code == code and message in outcome.stderr and "CANARY" not in outcome.stderr


def test_a_repeated_parameter_adds_up_or_is_refused(vitals, tmp_path):
    (tmp_path / "things.json").write_text(dump([thing("ab"), thing("bc"), thing("cd", False)]))
    daemon = vitals.serve(*THINGS)
    for query, names in (("name=ab&name=bc", ["ab", "bc"]), ("name=&name=ab", ["ab"]),
                         ("q=/b&q=thing", ["bc"]), ("limit=1&limit=1", ["cd"])):
        found = daemon.get(f"/api/v1/health?{query}").json()["objects"]
        assert [one["name"] for one in found] == names, query
    for query in ("health?strict&strict=false", "health?strict=false&strict",
                  "health?cause=A.b/c/d&cause=E.f/g/h", "summary?cause=A.b/c/d&cause=E.f/g/h",
                  "health?limit=1&limit=2", "history?since=1h&since=2h",
                  "history?offset=1&offset=2"):
        assert daemon.get(f"/api/v1/{query}").status == 400, query
