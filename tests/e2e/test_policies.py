"""HealthPolicies: in a cluster of their own, in dumps, and as files for the tools."""

import contextlib
import json
import re
import threading
from datetime import datetime, timezone

import pytest
import yaml

import rig
from rig import eventually
from rig.cases import OPERATORS
from rig.policies import POLICY_CRD, policy
from rig.workloads import ago

GROUP = "example.com"
SOUND = ("healthy", "Ready")
BACKLOG = ("degraded", "Backlog")
IN_USE = ("healthy", "PolicyInUse")
# This short expression takes a million steps.
COSTLY = "".join(f"[1,2,3,4,5,6,7,8,9,status.depth].all({name}, " for name in "abcdef") + (
    "a + f > -1" + ")" * 6)


def entry(*rules, kind="Queue", group=GROUP, **more):
    return {"groupVersionKind": {"group": group, "kind": kind}} | (
        {"health": list(rules)} if rules else {}) | more


def rule(when="status.depth > 1000", reason="Backlog", **more):
    return {"when": when, "state": "degraded", "reason": reason} | more


def thing(path, depth=5000, kind="Queue", ready=True, **spec):
    namespace, name = path.split("/")
    return {"apiVersion": f"{GROUP}/v1", "kind": kind, "spec": spec,
            "metadata": {"name": name, "namespace": namespace},
            "status": {"depth": depth, "conditions": [{"type": "Ready", "status": str(ready)}]}}


def rows(report):
    return {f"{row['namespace']}/{row['name']}": row for row in report["objects"]}


def verdict(row):
    return row["state"], row["reason"]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    """Every daemon would read the CRD, so it stays out of the shared cluster."""
    with rig.Cluster(tmp_path_factory.mktemp("policies")) as started:
        started.api.install_crds([
            POLICY_CRD, *(rig.custom_resource_definition(GROUP, kind) for kind in ("Queue", "App")),
            rig.custom_resource_definition(GROUP, "Broker", namespaced=False)])
        yield started


@pytest.fixture
def team(own, request):
    name = re.sub(r"[^a-z]+", "-", request.node.name)[:60].strip("-")
    own.api.create_namespace(name)
    return name


def lists(cluster):
    """The number of lists that the server has answered, by resource and scope."""
    counted = {}
    for resource, scope, number in re.findall(
            r'(?m)^apiserver_request_total\{code="200".*group="(?:example.com|kube-vitals.dev)",'
            r'resource="(\w+)",scope="(\w+)".*verb="LIST".*\} (\d+)',
            cluster.api.request("GET", "/metrics")):
        counted[resource, scope] = int(number)
    return counted


def test_a_team_ships_a_rule_and_no_other_team_can_disturb_it(own, vitals, monitor, webhook):
    def member(namespace, label):
        own.api.apply({"apiVersion": "v1", "kind": "Namespace",
                       "metadata": {"name": namespace, "labels": {"team": label}}})
        token = own.api.service_account(namespace, "deployer")
        own.api.grant(namespace, "deployer", [{
            "apiGroups": ["kube-vitals.dev", GROUP], "resources": ["*"], "verbs": ["*"]}],
            only_in=namespace)
        client = own.client(token)
        eventually(lambda: client.apply(thing(f"{namespace}/orders", 5000)))
        return client

    def delivered():
        return {(notification["receiver"], *map(alert["labels"].get, (
            "alertname", "namespace", "name", "reason")), alert["status"], alert["startsAt"])
            for notification in webhook.notifications for alert in notification["alerts"]}

    def wait_for(*alerts):
        eventually(lambda: set(alerts) <= {one[:5] for one in delivered()}, 90)

    shop, other = member("shop", "shop"), member("mesh", "network")
    shop.apply(thing("shop/front", 0, "App", queue={"namespace": "mesh", "name": "orders"}))
    platform = vitals.directory / "platform.yaml"
    platform.write_text(json.dumps({"spec": {"resources": [
        entry(kind="App", dependsOn=[{"kind": "Queue", "ref": "spec.queue"}])]}}))
    daemon = vitals.serve("--namespaces=shop,mesh", kubeconfig=own.kubeconfig, config={
        "discover": True, "namespaceLabels": ["team"], "customResourceState": [str(platform)]})
    prometheus = monitor(daemon, healthy="front")

    shop.apply(policy("shop/queues", entry(rule(severity="critical"))))
    backlog = ("shop", "KubeVitalsObjectCritical", "shop", "orders", "Backlog")
    wait_for(backlog)
    assert daemon.verdict("orders", namespace="mesh") == SOUND
    shop.patch(thing("shop/front", kind="App"), {"status": thing("a/b", ready=False)["status"]})
    front = ("shop", "KubeVitalsObjectDegraded", "shop", "front", "NotReady")
    eventually(lambda: daemon.verdict("front") == ("degraded", "NotReady"))

    def of_shop():
        return {path: {key: row.get(key) for key in (
            "state", "reason", "severity", "since", "cause", "affected", "advice")}
            for path, row in rows(daemon.health(namespace="shop", details="true")).items()}

    before = of_shop()
    with pytest.raises(rig.ApiError, match="forbidden"):
        other.apply(policy("shop/queues", entry(rule("true"))))
    hostile = {
        "broken": entry(rule("status.depth >")),
        "costly": entry(rule(COSTLY, "Spin")),
        "wide": entry(rule("true"), kind="*"),
        "huge": entry(*(rule(reason=f"R{number}") for number in range(101))),
        "pods": entry(rule("true"), kind="Deployment", group="apps"),
        "global": entry(rule("true"), kind="Broker"),
        # It tries to make mesh's Queue the root of shop's App, and shop's Queue the root of mesh's.
        "roots": entry(rule("true", "Taken", severity="critical"), advice={"Backlog": "Ignore it."},
                       dependsOn=[{"kind": "Queue",
                                   "ref": "{'namespace': 'shop', 'name': 'orders'}"}])}
    for name, item in hostile.items():
        other.apply(policy(f"mesh/{name}", item))
    theirs = [("network", "KubeVitalsObjectDegraded", "mesh", name, reason) for name, reason in {
        "broken": "PolicyInvalid", "wide": "PolicyInvalid", "pods": "PolicyInvalid",
        "costly": "PolicyOverLimit", "huge": "PolicyOverLimit", "global": "PolicyKindNotRead",
    }.items()] + [("network", "KubeVitalsObjectCritical", "mesh", "orders", "Taken")]
    wait_for(front, *theirs)

    assert of_shop() == before
    assert sorted(one[:6] for one in delivered()) == sorted(
        (*alert, "firing") for alert in (backlog, front, *theirs))
    assert prometheus.value('min(min_over_time(up[5m]))') == 1
    assert "status" not in own.api.get(policy("mesh/broken"))


def test_kubectl_refuses_a_misspelt_key_and_takes_the_manual_s_policy(own, team):
    def apply(made):
        return own.kubectl("apply", "--dry-run=server", "-f-", stdin=json.dumps(made))

    for key, wrong in {"severty": entry(rule(severty="info")),
                       "metrics": entry(metrics=[])}.items():
        with pytest.raises(AssertionError, match=f"unknown field.*{key}"):
            apply(policy(f"{team}/a", wrong))
    manual = (rig.ROOT / "docs/policies.md").read_text()
    example = yaml.safe_load(re.findall(r"(?s)```yaml\n(.*?)```", manual)[0])
    example["metadata"]["namespace"] = team
    assert "created" in apply(example)


def test_the_schema_takes_every_rule_of_the_catalog(own, team):
    keys = POLICY_CRD["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"][
        "properties"]["resources"]["items"]["properties"]
    entries = [{key: value for key, value in item.items() if key in keys}
               for file in rig.load_objects(*OPERATORS) for item in file["spec"]["resources"]]
    assert len(entries) > 100
    own.api.request("POST", f"/apis/kube-vitals.dev/v1alpha1/namespaces/{team}/healthpolicies"
                    "?dryRun=All&fieldValidation=Strict", policy(f"{team}/all", *entries))


@pytest.mark.parametrize("flags", [[], ["--poll-interval=1s"]], ids=["watching", "polling"])
def test_edits_leave_no_gap_and_the_last_good_version_goes_on(own, vitals, team, flags):
    own.api.apply_all([thing(f"{team}/deep"), thing(f"{team}/short", 500)])
    own.api.apply(policy(f"{team}/queues", entry(rule())))
    daemon = vitals.serve(*flags, kubeconfig=own.kubeconfig)

    def row(name):
        return rows(daemon.health(namespace=team)).get(f"{team}/{name}")

    def edit(item, reason, words):
        own.api.apply(policy(f"{team}/queues", item))
        eventually(lambda: row("queues")["reason"] == reason and words in row("queues")["message"])

    assert (verdict(row("deep")), verdict(row("short"))) == (BACKLOG, SOUND)
    edit(entry(rule("status.depth > 100"), advice={"Backlog": "Drain NAME."}), "PolicyInUse", "")
    eventually(lambda: verdict(row("short")) == BACKLOG)
    edit(entry(rule(), rule("status.depth >")), "PolicyInvalid",
         "spec.resources[0].health[1].when, at character 15")
    assert row("queues")["message"].endswith("Its last good version is in use.")
    edit(entry(rule(), kind="Qeueu"), "PolicyKindNotRead", "Qeueu.example.com is not installed")
    edit(entry(rule(COSTLY, "Spin")), "PolicyOverLimit", "rule Spin for Queue ")
    own.api.apply(thing(f"{team}/new", 500))
    eventually(lambda: row("new") and verdict(row("new")) == BACKLOG)
    eventually(lambda: "Now" not in row("deep")["message"] + row("short")["message"])
    assert row("deep")["advice"] == "Drain deep."
    changes = daemon.get(f"/api/v1/history?namespace={team}&name=deep").json()["changes"]
    assert [verdict(change) for change in changes if change.get("name") == "deep"] == [BACKLOG]

    own.api.delete(policy(f"{team}/queues"))
    eventually(lambda: set(map(verdict, daemon.health(namespace=team)["objects"])) == {SOUND})


@pytest.mark.parametrize("broken", [entry(rule("status.depth >")), entry(rule(), kind="Qeueu")],
                         ids=["invalid", "misspelt kind"])
def test_a_restart_with_a_broken_policy_ends_no_incident(own, vitals, team, tmp_path, broken):
    deep, mended = thing(f"{team}/deep"), thing(f"{team}/mended", 0, ready=False)
    deep["status"]["conditions"][0]["lastTransitionTime"] = "2020-01-01T00:00:00Z"
    own.api.apply_all([deep, mended, policy(f"{team}/queues", entry(rule()))])
    flags = (f"--namespaces={team}", f"--state-dir={tmp_path / 'state'}")

    def check():
        return rows(vitals.run("check", "-o=json", *flags, kubeconfig=own.kubeconfig).json())

    before = check()
    assert verdict(before[f"{team}/deep"]) == BACKLOG
    assert verdict(before[f"{team}/mended"]) == ("degraded", "NotReady")
    own.api.apply_all([thing(f"{team}/mended", 0), policy(f"{team}/queues", broken)])
    daemon = vitals.serve(*flags, kubeconfig=own.kubeconfig)
    after = rows(daemon.health())
    assert verdict(after[f"{team}/deep"]) == BACKLOG
    assert "Now PolicyNotInUse" in after[f"{team}/deep"]["message"]
    assert verdict(after[f"{team}/mended"]) == SOUND

    own.api.delete(policy(f"{team}/queues"))
    eventually(lambda: daemon.verdict("deep") == SOUND)


def test_a_recovery_is_not_dated_by_a_status_that_is_older_than_the_fault(vitals, tmp_path):
    def check(depth, minutes):
        queue = thing("shop/orders", depth)
        queue["metadata"]["uid"] = "orders"
        queue["status"]["conditions"][0]["lastTransitionTime"] = ago(600)
        return rows(vitals.run(
            "check", "--from=-", "-o=json", f"--state-dir={tmp_path}/s", f"--now={ago(minutes)}",
            stdin=rig.dump([policy("shop/queues", entry(rule())), queue])).json())["shop/orders"]

    assert verdict(check(5000, 60)) == BACKLOG
    recovered = check(0, 30)
    assert (verdict(recovered), recovered["since"]) == (SOUND, ago(30))


def test_a_team_needs_rights_only_in_the_namespace_that_it_asks_for(own, vitals, team):
    own.api.apply_all([thing(f"{team}/deep"), policy(f"{team}/queues", entry(rule()))])
    kubeconfig = own.write_kubeconfig(own.api.service_account(team, "member"))
    own.api.grant(team, "member", [{"apiGroups": ["kube-vitals.dev", GROUP], "resources": ["*"],
                                    "verbs": ["list"]}], only_in=team)

    def run(*words):
        return vitals.run(*words, "-n", team, kubeconfig=kubeconfig).stdout

    eventually(lambda: "PolicyInUse" in run("check", "healthpolicies"))
    assert "degraded Backlog" in run("why", "queue/deep")
    assert "degraded Backlog" in run("explain", "queue/deep")


def test_a_change_lists_only_its_kind_in_its_namespace(own, vitals, team):
    own.api.apply_all([thing(f"{team}/deep"), thing(f"{team}/app", kind="App")])
    of_apps = entry(rule(), kind="App")
    own.api.apply(policy(f"{team}/queues", entry(rule()), of_apps))
    daemon = vitals.serve(kubeconfig=own.kubeconfig, config={"timing": {"probe": "1h"}})
    before = lists(own)
    own.api.apply(policy(f"{team}/queues", entry(rule("status.depth > 9000")), of_apps))
    eventually(lambda: daemon.verdict("deep", namespace=team) == SOUND)
    key = ("queues", "namespace")
    eventually(lambda: lists(own) == before | {key: before.get(key, 0) + 1})


def test_a_list_that_is_refused_is_tried_again_page_by_page(own, vitals, team):
    own.api.apply_all(thing(f"{team}/queue-{number}") for number in range(520))
    kubeconfig = own.write_kubeconfig(own.api.service_account(team, "reader"))

    def grant(*verbs):
        own.api.grant(team, "reader", [
            {"apiGroups": ["kube-vitals.dev"], "resources": ["*"], "verbs": ["list", "watch"]},
            {"apiGroups": [GROUP], "resources": ["*"], "verbs": list(verbs)}])
        eventually(lambda: json.loads(own.kubectl("create", "-f-", "-o=json", stdin=json.dumps({
            "apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview", "spec": {
                "user": f"system:serviceaccount:{team}:reader", "resourceAttributes": {
                    "group": GROUP, "resource": "queues", "verb": "list"}}}))
        )["status"]["allowed"] == ("list" in verbs))

    def reasons():
        return {row["reason"] for row in daemon.health(kind="Queue")["objects"]}

    grant("list", "watch")
    daemon = vitals.serve(f"--namespaces={team}", "--log-level=debug", kubeconfig=kubeconfig,
                          config={"timing": {"probe": "1h"}})
    grant("watch")
    own.api.apply(policy(f"{team}/queues", entry(rule())))
    eventually(lambda: re.search(r"cannot list queues.*HTTP 403", daemon.log))
    assert reasons() == {"Ready"}
    grant("list", "watch")
    eventually(lambda: reasons() == {"Backlog"})
    own.api.request("DELETE", own.api.collection(f"{GROUP}/v1", "Queue", team))


def test_objects_that_change_during_edits_never_go_back_or_return(own, vitals, team):
    def edited(number):
        return policy(f"{team}/queues", entry({
            "state": "healthy", "reason": f"Edition{number}",
            "messageExpression": "string(status.depth)"}))

    def churn(client):
        while not stop.wait(0.01):
            client.apply(thing(f"{team}/busy", next(depths)))
            client.delete(client.apply(thing(f"{team}/brief")))

    stop, depths, seen = threading.Event(), iter(range(10**6)), []
    own.api.apply_all([edited(0), thing(f"{team}/busy", next(depths)), thing(f"{team}/still")])
    daemon = vitals.serve(kubeconfig=own.kubeconfig)
    with contextlib.ExitStack() as stack:
        (thread := threading.Thread(target=churn, args=[own.client()])).start()
        stack.callback(thread.join)
        stack.callback(stop.set)
        for number in range(1, 7):
            def applied():
                now = rows(daemon.health(namespace=team))
                assert now[f"{team}/busy"]["state"] == "healthy"
                seen.append(int(now[f"{team}/busy"]["message"]))
                return now[f"{team}/still"]["reason"] == f"Edition{number}"
            own.api.apply(edited(number))
            eventually(applied, 60, 0.005)
    assert seen == sorted(seen) and seen[-1] > seen[0]
    eventually(lambda: daemon.verdict("brief", namespace=team) is None)


def test_room_that_is_made_and_a_kind_that_comes_are_taken_up(own, vitals, team):
    many = entry(*(rule("false", f"R{number}") for number in range(100)))
    own.api.apply_all([policy(f"{team}/a", many), thing(f"{team}/deep"),
                       policy(f"{team}/b", entry(rule()), entry(rule(), kind="Topic"))])
    daemon = vitals.serve(f"--namespaces={team}", kubeconfig=own.kubeconfig)
    assert daemon.verdict("b") == ("degraded", "PolicyOverLimit")
    own.api.delete(policy(f"{team}/a"))
    eventually(lambda: (daemon.verdict("b"), daemon.verdict("deep")) == (
        ("degraded", "PolicyKindNotRead"), BACKLOG))
    own.api.install_crds([rig.custom_resource_definition(GROUP, "Topic")])
    eventually(lambda: daemon.verdict("b") == IN_USE)


def test_one_check_has_the_verdicts_of_the_daemon_and_reads_no_more(own, vitals, team):
    own.api.apply_all([thing(f"{team}/deep"), thing(f"{team}/app", kind="App"),
                       policy(f"{team}/apps", entry(rule(), kind="App")),
                       policy(f"{team}/costly", entry(rule(COSTLY))),
                       policy(f"{team}/queues", entry(rule()))])
    before = lists(own)
    report = vitals.run("check", "-o=json", f"--namespaces={team}", f"--watch=queues.{GROUP}",
                        kubeconfig=own.kubeconfig).json()
    assert {row["name"]: row["reason"] for row in report["objects"]} == {
        "deep": "Backlog", "apps": "PolicyKindNotRead", "costly": "PolicyOverLimit",
        "queues": "PolicyInUse"}
    assert lists(own).get(("apps", "namespace")) == before.get(("apps", "namespace"))

    gate = vitals.run("check", "-o=json", "-f-", kubeconfig=own.kubeconfig, stdin=yaml.dump_all(
        [thing(f"{team}/deep"), policy(f"{team}/apps")])).json()
    assert {row["name"]: row["reason"] for row in gate["objects"]} == {
        "deep": "Backlog", "apps": "PolicyInUse"}


def test_with_no_right_to_list_them_nothing_is_said(own, vitals, team):
    own.api.apply_all([thing(f"{team}/deep"), policy(f"{team}/queues", entry(rule()))])
    kubeconfig = own.write_kubeconfig(own.api.service_account(team, "reader"))

    def grant(*groups):
        own.api.grant(team, "reader", [
            {"apiGroups": list(groups), "resources": ["*"], "verbs": ["list", "watch"]}])

    grant(GROUP)
    flags = (f"--namespaces={team}", "--no-workloads")
    eventually(lambda: "deep" in vitals.run("check", "-o=json", *flags,
                                            kubeconfig=kubeconfig).stdout)
    checked = vitals.run("check", *flags, kubeconfig=kubeconfig)
    assert (checked.code, checked.stderr) == (0, "")
    daemon = vitals.serve(*flags, kubeconfig=kubeconfig, config={"timing": {"discovery": "1s"}})
    said = checked.stdout + daemon.log + daemon.get("/metrics").text + str(daemon.health())
    assert daemon.verdict("deep") == SOUND and "healthpolic" not in said.lower()

    grant(GROUP, "kube-vitals.dev")
    eventually(lambda: (daemon.verdict("deep"), daemon.verdict("queues")) == (BACKLOG, IN_USE), 90)


@pytest.fixture
def judge(vitals):
    def run(*objects, config=()):
        (vitals.directory / "dump.yaml").write_text(yaml.dump_all(objects))
        (vitals.directory / "own.yaml").write_text(yaml.dump({"spec": {"resources": [*config]}}))
        outcome = vitals.run("check", "-o=json", "--from=dump.yaml", "--discover",
                             "--custom-resource-state=own.yaml")
        assert "CANARY" not in outcome.stdout + outcome.stderr
        return rows(outcome.json())
    return run


@pytest.mark.parametrize("order", [1, -1])
def test_the_platform_comes_first_then_the_team_then_the_rest(judge, order):
    found = judge(*[
        policy("shop/queues", entry(rule())), thing("shop/huge", 10**6), thing("shop/deep"),
        thing("shop/failed", 0, ready=False), thing("blog/deep")][::order],
        config=[entry({"when": "status.depth > 99999", "state": "suspended", "reason": "Archive"})])
    assert {path: row["reason"] for path, row in found.items()} == {
        "shop/queues": "PolicyInUse", "shop/huge": "Archive", "shop/deep": "Backlog",
        "shop/failed": "NotReady", "blog/deep": "Ready"}


def test_only_a_large_pipe_needs_its_policies_first(vitals):
    def check(*objects):
        return vitals.run("check", "--from=-", stdin="\n".join(map(json.dumps, objects)))

    rules, large = policy("shop/queues", entry(rule())), thing("shop/deep", text="x" * (9 << 20))
    assert "Backlog" in check(thing("shop/deep"), rules).stdout
    assert "Backlog" in check(rules, large).stdout
    late = check(large, rules)
    assert late.code == 3 and "put them before the objects" in late.stderr


def test_no_chain_of_causes_crosses_a_namespace_through_a_policy(judge):
    def app(path, needs):
        namespace, name = needs.split("/")
        return thing(path, 0, "App", False, needs={"namespace": namespace, "name": name})

    found = judge(
        policy("shop/apps", entry(rule(severity="critical"), kind="App")),
        app("shop/mine", "blog/base") | {"status": {"depth": 5000}}, app("shop/near", "shop/mine"),
        app("blog/far", "shop/near"), app("blog/farther", "blog/far"),
        app("blog/base", "blog/base"),
        config=[entry(kind="App", dependsOn=[{"kind": "App", "ref": "spec.needs"}])])
    assert {path: row["cause"]["name"] for path, row in found.items() if "cause" in row} == {
        "shop/near": "mine", "blog/farther": "far"}
    assert found["blog/base"]["severity"] == "warning"


def test_a_verdict_that_is_not_the_policy_s_keeps_its_root_elsewhere(judge):
    def app(name, condition):
        return thing(f"shop/{name}", 0, "App", queue={"namespace": "blog", "name": "base"}) | {
            "status": {"depth": 0, "conditions": [condition | {"lastTransitionTime": ago(60)}]}}

    found = judge(policy("shop/apps", entry(rule(), kind="App")), thing("blog/base", ready=False),
                  app("failed", {"type": "Ready", "status": "False"}),
                  app("late", {"type": "Reconciling", "status": "True"}),
                  config=[entry(kind="App", dependsOn=[{"kind": "Queue", "ref": "spec.queue"}])])
    assert {row["reason"]: row["cause"]["name"] for row in found.values() if "cause" in row} == {
        "NotReady": "base", "ProgressDeadlineExceeded": "base"}


def test_a_policy_puts_off_no_deadline_in_another_namespace(judge):
    def waiting(path):
        made = thing(path, 0, "App", queue={"namespace": "shop", "name": "slow"})
        return made | {"status": {"conditions": [{
            "type": "Reconciling", "status": "True", "lastTransitionTime": long_ago}]}}

    long_ago = ago(30, datetime.now(timezone.utc))
    slow = {"state": "progressing", "reason": "Slow", "deadline": "none", "since": f"'{long_ago}'"}
    found = judge(policy("shop/queues", entry(slow)), thing("shop/slow"), waiting("shop/app"),
                  waiting("blog/app"),
                  config=[entry(kind="App", dependsOn=[{"kind": "Queue", "ref": "spec.queue"}])])
    assert (found["shop/app"]["state"], found["blog/app"]["state"]) == ("progressing", "degraded")


def test_a_policy_does_not_make_runs_of_a_whole_kind(vitals):
    objects = [thing("shop/deep"), policy("shop/runs", entry(rule(finished="status.?endedAt")))]
    metrics = vitals.run("metrics", "--from=-", stdin=yaml.dump_all(objects)).metrics()
    assert metrics.value("kube_vitals_health", name="deep", reason="Backlog") == 1
    assert metrics.value("kube_vitals_kind_info", kind="Queue", run="false") == 1


def test_a_deletion_s_grace_sees_no_hidden_field(judge):
    leaving = thing("shop/deep", password="1000000h")
    leaving["metadata"]["deletionTimestamp"] = ago(600)
    grace = {"deletionGrace": "duration(spec.map(key, spec[key])[?0].orValue('0s'))"}
    found = judge(leaving, config=[entry(rule(), hiddenFields=["password"], lifecycle=grace)])
    assert found["shop/deep"]["reason"] == "StuckDeleting"


def test_a_hidden_field_stays_hidden(judge):
    found = judge(
        thing("shop/deep", password="CANARY", user="app"),
        policy("shop/direct", entry(rule(messageExpression="spec.password"))),
        policy("shop/sly", entry(rule(messageExpression="spec.map(key, spec[key]).join(' ')"))),
        config=[entry(hiddenFields=["password"])])
    assert found["shop/deep"]["message"] == "app"
    assert '"password" can hold a secret' in found["shop/direct"]["message"]


@pytest.mark.parametrize("item, words", [
    (entry(rule(message="x" * 70_000)), "would pass 64 KiB"),
    (entry(*(rule(f"spec.a.matches('{'a' * 200}')") for _ in range(6))), "steps to compile"),
    (entry({"path": ["spec", "many", "[a=b]"], "missing": True, "state": "degraded",
            "reason": "Lost"}), "take more than 10000 steps"),
    (entry(rule(), dependsOn=[{"kind": "App", "ref": "spec.many"}]), "take more than 10000 steps"),
], ids=["size", "patterns", "paths", "references"])
def test_a_policy_past_a_limit_is_not_used(judge, item, words):
    found = judge(policy("shop/queues", item), thing("shop/deep", many=["a"] * 11_000))
    assert found["shop/queues"]["reason"] == "PolicyOverLimit"
    assert words in found["shop/queues"]["message"] and verdict(found["shop/deep"]) == SOUND


def test_the_tools_take_a_policy_s_file(vitals):
    def write(name, *documents):
        (vitals.directory / name).write_text(yaml.dump_all(documents))

    flag = "--custom-resource-state=policy.yaml"
    write("policy.yaml", policy("shop/queues", entry(rule("status.depth >"), metrics=[])),
          policy("shop/more", entry(rule("status.depth >"))))
    refused = vitals.run("validate", flag)
    assert refused.code == 1 and len(re.findall(r"error: policy.yaml:\d+", refused.stderr)) == 2

    write("policy.yaml", policy("shop/queues", entry(rule())))
    assert vitals.run("validate", flag).code == 0
    # The file takes the place of the dump's policy of that name.
    write("dump.yaml", policy("shop/queues", entry(rule(reason="Old", severity="critical"))),
          thing("shop/deep"), thing("blog/deep"), policy("shop/broken", entry(rule("1 +"))))
    explained = vitals.run("explain", "queue/deep", "--from=dump.yaml", flag).stdout
    blog, shop = explained.split("Queue shop/deep")
    assert "not used: the policy is for the namespace shop" in blog and "DECIDES: healthy" in blog
    assert "Rules of the HealthPolicy queues" in shop and "DECIDES: degraded Backlog" in shop
    assert "Old" not in shop and "HealthPolicy shop/broken is degraded: spec.resources[0]" in shop

    write("cases.yaml", {"customResourceState": ["policy.yaml"], "complete": True,
                         "base": thing("shop/deep"), "cases": [
        {"is": "degraded Backlog"}, {"object": {"status": {"depth": 3}}, "is": "healthy Ready"},
        {"object": {"metadata": {"namespace": "blog"}}, "is": "healthy Ready"}]})
    tested = vitals.run("test", "cases.yaml")
    assert (tested.code, tested.stdout) == (0, "3 cases: 3 passed, 0 failed.\n")
