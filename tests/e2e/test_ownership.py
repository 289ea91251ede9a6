"""Labels from Namespaces, objects set aside, and one team's own thresholds."""

import pytest

import rig
from rig import eventually
from rig.vpn import timestamp
from rig.widgets import Widgets

NOON = "2026-01-15T12:00:00Z"


def widget(name, namespace="shop", phase="Failed", **metadata):
    return {"apiVersion": "example.com/v1", "kind": "Widget", "status": {"phase": phase},
            "metadata": {"name": name, "namespace": namespace, **metadata}}


def space(name, **labels):
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}}


def teams(metrics):
    return {sample.labels["name"]: sample.labels.get("label_team")
            for sample in metrics.select("kube_vitals_health")}


@pytest.fixture
def run(vitals):
    def command(name, objects, *flags, now=NOON, config=None):
        return vitals.run(name, f"--now={now}", "--from=-", "--discover", *flags, config=config,
                          stdin=rig.dump(objects))
    return command


def test_an_object_has_its_namespace_s_label_unless_it_has_its_own(run):
    dump = [widget("plain"), widget("own", labels={"team": "db"}), widget("none", "other"),
            space("shop", team="web", tier="gold"), space("other")]
    assert teams(run("metrics", dump, "--namespace-labels=team").metrics()) == {
        "plain": "web", "own": "db", "none": None}
    assert teams(run("metrics", dump, "--labels=team").metrics())["plain"] is None
    listed = run("check", dump, "--namespace-labels=team,tier", "-l=team=db", "-o=json").json()
    assert [item["labels"] for item in listed["objects"]] == [{"team": "db", "tier": "gold"}]
    assert "hold no Namespaces" in run("check", dump[:1], "--namespace-labels=team").stderr
    clash = run("validate", [], "--labels=a.b", "--namespace-labels=a-b")
    assert clash.code != 0 and "label_a_b" in clash.stdout + clash.stderr


def test_each_shard_follows_a_change_of_label(vitals, cluster, api, group, namespace):
    widgets = Widgets(api, group, namespace).install(**{f"w-{n}": 1 for n in range(20)})
    shards = [vitals.serve(f"--watch=widgets.{group}", "--namespace-labels=team", f"--shard={n}",
                           "--total-shards=2", kubeconfig=cluster.kubeconfig) for n in (0, 1)]
    for team in ("web", "db", None):
        api.request("PATCH", f"/api/v1/namespaces/{namespace}",
                    {"metadata": {"labels": {"team": team}}}, "application/merge-patch+json")
        eventually(lambda: all(set(teams(shard.metrics()).values()) == {team} for shard in shards))
    assert sum(len(teams(shard.metrics())) for shard in shards) == len(widgets.listed())


def test_verdicts_go_on_without_the_right_that_describe_names(vitals, cluster, api, group,
                                                              namespace):
    widgets = Widgets(api, group, namespace).install(sound=1)
    flags = (f"--watch=widgets.{group}", "--namespace-labels=team")
    kubeconfig = cluster.write_kubeconfig(api.service_account(namespace, "reader"))
    rules = vitals.run("describe", "rbac", "-o=json", *flags).json()["rules"]
    api.grant(namespace, "reader", [rule for rule in rules if rule["apiGroups"] != [""]])
    outcome = eventually(lambda: (done := vitals.run("check", *flags, kubeconfig=kubeconfig))
                         .code == 0 and done)
    assert "forbidden  Namespace" in outcome.stdout and "1 healthy" in outcome.stdout

    daemon = vitals.serve(*flags, kubeconfig=kubeconfig)
    widgets.wait_for_state(daemon, "live")
    assert daemon.metrics().select("kube_vitals_source_state", kind="Namespace",
                                   state="forbidden")[0].value == 1
    api.grant(namespace, "reader", rules)
    eventually(lambda: "Namespace" not in vitals.run("check", *flags, kubeconfig=kubeconfig).stdout)


@pytest.mark.parametrize("until, state", [
    ("2026-01-15T13:00:00Z", "suspended"), ("2026-01-15T14:00:00+01:00", "suspended"),
    ("2026-01-15T11:00:00Z", "degraded"), ("tomorrow", "degraded"), ("", "degraded")])
def test_an_annotation_sets_an_object_aside(run, until, state):
    marked = widget("a", annotations={"kube-vitals/ignore-until": until})
    outcome = run("check", [marked], "-o=json")
    [item] = outcome.json()["objects"]
    assert (item["state"], outcome.code) == (state, 0 if state == "suspended" else 2)
    if state == "suspended":
        assert item["reason"] == "Ignored"
        assert item["message"].startswith(
            "Ignored until 2026-01-15T13:00:00Z, and otherwise degraded (PhaseFailed): ")
    assert ("ignore-until" in outcome.stderr) == (not until.startswith("2026"))


def test_what_is_set_aside_comes_back_with_no_event(vitals, cluster, api, group, namespace):
    widgets = Widgets(api, group, namespace).install(a=-1)
    daemon = vitals.serve(f"--watch=widgets.{group}", kubeconfig=cluster.kubeconfig)
    api.patch(widgets.object("a"),
              {"metadata": {"annotations": {"kube-vitals/ignore-until": timestamp(-8)}}})
    eventually(lambda: daemon.verdict("a") == ("suspended", "Ignored"))
    eventually(lambda: daemon.verdict("a") == ("degraded", "PhaseFailed"))


def test_the_first_override_that_matches_sets_the_thresholds(run):
    def creating(name, namespace, **labels):
        return widget(name, namespace, "Creating", labels=labels,
                      creationTimestamp="2026-01-15T11:30:00Z")

    config = {"overrides": [
        {"kinds": ["Gadget", "*.other.com"], "thresholds": {"progress": "9h"}},
        {"namespaces": ["slow"], "selector": "tier=db", "thresholds": {"stuckDeleting": "1h"}},
        {"namespaces": ["slow"], "kinds": ["widgets.example.com"],
         "thresholds": {"progress": "1h"}},
    ]}
    listed = run("check", [creating("usual", "shop"), creating("patient", "slow"),
                           creating("db", "slow", tier="db")], "-o=json", config=config).json()
    assert {item["name"]: item["state"] for item in listed["objects"]} == {
        "usual": "degraded", "patient": "progressing", "db": "degraded"}


@pytest.mark.parametrize("entry, cause", [
    ({"thresholds": {"progres": "1h"}}, 'did you mean "progress"'),
    ({"namespace": "a", "thresholds": {"progress": "1h"}}, 'did you mean "namespaces"'),
    ({"selector": "a in (", "thresholds": {"progress": "1h"}}, "selector"),
    ({"kinds": ["Widget"]}, "sets no thresholds")])
def test_a_slip_in_an_override_is_named(vitals, entry, cause):
    outcome = vitals.run("validate", config={"overrides": [entry]})
    assert outcome.code != 0 and cause in outcome.stdout + outcome.stderr
