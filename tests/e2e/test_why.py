"""`why`: the tree from an object to its root, and the command to run next."""

import json
import re
import shlex

import pytest

import rig
from rig.examples import NOW
from rig.fleet import broken_store, serve_objects, write_objects
from rig.terminal import on_terminal
from rig.workloads import ago, bare, condition, crashing, event, lease, pod, workload

OUTAGE = (f"--from={rig.ROOT}/docs/examples/outage.yaml", "--discover", NOW)


def app(path="shop/app", ready=True, message=""):
    return bare("example.com/v1", "App", path,
                status={"conditions": [condition("Ready", ready, "Said", 60, message)]})


APP = app()
WEB = workload("shop/web", APP, available=0, minutes=30)
ISSUER = APP | {"apiVersion": "cert-manager.io/v1", "kind": "Issuer"}


def cert_manager(**state):
    return workload("system/cert-manager", image="example.com/cert-manager-controller:1", **state)


@pytest.fixture
def why(vitals):
    def run(objects, *words):
        write_objects(vitals, objects)
        return vitals.run("why", *words, "--from=objects.json", "--discover", NOW)
    return run


def next_command(outcome):
    label, command = outcome.stdout.splitlines()[-1].split(maxsplit=1)
    assert label == "Next:"
    return command


def test_the_readme_shows_what_it_prints(vitals):
    [(line, shown)] = re.findall(r"(?s)```console\n\$ scripts/run (why .*?[^\\])\n(.*?)```",
                                 (rig.ROOT / "README.md").read_text())
    command = vitals.command(shlex.split(line.replace("\\\n", "")))
    assert on_terminal(command, rig.ROOT, env={"NO_COLOR": "1"}) == shown
    coloured = on_terminal(command, rig.ROOT)
    assert "\x1b[1;31m" in coloured and re.sub(r"\x1b\[[\d;]*m", "", coloured) == shown


def test_the_tree_has_workloads_pods_claims_and_events(why):
    made = workload("shop/web", APP, available=0, wanted=2, minutes=30)
    killed = pod(made, 30, **crashing("OOMKilled", 137, "first line\nsecond line"))
    waiting = pod(made, 20, suffix="1")
    waiting["spec"]["volumes"] = [{"persistentVolumeClaim": {"claimName": "data"}}]
    claim = bare("v1", "PersistentVolumeClaim", "shop/data", status={"phase": "Pending"})
    outcome = why([APP, made, killed, waiting, claim, workload("shop/db", APP),
                   event(killed, "BackOff"), event(claim, "ProvisioningFailed", message="no disk"),
                   event(APP, "UpdateFailed", message="403")], "app/app")
    assert (outcome.code, outcome.stderr) == (2, "")
    head, _, *tree = outcome.stdout.split("\n\n")[0].splitlines()
    assert head == "App shop/app  degraded WorkloadDegraded for 15m"
    assert tree == [
        "├─ Deployment web  0 of 2 available",
        "│  ├─ Pod web-5d8f-0  CrashLoopBackOff, OOMKilled (exit code 137)",
        "│  │  │  > first line",
        "│  │  │  > second line",
        "│  │  └─ Event BackOff",
        "│  └─ Pod web-5d8f-1  NotReady",
        "│     └─ PersistentVolumeClaim data  Pending",
        "│        └─ Event ProvisioningFailed",
        "│              > no disk",
        "├─ Event UpdateFailed",
        "│     > 403",
        "└─ Deployment db  1 of 1 available"]


def test_a_healthy_object_says_what_was_checked(why):
    objects = [ISSUER, workload("shop/web", ISSUER), cert_manager(),
               lease("system/cert-manager-controller", 0.1)]
    outcome = why(objects, "issuer/app")
    assert outcome.code == 0
    assert outcome.stdout.splitlines()[2:] == [
        "├─ Deployment web  1 of 1 available",
        "├─ operator Deployment system/cert-manager  1 of 1 available",
        "└─ operator Lease system/cert-manager-controller  Renewed (6s ago)",
        "",
        "Checked:     its status, its pods, its operator",
        "Next:        kubectl describe issuer.cert-manager.io app -n shop"]
    assert "Not checked: its operator, which was not found" in why([ISSUER], "issuer/app").stdout
    unchecked = why(objects, "issuer/app", "--no-workloads").stdout
    assert "Checked:     its status\nNot checked: workloads" in unchecked


def test_a_root_names_what_it_affects(why):
    for asked in ("externalsecret/secret-07", "clustersecretstore/vault"):
        assert ("ExternalSecret shop/secret-02 and 37 more\n"
                in why(broken_store(40), asked).stdout)


def test_a_sound_dependency_is_ruled_out(why):
    store, secret = broken_store(1)
    store["status"] = APP["status"]
    outcome = why([store, secret], "externalsecret/secret-00")
    assert "└─ depends on ClusterSecretStore vault  healthy Ready" in outcome.stdout
    assert "Root cause" not in outcome.stdout


def crashing_sidecar():
    made = pod(WEB, 30, ready=False)
    made["status"]["containerStatuses"] = [{"name": "main", "ready": True},
                                           {"name": "proxy", "ready": False, **crashing()}]
    return made


DEAD = cert_manager(available=0, minutes=30)
COMMANDS = {
    "a crash": ([APP, WEB, crashing_sidecar()], "logs pod/web-5d8f-0 -n shop -c proxy --previous"),
    "no image": ([APP, WEB, pod(WEB, 30, state={"waiting": {"reason": "ImagePullBackOff"}})],
                 "describe pod/web-5d8f-0 -n shop"),
    "no pod": ([APP, WEB], "describe deployment/web -n shop"),
    "a fault of its own": ([ISSUER | {"status": app(ready=False)["status"]}, cert_manager()],
                           "describe issuer.cert-manager.io app -n shop"),
    "no answer": ([ISSUER | {"status": {}}, cert_manager()],
                  "logs deployment/cert-manager -n system --tail=100"),
    "a dead operator": ([ISSUER, DEAD, pod(DEAD, 30, **crashing())],
                        "logs pod/cert-manager-5d8f-0 -n system -c main --previous"),
    "scaled to zero": ([ISSUER, cert_manager(available=0, wanted=0)],
                       "describe deployment/cert-manager -n system"),
    "a name for a shell": ([APP, workload("shop/a $(b);c", APP, 0)],
                           "describe 'deployment/a $(b);c' -n shop"),
    "a name for no shell": ([APP, workload("shop/a'\x1b", APP, 0)],
                            "describe app.example.com app -n shop"),
}


@pytest.mark.parametrize("case", COMMANDS)
def test_it_ends_with_the_command_that_tells_most(why, case):
    objects, expected = COMMANDS[case]
    assert next_command(why(objects, objects[0]["kind"] + "/app")) == f"kubectl {expected}"


def test_a_kind_is_taken_as_users_type_it(vitals):
    outcomes = [vitals.run("why", *words.split(), *OUTAGE) for words in (
        "Kustomization/infra", "KUSTOMIZATIONS/infra", "kustomization infra -n flux-system",
        "kustomizations.kustomize.toolkit.fluxcd.io/infra")]
    assert outcomes[0].code == 2 and outcomes == outcomes[:1] * 4


@pytest.mark.parametrize("asked, error, choices", [
    ("app/app", "several objects are called app/app", ["app -n mail", "app -n shop"]),
    ("app/app -n none", "there is no app/app in none", ["app -n mail", "app -n shop"]),
    ("app/apq -n mail", "there is no app/apq in mail", ["app -n mail", "app -n shop"]),
    ("pod/web-5d8f-0", 'nothing of the kind "pod" has a verdict', ["app -n shop"]),
    ("app", "expected KIND/NAME", []), ("app/a,b", "expected KIND/NAME", [])])
def test_an_ambiguous_or_missing_name_gets_the_candidates(why, asked, error, choices):
    outcome = why([APP, app("mail/app"), WEB, pod(WEB, 30)], *asked.split())
    assert (outcome.code, outcome.stdout) == (3, "")
    assert outcome.stderr.startswith(f"error: {error}")
    assert re.findall(r"app\.example\.com/(\S+ -n \S+)", outcome.stderr) == choices


def test_bad_usage_and_unread_input_are_unknown(vitals):
    assert vitals.run("why").code == vitals.run("why", "a/b", "--wait=1s").code == 3
    outcome = vitals.run("why", "app/app", "--from=-", stdin="kind: [")
    assert outcome.code == 3 and "cannot tell whether there is" in outcome.stderr


def test_escapes_stay_text(why):
    text = "\x1b[2J\r\u202e\nNext: rm"
    objects = [app(ready=False, message=text), WEB, pod(WEB, 30, **crashing(message=text)),
               event(APP, "Failed", message=text)]
    shown = why(objects, "app/app").stdout
    assert shown.count(r"> \x1b[2J\x0d\u202e") == 2 and shown.count("\nNext:") == 1
    assert not set(shown + why(objects, "app/app", "-o=json").stdout) & set("\x1b\r\u202e")


def test_daemons_give_the_same_tree_and_the_worst_of_them_counts(vitals):
    daemon = vitals.serve(*OUTAGE, "--operator-messages")
    for form in ("tree", "json"):
        asked = ("why", "kustomization/shop", f"-o={form}")
        assert vitals.run(*asked, f"--server={daemon.url}") == vitals.run(*asked, *OUTAGE)
    assert daemon.get("/api/v1/why?kind=kustomization").status == 400

    calm = serve_objects(vitals, [APP | {
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization",
        "metadata": {"name": "infra", "namespace": "flux-system"}}], "--discover")
    asked = ("why", "kustomization/infra", f"--server={calm.url}")
    assert vitals.run(*asked).code == 0
    assert "WebhookDown" in vitals.run(*asked, f"--server={daemon.url}").stdout
    daemon.stop()
    assert vitals.run(*asked, f"--server={daemon.url}").code == 3


def test_a_pods_secrets_reach_no_output_but_a_local_why(vitals, cluster, api, namespace, group):
    """Even a local `why` shows only messages, and nothing from the spec."""
    def dated(item):
        return json.loads(json.dumps(item).replace(ago(30), "2020-01-01T00:00:00Z"))

    secrets = {"env": [{"name": "KEY", "value": "CANARY-env"}], "args": ["CANARY-argument"]}
    api.install_crds([rig.custom_resource_definition(group, "App")])
    owner = api.apply(APP | {"apiVersion": f"{group}/v1"}, namespace)
    made = api.apply(dated(workload(f"{namespace}/web", owner, 0, minutes=30, **secrets)))
    api.service_account(namespace, "default")
    crashed = pod(made, 30, image="", imageID="", **crashing(message="CANARY-termination"))
    crashed["spec"]["containers"][0] |= secrets
    crashed = api.apply(dated(crashed))
    api.apply(event(crashed, "BackOff", message="CANARY-event"))

    flags = (f"--watch=apps.{group}", f"--namespaces={namespace}", "--log-level=debug",
             f"--kubeconfig={cluster.kubeconfig}")
    local = vitals.run("why", "app/app", *flags, "--state-dir=local")
    assert local.code == 2
    assert set(re.findall(r"CANARY[\w-]*", local.stdout)) == {"CANARY-termination", "CANARY-event"}
    command = shlex.split(next_command(local))
    assert command[1:] == ["logs", "pod/web-5d8f-0", "-n", namespace, "-c", "main", "--previous",
                           "--kubeconfig", str(cluster.kubeconfig)]
    # The server finds that pod and container, and has no kubelet to ask.
    assert rig.run(*command, f"--cache-dir={cluster.directory}/kubectl") == ""

    daemon = vitals.serve(*flags, "--state-dir=daemon")
    rig.eventually(lambda: "BackOff" in [
        one["reason"] for one in daemon.health()["objects"][0]["evidence"]])
    outputs = {route: daemon.get(route).text for route in (
        "/", "/metrics", "/api/v1/health?details&metrics", "/api/v1/summary", "/api/v1/history",
        "/api/v1/why?kind=app&name=app")}
    for words in (("check", *flags), ("check", "-o=json", *flags), ("explain", "app/app", *flags),
                  ("why", "app/app", "--operator-messages=false", *flags),
                  ("why", "app/app", f"--server={daemon.url}")):
        outcome = vitals.run(*words)
        assert "CrashLoopBackOff" in outcome.stdout
        outputs[" ".join(words)] = outcome.stdout + outcome.stderr
    daemon.stop()
    outputs |= {"log": daemon.log + local.stderr} | {
        str(path): path.read_text("latin-1") for folder in ("local", "daemon")
        for path in (vitals.directory / folder).iterdir()}
    assert sum(name.endswith("state.db") for name in outputs) == 2
    assert [name for name, text in outputs.items() if "CANARY" in text] == []
