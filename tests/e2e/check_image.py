"""The image that scripts/check-image has built. The default run leaves this file out."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

import rig

USER = 65532
BUILDAH_ENV = {name: os.environ[name] for name in ("STORAGE_DRIVER", "BUILDAH_ISOLATION")}


def buildah(*arguments):
    return subprocess.run([rig.program("buildah"), *arguments], check=True, text=True,
                          stdout=subprocess.PIPE).stdout.strip()


@pytest.fixture
def container():
    name = buildah("from", "--pull-never", os.environ["KUBE_VITALS_IMAGE"])
    yield name
    buildah("rm", name)


def descendants(pid):
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, children.read_text().split()):
            yield child
            yield from descendants(child)


def test_holds_what_it_runs_on_with_the_licences_and_nothing_writable(container):
    root = Path(buildah("mount", container))
    paths = list(root.rglob("*"))
    files = {str(path.relative_to(root)): path.stat().st_size for path in paths if path.is_file()}
    print(f"{len(files)} files, {sum(files.values()) / 1e6:.1f} MB")
    assert sum(files.values()) < 60e6
    licences = {f"usr/share/{path}" for path in (
        "doc/kube-vitals/copyright", "doc/libc6/copyright", "doc/libcurl4/copyright",
        "doc/libcli11-dev/copyright", "common-licenses/LGPL-2.1")}
    assert {*licences, "usr/share/zoneinfo/Europe/Berlin"} <= files.keys()
    assert {name for name in files if ".so" not in name and not name.startswith("usr/share/")} == {
        "usr/bin/kube-vitals", "etc/ssl/certs/ca-certificates.crt",
        f"usr/lib/{os.uname().machine}-linux-gnu/gconv/gconv-modules"}
    assert [path for path in paths if path.stat().st_uid != 0 or path.stat().st_mode & 0o022] == []


def test_labels_name_the_version_that_it_runs(container):
    config = json.loads(buildah("inspect", container))["OCIv1"]["config"]
    version = config["Labels"]["org.opencontainers.image.version"]
    assert buildah("run", container, *config["Entrypoint"], "--version") == f"kube-vitals {version}"
    assert "KUBE_VITALS_LISTEN=:8080" in config["Env"]


def test_serves_a_cluster_as_a_pod_would(container, cluster, builtin_crds, api, tmp_path, cleanup):
    api.apply_all(rig.load_objects(rig.ROOT / "examples/vpn.yaml"))
    cluster.kubectl("apply", "--kustomize", rig.ROOT / "deploy/manifests")
    account = tmp_path / "account"
    account.mkdir()
    (account / "token").write_text(api.service_account("kube-vitals", "kube-vitals"))
    (account / "ca.crt").write_text(cluster.ca_file.read_text())
    (tmp_path / "hosts").write_text("127.0.0.1 kubernetes\n")
    (tmp_path / "nsswitch.conf").write_text("hosts: files\n")  # so that no name server is asked

    daemon = rig.Daemon([
        rig.program("buildah"), "run", "--env=KUBE_VITALS_LISTEN=127.0.0.1:0",
        "--no-hosts",  # or its own /etc/hosts is sometimes mounted over ours
        # A name in the server's certificate, to show that the image can resolve one.
        "--env=KUBERNETES_SERVICE_HOST=kubernetes", f"--volume={tmp_path}/hosts:/etc/hosts:ro",
        f"--volume={tmp_path}/nsswitch.conf:/etc/nsswitch.conf:ro",
        f"--env=KUBERNETES_SERVICE_PORT={cluster.port}",
        f"--volume={account}:/var/run/secrets/kubernetes.io/serviceaccount:ro",
        container, "kube-vitals"], tmp_path / "log", BUILDAH_ENV)
    cleanup.callback(daemon.kill)
    daemon.start()
    [pid] = [pid for pid in descendants(daemon.pid)
             if Path(f"/proc/{pid}/exe").readlink().name == "kube-vitals"]
    try:
        daemon.wait_ready()
        assert f"Uid:\t{USER}\t{USER}\t{USER}\t{USER}\n" in Path(f"/proc/{pid}/status").read_text()
        assert {source["state"] for source in daemon.health()["sources"]} == {"live"}
        providers = api.request("GET", "/apis/vpn.beebs.dev/v1/maskproviders")["items"]
        served = daemon.metrics().select("kube_vitals_health", kind="MaskProvider")
        assert len(served) == len(providers) > 0
    finally:
        os.kill(pid, signal.SIGTERM)
    assert daemon.wait() == 0
