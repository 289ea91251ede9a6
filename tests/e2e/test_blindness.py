"""Nothing is called healthy while something that could be selected cannot be seen."""

import contextlib
import fnmatch
import json
import random
import threading
from urllib.parse import urlencode

import pytest

import rig
from rig import eventually
from rig.relays import HttpRelay
from rig.widgets import Widgets

QUICK = {"discovery": "200ms", "request": "3s"}


@pytest.fixture
def widgets(api, group, namespace):
    return Widgets(api, group, namespace).install(web=1)


@pytest.fixture
def unreachable(cluster):
    return cluster.unreachable_kubeconfig()


def clusters(**kubeconfigs):
    return [{"name": name, "kubeconfig": str(path)} for name, path in kubeconfigs.items()]


def test_a_cluster_that_was_never_reached_may_hold_what_is_selected(
        vitals, cluster, widgets, unreachable):
    config = {"clusters": clusters(up=cluster.kubeconfig, down=unreachable),
              "namespaces": [widgets.namespace], "watch": ["*.example.com"]}
    daemon = vitals.serve(config=config)
    for key, value in (("kind", "Widget"), ("kind", "widgets"), ("group", widgets.group)):
        assert vitals.run("check", f"--{key}={value}", config=config).code == 3
        assert daemon.get(f"/api/v1/health?strict&{key}={value}").status == 503
        assert daemon.get(f"/api/v1/health?strict&{key}={value}&cluster=up").status == 200


def test_wait_waits_for_a_slow_cluster(vitals, cluster, api, widgets, cleanup):
    api.create_namespace(far := f"{widgets.namespace}-far")
    Widgets(api, widgets.group, far).put(broken=-1)
    answering = threading.Event()
    relay = cleanup.enter_context(HttpRelay(cluster, lambda _: answering.wait(60) and None))
    cleanup.callback(answering.set)
    near, slow = clusters(near=cluster.kubeconfig, slow=relay.kubeconfig)
    config = {"clusters": [near | {"namespaces": [widgets.namespace]},
                           slow | {"namespaces": [far]}], "timing": {"request": "60s"}}
    check = vitals.spawn("check", "--watch=*.example.com", "--kind=Widget", "--wait=5s",
                         config=config)
    check.wait_until(lambda: "1 healthy; 1 source not read" in check.log)
    answering.set()
    assert check.wait() == 2 and "broken" in check.log


@pytest.mark.parametrize("flag, right", [
    ("name", "web"), ("kind", "widget"), ("group", "example.com"), ("namespace", "shop")])
def test_one_slip_among_several_values_is_named(vitals, flag, right):
    dump = json.dumps(Widgets(None, "example.com", "shop").object("web"))
    arguments = ("check", "--from=-", "--watch=*.example.com")
    assert vitals.run(*arguments, f"--{flag}={right}", stdin=dump).code == 0
    outcome = vitals.run(*arguments, f"--{flag}={right},misspelt", stdin=dump)
    assert outcome.code == 3 and f"nothing matches {flag}=misspelt" in outcome.stdout
    answer = vitals.run(*arguments, f"--{flag}={right},misspelt", "-o=json", stdin=dump).json()
    assert (answer["state"], answer["unmatched"]) == ("unknown", [f"{flag}=misspelt"])


def test_a_pattern_that_has_matched_is_blind_while_discovery_is(vitals, cluster, api, widgets):
    refusing = threading.Event()

    def step_in(exchange):
        return "/api/v1/secrets" if refusing.is_set() and exchange.path == "/apis" else None

    token = api.service_account(widgets.namespace, "reader")
    api.grant(widgets.namespace, "reader",
              [{"apiGroups": [widgets.group], "resources": ["*"], "verbs": ["list", "watch"]}])
    with HttpRelay(cluster, step_in, token) as relay:
        daemon = vitals.serve(f"--watch=*.{widgets.group}", "--custom-resource-state-only",
                              kubeconfig=relay.kubeconfig, config={"timing": QUICK})
        eventually(lambda: daemon.health()["state"] == "healthy")
        refusing.set()
        Widgets(api, widgets.group, widgets.namespace, "Gadget").install(new=-1)
        eventually(lambda: daemon.source("*")["state"] == "forbidden")
        assert daemon.health()["state"] == "unknown"
        assert daemon.metrics().lit("kube_vitals_source_state", "state", kind="*") == "forbidden"
        refusing.clear()
        eventually(lambda: daemon.health()["state"] == "degraded")
        assert [source["kind"] for source in daemon.health()["sources"]] == ["Gadget", "Widget"]


def test_a_list_item_with_no_name_is_unknown_and_hides_no_other(vitals, cluster, api, widgets):
    listed = api.request("GET", f"/apis/{widgets.group}/v1/widgets")
    listed["items"].append({"metadata": {}, "status": {"phase": "Ready"}})
    body = json.dumps(listed).encode()
    with HttpRelay(cluster, lambda asked: body if asked.verb == "list" else None) as relay:
        outcome = vitals.run("check", f"--watch=widgets.{widgets.group}", "-o=json",
                             f"--group={widgets.group}", kubeconfig=relay.kubeconfig)
    assert outcome.code == 3
    assert [(item["name"], item["reason"]) for item in outcome.json()["objects"]] == [
        ("(unnamed 1)", "ObjectRefused"), ("web", "PhaseReady")]


def test_a_list_kind_can_be_any_word(vitals, cluster, api, group, namespace):
    widgets = Widgets(api, group, namespace)
    crd = widgets.crd()
    crd["spec"]["names"]["listKind"] = "WidgetCollection"
    api.install_crds([crd])
    widgets.put(broken=-1)
    assert vitals.run("check", f"--watch=widgets.{group}", kubeconfig=cluster.kubeconfig).code == 2


def test_a_shard_that_has_listed_nothing_says_which_it_is(vitals, unreachable):
    health = vitals.serve("--shard=1", "--total-shards=3", kubeconfig=unreachable).health()
    assert (health["shard"], health["totalShards"]) == (1, 3)


@pytest.mark.parametrize("blindness", ["unreachable", "lost", "forbidden", "slow"])
def test_no_filter_is_healthy_while_a_source_that_could_match_is_blind(
        vitals, cluster, api, group, namespace, unreachable, cleanup, tmp_path, blindness):
    """Two clusters hold the same healthy objects; some kinds of the second cannot be seen."""
    rng = random.Random(blindness)
    kinds = [(f"a.{group}", "Widget", "widgets"), (f"b.{group}", "Widget", "widgets"),
             (f"a.{group}", "Person", "people"), (group, "Gadget", "gadgets")]
    api.install_crds([rig.custom_resource_definition(g, kind, plural=plural)
                      for g, kind, plural in kinds])
    for g, kind, _ in kinds:
        Widgets(api, g, namespace, kind).put(web=1)

    hidden, second, cut = kinds, unreachable, threading.Event()
    if blindness == "forbidden":
        hidden = rng.sample(kinds, 2)
        second = cluster.write_kubeconfig(api.service_account(namespace, "reader"))
        api.grant(namespace, "reader", [
            {"apiGroups": [g], "resources": [plural], "verbs": ["list", "watch"]}
            for g, kind, plural in kinds if (g, kind, plural) not in hidden])
    elif blindness != "unreachable":
        def step_in(exchange):
            if blindness == "slow":
                cut.wait(120)
            return b"no API server" if cut.is_set() else None
        relay = cleanup.enter_context(HttpRelay(cluster, step_in))
        relay.lock = contextlib.nullcontext()
        cleanup.callback(cut.set)
        second = relay.kubeconfig

    choices = [f"*.{group}", f"*.a.{group}", f"widgets.*.{group}", f"person.a.{group}",
               f"people.a.{group}", f"[gw]*.{group}", f"widget.b.{group}"]
    healthy = blind = 0
    for _ in range(3):
        if blindness == "lost":
            cut.clear()
        patterns = rng.sample(choices, 2)
        config = {"clusters": clusters(first=cluster.kubeconfig, second=second), "watch": patterns,
                  "timing": {"discovery": "200ms", "request": "60s"}}
        daemon = vitals.serve(config=config, ready=blindness != "slow")
        eventually(lambda: daemon.health(cluster="first")["state"] == "healthy")
        if blindness == "lost":
            cut.set()
            eventually(lambda: daemon.health(cluster="second")["counts"]["healthy"] == 0)

        at_risk = [(g, kind, plural) for g, kind, plural in hidden
                   if any(fnmatch.fnmatch(f"{name}.{g}", pattern)
                          for pattern in patterns for name in (kind.lower(), plural))]
        waited = False
        for _ in range(60):
            g, kind, plural = rng.choice(kinds)
            filters = dict(rng.sample([
                ("kind", rng.choice([kind, plural, f"{plural}.{g}", f"{kind}.{g}"])), ("group", g),
                ("name", "web"), ("namespace", namespace),
                ("cluster", rng.choice(["first", "second", "first,second"]))], rng.randint(1, 3)))
            could_match = filters.get("cluster") != "first" and any(
                filters.get("group", g) == g
                and filters.get("kind", kind) in (kind, plural, f"{plural}.{g}", f"{kind}.{g}")
                for g, kind, plural in at_risk)
            status = daemon.get(f"/api/v1/health?strict&{urlencode(filters)}").status
            assert status == 503 or not could_match, (patterns, filters)
            healthy += status == 200
            blind += could_match
            if could_match and blindness != "slow" and not waited:
                waited = True
                flags = [f"--{key}={value}" for key, value in filters.items()]
                assert vitals.run("check", "--wait=0s", *flags, config=config).code == 3
    assert healthy > 0 and blind > 0
