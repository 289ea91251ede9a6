"""`history`, /api/v1/history and the log of changes."""

import pytest

import rig
from rig import dump
from rig.history import WATCH, Cron, at, brief, history_of, thing
from rig.relays import TcpRelay
from rig.vpn import mask_provider
from rig.widgets import Widgets


@pytest.fixture(scope="module")
def cron(tmp_path_factory):
    """A state folder for the tests that only read one."""
    told = Cron(rig.Vitals(tmp_path_factory.mktemp("history")), WATCH)
    provider = mask_provider("eu", lastUpdated=at(0), lastVerified=at(-60))
    told.check(0, thing("x"), thing("y"), thing("x", namespace="b"), provider)
    told.check(10, thing("x", False), thing("y"), thing("x", namespace="b"), provider)
    told.check(20, thing("x"), thing("x", False, "b"), provider)
    return told


def test_the_table(vitals, cron):
    outcome = vitals.run("history", cron.flags[0], "--limit=5")
    assert outcome.code == 0
    *rows, gap, total = outcome.stdout.splitlines()
    assert [row.split()[:7] for row in rows[:-1]] == [
        "STATE TIME KIND NAMESPACE NAME REASON MESSAGE".split(),
        f"unknown by {at(20)} Thing a y Deleted".split(),
        f"degraded by {at(20)} Thing b x NotReady".split(),
        f"healthy by {at(20)} Thing a x Ready".split(),
        f"degraded by {at(10)} Thing a x NotReady".split()]
    # A deadline is dated to when it passed, though no run was there to see it.
    assert rows[-1].split()[:6] == f"unknown {at(2)} MaskProvider vpn eu StaleStatus".split()
    assert (gap, total) == ("", "5 changes")
    assert vitals.run("history", cron.flags[0], "--limit=1").stdout.endswith("5 changes; 1 shown\n")
    assert vitals.run("history", cron.flags[0], "Other").stdout == "0 changes\n"


@pytest.mark.parametrize("filters, expected", [
    (["thing/y"], ["y Deleted"]),
    (["maskproviders"], ["eu StaleStatus"]),
    (["things.example.com/x", "-n", "a"], ["x Ready", "x NotReady"]),
    (["--state=degraded,healthy", "--namespace=b"], ["x NotReady"]),
    (["--group=vpn.beebs.dev"], ["eu StaleStatus"]),
    (["--cluster=other"], []),
    (["--operator=vpn-operator", "--operator=other"], ["eu StaleStatus"]),
    (["--operator=example.com", f"--until={at(10)}"], ["x NotReady"]),
    ([f"--since={at(10)}", "--name=x,eu"], ["x NotReady", "x Ready", "x NotReady"]),
    (["--since=5m", f"--now={at(24)}", "--state=degraded"], ["x NotReady"]),
])
def test_filters(cron, filters, expected):
    assert brief(cron.history(*filters)) == expected


def test_a_team_finds_its_changes_also_of_what_was_deleted(vitals):
    def labelled(name, **labels):
        item = thing(name, False)
        item["metadata"]["labels"] = labels
        return item

    cron = Cron(vitals, WATCH, "--labels=example.com/team,tier")
    stay = [labelled("none"), labelled("web", **{"example.com/team": "shop", "tier": "web"})]
    cron.check(0, labelled("gone", **{"example.com/team": "shop"}), *stay)
    cron.check(1, *stay)
    shop = "--label=example.com/team=shop"
    assert brief(cron.history(shop)) == ["gone Deleted", "web NotReady", "gone NotReady"]
    assert [change["labels"] for change in cron.history(shop, "--label=tier=web,tier=db")] == [
        {"example.com/team": "shop", "tier": "web"}]
    assert brief(cron.history("--label=example.com/team=")) == ["none NotReady"]
    assert cron.history("--label=team=shop") == []


@pytest.mark.parametrize("arguments, code, message", [
    ([], 2, "as --state-dir DIR, or a daemon to ask, as --server URL"),
    (["--state-dir=none"], 3, "cannot read none/state.db: "),
    (["--state-dir=s", "--since=yesterday"], 2, "--since: expected a duration"),
    (["--state-dir=s", "--since=1h", "--until=2h"], 2, "until must not be before since"),
    (["--state-dir=s", "--label=shop"], 2, "label must be KEY=VALUE"),
    (["--state-dir=s", "a/b/c"], 2, "expected KIND or KIND/NAME"),
    (["--state-dir=s", "a/b", "--name=c"], 2, "not both"),
    (["--state-dir=s", "a", "b"], 2, "history takes one word"),
    (["--state-dir=s", "--namespaces=a"], 2, "use --namespace"),
])
def test_a_mistake_is_named(vitals, tmp_path, arguments, code, message):
    outcome = vitals.run("history", *arguments)
    assert (outcome.code, outcome.stdout) == (code, "") and message in outcome.stderr
    assert not (tmp_path / "none").exists()


def test_it_is_bounded_by_rows_and_by_age(vitals):
    cron = Cron(vitals, WATCH, config={"history": {"maxRows": 3, "maxAge": "1h"}})
    for minute in range(5):
        cron.check(minute, thing("x", minute % 2 == 1))
    assert [change["time"] for change in cron.history()] == [at(4), at(3), at(2)]
    cron.check(63.5, thing("x", False))
    assert [change["time"] for change in cron.history()] == [at(4)]
    assert cron.check(65, thing("x", False))["x"]["since"] == at(4) and cron.history() == []


def test_a_failure_older_than_the_limit_is_kept_from_when_it_was_found(vitals):
    old = thing("x", False)
    old["status"]["conditions"][0]["lastTransitionTime"] = at(-50_000)
    cron = Cron(vitals, WATCH)
    cron.check(0, old)
    assert [(change["time"], change["timeIsBound"]) for change in cron.history()] == [
        (at(-50_000), False)]
    cron.check(7 * 24 * 60 + 1, old)
    assert len(cron.history()) == 1  # so long a step may be a wrong clock
    cron.check(8 * 24 * 60 + 1, old)
    assert cron.history() == []


def test_the_api_pages_in_memory_and_the_log_is_limited_in_a_storm(vitals, tmp_path):
    (tmp_path / "dump.json").write_text(dump(thing(f"t{n:04}", False) for n in range(1200)))
    daemon = vitals.serve(WATCH, "--from=dump.json", f"--now={at(0)}",
                          config={"history": {"maxRows": 1100}})
    rig.eventually(lambda: daemon.get("/api/v1/history?limit=0").json()["total"] == 1100)
    first = daemon.get("/api/v1/history").json()
    assert len(first["changes"]) == first["limit"] == 1000
    assert first["changes"][0] == {
        "time": at(0), "timeIsBound": True, "group": "example.com", "kind": "Thing",
        "namespace": "a", "name": "t1199", "state": "degraded", "reason": "NotReady",
        "message": daemon.health(name="t1199")["objects"][0]["message"]}
    everything = vitals.run("history", f"--server={daemon.url}", "-o", "json").json()["changes"]
    assert len(everything) == 1100
    assert first["changes"] + history_of(daemon, "offset=1000&limit=500") == everything
    assert brief(history_of(daemon, "q=A/T0777")) == ["t0777 NotReady"]
    for query, message in {"sinse=1h": 'the nearest is "since"', "strict": "unknown parameter",
                           "since=x": "since must be", "limit=-1": "whole number",
                           "state=bad": "unknown state"}.items():
        reply = daemon.get(f"/api/v1/history?{query}")
        assert reply.status == 400 and message in reply.json()["error"]
    daemon.stop()
    assert daemon.log.count(" is degraded, NotReady: ") == 100
    assert "not logged: 1100 changes into or out of degraded" in daemon.log
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".json", ".log", ".yaml"]


def test_a_night_on_a_real_server(vitals, cluster, api, namespace, group, tmp_path):
    widgets = Widgets(api, group, namespace).install(a=1, b=1)
    with TcpRelay(cluster) as relay:
        daemon = vitals.serve(
            "--state-dir=state", f"--custom-resource-state={widgets.write_config(tmp_path)}",
            f"--namespaces={namespace}", kubeconfig=relay.kubeconfig,
            config={"timing": {"discovery": "0.5s", "probe": "0.5s", "request": "2s"}})
        rig.eventually(lambda: daemon.health(kind="Widget")["state"] == "healthy")

        def wait_for(reason):
            rig.eventually(lambda: reason in [
                change["reason"] for change in history_of(daemon, f"group={group}")], 90)

        widgets.put(a=-1)
        wait_for("Failed")
        widgets.put(a=1)
        wait_for("Ready")
        widgets.delete("b")
        wait_for("Deleted")
        relay.dead = True
        relay.lose_connections()
        wait_for("SourceStale")
        daemon.stop()
        relay.dead = False
        daemon.start()
        wait_for("SourceLive")
    seen = history_of(daemon, "kind=widgets&name=a,b")
    # Blindness is dated to the last contact, which can be before the last event.
    assert [change["reason"] for change in reversed(seen) if change["reason"] != "SourceStale"] == (
        "ExporterStarted Failed Ready Deleted ExporterStopped ExporterStarted SourceLive".split())
    assert len(seen) == 8
    assert not any(change["timeIsBound"] for change in seen)
    assert daemon.log.count(f"Widget {namespace}/a is degraded, Failed: ") == 1
    assert daemon.log.count(f"Widget {namespace}/a is no longer degraded, Ready: ") == 1
    assert f"{namespace}/b" not in daemon.log
