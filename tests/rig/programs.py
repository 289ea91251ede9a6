"""Finds the programs and data that the tests need from outside the repository."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_FROM_CONDA = {
    "etcd", "etcdctl", "kube-apiserver", "kubectl", "helm", "kustomize", "actionlint",
    "docker-compose", "geckodriver", "kube-controller-manager",
}


class Missing(Exception):
    """Something is not on this machine. A test that meets this is skipped, or fails in CI."""


class MissingUpstream(Missing):
    """A file of ../shared is missing. With UPSTREAM_FILES=optional, CI too skips the test."""


def program(name: str) -> str:
    """The path of a program, from KUBEBUILDER_ASSETS, where scripts/test installs, or PATH."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser()
    folders = [
        os.environ.get("KUBEBUILDER_ASSETS"),
        str(cache / "kube-vitals/tools/bin"),
        os.environ.get("PATH"),
        "/usr/sbin",
    ]
    found = shutil.which(name, path=os.pathsep.join(filter(None, folders)))
    if found:
        return os.path.abspath(found)
    if name in _FROM_CONDA:
        raise Missing(f"{name} is not in KUBEBUILDER_ASSETS or PATH; with micromamba, mamba or "
                      "conda on PATH, scripts/test installs it from conda-forge")
    raise Missing(f"{name} is not in PATH; on Debian 12, scripts/test installs it")


def shared(relative: str) -> Path:
    """A path in ../shared, which holds upstream files that are not part of this repository."""
    path = ROOT.parent / "shared" / relative
    if not path.exists():
        raise MissingUpstream(
            f"../shared/{relative} is absent: upstream files are not in this repository")
    return path
