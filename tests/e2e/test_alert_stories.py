"""What someone on call gets: stories told to the binary, and run through the shipped rules."""

import re

import pytest

import rig
from rig.actors import Gateway, HoprCluster, Provider, Widget
from rig.promtool import RULES
from rig.stories import Replica, Stage, assert_told, words

MINUTES = 52
FAILING = "MaskProviderVerificationFailing"
DEGRADED = "KubeVitalsObjectDegraded"
STALLED = "KubeVitalsOperatorStalled"


def repaired(script):
    """The script, with a repair at minute 44, which is after both restarts."""
    return " ".join([*words(script, 44), "ok"])


def one(actor, script):
    return {"it": (actor, script)}


# Each story, and every alert that it must give: its name, object, first minute and the minute of
# the repair.
STORIES = {
    "fails-then-operator-stops": (
        {"it": (Provider, repaired("3*ok fail retry fail retry stop")),
         "bystander": (Provider, repaired("7*ok stop"))},
        [(FAILING, "it", 5, 44), ("KubeVitalsHeartbeatStopped", None, 14, 44)]),
    "slow-attempts": (
        one(Provider, repaired("3*ok " + "fail 6*retry " * 6)), [(FAILING, "it", 5, 44)]),
    "provider-flaps": (
        one(Provider, repaired("3*ok " + "fail fail ok " * 14)),
        [("MaskProviderVerificationFlapping", "it", 9, 44)]),
    "provider-flaps-slowly": (
        one(Provider, repaired("3*ok " + "fail retry fail retry ok " * 9)),
        # The last thing seen before the long restart is a pass, which counts as a repair.
        [(FAILING, "it", 5, 32), ("MaskProviderVerificationFlapping", "it", 38, 44)]),
    "provider-flaps-then-fails": (
        one(Provider, repaired("3*ok " + "fail ok " * 4 + "fail retry")),
        [("MaskProviderVerificationFlapping", "it", 7, 44)]),
    "widget-flaps": (
        one(Widget, repaired("3*ok " + "fail fail ok " * 14)),
        [("KubeVitalsObjectFlapping", "it", 9, 44)]),
    "widget-retries": (
        one(Widget, repaired("3*ok " + "fail fail retry " * 14)), [(DEGRADED, "it", 13, 44)]),
    "failing-and-edited": (
        one(Widget, repaired("3*ok 3*fail edit stop")), [(DEGRADED, "it", 13, 44)]),
    "sound-and-edited": (
        {"a": (Widget, repaired("ok edit stop")), "b": (Widget, repaired("3*ok edit stop")),
         "c": (Widget, repaired("3*ok edit 19*stop edit stop")), "untouched": (Widget, "ok stop"),
         "it": (Widget, repaired("3*fail edit stop"))},
        [(DEGRADED, "it", 10, 44), (STALLED, None, 21, 44)]),
    "hopr-edited": (
        {"a": (HoprCluster, repaired("ok edit stop")), "b": (HoprCluster, repaired("ok edit stop")),
         "it": (HoprCluster, repaired("ok fail edit stop"))},
        [("HoprdFailed", "it", 3, 44), (STALLED, None, 21, 44)]),
    "operator-returns-and-fails": (
        one(Widget, repaired("ok edit 22*stop fail")),
        [(STALLED, None, 21, 24), (DEGRADED, "it", 34, 44)]),

    "widget-changes-reason": (
        one(Widget, repaired("3*ok " + "4*fail 4*other busy " * 5)), [(DEGRADED, "it", 13, 44)]),
    "provider-changes-reason": (
        one(Provider, repaired("3*ok fail 5*retry 9*other retry")), [(FAILING, "it", 5, 44)]),
    "secret-missing": (
        one(Provider, repaired("3*ok 9*other fail retry")),
        [("MaskProviderSecretMissing", "it", 8, 44)]),
    "secret-late-and-wrong": (
        one(Provider, repaired("3*ok other fail retry")), [(FAILING, "it", 6, 44)]),
    "overdue": (
        one(Provider, repaired("3*ok retry")), [("MaskProviderVerificationOverdue", "it", 22, 44)]),
    "overdue-then-fails": (
        one(Provider, repaired("3*ok 24*retry fail retry")),
        [("MaskProviderVerificationOverdue", "it", 22, 29), (FAILING, "it", 29, 44)]),
    "hopr-never-scales": (one(HoprCluster, repaired("ok retry")), [("HoprdStuck", "it", 21, 44)]),
    "never-answered": (
        {"it": (HoprCluster, repaired("7*gone new stop")),
         "b": (Widget, repaired("7*gone new stop"))},
        [("HoprdStuck", "it", 27, 44), ("KubeVitalsObjectsUnknown", None, 27, 44)]),
    # Its reason has the name that kube_vitals:incident gives to an object that flaps.
    "reason-named-flapping": (one(Widget, repaired("3*ok misnamed")), [(DEGRADED, "it", 13, 44)]),
    "no-status-while-stalled": (
        {"a": (Widget, repaired("ok edit stop")), "b": (Widget, repaired("7*gone new stop"))},
        [(STALLED, None, 21, 44)]),
    "last-gateway-fails-then-dies": (
        one(Gateway, "ok 2*fail 12*stop ok"), [("SubmarinerNoActiveGateway", None, 7, 15)]),

    "deleted": (one(Provider, "3*ok fail 6*retry gone"), [(FAILING, "it", 5, 10)]),
    "deleted-unseen": (one(Provider, "3*ok fail 30*retry gone"), [(FAILING, "it", 5, 37)]),
    "suspended": (one(Widget, "ok 14*fail pause"), [(DEGRADED, "it", 11, 15)]),
    "stops-reporting-unseen": (one(Widget, "ok 34*fail mute"), [(DEGRADED, "it", 11, 37)]),
    "one-failure": (one(Provider, "3*ok fail retry ok"), []),
    "one-failure-then-a-new-check": (one(Provider, "3*ok fail verified 6*retry ok"), []),
    "two-failures": (one(Provider, "3*ok fail 3*ok fail retry ok"), []),
    "routine": (
        {"it": (Provider, "ok 4*retry verified " * 9), "b": (Widget, "ok edit 9*busy " * 5),
         "c": (HoprCluster, "ok edit 9*retry " * 5), "d": (Gateway, "ok retry ok")}, []),
}

# The second restart outlasts keep_firing_for, and takes both replicas.
KEPT = (Replica("a", down={18, 19, *range(33, 37)}, moves={37}),
        Replica("b", down={26, *range(33, 37)}, moves={27}))
LOST = (Replica("c", down=KEPT[0].down, moves={37}, forgets={20, 37}),
        Replica("d", down=KEPT[1].down, moves={27}, forgets={27, 37}))
LAYOUTS = {"one-kept": KEPT[:1], "two-kept": KEPT, "one-lost": LOST[:1], "two-lost": LOST}


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    return Stage(tmp_path_factory.mktemp("stories"),
                 {name: story for name, (story, _) in STORIES.items()}, MINUTES)


@pytest.fixture(scope="module")
def alerts(stage):
    return {layout: stage.alerts(*map(stage.scrape, replicas))
            for layout, replicas in LAYOUTS.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("story", STORIES)
def test_story(alerts, story, layout):
    wanted = STORIES[story][1]
    # A lost folder takes the count of incidents with it, so the provider no longer seems to flap.
    if story == "provider-flaps-slowly" and "lost" in layout:
        wanted = [wanted[0], (FAILING, "it", 40, 44)]
    assert_told(alerts[layout][story], wanted)


def test_the_next_morning_has_a_timeline(stage):
    changes = rig.Vitals(stage.directory).run(
        "history", f"--state-dir={stage.state_folder(KEPT[0])}", "--namespace=slow-attempts",
        "-o=json", "--now=2026-01-16T08:00:00Z").json()["changes"]
    assert [(change["time"], change["state"], change["reason"]) for change in changes] == [
        ("2026-01-15T12:44:00Z", "healthy", "Ready"),
        ("2026-01-15T12:03:00Z", "degraded", "VerifyFailed")]


def test_descriptions_name_only_labels_that_the_alert_has(alerts):
    descriptions = {rule["alert"]: rule["annotations"]["description"]
                    for group in rig.load_objects(RULES)[0]["groups"]
                    for rule in group["rules"] if "alert" in rule}
    for alert in (alert for story in alerts["one-kept"].values() for alert in story):
        named = re.findall(r"\{\{ \$labels\.(\w+)", descriptions[alert.name])
        assert set(named) <= set(alert.labels)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_flapping_provider_is_routed_as_a_failing_one(alerts, layout):
    def route(story):
        [alert] = alerts[layout][story]
        return alert.labels | dict.fromkeys(["alertname", "cluster", "namespace"])

    flapping = route("provider-flaps")
    assert flapping == route("slow-attempts")
    assert (flapping["severity"], flapping["label_team"]) == ("critical", "network")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_overdue_gives_way_to_failing_with_no_gap_and_no_overlap(alerts, layout):
    overdue, failing = alerts[layout]["overdue-then-fails"]
    assert overdue.end == failing.start
