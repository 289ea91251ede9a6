"""What the servers that stand in front of a test's cluster have in common."""

import http.server
import select
import socket
import socketserver
import ssl
import threading
from collections.abc import Callable
from typing import Any, Self

from rig.cluster import Cluster


class LoopbackServer(socketserver.ThreadingTCPServer):
    """Serves on a free port while it is entered."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, handler: Callable[..., socketserver.BaseRequestHandler],
                 tls: ssl.SSLContext | None = None) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.address = f"127.0.0.1:{self.server_address[1]}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class Front(LoopbackServer):
    """Whatever it is asked, it reaches only `cluster`."""

    def __init__(self, handler: Callable[..., socketserver.BaseRequestHandler], cluster: Cluster,
                 tls: ssl.SSLContext | None = None) -> None:
        super().__init__(handler, tls)
        self.cluster = cluster
        self.upstream_port = cluster.port
        self.upstream_tls = ssl.create_default_context(cafile=cluster.ca_file)
        self.relayed = 0  # bytes, by splice()

    def splice(self, client: socket.socket, lost: Callable[[], bool] = lambda: False) -> None:
        """Passes bytes both ways. Once `lost` is true, it only discards what the client sends."""
        with socket.create_connection(("127.0.0.1", self.upstream_port)) as upstream:
            while True:
                source = select.select([client, upstream], [], [])[0][0]
                if lost():
                    break
                data = source.recv(65536)
                if not data:
                    return
                self.relayed += len(data)
                (upstream if source is client else client).sendall(data)
            while client.recv(65536):
                pass


class QuietHandler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_: Any, **__: Any) -> None:
        pass
