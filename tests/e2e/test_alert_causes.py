"""One cause, one alert: stories of objects that depend on each other, told as in rig.stories."""

import random

import pytest

from rig.actors import Gateway, HoprCluster, Mask, Provider, RouteAgent, Widget
from rig.stories import Replica, Stage, assert_told, words

MINUTES = 46
FAILING = "MaskProviderVerificationFailing"
DEGRADED = "KubeVitalsObjectDegraded"
CRITICAL = "KubeVitalsObjectCritical"
HEARTBEAT = "KubeVitalsHeartbeatStopped"


def needs(*names):
    return Widget.having(needs=list(names))


def owned_by(name, owner=Widget, actor=Widget):
    return actor.having({"ownerReferences": [
        {"apiVersion": owner.api_version, "kind": owner.kind, "name": name, "controller": True}]})


def repaired(script, minute=40):
    return " ".join([*words(script, minute), "ok"])


BROKEN = repaired("ok fail")
FLAPS = "ok " + "fail fail ok " * 7
GOLD = {"labels": {"team": "search", "tier": "gold"}}

# Each entry has the form that test_alert_stories.py describes.
STORIES = {
    "chain": (
        {"root": (Widget, repaired("3*ok fail 5*retry fail", 38)), "a": (needs("root"), BROKEN),
         "b": (needs("a"), BROKEN), "c": (needs("b", "sound"), BROKEN), "sound": (Widget, "ok")},
        [(DEGRADED, "root", 13, 38)]),
    "chain-of-20": (
        {f"link-{number}": (needs(f"link-{number - 1}"), BROKEN) for number in range(20)},
        [(DEGRADED, "link-0", 11, 40)]),
    # A root takes the severity of what it explains, and that notifies again.
    "root-turns-critical": (
        {"root": (owned_by("it", Provider), BROKEN), "it": (Provider, repaired("16*ok fail"))},
        [(DEGRADED, "root", 11, 16), (CRITICAL, "root", 18, 40)]),
    "root-with-an-alert-of-its-own-turns-critical": (
        {"root": (owned_by("it", Provider, HoprCluster), BROKEN),
         "it": (Provider, repaired("16*ok fail"))},
        [("HoprdFailed", "root", 3, 16), (CRITICAL, "root", 18, 40)]),
    "critical-root-flaps": (
        {"root": (owned_by("it", Provider), FLAPS), "it": (Provider, FLAPS)},
        [(CRITICAL, "root", 9, 21)]),
    "owners": (
        {"claim": (Widget, BROKEN), "composite": (owned_by("claim"), BROKEN),
         "part": (owned_by("composite"), BROKEN)},
        [(DEGRADED, "part", 11, 40)]),
    "cycle": (
        {"a": (needs("b"), BROKEN), "b": (needs("a"), repaired("2*ok fail")),
         "c": (needs("a"), repaired("3*ok fail"))},
        [(DEGRADED, "a", 11, 40), (DEGRADED, "b", 12, 40), (DEGRADED, "c", 13, 40)]),
    "cycle-loses-its-root": (
        {"root": (Widget, "ok 13*fail ok"), "a": (needs("root", "b"), BROKEN),
         "b": (needs("a"), repaired("ok fail", 20))},
        [(DEGRADED, "root", 11, 14), (DEGRADED, "a", 24, 40)]),
    "cause-missing": ({"a": (needs("nothing"), BROKEN)}, [(DEGRADED, "a", 11, 40)]),
    "link-not-degraded": (
        {"root": (Widget, BROKEN), "a": (needs("root"), "ok " + "9*busy ok " * 5),
         "b": (needs("a"), repaired("2*ok fail"))},
        [(DEGRADED, "root", 11, 40), (DEGRADED, "b", 12, 40)]),
    "cause-set-aside": (
        {"root": (Widget, "ok 13*fail ignore fail"), "a": (needs("root"), BROKEN)},
        [(DEGRADED, "root", 11, 14)]),
    "still-broken-after-the-repair": (
        {"root": (Widget, "ok 16*fail ok"), "a": (needs("root"), BROKEN),
         "b": (needs("a"), BROKEN), "c": (needs("root"), "ok 22*fail ok")},
        [(DEGRADED, "root", 11, 17), (DEGRADED, "a", 27, 40)]),
    "broken-before-its-cause": (
        {"root": (Widget, repaired("14*ok fail")), "a": (needs("root"), BROKEN)},
        [(DEGRADED, "a", 11, 40), (DEGRADED, "root", 24, 40)]),
    "broken-just-before-its-cause": (
        {"root": (Widget, repaired("4*ok fail")), "a": (needs("root"), BROKEN)},
        [(DEGRADED, "root", 14, 40)]),
    "cause-never-alerts": (
        {"root": (Widget, "ok 8*fail 8*ok 8*fail ok"), "a": (needs("root"), BROKEN)},
        [(DEGRADED, "a", 19, 40)]),
    "flapping-together": (
        {"root": (Widget, FLAPS), "a": (needs("root"), FLAPS)},
        [("KubeVitalsObjectFlapping", "root", 7, 21)]),
    "masks-wait": (
        {"it": (Provider, repaired("ok fail retry")), "a": (Mask, BROKEN),
         "b": (Mask, repaired("ok retry"))},
        [(FAILING, "it", 3, 40)]),
    "masks-want-another": (
        {"it": (Provider.having(tags=["eu"]), repaired("ok fail retry")),
         "a": (Mask.having(providers=["us"]), BROKEN)},
        [(FAILING, "it", 3, 40), ("MasksWaiting", None, 16, 40)]),
    "masks-wait-and-the-operator-dies": (
        {"it": (Provider, repaired("ok fail retry stop")),
         "a": (Mask.having(GOLD), repaired("ok fail stop"))},
        [(FAILING, "it", 3, 40), (HEARTBEAT, None, 9, 40), (HEARTBEAT, None, 10, 40)]),
    "tunnels": (
        {"it": (Gateway.having(GOLD, peers=["zone-0", "zone-1", "zone-2"]), "3*ok 24*fail ok"),
         "a": (RouteAgent, "3*ok 24*fail ok")},
        [("SubmarinerConnectionDown", None, 8, 27)] * 3),
}


def shard(number, **events):
    flags = [f"--shard={number}", "--total-shards=2"]
    return Replica(f"shard-{number}", flags=flags, **events)


# Each exporter is gone for a while, and comes back with no memory.
LAYOUTS = {
    "one": [Replica("a", down=range(28, 35), forgets={35}, moves={35})],
    "two-shards": [shard(0, down=range(28, 32), forgets={32}), shard(1, down={35}, forgets={36})],
    "two-replicas": [Replica("b", blind=range(6, 30)), Replica("c", down={33}, forgets={34})],
}


def tangle(chance):
    """Widgets with random ties. Some break together, to be repaired at minute 20 or never."""
    names = list("abcdef")
    causes = {name: [other for other in names if other != name and chance.random() < 0.25]
              for name in names}
    broken = set(chance.sample(names, chance.randint(2, 6)))
    left = {name for name in sorted(broken) if chance.random() < 0.6}
    story = {}
    for name in names:
        script = ["ok"] * chance.randint(1, 4) + ["fail"]
        script += chance.choices(["fail", "other", "retry"], k=MINUTES)
        script = script if name in left else script[:20] + ["ok"] if name in broken else ["ok"]
        story[name] = (needs(*causes[name]), " ".join(script))
    return story, causes, broken, left


TANGLES = {f"tangle-{number}": tangle(random.Random(number)) for number in range(20)}


@pytest.fixture(scope="module")
def alerts(tmp_path_factory):
    stories = {name: story for name, (story, *_) in (STORIES | TANGLES).items()}
    stage = Stage(tmp_path_factory.mktemp("causes"), stories, MINUTES)
    return {layout: stage.alerts_of_objects(replicas) for layout, replicas in LAYOUTS.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("story", STORIES)
def test_story(alerts, story, layout):
    assert_told(alerts[layout][story], STORIES[story][1])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tunnels_and_heartbeats_carry_every_routing_label(alerts, layout):
    def routes(story):
        return {(alert.labels["label_team"], alert.labels.get("label_tier"))
                for alert in alerts[layout][story] if "name" not in alert.labels}

    assert routes("tunnels") == {("search", "gold")}
    assert routes("masks-wait-and-the-operator-dies") == {("network", None), ("search", "gold")}


def unexplained(broken, causes):
    roots = {name for name in broken if not broken.intersection(causes[name])}
    reached = set(roots)
    for _ in broken:
        reached |= {name for name in broken if reached.intersection(causes[name])}
    return roots | (broken - reached)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_fault_is_hidden_and_none_is_told_twice(alerts, layout):
    alerts = alerts[layout]
    hidden = 0
    for name, (_, causes, broken, left) in TANGLES.items():
        told = (causes, broken, left, alerts[name])
        first, then = unexplained(broken, causes), unexplained(left, causes)
        assert sorted(alert.labels["name"] for alert in alerts[name]) == sorted(first | then), told
        for alert in alerts[name]:
            assert (alert.start < 20) == (alert.labels["name"] in first), told
            assert (alert.end is None) == (alert.labels["name"] in left), told
        hidden += len(broken - first)
    assert hidden > 10
