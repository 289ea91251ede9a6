"""The command line that kube-state-metrics and kube-vitals both take, bound to loopback."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import rig


def on_loopback(binary: Path, cluster: rig.Cluster, config: Path, flags: Sequence[str] = (),
                env: Mapping[str, str] | None = None) -> tuple[rig.Process, str]:
    """The process, not yet started, and its URL."""
    port = rig.free_port()
    process = rig.Process([
        binary.resolve(), f"--kubeconfig={cluster.kubeconfig}", "--custom-resource-state-only",
        f"--custom-resource-state-config-file={config}", "--host=127.0.0.1", f"--port={port}",
        "--telemetry-host=127.0.0.1", f"--telemetry-port={rig.free_port()}", *flags,
    ], cluster.directory / f"exporter-{port}.log", env)
    return process, f"http://127.0.0.1:{port}"
