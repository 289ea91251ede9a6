"""A kind whose objects are slow to collect lags alone, and kube-vitals names the cause.

How soon it says so, and that the kind catches up, is checked in simulated time, by
tests/unit/source/model_test.cc.
"""

import json
import signal
from pathlib import Path

import pytest

import rig
from rig.relays import TcpRelay
from rig.widgets import Widgets

SLOW = "status.?parts.orValue([]).exists(a, status.parts.exists(b, a + b < 0))"
PARTS = list(range(300))
PADDING = 40_000
OBJECTS = 300  # an unoptimised build takes far longer over these than the 5 s that are a lag
SLOW_ENTRIES = {
    "rule Clash": ("health", {"when": SLOW, "state": "degraded", "reason": "Clash"}),
    "metric widget_clash": ("metrics", {"name": "clash", "help": "Slow.", "each": {
        "type": "Expression", "expression": {"value": SLOW}}}),
}


@pytest.fixture
def widgets(api, group, namespace):
    return Widgets(api, group, namespace).install(a=0)


@pytest.fixture
def gadgets(api, group, namespace):
    return Widgets(api, group, namespace, "Gadget").install(g=0)


@pytest.fixture
def config(widgets, gadgets, tmp_path):
    def with_slow(culprit):
        files = [kind.write_config(tmp_path) for kind in (widgets, gadgets)]
        written = json.loads(Path(files[0]).read_text())
        key, entry = SLOW_ENTRIES[culprit]
        written["spec"]["resources"][0][key].insert(0, entry)
        Path(files[0]).write_text(json.dumps(written))
        return {"customResourceState": files, "timing": {"request": "5s"}}
    return with_slow


def assert_lags_alone(daemon, widgets, gadgets, state, culprit):
    for value in (1, 2, 3):
        gadgets.put(g=value)
        gadgets.wait_until_fresh(daemon)
    source = widgets.source(daemon)
    assert source["state"] == state
    assert f"kube-vitals itself is behind, and the {culprit} takes" in source["message"]
    [warning] = [line for line in daemon.log.splitlines() if " warning: " in line]
    assert warning.endswith(source["message"])


@pytest.mark.parametrize("http2, culprit", [(True, "rule Clash"), (False, "metric widget_clash")])
def test_slow_events(vitals, cluster, widgets, gadgets, config, cleanup, tmp_path, http2, culprit):
    relay = cleanup.enter_context(TcpRelay(cluster))
    daemon = vitals.serve(kubeconfig=relay.kubeconfig, config=config(culprit),
                          env={} if http2 else rig.HTTP1)
    status = {"parts": PARTS, "padding": "x" * PADDING}
    for value in range(OBJECTS):
        widgets.api.patch(widgets.object("a"), {"status": status | {"value": value}})
    widgets.wait_for_state(daemon, "stale")
    assert_lags_alone(daemon, widgets, gadgets, "stale", culprit)
    relayed = relay.relayed
    [reached] = widgets.scraped(daemon).values()
    assert reached < value
    if http2:  # over HTTP/1.1 the kernel holds what is not read
        assert relayed < reached * 1.2 * PADDING + 3_000_000

    widgets.write_config(tmp_path)
    daemon.signal(signal.SIGHUP)
    widgets.wait_until_fresh(daemon)


def test_a_slow_first_list(vitals, cluster, widgets, gadgets, config):
    for name in range(OBJECTS):
        widgets.api.apply(widgets.object(f"w{name}") | {"status": {"parts": PARTS}})
    daemon = vitals.serve(kubeconfig=cluster.kubeconfig, config=config("rule Clash"))
    assert_lags_alone(daemon, widgets, gadgets, "syncing", "rule Clash")
