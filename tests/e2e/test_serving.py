"""The daemon's own port: TLS, authentication, and clients that behave badly."""

import base64
import contextlib
import http.client
import os
import shutil
import socket

import pytest

import rig
from rig.certificates import Authority

GUARDED = ("/metrics", "/api/v1/health", "/", "/no-such-route")
PROBES = ("/healthz", "/livez", "/readyz")
SAMPLES = ("--from", rig.ROOT / "tests/samples/vpn.yaml", "--log-level=debug")
GET_METRICS = [{"nonResourceURLs": ["/metrics"], "verbs": ["get"]}]
REVIEW = [{"apiGroups": ["authentication.k8s.io", "authorization.k8s.io"],
           "resources": ["tokenreviews", "subjectaccessreviews"], "verbs": ["create"]}]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def statuses(daemon, headers=None, paths=GUARDED):
    return [daemon.get(path, headers).status for path in paths]


def connect(daemon):
    host, port = daemon.address.rsplit(":", 1)
    return socket.create_connection((host, int(port)), timeout=30)


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path / "authority")


def tls_flags(pair):
    return f"--tls-cert-file={pair.certificate}", f"--tls-key-file={pair.key}"


def test_a_renewed_certificate_is_picked_up(vitals, authority):
    served, renewed = authority.issue("/CN=first"), authority.issue("/CN=renewed")
    tls = authority.client_context()
    daemon = vitals.serve(*SAMPLES, *tls_flags(served), tls=tls)

    def name():
        with tls.wrap_socket(connect(daemon), server_hostname="localhost") as secured:
            return secured.getpeercert()["subject"][0][0][1]

    shutil.copy(renewed.certificate, served.certificate)  # not yet its key
    rig.eventually(lambda: name() and "keeping the last good certificate" in daemon.log)
    assert name() == "first"
    shutil.copy(renewed.key, served.key)
    rig.eventually(lambda: name() == "renewed")
    assert "kube_vitals_health" in daemon.metrics().names
    with pytest.raises((OSError, http.client.HTTPException)):
        rig.fetch(f"http://{daemon.address}/metrics")


def test_a_key_of_another_certificate_is_refused_at_the_start(vitals, authority):
    pair = authority.issue("/CN=a")._replace(key=authority.issue("/CN=b").key)
    outcome = vitals.run("serve", *SAMPLES, *tls_flags(pair), "--listen=127.0.0.1:0")
    assert outcome.code != 0
    assert f"{pair.key} are not a PEM certificate and its key" in outcome.stderr


def test_a_token_file_guards_every_route_but_the_probes(vitals, tmp_path):
    token_file = tmp_path / "token"
    token_file.write_text("CANARY-1\n")
    daemon = vitals.serve(*SAMPLES, f"--auth-token-file={token_file}")
    assert statuses(daemon, paths=PROBES) == [200] * 3
    assert statuses(daemon) == statuses(daemon, bearer("CANARY-2")) == [401] * 4
    assert statuses(daemon, bearer("CANARY-1")) == [200, 200, 200, 404]

    assert daemon.get("/").headers["WWW-Authenticate"] == 'Basic realm="kube-vitals"'
    login = base64.b64encode(b"anyone:CANARY-1").decode()
    assert daemon.get("/", {"Authorization": f"Basic {login}"}).status == 200

    token_file.write_text("CANARY-2")
    rig.eventually(lambda: daemon.get("/metrics", bearer("CANARY-2")).status == 200)
    assert daemon.get("/metrics", bearer("CANARY-1")).status == 401
    token_file.unlink()
    rig.eventually(lambda: daemon.get("/metrics", bearer("CANARY-2")).status == 503)
    assert "CANARY" not in daemon.log


def test_prometheus_scrapes_with_tls_and_a_token(vitals, authority, new_prometheus, tmp_path):
    token_file = tmp_path / "token"
    token_file.write_text("secret\n")
    daemon = vitals.serve(*SAMPLES, *tls_flags(authority.issue("/CN=a")),
                          f"--auth-token-file={token_file}", tls=authority.client_context())
    prometheus = new_prometheus(config={"scrape_configs": [{
        "job_name": "kube-vitals", "honor_labels": True, "scheme": "https",
        "tls_config": {"ca_file": str(authority.certificate)},
        "authorization": {"credentials_file": str(token_file)},
        "static_configs": [{"targets": [daemon.address]}]}]})
    prometheus.wait_scraped()
    assert prometheus.query("kube_vitals_health")


def test_kubernetes_reviews_each_token(cluster, api, namespace, vitals):
    own, scraper, stranger = (api.service_account(namespace, name)
                              for name in ("own", "scraper", "stranger"))
    api.grant(namespace, "scraper", GET_METRICS)
    daemon = vitals.serve("--auth-kubernetes", "--log-level=debug", f"--namespaces={namespace}",
                          kubeconfig=cluster.write_kubeconfig(own))
    assert statuses(daemon, bearer(scraper)) == [503] * 4
    assert "needs the right to create tokenreviews" in daemon.log

    binding = api.grant(namespace, "own", REVIEW)
    rig.eventually(lambda: statuses(daemon, bearer(scraper)) == [200, 200, 200, 404])
    assert statuses(daemon) == statuses(daemon, bearer("CANARY")) == [401] * 4
    # Every account may get /api/*, which must not open /api/v1/health.
    assert statuses(daemon, bearer(stranger)) == [403] * 4

    api.delete(binding)
    rig.eventually(lambda: daemon.get("/", bearer(f"CANARY{os.urandom(8).hex()}")).status == 503)
    assert daemon.get("/metrics", bearer(scraper)).status == 200  # remembered
    assert statuses(daemon, paths=PROBES) == [200] * 3
    assert "CANARY" not in daemon.log and "eyJhbGciOi" not in daemon.log


def test_a_port_that_is_taken_is_named(vitals):
    daemon = vitals.serve(*SAMPLES)
    outcome = vitals.run("serve", *SAMPLES, f"--listen={daemon.address}")
    assert outcome.code != 0
    assert f"{daemon.address}: the port is already in use" in outcome.stderr


@pytest.mark.parametrize("secure", [False, True], ids=["http", "https"])
def test_idle_and_slow_clients_lock_nobody_out(vitals, authority, tmp_path, cleanup, secure):
    dump = tmp_path / "dump.json"
    dump.write_text(rig.dump(
        {"apiVersion": "vpn.beebs.dev/v1", "kind": "MaskProvider", "status": {"phase": "Ready"},
         "metadata": {"name": f"{'p' * 200}-{index}", "namespace": "a", "uid": str(index)}}
        for index in range(1000)))
    tls = authority.client_context()
    daemon = vitals.serve("--from", dump, *(tls_flags(authority.issue("/CN=a")) if secure else ()),
                          tls=tls)

    for _ in range(100):
        cleanup.enter_context(connect(daemon))  # says nothing
        for text in (b"GET /metrics HTTP/1.1\r\nX-", b"GET /metrics HTTP/1.1\r\nHost: a\r\n\r\n"):
            client = connect(daemon)
            if secure:
                client = tls.wrap_socket(client, server_hostname="localhost")
            cleanup.enter_context(client).sendall(text)

    assert statuses(daemon, paths=PROBES) == [200] * 3
    metrics = daemon.metrics()
    assert len(metrics.text) > 2_000_000  # more than the kernel takes for a client that never reads
    assert len(metrics.select("kube_vitals_health")) == 1000
    assert metrics.value("process_open_fds") < 160
    daemon.stop()  # with all of them still connected


def test_an_oversized_request_is_refused(vitals):
    daemon = vitals.serve(*SAMPLES)
    with connect(daemon) as client, contextlib.suppress(ConnectionError):
        client.sendall(b"GET /healthz HTTP/1.1\r\nX: " + b"x" * 200_000 + b"\r\n\r\n")
        assert not client.recv(100).startswith(b"HTTP/1.1 200")
    assert daemon.get("/healthz").status == 200
