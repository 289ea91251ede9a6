"""`check` and `history` with more than one --server."""

import json
import re

import pytest

import rig
from rig import dump
from rig.examples import EXAMPLES, NOW
from rig.history import WATCH, Cron, brief, thing
from rig.scripted import Scripted


def serve(vitals, *objects, flags=()):
    file = vitals.directory / f"dump-{len(vitals.processes)}.json"
    file.write_text(dump(objects))
    return f"--server={vitals.serve(WATCH, NOW, f'--from={file}', *flags).url}"


def verdicts(outcome):
    return [(found["name"], found["state"]) for found in outcome.json()["objects"]]


def test_replicas_and_shards_give_what_one_daemon_does(vitals):
    replicas = [f"--server={vitals.serve(*EXAMPLES).url}" for _ in range(2)]
    codes = set()
    for filters in ([], ["-o=json"], ["--state=healthy", "--limit=2", "-o=json"], ["--name=no"],
                    ["--name=prices-3"], ["--name=us-east"]):
        one, both = (vitals.run("check", *asked, *filters) for asked in (replicas[:1], replicas))
        assert (both.code, both.stdout, both.stderr) == (one.code, one.stdout, "")
        codes.add(both.code)
    assert codes == {0, 1, 2, 3}

    things = [thing(f"t{n}", n % 7 > 0) for n in range(1100)]  # more than a page
    whole = serve(vitals, *things)
    shards = [serve(vitals, *things, flags=[f"--shard={n}", "--total-shards=3"]) for n in range(3)]
    for filters in [], ["-o=json"], ["--name=t1,t2,t3,t4"], ["--state=healthy", "--limit=5"]:
        one, all_ = (vitals.run("check", *asked, *filters) for asked in ([whole], shards))
        assert (all_.code, all_.stdout, all_.stderr) == (one.code, one.stdout, "")


def test_the_worse_verdict_counts_in_any_order(vitals):
    bad = serve(vitals, thing("both", False), thing("east"))
    good = serve(vitals, thing("both"), thing("west"))
    for servers in (bad, good), (good, bad):
        outcome = vitals.run("check", "-o=json", *servers)
        assert outcome.code == 2
        assert verdicts(outcome) == [("both", "degraded"), ("east", "healthy"), ("west", "healthy")]
        counts = outcome.json()["counts"]
        assert (outcome.json()["total"], counts["degraded"], counts["healthy"]) == (3, 1, 2)
        assert re.search(f"{bad.split('=')[1]}/? says degraded", outcome.stderr)
    listed = vitals.run("check", "-o=json", bad, good, "--state=healthy")
    assert (listed.code, verdicts(listed)) == (2, [("east", "healthy"), ("west", "healthy")])


def test_a_value_is_unmatched_only_if_no_server_matches_it(vitals, tmp_path):
    east, west = serve(vitals, thing("east")), serve(vitals, thing("west"))
    for names, code, unmatched in (("east", 0, None), ("east,west", 0, None),
                                   ("east,west,north", 3, ["name=north"])):
        outcome = vitals.run("check", "-o=json", east, west, f"--name={names}")
        assert (outcome.code, outcome.json().get("unmatched")) == (code, unmatched)

    (tmp_path / "broken.json").write_text("{")
    blind = serve(vitals, thing("west"), flags=["--from=broken.json"])
    outcome = vitals.run("check", east, blind, "--name=east")
    assert outcome.code == 3 and "broken.json" in outcome.stdout


def test_objects_of_named_clusters_stay_apart(vitals, tmp_path):
    for name in "abc":
        item = thing("x", name != "c")
        item["metadata"]["uid"] = name
        (tmp_path / name).mkdir()
        (tmp_path / name / "x.json").write_text(dump([item]))
    servers = [f"--server={vitals.serve(WATCH, '--from=a', f'--from={other}').url}"
               for other in "bc"]
    found = vitals.run("check", "-o=json", *servers).json()["objects"]
    assert [(one["cluster"], one["state"]) for one in found] == [
        ("c", "degraded"), ("a", "healthy"), ("b", "healthy")]
    assert vitals.run("check", *servers, "--cluster=a,b").code == 0


@pytest.mark.parametrize("answer", [(502, {}, b""), (200, {}, b'{"total": 0, "objects": []}')])
def test_a_server_that_does_not_answer_is_unknown_unless_another_is_degraded(vitals, answer):
    server = serve(vitals, thing("good"), thing("bad", False))
    with Scripted(lambda _: answer) as broken:
        silent = "--server=" + broken.url.replace("//", "//me:CANARY@")
        for name, code, state in ("good", 3, "unknown"), ("bad", 2, "degraded"):
            table = vitals.run("check", silent, server, f"--name={name}")
            assert table.code == code and broken.address in table.stdout and name in table.stdout
            as_json = vitals.run("check", server, silent, f"--name={name}", "-o=json")
            assert (as_json.code, as_json.json()["state"]) == (code, state)
            assert "CANARY" not in table.stdout + table.stderr + as_json.stdout
        history = vitals.run("history", silent, server)
        assert history.code == 3 and "bad" in history.stdout and broken.address in history.stderr
        none = vitals.run("check", silent, f"--server={broken.url}/other")
        assert (none.code, none.stdout, none.stderr.count("cannot ask")) == (3, "", 2)


def test_fields_of_a_later_release_pass_through(vitals):
    server = serve(vitals, thing("x", False), thing("y", False))
    later = vitals.run("check", server, "-o=json").json()
    news = {"news": {"a": [1, -2, 0.1, None, True, "\x1b"]}}
    later |= news
    later["objects"][0] |= news | {"severity": "critical"}
    with Scripted(lambda _: (200, {}, json.dumps(later).encode())) as scripted:
        servers = [server, f"--server={scripted.url}"]
        for order in servers, servers[::-1]:
            assert vitals.run("check", *order, "-o=json").json() == later


def test_an_answer_may_be_larger_than_an_object(vitals):
    real = vitals.run("check", serve(vitals, thing("x")), "-o=json").json()
    body = json.dumps(real).encode() + b" " * (17 << 20)
    with Scripted(lambda _: (200, {}, body)) as scripted:
        assert vitals.run("check", f"--server={scripted.url}").code == 0


def test_wait_lasts_until_every_server_is_well(vitals, tmp_path):
    (tmp_path / "late.json").write_text(dump([thing("late", False)]))
    late = vitals.serve(WATCH, "--from=late.json", listen=f"127.0.0.1:{rig.free_port()}")
    late.stop()
    waiting = vitals.spawn("check", f"--server={late.url}", serve(vitals, thing("early")),
                           "--wait=5m")
    waiting.wait_until(lambda: "1 source not read" in waiting.log)
    late.start()
    waiting.wait_until(lambda: "Thing late is NotReady" in waiting.log)
    (tmp_path / "late.json").write_text(dump([thing("late")]))
    assert waiting.wait(60) == 0 and "healthy (2 objects: 2 healthy)" in waiting.log


def test_a_change_that_replicas_saw_is_one_line(vitals):
    def replica(name, story):
        cron = Cron(vitals, WATCH, folder=name)
        for minute, objects in story.items():
            cron.check(minute, *objects)
        return f"--server={cron.serve(30, objects).url}"

    broken, mended = [thing("x", False)], [thing("x")]
    first = replica("first", {0: broken, 10: mended, 20: broken})
    second = replica("second", {0.05: broken, 10.05: mended, 20.05: broken})
    newcomer = replica("newcomer", {25: [*broken, thing("y", False)]})

    def history(*flags):
        return vitals.run("history", "-o=json", *flags).json()

    alone = [change for change in history(first)["changes"] if change["name"]]
    merged = history(newcomer, second, first)["changes"]
    assert brief(merged) == ["y NotReady", "x NotReady", "x Ready", "x NotReady"]
    assert [change for change in merged if change["name"] == "x"] == alone
    narrowed = history(first, second, "Thing/x", "--state=degraded", "--limit=1", "--since=1d")
    assert (narrowed["total"], narrowed["changes"]) == (2, alone[:1])
