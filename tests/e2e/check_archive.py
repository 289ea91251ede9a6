"""The archive that scripts/check-archive was given. The default run leaves this file out."""

import hashlib
import json
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
import yaml

import rig
from rig.process import clean_environment
from rig.widgets import Widgets

ARCHIVE = Path(os.environ["KUBE_VITALS_ARCHIVE"])
NAME = ARCHIVE.name.removesuffix(".tar.gz")
# An exec plugin that needs no shell. It prints its argument, unless it has inherited our libraries.
PLUGIN = """#include <cstdio>
#include <cstdlib>
int main(int, char** argv) { return getenv("LD_LIBRARY_PATH") != nullptr || puts(argv[1]) < 0; }
"""


@pytest.fixture
def root(tmp_path):
    """Holds the archive's files and a link to the program, as on a user's PATH."""
    root = tmp_path / "root"
    (root / "my tools").mkdir(parents=True)
    rig.run("tar", "--extract", f"--file={ARCHIVE}", f"--directory={root}/my tools")
    (root / "kube-vitals").symlink_to(f"my tools/{NAME}/kube-vitals")
    return root


@pytest.fixture
def widgets(api, group, namespace):
    widgets = Widgets(api, group, namespace).install(sound=1, broken=-1)
    yield widgets
    api.remove_crds([widgets.crd()])


def run(*command, env=None):
    return subprocess.run(command, env=clean_environment(env), text=True, capture_output=True,
                          timeout=120)


def check(root, *flags):
    return run(rig.program("chroot"), root, "/kube-vitals", "check", "-o=json", *flags)


def states(done):
    assert done.returncode == 2, done.stdout + done.stderr
    return {item["name"]: item["state"] for item in json.loads(done.stdout)["objects"]}


def test_judges_a_cluster_with_tls_and_an_exec_plugin(root, cluster, widgets):
    rig.run("g++", "-static", "-xc++", "-o", root / "plugin", "-", stdin=PLUGIN)
    version = "client.authentication.k8s.io/v1"
    credential = json.dumps({"apiVersion": version, "kind": "ExecCredential",
                             "status": {"token": cluster.admin_token}})
    shutil.copy(cluster.ca_file, root / "ca.crt")
    shutil.copy(cluster.write_kubeconfig(cluster={"certificate-authority": "/ca.crt"}, user={
        "exec": {"apiVersion": version, "command": "/plugin", "args": [credential],
                 "interactiveMode": "Never"}}), root / "kubeconfig")
    assert states(check(root, "--kubeconfig=/kubeconfig", "--state-dir=/state")) == {
        "sound": "healthy", "broken": "degraded"}
    assert (root / "state/state.db").exists()


@pytest.mark.parametrize("bundle", [
    "ssl/certs/ca-certificates.crt", "pki/tls/certs/ca-bundle.crt", "ssl/ca-bundle.pem"])
def test_takes_the_host_s_certificates_and_names(root, cluster, widgets, bundle):
    shutil.copy(cluster.write_kubeconfig(cluster={
        "server": f"https://kubernetes:{cluster.port}", "certificate-authority": None}),
        root / "kubeconfig")
    (root / "etc" / bundle).parent.mkdir(parents=True)
    (root / "etc/hosts").write_text("127.0.0.1 kubernetes\n")
    # The archive lacks the first module. No name server is asked.
    (root / "etc/nsswitch.conf").write_text("hosts: resolve [!UNAVAIL=return] files\n")
    assert check(root, "--kubeconfig=/kubeconfig").returncode == 3
    shutil.copy(cluster.ca_file, root / "etc" / bundle)
    assert states(check(root, "--kubeconfig=/kubeconfig"))["broken"] == "degraded"


def test_reads_a_dump_in_utf_16(root):
    broken = Widgets(None, "example.com", "shop").object("broken", -1)
    (root / "dump.json").write_text(json.dumps(broken), encoding="utf-16")
    assert states(check(root, "--from=/dump.json")) == {"broken": "degraded"}


def test_a_copy_of_the_launcher_alone_says_what_is_missing(root):
    shutil.rmtree(root / "my tools" / NAME / "lib")
    done = check(root, "--from=/none")
    assert done.returncode == 3 and "Keep the archive's files together" in done.stderr


def test_is_kubectl_s_plugin_as_the_krew_manifest_says(root, cluster, widgets):
    manifest = yaml.safe_load((ARCHIVE.parent / "vitals.yaml").read_text())
    [platform] = [one for one in manifest["spec"]["platforms"]
                  if one["uri"].endswith(f"/{ARCHIVE.name}")]
    assert platform["sha256"] == hashlib.sha256(ARCHIVE.read_bytes()).hexdigest()
    with tarfile.open(ARCHIVE) as archive:
        assert all(member.isfile() or member.isdir() for member in archive)
    (root / "kubectl-vitals").symlink_to(root / "my tools" / NAME / platform["bin"])
    done = run(rig.program("kubectl"), "vitals", "-o=json",
               f"--kubeconfig={cluster.kubeconfig}", env={"PATH": str(root)})
    assert states(done) == {"sound": "healthy", "broken": "degraded"}
