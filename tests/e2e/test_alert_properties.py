"""Random stories, in which things go wrong with the object and with the exporter at once."""

import random

import pytest

from rig.actors import HoprCluster, Provider, Widget
from rig.stories import Replica, Stage

MINUTES = 50
OF_THE_EXPORTER = {"KubeVitalsSourceBlind", "KubeVitalsAbsent"}
LONGEST_WAIT = {Provider: 7, HoprCluster: 10, Widget: 10}  # the alerts' `for`


def unlucky(chance, name):
    """An exporter that restarts twice, may lose its memory and address, and is once blind."""
    down, forgets, moves = set(), set(), set()
    for earliest in (4, 24):
        start = earliest + chance.randrange(12)
        back = start + chance.randint(1, 7)
        down |= set(range(start, back))
        forgets |= {back} if chance.random() < 0.7 else set()
        moves |= {back} if chance.random() < 0.5 else set()
    lost = chance.randrange(8, 36)
    return Replica(name, down, set(range(lost, lost + chance.randint(1, 6))), forgets, moves)


def runs(chance, choices, minutes, longest):
    script = []
    while len(script) < minutes:
        word = chance.choice(choices)
        script += [word] + ["stop" if word == "edit" else word] * chance.randrange(longest)
    return script[:minutes]


def faulty(chance, seen):
    """An object fails while a replica sees it, stays unwell, and is then repaired or deleted."""
    actor = chance.choice(list(LONGEST_WAIT))
    start = chance.choice([minute for minute in seen if 0 < minute < 16])
    end = chance.randrange(start + 12, 44)
    troubles = chance.sample(["fail", "retry", "other", "stop", "edit"], 2)
    script = ["ok"] * start + [chance.choice(["fail", "other"])]
    script += runs(chance, troubles, end - len(script), 12) + [chance.choice(["ok", "gone"])]
    return actor, " ".join(script), start, end


def sound(chance, unseen):
    """Re-checks, rollouts and edits that each end in time, and then perhaps a deletion.

    Each ends while the exporters can see it. Otherwise two rollouts would look like a stuck one.
    """
    actor = chance.choice(list(LONGEST_WAIT))
    script = []
    while len(script) < MINUTES:
        script += ["ok"] * chance.randint(1, 9)
        while len(script) - 1 in unseen:
            script.append("ok")
        script += ["edit"] * chance.randrange(2)
        script += ["busy" if actor is Widget else "retry"] * chance.randrange(9)
    return actor, " ".join(script[:chance.randrange(30, 70)] + ["gone"])


@pytest.mark.parametrize("seed, replicas", [(1, 1), (2, 1), (3, 2)])
def test_no_alert_resolves_while_its_fault_lasts_and_none_fires_for_a_sound_fleet(
        tmp_path, seed, replicas):
    chance = random.Random(seed)
    exporters = [unlucky(chance, name) for name in "ab"[:replicas]]
    seen = [minute for minute in range(MINUTES)
            if any(minute not in {*each.down, *each.blind} for each in exporters)]
    faults = {f"fault-{number}": faulty(chance, seen) for number in range(40)}
    stories = {name: {"it": fault[:2]} for name, fault in faults.items()}
    unseen = {minute for each in exporters for minute in (*each.down, *each.blind)}
    stories["sound"] = {f"it-{number}": sound(chance, unseen) for number in range(40)}
    stage = Stage(tmp_path, stories, MINUTES)
    alerts = stage.alerts(*map(stage.scrape, exporters))

    assert [alert for alert in alerts["sound"] if alert.name not in OF_THE_EXPORTER] == []
    for name, (actor, script, start, end) in faults.items():
        told = (exporters, actor, script, alerts[name])
        others = [alert for alert in alerts[name] if alert.labels.get("name") != "it"]
        assert {alert.name for alert in others} <= {
            "KubeVitalsHeartbeatStopped", *OF_THE_EXPORTER}, told
        own = [alert for alert in alerts[name] if alert not in others]
        assert len(own) == 1, told
        assert start < own[0].start <= start + LONGEST_WAIT[actor], told
        noticed = min(minute for minute in seen if minute >= end)
        assert own[0].end and end <= own[0].end < noticed + 5, told
