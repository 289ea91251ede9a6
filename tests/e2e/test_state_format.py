"""Every build opens the databases of earlier ones whole. Run as a program, it writes a sample."""

import contextlib
import shutil
import sqlite3
import tempfile
from pathlib import Path

import pytest

import rig
from rig import dump
from rig.history import (WATCH, Cron, at, brief, history_of, incidents_of, thing,
                         without_overriding_modes)
from rig.vpn import mask_provider

SAMPLES = rig.ROOT / "tests/state"
HELD = """spec: {resources: [{groupVersionKind: {group: example.com, kind: Pump}, health: [
  {path: [status, phase], equals: Slow, heldFor: 10m, state: degraded, reason: Slow},
  {state: healthy, reason: Running}]}]}"""


def world(minute, phase, *more):
    provider = mask_provider("eu", phase, lastUpdated=at(minute), lastVerified=at(-60))
    pump = thing("pump") | {"kind": "Pump", "status": {"phase": "Slow"}}
    return [provider, pump, thing("sound"), *more]


def cron_of(vitals):
    (vitals.directory / "held.yaml").write_text(HELD)
    return Cron(vitals, WATCH, "--custom-resource-state=held.yaml")


def tell(cron):
    """Plays a story that fills every column. It ends with a blind daemon that is killed."""
    cron.check(0, *world(0, "ErrVerifyFailed", thing("gone", False)))
    cron.check(2, *world(2, "Verifying"))
    (cron.vitals.directory / "dump.json").write_text(dump(world(4, "ErrVerifyFailed")))
    (cron.vitals.directory / "bad.json").write_text("{")
    daemon = cron.vitals.serve(*cron.flags, "--from=dump.json", "--from=bad.json", f"--now={at(4)}")
    rig.eventually(lambda: "SourceStale" in str(cron.history()))
    daemon.kill()


def format_of(database):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def spans(incidents):
    found = {(one["name"] or one["kind"], one["reason"], one["start"], one.get("end"))
             for one in incidents}
    assert len(found) == len(incidents)
    return found


def assert_knows_the_story(cron):
    scrape = cron.run(6, world(6, "Verifying"), "metrics")
    assert scrape.stderr == "" and not list(cron.folder.glob("*damaged*"))
    metrics = scrape.metrics()
    assert metrics.value("kube_vitals_maskprovider_verification_failures_total") == 2
    assert metrics.value("kube_vitals_incidents_total", name="eu") == 1
    verdicts = cron.check(11, *world(11, "Verifying"))
    assert {name: (item["reason"], item["since"]) for name, item in verdicts.items()} == {
        "eu": ("VerifyFailed", at(0)), "pump": ("Slow", at(10)), "sound": ("Ready", at(0))}
    assert verdicts["eu"]["message"].startswith("Verification of the credentials failed")
    assert sorted([(change["time"], change["timeIsBound"], change["name"] or change["kind"],
                    change["reason"], change.get("previousState")) for change in cron.history()],
                  key=lambda line: (line[0], line[2]), reverse=True) == [
        (at(10), True, "pump", "Slow", "healthy"),
        (at(6), False, "File", "SourceLive", None),
        (at(6), True, "*", "ExporterStopped", None),
        (at(4), True, "File", "SourceStale", None),
        (at(4), False, "*", "ExporterStarted", None),
        (at(2), True, "gone", "Deleted", "degraded"),
        (at(0), True, "gone", "NotReady", None),
        (at(0), True, "eu", "VerifyFailed", None)]
    assert spans(cron.incidents()) == {
        ("eu", "VerifyFailed", at(0), None), ("gone", "NotReady", at(0), at(2)),
        ("pump", "Slow", at(10), None)}


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.db")), ids=lambda path: path.stem)
def test_a_sample_is_opened_whole(vitals, sample):
    cron = cron_of(vitals)
    cron.folder.mkdir()
    shutil.copyfile(sample, cron.database)
    assert_knows_the_story(cron)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.db")), ids=lambda path: path.stem)
def test_a_sample_is_read_whole_where_it_cannot_be_written(vitals, sample):
    cron = cron_of(vitals)
    cron.folder.mkdir()
    shutil.copyfile(sample, cron.database).chmod(0o444)
    cron.folder.chmod(0o555)
    stored = cron.history()
    assert sorted(brief(stored)) == ["eu VerifyFailed", "gone Deleted", "gone NotReady"]

    (vitals.directory / "dump.json").write_text(dump(world(6, "Ready")))
    daemon = vitals.serve(*cron.flags, "--from=dump.json", f"--now={at(6)}",
                          under=without_overriding_modes())
    rig.eventually(lambda: "SourceLive" in str(history_of(daemon)))
    assert brief(history_of(daemon)) == ["eu Ready", *brief(stored)]
    assert spans(incidents_of(daemon, "blind")) == {
        ("eu", "VerifyFailed", at(0), at(6)), ("gone", "NotReady", at(0), at(2)),
        ("*", "ExporterStopped", at(4), at(6)), ("File", "SourceStale", at(4), at(6))}
    assert "cannot write" in daemon.log and cron.database.read_bytes() == sample.read_bytes()


def test_incidents_are_derived_from_what_is_left_of_format_1(vitals):
    cron = cron_of(vitals)
    cron.folder.mkdir()
    shutil.copyfile(SAMPLES / "format-1.db", cron.database)
    with contextlib.closing(sqlite3.connect(cron.database)) as connection, connection:
        start, = connection.execute("SELECT min(time) FROM changes").fetchone()
        connection.execute("DELETE FROM changes")  # so only the memory knows of `eu`
        connection.executemany("INSERT INTO kinds VALUES (?, '', 'example.org', ?, '', 0)",
                               [(91, "A"), (92, "B")])
        connection.executemany(
            f"INSERT INTO changes VALUES (NULL, {start} + 60 * ?1, ?2, length(?3), '', ?3, "
            f"{start} + 60 * ?1, 0, ?4, ?5, 'Text.', NULL)", [
                (1, 91, "flaps", "degraded", "One"), (2, 91, "flaps", "degraded", "Two"),
                (3, 91, "flaps", "healthy", "Ready"), (4, 91, "flaps", "degraded", "One"),
                (5, 91, "", "unknown", "SourceStale"), (5, 92, "", "unknown", "SourceStale"),
                (6, 91, "", "healthy", "SourceLive"), (7, 92, "", "healthy", "SourceLive")])
        connection.execute("UPDATE changes SET message = 'Back.' WHERE reason = 'SourceLive'")
    derived = cron.incidents()
    assert spans(derived) == {
        ("eu", "VerifyFailed", at(0), None), ("flaps", "One", at(1), at(3)),
        ("flaps", "One", at(4), at(7)), ("Cluster", "SourceStale", at(5), at(7))}
    assert [(one["reasons"], one["endReason"]) for one in derived[1:3]] == [
        (["One"], "OutOfSight"), (["One", "Two"], "Ready")]
    assert format_of(cron.database) == 1
    cron.check(8, *world(8, "ErrVerifyFailed"))
    assert [one["id"] for one in cron.incidents()] == [one["id"] for one in derived]


def test_the_format_that_is_written_has_a_sample_with_the_same_tables(vitals, tmp_path):
    def tables(database):
        with contextlib.closing(sqlite3.connect(database)) as connection:
            return sorted(connection.execute("SELECT name, sql FROM sqlite_master"))

    cron = cron_of(vitals)
    tell(cron)
    sample = shutil.copyfile(SAMPLES / f"format-{format_of(cron.database)}.db", tmp_path / "sample")
    assert tables(cron.database) == tables(sample)
    assert_knows_the_story(cron)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        told = cron_of(rig.Vitals(Path(scratch)))
        tell(told)
        with (SAMPLES / f"format-{format_of(told.database)}.db").open("xb") as new:
            new.write(told.database.read_bytes())
