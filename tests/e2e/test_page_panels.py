"""The status page's side panels."""

import re
import signal

import pytest

import rig
from rig.examples import EXAMPLES, own_crds
from rig.fleet import broken_store, gateway, serve_objects
from rig.vpn import mask_provider

SAMPLES = (*EXAMPLES, "--from", rig.ROOT / "tests/samples")


def test_broken_tunnels_come_first_and_then_the_slowest(page, vitals):
    page.open(vitals.serve(*EXAMPLES).url)
    assert page.texts("#tunnels li") == [
        "east → north error", "north → east error", "west → north 112 ms", "north → west 112 ms",
        "east → west 68.9 ms", "west → east 68.4 ms"]

    page.open(vitals.serve(*SAMPLES).url)
    working = page.texts("#tunnels li:has(.icon.healthy) .figure")
    assert working[0] == "241 ms"


def test_the_slowest_tunnel_of_many_is_found(page, vitals):
    fleet = [gateway(f"site-{number:03}", hub=f"{number + 1}ms") for number in range(110)]
    page.open(serve_objects(vitals, [gateway("a-new", hub="connected"), *fleet]).url)
    assert page.texts("#tunnels .figure") == [f"{ms} ms" for ms in range(110, 100, -1)]
    page.find("#tunnels .more").click()
    page.shows("#tunnels .figure", [f"{ms} ms" for ms in range(110, 60, -1)])


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_the_broken_and_the_full_leave_room_for_the_others(page, vitals):
    fleet = [*(gateway(f"g{n}", hub="error" if n < 12 else f"{n}ms") for n in range(15)),
             *(mask_provider(f"p{n}", activeSlots=5 if n < 14 else 4) for n in range(15))]
    page.open(serve_objects(vitals, fleet).url)
    assert page.texts("#tunnels .figure") == ["error"] * 7 + ["14 ms", "13 ms", "12 ms"]
    assert page.texts("#slots .gauge") == ["5 of 5, full"] * 9 + ["4 of 5"]


def test_a_tunnel_that_is_stuck_connecting_turns_red(page, vitals):
    fleet = [gateway("alone", hub="connecting"), gateway("both", far="error", hub="connecting")]
    page.open(serve_objects(vitals, fleet).url)
    assert page.texts("#tunnels .figure.progressing") == ["connecting"] * 2

    page.open(serve_objects(vitals, fleet, config={"thresholds": {"tunnelConnecting": "1s"}}).url)
    page.shows("#tunnels li:has(.figure.degraded)", [
        "alone → hub stuck connecting", "both → far error", "both → hub stuck connecting"])


def test_a_dead_gateway_shows_no_latency(page, vitals):
    # By the real clock, the examples' heartbeats stopped long ago.
    page.open(vitals.serve("--from", rig.ROOT / "examples/submariner-west.yaml").url)
    assert page.texts("#tunnels .figure") == ["was connected"] * 2


def test_full_providers_come_first(page, vitals):
    page.open(vitals.serve(*SAMPLES).url)
    figures = page.texts("#slots .gauge")
    assert sorted(figures[:5]) == [f"{slots}, full" for slots in (
        "0 of 0", "1 of 1", "2 of 2", "3 of 3", "4 of 2")]
    assert figures[5] == "3 of 5" and len(figures) == 10 and "?" not in "".join(figures)
    assert page.find("#slots li:has(a[href*=eu-north]) rect").get_attribute("width") == "60%"


def test_operators_are_summed_up_worst_first(page, vitals):
    fleet = [*broken_store(3), mask_provider("eu"), gateway("east", west="connecting")]
    page.open(serve_objects(vitals, fleet, "--discover").url)
    assert page.texts("#operators li") == [
        "External Secrets 4 degraded of 4", "Submariner 1 progressing of 1", "vpn-operator 1"]
    page.find("#operators [data-key=vpn-operator] a").click()
    page.shows(".object .name", ["eu"])


def test_namesakes_in_two_clusters_are_told_apart(page, vitals, new_cluster):
    clusters = {"east": new_cluster(), "west": new_cluster()}
    for cluster, phase in zip(clusters.values(), ("ErrSecretNotFound", "Ready")):
        cluster.api.install_crds(
            [crd for crd in own_crds() if crd["spec"]["names"]["kind"] == "MaskProvider"])
        cluster.api.apply_all([mask_provider("eu", phase)])
    page.open(vitals.serve(config={
        "timing": {"probe": "500ms", "request": "3s"}, "thresholds": {"vpnHeartbeat": "1h"},
        "clusters": [
            {"name": "east", "kubeconfig": str(clusters["east"].kubeconfig), "context": "test"},
            {"name": "west", "kubeconfig": str(clusters["west"].kubeconfig)}]}).url)
    page.shows("#slots .label", ["eu east", "eu west"])
    assert page.texts("#clusters li") == ["east 1 degraded of 1", "west 1"]
    for cluster in clusters:
        page.find(f".object[data-key*={cluster}] summary").click()
    assert [command.split("--context ")[1].split()[0]
            for command in page.texts(".command code")] == ["test", "west"]

    page.choose("cluster", "west")
    page.shows("#slots .label", ["eu west"])

    # One object is degraded, and a server is lost.
    clusters["west"].apiserver.signal(signal.SIGKILL)
    page.shows("#slots .gauge", ["was 0 of 5"])
    rig.eventually(lambda: page.driver.title.startswith(
        "1 object is degraded, and cluster west cannot be read"))
    assert re.fullmatch(r"vpn-operator \d kinds? unread 1 unknown of 1",
                        page.texts("#operators li")[0])
