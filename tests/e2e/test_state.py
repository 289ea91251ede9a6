"""The state folder: what it remembers, and what it survives."""

import contextlib
import os
import random
import resource
import shutil
import signal
import sqlite3
import time

import pytest

import rig
from rig import dump
from rig.history import (WATCH, Cron, at, await_transaction, brief, history_in, history_of,
                         incidents_in, incidents_of, thing, without_overriding_modes)
from rig.vpn import mask_provider, timestamp

SAVED = "kube_vitals_state_last_write_successful"
ERRORS = "kube_vitals_state_errors_total"
INCIDENTS = "kube_vitals_incidents_total"
FAILURES = "kube_vitals_maskprovider_verification_failures_total"


def provider(minute, phase, verified=-60):
    return mask_provider("eu", phase, lastUpdated=at(minute), lastVerified=at(verified))


def sql(database, statement):
    with contextlib.closing(sqlite3.connect(database, timeout=30)) as connection, connection:
        return connection.execute(statement).fetchall()


class Served:
    """A daemon with a state folder, on a dump that the test rewrites."""

    def __init__(self, vitals, *objects, under=()):
        self.folder = vitals.directory / "state"
        self.database = self.folder / "state.db"
        self._dump = vitals.directory / "dump.json"
        self.write(*objects)
        self.daemon = vitals.serve(WATCH, f"--state-dir={self.folder}", f"--from={self._dump}",
                                   under=under)

    def start(self):
        self.daemon.start()
        self.daemon.wait_ready()

    def write(self, *objects):
        rig.replace_file(self._dump, dump(objects))

    def show(self, *objects):
        """Returns once the daemon has judged them."""
        self.write(*objects)
        self.daemon.signal(signal.SIGHUP)
        wanted = {item["metadata"]["name"]: item["status"]["conditions"][0]["status"] == "True"
                  for item in objects}
        rig.eventually(lambda: wanted == {item["name"]: item["state"] == "healthy"
                                          for item in self.daemon.health()["objects"]})

    def wait_saved(self, value):
        rig.eventually(lambda: self.daemon.metrics().value(SAVED) == value)

    def incidents(self):
        return {sample.labels["name"]: sample.value
                for sample in self.daemon.metrics().select(INCIDENTS)}


def test_cron_knows_an_incident_through_a_retry_and_counts_its_failures(vitals):
    cron = Cron(vitals)
    assert cron.check(0, provider(0, "Ready"))["eu"]["state"] == "healthy"
    for minute, phase in enumerate(["ErrVerifyFailed", "Verifying"] * 2, 1):
        seen = cron.check(minute, provider(minute, phase))["eu"]
        assert (seen["state"], seen["reason"], seen["since"]) == ("degraded", "VerifyFailed", at(1))
    assert seen["sinceFirstSeen"] and "Now Verifying" in seen["message"]
    forgetful = vitals.run("check", "--from=-", f"--now={at(4)}",
                           stdin=dump([provider(4, "Verifying")]))
    assert "VerifyFailed" not in forgetful.stdout

    metrics = cron.run(5, [provider(5, "Ready", verified=5)], "metrics").metrics()
    assert metrics.value("kube_vitals_health", state="healthy") == 1
    assert (metrics.value(FAILURES), metrics.value(INCIDENTS), metrics.value(SAVED)) == (2, 1, 1)


def test_cron_knows_how_long_a_state_has_held(vitals, tmp_path):
    (tmp_path / "rules.yaml").write_text("""spec: {resources: [
      {groupVersionKind: {group: example.com, kind: Thing}, health: [
        {path: [status, phase], equals: Slow, heldFor: 10m, state: degraded, reason: Slow},
        {state: healthy, reason: Running}]}]}""")
    cron = Cron(vitals, "--custom-resource-state=rules.yaml")
    story = {0: "Slow", 9: "Fast", 12: "Slow", 21: "Slow", 23: "Slow"}
    seen = [cron.check(minute, thing("x") | {"status": {"phase": phase}})["x"]
            for minute, phase in story.items()]
    assert [(item["reason"], item["since"]) for item in seen] == [
        *[("Running", at(0))] * 4, ("Slow", at(22))]


def test_an_object_that_went_meanwhile_is_forgotten(vitals):
    cron = Cron(vitals, WATCH)
    cron.check(0, thing("x", False), thing("y"))
    cron.check(5, thing("y"))
    assert sql(cron.database, "SELECT name FROM memory") == [("y",)]
    assert cron.check(9, thing("x", False), thing("y"))["x"]["since"] == at(9)


def test_a_heartbeat_writes_nothing(vitals, cluster, builtin_crds, api, namespace, tmp_path):
    def files():
        return {path.name: (path.stat().st_mtime_ns, path.read_bytes())
                for path in (tmp_path / "state").iterdir()}

    def stored():
        return brief(history_in(vitals, tmp_path / "state"))

    failing = api.apply(mask_provider("failing", "ErrVerifyFailed", namespace))
    sound = api.apply(mask_provider("sound", "Ready", namespace))
    daemon = vitals.serve("--state-dir=state", f"--namespaces={namespace}",
                          "--disable=core.kalm.dev",
                          kubeconfig=cluster.kubeconfig)
    rig.eventually(lambda: len(sql(tmp_path / "state/state.db", "SELECT * FROM memory")) == 2)
    rig.eventually(lambda: sql(tmp_path / "state/state.db", "SELECT 1 FROM incidents WHERE uid"))
    before = files()
    for beat in range(1, 11):
        for item in failing, sound:
            api.patch(item, {"status": {"lastUpdated": timestamp(), "activeSlots": beat}})
    rig.eventually(lambda: daemon.metrics().value(
        "kube_vitals_maskprovider_active_slots", name="sound") == 10)
    time.sleep(1)
    assert files() == before
    api.patch(sound, {"status": {"phase": "ErrSecretNotFound"}})
    rig.eventually(lambda: len(stored()) == 2)
    assert files() != before


def test_sigterm_saves_the_last_moment(vitals):
    served = Served(vitals, thing("x"))
    served.show(thing("x", False))
    served.daemon.stop()
    assert [change["reason"] for change in history_in(vitals, served.folder)] == [
        "ExporterStopped", "NotReady", "ExporterStarted"]
    assert sql(served.database, "SELECT state FROM memory") == [("degraded",)]


def test_a_kill_at_any_moment_keeps_the_file_and_all_that_was_written(vitals):
    def fleet(ready):
        return [thing(f"t{number}", ready) for number in range(1000)]

    chance = random.Random(1)
    served = Served(vitals, thing("witness"))
    for turn in range(1, 5):
        served.show(thing("witness"))
        served.show(thing("witness", False))
        rig.eventually(lambda: brief(history_in(vitals, served.folder, "--name=witness")).count(
            "witness NotReady") == turn)
        served.write(thing("witness", False), *fleet(turn % 2 == 0))
        served.daemon.signal(signal.SIGHUP)
        await_transaction(served.folder)
        time.sleep(chance.uniform(0, 0.004) * (turn % 2))
        served.daemon.kill()
        if turn > 2:  # a reader too must get past what the kill left
            assert history_in(vitals, served.folder, "--name=witness")
        served.write(thing("witness", False))
        served.start()
        assert served.incidents() == {"witness": turn}
    served.daemon.stop()
    assert sql(served.database, "PRAGMA integrity_check") == [("ok",)]
    assert "damaged" not in served.daemon.log
    ends = [change["timeIsBound"] for change in history_in(vitals, served.folder, "--name=none")
            if change["reason"] == "ExporterStopped"]
    assert ends == [False, True, True, True, True]


def assert_outlasts(vitals, served, cause, mend):
    """The daemon must have seen x sound and y fail, and be unable to write until mend()."""
    served.show(thing("x", False), thing("z"))
    served.wait_saved(0)
    served.show(thing("x"), thing("z"))
    served.show(thing("x", False), thing("z"))
    assert served.daemon.metrics().value(ERRORS, cause=cause) >= 1
    assert served.daemon.log.count(f"cannot write {served.database}: ") == 1
    story = ["x NotReady", "x Ready", "y Deleted", "x NotReady", "y NotReady"]
    assert brief(history_of(served.daemon)) == story
    incidents = incidents_of(served.daemon)
    assert [(one["name"], "end" in one) for one in incidents] == [
        ("x", False), ("x", True), ("y", True)]

    mend()
    served.wait_saved(1)
    assert "is written again" in served.daemon.log
    served.daemon.kill()
    assert brief(history_in(vitals, served.folder)) == story
    assert incidents_in(vitals, served.folder) == incidents
    assert sorted(sql(served.database, "SELECT name FROM memory")) == [("x",), ("z",)]
    served.start()
    assert served.incidents() == {"x": 2}


def test_a_full_disk_stops_nothing_and_loses_nothing(vitals):
    served = Served(vitals, thing("x"), thing("y", False))
    rig.eventually(lambda: brief(history_in(vitals, served.folder)))

    # A limit on the size of files needs no right to mount. It leaves room for the log alone.
    def limit(size):
        resource.prlimit(served.daemon.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit(8192)
    assert_outlasts(vitals, served, "full", lambda: limit(resource.RLIM_INFINITY))


def test_a_read_only_folder_is_still_read(vitals):
    cron = Cron(vitals, WATCH)
    now = f"--now={timestamp()}"
    vitals.run("check", *cron.flags, now, "--from=-", stdin=dump([thing("x"), thing("y", False)]))

    def allow(writing):
        for path in cron.folder.iterdir():
            path.chmod(0o644 if writing else 0o444)
        cron.folder.chmod(0o755 if writing else 0o555)

    allow(False)
    served = Served(vitals, thing("x"), thing("y", False), under=without_overriding_modes())
    assert_outlasts(vitals, served, "read_only", lambda: allow(True))


def test_a_folder_that_cannot_be_made_does_not_change_a_verdict(vitals):
    cron = Cron(vitals, WATCH)
    cron.folder.write_text("a file")
    checked = cron.run(0, [thing("x")], "check")
    assert checked.code == 0 and f"cannot write {cron.database}: " in checked.stderr
    assert cron.run(0, [thing("x")], "metrics").metrics().value(SAVED) == 0


def scribble(database):
    with database.open("r+b") as file:
        file.seek(4096)
        file.write(b"CANARY" * 3000)


DAMAGE = {
    "text": lambda database: database.write_text("CANARY " * 1000),
    "cut": lambda database: os.truncate(database, 6000),
    "pages": scribble,
    "value": lambda database: sql(database, "UPDATE memory SET reason = CAST(x'ff' AS TEXT)"),
    "table": lambda database: sql(database, "DROP TABLE changes"),
    "foreign": lambda database: sql(database, "PRAGMA application_id = 7"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside(vitals, damage):
    cron = Cron(vitals, WATCH)
    cron.check(0, thing("x"))
    kept = set()
    for _ in range(2):  # in the same second, so that the second could take the first one's name
        DAMAGE[damage](cron.database)
        kept.add(cron.database.read_bytes())
        outcome = cron.run(1, [thing("x", False)], "metrics")
        assert f"{cron.database} is damaged" in outcome.stderr and "CANARY" not in outcome.stderr
        metrics = outcome.metrics()
        assert metrics.value("kube_vitals_health", state="degraded") == 1
        assert (metrics.value(ERRORS, cause="damaged"), metrics.value(SAVED)) == (1, 1)
    aside = list(cron.folder.glob("state.db.damaged-*"))
    assert len(aside) == 2 and {path.read_bytes() for path in aside} == kept
    assert cron.check(9, thing("x", False))["x"]["since"] == at(1)


@pytest.mark.parametrize("how", ["overwritten", "removed"])
def test_a_file_that_is_ruined_under_a_daemon_is_made_anew(vitals, how):
    served = Served(vitals, thing("x"), thing("y", False))
    rig.eventually(lambda: brief(history_in(vitals, served.folder)))
    DAMAGE["text"](served.database) if how == "overwritten" else shutil.rmtree(served.folder)
    served.show(thing("x", False), thing("y", False))
    rig.eventually(lambda: brief(history_in(vitals, served.folder)) == ["x NotReady"])
    rig.eventually(lambda: {one["name"] for one in incidents_in(vitals, served.folder)} == {*"xy"})
    assert served.daemon.metrics().select(ERRORS)
    assert len(list(served.folder.glob("*damaged*"))) == (how == "overwritten")
    assert "another kube-vitals" in Cron(vitals).run(0, [], "check").stderr
    served.daemon.kill()
    served.write(thing("x"), thing("y"))
    served.start()
    assert served.incidents() == {"x": 1, "y": 1}


def refusals(cron):
    (cron.vitals.directory / "empty.json").write_text(dump([]))
    runs = [cron.vitals.run(*command, *cron.flags, "--from=empty.json")
            for command in (["check"], ["metrics"], ["serve", "--listen=127.0.0.1:0"])]
    assert [(outcome.code, outcome.stdout) for outcome in runs] == [(3, ""), (1, ""), (1, "")]
    return [outcome.stderr for outcome in runs]


def test_a_newer_format_is_refused_and_left_alone(vitals):
    cron = Cron(vitals, WATCH)
    cron.check(0, thing("x"))
    sql(cron.database, "PRAGMA user_version = 99")
    before = cron.database.read_bytes()
    for message in *refusals(cron), vitals.run("history", cron.flags[0]).stderr:
        assert f"{cron.database}: it has format 99, from a newer kube-vitals" in message
    assert cron.database.read_bytes() == before


def test_a_second_process_is_refused_but_may_read(vitals):
    served = Served(vitals, thing("x", False))
    cron = Cron(vitals, WATCH)
    for message in refusals(cron):
        assert f"{cron.database}: another kube-vitals is using it" in message
    rig.eventually(lambda: brief(cron.history()) == ["x NotReady"])
    served.daemon.kill()
    assert cron.run(0, [thing("x", False)], "check").code == 2


def test_no_secret_reaches_the_folder(vitals):
    token = "0123456789ab" + "CANARY" * 8
    expired = {"apiVersion": "core.kalm.dev/v1alpha1", "kind": "AccessToken",
               "metadata": {"name": token}, "spec": {"token": "CANARY", "expiredAt": at(-1)}}
    samples = rig.load_objects(rig.ROOT / "tests/samples")
    assert "CANARY" in str(samples)
    cron = Cron(vitals, "--enable=core.kalm.dev,hoprnet.org,vpn.beebs.dev")
    cron.check(0, expired, *samples)
    cron.check(60, *samples)
    assert len(cron.history("AccessToken/0123456789ab")) >= 1 and len(cron.history()) > 20
    for path in cron.folder.iterdir():
        assert b"CANARY" not in path.read_bytes()
    tokens = [item["metadata"]["name"] for item in samples if item["kind"] == "AccessToken"]
    assert tokens and not [name for name in tokens
                           if len(name) > 12 and name.encode() in cron.database.read_bytes()]
