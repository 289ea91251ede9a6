"""--discover and --ignore, and what `check` says without them."""

import json
import signal

import pytest

import rig
from rig import eventually
from rig.relays import HttpRelay
from rig.widgets import Widgets


def names(answer):
    return {item["name"]: item["reason"] for item in answer["objects"]}


@pytest.fixture
def fleet(api, group, namespace):
    """A sound kind, a broken one, and one that never has a status."""
    crds = [rig.custom_resource_definition(group, "Widget", status_subresource=True),
            rig.custom_resource_definition(group, "Gadget", status_subresource=True),
            rig.custom_resource_definition(group, "Note")]
    api.install_crds(crds)
    widgets, gadgets, notes = (Widgets(api, group, namespace, kind)
                               for kind in ("Widget", "Gadget", "Note"))
    widgets.put(sound=1)
    gadgets.put(broken=-1)
    api.apply({key: value for key, value in notes.object("note").items() if key != "status"})
    yield widgets, gadgets
    api.remove_crds(crds)


def test_discover_reads_every_custom_kind_but_those_ignored(vitals, cluster, fleet, group):
    def check(*flags):
        outcome = vitals.run("check", "-o=json", *flags, kubeconfig=cluster.kubeconfig)
        return outcome.code, names(outcome.json()), outcome.stderr

    assert check("--discover") == (
        2, {"broken": "PhaseFailed", "sound": "PhaseReady", "note": "NotReported"}, "")
    assert check("--discover", f"--ignore=gadget*.{group}") == (
        0, {"sound": "PhaseReady", "note": "NotReported"}, "")


def test_without_it_check_names_what_it_skipped_in_one_line(vitals, cluster, fleet, group):
    dump = json.dumps({"kind": "List", "items": [kind.object("a") for kind in fleet] + [
        {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a"}}]})
    for outcome, skipped in (
            (vitals.run("check", kubeconfig=cluster.kubeconfig), "Gadget Note Widget"),
            (vitals.run("check", f"--watch=widgets.{group}", kubeconfig=cluster.kubeconfig),
             "Gadget Note"),
            (vitals.run("check", "--from=-", stdin=dump), "Gadget Widget")):
        [line] = outcome.stderr.splitlines()
        assert ": " + ", ".join(f"{kind}.{group}" for kind in skipped.split()) + ";" in line
    assert names(vitals.run("check", "--discover", "--from=-", "-o=json", stdin=dump).json()) == {
        "a": "PhaseReady"}


def test_a_kind_that_may_not_be_listed_is_not_covered(vitals, cluster, api, fleet, namespace):
    widgets, gadgets = fleet
    token = api.service_account(namespace, "reader")
    api.grant(namespace, "reader", widgets.rules("list", "watch"))
    kubeconfig = cluster.write_kubeconfig(token)
    outcome = eventually(lambda: (done := vitals.run("check", "--discover", kubeconfig=kubeconfig))
                         .code == 0 and done)
    assert (f"2 kinds left out, with no right to list: gadgets.{widgets.group}"
            in outcome.stdout.splitlines()[-1])
    for flag in ("--kind=Widget,Gadget", f"--watch=gadgets.{widgets.group}"):
        assert vitals.run("check", "--discover", flag, kubeconfig=kubeconfig).code == 3

    with HttpRelay(cluster, token=token) as relay:
        daemon = vitals.serve("--discover", kubeconfig=relay.kubeconfig,
                              config={"timing": {"discovery": "1h", "watch": "1s"}})
        eventually(lambda: len(relay.seen("watch")) >= 4)
        refused = [one for one in relay.exchanges if one.status == 403]
        assert len(refused) == 2 + 16  # and the evidence
        assert daemon.log.count("left out") == 1 and "cannot list" not in daemon.log
        metrics = daemon.metrics()
        assert metrics.value("kube_vitals_kinds_not_covered") == 2
        assert not metrics.select("kube_vitals_source_state", kind="Gadget")

        api.grant(namespace, "reader", gadgets.rules("list", "watch"))
        eventually(lambda: daemon.source("Widget")["state"] == "forbidden")
        daemon.signal(signal.SIGHUP)
        eventually(lambda: daemon.verdict("broken") == ("degraded", "PhaseFailed"))
