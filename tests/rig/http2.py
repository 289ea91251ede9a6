"""nghttpx: a proxy that speaks TLS and HTTP/2 in front of a test's plain HTTP server."""

import itertools
import socket
from pathlib import Path
from typing import Self

from rig.certificates import Authority
from rig.process import Process, free_port
from rig.programs import program

_serial = itertools.count()


class Http2Front(Process):
    """`backend` is HOST:PORT, on loopback. `address` is for a kubeconfig's cluster."""

    def __init__(self, directory: Path, backend: str, *flags: str) -> None:
        directory /= f"nghttpx-{next(_serial)}"
        authority = Authority(directory)
        pair = authority.issue("/CN=server")
        self.port = free_port()
        self.address = {"server": f"https://127.0.0.1:{self.port}",
                        "certificate-authority": str(authority.certificate)}
        super().__init__([
            program("nghttpx"), "--conf=/dev/null", "--single-process", "--no-ocsp",
            f"--frontend=127.0.0.1,{self.port}", f"--backend={backend.replace(':', ',')}",
            "--backend-connections-per-host=10000", "--backend-read-timeout=1h",
            "--frontend-read-timeout=1h", "--frontend-http2-read-timeout=1h", *flags,
            pair.key, pair.certificate], directory / "log")

    def __enter__(self) -> Self:
        self.start()
        self.wait_until(self._listens)
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def _listens(self) -> bool:
        with socket.create_connection(("127.0.0.1", self.port)):
            return True
