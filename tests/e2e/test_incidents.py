"""`incidents` and /api/v1/incidents: one incident for each fault, with all that it affected."""

import json
import random
import signal
import sqlite3
import time

import pytest

import rig
from rig import dump
from rig.history import (Cron, at, await_transaction, brief, history_of, incidents_in, incidents_of,
                         thing)
from rig.needs import FLAGS, store, user, write_needs
from rig.scripted import Scripted
from rig.workloads import bare, condition, crashing, pod, workload


@pytest.fixture(autouse=True)
def needs(tmp_path):
    write_needs(tmp_path)


def outline(incidents):
    """Each incident's name, its first and last minute, and the objects that it affected."""
    minutes = {at(minute): minute for minute in range(200)} | {None: None}
    return [(one["name"], minutes[one["start"]], minutes[one.get("end")],
             "".join(victim["name"] for victim in one["affected"])) for one in incidents]


@pytest.fixture
def night(vitals):
    cron = Cron(vitals, *FLAGS)
    for minute, sound, others in (0, True, True), (10, False, True), (15, True, True), (
            30, True, False):
        cron.check(minute, store(sound), user("a", sound), user("b", sound or None, "mail"),
                   user("c", others, "web", "other"))
    return cron


def test_a_root_and_its_victims_are_one_incident(vitals, night):
    alone, root = night.incidents()
    assert root == {
        "id": root["id"], "group": "example.com", "kind": "Store", "namespace": "", "name": "vault",
        "state": "degraded", "reason": "NotReady", "reasons": ["NotReady"], "severity": "warning",
        "start": at(10), "startIsBound": True, "end": at(15), "endIsBound": True,
        "endReason": "Ready", "message": night.history("Store", "--state=degraded")[0]["message"],
        "labels": {"team": "platform"}, "affectedTotal": 2, "affected": [
            {"group": "example.com", "kind": "Thing", "namespace": "mail", "name": "b"},
            {"group": "example.com", "kind": "Thing", "namespace": "shop", "name": "a"}]}
    assert "end" not in alone and alone["affected"] == []
    assert [row.split() for row in vitals.run("incidents", night.flags[0]).stdout.splitlines()] == [
        "SEVERITY START LENGTH KIND NAMESPACE NAME REASON AFFECTED ID".split(),
        f"warning by {at(30)} open Thing web c NotReady - {alone['id']}".split(),
        f"warning by {at(10)} 5m Store - vault NotReady 2 {root['id']}".split(),
        [], ["2", "incidents"]]

    for filters, names in {
            "Store": "vault", "Thing/a": "vault", "things": "c vault", "-n=mail": "vault",
            "--label=team=shop": "vault", "--label=team=web --label=team=platform": "c vault",
            "--label=team=shop -n=mail": "", "--operator=example.com --limit=1": "c",
            "--operator=other": "", "--severity=critical": "", "--state=unknown": "",
            "--severity=Warning --severity=info": "c vault", f"--since={at(15)}": "c vault",
            f"--since={at(16)}": "c", f"--since={at(11)} --until={at(12)}": "vault",
            f"--until={at(9)}": "", f"--id={root['id']}": "vault", f"--id={'0' * 16}": ""}.items():
        assert [one["name"] for one in night.incidents(*filters.split())] == names.split(), filters


def test_the_api_has_what_a_page_needs(vitals, night):
    still_broken = [user("c", False, "web", "other")]
    night.serve(40, still_broken).stop()
    daemon = night.serve(50, still_broken)
    assert daemon.get("/api/v1/incidents").json() == vitals.run(
        "incidents", night.flags[0], "-o=json", f"--now={at(50)}").json()
    blind, _, root = incidents_of(daemon, "blind")
    assert [blind[key] for key in ("kind", "state", "reason", "start", "end")] == [
        "*", "unknown", "ExporterStopped", at(40), at(50)]
    assert outline(incidents_of(daemon, "offset=1&affectedOffset=1")) == [("vault", 10, 15, "a")]
    # Those that the filter asks for come first.
    assert outline(incidents_of(daemon, "label=team=shop&affectedLimit=1")) == [
        ("vault", 10, 15, "a")]

    [opened] = incidents_of(daemon, f"id={root['id']}&details")
    assert [[one[key] for key in ("state", "start", "end", "labels")]
            for one in opened["affected"]] == [["progressing", at(10), at(15), {"team": "mail"}],
                                               ["degraded", at(10), at(15), {"team": "shop"}]]
    assert sorted(brief(history_of(daemon, f"incident={root['id']}"))) == [
        "a NotReady", "a Ready", "b Ready", "b Reconciling", "vault NotReady", "vault Ready"]
    for query, message in {"id=1": "16 hexadecimal digits", "severity=bad": "unknown severity",
                           "affectedLimit=10001": "at most 10000",
                           "incident=1": "unknown parameter",
                           "blind=x": "true or false", "until=x": "until must be"}.items():
        reply = daemon.get(f"/api/v1/incidents?{query}")
        assert reply.status == 400 and message in reply.json()["error"]


def test_the_time_before_the_first_start_is_blind_and_no_incident(vitals):
    cron = Cron(vitals, *FLAGS)
    cron.serve(0, [store(True)]).stop()
    daemon = cron.serve(10, [store(True)])
    assert [(one["reason"], one["start"], one["end"]) for one in incidents_of(daemon, "blind")] == [
        ("ExporterStopped", at(0), at(10)), ("NotRecorded", "1970-01-01T00:00:00Z", at(0))]
    assert incidents_of(daemon) == []


# A story has, by minute, the objects that are degraded. `a`, `b` and `m` need `v`; `x` needs `m`.
@pytest.mark.parametrize("story, expected", [
    ({0: "a", 20: "abv", 30: ""}, [("v", 20, 30, "ab")]),
    ({0: "abv", 5: "ab", 8: "b", 14: ""}, [("v", 0, 5, "ab")]),
    ({0: "abv", 5: "b"}, [("b", 0, None, ""), ("v", 0, 5, "ab")]),
    ({0: "abv", 5: "b", 30: ""}, [("b", 0, 30, ""), ("v", 0, 5, "ab")]),
    ({0: "av", 5: "a", 20: "av"}, [("v", 20, None, "a"), ("v", 0, 5, "a")]),
    ({0: "a", 5: "", 10: "v", 15: ""}, [("v", 10, 15, ""), ("a", 0, 5, "")]),
    ({0: "mx", 5: "mv", 10: ""}, [("v", 5, 10, "mx")]),
    ({0: "mvx", 5: "mx", 8: "x", 16: ""}, [("v", 0, 5, "mx")]),
    ({0: "mvx", 5: "mx"}, [("m", 0, None, "x"), ("v", 0, 5, "mx")]),
], ids=["victim first", "victims lag", "one stays broken", "one is mended late", "root again",
        "unrelated", "a root gets a root", "a chain lags", "the middle stays broken"])
def test_who_has_an_incident_of_its_own(vitals, story, expected):
    cron = Cron(vitals, *FLAGS)
    for minute, broken in story.items():
        cron.check(minute, store("v" not in broken, "v"), store("m" not in broken, "m", "v"),
                   *(user(name, name not in broken, needs=need)
                     for name, need in ("av", "bv", "xm")))
    found = [(*one[:3], "".join(sorted(one[3]))) for one in outline(cron.incidents())]
    assert found == expected


def test_how_else_an_incident_ends(vitals):
    def elsewhere(ready):
        return thing("unseen", ready, "b")

    cron = Cron(vitals, *FLAGS, config={"history": {"maxAge": "1h"}})
    stalled = thing("worse", False)
    stalled["status"]["conditions"].append({"type": "Stalled", "status": "True"})
    cron.check(0, thing("deleted", False), thing("worse", False), elsewhere(False))
    for minute in 5, 50, 100:
        cron.check(minute, stalled)
    assert {one["name"]: (one["reasons"], one.get("end"), one.get("endReason"))
            for one in cron.incidents()} == {
        "deleted": (["NotReady"], at(5), "Deleted"), "worse": (["NotReady", "Stalled"], None, None),
        "unseen": (["NotReady"], at(5), "OutOfSight")}


def test_a_wrong_clock_leaves_no_incident_and_erases_none(vitals):
    busy = user("busy", None)
    busy["status"]["conditions"][0]["lastTransitionTime"] = at(0)
    cron = Cron(vitals, *FLAGS)
    cron.check(0, thing("x", False), busy)
    cron.check(1, thing("x"), busy)
    cron.check(100 * 24 * 60, thing("x"), busy)
    assert len(cron.incidents()) == 2
    cron.check(2, thing("x"), busy)
    assert outline(cron.incidents()) == [("x", 0, 1, "")]


def test_incidents_are_kept_for_90_days_and_an_open_one_for_good(vitals):
    cron = Cron(vitals, *FLAGS)
    cron.check(0, store(False), user("a", False), thing("open", False))
    for day in 0.01, 45, 88, 89:
        cron.check(day * 24 * 60, store(True), user("a", True), thing("open", False))
    assert len(cron.incidents()) == 2 and cron.history() == []
    report = vitals.run("incidents", cron.flags[0], "Store", "-o=markdown").stdout
    assert f"| by {at(0)} | Store vault | degraded | NotReady | " in report
    assert f"| by {at(14.4)} | Store vault |  | Ready |" in report and "no longer kept" in report

    for day in 91, 92:
        cron.check(day * 24 * 60, store(True), user("a", True), thing("open", False))
    assert outline(cron.incidents()) == [("open", 0, None, "")]
    assert vitals.run("incidents", cron.flags[0], "Thing/a").stdout == (
        f"0 incidents\nSome incidents up to {at(14.4)} are no longer kept.\n")


def test_past_the_limit_the_noisy_lose_theirs_and_every_team_is_still_found(vitals):
    cron = Cron(vitals, *FLAGS, config={"history": {"incidentMaxRows": 3}})
    for minute in range(8):
        cron.check(minute, store(minute > 0), user("m", minute > 0, "mail"),
                   *(user(name, minute > 0) for name in "abcdef"), thing("noisy", minute % 2 == 1))
    assert outline(cron.incidents("--name=noisy")) == [("noisy", 6, 7, ""), ("noisy", 4, 5, "")]
    for team in "mail", "shop":
        [root] = cron.incidents(f"--label=team={team}")
        assert (root["affectedTotal"], len(root["affected"])) == (7, 3)


def test_a_root_with_many_victims_is_one_short_answer(vitals):
    cron = Cron(vitals, *FLAGS)
    for minute, sound in enumerate([False, True]):
        cron.run(minute, [store(sound), *(user(f"s{n}", sound) for n in range(1500))], "check")
    [root] = cron.incidents()
    assert (root["affectedTotal"], len(root["affected"])) == (1500, 100)
    report = vitals.run("incidents", cron.flags[0], "-o=markdown").stdout
    assert report.count("\n") < 140 and report.count(" and 1499 more, until ") == 2
    assert report.endswith("\n1400 more are not listed.\n")


def test_a_dead_operator_is_one_incident_with_the_evidence_of_all_its_time(vitals):
    ready = {"conditions": [condition("Ready", True, "Said", 600)]}
    issuers = [bare("cert-manager.io/v1", "Issuer", f"shop/ca{n}", status=ready)
               for n in range(1200)]
    cron = Cron(vitals, "--discover")
    for minute, pods in (0, crashing("OOMKilled", 137)), (5, crashing()), (10, None):
        operator = workload("system/cert-manager", available=int(not pods), minutes=60,
                            image="example.com/cert-manager-controller:v1")
        cron.run(minute, [*issuers, operator, pod(operator, 60, not pods, **(pods or {}))], "check")
    [root] = cron.incidents()
    assert [root[key] for key in ("kind", "reason", "severity", "end", "affectedTotal")] == [
        "Deployment", "OperatorDown", "critical", at(10), 1200]
    assert [(one["reason"], one["detail"]) for one in root["evidence"]] == [
        ("CrashLoopBackOff", "exit code 137"), ("OOMKilled", "exit code 137"),
        ("CrashLoopBackOff", "exit code 1")]
    report = vitals.run("incidents", cron.flags[0], "-o=markdown").stdout
    assert "| OOMKilled | exit code 137 |" in report
    assert f"| Issuer shop/ca0 | unknown | OperatorDown | {at(-55)} | {at(10)} |" in report


def test_markdown_is_one_timeline(vitals, night):
    root = night.incidents("Store")[0]
    newest = vitals.run("incidents", night.flags[0], "-o=markdown")
    assert newest.stdout.startswith("# Thing web/c: NotReady\n") and "newest of 2" in newest.stderr
    report = vitals.run("incidents", night.flags[0], "-o=markdown", f"--id={root['id']}")
    title, summary, _, timeline, heading, affected = report.stdout.split("\n\n")
    assert (title, heading) == ("# Store vault: NotReady", "## Affected: 2 objects")
    assert "| Length | 5m |" in summary and "| Labels | team=platform |" in summary
    assert [row.split(" | ")[:3] for row in timeline.splitlines()[2:5]] == [
        [f"| by {at(10)}", *cells] for cells in (
            ("Store vault", "degraded"), ("Thing mail/b", "progressing"),
            ("Thing shop/a", "degraded"))]
    assert len(timeline.splitlines()) == 8
    assert f"| Thing shop/a | degraded | NotReady | {at(10)} | {at(15)} | team=shop |" in affected
    none = vitals.run("incidents", night.flags[0], "-o=markdown", "Other")
    assert (none.code, none.stdout) == (1, "") and "no incident matches" in none.stderr


def test_text_from_a_cluster_stays_text_in_markdown(vitals, night):
    text = "<b>|`a`*b*_c_[d](e)\\\n# @f https://g www.h &lt;\x1b"
    escaped = (r"&lt;b&gt;&#124;\`a\`\*b\*\_c\_\[d\](e)\\\\n\# @<!---->f https:<!---->//g "
               r"www<!---->.h &amp;lt;\\x1b")
    [root] = night.incidents("Store")
    words = dict.fromkeys(("name", "reason", "message", "start", "time"), text)
    root |= words | {"labels": {text: text}, "evidence": [words], "affected": [words]}
    body = json.dumps({"total": 1, "incidents": [root], "changes": [words]}).encode()
    with Scripted(lambda _: (200, {}, body)) as server:
        report = vitals.run("incidents", f"--server={server.url}", "-o=markdown").stdout
    assert report.count(escaped) == 20 and "## Evidence" in report
    assert not set(report.replace(escaped, "")) & set("<`*[\\@\x1b")


def test_an_incident_that_several_servers_saw_is_listed_once(vitals):
    def replica(name, victim, story):
        cron = Cron(vitals, *FLAGS, folder=name)
        for minute, sound in story.items():
            objects = [store(sound), user(victim, sound)]
            cron.check(minute, *objects)
        return f"--server={cron.serve(30, objects).url}"

    servers = [replica("first", "a", {0: False, 10: True, 20: False}),
               replica("second", "b", {1: False, 11: True, 21: False}),
               replica("newcomer", "a", {25: False})]
    for order in servers, servers[::-1]:
        merged = vitals.run("incidents", *order, "-o=json").json()["incidents"]
        assert [(*one[:3], sorted(one[3])) for one in outline(merged)] == [
            ("vault", 20, None, ["a", "b"]), ("vault", 0, 10, ["a", "b"])]
    assert vitals.run("incidents", *servers, "--limit=1").stdout.endswith("2 incidents; 1 shown\n")
    report = vitals.run("incidents", *servers, "-o=markdown").stdout
    assert f"| Start | by {at(20)} |" in report and "## Affected: 2 objects" in report


def test_a_kill_under_load_leaves_incidents_whole(vitals, tmp_path):
    def write(sound):
        rig.replace_file(tmp_path / "dump.json",
                         dump([store(sound), *(user(f"s{n}", sound) for n in range(400))]))

    def stored():
        return [(one["name"], "end" in one, one["affectedTotal"])
                for one in incidents_in(vitals, tmp_path / "state")]

    chance = random.Random(1)
    write(True)
    daemon = vitals.serve(*FLAGS, "--state-dir=state", "--from=dump.json")
    for turn in range(6):
        write(turn % 2 == 1)
        daemon.signal(signal.SIGHUP)
        await_transaction(tmp_path / "state")
        time.sleep(chance.choice([0, 0.005, 0.05]))
        daemon.kill()
        assert {(name, victims) for name, _, victims in stored()} <= {("vault", 400)}
        daemon.start()
        daemon.wait_ready()
        incidents_of(daemon)  # which waits until all is written
        assert stored() == [("vault", False, 400)] * (turn % 2 == 0) + [
            ("vault", True, 400)] * ((turn + 1) // 2)
    daemon.stop()
    assert "damaged" not in daemon.log
    with sqlite3.connect(tmp_path / "state/state.db") as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT count(*), count(ended) FROM affected").fetchone() == (
            1200, 1200)
