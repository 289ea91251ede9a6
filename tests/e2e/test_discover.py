"""Discovery and --ignore, and what `check` says with discovery off."""

import signal
import ssl

import pytest

import rig
from rig import eventually
from rig.relays import HttpRelay
from rig.scripted import Scripted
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

    assert check() == check("--discover") == (
        2, {"broken": "PhaseFailed", "sound": "PhaseReady", "note": "NotReported"}, "")
    assert check(f"--ignore=gadget*.{group}") == (
        0, {"sound": "PhaseReady", "note": "NotReported"}, "")


def test_without_discovery_check_names_what_it_skipped_in_one_line(vitals, cluster, fleet, group):
    dump = rig.dump([kind.object("a") for kind in fleet] + [
        {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a"}}])
    for outcome, skipped in (
            (vitals.run("check", "--no-discover", kubeconfig=cluster.kubeconfig),
             "Gadget Note Widget"),
            (vitals.run("check", f"--watch=widgets.{group}", kubeconfig=cluster.kubeconfig),
             "Gadget Note"),
            (vitals.run("check", "--from=-", config={"discover": False}, stdin=dump),
             "Gadget Widget")):
        [line] = outcome.stderr.splitlines()
        assert ": " + ", ".join(f"{kind}.{group}" for kind in skipped.split()) + ";" in line
    assert names(vitals.run("check", "--from=-", "-o=json", stdin=dump).json()) == {
        "a": "PhaseReady"}


@pytest.mark.parametrize("flags, on", [
    ([], True), (["--enable=MaskConsumer"], True), (["--pod=a-0", "--total-shards=1"], True),
    (["--no-discover"], False), (["--discover=false"], False), (["--watch=as.example.com"], False),
    (["--custom-resource-state=none.yaml"], False), (["--custom-resource-state-only"], False),
    (["--custom-resource-state-config=spec: {resources: []}"], False),
    (["--discover", "--watch=as.example.com"], True)])
def test_discovery_is_on_unless_the_settings_say_what_to_read(vitals, flags, on):
    (vitals.directory / "none.yaml").write_text("spec: {resources: []}")
    outcome = vitals.run("describe", "rbac", *flags)
    assert (outcome.code, "cert-manager.io" in outcome.stdout) == (0, on)


def test_flags_for_and_against_discovery_are_refused(vitals):
    assert "disagree" in vitals.run("validate", "--discover", "--no-discover").stderr


def test_the_default_neither_misses_a_grant_nor_lists_groups_with_no_health(
        vitals, cluster, api, fleet, namespace, cleanup):
    crds = [rig.custom_resource_definition("cert-manager.io", "Issuer"),
            rig.custom_resource_definition("cilium.io", "CiliumEndpoint")]
    api.install_crds(crds)
    cleanup.callback(api.remove_crds, crds)
    api.apply({"apiVersion": "cilium.io/v1", "kind": "CiliumEndpoint",
               "metadata": {"name": "pod"}}, namespace)
    for flags, listed in (([], False), (["--discover"], True), (["--watch=*.cilium.io"], True)):
        outcome = vitals.run("check", "-o=json", *flags, kubeconfig=cluster.kubeconfig)
        kinds = {source["kind"] for source in outcome.json()["sources"]}
        assert ("CiliumEndpoint" in kinds) == listed and "Cilium" not in outcome.stderr
    assert "NotReported" in vitals.run("explain", "ciliumendpoint/pod",
                                       kubeconfig=cluster.kubeconfig).stdout

    kubeconfig = cluster.write_kubeconfig(api.service_account(namespace, "reader"))
    api.grant(namespace, "reader", fleet[0].rules("list", "watch"))
    outcome = eventually(lambda: (done := vitals.run("check", kubeconfig=kubeconfig)).code == 0
                         and done)
    assert "issuers.cert-manager.io" in outcome.stdout.splitlines()[-1]
    assert vitals.run("check", "--discover", kubeconfig=kubeconfig).code == 3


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
        refused = [one.path for one in relay.exchanges if one.status == 403]
        assert len(refused) == len(set(refused)) and "/gadgets?" in "".join(refused)
        assert daemon.log.count("left out") == 1 and "cannot list" not in daemon.log
        metrics = daemon.metrics()
        assert metrics.value("kube_vitals_kinds_not_covered") == 2
        assert not metrics.select("kube_vitals_source_state", kind="Gadget")

        api.grant(namespace, "reader", gadgets.rules("list", "watch"))
        eventually(lambda: daemon.source("Widget")["state"] == "forbidden")
        daemon.signal(signal.SIGHUP)
        eventually(lambda: daemon.verdict("broken") == ("degraded", "PhaseFailed"))


def test_aggregated_discovery_in_v2beta1(cluster, api, group, namespace, vitals):
    """As servers before 1.30 answer it."""
    statuses = []

    def as_kubernetes_1_29(request):
        beta = [each for each in request.headers["Accept"].split(",") if ";v=v2;" not in each]
        reply = rig.fetch(cluster.url + request.path, request.headers | {
            "Accept": ",".join(beta).replace("v2beta1", "v2"),
            "Authorization": f"Bearer {cluster.admin_token}"}, tls=tls)
        statuses.append(reply.status)
        etag = {"ETag": reply.headers["ETag"]} if reply.headers["ETag"] else {}
        return reply.status, etag, reply.body.replace(b"k8s.io/v2", b"k8s.io/v2beta1")

    tls = ssl.create_default_context(cafile=cluster.ca_file)
    Widgets(api, group, namespace).install(first=1)
    with Scripted(as_kubernetes_1_29) as old:
        daemon = vitals.serve(f"--watch=*.{group}", "--poll-interval=1s",
                              config={"timing": {"discovery": "1s"}},
                              kubeconfig=cluster.write_kubeconfig(cluster={"server": old.url}))
        eventually(lambda: 304 in statuses, timeout=15)  # which legacy discovery never gives
        Widgets(api, group, namespace, "Gadget").install(second=1)
        eventually(lambda: daemon.verdict("first") and daemon.verdict("second"))
        daemon.stop()
