"""One HTTP request, never through a proxy."""

import gzip
import http.client
import json
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes  # as sent

    @property
    def text(self) -> str:
        zipped = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode()

    def json(self) -> Any:
        return json.loads(self.text)


def fetch(url: str, headers: Mapping[str, str] | None = None, method: str = "GET",
          body: bytes | None = None, tls: ssl.SSLContext | None = None,
          timeout: float = 30) -> Reply:
    parts = urlsplit(url)
    connection = (http.client.HTTPSConnection(parts.netloc, timeout=timeout, context=tls)
                  if parts.scheme == "https"
                  else http.client.HTTPConnection(parts.netloc, timeout=timeout))
    try:
        target = parts._replace(scheme="", netloc="").geturl() or "/"
        connection.request(method, target, body, dict(headers or {}))
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()
