"""The runbook's commands run as printed, and its links reach each reason's advice."""

import functools
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import rig
from rig.cases import OPERATORS
from rig.examples import own_crds
from rig.process import clean_environment
from rig.programs import program
from rig.prometheus import pushgateway
from rig.workloads import bare, workload

DOCS = rig.ROOT / "docs"
SECTIONS = dict(re.findall(r"(?ms)^## (\w+)$(.*?)(?=^## |\Z)", (DOCS / "runbook.md").read_text()))


def thing(api_version, kind, path, **fields):
    item = bare(api_version, kind, path, **fields)
    del item["metadata"]["uid"]
    return item


def certificate(name, **status):
    return thing("cert-manager.io/v1", "Certificate", f"shop/{name}", status=status)


READY = [{"type": "Ready", "status": "True"}]
EXPIRED = certificate("expired", notAfter="2020-01-01T00:00:00Z", conditions=READY)
STALE = certificate("stale", renewalTime="2020-01-01T00:00:00Z", conditions=READY)
PROVIDER = thing("vpn.beebs.dev/v1", "MaskProvider", "shop/eu", status={"phase": "ErrVerifyFailed"},
                 spec={"maxSlots": 7, "secret": "credentials"})
HOPRD = thing("hoprnet.org/v1alpha3", "Hoprd", "shop/relay", status={"phase": "Failed"})
GATEWAY = thing("submariner.io/v1", "Gateway", "shop/edge",
                status={"connections": [{"latencyRTT": {"average": "9ms"}}]})
DEPLOYMENT = workload("shop/router")
del DEPLOYMENT["metadata"]["uid"]

# By the start of an alert's name: its object, and what one of its commands must print.
ALERTS = {
    "MaskProviderSecretMissing": (PROVIDER, "credentials"),
    "MaskProviderSlots": (thing("vpn.beebs.dev/v1", "MaskReservation", "shop/eu-0"), "eu-0"),
    "MaskProviderVerificationFlapping": (PROVIDER, "MaskProvider"),
    "MaskProvider": (PROVIDER, "ErrVerifyFailed"),
    "Masks": (thing("vpn.beebs.dev/v1", "Mask", "shop/job", status={"phase": "Waiting"}), "job"),
    "HoprdIdentity": (thing("hoprnet.org/v1alpha3", "IdentityHoprd", "shop/spare"), "spare"),
    "Hoprd": (HOPRD, "Failed"),
    "SubmarinerLatency": (GATEWAY, "9ms"),
    "Submariner": (GATEWAY, "edge"),
    "Interconnect": (DEPLOYMENT, "router"),
    "KalmCertificate": (thing("core.kalm.dev/v1alpha1", "HttpsCert", "site"), "site"),
    "KalmToken": (thing("core.kalm.dev/v1alpha1", "AccessToken", "abc123"), "abc123"),
    "KubeVitalsObjectCritical": (EXPIRED, "cmctl status certificate expired -n shop"),
    "KubeVitalsObjectDegraded": (EXPIRED, "cmctl status certificate expired -n shop"),
    "KubeVitalsOperatorDown": (DEPLOYMENT, "router"),
    "KubeVitalsHeartbeatStopped": (STALE, "StaleStatus"),
    "KubeVitalsObjectsUnknown": (STALE, "StaleStatus"),
    "KubeVitalsKindsNotCovered": (EXPIRED, "certificates"),
    **dict.fromkeys(["KubeVitalsObjectFlapping", "KubeVitalsOperatorStalled", "KubeVitalsExpiring",
                     "KubeVitalsBackupOverdue", "KubeVitalsPushStopped"], (EXPIRED, "Expired")),
    "KubeVitals": (EXPIRED, ""),  # about the exporter, which is well and has no pod here
}


def run_in_shell(command, directory, env):
    """What it prints. It must not fail, though `check` and `why` exit with a verdict."""
    with subprocess.Popen(["bash", "-o", "pipefail", "-c", command], cwd=directory, env=env,
                          text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as shell:
        if " -w " in command:
            output = shell.stdout.readline() + shell.stdout.readline()
            shell.kill()
            return output
        output, errors = shell.communicate(timeout=120)
    judges = command.startswith(("kube-vitals check", "kube-vitals why")) and (
        output.startswith("STATE") or "Next:" in output)
    assert shell.returncode in ((0, 1, 2, 3) if judges else (0,)), (command, output, errors)
    return output


def test_every_command_runs_as_printed(vitals, new_cluster, cleanup, tmp_path):
    cluster = new_cluster()
    cluster.api.install_crds([
        *own_crds(), rig.custom_resource_definition("cert-manager.io", "Certificate"),
        rig.custom_resource_definition("submariner.io", "Endpoint"),
        rig.custom_resource_definition("monitoring.coreos.com", "ServiceMonitor")])
    cluster.api.create_namespace("shop")
    for item in {id(item): item for item, _ in ALERTS.values()}.values():
        cluster.api.apply(item)
    daemon = vitals.serve("--discover", kubeconfig=cluster.kubeconfig)
    gateway = cleanup.enter_context(pushgateway(tmp_path / "pushgateway"))
    (tmp_path / "config.yaml").write_text("discover: true\n")
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "kube-vitals").symlink_to(vitals.binary)
    (programs / "kubectl").symlink_to(Path(program("kubectl")))
    env = clean_environment({"KUBECONFIG": str(cluster.kubeconfig)})
    env["PATH"] = f"{programs}:{env['PATH']}"

    run = functools.cache(lambda command: run_in_shell(command, tmp_path, env))

    def follow(alert):
        item, expected = next(row for start, row in ALERTS.items() if alert.startswith(start))
        labels = {"GROUP": item["apiVersion"].split("/")[0], "KIND": item["kind"],
                  "NAMESPACE": "shop", "NAME": item["metadata"]["name"], "FILE": "config.yaml",
                  "http://EXPORTER:8080": daemon.url, "URL": gateway.url}
        [block] = re.findall(r"(?s)```sh\n(.*?)```", SECTIONS[alert])
        commands = re.sub(rf"\b({'|'.join(labels)})\b", lambda word: labels[word[0]], block)
        printed = "".join(map(run, commands.splitlines()))
        assert expected in " ".join(printed.split()), alert

    assert len(SECTIONS) > 30
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(follow, SECTIONS))


def test_an_alert_for_any_kind_links_to_the_advice_of_every_kind():
    for alert in ("ObjectCritical", "ObjectDegraded", "ObjectFlapping", "ObjectsUnknown",
                  "HeartbeatStopped"):
        links = set(re.findall(r"\]\((.*?)\)", SECTIONS[f"KubeVitals{alert}"]))
        assert {"advice.md", "health.md#reasons"} <= links, alert
    page = (DOCS / "advice.md").read_text()
    listed = {(kind, reason) for kinds, reason in re.findall(r"(?m)^\| (.*?) \| `(\w+)` \|", page)
              for kind in kinds.split(", ")}
    faults = {(entry["groupVersionKind"]["kind"], rule["reason"])
              for file in rig.load_objects(*OPERATORS) for entry in file["spec"]["resources"]
              for rule in entry.get("health", []) if rule["state"] == "degraded"}
    assert {(kind, reason) for kind, reason in faults - listed if kind != "*"} == set()
