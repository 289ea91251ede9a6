"""From a failing MaskProvider to a webhook, through a real Prometheus and Alertmanager."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml

import rig
from rig.vpn import mask_provider, timestamp


@pytest.fixture
def webhook():
    """Its `alerts` are those delivered so far."""
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.server.alerts += json.loads(body)["alerts"]
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.alerts = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def alertmanager(webhook, tmp_path):
    directory = tmp_path / "alertmanager"
    directory.mkdir()
    (directory / "config.yml").write_text(yaml.safe_dump({
        "route": {"receiver": "webhook", "group_by": ["..."], "group_wait": "0s",
                  "group_interval": "1s"},
        "receivers": [{"name": "webhook", "webhook_configs": [
            {"url": f"http://127.0.0.1:{webhook.server_port}/", "send_resolved": True}]}],
    }))
    flags = ["--config.file=config.yml", "--storage.path=data", "--cluster.listen-address="]
    with rig.Service("prometheus-alertmanager", flags, directory) as service:
        yield service


@pytest.fixture
def quick_rules(tmp_path):
    """The shipped rules, with seconds for minutes."""
    text = (rig.ROOT / "dashboards/alerts/kube-vitals.rules.yaml").read_text()
    rules = yaml.safe_load(re.sub(r"\b(\d+)m\b", r"\1s", text))
    for rule in rules["groups"][1]["rules"]:
        if rule.get("alert") == "KubeVitalsAbsent":
            rule["for"] = "5m"  # Prometheus takes some seconds to make its first scrape
    path = tmp_path / "rules.yaml"
    path.write_text(yaml.safe_dump(rules))
    return path


def test_a_failing_provider_is_delivered_once_and_then_resolved(
        cluster, builtin_crds, api, namespace, vitals, new_prometheus, alertmanager, webhook,
        quick_rules):
    provider = api.apply(mask_provider("eu", labels={"team": "network"}), namespace)
    replicas = [vitals.serve(f"--namespaces={namespace}", "--labels=team",
                             kubeconfig=cluster.kubeconfig) for _ in range(2)]
    prometheus = new_prometheus(*(replica.address for replica in replicas), config={
        "rule_files": [str(quick_rules)],
        "alerting": {"alertmanagers": [{"static_configs": [{"targets": [alertmanager.address]}]}]},
    })
    prometheus.wait_scraped(2)
    rig.eventually(lambda: prometheus.call("alertmanagers")["activeAlertmanagers"])
    rig.eventually(lambda: prometheus.value('kube_vitals:health{name="eu", state="healthy"}'))
    assert not webhook.alerts

    for phase in ("Verifying", "ErrVerifyFailed", "Verifying"):  # too brief for a scrape to see
        api.patch(provider, {"status": {"phase": phase, "lastUpdated": timestamp()}})
    [alert] = rig.eventually(lambda: webhook.alerts)
    assert alert["status"] == "firing"
    assert alert["labels"] == {
        "alertname": "MaskProviderVerificationFailing", "severity": "critical",
        "group": "vpn.beebs.dev", "kind": "MaskProvider", "namespace": namespace, "name": "eu",
        "label_team": "network"}
    assert alert["annotations"]["description"].startswith(f"MaskProvider {namespace}/eu failed")

    api.patch(provider, {"status": {"phase": "Ready", "lastVerified": timestamp(),
                                    "lastUpdated": timestamp()}})
    rig.eventually(lambda: len(webhook.alerts) > 1)
    assert [(each["status"], each["labels"]) for each in webhook.alerts] == [
        ("firing", alert["labels"]), ("resolved", alert["labels"])]
