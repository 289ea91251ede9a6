"""The state folder forgets an object only when a run has seen that it is gone."""

import contextlib
import json
import random
import sqlite3
import time

import pytest

import rig
from rig import dump
from rig.history import WATCH, Cron, at, brief, history_in, history_of, incidents_in, thing
from rig.relays import TcpRelay
from rig.vpn import mask_provider

QUICK = {"timing": {"discovery": "0.5s", "probe": "0.5s", "request": "2s"}}
DAY = 24 * 60


def retrying(name, namespace="a"):
    """Its Ready is Unknown, so only the state folder can tell that it has failed before."""
    item = thing(name, namespace=namespace)
    item["status"]["conditions"][0]["status"] = "Unknown"
    return item


def gadget(item):
    return item | {"kind": "Gadget"}


class Things:
    """Things on a real server, and runs that share a state folder."""

    def __init__(self, vitals, cluster, api, group, namespace):
        self.vitals, self.cluster, self.api = vitals, cluster, api
        self.group, self.namespace = group, namespace
        self.folder = vitals.directory / "state"
        self.crd = rig.custom_resource_definition(group, "Thing")
        api.install_crds([self.crd])

    def object(self, item):
        metadata = {"name": item["metadata"]["name"], "namespace": self.namespace,
                    "labels": item["metadata"].get("labels", {})}
        return item | {"apiVersion": f"{self.group}/v1", "metadata": metadata}

    def put(self, *items):
        for item in items:
            self.api.apply(self.object(item))

    def check(self, *flags, kubeconfig=None, config=None):
        named = config and "clusters" in config
        outcome = self.vitals.run(
            "check", "--discover", f"--state-dir={self.folder}", f"--group={self.group}", "-o",
            "json", *flags, kubeconfig=None if named else kubeconfig or self.cluster.kubeconfig,
            config=config)
        return outcome.code, outcome.json()

    def degraded(self, *flags, **options):
        return [item["name"] for item in self.check(*flags, **options)[1]["objects"]
                if item["state"] == "degraded"]

    def open_incident(self):
        self.put(thing("x", False), thing("y"))
        assert self.degraded() == ["x"]
        self.put(retrying("x"))

    def history(self):
        return brief(history_in(self.vitals, self.folder, f"--group={self.group}"))


@pytest.fixture
def things(vitals, cluster, api, group, namespace):
    return Things(vitals, cluster, api, group, namespace)


def test_a_kind_that_may_no_longer_be_listed_stays_forbidden_and_degraded(things, api, cluster):
    things.open_incident()
    powerless = cluster.write_kubeconfig(api.service_account(things.namespace, "powerless"))
    for _ in range(2):
        code, answer = things.check(kubeconfig=powerless)
        [source] = [each for each in answer["sources"] if each["kind"] == "Thing"]
        [item] = answer["objects"]
        assert (code, source["state"]) == (2, "forbidden")
        assert (item["name"], item["reason"], item["unconfirmed"]) == ("x", "NotReady", True)
    assert "unconfirmed" not in things.check()[1]["objects"][0]
    assert things.history() == ["x NotReady"]


def test_a_restart_while_the_server_is_down_shows_the_incidents_as_unconfirmed(vitals, things):
    failing = thing("x", False)
    failing["metadata"]["labels"] = {"team": "shop"}
    things.put(failing, thing("y"))
    with TcpRelay(things.cluster) as relay:
        daemon = vitals.serve(f"--watch=*.{things.group}", "--state-dir=state", "--labels=team",
                              kubeconfig=relay.kubeconfig, config=QUICK)
        [before] = daemon.health(state="degraded")["objects"]
        relay.dead = True
        relay.lose_connections()
        rig.eventually(lambda: daemon.source("Thing")["state"] == "stale", 60)
        rig.eventually(lambda: "SourceStale" in str(history_of(daemon, "kind=Thing")))
        daemon.stop()
        daemon.start()
        daemon.wait_ready()

        [item] = daemon.health()["objects"]
        assert item["unconfirmed"] and "Now Unconfirmed" in item["message"]
        assert [item[key] for key in ("name", "reason", "since", "labels")] == [
            "x", "NotReady", before["since"], {"team": "shop"}]
        assert daemon.metrics().value("kube_vitals_health", state="degraded", label_team="shop")
        time.sleep(1)
        assert "SourceLive" not in str(history_of(daemon))

        relay.dead = False
        seen = set()

        def recovered():
            answer = daemon.health()
            seen.add(answer["counts"]["degraded"])
            return answer["counts"]["healthy"] == 1
        rig.eventually(recovered, 60)
        assert seen == {1}


def test_a_start_just_before_the_server_keeps_the_incidents(vitals, new_cluster):
    cluster = new_cluster()
    things = Things(vitals, cluster, cluster.api, "example.com", "default")
    things.open_incident()
    cluster.apiserver.kill()
    folders = [vitals.directory / f"copy-{number}" for number in range(3)]
    daemons = []
    for folder in folders:
        folder.mkdir()
        (folder / "state.db").write_bytes((things.folder / "state.db").read_bytes())
        daemons.append(vitals.serve("--discover", f"--state-dir={folder}", config=QUICK,
                                    kubeconfig=cluster.kubeconfig))
    cluster.apiserver.start()
    # One-shot runs ask at once, so some meet the server while it lacks its CRDs.
    while not (answer := things.check()[1])["counts"]["healthy"]:
        assert [item["name"] for item in answer["objects"]] == ["x"]
    cluster.start()
    for daemon in daemons:
        rig.eventually(lambda: daemon.health()["counts"]["healthy"] == 1, 60)
        assert daemon.verdict("x") == ("degraded", "NotReady")
        assert brief(history_of(daemon)) == ["x NotReady"]
    assert things.history() == ["x NotReady"]


def test_a_kind_that_was_uninstalled_meanwhile_is_forgotten(things, api):
    things.open_incident()
    api.remove_crds([things.crd])
    assert things.check()[1]["objects"] == []
    assert sorted(things.history()) == ["x Deleted", "x NotReady", "y Deleted"]


def test_another_cluster_a_narrower_run_and_a_new_name_forget_nothing(things, vitals, new_cluster):
    things.open_incident()
    other = new_cluster()
    other.api.install_crds([things.crd])
    assert things.degraded(kubeconfig=other.kubeconfig) == []
    for flag in ("--namespaces=default", f"--exclude-namespaces={things.namespace}",
                 "--selector=no=such", f"--ignore=*.{things.group}"):
        assert things.degraded(flag) == [], flag
    assert things.degraded("--total-shards=2", "--shard=0") == ["x"]
    assert things.degraded() == ["x"]

    named = {"clusters": [{"name": "prod", "kubeconfig": str(things.cluster.kubeconfig)}]}
    assert things.degraded(config=named) == ["x"]
    with TcpRelay(things.cluster) as relay:  # the same cluster, at another address
        things.api.delete(things.object(thing("y")))
        assert things.degraded(kubeconfig=relay.kubeconfig) == ["x"]
    assert things.history() == ["y Deleted", "x NotReady"]
    assert [one["name"] for one in incidents_in(vitals, things.folder)] == ["x"]


@pytest.mark.parametrize("objects, flags", [
    ([gadget(retrying("g"))], []),
    ([retrying("x")], []),
    ([], []),
    (None, ["--namespaces=a"]),
    (None, ["--selector=no=such"]),
    (None, ["--total-shards=2"]),
    (None, ["--ignore=things.*"]),
])
def test_a_partial_dump_forgets_nothing(vitals, objects, flags):
    cron = Cron(vitals, "--discover")
    cron.check(0, thing("x", False), thing("y", False, "b"), gadget(thing("g", False)))
    later = [retrying("x"), retrying("y", "b"), gadget(retrying("g"))]
    cron.run(1, later if objects is None else objects, "check", *flags)
    assert [item["state"] for item in cron.check(2, *later).values()] == ["degraded"] * 3
    assert "Deleted" not in str(cron.history())


def test_what_stays_out_of_sight_is_dropped_and_not_called_deleted(vitals):
    cron = Cron(vitals, WATCH)
    cron.check(0, thing("x", False), thing("y", namespace="b"))
    for day in range(1, 11):
        cron.check(day * DAY, thing("y", namespace="b"))
    assert cron.check(11 * DAY, retrying("x"))["x"]["state"] == "progressing"
    assert "Deleted" not in str(cron.history())


@pytest.mark.parametrize("seconds", [6, 17])
def test_a_database_that_is_locked_at_the_start_loses_nothing(vitals, tmp_path, seconds):
    cron = Cron(vitals, WATCH)
    cron.check(0, thing("x", False), thing("y", False, "b"))
    (tmp_path / "dump.json").write_text(dump([retrying("x"), thing("new", False)]))
    with contextlib.closing(sqlite3.connect(cron.database)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        daemon = vitals.spawn("serve", *cron.flags, "--from=dump.json", f"--now={at(1)}",
                              "--listen=127.0.0.1:0")
        time.sleep(seconds)
    rig.eventually(lambda: "new NotReady" in brief(cron.history()))
    assert daemon.terminate() == 0
    verdicts = cron.check(2, retrying("x"), retrying("new"), retrying("y", "b"))
    assert {name: (item["state"], item["since"]) for name, item in verdicts.items()} == {
        "x": ("degraded", at(0)), "y": ("degraded", at(0)), "new": ("degraded", at(1))}


@pytest.mark.parametrize("step", [60, 8 * DAY, -8 * DAY])
def test_a_clock_that_steps_and_comes_back_leaves_no_trace(vitals, step):
    provider = mask_provider("eu", lastUpdated=at(0), lastVerified=at(0))
    provider["spec"]["verify"] = {"interval": "10m"}
    busy = retrying("busy")
    busy["status"]["conditions"][0]["lastTransitionTime"] = at(0)
    cron = Cron(vitals, WATCH)
    before = cron.check(0, thing("x", False), busy, provider)
    lines = brief(cron.history())
    for _ in range(2):
        cron.check(step, retrying("x"), busy, provider)
    assert set(lines) <= set(brief(cron.history()))

    after = cron.check(1, retrying("x"), busy, provider)
    assert {name: item["state"] for name, item in after.items()} == {
        "x": "degraded", "busy": "progressing", "eu": "healthy"}
    assert after["x"]["since"] == before["x"]["since"]
    assert all(item["since"] <= at(1) for item in after.values())
    assert set(lines) <= set(brief(cron.history()))
    assert all(change["time"] <= at(1) for change in cron.history())


@pytest.mark.parametrize("gap", [False, True])
def test_an_object_that_is_made_anew_has_its_own_past(vitals, gap):
    anew = thing("x")
    anew["metadata"]["uid"] = "another"
    anew["status"]["conditions"][0]["lastTransitionTime"] = at(2)
    cron = Cron(vitals, WATCH)
    cron.check(0, thing("x", False), thing("y"))
    if gap:
        cron.check(1, thing("y"))
    assert cron.check(5, anew, thing("y"))["x"]["state"] == "healthy"
    assert brief(cron.history()) == ["x Ready", "x Deleted", "x NotReady"]


def test_two_objects_with_one_uid_have_each_its_own_past(vitals):
    def twin(item):
        return item | {"metadata": item["metadata"] | {"uid": "same"}}

    cron = Cron(vitals, WATCH)
    for minute, first in enumerate([thing("x", False), retrying("x")]):
        verdicts = cron.check(minute, twin(first), twin(retrying("y")))
        assert (verdicts["x"]["state"], verdicts["y"]["state"]) == ("degraded", "progressing")


def test_a_lost_kind_that_is_left_out_is_not_called_readable(things, api, cluster):
    things.open_incident()
    powerless = cluster.write_kubeconfig(api.service_account(things.namespace, "powerless"))
    things.check(kubeconfig=powerless)
    things.check(f"--ignore=*.{things.group}", kubeconfig=powerless)
    changes = history_in(things.vitals, things.folder, f"--group={things.group}")
    assert [change["reason"] for change in changes if not change["name"]] == [
        "SourceRemoved", "SourceStale"]


@pytest.mark.parametrize("seed", range(2))
def test_an_incident_ends_only_by_good_news_or_a_real_deletion(things, api, cluster, seed):
    """Each run is a restart. Between whole ones come lost rights, outages and narrower runs."""
    chance = random.Random(seed)
    powerless = cluster.write_kubeconfig(api.service_account(things.namespace, "powerless"))
    nowhere = cluster.unreachable_kubeconfig()
    (things.vitals.directory / "part.json").write_text(
        json.dumps(thing("z", namespace="z") | {"apiVersion": f"{things.group}/v1"}))
    named = {"clusters": [{"name": "prod", "kubeconfig": str(cluster.kubeconfig)}]}
    whole = [lambda: things.degraded(), lambda: things.degraded(config=named),
             lambda: things.degraded(f"--now={at(chance.choice([-900, 900]) * DAY)}")]
    partial = [lambda: things.check(kubeconfig=powerless), lambda: things.check(kubeconfig=nowhere),
               lambda: things.check("--namespaces=default"), lambda: things.check("--selector=a=b"),
               lambda: things.vitals.run("check", "--discover", "--state-dir=state",
                                         "--from=part.json")]
    now = {}  # what was last done to each object
    remembered = set()
    deletions = 0
    seen = set()  # objects that exist, and that a run has seen
    for _ in range(14):
        for name in chance.sample("abcde", 3):
            word = chance.choice(["fail", "fail", "retry", "retry", "ok", "gone"])
            if word == "gone":
                if now.pop(name, None):
                    api.delete(things.object(thing(name)))
                    deletions += name in seen
                    seen.discard(name)
                    remembered.discard(name)
                continue
            now[name] = word
            item = retrying(name) if word == "retry" else thing(name, word == "ok")
            things.put(item)
        if chance.random() < 0.6:
            chance.choice(partial)()
            continue
        remembered = {name for name, word in now.items()
                      if word == "fail" or (word == "retry" and name in remembered)}
        seen |= set(now)
        found = set(chance.choice(whole)())
        # Under a wrong clock, a retry may also seem to have lasted too long.
        assert remembered <= found <= {name for name in now if now[name] != "ok"}
    assert {name for name in remembered if now[name] != "ok"} <= set(things.degraded())
    assert sum(line.endswith("Deleted") for line in things.history()) <= deletions
