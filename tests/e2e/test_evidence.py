"""What workloads, operators, webhooks and Events do to the verdicts of a dump."""

import pytest

import rig
from rig.examples import NOW
from rig.workloads import LONG, ago, bare, condition, crashing, event, lease, pod, workload

RBAC = "rbac.authorization.k8s.io/v1"
HEALTHY = ("healthy", "Ready")
LEFT = ("unknown", "OperatorDown")
DOWN = ("degraded", "OperatorDown")
UNAVAILABLE = ("degraded", "WorkloadUnavailable")
LACKING = ("degraded", "WorkloadDegraded")


def app(path="shop/app", owner=None, ready=True, minutes=LONG, message="", **fields):
    return bare("example.com/v1", "App", path, owner, **{
        "status": {"conditions": [condition("Ready", ready, "Said", minutes, message)]}} | fields)


def issuer(path="shop/ca", minutes=LONG):
    return app(path, minutes=minutes) | {"apiVersion": "cert-manager.io/v1", "kind": "Issuer"}


def cert_manager(path="system/cert-manager", **state):
    return workload(path, image="mirror.example.com:5000/any/cert-manager-controller:v1", **state)


APP = app()


def verdict(row):
    return row["state"], row["reason"]


def told(row):
    return [(one["kind"], one["reason"], one.get("detail")) for one in row.get("evidence", [])]


@pytest.fixture
def check(vitals):
    def run(objects, *flags, now=NOW, **options):
        outcome = vitals.run("check", now, "--from=-", "--discover", "-o=json", *flags, **options,
                             stdin=rig.dump(objects))
        assert outcome.stderr == ""
        return {row["name"]: row for row in outcome.json()["objects"]}
    return run


def web(available, wanted=1, minutes=LONG, **fields):
    return workload("shop/web", APP, available, wanted, minutes, **fields)


def with_pods(made, *minutes, **container):
    return [made, *(pod(made, age, suffix=str(index), **container)
                    for index, age in enumerate(minutes))]


def changed(item, part, **fields):
    return item | {part: item[part] | fields}


def rolling(made, minutes):
    made["status"]["conditions"][1] = condition("Progressing", True, "ReplicaSetUpdated", minutes)
    return made


WORKLOADS = {
    "sound": ([web(1)], HEALTHY),
    "down": (with_pods(web(0, minutes=6), 6, **crashing()), UNAVAILABLE),
    "down, with no pod": ([web(0, minutes=6)], UNAVAILABLE),
    "a short restart": (with_pods(web(0, minutes=4), 4, **crashing()), HEALTHY),
    "scaled to zero": ([web(0, 0)], HEALTHY),
    "one of three missing": (with_pods(web(2, 3, 16), 16), LACKING),
    "one of three missing, not for long": (with_pods(web(2, 3, 14), 14), HEALTHY),
    "a slow rollout that advances": (with_pods(rolling(web(2, 3, 60), 2), 2), HEALTHY),
    "a new pod is stuck, and the old ones serve": (
        with_pods(rolling(web(3, 3), 60), 60, **crashing()), HEALTHY),
    "one of two workloads is down": ([web(0, minutes=6), workload("shop/db", APP)], LACKING),
    "a StatefulSet": (with_pods(web(0, kind="StatefulSet"), 6), UNAVAILABLE),
    "a StatefulSet restarts": (with_pods(web(0, kind="StatefulSet"), 1), HEALTHY),
    "a DaemonSet lacks a few nodes": (with_pods(web(8, 10, kind="DaemonSet"), 60, 60), HEALTHY),
    "a DaemonSet has none": (with_pods(web(0, 2, kind="DaemonSet"), 60, 60), UNAVAILABLE),
    "its own pods are down": ([pod(APP, 6), pod(APP, 7, suffix="1")], UNAVAILABLE),
    "one of its own pods is": ([pod(APP, 16), pod(APP, ready=True, suffix="1")], LACKING),
    "an evicted pod": ([changed(pod(APP), "status", phase="Failed")], HEALTHY),
    "a pod that runs once": ([changed(pod(APP), "spec", restartPolicy="Never")], HEALTHY),
    "ready only between crashes": (with_pods(
        web(1, minutes=0.1), 0.1, ready=True, restartCount=9,
        state={"running": {"startedAt": ago(0.1)}},
        lastState={"terminated": {"reason": "Error", "exitCode": 1, "finishedAt": ago(5)}}),
        HEALTHY),
    "of an earlier object of that name": (
        [workload("shop/web", changed(APP, "metadata", uid="other"), 0)], HEALTHY),
}


@pytest.mark.parametrize("case", WORKLOADS)
def test_an_object_is_judged_by_its_workloads(check, case):
    objects, expected = WORKLOADS[case]
    rows = check([APP, *objects])
    assert {name: verdict(row) for name, row in rows.items()} == {"app": expected}
    assert verdict(check([*objects, APP], "--no-workloads")["app"]) == HEALTHY


def test_workloads_never_overrule_bad_news_or_a_pause(check):
    down = web(0)
    assert verdict(check([app(ready=False), web(1)])["app"])[0] == "degraded"
    assert verdict(check([app(spec={"suspend": True}), down])["app"])[0] == "suspended"
    starting = app(status={"conditions": [condition("Reconciling", True, "Said", 8)]})
    assert verdict(check([starting, down])["app"])[0] == "progressing"
    worse = check([app(ready=False), down])["app"]
    assert (*verdict(worse), worse["severity"]) == (*UNAVAILABLE, "critical")


def test_the_threshold_can_be_overridden(check):
    config = {"overrides": [{"namespaces": ["shop"], "thresholds": {"workload": "1m"}}]}
    assert verdict(check([APP, web(0, minutes=2)], config=config)["app"]) == UNAVAILABLE


@pytest.mark.parametrize("available, minutes, expected", [
    (1, LONG, ("healthy", "WorkloadAvailable")), (0, 1, ("progressing", "WorkloadStarting")),
    (0, 6, UNAVAILABLE)])
def test_a_kind_with_no_status_gets_its_workloads_verdict(check, available, minutes, expected):
    component = bare("core.kalm.dev/v1alpha1", "Component", "shop/site", spec={})
    rows = check([component, workload("shop/site", component, available, minutes=minutes)],
                 "--enable=Component")
    assert verdict(rows["site"]) == expected


def test_the_nearest_judged_owner_is_the_root(check):
    whole = app("shop/whole", ready=False)
    part = app("shop/part", whole)
    rows = check([whole, part, workload("shop/web", part, 0)])
    assert verdict(rows["part"]) == UNAVAILABLE
    assert rows["whole"]["cause"]["name"] == "part" and "evidence" not in rows["whole"]


def test_evidence_is_in_kubernetes_own_words(check):
    made = web(0, 3)
    killed = pod(made, 30, **crashing("OOMKilled", 137))
    unpulled = pod(made, 20, suffix="1", state={"waiting": {"reason": "ImagePullBackOff"}})
    waiting = changed(pod(made, 10, suffix="2"), "spec",
                      volumes=[{"persistentVolumeClaim": {"claimName": "data"}}])
    waiting["status"]["conditions"].append(condition("PodScheduled", False, "Unschedulable", 10))
    claim = bare("v1", "PersistentVolumeClaim", "shop/data", status={"phase": "Pending"})
    made["status"]["conditions"].append(
        condition("ReplicaFailure", True, "FailedCreate", 10, "is forbidden: exceeded quota: q"))
    row = check([APP, made, killed, unpulled, waiting, claim, event(claim, "ProvisioningFailed"),
                 event(APP, "UpdateFailed"), event(APP, "a sentence")])["app"]
    assert told(row) == [
        ("Deployment", "Unavailable", "0 of 3 available"),
        ("Deployment", "FailedCreate", "exceeded quota"),
        ("Pod", "CrashLoopBackOff", "exit code 137"), ("Pod", "OOMKilled", "exit code 137"),
        ("Pod", "ImagePullBackOff", None), ("Pod", "Unschedulable", None),
        ("PersistentVolumeClaim", "Pending", None), ("Event", "ProvisioningFailed", None),
        ("Event", "UpdateFailed", None)]


def test_events_decide_nothing_and_are_bounded(check):
    storm = [event(APP, f"Reason{index}", minutes=index) for index in range(200)]
    assert "evidence" not in check([APP, *storm])["app"]
    assert [reason for _, reason, _ in told(check([app(ready=False), *storm])["app"])] == [
        "Reason0", "Reason1", "Reason2", "Reason3"]


LEASE = "kube-system/cert-manager-controller"
OPERATORS = {
    "sound": ([cert_manager(), lease(LEASE, 0)], None),
    "never found": ([], None),
    "nothing available": ([cert_manager(available=0, minutes=6)], "cert-manager"),
    "restarting": ([cert_manager(available=0, minutes=4), lease(LEASE, 4)], None),
    "scaled to zero": ([cert_manager(available=0, wanted=0, minutes=6)], "cert-manager"),
    "one of two replicas": ([cert_manager(wanted=2)], None),
    "up, and its Lease has lapsed": ([cert_manager(), lease(LEASE, 6)], "cert-manager"),
    "only its Lease is seen": ([lease(LEASE, 6)], "cert-manager-controller"),
    "a successor": ([cert_manager(available=0), cert_manager("new/next")], None),
    "a successor that takes no Lease": ([cert_manager(minutes=20), lease(LEASE, 60)], None),
    "a successor's Lease": ([lease(LEASE, 60), lease("new/cert-manager-controller", 0)], None),
    "a status was written later": ([lease(LEASE, 60), issuer("shop/late", minutes=30)], None),
    "another image": ([workload("system/cert-manager", available=0)], None),
}


@pytest.mark.parametrize("case", OPERATORS)
def test_a_dead_operator_is_the_root_of_its_objects(check, case):
    objects, root = OPERATORS[case]
    rows = check([issuer(), APP, *objects])
    rows.pop("late", None)
    assert verdict(rows.pop("app")) == HEALTHY
    if root is None:
        assert {name: verdict(row) for name, row in rows.items()} == {"ca": HEALTHY}
    else:
        assert {name: verdict(row) for name, row in rows.items()} == {"ca": LEFT, root: DOWN}
        assert rows["ca"]["cause"]["name"] == root and rows[root]["affected"] == 1


def test_a_dead_operator_is_listed_under_its_own_name(vitals, tmp_path):
    dump = tmp_path / "dump.json"
    dump.write_text(rig.dump([issuer(), APP, cert_manager(available=0)]))
    daemon = vitals.serve(NOW, "--from", dump, "--discover")
    for operator, names in (("cert-manager", {"cert-manager", "ca"}), ("example.com", {"app"})):
        answer = daemon.get(f"/api/v1/health?operator={operator}").json()
        assert {row["name"] for row in answer["objects"]} == names
    tallies = daemon.get("/api/v1/summary").json()["operators"]
    assert {one["name"]: one["counts"]["degraded"] for one in tallies} == {
        "cert-manager": 1, "example.com": 0}


def test_a_dead_operator_whose_workload_is_watched_stays_with_that_kind(check):
    rows = check([issuer(), cert_manager(available=0)], "--watch=deployments.apps",
                 "--operator=Kubernetes")
    assert {name: verdict(row) for name, row in rows.items()} == {"cert-manager": DOWN}


def test_an_operator_with_no_objects_is_not_listed(check):
    assert list(check([APP, cert_manager(available=0)])) == ["app"]


def test_a_dead_operator_hides_no_fault(check):
    def provider(name, phase):
        return bare("vpn.beebs.dev/v1", "MaskProvider", f"vpn/{name}", spec={"maxSlots": 1},
                    status={"phase": phase, "lastUpdated": ago(10), "lastVerified": ago(60)})

    def controller(kind, available):
        return workload(f"system/{kind}", None, available, minutes=10, image="thavlik/vpn-operator",
                        command=["/vpn-operator", f"manage-{kind}"])
    mask = bare("vpn.beebs.dev/v1", "Mask", "vpn/mask",
                status={"phase": "Active", "lastUpdated": ago(0)})
    rows = check([provider("good", "Ready"), provider("bad", "ErrVerifyFailed"), mask,
                  controller("providers", 0), controller("masks", 1)])
    assert {name: row["state"] for name, row in rows.items()} == {
        "providers": "degraded", "good": "unknown", "bad": "degraded", "mask": "healthy"}
    assert rows["good"]["cause"]["name"] == "providers" and "cause" not in rows["bad"]


def test_a_dead_operator_explains_an_unobserved_edit_and_no_dead_workload(check):
    edited = issuer("shop/edited")
    edited["metadata"] |= {"generation": 2, "managedFields": [{"time": ago(40)}]}
    edited["status"]["observedGeneration"] = 1
    rows = check([edited, issuer(), workload("shop/web", issuer(), 0),
                  cert_manager(available=0, minutes=60)])
    assert rows["edited"]["cause"]["name"] == "cert-manager"
    assert verdict(rows["ca"]) == UNAVAILABLE and "cause" not in rows["ca"]


def rights(account, groups=("example.com",), resources=("apps/status",), only_in=None, labels=None):
    namespace, name = account.split("/")
    role = bare(RBAC, "ClusterRole", name,
                rules=[{"apiGroups": groups, "resources": resources, "verbs": ["update"]}])
    role["metadata"]["labels"] = labels or {}
    return [role, bare(RBAC, "RoleBinding" if only_in else "ClusterRoleBinding",
                       f"{only_in}/{name}" if only_in else name,
                       roleRef={"kind": "ClusterRole", "name": name},
                       subjects=[{"kind": "ServiceAccount", "namespace": namespace, "name": name}])]


@pytest.mark.parametrize("others, expected", [
    (rights("system/op"), LEFT),
    (rights("system/op", only_in="shop"), LEFT),
    (rights("system/op", only_in="elsewhere"), HEALTHY),
    (rights("system/op", groups=["*"]), HEALTHY),
    (rights("system/op", resources=["others/status"]), HEALTHY),
    (rights("system/op", labels={"rbac.authorization.k8s.io/aggregate-to-edit": "true"}), HEALTHY),
    ([*rights("system/op"), *rights("system/second"), workload("system/second")], HEALTHY),
])
def test_any_other_operator_is_found_by_its_rights(check, others, expected):
    assert verdict(check([APP, workload("system/op", available=0), *others])["app"]) == expected


@pytest.mark.parametrize("available, message, caused", [
    (0, 'failed calling webhook "check.example.com": connection refused', True),
    (0, 'conversion webhook for a/v1, Kind=B failed: Post "https://hook.system.svc:443/c"', True),
    (1, 'failed calling webhook "check.example.com": connection refused', False),
    (0, 'admission webhook "check.example.com" denied the request', False),
])
def test_a_dead_webhook_is_the_root_of_failures_that_name_it(check, available, message, caused):
    rows = check([
        app(ready=False, message=message), app("shop/other", ready=False),
        workload("system/server", available=available),
        bare("v1", "Service", "system/hook", spec={"selector": {"app": "server"}}),
        bare("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "checks",
             webhooks=[{"name": "check.example.com",
                        "clientConfig": {"service": {"namespace": "system", "name": "hook"}}}])])
    assert "cause" not in rows["other"]
    assert ("cause" in rows["app"], "server" in rows) == (caused, caused)
    if caused:
        assert verdict(rows["server"]) == ("degraded", "WebhookDown")
        assert rows["server"]["operator"] == "Kubernetes"


def test_a_deleted_operator_is_missed_for_a_day(check, tmp_path):
    def run(minutes, *objects):
        rows = check([issuer(), workload("system/other"), *objects], f"--state-dir={tmp_path}/s",
                     now=f"--now={ago(-minutes)}")
        return {name: verdict(row) for name, row in rows.items()}
    assert run(0, cert_manager()) == run(1) == {"ca": HEALTHY}
    assert run(7) == run(LONG) == {"ca": LEFT, "cert-manager": DOWN}
    assert run(LONG + 2) == {"ca": HEALTHY}


def test_evidence_that_is_not_there_ends_no_incident(check, tmp_path):
    def run(minutes, *objects):
        rows = check(list(objects), f"--state-dir={tmp_path}/s", now=f"--now={ago(-minutes)}")
        return {name: verdict(row) for name, row in rows.items()}
    assert run(0, APP, web(0)) == run(1, APP) == {"app": UNAVAILABLE}
    assert run(2, APP, web(1)) == {"app": HEALTHY}


@pytest.mark.parametrize("name, time, root", [
    ("cert-manager-sound", "00:19:14", None), ("keda-sound", "00:28:24", None),
    ("cert-manager-stopped", "00:21:47", None), ("keda-stopped", "00:30:24", None),
    ("cert-manager-stopped", "00:27:47", "cert-manager-controller"),
    ("cert-manager-killed", "00:29:50", "cert-manager-controller"),
    ("keda-stopped", "00:36:24", "operator.keda.sh")])
def test_records_of_real_operators(vitals, name, time, root):
    rows = vitals.run("check", "--discover", "-o=json", f"--now=2026-12-31T{time}Z",
                      "--from", rig.shared(f"evidence/{name}.json")).json()["objects"]
    assert [row["name"] for row in rows if verdict(row) == DOWN] == ([root] if root else [])
    states = {row["state"] for row in rows}
    assert ("healthy" in states) == (root is None)
    assert "sound" not in name or states <= {"healthy", "suspended"}
