"""A real etcd and kube-apiserver on loopback. No operator runs: tests write the statuses."""

import itertools
import json
import re
import secrets
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

import yaml

from rig.api import Api, Object
from rig.exposition import Metrics
from rig.process import Process, free_port, run
from rig.programs import program
from rig.web import fetch


class Cluster:
    """`etcd` and `apiserver` can be signalled or killed; start() brings back whichever is down."""

    def __init__(self, directory: Path, apiserver_flags: Sequence[str] = ()) -> None:
        directory.mkdir(parents=True, exist_ok=True)
        self.directory = directory = directory.resolve()
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.etcd_url = f"http://127.0.0.1:{free_port()}"
        self.etcd_peer_url = f"http://127.0.0.1:{free_port()}"
        self.etcd_data = directory / "etcd"
        self.ca_file = directory / "certs/apiserver.crt"
        self.admin_token = f"CANARY-{secrets.token_hex(16)}"  # so that a leak check covers it too
        self._serial = itertools.count()
        self.controllers: Process | None = None

        self.etcd = Process([
            program("etcd"), f"--data-dir={self.etcd_data}", "--unsafe-no-fsync",
            "--quota-backend-bytes=4000000000",
            f"--listen-client-urls={self.etcd_url}", f"--advertise-client-urls={self.etcd_url}",
            f"--listen-peer-urls={self.etcd_peer_url}",
            f"--initial-advertise-peer-urls={self.etcd_peer_url}",
            f"--initial-cluster=default={self.etcd_peer_url}",
        ], directory / "etcd.log")
        self.apiserver = Process([
            program("kube-apiserver"), f"--etcd-servers={self.etcd_url}", "--cert-dir=certs",
            "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
            f"--secure-port={self.port}", "--permit-address-sharing",
            "--endpoint-reconciler-type=none", "--service-cluster-ip-range=192.0.2.0/24",
            "--service-account-key-file=sa.key", "--service-account-signing-key-file=sa.key",
            "--service-account-issuer=https://localhost", "--token-auth-file=tokens.csv",
            "--authorization-mode=RBAC", *apiserver_flags,
        ], directory / "apiserver.log")

        (directory / "tokens.csv").write_text(f"{self.admin_token},admin,1,system:masters\n")
        run("openssl", "ecparam", "-genkey", "-name", "P-256", "-out", directory / "sa.key")
        self.api = self.client()
        self.kubeconfig = self.write_kubeconfig()

    def start(self) -> "Cluster":
        """Starts whichever process is down, on the same data and ports, and waits until ready."""
        self.etcd.start()
        self.apiserver.start()
        self.apiserver.wait_until(lambda: bool(self.api.request("GET", "/readyz")))
        return self

    def start_controllers(self, *names: str) -> None:
        """Runs these of kube-controller-manager's controllers until stop(). It opens no port."""
        assert self.controllers is None
        self.controllers = Process([
            program("kube-controller-manager"), f"--kubeconfig={self.kubeconfig}",
            f"--controllers={','.join(names)}", "--leader-elect=false", "--secure-port=0",
        ], self.directory / "controllers.log")
        self.controllers.start()

    def stop(self) -> None:
        if self.controllers:
            self.controllers.kill()
        self.apiserver.kill()
        self.etcd.kill()

    def __enter__(self) -> "Cluster":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def client(self, token: str | None = None) -> Api:
        return Api(self.port, self.ca_file, token or self.admin_token)

    def write_kubeconfig(self, token: str | None = None, *, user: Object | None = None,
                         cluster: Object | None = None) -> Path:
        """A new kubeconfig, by default the admin's. `cluster` is laid over the address and CA."""
        path = self.directory / f"kubeconfig-{next(self._serial)}"
        address = {"server": self.url, "certificate-authority": str(self.ca_file)}
        credentials = {"token": token or self.admin_token} if user is None else user
        path.write_text(yaml.safe_dump({
            "apiVersion": "v1", "kind": "Config", "current-context": "test",
            "clusters": [{"name": "test", "cluster": address | (cluster or {})}],
            "users": [{"name": "test", "user": credentials}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        }))
        return path

    def unreachable_kubeconfig(self) -> Path:
        """Its server is a port of loopback on which nothing listens."""
        return self.write_kubeconfig(cluster={"server": f"https://127.0.0.1:{free_port()}"})

    def kubectl(self, *arguments: str | Path, stdin: str = "") -> str:
        return self._run("kubectl", f"--kubeconfig={self.kubeconfig}",
                         f"--cache-dir={self.directory}/kubectl", *arguments, stdin=stdin)

    def plant(self, item: Object) -> Object:
        """Writes a custom resource to etcd. The API server would reset its creation time."""
        group, metadata = item["apiVersion"].split("/")[0], item["metadata"]
        plural = self.api.path(item).split("/")[-2]
        key = "/".join(filter(None, (group, plural, metadata.get("namespace"), metadata["name"])))
        put = {"key": f"/registry/{key}", "value": json.dumps(item)}
        body = json.dumps({name: b64encode(text.encode()).decode() for name, text in put.items()})
        assert fetch(f"{self.etcd_url}/v3/kv/put", method="POST", body=body.encode()).status == 200
        return item

    def counted(self, metric: str, **labels: str) -> int:
        """The sum of the server's own series of a metric whose labels match these patterns."""
        lines = re.findall(rf"^{metric}\{{.*", self.api.request("GET", "/metrics"), re.M)
        return round(sum(
            sample.value for sample in Metrics("\n".join(lines)).samples
            if all(re.fullmatch(pattern, sample.labels[key]) for key, pattern in labels.items())))

    def watches(self, **labels: str) -> int:
        """The number of open watches."""
        return self.counted("apiserver_longrunning_requests", verb="WATCH", **labels)

    def lists(self, **labels: str) -> int:
        """The number of lists answered so far."""
        return self.counted("apiserver_request_total", verb="LIST", **labels)

    def etcdctl(self, *arguments: str | Path) -> str:
        return self._run("etcdctl", f"--endpoints={self.etcd_url}", *arguments)

    def _run(self, name: str, *arguments: str | Path, stdin: str = "") -> str:
        return run(name, *arguments, stdin=stdin, cwd=self.directory, timeout=120)
