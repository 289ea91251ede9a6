"""The operators' own CRDs in a real API server at one end, and a real Prometheus at the other."""

import pytest

import rig
from rig.examples import NOW

EVERY_COLLECTOR = {"collectors": dict.fromkeys(
    ["vpn.beebs.dev", "hoprnet.org", "submariner.io", "interconnectedcloud.github.io",
     "core.kalm.dev"], True)}
OPERATORS = ["vpn", "submariner", "interconnect", "kalm"]


def install(cluster, crds, samples):
    installed = cluster.api.install_crds(rig.load_objects(*map(rig.shared, crds)))
    cluster.api.apply_all(rig.load_objects(*map(rig.shared, samples)))
    return installed


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    """A cluster of its own: the upstream CRDs have the same names as our minimal ones."""
    rig.shared("crds")
    with rig.Cluster(tmp_path_factory.mktemp("upstream")) as cluster:
        install(cluster, [f"crds/{name}" for name in OPERATORS],
                [f"samples/{name}.yaml" for name in OPERATORS])
        install(cluster, ["crds/hoprd/v1alpha2"], ["samples/hoprd.yaml"])
        yield cluster


def test_promql_gives_the_right_values(upstream, vitals, new_prometheus):
    modes = {"watch": [], "poll": ["--poll-interval=2s"]}
    prometheus = new_prometheus(*(
        {"targets": [vitals.serve(NOW, *flags, kubeconfig=upstream.kubeconfig).address],
         "labels": {"mode": mode, "namespace": "monitoring"}} for mode, flags in modes.items()))
    prometheus.wait_scraped(2)

    west = 'gateway="west-gw-1", local_cluster="west"'
    expected = {
        'maskprovider_active_slots{namespace="vpn", name="busy"}': 2,
        'maskprovider_max_slots{name="busy"}': 5,
        'maskprovider_max_slots{name="drained"}': 0,
        'maskprovider_active_slots{name="fresh"}': None,  # null is not 0
        'maskprovider_verification_age_seconds{name="idle"}': 8 * 3600 + 49 * 60 + 18.098,
        'maskprovider_verification_timestamp_seconds{name="idle"}': 1768446641.902,
        'maskprovider_verification_interval_seconds{name="busy"}': 36 * 3600,
        'maskprovider_verification_interval_seconds{name="shrunk"}': 2629746,  # "1M" is a month
        'maskprovider_phase{name="bad-login", phase="ErrVerifyFailed"}': 1,
        'maskprovider_phase{name="bad-login", phase="Ready"}': 0,
        'maskprovider_phase{name="unseen", phase="Unknown"}': 1,
        'hoprd_phase{name="relay-1", phase="Running"}': 1,
        'hoprd_phase{name="parked", phase="Stopped"}': 1,
        'hoprd_enabled{name="parked"}': 0,
        'submariner_gateway_active{gateway="west-gw-2"}': 0,
        f'submariner_connection_status{{{west}, remote_cluster="east", status="connected"}}': 1,
        f'submariner_connection_rtt_seconds{{{west}, remote_cluster="east", stat="last"}}':
            812.406e-6,
        f'submariner_connection_rtt_seconds{{{west}, remote_cluster="north", stat="max"}}': 62.5,
        'submariner_connection_rtt_seconds{gateway="west-gw-4"}': None,  # none of its are measured
        'health{name="blocked-recheck", state="degraded", reason="VerificationOverdue"}': 1,
    }
    for mode in modes:
        for series, value in expected.items():
            answer = prometheus.value(f'kube_vitals_{series[:-1]}, mode="{mode}"}}')
            tolerance = 0.001 if (value or 0) > 1000 else 1e-12
            assert answer == pytest.approx(value, abs=tolerance), f"{mode}: {series}"


def test_promtool_is_silent_and_no_secret_gets_out(upstream, vitals):
    options = {"kubeconfig": upstream.kubeconfig, "config": EVERY_COLLECTOR}
    assert "CANARY" in upstream.kubectl("get", "submariners,hoprds,accesstokens", "-A", "-o=json")
    daemon = vitals.serve(NOW, "--log-level=debug", **options)
    before = daemon.health(name="submariner", kind="Submariner")["objects"]
    upstream.kubectl("annotate", "--overwrite", "--all", "-A", "submariners,hoprds,accesstokens",
                     "note=CANARY-in-a-watch-event")
    rig.eventually(lambda: daemon.metrics().select("kube_vitals_events_total", kind="Submariner"))
    assert before == daemon.health(name="submariner", kind="Submariner")["objects"] != []

    scrape = daemon.metrics()  # which refuses a repeated series
    assert {source["state"] for source in daemon.health()["sources"]} == {"live"}
    assert scrape.lint() == (0, "")

    outputs = [scrape.text, daemon.get("/api/v1/health?metrics=true").text]
    for command in (["metrics"], ["check"], ["check", "-o", "json"]):
        outcome = vitals.run(*command, NOW, "--log-level=debug", "--log-format=json", **options)
        assert "bad-login" in outcome.stdout
        outputs += [outcome.stdout, outcome.stderr]
    daemon.stop()
    assert "debug" in daemon.log.lower()
    for output in [*outputs, daemon.log]:
        assert "CANARY" not in output


def test_a_kubectl_dump_gives_the_same_series_as_the_server(upstream, vitals):
    def object_series(outcome):
        return sorted((sample.name, sorted(sample.labels.items()), sample.value)
                      for sample in outcome.metrics().samples if "namespace" in sample.labels)

    kinds = upstream.kubectl("get", "crds", "-o=jsonpath={.items[*].metadata.name}").split()
    config = EVERY_COLLECTOR | {"discover": True}
    live = object_series(vitals.run("metrics", NOW, kubeconfig=upstream.kubeconfig, config=config))
    assert len(live) > 1000
    for form in ("yaml", "json"):
        dump = upstream.kubectl("get", ",".join(kinds), "-A", f"-o={form}")
        assert live == object_series(
            vitals.run("metrics", NOW, "--from=-", stdin=dump, config=config))


def test_hoprd_is_followed_from_v1alpha2_to_v1alpha3(new_cluster, vitals):
    rig.shared("crds")
    cluster = new_cluster()
    daemon = vitals.serve(NOW, kubeconfig=cluster.kubeconfig,
                          config={"timing": {"discovery": "200ms"}})
    assert daemon.source("Hoprd")["state"] == "absent"

    for version, samples in [("v1alpha2", "hoprd"), ("v1alpha3", "hoprd-v1alpha3")]:
        crds = install(cluster, [f"crds/hoprd/{version}"], [f"samples/{samples}.yaml"])
        names = [item["metadata"]["name"] for item in rig.load_objects(
            rig.shared(f"samples/{samples}.yaml")) if item["kind"] == "Hoprd"]
        rig.eventually(lambda: sorted(names) == sorted(
            sample.labels["name"] for sample in daemon.metrics().select("kube_vitals_hoprd_info")))
        assert daemon.source("Hoprd")["version"] == version
        assert daemon.metrics().lit("kube_vitals_hoprd_phase", "phase", name="solo") == "Running"

        cluster.api.remove_crds(crds)
        rig.eventually(lambda: daemon.source("Hoprd")["state"] == "absent")
        assert "kube_vitals_hoprd_info" not in daemon.metrics().names
