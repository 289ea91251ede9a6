"""A relay that ends its HTTP/2 connections at an exact request. A real server does so by chance."""

import contextlib
import select
import socket
import socketserver
import ssl
import struct
from collections.abc import Iterator

from rig.certificates import Authority
from rig.cluster import Cluster
from rig.fronts import Front

_PREFACE_BYTES = 24
_HEAD_BYTES = 9  # of a frame: its payload's length in 3 bytes, type, flags, and stream ID in 4
_HEADERS, _GOAWAY = 1, 7  # frame types


class SheddingRelay(Front):
    """Passes on the first `most` requests of an HTTP/2 connection, and then sends a GOAWAY.

    HTTP/1.1 passes unchanged.
    """

    def __init__(self, cluster: Cluster, most: int) -> None:
        authority = Authority(cluster.directory / f"shedding-{most}")
        tls = authority.server_context()
        tls.set_alpn_protocols(["h2", "http/1.1"])
        super().__init__(_Shed, cluster, tls)
        self.kubeconfig = cluster.write_kubeconfig(cluster={
            "server": f"https://{self.address}",
            "certificate-authority": str(authority.certificate)})
        self.most = most
        self.refused = 0  # requests

    def connect(self, protocol: str) -> ssl.SSLSocket:
        tls = ssl.create_default_context(cafile=self.cluster.ca_file)
        tls.set_alpn_protocols([protocol])
        # A session ticket of TLS 1.3 would wake select() with nothing to read.
        tls.maximum_version = ssl.TLSVersion.TLSv1_2
        return tls.wrap_socket(socket.create_connection(("127.0.0.1", self.upstream_port)),
                               server_hostname="127.0.0.1")


def _take_frames(buffer: bytearray) -> Iterator[bytearray]:
    while len(buffer) >= (size := _HEAD_BYTES + int.from_bytes(buffer[:3])):
        yield buffer[:size]
        del buffer[:size]


def _goaway(last_stream: int) -> bytes:
    payload = struct.pack(">II", last_stream, 0)  # 0 is NO_ERROR
    return len(payload).to_bytes(3) + struct.pack(">BBI", _GOAWAY, 0, 0) + payload


class _Shed(socketserver.BaseRequestHandler):
    server: SheddingRelay

    def handle(self) -> None:
        client = self.request
        protocol = client.selected_alpn_protocol() or "http/1.1"
        self.requests = 0
        self.last_stream = 0  # of the requests that were passed on
        with contextlib.suppress(OSError), self.server.connect(protocol) as upstream:
            if protocol == "h2":
                upstream.sendall(client.recv(_PREFACE_BYTES))
            unsent = {client: bytearray(), upstream: bytearray()}
            while True:
                source = client if client.pending() else select.select(unsent, [], [])[0][0]
                target = upstream if source is client else client
                if not (data := source.recv(65536)):
                    return
                if protocol != "h2":
                    target.sendall(data)
                    continue
                unsent[source] += data
                for frame in _take_frames(unsent[source]):
                    if source is upstream or self._admits(frame):
                        target.sendall(frame)

    def _admits(self, frame: bytearray) -> bool:
        """Whether a frame of the client's is passed on. The first refusal sends the GOAWAY."""
        frame_type, _, stream = struct.unpack_from(">BBI", frame, 3)
        if frame_type == _HEADERS:
            self.requests += 1
            if self.requests <= self.server.most:
                self.last_stream = stream
            else:
                self.server.refused += 1
            if self.requests == self.server.most + 1:
                self.request.sendall(_goaway(self.last_stream))
        return bool(stream <= self.last_stream)
