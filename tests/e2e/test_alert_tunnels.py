"""Submariner's alerts, told as in rig.stories. Each story is a cluster, and some come in pairs."""

import pytest

from rig.actors import Gateway, RouteAgent, Submariner
from rig.stories import Replica, Stage, assert_told

MINUTES = 20
DOWN = "SubmarinerConnectionDown"
ONE_SIDED = "SubmarinerConnectionOneSided"
CUT_OFF = "SubmarinerNoActiveGateway"
DEGRADED = "KubeVitalsObjectDegraded"
FAILS = "15*fail ok"


def cluster(peers, script="ok", agent="ok", submariner=None, rtt="1ms"):
    """The objects of one cluster. Only its Submariner has a team label."""
    spec, teamless = {"peers": peers.split(), "rtt": rtt}, {"labels": {}}
    return {"submariner": (Submariner.having(**spec), submariner or script),
            "gateway": (Gateway.having(teamless, **spec), script),
            "agent": (RouteAgent.having(teamless, **spec), agent)}


# Each entry has the form that test_alert_stories.py describes.
STORIES = {
    "dead-a": (cluster("dead-b", FAILS, FAILS), [(DOWN, None, 5, 15)]),
    "dead-b": (cluster("dead-a", FAILS, FAILS), []),
    "second-end-connecting": (cluster("far", "15*retry ok"), [(DOWN, None, 5, 15)]),
    "one-sided-a": (cluster("one-sided-b"), [(ONE_SIDED, None, 5, 15)]),
    "one-sided-b": (cluster("one-sided-a", FAILS), []),
    "unlisted-a": (cluster("unlisted-b unseen", "15*ok gone"), [(ONE_SIDED, None, 5, 15)]),
    "unlisted-b": (cluster(""), []),
    "slow-a": (cluster("slow-b", "15*ok gone", rtt="251ms"),
               [("SubmarinerLatencyHigh", None, 10, 15)]),
    "slow-b": (cluster("slow-a", "15*ok gone", rtt="300ms"), []),
    "fast-enough": (cluster("far", rtt="250ms"), []),
    "no-leader": (cluster("its-peer", "15*passive ok", FAILS), [(CUT_OFF, None, 3, 15)]),
    "its-peer": (cluster("no-leader", FAILS), []),
    "last-gateway-dies": (
        cluster("far", "ok 14*stop ok", submariner="ok 14*unready ok", rtt="1s"),
        [(CUT_OFF, None, 5, 15)]),
    "failover": (
        cluster("far", "fail 14*stop gone", submariner="ok") | {
            "next": (Gateway.having({"labels": {}}, peers=["far"]), "passive ok")},
        [("KubeVitalsHeartbeatStopped", "gateway", 7, 15), (DEGRADED, "gateway", 11, 15)]),
    "failure-and-its-copy": (cluster("far", "15*other ok"), [(DEGRADED, "gateway", 10, 15)]),
    "one-node": (cluster("far", agent=FAILS), [(DEGRADED, "agent", 10, 15)]),
    "set-aside": (cluster("far", "fail", "fail", submariner="8*fail ignore fail"),
                  [(DOWN, None, 5, 8)]),
}
LAYOUTS = {
    "two-replicas": [Replica("a", blind=range(4, 18)), Replica("b")],
    "two-shards": [Replica(f"shard-{shard}", flags=[f"--shard={shard}", "--total-shards=2"])
                   for shard in range(2)],
    "no-gateways": [Replica("c", flags=["--disable=Gateway"])],
}


@pytest.fixture(scope="module")
def alerts(tmp_path_factory):
    stage = Stage(tmp_path_factory.mktemp("tunnels"),
                  {name: story for name, (story, _) in STORIES.items()}, MINUTES)
    return {layout: stage.alerts_of_objects(replicas) for layout, replicas in LAYOUTS.items()}


@pytest.mark.parametrize("layout", ["two-replicas", "two-shards"])
@pytest.mark.parametrize("story", STORIES)
def test_story(alerts, story, layout):
    assert_told(alerts[layout][story], STORIES[story][1])
    assert all(alert.labels["label_team"] == "network" for alert in alerts[layout][story])


@pytest.mark.parametrize("story", ["dead-a", "dead-b", "one-sided-a", "one-sided-b", "no-leader"])
def test_where_gateways_are_not_read_the_submariner_s_copy_serves(alerts, story):
    assert_told(alerts["no-gateways"][story], STORIES[story][1])


def test_an_alert_names_its_tunnel_or_cluster_and_no_object(alerts):
    def labels(story):
        [alert] = alerts["two-shards"][story]
        return alert.labels

    def common(story):
        return {"severity": "critical", "label_team": "network",
                **dict.fromkeys(["cluster", "namespace", "local_cluster"], story)}

    assert labels("no-leader") == common("no-leader") | {"alertname": CUT_OFF}
    assert labels("dead-a") == common("dead-a") | {
        "alertname": DOWN, "remote_cluster": "dead-b", "tunnel": "dead-a/dead-b"}
