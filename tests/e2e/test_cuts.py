"""A proxy that cuts connections to a server that is well raises no alarm.

A restored etcd behind a cut is fault 9 of test_faults.py. Cuts of every sort of request, and at any
byte, are checked in simulated time, by tests/unit/source/model_test.cc.
"""

import itertools

import pytest

import rig
from rig import eventually, free_port
from rig.http2 import Http2Front
from rig.relays import HttpRelay, TcpRelay
from rig.shedding import SheddingRelay
from rig.widgets import Widgets

# A watch lasts until it is cut, and a busy machine has time to repeat an event.
PATIENT = {"watch": "10m", "request": "2m"}

either_http = pytest.mark.parametrize("env", [{}, rig.HTTP1], ids=["http2", "http1"])
_values = itertools.count(1)


@pytest.fixture
def widgets(api, group, namespace):
    return Widgets(api, group, namespace).install(a=0)


@pytest.fixture
def config(widgets, tmp_path):
    def of(lists, **timing):
        return {"customResourceState": [widgets.write_config(tmp_path)], "timing": PATIENT | timing,
                "workloads": False,
                "namespaces": [widgets.namespace, *(f"empty-{i}" for i in range(1, lists))]}
    return of


def await_event(daemon, widgets):
    """Makes changes until one has arrived as an event, and not in a list."""
    def events():
        return daemon.metrics().value("kube_vitals_events_total", kind="Widget", type="modified")

    before = events()
    eventually(lambda: widgets.put(a=next(_values)) or events() > before, timeout=60)
    eventually(lambda: widgets.scraped(daemon) == {
        (widgets.namespace, "a"): widgets.api.get(widgets.object("a"))["status"]["value"]})


@either_http
def test_many_lists_stay_live_through_resets(vitals, cluster, widgets, config, cleanup, env):
    relay = cleanup.enter_context(TcpRelay(cluster))
    daemon = vitals.serve(kubeconfig=relay.kubeconfig, env=env,
                          config=config(40, discovery="100ms", probe="100ms"))
    for _ in range(2):
        await_event(daemon, widgets)
        eventually(lambda: cluster.watches(group=widgets.group) == 40)
        relay.reset_connections()
    await_event(daemon, widgets)
    assert daemon.metrics().value("kube_vitals_api_requests_total", code="error") >= 40
    assert "warning" not in daemon.log


@either_http
def test_a_kind_with_events_is_not_listed_again(vitals, cluster, widgets, config, cleanup, env):
    relay = cleanup.enter_context(TcpRelay(cluster))
    daemon = vitals.serve(kubeconfig=relay.kubeconfig, env=env, config=config(1, probe="10m"))
    await_event(daemon, widgets)
    before = cluster.lists(group=widgets.group)
    for _ in range(2):
        relay.reset_connections()
        await_event(daemon, widgets)
    assert cluster.lists(group=widgets.group) == before
    assert "warning" not in daemon.log


def test_a_check_outlasts_a_reset_in_any_request(vitals, cluster, widgets, config, cleanup):
    widgets.api.patch(widgets.object("a"), {"status": {"padding": "x" * 20_000}})
    relay = cleanup.enter_context(TcpRelay(cluster))
    assert vitals.run("check", kubeconfig=relay.kubeconfig, config=config(1)).code == 0
    size = relay.relayed
    for offset in (1, size // 4, size // 2, size - 10_000):
        relay.cut_after = cut_after = relay.relayed + offset
        checked = vitals.run("check", kubeconfig=relay.kubeconfig, config=config(1))
        assert (checked.code, relay.relayed > cut_after) == (0, True), checked.stderr
        assert "warning" not in checked.stderr


def test_a_proxy_that_cuts_a_connection_after_its_goaway(vitals, cluster, widgets, config, cleanup):
    relay = cleanup.enter_context(HttpRelay(cluster))
    front = cleanup.enter_context(
        Http2Front(cluster.directory, relay.address, "--frontend-max-requests=20"))
    outer = cleanup.enter_context(TcpRelay(cluster, through=front))
    daemon = vitals.serve(kubeconfig=outer.kubeconfig, config=config(30, probe="10m"))
    await_event(daemon, widgets)
    eventually(lambda: len(relay.seen("watch")) >= 30)
    outer.reset_connections()
    await_event(daemon, widgets)
    eventually(lambda: len(relay.seen("watch")) >= 60)
    assert "warning" not in daemon.log


def test_a_watch_that_many_goaways_turn_away_has_not_failed(
        vitals, cluster, widgets, config, cleanup):
    """The watches start again all at once, and each connection takes only two of them."""
    relay = cleanup.enter_context(SheddingRelay(cluster, most=2))
    daemon = vitals.serve(kubeconfig=relay.kubeconfig, config=config(20, watch="1s"))
    eventually(lambda: relay.refused > 200, timeout=60)
    await_event(daemon, widgets)
    assert not daemon.metrics().value("kube_vitals_api_requests_total", code="error")
    assert "warning" not in daemon.log


def test_a_server_that_refuses_every_watch_is_polled(vitals, cluster, widgets, config, cleanup):
    relay = cleanup.enter_context(SheddingRelay(cluster, most=0))
    daemon = vitals.serve(kubeconfig=relay.kubeconfig, config=config(1, watch="1s"))
    eventually(lambda: "REFUSED_STREAM. It is listed every 1s instead" in daemon.log)
    widgets.put(a=next(_values))
    widgets.wait_until_fresh(daemon)


@either_http
def test_a_server_that_is_lost_behind_a_relay_is_noticed(
        vitals, cluster, widgets, config, cleanup, env):
    """The relay goes on accepting connections, and closes each."""
    relay = cleanup.enter_context(TcpRelay(cluster))
    daemon = vitals.serve(kubeconfig=relay.kubeconfig, env=env,
                          config=config(1, probe="10m", discovery="10m"))
    await_event(daemon, widgets)
    relay.upstream_port = free_port()
    relay.reset_connections()
    widgets.wait_for_state(daemon, "stale")
    relay.upstream_port = cluster.port
    widgets.wait_until_fresh(daemon)
