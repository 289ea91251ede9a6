"""Command lines that keep the measured programs on loopback."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import rig

# It gives a process that is not yet started, and its URL. The process is killed at the end.
Launch = contextlib.AbstractContextManager[tuple[rig.Process, str]]


@contextlib.contextmanager
def _process(command: Sequence[str | Path], port: int, directory: Path,
             env: Mapping[str, str] | None = None) -> Iterator[tuple[rig.Process, str]]:
    process = rig.Process(command, directory / f"process-{port}.log", env)
    try:
        yield process, f"http://127.0.0.1:{port}"
    finally:
        process.kill()


def daemon(binary: Path, directory: Path, *flags: str) -> Launch:
    """kube-vitals, with its own flags."""
    port = rig.free_port()
    return _process([binary, *flags, f"--listen=127.0.0.1:{port}"], port, directory)


def exporter(binary: Path, cluster: rig.Cluster, *flags: str,
             env: Mapping[str, str] | None = None) -> Launch:
    """kube-state-metrics or kube-vitals, with flags that both take."""
    port = rig.free_port()
    return _process([
        binary.resolve(), *flags, f"--kubeconfig={cluster.kubeconfig}", "--host=127.0.0.1",
        f"--port={port}", "--telemetry-host=127.0.0.1", f"--telemetry-port={rig.free_port()}",
    ], port, cluster.directory, env)


def only(config: Path) -> list[str]:
    """The flags for an exporter of this custom resource config and nothing else."""
    return ["--custom-resource-state-only", f"--custom-resource-state-config-file={config}"]
