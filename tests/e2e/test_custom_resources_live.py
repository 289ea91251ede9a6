"""Configured and watched kinds, as the daemon meets them on a real API server."""

import signal
import threading
import time
from collections import Counter

import pytest
import yaml

import rig
from rig import custom_resource_definition, eventually
from rig.examples import NOW

DEPTH = "kube_customresource_depth"


def gauge(name="depth", path=("status", "depth")):
    return {"name": name, "each": {"type": "Gauge", "gauge": {"path": list(path)}}}


def entry(group, kind="Queue", version="*", **keys):
    return {
        "groupVersionKind": {"group": group, "kind": kind, "version": version},
        "labelsFromPath": {"name": ["metadata", "name"], "namespace": ["metadata", "namespace"]},
        "metrics": [gauge()],
    } | keys


def write(path, *entries):
    """Returns the flag that names the file."""
    rig.replace_file(path, yaml.safe_dump({"spec": {"resources": list(entries)}}))
    return f"--custom-resource-state={path}"


def thing(group, name, kind="Queue", version="v1", **status):
    return {"apiVersion": f"{group}/{version}", "kind": kind, "metadata": {"name": name},
            "status": status}


def conditions(**statuses):
    return [{"type": name, "status": status, "reason": "Because",
             "lastTransitionTime": "2026-01-01T00:00:00Z"} for name, status in statuses.items()]


@pytest.fixture
def config(tmp_path):
    return tmp_path / "resources.yaml"


@pytest.fixture
def queues(api, group):
    api.install_crds([custom_resource_definition(group, "Queue")])


def test_a_wildcard_version_gives_each_object_once(vitals, cluster, api, group, namespace, config):
    stored = custom_resource_definition(group, "Queue", ["v1beta1", "v1", "v2alpha1"])
    retired = custom_resource_definition(group, "Topic", ["v2", "v1alpha1", "v1beta1", "v1beta2"])
    api.install_crds([stored, retired])
    api.apply(thing(group, "q", depth=1), namespace)
    api.apply(thing(group, "t", "Topic", "v2", depth=2), namespace)
    retired["spec"]["versions"][0]["served"] = False
    api.apply(retired)
    eventually(lambda: "v2" not in [
        version["version"] for version in api.request("GET", f"/apis/{group}")["versions"]])

    flag = write(config, entry(group, "*"))
    metrics = vitals.serve(flag, kubeconfig=cluster.kubeconfig).metrics()
    assert sorted((sample.labels["name"], sample.labels["customresource_version"])
                  for sample in metrics.select(DEPTH)) == [("q", "v1beta1"), ("t", "v1beta2")]


def test_a_named_version_is_the_one_read(vitals, cluster, api, group, namespace, config):
    api.install_crds([custom_resource_definition(group, "Queue", ["v1", "v2"])])
    api.apply(thing(group, "q", depth=1), namespace)
    flag = write(config, *(entry(group, version=version) for version in ("v1", "v2", "v3")))
    daemon = vitals.serve(flag, kubeconfig=cluster.kubeconfig)
    assert sorted(sample.labels["customresource_version"]
                  for sample in daemon.metrics().select(DEPTH)) == ["v1", "v2"]
    assert daemon.log.count("matches no kind") == daemon.log.count(f"Queue.{group}/v3") == 1
    assert daemon.metrics().lit("kube_vitals_source_state", "state", kind="Queue/v3") == "absent"


@pytest.mark.parametrize("denylist", [False, True])
def test_needs_no_right_to_list_crds_and_keeps_cluster_scoped_kinds(
        vitals, cluster, api, group, namespace, config, denylist):
    api.install_crds([custom_resource_definition(group, "Queue"),
                      custom_resource_definition(group, "Region", namespaced=False)])
    api.apply(thing(group, "wanted", depth=1), namespace)
    api.apply(thing(group, "elsewhere", depth=2), "default")
    api.apply(thing(group, "north", "Region", depth=3))
    api.apply({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease",
               "metadata": {"name": "leader"}, "spec": {"leaseDurationSeconds": 4}}, namespace)
    token = api.service_account(namespace, "reader")
    api.grant(namespace, "reader", [{"apiGroups": [group, "coordination.k8s.io"],
                                     "resources": ["*"], "verbs": ["list", "watch"]}])
    flag = write(config, entry(group, "*"), entry(
        "coordination.k8s.io", "Lease", metrics=[gauge("lease", ["spec", "leaseDurationSeconds"])]))

    daemon = vitals.serve(
        flag, "--namespaces-denylist=default" if denylist else f"--namespaces={namespace}",
        kubeconfig=cluster.write_kubeconfig(token))
    eventually(lambda: {sample.labels["name"] for sample in daemon.metrics().select(DEPTH)}
               == {"wanted", "north"})
    assert daemon.metrics().value("kube_customresource_lease", namespace=namespace) == 4


def test_failures_are_counted_and_logged_once_but_missing_fields_are_not(
        vitals, cluster, api, group, namespace, config, queues):
    phase = {"name": "phase", "each": {"type": "StateSet", "stateSet": {
        "path": ["status", "phase"], "labelName": "phase", "list": ["Up"]}}}
    hushed = gauge("hushed") | {"errorLogV": 5}
    flag = write(config,
                 entry(group, metrics=[gauge(), gauge("optional", ["spec", "x"]), phase, hushed]),
                 entry(group, "Misspelt"), entry(f"other.{group}", "*"))
    bad = api.apply(thing(group, "garbled", depth="CANARY", phase="CANARY"), namespace)
    daemon = vitals.serve(flag, kubeconfig=cluster.kubeconfig)
    api.patch(bad, {"status": {"depth": "CANARY again"}})

    def counted():
        return {sample.labels["field"]: sample.value for sample in daemon.metrics().select(
            "kube_vitals_unreadable_fields_total", group=group, kind="Queue")}
    eventually(lambda: counted().get(DEPTH) == 2)
    assert counted().keys() == {DEPTH, "kube_customresource_phase", "kube_customresource_hushed"}
    for name in (DEPTH, "kube_customresource_phase"):
        [line] = [line for line in daemon.log.splitlines() if name in line]
        assert f"{namespace}/garbled" in line
    assert not any(word in daemon.log for word in ("optional", "hushed", "CANARY"))

    for unmatched in ({"group": group, "kind": "Misspelt"}, {"group": f"other.{group}"}):
        assert daemon.metrics().lit("kube_vitals_source_state", "state", **unmatched) == "absent"
    assert daemon.log.count("Misspelt") == 1


def test_a_reload_leaves_no_gap_and_bad_yaml_keeps_the_last_config(
        vitals, cluster, api, group, namespace, config, queues):
    api.apply(thing(group, "q", depth=1), namespace)
    daemon = vitals.serve(write(config, entry(group)), kubeconfig=cluster.kubeconfig)
    seen, done = Counter(), threading.Event()

    def scrape():
        while not done.wait(0.01):
            try:
                seen[daemon.metrics().value(DEPTH)] += 1
            except (OSError, AssertionError) as error:
                seen[repr(error)] += 1

    def reloaded_well():
        return daemon.metrics().value("kube_vitals_config_last_reload_successful")

    scraper = threading.Thread(target=scrape)
    scraper.start()
    try:
        write(config, entry(group, metrics=[gauge(), gauge("added")]))
        eventually(lambda: daemon.metrics().value("kube_customresource_added") == 1)
        config.write_text("spec: [")
        eventually(lambda: reloaded_well() == 0)
        assert daemon.metrics().value("kube_customresource_added") == 1
        assert f"{config}:" in daemon.log
        write(config, entry(group))
        eventually(lambda: "kube_customresource_added" not in daemon.metrics().names)
        eventually(lambda: reloaded_well() == 1)
    finally:
        done.set()
        scraper.join()
    assert seen.keys() == {1}


def test_an_optional_file_is_read_once_it_is_there(
        vitals, cluster, api, group, namespace, config, queues):
    api.apply(thing(group, "q", depth=1), namespace)
    flags = [f"--custom-resource-state-config-file={config}",
             "--continue-without-custom-resource-state-config-file"]
    refused = vitals.run("metrics", flags[0], kubeconfig=cluster.kubeconfig)
    assert refused.code != 0 and str(config) in refused.stderr

    daemon = vitals.serve(*flags, kubeconfig=cluster.kubeconfig)
    write(config, entry(group))
    eventually(lambda: daemon.metrics().value(DEPTH) == 1)
    assert vitals.run("metrics", *flags, kubeconfig=cluster.kubeconfig).metrics().value(DEPTH) == 1


def test_one_teams_broken_file_costs_no_other_teams_metrics(
        vitals, cluster, api, group, namespace, tmp_path, queues):
    api.apply(thing(group, "q", depth=1), namespace)
    teams = tmp_path / "teams"
    teams.mkdir()
    write(teams / "a.yaml", entry(group, metricNamePrefix="a"))
    (teams / "b.yaml").write_text("spec:\n  resources: [\n")
    flag = f"--custom-resource-state={teams}"
    daemon = vitals.serve(flag, kubeconfig=cluster.kubeconfig)
    assert daemon.metrics().value("a_depth") == 1
    assert daemon.metrics().value("kube_vitals_config_errors") == 1
    assert f"{teams}/b.yaml:" in daemon.log
    assert vitals.run("validate", flag).code != 0

    # Nor does it hold up their changes.
    write(teams / "c.yaml", entry(group, metricNamePrefix="c"))
    eventually(lambda: daemon.metrics().value("c_depth") == 1)
    write(teams / "b.yaml", entry(group, metricNamePrefix="b"))
    (teams / "a.yaml").unlink()
    eventually(lambda: {"a_depth", "b_depth", "c_depth"} & daemon.metrics().names
               == {"b_depth", "c_depth"})
    eventually(lambda: daemon.metrics().value("kube_vitals_config_errors") == 0)


def test_readiness_access_and_freshness_show_per_kind(vitals, new_cluster, group, config):
    cluster = new_cluster()
    api = cluster.api
    api.install_crds([custom_resource_definition(group, kind) for kind in ("Queue", "Topic")])
    api.apply(thing(group, "q", depth=1), "default")
    token = api.service_account("default", "reader")
    api.grant("default", "reader",
              [{"apiGroups": [group], "resources": ["queues"], "verbs": ["list", "watch"]}])

    def state(kind):
        return daemon.metrics().lit("kube_vitals_source_state", "state", group=group, kind=kind)

    cluster.apiserver.signal(signal.SIGSTOP)
    daemon = vitals.serve(write(config, entry(group, "*")), ready=False,
                          kubeconfig=cluster.write_kubeconfig(token))
    time.sleep(0.5)
    assert (daemon.get("/readyz").status, daemon.get("/metrics").status) == (503, 503)
    cluster.apiserver.signal(signal.SIGCONT)
    daemon.wait_ready()
    assert daemon.metrics().value(DEPTH) == 1
    assert (state("Queue"), state("Topic")) == ("live", "forbidden")

    cluster.stop()
    eventually(lambda: state("Queue") == "stale")
    assert daemon.metrics().value(DEPTH) == 1


def test_a_crd_that_comes_and_goes_touches_no_other_kind(
        vitals, cluster, api, group, namespace, config, queues):
    api.apply(thing(group, "q", depth=1), namespace)
    daemon = vitals.serve(write(config, entry(group, "*")), kubeconfig=cluster.kubeconfig)
    eventually(lambda: cluster.watches(group=group, resource="queues") == 1)
    before = cluster.lists(group=group, resource="queues")

    topics = api.install_crds([custom_resource_definition(group, "Topic")])
    api.apply(thing(group, "t", "Topic", depth=2), namespace)
    eventually(lambda: daemon.metrics().value(DEPTH, name="t") == 2)
    api.remove_crds(topics)
    eventually(lambda: not daemon.metrics().value(
        "kube_vitals_source_state", group=group, kind="Topic", state="live"))
    assert [sample.labels["name"] for sample in daemon.metrics().select(DEPTH)] == ["q"]
    eventually(lambda: cluster.watches(group=group, resource="queues") == 1)
    assert cluster.lists(group=group, resource="queues") == before
    eventually(lambda: cluster.watches(group=group, resource="topics") == 0)


def test_it_listens_where_kube_state_metrics_would(
        vitals, cluster, api, group, namespace, config, queues):
    api.apply(thing(group, "q", depth=1), namespace)
    port, telemetry = rig.free_port(), rig.free_port()
    write(config, entry(group, metrics=[gauge(), gauge("denied")]))
    process = vitals.spawn(
        "--custom-resource-state-only=true", "--custom-resource-state-config", config.read_text(),
        "--host=127.0.0.1", f"--port={port}", "--telemetry-host=127.0.0.1",
        f"--telemetry-port={telemetry}", "--metric-denylist=deni.d", "--enable-gzip-encoding",
        kubeconfig=cluster.kubeconfig)
    process.wait_until(lambda: rig.fetch(f"http://127.0.0.1:{telemetry}/readyz").status == 200)
    for probe in ("healthz", "livez"):
        assert rig.fetch(f"http://127.0.0.1:{port}/{probe}").status == 200
    page = rig.fetch(f"http://127.0.0.1:{port}/metrics",
                     {"Accept": "application/openmetrics-text", "Accept-Encoding": "gzip"}).text
    assert rig.Metrics(page).value(DEPTH) == 1
    assert f"# TYPE {DEPTH} gauge\n" in page and "denied" not in page
    own = rig.Metrics(rig.fetch(f"http://127.0.0.1:{telemetry}/metrics").text).names
    assert "process_cpu_seconds_total" in own and DEPTH not in own
    assert process.terminate() == 0


def test_watch_judges_any_kind_by_conventions(vitals, cluster, api, group, namespace):
    api.install_crds([custom_resource_definition(f"a.{group}", "Queue", status_subresource=True)])
    ready = api.apply(thing(f"a.{group}", "ready", observedGeneration=1,
                            conditions=conditions(Ready="True")), namespace)
    api.apply(thing(f"a.{group}", "silent", replicas=1), namespace)
    daemon = vitals.serve("--watch", f"*.{group}", "--watch", f"queues.a.{group}",
                          kubeconfig=cluster.kubeconfig,
                          config={"thresholds": {"stuckDeleting": "2s"}})
    assert daemon.verdict("ready") == ("healthy", "Ready")
    assert daemon.verdict("silent") == ("unknown", "NoEvidence")
    metrics, mine = daemon.metrics(), {"group": f"a.{group}", "kind": "Queue", "name": "ready"}
    assert metrics.lit("kube_vitals_resource_condition", "status", type="Ready", **mine) == "True"
    assert metrics.value("kube_vitals_resource_condition_info", reason="Because", **mine) == 1
    assert metrics.value(
        "kube_vitals_resource_condition_transition_timestamp_seconds", **mine) == 1767225600
    assert metrics.value("kube_vitals_resource_creation_timestamp_seconds",
                         **mine) == pytest.approx(time.time(), abs=120)

    api.patch(ready, {"metadata": {"finalizers": ["example.com/drain"]}, "spec": {"size": 2}})
    eventually(lambda: daemon.verdict("ready") == ("progressing", "GenerationBehind"))
    assert daemon.metrics().value("kube_vitals_resource_generation_lag", **mine) == 1
    api.delete(ready)
    eventually(lambda: daemon.verdict("ready") == ("degraded", "StuckDeleting"))
    assert daemon.metrics().value("kube_vitals_health", state="degraded", **mine) == 1
    assert daemon.metrics().value("kube_vitals_resource_deletion_timestamp_seconds", **mine)

    api.install_crds([custom_resource_definition(f"b.{group}", "Region", namespaced=False)])
    api.apply(thing(f"b.{group}", "later", "Region",
                    conditions=conditions(Ready="True", Synced="False")))
    eventually(lambda: daemon.verdict("later") == ("degraded", "NotSynced"))
    checked = vitals.run("check", "--watch", f"Region.b.{group}", "--group", f"b.{group}",
                         kubeconfig=cluster.kubeconfig)
    assert checked.code == 2 and "NotSynced" in checked.stdout


def test_a_pattern_yields_to_built_in_collectors_and_to_their_being_off(
        vitals, cluster, api, namespace, builtin_crds):
    api.apply_all(rig.load_objects(rig.ROOT / "tests/samples/vpn.yaml"), namespace)

    def verdicts(*flags):
        report = vitals.run("check", "-o", "json", NOW, *flags,
                            f"--namespaces={namespace}", kubeconfig=cluster.kubeconfig).json()
        return sorted((item["kind"], item["name"], item["reason"]) for item in report["objects"])

    watched = verdicts("--watch", "*.vpn.beebs.dev")
    assert watched == verdicts()
    assert {"MaskProvider", "Mask"} <= {kind for kind, _, _ in watched}
    assert "MaskConsumer" not in {kind for kind, _, _ in watched}


def test_no_pattern_reads_secrets(vitals, cluster, api, namespace):
    api.apply({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "key"}}, namespace)
    report = vitals.run("check", "-o", "json", "--watch", "secret*.*", f"--namespaces={namespace}",
                        kubeconfig=cluster.kubeconfig).json()
    assert not [item for item in report["objects"] + report["sources"] if item["kind"] == "Secret"]


def test_health_rules_and_a_label_selector(vitals, cluster, api, group, namespace, config, queues):
    mine = api.apply(thing(group, "mine", depth=1, phase="Pending")
                     | {"metadata": {"name": "mine", "labels": {"team": "shop"}}}, namespace)
    api.apply(thing(group, "theirs", depth=2, phase="Pending"), namespace)
    pending = {"path": ["status", "phase"], "equals": "Pending"}
    flag = write(config, entry(group, labelSelector="team=shop", health=[
        pending | {"heldFor": "1s", "state": "degraded", "reason": "Stuck"},
        pending | {"state": "progressing", "reason": "Starting"}]))
    daemon = vitals.serve(flag, kubeconfig=cluster.kubeconfig)
    eventually(lambda: daemon.verdict("mine") == ("degraded", "Stuck"))
    assert daemon.verdict("theirs") is None
    assert [sample.labels["name"] for sample in daemon.metrics().select(DEPTH)] == ["mine"]

    api.patch(mine, {"status": {"phase": "Other"}})
    eventually(lambda: daemon.verdict("mine") == ("unknown", "NoRuleMatched"))
    api.patch(mine, {"metadata": {"labels": None}})
    eventually(lambda: daemon.verdict("mine") is None and not daemon.metrics().select(DEPTH))


def test_shards_together_give_the_unsharded_series(
        vitals, cluster, api, group, namespace, config, queues, builtin_crds):
    api.apply_all(rig.load_objects(rig.ROOT / "tests/samples/vpn.yaml"), namespace)
    for number in range(30):
        api.apply(thing(group, f"q{number}", depth=number, conditions=conditions(Ready="True")),
                  namespace)
    flags = [write(config, entry(group)), "--watch", f"*.{group}", f"--namespaces={namespace}", NOW]

    def scrape(*more):
        return vitals.serve(*flags, *more, kubeconfig=cluster.kubeconfig).metrics()

    def object_series(pages):
        return Counter((sample.name, *sorted(sample.labels.items()), sample.value)
                       for page in pages for sample in page.samples
                       if sample.labels.get("namespace") == namespace)

    def counts(pages):
        total = Counter()
        for page in pages:
            for sample in page.select("kube_vitals_objects"):
                total[sample.labels["kind"], sample.labels["state"]] += sample.value
        return total

    whole = scrape()
    shards = [scrape("--total-shards=3", choice)
              for choice in ("--shard=0", "--shard=1", "--pod=kube-vitals-2")]
    assert len(whole.select(DEPTH)) == 30 and whole.select("kube_vitals_maskprovider_max_slots")
    assert all(shard.select(DEPTH) for shard in shards)
    assert object_series(shards) == object_series([whole])
    assert counts(shards) == counts([whole])
