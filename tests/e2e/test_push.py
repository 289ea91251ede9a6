"""--push, to a real Pushgateway that a real Prometheus scrapes."""

import json
import re

import pytest

import rig
from rig.certificates import Authority
from rig.examples import EXAMPLES
from rig.promtool import RULES
from rig.scripted import Scripted
from rig.vpn import mask_provider, timestamp

SOUND = (f"--now={timestamp()}", "--from=-")
CALM = json.dumps(mask_provider("calm"))


@pytest.fixture
def gateway(tmp_path):
    with rig.pushgateway(tmp_path) as service:
        yield service


def pushed(gateway, metric, label, **labels):
    scrape = rig.Metrics(rig.fetch(f"{gateway.url}/metrics").text)
    return {sample.labels[label] for sample in scrape.select(metric, **labels) if sample.value}


def test_it_replaces_the_group(vitals, gateway):
    assert vitals.run("check", *EXAMPLES, "--push", gateway.url).code == 2
    assert "ap-south" in pushed(gateway, "kube_vitals_health", "name", state="degraded")
    assert vitals.run("check", *SOUND, "--push", f"{gateway.url}/", stdin=CALM).code == 0
    assert pushed(gateway, "kube_vitals_health", "name", job="kube-vitals") == {"calm"}

    other = f"{gateway.url}/metrics/job/nightly/instance/b"
    assert vitals.run("metrics", *SOUND, "--push", other, stdin=CALM).code == 0
    assert pushed(gateway, "kube_vitals_build_info", "job") == {"kube-vitals", "nightly"}

    gateway.kill()
    unheard = vitals.run("check", *SOUND, "--push", gateway.url, stdin=CALM)
    assert unheard.code == 3 and "cannot push" in unheard.stderr


@pytest.mark.parametrize("status", [301, 302, 307, 308])
@pytest.mark.parametrize("command, code", [("check", 3), ("metrics", 1)])
def test_a_redirect_is_a_failure(vitals, status, command, code):
    def answer(request):
        moved = (status, {"Location": "/login?state=CANARY"}, b"")
        return (200, {}, b"") if request.path.startswith("/login") else moved

    with Scripted(answer) as proxy:
        url = proxy.url.replace("//", "//ann:CANARY@")
        outcome = vitals.run(command, *SOUND, "--push", url, stdin=CALM)
    assert outcome.code == code
    assert f"a redirect to {proxy.url}/login;" in outcome.stderr
    assert "CANARY" not in outcome.stderr


def test_a_login_page_is_a_failure(vitals):
    with Scripted(lambda _: (200, {"Content-Type": "text/html"}, b"<form>")) as proxy:
        outcome = vitals.run("check", *SOUND, "--push", proxy.url, stdin=CALM)
    assert outcome.code == 3 and "web page" in outcome.stderr


def test_a_private_ca_and_a_password(vitals, gateway, tmp_path):
    def forward(request):
        if request.headers.get("Authorization") != "Basic YW5uOkNBTkFSWQ==":
            return 401, {}, b""
        reply = rig.fetch(gateway.url + request.path, request.headers, request.method, request.body)
        return reply.status, {}, reply.body

    authority = Authority(tmp_path / "authority")
    with Scripted(forward, authority.server_context()) as proxy:
        command = ("check", *SOUND, "--push", proxy.url.replace("//", "//ann:CANARY@"))
        trusting = vitals.run(*command, stdin=CALM,
                              env={"SSL_CERT_FILE": str(authority.certificate)})
        doubting = vitals.run(*command, stdin=CALM)
    assert trusting.code == 0 and pushed(gateway, "kube_vitals_health", "name") == {"calm"}
    assert doubting.code == 3 and "SSL_CERT_FILE" in doubting.stderr


@pytest.mark.parametrize("command", ["check", "metrics"])
@pytest.mark.parametrize("fault", [
    ["--kubeconfig=broken"], ["--kubeconfig=missing"], ["--from=missing"], ["--from=broken"],
    ["--from=-", "--config=broken"], ["--from=-", "--custom-resource-state=missing"]], ids=" ".join)
def test_a_run_that_fails_pushes_its_blindness(vitals, gateway, tmp_path, command, fault):
    (tmp_path / "broken").write_text("{")
    assert vitals.run(command, *SOUND, "--push", gateway.url, stdin=CALM).code == 0
    assert vitals.run(command, *fault, "--push", gateway.url).code != 0
    assert "stale" in pushed(gateway, "kube_vitals_source_state", "state")
    assert not pushed(gateway, "kube_vitals_health", "name")


def test_alerts_where_there_is_only_a_cron_job(vitals, gateway, new_prometheus, tmp_path):
    rules = RULES.read_text()
    (tmp_path / "rules.yaml").write_text(
        re.sub(r"\b(\d+)m\b", r"\g<1>00ms", rules).replace("> 60 * scalar", "> 0.5 * scalar"))
    prometheus = new_prometheus({"targets": [gateway.address], "labels": {"job": "pushgateway"}},
                                config={"rule_files": [str(tmp_path / "rules.yaml")]})

    def firing(*after):
        if after:
            vitals.run("check", *after, "--push", gateway.url, stdin=CALM)
        return {row.labels["alertname"] for row in prometheus.query('ALERTS{alertstate="firing"}')}

    rig.eventually(lambda: firing() == {"KubeVitalsAbsent"})
    rig.eventually(lambda: not firing(*SOUND), timeout=60)
    rig.eventually(lambda: firing("--kubeconfig=missing") == {"KubeVitalsSourceBlind"})
    rig.eventually(lambda: not firing(*SOUND))
    rig.eventually(lambda: firing() == {"KubeVitalsPushStopped"})
