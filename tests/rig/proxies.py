"""What may stand between a client and a cluster. Whatever they are asked, they reach only that."""

import contextlib
import http.client
import http.server
import select
import socket
import socketserver
import ssl
import threading
from collections.abc import Callable
from typing import Any, Self

from rig.cluster import Cluster
from rig.web import fetch


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, handler: Callable[..., socketserver.BaseRequestHandler], cluster: Cluster,
                 tls: ssl.SSLContext | None) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.cluster = cluster
        self.address = f"127.0.0.1:{self.server_address[1]}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class Proxy(_Server):
    """Speaks CONNECT and SOCKS5. `asked` has each CONNECT request, and each SOCKS target."""

    def __init__(self, cluster: Cluster, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(_Tunnel, cluster, tls)
        self.asked: list[str] = []
        self.relayed = 0  # bytes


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
        with (contextlib.suppress(OSError),
              socket.create_connection(("127.0.0.1", self.server.cluster.port)) as upstream):
            while True:
                source = select.select([client, upstream], [], [])[0][0]
                data = source.recv(65536)
                if not data:
                    return
                self.server.relayed += len(data)
                (upstream if source is client else client).sendall(data)


class Gateway(_Server):
    """Serves the API under a path prefix, as Rancher does, but no watches."""

    def __init__(self, cluster: Cluster, prefix: str, tls: ssl.SSLContext | None) -> None:
        super().__init__(_Forward, cluster, tls)
        self.prefix = prefix
        self.seen: list[http.client.HTTPMessage] = []
        self.upstream_tls = ssl.create_default_context(cafile=cluster.ca_file)


class _Forward(http.server.BaseHTTPRequestHandler):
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

    def log_message(self, *_: Any, **__: Any) -> None:
        pass
