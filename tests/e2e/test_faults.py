"""Faults of the server, the network and the rights, each provoked on a real API server.

Here watches go over HTTP/2; test_faults_http1.py runs the same tests without it.

Fault 19 is in test_credentials.py. How soon each fault shows is checked in simulated time, by
tests/unit/source/model_test.cc; the deadlines here only keep a test from hanging.
"""

import contextlib
import json
import re
import shutil
import signal

import pytest

import rig
from rig import eventually
from rig.api import with_conversion_webhook
from rig.http2 import Http2Front
from rig.relays import HttpRelay, TcpRelay
from rig.widgets import Widgets

BRISK = {"discovery": "500ms", "probe": "500ms", "watch": "2s"}
IMPATIENT = BRISK | {"request": "2s"}
# With these, neither a probe nor the end of a watch can be what reveals a fault.
ONE_WATCH = {"discovery": "500ms", "probe": "10m", "watch": "10m"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ["--feature-gates=ListFromCacheSnapshot=false"]  # for fault 8
    with rig.Cluster(tmp_path_factory.mktemp("cluster"), flags) as started:
        yield started


@pytest.fixture
def cluster(server):
    """These tests stop their server, so it is not the shared one, and each starts it again."""
    return server.start()


@pytest.fixture
def widgets(cluster, group, namespace):
    return Widgets(cluster.api, group, namespace)


@pytest.fixture
def gadgets(cluster, group, namespace):
    """A second kind in the same group, installed."""
    return Widgets(cluster.api, group, namespace, "Gadget").install(g=1)


@pytest.fixture
def http2():
    return True


@pytest.fixture
def new_relay(cluster, cleanup, http2):
    """An HttpRelay, which by itself speaks only HTTP/1.1."""
    def start(*arguments, **options):
        relay = cleanup.enter_context(HttpRelay(cluster, *arguments, **options))
        if http2:
            front = cleanup.enter_context(Http2Front(cluster.directory, relay.address))
            relay.kubeconfig = cluster.write_kubeconfig(cluster=front.address)
        return relay
    return start


@pytest.fixture
def serve(vitals, cluster, tmp_path, http2):
    def start(*kinds, kubeconfig=None, timing=BRISK, **config):
        config |= {"timing": timing, "workloads": False,
                   "customResourceState": [kind.write_config(tmp_path) for kind in kinds]}
        return vitals.serve(kubeconfig=kubeconfig or cluster.kubeconfig, config=config,
                            env={} if http2 else rig.HTTP1)
    return start


@contextlib.contextmanager
def frozen(process):
    process.signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.signal(signal.SIGCONT)


def alarms(daemon, about=""):
    return [line for line in daemon.log.splitlines()
            if re.search(r" (warning|error): .*cannot ", line) and about in line]


def reader(cluster, widgets, *verbs, only_in=None):
    """A token with these verbs, and its binding."""
    token = cluster.api.service_account(widgets.namespace, "reader")
    binding = cluster.api.grant(widgets.namespace, "reader", widgets.rules(*verbs), only_in)
    path = cluster.api.collection(f"{widgets.group}/v1", widgets.kind, only_in)
    eventually(lambda: cluster.client(token).request("GET", path))
    return token, binding


def without_conversion(widgets):
    """Its CRD with a second version, and a conversion webhook that is down."""
    return with_conversion_webhook(widgets.crd(["v1", "v2"]), rig.free_port())


def wait_until_watching(daemon, widgets):
    """Makes changes until one has arrived as an event."""
    def arrived():
        widgets.put(tick=next(ticks))
        return daemon.metrics().value("kube_vitals_events_total", kind=widgets.kind,
                                      type="modified")
    ticks = iter(range(10**6))
    eventually(arrived, timeout=60)
    widgets.wait_until_fresh(daemon)


def assert_blind(daemon, widgets, state="stale"):
    """The samples of `well` and `ill` stay, but only `ill` keeps its verdict. Returns why."""
    def blind():
        source = widgets.source(daemon)
        assert source["state"] == state
        assert daemon.verdict("well") == ("unknown", "SourceStale")
        assert daemon.metrics().lit("kube_vitals_source_state", "state", kind="Widget") == state
        return source
    source = eventually(blind, timeout=90)
    assert daemon.verdict("ill") == ("degraded", "Failed")
    assert widgets.scraped(daemon)[widgets.namespace, "well"] == 1
    assert [daemon.get(path).status for path in ("/healthz", "/readyz")] == [200, 200]
    return source["message"]


def test_fault_01_a_kind_that_is_installed_later(serve, widgets):
    daemon = serve(widgets)
    assert widgets.source(daemon)["state"] == "absent"
    widgets.install(a=1)
    widgets.wait_until_fresh(daemon)
    assert not alarms(daemon)


def test_fault_02_storage_that_is_still_starting(serve, api, widgets, new_relay):
    # New storage may be ready before a watch arrives. That of v2 cannot start until it is mended.
    api.install_crds([without_conversion(widgets.install(a=1))])

    def step_in(exchange):
        if exchange.verb == "list" and not relay.seen("watch"):
            newest = api.request("GET", "/api/v1/namespaces?limit=1")["metadata"]
            return json.dumps({"kind": "WidgetList", "items": [], "metadata": {
                "resourceVersion": newest["resourceVersion"]}}).encode()
        if relay.seen("watch")[1:] == [exchange]:
            api.patch(widgets.crd(), {"spec": {"conversion": None}})
            eventually(lambda: api.request(
                "GET", f"/apis/{widgets.group}/v2/widgets?resourceVersion=0"))

    relay = new_relay(step_in)
    daemon = serve(widgets, kubeconfig=relay.kubeconfig, timing=ONE_WATCH | {"request": "2m"},
                   versions={f"widgets.{widgets.group}": "v2"})
    first, second = eventually(lambda: relay.seen("watch")[1:] and relay.seen("watch"))[:2]
    assert first.status == 429
    assert second.asked_at - first.asked_at >= 1
    widgets.put(a=2)
    widgets.wait_until_fresh(daemon)
    assert not alarms(daemon)


def test_fault_03_a_deleted_kind(serve, api, widgets, gadgets):
    daemon = serve(widgets.install(a=1, b=-1), gadgets)
    api.remove_crds([widgets.crd()])
    widgets.wait_for_state(daemon, "absent")
    assert not widgets.scraped(daemon)
    assert not daemon.metrics().select("kube_vitals_health", kind="Widget")
    gadgets.wait_until_fresh(daemon)
    assert not alarms(daemon)


def test_fault_04_a_kind_that_is_made_anew_unseen(serve, api, widgets):
    daemon = serve(widgets.install(a=1, b=2), timing=ONE_WATCH | {"request": "2m"})
    wait_until_watching(daemon, widgets)
    with frozen(daemon):
        api.remove_crds([widgets.crd()])
        widgets.install(b=3, c=4)
    widgets.wait_until_fresh(daemon)
    widgets.put(c=5)
    widgets.wait_until_fresh(daemon)


def test_fault_05_a_version_that_is_no_longer_served(serve, api, widgets):
    api.install_crds([widgets.crd(["v1", "v2"])])
    widgets.put(a=1)
    daemon = serve(widgets, timing=ONE_WATCH)
    assert widgets.source(daemon)["version"] == "v1"
    [before] = daemon.health(name="a")["objects"]

    crd = widgets.crd(["v2", "v1"])
    crd["spec"]["versions"][1]["served"] = False
    api.apply(crd)
    seen = []
    eventually(lambda: seen.append(widgets.scraped(daemon))
               or widgets.source(daemon)["version"] == "v2")
    assert all(values == {(widgets.namespace, "a"): 1} for values in seen)
    assert daemon.health(name="a")["objects"][0]["since"] == before["since"]
    widgets.version = "v2"
    widgets.put(a=2)
    widgets.wait_until_fresh(daemon)


def test_fault_06_a_conversion_webhook_that_is_down(serve, api, widgets, gadgets):
    api.install_crds([without_conversion(widgets.install(a=1))])

    pinned = serve(widgets, gadgets, versions={f"widgets.{widgets.group}": "v2"})
    eventually(lambda: re.search("conversion webhook.*pin the stored version",
                                 widgets.wait_for_state(pinned, "stale")["message"]), timeout=60)
    gadgets.wait_until_fresh(pinned)
    assert not alarms(pinned, "gadgets")
    widgets.wait_until_fresh(serve(widgets))  # left to itself, it reads the stored version


def test_fault_07_a_watch_from_too_long_ago(serve, widgets, new_relay):
    def age_first_watch(exchange):
        if relay.seen("watch") == [exchange]:
            widgets.delete("a")
            return re.sub(r"resourceVersion=\d+", "resourceVersion=1", exchange.path)

    widgets.install(a=1, b=2)
    relay = new_relay(age_first_watch)
    daemon = serve(widgets, kubeconfig=relay.kubeconfig, timing=ONE_WATCH)
    eventually(lambda: len(relay.seen("list")) == 2)
    expired = relay.seen("watch")[0]
    assert (expired.status, json.loads(expired.body)["object"]["code"]) == (200, 410)
    widgets.wait_until_fresh(daemon)
    assert not alarms(daemon)


def test_fault_08_a_list_that_expires_between_pages(serve, cluster, widgets, new_relay):
    def compact_after_first_page(exchange):
        if relay.seen("page") == [exchange]:
            widgets.delete("a")  # which the first page has shown
            newest = cluster.api.apply(widgets.object("d", 40))["metadata"]["resourceVersion"]
            cluster.etcdctl("compact", newest)
        return exchange.path.replace("limit=500", "limit=2")

    widgets.install(a=1, b=2, c=3, d=4)
    relay = new_relay(compact_after_first_page)
    daemon = serve(widgets, kubeconfig=relay.kubeconfig, timing=ONE_WATCH)
    assert widgets.scraped(daemon) == widgets.listed()
    asked = relay.seen("list", "page")
    assert [(one.verb, one.status) for one in asked] == [
        ("list", 200), ("page", 410), ("list", 200), ("page", 200)]
    assert json.loads(asked[1].body)["metadata"]["continue"]


def test_fault_09_etcd_is_restored_from_a_backup(serve, cluster, widgets, tmp_path):
    daemon = serve(widgets.install(kept=1, deleted=2), timing=ONE_WATCH)
    cluster.etcdctl("snapshot", "save", tmp_path / "backup")
    widgets.delete("deleted")
    widgets.put(kept=10, added=3)
    wait_until_watching(daemon, widgets)
    held = int(cluster.api.get(widgets.object("tick"))["metadata"]["resourceVersion"])

    with frozen(daemon):  # so that it sees neither the outage nor a lower version
        cluster.stop()
        shutil.rmtree(cluster.etcd_data)
        cluster.etcdctl("snapshot", "restore", tmp_path / "backup",
                        f"--data-dir={cluster.etcd_data}",
                        f"--initial-cluster=default={cluster.etcd_peer_url}",
                        f"--initial-advertise-peer-urls={cluster.etcd_peer_url}")
        cluster.start()
        for value in range(held):
            stored = cluster.api.apply(widgets.object("later", value))
            if int(stored["metadata"]["resourceVersion"]) > held:
                break
    assert {name for _, name in widgets.listed()} == {"kept", "deleted", "later"}
    widgets.wait_until_fresh(daemon)


def test_fault_10_a_watch_that_falls_behind(serve, cluster, widgets):
    daemon = serve(widgets.install(a=0), timing=ONE_WATCH | {"request": "2m"})
    wait_until_watching(daemon, widgets)

    def modified():
        return daemon.metrics().value("kube_vitals_events_total", kind="Widget", type="modified")

    def dropped():
        return re.search(f"apiserver_terminated_watchers_total.*{widgets.group}",
                         cluster.api.request("GET", "/metrics"))

    before, updates = modified(), 0
    with frozen(daemon):
        while not dropped():
            assert updates < 2000
            for updates in range(updates + 1, updates + 101):
                cluster.api.patch(widgets.object("a"),
                                  {"status": {"value": updates, "padding": "x" * 60_000}})
    widgets.wait_until_fresh(daemon)
    assert modified() == before + updates  # a new list would have skipped some
    assert not alarms(daemon)


def test_fault_11_a_killed_server(serve, cluster, widgets):
    daemon = serve(widgets.install(well=1, ill=-1, gone=2), timing=ONE_WATCH)
    wait_until_watching(daemon, widgets)
    cluster.apiserver.kill()
    eventually(lambda: "Connection refused" in assert_blind(daemon, widgets))
    with frozen(daemon):
        cluster.start()
        widgets.delete("gone")
    widgets.wait_until_fresh(daemon)
    assert daemon.verdict("well") == ("healthy", "Ready")


def test_fault_12_a_server_that_shuts_down_with_its_watches_open(serve, cluster, widgets):
    daemon = serve(widgets.install(well=1, ill=-1), timing=ONE_WATCH)
    wait_until_watching(daemon, widgets)
    cluster.apiserver.signal(signal.SIGTERM)
    try:
        eventually(lambda: "Connection refused" in assert_blind(daemon, widgets))
        assert not alarms(daemon, "cannot watch")  # the watch itself never failed
    finally:
        cluster.apiserver.kill()
    cluster.start()
    widgets.put(well=2)
    widgets.wait_until_fresh(daemon)


def test_fault_13_a_frozen_server(serve, cluster, widgets):
    daemon = serve(widgets.install(well=1, ill=-1), timing=IMPATIENT)
    widgets.wait_until_fresh(daemon)
    with frozen(cluster.apiserver):
        eventually(lambda: "no answer from" in assert_blind(daemon, widgets))
    widgets.put(well=2)
    widgets.wait_until_fresh(daemon)


def test_fault_14_a_relay_that_loses_connections(serve, cluster, widgets, cleanup):
    relay = cleanup.enter_context(TcpRelay(cluster))
    daemon = serve(widgets.install(well=1, ill=-1), kubeconfig=relay.kubeconfig, timing=IMPATIENT)
    wait_until_watching(daemon, widgets)
    relay.lose_connections()
    widgets.put(unheard=1)
    widgets.wait_until_fresh(daemon)

    relay.dead = True
    relay.lose_connections()
    widgets.put(unheard=2)
    eventually(lambda: "no answer from" in assert_blind(daemon, widgets))
    relay.dead = False
    widgets.wait_until_fresh(daemon)


def test_fault_15_a_frozen_etcd(serve, cluster, widgets, gadgets):
    daemon = serve(widgets.install(well=1, ill=-1), gadgets, timing=IMPATIENT)
    wait_until_watching(daemon, widgets)
    with frozen(cluster.etcd):
        assert_blind(daemon, widgets)
        gadgets.wait_for_state(daemon, "stale")
        assert cluster.api.request("GET", "/version")["major"] == "1"
    widgets.put(well=2)
    widgets.wait_until_fresh(daemon)
    gadgets.wait_until_fresh(daemon)


def test_fault_16_the_right_to_list_but_not_to_watch(serve, cluster, widgets, new_relay):
    token, _ = reader(cluster, widgets.install(a=1), "list")
    relay = new_relay(token=token)
    daemon = serve(widgets, kubeconfig=relay.kubeconfig)
    eventually(lambda: len(relay.seen("watch")) >= 3)
    widgets.put(a=2)
    widgets.wait_until_fresh(daemon)
    assert f"cannot watch widgets.{widgets.group}: HTTP 403" in widgets.source(daemon)["message"]
    assert len(alarms(daemon, widgets.group)) == 1
    lists = [one.asked_at for one in relay.seen("list") if widgets.group in one.path]
    assert all(later - earlier > 1 for earlier, later in zip(lists, lists[1:]))

    reader(cluster, widgets, "list", "watch")
    wait_until_watching(daemon, widgets)
    eventually(lambda: widgets.source(daemon)["message"] == "")


def test_fault_17_rights_in_one_namespace(serve, vitals, cluster, widgets, namespace, tmp_path):
    token, _ = reader(cluster, widgets.install(a=1), "list", "watch", only_in=namespace)
    kubeconfig = cluster.write_kubeconfig(token)
    everywhere = widgets.source(serve(widgets, kubeconfig=kubeconfig))
    assert everywhere["state"] == "forbidden" and "--namespaces" in everywhere["message"]

    daemon = serve(widgets, kubeconfig=kubeconfig, namespaces=[namespace])
    wait_until_watching(daemon, widgets)
    assert not alarms(daemon, widgets.group)

    checked = vitals.run("check", f"--namespaces={namespace}", kubeconfig=kubeconfig,
                         config={"customResourceState": [widgets.write_config(tmp_path)]})
    assert checked.code == 0, checked.stdout

    # One namespace too many costs only itself.
    daemon = serve(widgets, kubeconfig=kubeconfig, namespaces=[namespace, "default"])
    assert "in namespace default" in widgets.wait_for_state(daemon, "forbidden")["message"]
    widgets.put(a=2)
    eventually(lambda: widgets.scraped(daemon) == widgets.listed())
    assert daemon.verdict("a") == ("healthy", "Ready")


def test_fault_18_rights_that_are_taken_away(serve, cluster, widgets):
    token, binding = reader(cluster, widgets.install(well=1, ill=-1), "list", "watch")
    daemon = serve(widgets, kubeconfig=cluster.write_kubeconfig(token),
                   timing=BRISK | {"watch": "10m"})
    wait_until_watching(daemon, widgets)
    cluster.api.delete(binding)
    assert_blind(daemon, widgets, "forbidden")

    def refusals():
        return daemon.metrics().value("kube_vitals_api_requests_total", code="403")
    so_far = refusals()
    eventually(lambda: refusals() >= so_far + 2)
    cluster.api.apply(binding)
    widgets.put(well=2)
    widgets.wait_until_fresh(daemon)

    # Each change of state is logged once, with its remedy.
    eventually(lambda: daemon.log.count(f"reading widgets.{widgets.group}") == 2)
    [alarm] = alarms(daemon, widgets.group)
    assert f"cannot list widgets.{widgets.group}: HTTP 403" in alarm and "describe rbac" in alarm


def test_fault_20_a_server_that_asks_to_wait(serve, cluster, api, widgets, namespace, new_relay):
    token, _ = reader(cluster, widgets.install(a=1), "list", "watch")
    head = {"apiVersion": "flowcontrol.apiserver.k8s.io/v1", "metadata": {"name": namespace}}
    api.apply(head | {"kind": "PriorityLevelConfiguration", "spec": {"type": "Limited", "limited": {
        "nominalConcurrencyShares": 0, "borrowingLimitPercent": 0,
        "limitResponse": {"type": "Reject"}}}})
    api.apply(head | {"kind": "FlowSchema", "spec": {
        "priorityLevelConfiguration": {"name": namespace}, "matchingPrecedence": 100, "rules": [{
            "subjects": [{"kind": "ServiceAccount",
                          "serviceAccount": {"namespace": namespace, "name": "reader"}}],
            "resourceRules": [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"],
                               "clusterScope": True, "namespaces": ["*"]}]}]}})
    relay = new_relay(token=token)
    daemon = serve(widgets, kubeconfig=relay.kubeconfig, pollInterval="200ms",
                   namespaces=[namespace, *(f"empty-{i}" for i in range(7))])

    def waits():
        lists = relay.seen("list")
        return [later.asked_at - refused.asked_at
                for i, refused in enumerate(lists) if refused.status == 429
                for later in [one for one in lists[i + 1:] if one.path == refused.path][:1]]
    eventually(lambda: len(waits()) >= 3, timeout=90)
    assert min(waits()) >= 1
    widgets.put(a=2)
    widgets.wait_until_fresh(daemon)


def test_fault_21_a_selector_that_the_server_refuses(serve, widgets, gadgets, new_relay):
    # The config refuses a malformed selector, so the relay spoils it on the way.
    def spoil(exchange):
        if "/widgets" in exchange.path:
            return exchange.path.replace("labelSelector=", "labelSelector=%28")

    relay = new_relay(spoil)
    daemon = serve(widgets.install(a=1), gadgets, kubeconfig=relay.kubeconfig, selector="!hidden")
    message = widgets.wait_for_state(daemon, "stale")["message"]
    assert "HTTP 400" in message and "correct the selector" in message
    gadgets.put(g=2)
    gadgets.wait_until_fresh(daemon)
    assert not alarms(daemon, "gadgets")


def test_fault_22_huge_deep_and_odd_objects(serve, cluster, widgets, namespace):
    watching = serve(widgets.install(), timing={"request": "1m"})
    path = cluster.api.collection(f"{widgets.group}/v1", "Widget", namespace)
    extras = {"huge": json.dumps("x" * 1_400_000), "deep": "[" * 9990 + "]" * 9990,
              "nul": r'"a\u0000b"', "plain": "1"}
    for name, extra in extras.items():
        text = json.dumps(widgets.object(name, 1) | {"extra": None}).replace("null", extra)
        cluster.kubectl("create", f"--raw={path}", "-f", "-", stdin=text)

    for daemon in (watching, serve(widgets, timing={"request": "1m"})):
        eventually(lambda: daemon.verdict("plain"))
        assert {name for _, name in widgets.scraped(daemon)} == {"huge", "nul", "plain"}
        assert daemon.verdict("deep") == ("unknown", "ObjectRefused")
        assert widgets.source(daemon)["state"] == "live"
    cluster.kubectl("delete", f"--raw={path}/deep")
    eventually(lambda: not watching.verdict("deep"))


def test_fault_23_an_aggregated_api_with_no_service(serve, api, widgets):
    dead = f"dead.{widgets.group}"
    api.apply({"apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService",
               "metadata": {"name": f"v1.{dead}"},
               "spec": {"group": dead, "version": "v1", "groupPriorityMinimum": 100,
                        "versionPriority": 100, "insecureSkipTLSVerify": True,
                        "service": {"namespace": widgets.namespace, "name": "missing"}}})
    unconcerned = serve(widgets)
    concerned = serve(widgets, watch=[f"*.{dead}"])
    eventually(lambda: "HTTP 503" in concerned.source("*", group=dead)["message"])
    widgets.install(a=1)
    for daemon in (unconcerned, concerned):
        widgets.wait_until_fresh(daemon)
    assert unconcerned.health(group=widgets.group)["state"] == "healthy"
    assert not alarms(unconcerned)
    assert len(alarms(concerned)) == 1
