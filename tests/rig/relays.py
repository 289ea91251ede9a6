"""Relays that let a test step in between a client and the one cluster that they reach."""

import contextlib
import http.client
import math
import socket
import socketserver
import struct
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from rig.cluster import Cluster
from rig.fronts import Front, QuietHandler
from rig.http2 import Http2Front


class TcpRelay(Front):
    """A connection that it has lost stays open, and carries nothing ever again."""

    def __init__(self, cluster: Cluster, through: Http2Front | None = None) -> None:
        super().__init__(_Pipe, cluster)
        address = {"server": f"https://{self.address}"}
        if through:
            self.upstream_port, address = through.port, through.address | address
        self.kubeconfig = cluster.write_kubeconfig(cluster=address)
        self.dead = False  # while it is set, new connections are lost too
        self.lost_before = 0.0
        self.accepted = 0  # connections
        self.clients: set[socket.socket] = set()
        self.cut_after = math.inf  # when `relayed` passes this, all connections are reset once

    def reset_connections(self) -> None:
        # Silence all first. Or a client could move on to one that is yet to be reset, and count
        # two cuts where the test made one.
        self.lose_connections()
        for client in list(self.clients):
            with contextlib.suppress(OSError):
                _reset(client)

    def lose_connections(self) -> None:
        self.lost_before = time.monotonic()


def _reset(client: socket.socket) -> None:
    """Wakes the thread that relays it. Closing the socket then sends an RST."""
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    client.shutdown(socket.SHUT_RD)


class _Pipe(socketserver.BaseRequestHandler):
    server: TcpRelay

    def handle(self) -> None:
        relay = self.server
        relay.accepted += 1
        relay.clients.add(self.request)
        opened = 0.0 if relay.dead else time.monotonic()

        def lost() -> bool:
            if relay.relayed > relay.cut_after:
                relay.cut_after = math.inf
                relay.reset_connections()
            return opened <= relay.lost_before

        # Closing it here keeps socketserver from sending a FIN before the RST.
        with contextlib.suppress(OSError), self.request:
            relay.splice(self.request, lost)
        relay.clients.remove(self.request)


@dataclass
class Exchange:
    path: str  # as the client asked
    asked_at: float
    status: int = 0
    body: bytes = b""  # as much of the answer as has passed

    @property
    def verb(self) -> str:
        marks = {"watch=true": "watch", "continue=": "page", "limit=1&": "probe", "limit=": "list"}
        return next((verb for mark, verb in marks.items() if mark in self.path), "discovery")


class HttpRelay(Front):
    """Notes each exchange. `step_in` may return another path to ask for, or a body to answer."""

    def __init__(self, cluster: Cluster,
                 step_in: Callable[[Exchange], str | bytes | None] = lambda _: None,
                 token: str | None = None) -> None:
        super().__init__(_Forward, cluster)
        self.kubeconfig = cluster.write_kubeconfig(cluster={"server": f"http://{self.address}"})
        self.step_in = step_in
        self.token = token or cluster.admin_token
        self.lock = threading.Lock()
        self.exchanges: list[Exchange] = []

    def seen(self, *verbs: str) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.verb in verbs]


class _Forward(QuietHandler):
    server: HttpRelay

    def do_GET(self) -> None:
        relay, exchange = self.server, Exchange(self.path, time.monotonic())
        with relay.lock:
            relay.exchanges.append(exchange)
            instead = relay.step_in(exchange)
        if isinstance(instead, bytes):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(instead)
            return
        upstream = http.client.HTTPSConnection("127.0.0.1", relay.cluster.port,
                                               context=relay.upstream_tls)
        with contextlib.suppress(OSError, http.client.HTTPException), contextlib.closing(upstream):
            upstream.request("GET", instead or self.path, headers={
                "Accept": self.headers["Accept"], "Authorization": f"Bearer {relay.token}"})
            answer = upstream.getresponse()
            exchange.status = answer.status
            self.send_response(answer.status)
            if wait := answer.getheader("Retry-After"):
                self.send_header("Retry-After", wait)
            self.end_headers()
            while piece := answer.read1():
                exchange.body += piece
                self.wfile.write(piece)
