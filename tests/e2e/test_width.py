"""Many lists at once, over real connections. One kind in many namespaces stands for many kinds.

How soon and how often things happen is checked in simulated time, by
tests/unit/source/width_test.cc.
"""

import os
import re
import resource
import socket

import pytest

import rig
from rig import eventually
from rig.api import with_conversion_webhook
from rig.http2 import Http2Front
from rig.relays import HttpRelay, TcpRelay
from rig.widgets import Widgets


@pytest.fixture
def widgets(api, group, namespace):
    return Widgets(api, group, namespace).install(a=1)


@pytest.fixture
def config(widgets, tmp_path):
    def of(lists, **timing):
        return {"customResourceState": [widgets.write_config(tmp_path)], "timing": timing,
                "workloads": False,
                "namespaces": [widgets.namespace, *(f"empty-{i}" for i in range(1, lists))]}
    return of


def descriptors(daemon):
    return len(os.listdir(f"/proc/{daemon.pid}/fd"))


def requests(daemon, code):
    return daemon.metrics().value("kube_vitals_api_requests_total", code=code) or 0


def follows(daemon, widgets, value):
    widgets.put(a=value)
    widgets.wait_until_fresh(daemon)


def test_watches_share_connections(vitals, cluster, widgets, config):
    daemon = vitals.serve(kubeconfig=cluster.kubeconfig, config=config(300))
    eventually(lambda: cluster.watches(group=widgets.group) == 300)
    eventually(lambda: descriptors(daemon) <= 25)
    follows(daemon, widgets, 2)
    assert "warning" not in daemon.log


def test_long_watches_are_kept_by_pings_and_end_with_their_connection(
        vitals, cluster, widgets, config, cleanup):
    relay = cleanup.enter_context(TcpRelay(cluster))
    daemon = vitals.serve(kubeconfig=relay.kubeconfig,
                          config=config(300, watch="10s", probe="1s", request="5s"))
    eventually(lambda: cluster.watches(group=widgets.group) == 300)

    def contact():
        return daemon.metrics().value("kube_vitals_source_last_contact_timestamp_seconds",
                                      kind="Widget")
    first, before = contact(), requests(daemon, "200")
    # One contact keeps a kind live for 15 s here, and a short watch would end after 10.
    eventually(lambda: contact() > first + 25, timeout=90, interval=0.5)
    assert "warning" not in daemon.log
    assert requests(daemon, "200") - before < 300  # short ones would have ended twice each

    relay.lose_connections()
    follows(daemon, widgets, 2)
    assert re.search("cannot (watch|list) .*no answer from", daemon.log)


def test_a_proxy_that_cuts_off_silent_watches_raises_no_alarm(
        vitals, cluster, widgets, config, cleanup):
    relay = cleanup.enter_context(HttpRelay(cluster))
    front = cleanup.enter_context(
        Http2Front(cluster.directory, relay.address, "--backend-read-timeout=8s"))
    daemon = vitals.serve(kubeconfig=cluster.write_kubeconfig(cluster=front.address),
                          config=config(90, watch="4s"))

    def lengths():
        return [int(re.findall(r"timeoutSeconds=(\d+)", one.path)[0])
                for one in relay.seen("watch")]
    eventually(lambda: len(relay.seen("list")) > 90, timeout=90)
    assert max(lengths()) > 8
    so_far = len(lengths())
    eventually(lambda: len(lengths()) > so_far + 90, timeout=90)
    assert max(lengths()[so_far:]) < 8
    follows(daemon, widgets, 2)
    assert "warning" not in daemon.log


def test_a_server_that_sheds_connections_raises_no_alarm(vitals, new_cluster, group, tmp_path):
    """To spread its clients, it answers one request in fifty with a GOAWAY."""
    cluster = new_cluster("--goaway-chance=0.02")
    widgets = Widgets(cluster.api, group, "default").install(a=1)
    with TcpRelay(cluster) as relay:
        daemon = vitals.serve(kubeconfig=relay.kubeconfig, config={
            "customResourceState": [widgets.write_config(tmp_path)],
            "timing": {"watch": "2s", "request": "1m"},
            "namespaces": ["default", *(f"empty-{i}" for i in range(59))]})
        connections, answers = relay.accepted, requests(daemon, "200")
        eventually(lambda: requests(daemon, "200") > answers + 400
                   and relay.accepted > connections + 3, timeout=120, interval=0.5)
        follows(daemon, widgets, 2)
        assert "warning" not in daemon.log and requests(daemon, "error") == 0
        daemon.stop()


def serve_under(limits, vitals, cluster, config):
    return vitals.serve(kubeconfig=cluster.kubeconfig, config=config, env=rig.HTTP1,
                        under=[rig.program("prlimit"), f"--nofile={limits}"])


def test_a_low_soft_limit_on_descriptors_is_raised(vitals, cluster, widgets, config):
    daemon = serve_under("64:1024", vitals, cluster, config(80))
    assert resource.prlimit(daemon.pid, resource.RLIMIT_NOFILE) == (1024, 1024)
    eventually(lambda: cluster.watches(group=widgets.group) == 80)
    assert "warning" not in daemon.log


def test_lists_past_the_hard_limit_are_polled_and_name_it(vitals, cluster, widgets, config):
    daemon = serve_under("64:64", vitals, cluster, config(80, watch="3s"))
    eventually(lambda: "limit of 64 open files" in widgets.source(daemon)["message"])
    for value in (2, 3):
        follows(daemon, widgets, value)
    assert requests(daemon, "error") == 0
    assert all("ulimit -Hn" in line for line in daemon.log.splitlines() if "warning" in line)


def test_a_kind_that_hangs_costs_the_others_no_connection(
        vitals, cluster, api, widgets, config, cleanup):
    """Its conversion webhook accepts connections and never answers."""
    webhook = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
    hung = Widgets(api, f"hung.{widgets.group}", widgets.namespace, "Gadget").install(g=1)
    crd = with_conversion_webhook(hung.crd(["v1", "v2"]), webhook.getsockname()[1])
    api.install_crds([crd])
    cleanup.callback(api.patch, crd, {"spec": {"conversion": None}})

    settings = config(40, request="2s", watch="3s") | {
        "watch": [f"*.{hung.group}"], "versions": {f"gadgets.{hung.group}": "v2"}}
    relays = [cleanup.enter_context(TcpRelay(cluster)) for _ in range(2)]
    daemons = [vitals.serve(kubeconfig=relay.kubeconfig, config=settings, env=env)
               for relay, env in zip(relays, ({}, rig.HTTP1))]
    eventually(lambda: cluster.watches(group=widgets.group) == 80)
    for daemon in daemons:
        follows(daemon, widgets, 2)
    for daemon, relay, before in zip(daemons, relays, [relay.accepted for relay in relays]):
        eventually(lambda: requests(daemon, "error") >= 2, timeout=90, interval=0.5)
        assert hung.source(daemon)["state"] == "stale"
        assert relay.accepted - before < 40
        assert "cannot watch widgets" not in daemon.log
