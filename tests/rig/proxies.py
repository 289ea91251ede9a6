"""What a kubeconfig may put between a client and a cluster."""

import contextlib
import http.client
import socketserver
import ssl

from rig.cluster import Cluster
from rig.fronts import Front, QuietHandler
from rig.web import fetch


class Proxy(Front):
    """Speaks CONNECT and SOCKS5. `asked` has each CONNECT request, and each SOCKS target."""

    def __init__(self, cluster: Cluster, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(_Tunnel, cluster, tls)
        self.asked: list[str] = []


class _Tunnel(socketserver.BaseRequestHandler):
    server: Proxy

    def handle(self) -> None:
        client = self.request
        opening = client.recv(65536)
        if opening.startswith(b"\x05"):
            client.sendall(b"\x05\x00")
            self.server.asked.append(client.recv(65536)[5:-2].decode(errors="replace"))
            client.sendall(b"\x05\x00\x00\x01" + bytes(6))
        else:
            self.server.asked.append(opening.decode())
            client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        with contextlib.suppress(OSError):
            self.server.splice(client)


class Gateway(Front):
    """Serves the API under a path prefix, as Rancher does, but no watches."""

    def __init__(self, cluster: Cluster, prefix: str, tls: ssl.SSLContext | None) -> None:
        super().__init__(_Forward, cluster, tls)
        self.prefix = prefix
        self.seen: list[http.client.HTTPMessage] = []


class _Forward(QuietHandler):
    server: Gateway
    headers: http.client.HTTPMessage
    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        self.server.seen.append(self.headers)
        if not self.path.startswith(f"{self.server.prefix}/api"):
            return self.send_error(404)
        reply = fetch(self.server.cluster.url + self.path.removeprefix(self.server.prefix),
                      dict(self.headers.items()), tls=self.server.upstream_tls)
        self.send_response(reply.status)
        self.send_header("Content-Length", str(len(reply.body)))
        self.end_headers()
        self.wfile.write(reply.body)
