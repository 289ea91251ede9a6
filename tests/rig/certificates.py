"""Certificates, made with the openssl program."""

import itertools
import ssl
from pathlib import Path
from typing import NamedTuple

from rig.process import run


class KeyPair(NamedTuple):
    certificate: Path
    key: Path


class Authority:
    def __init__(self, directory: Path) -> None:
        directory.mkdir(parents=True, exist_ok=True)
        self._directory = directory
        self._serial = itertools.count()
        self.certificate, self._key = self._make(f"/CN={directory.name}")

    def issue(self, subject: str) -> KeyPair:
        """A certificate for a client, or for a server on loopback.

        Kubernetes reads the subject as /CN=USER/O=GROUP.
        """
        return self._make(subject, "-CA", self.certificate, "-CAkey", self._key,
                          "-addext", "basicConstraints=CA:FALSE",
                          "-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1")

    def client_context(self) -> ssl.SSLContext:
        """Trusts this authority alone."""
        return ssl.create_default_context(cafile=self.certificate)

    def server_context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*self.issue("/CN=server"))
        return context

    def _make(self, subject: str, *options: str | Path) -> KeyPair:
        stem = self._directory / str(next(self._serial))
        pair = KeyPair(stem.with_suffix(".crt"), stem.with_suffix(".key"))
        run("openssl", "req", "-x509", "-days", "1", "-subj", subject,
            "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc",
            "-out", pair.certificate, "-keyout", pair.key, *options)
        return pair
