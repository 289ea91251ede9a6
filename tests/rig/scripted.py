"""An HTTP server on loopback, whose answers a test writes."""

import ssl
from collections.abc import Callable, Mapping
from typing import NamedTuple

from rig.fronts import LoopbackServer, QuietHandler


class Request(NamedTuple):
    method: str
    path: str
    headers: dict[str, str]
    body: bytes


Answer = tuple[int, Mapping[str, str], bytes]  # the status, headers and body


class Scripted(LoopbackServer):
    def __init__(self, answer: Callable[[Request], Answer],
                 tls: ssl.SSLContext | None = None) -> None:
        super().__init__(_Handler, tls)
        self.answer = answer
        self.url = f"http{'s' if tls else ''}://{self.address}"


class _Handler(QuietHandler):
    server: Scripted

    def do_GET(self) -> None:
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers, body = self.server.answer(
            Request(self.command, self.path, dict(self.headers.items()), sent))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_PUT = do_POST = do_GET
