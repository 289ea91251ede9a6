"""Reloading the config: on SIGHUP, on a change to the file, and as the kubelet updates one."""

import contextlib
import itertools
import shutil
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from rig import eventually
from rig.vpn import mask_provider

FAILURES = "kube_vitals_maskprovider_verification_failures_total"
SUCCESS = "kube_vitals_config_last_reload_successful"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.yaml"


@pytest.fixture
def settings(namespace):
    def text(**more):
        return yaml.safe_dump(
            {"namespaces": [namespace], "thresholds": {"vpnHeartbeat": "1h"}} | more)
    return text


@pytest.fixture
def serve(vitals, cluster, builtin_crds, api, namespace):
    """Starts a daemon that has seen the provider "first" fail, which no list could tell it."""
    def start(config):
        provider = api.apply(mask_provider("first", labels={"team": "red"}), namespace)
        daemon = vitals.serve(kubeconfig=cluster.kubeconfig, config=config)
        api.patch(provider, {"status": {"phase": "ErrVerifyFailed"}})
        eventually(lambda: daemon.metrics().value(FAILURES, name="first") == 1)
        api.patch(provider, {"status": {"phase": "Verifying"}})
        eventually(lambda: daemon.metrics().lit("kube_vitals_maskprovider_phase", "phase",
                                                name="first") == "Verifying")
        return daemon
    return start


def team(daemon):
    [health] = daemon.metrics().select("kube_vitals_health", name="first")
    return health.labels.get("label_team")


@contextlib.contextmanager
def no_gap(daemon):
    """Every scrape meanwhile has the provider with all its memory, and no source is in doubt."""
    def remembered():
        metrics = daemon.metrics()
        [health] = metrics.select("kube_vitals_health", name="first")
        return (health.labels["reason"], metrics.value(FAILURES, name="first"),
                metrics.value("kube_vitals_health_since_timestamp_seconds", name="first"),
                metrics.value("kube_vitals_maskprovider_phase_since_timestamp_seconds",
                              name="first"),
                metrics.lit("kube_vitals_source_state", "state", kind="MaskProvider"))

    def scrape():
        while not done.wait(0.01):
            assert remembered() == before
        assert remembered() == before

    before, done = remembered(), threading.Event()
    assert None not in before
    with ThreadPoolExecutor(1) as pool:
        scraping = pool.submit(scrape)
        try:
            yield
        finally:
            done.set()
        scraping.result()


def test_a_changed_file_applies_with_no_gap_and_no_loss_of_memory(serve, path, settings):
    path.write_text(settings())
    daemon = serve(path)
    with no_gap(daemon):
        path.write_text(settings(labels=["team"]))
        eventually(lambda: team(daemon) == "red")
        path.write_text(settings(collectors={"core.kalm.dev": False}))
        eventually(lambda: team(daemon) is None)
    assert not daemon.metrics().select("kube_vitals_source_state", group="core.kalm.dev")


def test_namespaces_can_be_widened_and_narrowed(serve, api, path, settings, namespace):
    other = f"{namespace}-other"
    [second] = api.apply_all([mask_provider("second")], other)
    path.write_text(settings())
    daemon = serve(path)
    with no_gap(daemon):
        path.write_text(settings(namespaces=[namespace, other]))
        eventually(lambda: daemon.verdict("second"))
        path.write_text(settings())
        eventually(lambda: not daemon.verdict("second"))
    api.delete(second)


def test_sighup_reloads_and_leaves_unchanged_kinds_alone(serve, path, settings):
    path.write_text(settings(watch=["things.absent.example.com"]))
    daemon = serve(path)
    with no_gap(daemon):
        for reloads in range(1, 11):
            daemon.signal(signal.SIGHUP)
            assert daemon.source("things")["state"] == "absent"
            eventually(lambda: daemon.log.count("config reloaded") == reloads)
    assert daemon.log.count("reading maskproviders") == 1
    assert daemon.log.count("matches no kind") == 1


def test_a_mounted_config_map(serve, tmp_path, settings):
    def mount(text):
        folder = volume / f"..{next(serial)}"
        folder.mkdir(parents=True)
        (folder / "config.yaml").write_text(text)
        old = (volume / "..data").resolve()
        (volume / "..data_tmp").symlink_to(folder.name)
        (volume / "..data_tmp").replace(volume / "..data")
        if old.name != "..data":
            shutil.rmtree(old)

    volume, serial = tmp_path / "volume", itertools.count()
    mount(settings())
    (volume / "config.yaml").symlink_to("..data/config.yaml")
    daemon = serve(volume / "config.yaml")
    with no_gap(daemon):
        mount(settings(labels=["team"]))
        eventually(lambda: team(daemon) == "red")
        mount(settings(labels=["tier"]))  # of the same size
        eventually(lambda: team(daemon) is None)


@pytest.mark.parametrize("bad, cause", [
    ("labels: [", "config.yaml"), ("lables: [team]", "lables"), (None, "No such file")])
def test_a_bad_file_leaves_the_last_good_config_running(serve, path, settings, bad, cause):
    path.write_text(settings(labels=["team"]))
    daemon = serve(path)
    assert daemon.metrics().value(SUCCESS) == 1
    with no_gap(daemon):
        path.write_text(bad) if bad else path.unlink()
        eventually(lambda: daemon.metrics().value(SUCCESS) == 0)
        eventually(lambda: "the last good one stays" in daemon.log)
        assert cause in daemon.log
        assert team(daemon) == "red"
        path.write_text(settings())
        eventually(lambda: daemon.metrics().value(SUCCESS) == 1 and team(daemon) is None)
    assert daemon.log.count("the last good one stays") == 1
