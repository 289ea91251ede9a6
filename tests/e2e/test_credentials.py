"""Each way that kubectl has to reach a cluster and to say who it is, on a real API server."""

import base64
import datetime
import json
import os
import shutil
import signal
import time

import pytest
import yaml

import rig
from rig.certificates import Authority
from rig.proxies import Gateway, Proxy
from rig.scripted import Scripted

GROUP = "credentials.example.com"
WIDGETS = (f"--watch=widgets.{GROUP}", "--log-level=debug")
READ = [{"apiGroups": [GROUP], "resources": ["widgets"], "verbs": ["list", "watch"]}]
EXEC_V1 = "client.authentication.k8s.io/v1"
PADDING = 500_000


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, authority):
    """Unlike the shared one, it takes client certificates."""
    flags = [f"--client-ca-file={authority.certificate}"]
    with rig.Cluster(tmp_path_factory.mktemp("cluster"), flags) as started:
        started.api.install_crds([rig.custom_resource_definition(GROUP, "Widget")])
        started.api.apply(widget("first") | {"padding": "x" * PADDING})
        yield started


def widget(name):
    return {"apiVersion": f"{GROUP}/v1", "kind": "Widget", "metadata": {"name": name},
            "status": {"conditions": [{"type": "Ready", "status": "True"}]}}


def encoded(data):
    return base64.b64encode(data).decode()


def assert_no_secret(text):
    # The admin's token, any JWT, any PEM block, and the same in base64.
    for mark in ("CANARY", "eyJhbGciOi", "-----BEGIN", "LS0tLS1CRUdJT"):
        assert mark not in text


@pytest.fixture
def check(vitals):
    """Returns "read" if the widgets could be read, and otherwise all that was printed."""
    def run(kubeconfig, *flags, env=None):
        outcome = vitals.run("check", "-o", "json", *WIDGETS, *flags, kubeconfig=kubeconfig,
                             env=env)
        printed = outcome.stdout + outcome.stderr
        assert_no_secret(printed)
        if outcome.code == 0 and "first" in [item["name"] for item in outcome.json()["objects"]]:
            return "read"
        assert outcome.code == 3, printed
        return printed
    return run


def reader(cluster, namespace, name):
    """The token of a new service account that may read widgets."""
    token = cluster.api.service_account(namespace, name)
    cluster.api.grant(namespace, name, READ)
    rig.eventually(lambda: cluster.client(token).request("GET", f"/apis/{GROUP}/v1/widgets"))
    return token


def plugin(directory, script, **settings):
    path = directory / "plugin"
    path.write_text(f"#!/bin/sh\ncd {directory}\necho >>runs\n{script}\n")
    path.chmod(0o755)
    return {"exec": {"apiVersion": EXEC_V1, "interactiveMode": "Never", "command": str(path),
                     **settings}}


def issue(directory, **status):
    """Sets what a plugin that runs `cat credential` prints."""
    rig.replace_file(directory / "credential", json.dumps(
        {"apiVersion": EXEC_V1, "kind": "ExecCredential", "status": status}))


def runs(directory):
    return (directory / "runs").read_text().count("\n")


def test_client_certificate(cluster, authority, check, tmp_path):
    certificate, key = authority.issue("/CN=ann/O=system:masters")
    files = {"client-certificate": os.path.relpath(certificate, cluster.directory),
             "client-key": str(key)}
    assert check(cluster.write_kubeconfig(user=files)) == "read"

    chain = certificate.read_bytes() + authority.certificate.read_bytes()  # as k3s writes it
    assert check(cluster.write_kubeconfig(
        user={"client-certificate-data": encoded(chain),
              "client-key-data": encoded(key.read_bytes())},
        cluster={"certificate-authority": None,
                 "certificate-authority-data": encoded(cluster.ca_file.read_bytes())})) == "read"

    issue(tmp_path, clientCertificateData=certificate.read_text(), clientKeyData=key.read_text())
    assert check(cluster.write_kubeconfig(user=plugin(tmp_path, "cat credential"))) == "read"

    other_key = {"client-key": str(authority.issue("/CN=bob").key)}
    assert "does not belong" in check(cluster.write_kubeconfig(user=files | other_key))


def test_the_server_is_verified_unless_the_kubeconfig_says_not_to(cluster, authority, check):
    none = {"certificate-authority": None}
    roots = {"SSL_CERT_FILE": str(cluster.ca_file)}
    assert check(cluster.write_kubeconfig(cluster=none), env=roots) == "read"
    wrong = cluster.write_kubeconfig(cluster={"certificate-authority": str(authority.certificate)})
    assert "cannot verify the certificate" in check(wrong, env=roots)
    assert "cannot verify the certificate" in check(cluster.write_kubeconfig(cluster=none))
    insecure = none | {"insecure-skip-tls-verify": True}
    assert check(cluster.write_kubeconfig(cluster=insecure)) == "read"


def test_tls_server_name(cluster, check):
    def named(name):
        return check(cluster.write_kubeconfig(cluster={"tls-server-name": name}))
    assert named("kubernetes.default.svc") == "read"
    assert "cannot verify the certificate" in named("other.invalid")


def test_in_cluster(cluster, namespace, check, tmp_path):
    (tmp_path / "token").write_text(reader(cluster, namespace, "pod"))
    shutil.copy(cluster.ca_file, tmp_path / "ca.crt")
    pod = {"KUBERNETES_SERVICE_HOST": "127.0.0.1", "KUBERNETES_SERVICE_PORT": str(cluster.port)}
    assert check(None, f"--service-account-dir={tmp_path}", env=pod) == "read"

    nowhere = check(None, f"--service-account-dir={tmp_path}")
    assert "--kubeconfig" in nowhere and "--from" in nowhere


def test_impersonation(cluster, check):
    nobody = {"token": cluster.admin_token, "as": "nobody"}
    assert "forbidden" in check(cluster.write_kubeconfig(user=nobody))
    master = {"as-uid": "7", "as-groups": ["a", "system:masters"],
              "as-user-extra": {"example.com/scope": ["read"]}}
    assert check(cluster.write_kubeconfig(user=nobody | master)) == "read"


def test_path_prefix(cluster, authority, check):
    with Gateway(cluster, "/k8s/clusters/c-1", authority.server_context()) as gateway:
        assert check(cluster.write_kubeconfig(cluster={
            "server": f"https://{gateway.address}/k8s/clusters/c-1/",
            "tls-server-name": "localhost",
            "certificate-authority": str(authority.certificate)})) == "read"
    assert {headers["Host"] for headers in gateway.seen} == {gateway.address}


def test_plain_http_gets_no_credentials(cluster, check):
    with Gateway(cluster, "", None) as gateway:
        printed = check(cluster.write_kubeconfig(cluster={"server": f"http://{gateway.address}"}))
    assert "gets no credentials" in printed
    assert {headers["Authorization"] for headers in gateway.seen} == {None}


@pytest.mark.parametrize("scheme", ["http", "https", "socks5"])
def test_proxy_url(cluster, authority, check, tmp_path, scheme):
    roots = tmp_path / "roots"
    roots.write_text(cluster.ca_file.read_text() + authority.certificate.read_text())
    with Proxy(cluster, authority.server_context() if scheme == "https" else None) as proxy:
        kubeconfig = cluster.write_kubeconfig(cluster={
            "proxy-url": f"{scheme}://{proxy.address}", "certificate-authority": str(roots),
            "server": f"https://localhost:{cluster.port}", "tls-server-name": "kubernetes"})
        assert check(kubeconfig, env={"NO_PROXY": "*"}) == "read"
    assert "localhost" in proxy.asked[0]


@pytest.mark.parametrize("scheme", ["http", "https", "socks5"])
def test_watches_take_the_same_way_as_lists(cluster, authority, vitals, tmp_path, scheme):
    """They have connections of their own, over HTTP/2 unless the proxy speaks TLS."""
    roots = tmp_path / "roots"
    roots.write_text(cluster.ca_file.read_text() + authority.certificate.read_text())
    certificate, key = authority.issue("/CN=ann/O=system:masters")
    user = {"client-certificate": str(certificate), "client-key": str(key),
            "as": "bob", "as-groups": ["a", "system:masters"]}
    with Proxy(cluster, authority.server_context() if scheme == "https" else None) as proxy:
        daemon = vitals.serve(*WIDGETS, kubeconfig=cluster.write_kubeconfig(user=user, cluster={
            "proxy-url": f"{scheme}://{proxy.address}", "certificate-authority": str(roots),
            "server": "https://cluster.invalid", "tls-server-name": "kubernetes"}))
        cluster.api.apply(widget(scheme))
        rig.eventually(lambda: daemon.metrics().value("kube_vitals_events_total", type="added"))
        cluster.api.delete(widget(scheme))
        assert "warning" not in daemon.log and "has no HTTP/2" not in daemon.log
        daemon.stop()


def test_proxy_variables(cluster, check):
    far = cluster.write_kubeconfig(
        cluster={"server": "https://cluster.invalid", "tls-server-name": "kubernetes"})
    with Proxy(cluster) as proxy:
        env = {"HTTPS_PROXY": f"http://ann:CANARY@{proxy.address}", "NO_PROXY": "kubernetes"}
        assert check(cluster.kubeconfig, env=env) == "read"
        assert not proxy.asked  # loopback is reached directly
        assert check(far, env=env) == "read"
    assert proxy.asked[0].startswith("CONNECT cluster.invalid:443 ")
    assert f"Proxy-Authorization: Basic {encoded(b'ann:CANARY')}" in proxy.asked[0]
    assert proxy.relayed < PADDING / 2  # a far server is asked for gzip
    assert f"through the proxy {proxy.address}: Connection refused" in check(far, env=env)


def test_exec_plugin_runs_again_when_its_token_expires(cluster, vitals, tmp_path):
    issue(tmp_path, token=cluster.admin_token, expirationTimestamp="SOON")
    # It counts from the plugin's first run, however long the daemon takes to start.
    script = ("[ -e expiry ] || date -u -d +4sec +%FT%TZ >expiry\n"
              "sed s/SOON/$(cat expiry)/ credential\n"
              "sed -i s/expirationTimestamp/unknown/ credential")
    daemon = vitals.serve(*WIDGETS, "--poll-interval=1s",
                          kubeconfig=cluster.write_kubeconfig(user=plugin(tmp_path, script)))
    rig.eventually(lambda: runs(tmp_path) > 1)
    expiry = datetime.datetime.fromisoformat((tmp_path / "expiry").read_text().strip())
    assert time.time() >= expiry.timestamp()
    cluster.api.apply(widget("after-expiry"))
    rig.eventually(lambda: daemon.verdict("after-expiry"))
    assert runs(tmp_path) == 2
    assert_no_secret(daemon.log)


def test_exec_plugin_failure_is_explained_without_its_secrets(cluster, check, tmp_path):
    user = plugin(tmp_path, 'echo CANARY-out; echo "log in again: $* $KEY" >&2; exit 4',
                  args=["--secret=CANARY-1", "CANARY-2"],
                  env=[{"name": "KEY", "value": "CANARY-3"}])
    printed = check(cluster.write_kubeconfig(user=user))
    assert "failed with exit code 4" in printed
    assert "log in again: --secret=*** *** ***" in printed


@pytest.mark.parametrize("command", ["check", "metrics"])
def test_a_slow_exec_plugin_is_not_held_to_the_servers_deadline(cluster, vitals, tmp_path, command):
    def run(script):
        return vitals.run(command, *WIDGETS, config={"timing": {"request": "3s"}},
                          kubeconfig=cluster.write_kubeconfig(user=plugin(tmp_path, script)))

    issue(tmp_path, token=cluster.admin_token)
    assert run("sleep 3.5; cat credential").code == 0
    failed = run("sleep 3.5; exit 4")
    assert failed.code != 0 and "failed with exit code 4" in failed.stderr
    assert "no answer from" not in failed.stdout + failed.stderr


def test_the_login_url_of_an_exec_plugin_is_shown_while_it_waits(cluster, vitals, tmp_path):
    url = "https://login.example.com/auth?client_id=kubernetes&scope=profile&tenant=acme-corp"
    user = plugin(tmp_path, f"""sleep 5.5; echo "Open {url} $* $PROXY_URL $PIN CANARY%2F5" >&2
                  until [ -e credential ]; do sleep 0.1; done; cat credential""",
                  args=["--oidc-issuer-url=https://login.example.com", "--oidc-client-id",
                        "kubernetes", "--oidc-extra-scope=profile", "--oidc-client-secret",
                        "CANARY-1", "--token-url=https://example.com/?key=CANARY-2"],
                  env=[{"name": "AZURE_TENANT_ID", "value": "acme-corp"},
                       {"name": "PROXY_URL", "value": "http://ann:CANARY-3@example.com"},
                       {"name": "PIN", "value": "CANARY/5"}])
    waiting = vitals.spawn("check", *WIDGETS, kubeconfig=cluster.write_kubeconfig(user=user))
    waiting.wait_until(lambda: f"Open {url} " in waiting.log)
    issue(tmp_path, token=cluster.admin_token)
    assert waiting.wait() == 0
    assert_no_secret(waiting.log)


def test_an_exec_credential_may_be_yaml(cluster, check, tmp_path):
    (tmp_path / "credential").write_text(
        f"apiVersion: {EXEC_V1}\nkind: ExecCredential\nspec: {{}}\nstatus:\n"
        f"  expirationTimestamp: 2099-01-01T00:00:00Z\n  token: {cluster.admin_token}\n")
    assert check(cluster.write_kubeconfig(user=plugin(tmp_path, "cat credential"))) == "read"


def test_a_redirect_says_where_it_leads_and_is_not_followed(cluster, check):
    with Gateway(cluster, "", None) as target:
        location = f"http://ann:CANARY@{target.address}/login;id=CANARY?state=CANARY#CANARY"
        with Scripted(lambda _: (307, {"Location": location}, b"")) as proxy:
            printed = check(cluster.write_kubeconfig(cluster={"server": proxy.url}))
    assert f"HTTP 307, a redirect to http://{target.address}/login; " in printed
    assert "kubeconfig's server" in printed
    assert not target.seen


def test_hung_exec_plugin_ends_with_the_daemon(cluster, vitals, tmp_path):
    user = plugin(tmp_path, "sleep 600 & echo $! >child; wait")
    daemon = vitals.serve(*WIDGETS, kubeconfig=cluster.write_kubeconfig(user=user), ready=False)
    child = rig.eventually(lambda: (tmp_path / "child").read_text().strip())
    assert daemon.get("/healthz").status == 200
    daemon.stop()

    def sleeping():
        try:
            with open(f"/proc/{child}/stat") as stat:
                return stat.read().split()[2] != "Z"
        except FileNotFoundError:
            return False
    rig.eventually(lambda: not sleeping())


def test_fault_19_a_refused_token_is_replaced(cluster, namespace, vitals, tmp_path):
    """All daemons run at once, since the server takes ten seconds to forget a token."""
    old, new = reader(cluster, namespace, "old"), reader(cluster, namespace, "new")
    rewritten = cluster.write_kubeconfig(old)

    def hand_out(token, name):
        (tmp_path / name).write_text(f"{token}\n")
        (tmp_path / "link").symlink_to(name)  # the kubelet swaps a link
        (tmp_path / "link").replace(tmp_path / "token")
        issue(tmp_path, token=token)
        cluster.write_kubeconfig(token).replace(rewritten)

    hand_out(old, "old")
    daemons, plugins = [], {tmp_path / "http2": {}, tmp_path / "http1": rig.HTTP1}
    for folder, env in plugins.items():
        folder.mkdir()
        users = {"tokenFile": str(tmp_path / "token")}, plugin(folder, "cat ../credential")
        for kubeconfig in *(cluster.write_kubeconfig(user=user) for user in users), rewritten:
            daemons.append(vitals.serve(*WIDGETS, kubeconfig=kubeconfig, env=env,
                                        config={"timing": {"probe": "1s"}}))
    assert [daemon.source("Widget")["state"] for daemon in daemons] == ["live"] * 6

    cluster.api.request("DELETE", f"/api/v1/namespaces/{namespace}/serviceaccounts/old")
    for daemon in daemons:
        rig.eventually(lambda: daemon.source("Widget")["state"] != "live")
        assert "401" in daemon.source("Widget")["message"]
        assert daemon.verdict("first") == ("unknown", "SourceStale")

    hand_out(new, "new")
    cluster.api.apply(widget(f"after-{namespace}"))
    for daemon in daemons:
        rig.eventually(lambda: daemon.source("Widget")["state"] == "live")
        rig.eventually(lambda: daemon.verdict(f"after-{namespace}"))
        assert_no_secret(daemon.log + daemon.get("/api/v1/health").text)
    assert max(map(runs, plugins)) < 10


def test_a_lost_cluster_is_not_swapped_for_kubectls_new_current_context(vitals, cluster):
    kubeconfig = cluster.write_kubeconfig()
    settings = yaml.safe_load(kubeconfig.read_text())
    lost = f"https://127.0.0.1:{rig.free_port()}"
    settings["clusters"].append({"name": "lost", "cluster": {"server": lost}})
    settings["contexts"].append({"name": "lost", "context": {"cluster": "lost", "user": "test"}})
    kubeconfig.write_text(yaml.safe_dump(settings | {"current-context": "lost"}))
    daemon = vitals.serve(*WIDGETS, kubeconfig=kubeconfig)

    def failed():
        return daemon.metrics().value("kube_vitals_api_requests_total", code="error")

    kubeconfig.write_text(yaml.safe_dump(settings))
    daemon.signal(signal.SIGHUP)
    rig.eventually(lambda: "config reloaded" in daemon.log)
    before = failed()
    rig.eventually(lambda: failed() >= before + 2)
    assert daemon.health()["total"] == 0
