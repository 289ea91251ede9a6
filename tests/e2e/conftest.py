"""Fixtures for the end-to-end tests.

Tests that share `cluster` keep to their own `namespace` (pass it as --namespaces) or their own
`group`. A test that stops a server, or adds or removes a built-in kind, takes `new_cluster`.
"""

import base64
import contextlib
import itertools
import json
import os
import re

import pytest
import yaml

import rig
from rig.browser import BROWSERS, Page, start_browser
from rig.examples import own_crds
from rig.programs import MissingUpstream
from rig.promtool import RULES
from rig.scripted import Scripted

_IN_CI = os.environ.get("CI") == "true"
_UPSTREAM_OPTIONAL = os.environ.get("UPSTREAM_FILES") == "optional"
_serial = itertools.count()


def pytest_addoption(parser):
    parser.addoption("--skip-code", type=int, default=0,
                     help="the exit code when no test failed but some were skipped")


def pytest_sessionfinish(session, exitstatus):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        allowed = not _IN_CI or all(getattr(report, "excused", False) for report in skipped)
        session.exitstatus = session.config.getoption("skip_code") if allowed else 1


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    error = call.excinfo and call.excinfo.value
    report.excused = _UPSTREAM_OPTIONAL and isinstance(error, MissingUpstream)
    if isinstance(error, rig.Missing) and (report.excused or not _IN_CI):
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1] + 1, str(error))
    if report.failed and "vitals" in item.funcargs:
        for process in item.funcargs["vitals"].processes:
            report.sections.append((" ".join(process.command[1:]), process.log[-6000:]))


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """The API server that tests share."""
    with rig.Cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture(scope="session")
def builtin_crds(cluster):
    """Installs our minimal CRDs of the built-in kinds in the shared cluster."""
    return cluster.api.install_crds(own_crds())


@pytest.fixture
def api(cluster):
    """The shared cluster's admin. Cluster-scoped objects that it applied end with the test."""
    client = cluster.client()
    yield client
    client.clean_up()


@pytest.fixture
def namespace(cluster):
    """A new namespace in the shared cluster."""
    name = f"test-{next(_serial)}"
    cluster.api.create_namespace(name)
    return name


@pytest.fixture
def group():
    """An API group that no other test uses."""
    return f"test-{next(_serial)}.example.com"


@pytest.fixture
def cleanup():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def new_cluster(tmp_path, cleanup):
    """new_cluster(*kube_apiserver_flags) starts a cluster for this test alone."""
    def start(*flags):
        directory = tmp_path / f"cluster-{next(_serial)}"
        return cleanup.enter_context(rig.Cluster(directory, flags))
    return start


@pytest.fixture
def new_prometheus(tmp_path, cleanup):
    """new_prometheus(*targets) starts a Prometheus; see rig.Prometheus."""
    def start(*targets, **options):
        directory = tmp_path / f"prometheus-{next(_serial)}"
        return cleanup.enter_context(rig.Prometheus(directory, targets, **options))
    return start


@pytest.fixture
def webhook():
    """Its `notifications` are those delivered so far, and its `alerts` all that they held."""
    def receive(request):
        notification = json.loads(request.body)
        server.alerts += notification["alerts"]
        server.notifications.append(notification)
        return 200, {}, b""

    with Scripted(receive) as server:
        server.alerts, server.notifications = [], []
        yield server


@pytest.fixture
def alertmanager(webhook, tmp_path):
    """It has the example's config, but sends to `webhook` and waits only a second to group."""
    directory = tmp_path / "alertmanager"
    directory.mkdir()
    config = yaml.safe_load((rig.ROOT / "dashboards/alerts/alertmanager.example.yaml").read_text())
    config["route"] |= {"group_wait": "1s", "group_interval": "1s"}
    for receiver in config["receivers"]:
        receiver["webhook_configs"] = [{"url": webhook.url}]
    (directory / "config.yml").write_text(yaml.safe_dump(config))
    flags = ["--config.file=config.yml", "--storage.path=data", "--cluster.listen-address="]
    with rig.Service("prometheus-alertmanager", flags, directory) as service:
        yield service


@pytest.fixture
def quick_rules(tmp_path):
    """The shipped rules, with seconds for minutes."""
    text = re.sub(r"\b(\d+)m\b", r"\1s", RULES.read_text().replace("3m30s", "3s500ms"))
    rules = yaml.load(text, yaml.CSafeLoader)
    for rule in rules["groups"][1]["rules"]:
        if rule.get("alert") in ("KubeVitalsAbsent", "KubeVitalsHeartbeatStopped"):
            rule["for"] = "5m"  # the tests are about the objects' own alerts
    path = tmp_path / "rules.yaml"
    path.write_text(json.dumps(rules))
    return path


@pytest.fixture
def monitor(new_prometheus, alertmanager, quick_rules):
    """monitor(*daemons) starts a Prometheus that alerts, and waits until it has seen the object
    named `healthy` be healthy. `clusters` has a `cluster` label for each daemon."""
    def start(*daemons, healthy="eu", clusters=(), **options):
        targets = [{"targets": [daemon.address], "labels": {"cluster": cluster}}
                   for daemon, cluster in itertools.zip_longest(daemons, clusters, fillvalue="")]
        prometheus = new_prometheus(*targets, config={
            "rule_files": [str(quick_rules)],
            "alerting": {
                "alertmanagers": [{"static_configs": [{"targets": [alertmanager.address]}]}]},
        }, **options)
        prometheus.wait_scraped(len(daemons))
        rig.eventually(lambda: prometheus.call("alertmanagers")["activeAlertmanagers"])
        seen = f'kube_vitals:health{{name="{healthy}", state="healthy"}}'
        rig.eventually(lambda: prometheus.query(seen))
        return prometheus
    return start


@pytest.fixture
def vitals(tmp_path):
    """Runs the binary; see rig.Vitals. Its daemons must end cleanly when the test does."""
    with contextlib.closing(rig.Vitals(tmp_path)) as runner:
        yield runner


@pytest.fixture
def start_pod(vitals, cluster, api, namespace, tmp_path):
    """In a kubelet's place, runs the daemon as the installed workload's pod, with its token."""
    core = f"/api/v1/namespaces/{namespace}"

    def data(path):
        return api.request("GET", f"{core}/{path}")["data"]

    def start(kind, name, pod="pod", tls=None):
        workload = api.request("GET", f"/apis/apps/v1/namespaces/{namespace}/{kind}/{name}")["spec"]
        spec = workload["template"]["spec"]
        claims = [claim["metadata"] for claim in workload.get("volumeClaimTemplates", [])]
        [container] = spec["containers"]
        root = tmp_path / pod

        def lay_out(path, files):
            (root / path.lstrip("/")).mkdir(parents=True)
            for file, text in files.items():
                (root / path.lstrip("/") / file).write_text(text)

        for mount in container["volumeMounts"]:
            [volume] = [item for item in spec["volumes"] + claims if item["name"] == mount["name"]]
            if "emptyDir" in volume or volume in claims:
                assert not mount.get("readOnly")
                files = {}
            elif "configMap" in volume:
                files = data(f"configmaps/{volume['configMap']['name']}")
            else:
                files = {key: base64.b64decode(text).decode()
                         for key, text in data(f"secrets/{volume['secret']['secretName']}").items()}
            lay_out(mount["mountPath"], files)
        token = api.request("POST", f"{core}/serviceaccounts/{spec['serviceAccountName']}/token",
                            {"spec": {}})["status"]["token"]
        lay_out("account", {"token": token, "ca.crt": cluster.ca_file.read_text()})

        arguments = [word.replace("=/", f"={root}/") for word in container["args"]]
        for variable in container.get("env", []):
            assert variable["valueFrom"]["fieldRef"]["fieldPath"] == "metadata.name"
            arguments = [word.replace(f"$({variable['name']})", pod) for word in arguments]
        [port] = container["ports"]
        arguments.remove(f"--listen=:{port['containerPort']}")  # a test keeps to loopback
        daemon = vitals.serve(*arguments, f"--service-account-dir={root}/account", tls=tls, env={
            "KUBERNETES_SERVICE_HOST": "127.0.0.1", "KUBERNETES_SERVICE_PORT": str(cluster.port)})
        for probe in (container[key]["httpGet"] for key in ("livenessProbe", "readinessProbe")):
            assert probe["port"] == port["name"]
            assert daemon.url.startswith(f"{probe['scheme'].lower()}:")
            assert daemon.get(probe["path"]).status == 200
        [state] = [root / mount["mountPath"].lstrip("/") for mount in container["volumeMounts"]
                   if not mount.get("readOnly")]
        assert (state / "state.db").exists()
        return daemon
    return start


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request, tmp_path_factory):
    with start_browser(request.param, tmp_path_factory.mktemp(request.param)) as driver:
        driver.set_window_size(1400, 1000)
        yield driver


@pytest.fixture
def page(browser, vitals):
    """The status page, in each browser. It is left before the test's daemons end."""
    if browser.name != "firefox":
        Page(browser).complaints()  # those of earlier tests
    yield Page(browser)
    browser.get("about:blank")
