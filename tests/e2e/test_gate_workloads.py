"""`check -f` and `--watch` on Kubernetes' own kinds, beside the real controllers and kubectl."""

import subprocess

import pytest
import yaml

import rig
from rig import workloads
from rig.examples import NOW
from rig.kubelet import Kubelet
from rig.programs import program

CONTROLLERS = ("deployment", "replicaset", "statefulset", "daemonset", "job", "resourcequota")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with rig.Cluster(tmp_path_factory.mktemp("controlled")) as started:
        started.start_controllers(*CONTROLLERS)
        started.api.apply({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "only"}})
        started.api.patch({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "only"}},
                          {"spec": {"taints": None}})
        yield started


@pytest.fixture(scope="module")
def kubelet(cluster):
    with Kubelet(cluster.client()) as running:
        yield running


def made(kind, name, **spec):
    """A workload as a manifest has it. Its pods have the label `app: NAME`."""
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [{
        "name": "main", "image": "example.com/app:1", "args": ["CANARY"],
        "env": [{"name": "KEY", "value": "CANARY"}]}]}}
    if kind == "Job":
        template["spec"]["restartPolicy"] = "Never"
    else:
        spec["selector"] = {"matchLabels": labels}
    return {"apiVersion": "batch/v1" if kind == "Job" else "apps/v1", "kind": kind,
            "metadata": {"name": name}, "spec": spec | {"template": template}}


def verdicts(outcome):
    return {one["name"]: f"{one['state']} {one['reason']}" for one in outcome.json()["objects"]}


@pytest.fixture
def gate(vitals, cluster, api, namespace):
    api.service_account(namespace, "default")

    def check(items, *flags, kubeconfig=cluster.kubeconfig):
        outcome = vitals.run("check", "-f=-", "-n", namespace, *flags,
                             stdin=yaml.safe_dump_all(items), kubeconfig=kubeconfig)
        assert "CANARY" not in outcome.stdout + outcome.stderr
        return outcome

    return check


@pytest.fixture
def kubectl_passes(cluster, namespace):
    def ask(item):
        done = subprocess.run(
            [program("kubectl"), f"--kubeconfig={cluster.kubeconfig}", "-n", namespace,
             f"--cache-dir={cluster.directory}/kubectl", "rollout", "status", "--watch=false",
             f"{item['kind']}/{item['metadata']['name']}"],
            capture_output=True, text=True, env={}, timeout=60)
        assert done.returncode == 0 or "progress deadline" in done.stderr, done.stderr
        return done.returncode == 0 and "Waiting" not in done.stdout

    return ask


def test_it_passes_when_kubectl_does_and_says_why_it_does_not(gate, kubectl_passes, kubelet, api,
                                                              namespace):
    items = [made("Deployment", "web"), made("StatefulSet", "db"), made("DaemonSet", "agent")]
    kubelet.crash("web")
    kubelet.failing["db"] = {"restartCount": 0,
                             "state": {"waiting": {"reason": "ImagePullBackOff"}}}
    kubelet.failing["agent"] = workloads.crashing("OOMKilled", 137)
    stored = api.apply_all(items, namespace)

    def tells_why():
        outcome = gate(items)
        assert outcome.code == 1
        return all(why in outcome.stdout for why in (
            "0 of 1 pods are available. Kubernetes reports: CrashLoopBackOff (exit code 1).",
            "ImagePullBackOff", "OOMKilled (exit code 137)"))

    rig.eventually(tells_why)
    assert not any(map(kubectl_passes, items))

    kubelet.failing.clear()
    assert gate(items, "--wait=2m").code == 0
    assert all(map(kubectl_passes, items))

    # The earlier pod still serves, so the Deployment stays Available.
    api.patch(stored[0], {"spec": {"paused": True, "template": {"spec": {"hostname": "next"}}}})
    outcome = gate(items[:1], "-o=json")
    assert (outcome.code, verdicts(outcome)) == (1, {"web": "progressing RolloutPaused"})
    assert not kubectl_passes(items[0])


def test_a_rollout_past_its_deadline_ends_the_wait(gate, kubectl_passes, kubelet, api, namespace):
    kubelet.crash("slow")
    slow = made("Deployment", "slow", progressDeadlineSeconds=1)
    api.apply(slow, namespace)
    outcome = gate([slow], "--wait=2m")
    assert outcome.code == 2 and "ProgressDeadlineExceeded, which will not mend" in outcome.stderr
    assert not kubectl_passes(slow)


def test_it_names_a_quota_and_what_a_job_waits_for(gate, kubelet, api, namespace):
    kubelet.failing["migrate"] = {"restartCount": 0,
                                  "state": {"waiting": {"reason": "ErrImagePull"}}}
    job = made("Job", "migrate")
    api.apply(job, namespace)
    rig.eventually(lambda: "Kubernetes reports: ErrImagePull" in gate([job]).stdout)

    quota = api.apply({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "none"},
                       "spec": {"hard": {"pods": "0"}}}, namespace)
    rig.eventually(lambda: "used" in api.get(quota)["status"])
    items = [made("Deployment", "refused"), made("StatefulSet", "refused")]
    api.apply_all(items, namespace)
    rig.eventually(lambda: gate(items).stdout.count("FailedCreate (exceeded quota)") == 2)
    assert gate(items).code == 2


def test_what_cannot_be_read_names_its_grant(gate, cluster, kubelet, api, namespace):
    web = made("Deployment", "granted")
    claim = {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}}
    api.apply(web, namespace)
    token = api.service_account(namespace, "deployer")
    deployer = {"kubeconfig": cluster.write_kubeconfig(token)}
    outcome = gate([web, claim], **deployer)
    assert outcome.code == 3
    for resource in ("deployments.apps", "persistentvolumeclaims"):
        assert f"grant list and watch on {resource} in {namespace}," in outcome.stdout

    api.grant(namespace, "deployer", [
        {"apiGroups": ["apps"], "resources": ["deployments"], "verbs": ["list", "watch"]}],
        only_in=namespace)
    ignore = "--ignore=persistentvolumeclaims"
    rig.eventually(lambda: gate([web, claim], ignore, **deployer).code == 0)
    outcome = gate([web, claim], "-o=json", "--no-workloads")
    assert (outcome.code, verdicts(outcome)) == (3, {
        "granted": "healthy RolledOut", "data": "unknown NotFound"})


def test_a_named_kind_is_still_evidence_in_the_other_namespaces(gate, kubelet, api, namespace,
                                                                group):
    other = f"{namespace}-other"
    api.install_crds([rig.custom_resource_definition(group, "Widget")])
    [widget] = api.apply_all([{"apiVersion": f"{group}/v1", "kind": "Widget",
                               "metadata": {"name": "owner"}}], other)
    owned = made("Deployment", "owned")
    owned["metadata"]["ownerReferences"] = [workloads.reference(widget)]
    api.apply(owned | {"spec": owned["spec"] | {"paused": True}}, other)
    outcome = gate([widget, made("Deployment", "absent")], "-o=json")
    assert verdicts(outcome) == {"owner": "progressing WorkloadStarting",
                                 "absent": "unknown NotFound"}


def test_only_what_watch_names_has_a_verdict(vitals, cluster, api, namespace):
    api.apply({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "front"},
               "spec": {"type": "LoadBalancer", "ports": [{"port": 80}]}}, namespace)
    api.apply(made("Deployment", "idle", replicas=0), namespace)

    def kinds(*flags):
        metrics = vitals.run("metrics", f"--namespaces={namespace}", *flags,
                             kubeconfig=cluster.kubeconfig).metrics()
        return {one.labels["kind"] for one in metrics.samples if one.name == "kube_vitals_health"}

    assert kinds("--discover") == set()
    assert kinds("--watch=services") == {"Service"}
    assert kinds("--watch=service", "--watch=deployments.apps") == {"Service", "Deployment"}
    rules = vitals.run("describe", "rbac", "-o=json", "--no-workloads", "--watch=pods").json()
    assert [rule["resources"] for rule in rules["rules"] if rule["apiGroups"] == [""]] == [["pods"]]


def from_dump(vitals, named, others=(), *flags):
    (vitals.directory / "app.yaml").write_text(yaml.safe_dump_all(named))
    return vitals.run("check", "-f=app.yaml", "--from=-", "-o=json", NOW, *flags,
                      stdin=rig.dump([*named, *others]))


def test_a_pod_that_is_ready_only_between_crashes_is_no_pass(vitals):
    web = workloads.workload("shop/web")
    assert from_dump(vitals, [web]).code == 0
    pod = workloads.pod(web, 0, ready=True, restartCount=5,
                        state={"running": {"startedAt": workloads.ago(0)}},
                        lastState={"terminated": {"exitCode": 1, "finishedAt": workloads.ago(1)}})
    outcome = from_dump(vitals, [web], [pod])
    assert (outcome.code, verdicts(outcome)) == (1, {"web": "progressing PodsRestart"})


def test_a_job_that_failed_long_ago_is_no_pass(vitals):
    job = workloads.bare("batch/v1", "Job", "shop/migrate", status={"conditions": [
        workloads.condition("Failed", True, "BackoffLimitExceeded", 3 * workloads.LONG)]})
    outcome = from_dump(vitals, [job])
    assert (outcome.code, verdicts(outcome)) == (2, {"migrate": "degraded PastFailure"})


def test_the_json_lists_what_is_passed_over(vitals):
    hook = workloads.bare("batch/v1", "Job", "shop/hook")
    hook["metadata"]["annotations"] = {"helm.sh/hook": "pre-install"}
    outcome = from_dump(vitals, [
        workloads.workload("shop/web"), hook, workloads.bare("v1", "Service", "shop/inside"),
        workloads.bare("v1", "Pod", "shop/probe"),
        workloads.bare("core.kalm.dev/v1alpha1", "AccessToken", "0123456789abcdef-CANARY"),
    ], [], "--ignore=pods", "--ignore=*.core.kalm.dev")
    assert outcome.code == 0 and "CANARY" not in outcome.stdout
    passed_over = outcome.json()["passedOver"]
    assert passed_over[0] == {"group": "batch", "kind": "Job", "namespace": "shop", "name": "hook",
                              "reason": "Hook"}
    assert [(one["kind"], one["reason"]) for one in passed_over[1:]] == [
        ("Service", "NoRules"), ("Pod", "Ignored"), ("AccessToken", "Ignored")]


def test_the_rules_pass_their_cases(vitals):
    folder = rig.ROOT / "collectors/catalog/kubernetes"
    outcome = vitals.run("test", folder / "workloads.test.yaml")
    assert outcome.code == 0, outcome.stdout + outcome.stderr
    outcome = vitals.run("validate", f"--custom-resource-state={folder}/workloads.yaml")
    assert (outcome.code, outcome.stderr) == (0, "")
