"""`check -f`, against a real API server and as an account with rights in one namespace."""

import time

import pytest
import yaml

import rig
from rig.examples import NOW, own_crds
from rig.vpn import mask_provider

OWN_KINDS = [
    {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"},
     "stringData": {"a": "CANARY"}},
    {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}},
    {"apiVersion": "batch/v1", "kind": "CronJob", "metadata": {"generateName": "migrate-"}},
]


def status(generation, *conditions):
    """A status in which each of these conditions is True."""
    return {"status": {"observedGeneration": generation, "conditions": [
        {"type": name, "status": "True", "observedGeneration": generation} for name in conditions]}}


def verdicts(outcome):
    return {found["name"]: (found["state"], found["reason"]) for found in outcome.json()["objects"]}


class Pipeline:
    def __init__(self, vitals, cluster, api, group, namespace):
        self.vitals, self.cluster, self.api = vitals, cluster, api
        self.group, self.namespace = group, namespace
        self.token = api.service_account(namespace, "deployer")
        self.kubeconfig = cluster.write_kubeconfig(self.token)
        settings = yaml.safe_load(self.kubeconfig.read_text())
        settings["contexts"][0]["context"]["namespace"] = namespace
        self.kubeconfig.write_text(yaml.safe_dump(settings))

    def install(self, kind="Widget", group=None, verbs=("list", "watch"), **options):
        crd = rig.custom_resource_definition(group or self.group, kind,
                                             **{"status_subresource": True} | options)
        self.api.install_crds([crd])
        if options.get("namespaced", True):
            self.allow(crd, self.namespace, verbs)

    def allow(self, crd, namespace, verbs=("list", "watch")):
        spec = crd["spec"]
        self.api.grant(self.namespace, "deployer", [{
            "apiGroups": [spec["group"]], "resources": [spec["names"]["plural"]],
            "verbs": list(verbs)}], only_in=namespace)
        path = self.api.collection(f"{spec['group']}/{spec['versions'][0]['name']}",
                                   spec["names"]["kind"], namespace)
        rig.eventually(lambda: bool(self.cluster.client(self.token).request("GET", path)))

    def object(self, name, kind="Widget", group=None, **metadata):
        return {"apiVersion": f"{group or self.group}/v1", "kind": kind,
                "metadata": {"name": name, **metadata}, "spec": {"size": 1}}

    def apply(self, item, more=None):
        namespace = item["metadata"].get("namespace", self.namespace)
        return self.api.apply(item | (more or {}), namespace)

    def manifest(self, *items):
        path = self.vitals.directory / "app.yaml"
        path.write_text(yaml.safe_dump_all(items))
        return path

    def check(self, items, *flags, **options):
        return self.vitals.run("check", "-o=json", "-f", self.manifest(*items), *flags,
                               **{"kubeconfig": self.kubeconfig} | options)

    def start(self, *items, flags=()):
        return self.vitals.spawn("check", "-f", self.manifest(*items), "--wait=10m", *flags,
                                 kubeconfig=self.kubeconfig)


@pytest.fixture
def pipeline(vitals, cluster, api, group, namespace):
    return Pipeline(vitals, cluster, api, group, namespace)


def sees(process, text):
    process.wait_until(lambda: text in process.log, timeout=60)


def test_it_judges_just_what_is_named_and_says_what_it_passes_over(pipeline, builtin_crds, vitals):
    pipeline.install()
    web = pipeline.object("web")
    pipeline.apply(web, status(1, "Ready"))
    pipeline.apply(pipeline.object("neighbour"), status(1, "Stalled"))
    hook = pipeline.object("probe", annotations={"helm.sh/hook": "test"})
    rendered = "---\n# Source: empty.yaml\n---\n" + yaml.safe_dump_all([*OWN_KINDS, hook, web])
    outcome = vitals.run("check", "-o=json", "-f", "-", "--wait=10m", stdin=rendered,
                         kubeconfig=pipeline.kubeconfig)
    assert (outcome.code, verdicts(outcome)) == (0, {"web": ("healthy", "Ready")})
    assert [source["kind"] for source in outcome.json()["sources"]] == ["Widget"]
    assert "Kubernetes' own kinds: 1 CronJob, 1 Secret, 1 Service" in outcome.stderr
    assert "Helm's hooks" in outcome.stderr and "forbidden" not in outcome.stderr.lower()
    assert "CANARY" not in outcome.stdout + outcome.stderr
    # The same account cannot check the cluster.
    assert vitals.run("check", kubeconfig=pipeline.kubeconfig).code == 3


def test_it_waits_for_the_kind_the_object_and_the_operator(pipeline, api, group, namespace):
    api.grant(namespace, "deployer", [
        {"apiGroups": [group], "resources": ["*"], "verbs": ["list", "watch"]}], only_in=namespace)
    web = pipeline.object("web")
    outcome = pipeline.check([web])
    assert (outcome.code, verdicts(outcome)) == (3, {"web": ("unknown", "NotFound")})
    assert "not installed" in outcome.json()["objects"][0]["message"]

    waiting = pipeline.start(web)
    sees(waiting, "Widget web is NotFound")
    pipeline.install()
    stored = pipeline.apply(web)
    sees(waiting, "Widget web is NoStatus")
    api.patch(stored, status(1, "Degraded"))  # it may yet mend
    sees(waiting, "Widget web is Degraded")
    api.patch(stored, status(1, "Ready"))
    assert waiting.wait() == 0

    api.patch(stored, {"spec": {"size": 2}})
    waiting = pipeline.start(web)
    sees(waiting, "Widget web is GenerationBehind")
    api.patch(stored, status(2, "Ready"))
    assert waiting.wait() == 0

    outcome = pipeline.check([web, pipeline.object("wbe")], "--wait=1s")
    assert (outcome.code, verdicts(outcome)["wbe"]) == (3, ("unknown", "NotFound"))


def test_stalled_ends_the_wait_but_only_at_the_current_generation(pipeline, api):
    pipeline.install()
    web = pipeline.object("web")
    stored = pipeline.apply(web, status(1, "Stalled"))
    outcome = pipeline.check([web, pipeline.object("late")], "--wait=10m")
    assert outcome.code == 2 and "is Stalled, which will not mend itself" in outcome.stderr

    api.patch(stored, {"spec": {"size": 2}})
    earlier = status(1, "Stalled")["status"]
    undated = {"observedGeneration": None, "conditions": [{"type": "Stalled", "status": "True"}]}
    for left in (earlier, earlier | {"observedGeneration": 2}, undated):
        api.patch(stored, {"status": left})
        outcome = pipeline.check([web], "--wait=2s")
        assert outcome.code != 0 and "not all is well after 2s" in outcome.stderr

    waiting = pipeline.start(web)
    sees(waiting, "Widget web is Stalled")
    api.patch(stored, status(2, "Stalled"))
    assert waiting.wait() == 2


def test_a_failed_run_and_a_final_rule_end_the_wait(pipeline, tmp_path):
    pipeline.install()
    run, refused = pipeline.object("run"), pipeline.object("refused")
    pipeline.apply(run, {"status": {"phase": "Failed", "completionTime": "2999-01-01T00:00:00Z"}})
    pipeline.apply(refused, {"status": {"verdict": "no"}})
    assert pipeline.check([run], "--wait=10m").code == 2

    rules = tmp_path / "rules.yaml"
    rules.write_text(yaml.safe_dump({"spec": {"resources": [{
        "groupVersionKind": {"group": pipeline.group, "kind": "Widget"},
        "health": [{"path": ["status", "verdict"], "equals": "no", "state": "degraded",
                    "reason": "Refused", "final": True}]}]}}))
    outcome = pipeline.check([refused, run], "--wait=10m", "--custom-resource-state", rules)
    assert (outcome.code, verdicts(outcome)) == (2, {
        "refused": ("degraded", "Refused"), "run": ("unknown", "NoRuleMatched")})


def test_a_rollout_paused_part_way_is_no_pass(pipeline, api):
    pipeline.install("Rollout", "argoproj.io")
    rollout = pipeline.object("web", "Rollout", "argoproj.io")
    stored = pipeline.apply(rollout, {"status": {
        "observedGeneration": "1", "phase": "Paused", "currentPodHash": "b", "stableRS": "a",
        "pauseConditions": [{"reason": "CanaryPauseStep"}]}})
    outcome = pipeline.check([rollout])
    assert (outcome.code, verdicts(outcome)) == (1, {"web": ("progressing", "RolloutPaused")})

    waiting = pipeline.start(rollout)
    sees(waiting, "Rollout web is RolloutPaused")
    api.patch(stored, {"status": {"phase": "Healthy", "stableRS": "b", "pauseConditions": None}})
    assert waiting.wait() == 0


@pytest.mark.parametrize("live, code, note", [
    ({"status": {"phase": "Paused"}}, 1, ""),
    ({"status": {"conditions": [{"type": "Paused", "status": "True"}]}}, 1, ""),
    ({"spec": {"paused": True}, "status": {"phase": "Paused"}}, 0, "may not have taken effect"),
    ({"status": {"phase": "Stopped"}}, 0, "may not have taken effect"),
    ({"metadata": {"name": "web", "generation": 2}, "status": {"phase": "Ready"}}, 0,
     "may be from before the last edit"),
])
def test_what_passes_in_a_dump(vitals, tmp_path, live, code, note):
    named = {"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "web"}}
    (tmp_path / "app.yaml").write_text(yaml.safe_dump(named))
    outcome = vitals.run("check", "-f", "app.yaml", "--from=-", NOW, "--wait=10m",
                         stdin=yaml.safe_dump(named | live))
    assert outcome.code == code and note in outcome.stderr


def test_a_new_object_waits_for_a_status_also_with_no_status_subresource(pipeline, api):
    pipeline.install(status_subresource=False)
    web = pipeline.object("web")
    stored = pipeline.apply(web)
    pipeline.apply(pipeline.object("paused") | {"spec": {"paused": True}})
    outcome = pipeline.check([web])
    assert (outcome.code, verdicts(outcome)) == (1, {"web": ("progressing", "NoStatus")})
    # As far as anyone can tell, the kind writes none.
    outcome = pipeline.check([web], "--wait=10m", "--status-wait=2s")
    assert (outcome.code, verdicts(outcome)) == (0, {"web": ("unknown", "NotReported")})
    assert "no status came in 2s" in outcome.stderr

    pipeline.apply(pipeline.object("sibling"), status(1, "Ready"))
    outcome = pipeline.check([web], "--status-wait=2s")
    assert (outcome.code, verdicts(outcome)) == (3, {"web": ("unknown", "NoStatus")})
    waiting = pipeline.start(web)
    sees(waiting, "Widget web is NoStatus")
    api.patch(stored, status(1, "Ready"))
    assert waiting.wait() == 0


def test_a_kind_that_is_known_to_write_no_status_passes_at_once(pipeline):
    pipeline.install("WorkflowTemplate", "argoproj.io", status_subresource=False)
    template = pipeline.object("build", "WorkflowTemplate", "argoproj.io")
    pipeline.apply(template)
    outcome = pipeline.check([template], "--no-workloads")
    assert (outcome.code, outcome.stderr) == (0, "")


def test_ignore_until_sets_nothing_aside(pipeline, api):
    pipeline.install()
    web = pipeline.object("web", annotations={"kube-vitals/ignore-until": "2999-01-01T00:00:00Z"})
    stored = pipeline.apply(web)
    assert pipeline.check([web]).code == 1
    api.patch(stored, status(1, "Stalled"))
    outcome = pipeline.check([web], "--wait=10m")
    assert (outcome.code, verdicts(outcome)) == (2, {"web": ("degraded", "Stalled")})
    api.patch(stored, status(1, "Ready"))
    assert pipeline.check([web]).code == 0


@pytest.mark.parametrize("subresource", [True, False])
def test_a_status_from_before_the_edit_does_not_pass_at_once(pipeline, api, subresource):
    pipeline.install(status_subresource=subresource)
    items = web, off, held = [pipeline.object(name) for name in ("web", "off", "held")]

    def write(item, manager, changes, part=""):
        path = api.path(item | {"metadata": item["metadata"] | {"namespace": pipeline.namespace}})
        api.request("PATCH", f"{path}{part}?fieldManager={manager}", changes,
                    "application/merge-patch+json")

    def answer(item, phase):
        write(item, "operator", {"status": {"phase": phase}}, "/status" if subresource else "")

    for item, phase in zip(items, ("Ready", "Stopped", "Ready")):
        pipeline.apply(item)
        answer(item, phase)
    time.sleep(1)  # managedFields has whole seconds
    for item in items:
        write(item, "deployer", {"spec": {"size": 2, "suspend": item is held}})
    outcome = pipeline.check(items)
    assert (outcome.code, verdicts(outcome)) == (1, {
        "web": ("progressing", "StatusBehind"), "off": ("progressing", "StatusBehind"),
        "held": ("suspended", "Suspended")})
    # An operator may have nothing new to say.
    outcome = pipeline.check([web], "--wait=10m", "--status-wait=2s")
    assert outcome.code == 0 and "no new status came in 2s" in outcome.stderr

    waiting = pipeline.start(web, flags=["--status-wait=10m", "--no-workloads"])
    sees(waiting, "Widget web is StatusBehind")
    answer(web, "Failed")
    sees(waiting, "Widget web is PhaseFailed")
    answer(web, "Ready")
    assert waiting.wait() == 0 and "warning" not in waiting.log


def test_a_built_in_kind_keeps_its_collector(pipeline, builtin_crds):
    [crd] = [crd for crd in own_crds() if crd["spec"]["names"]["kind"] == "MaskProvider"]
    pipeline.allow(crd, pipeline.namespace)
    provider = pipeline.api.apply(mask_provider("login", "ErrVerifyFailed"), pipeline.namespace)
    outcome = pipeline.check([provider], "--namespace-labels=team")
    assert (outcome.code, verdicts(outcome)) == (2, {"login": ("degraded", "VerifyFailed")})
    assert [source["state"] for source in outcome.json()["sources"]] == ["live"]


def test_the_namespace_is_found_as_kubectl_finds_it(pipeline, cluster, namespace, tmp_path):
    pipeline.install()
    web = pipeline.object("web")
    pipeline.apply(web, status(1, "Ready"))
    bare = cluster.write_kubeconfig(pipeline.token)
    outcome = pipeline.check([web], kubeconfig=bare)
    assert outcome.code == 3 and "default" in outcome.json()["sources"][0]["message"]
    assert pipeline.check([web], "-n", namespace, kubeconfig=bare).code == 0
    assert pipeline.check([pipeline.object("web", namespace=namespace)], "-n=other").code == 0

    mount = tmp_path / "account"
    mount.mkdir()
    for name, text in {"token": pipeline.token, "ca.crt": cluster.ca_file.read_text(),
                       "namespace": namespace}.items():
        (mount / name).write_text(text)
    pod = {"KUBERNETES_SERVICE_HOST": "127.0.0.1", "KUBERNETES_SERVICE_PORT": str(cluster.port)}
    assert pipeline.check([web], "--service-account-dir", mount, kubeconfig=None, env=pod).code == 0


def test_it_needs_rights_only_where_an_object_is_named(pipeline, api, namespace):
    other = f"{namespace}-data"
    api.create_namespace(other)
    pipeline.install()
    pipeline.install("Issuer", namespaced=False)
    [crd] = api.install_crds([rig.custom_resource_definition(pipeline.group, "Store")])
    pipeline.allow(crd, other)
    items = [pipeline.object("web"), pipeline.object("db", "Store", namespace=other),
             pipeline.object("ca", "Issuer")]
    for item in items:
        pipeline.apply(item, status(1, "Ready"))

    outcome = pipeline.check(items)
    assert (outcome.code, set(verdicts(outcome))) == (3, {"web", "db"})
    assert {source["kind"]: source["state"] for source in outcome.json()["sources"]} == {
        "Issuer": "forbidden", "Store": "live", "Widget": "live"}
    assert pipeline.check(items, f"--ignore=issuers.{pipeline.group}", "--wait=10m").code == 0
    assert pipeline.check(items, "-n", namespace, kubeconfig=pipeline.cluster.kubeconfig).code == 0


def test_an_account_that_may_only_list_can_poll(pipeline, api):
    pipeline.install(verbs=["list"])
    web = pipeline.object("web")
    stored = pipeline.apply(web)
    assert pipeline.check([web]).code == 1
    waiting = pipeline.vitals.spawn("check", "-f", "app.yaml", "--wait=10m", "--poll-interval=1s",
                                    kubeconfig=pipeline.kubeconfig)
    sees(waiting, "Widget web is NoStatus")
    api.patch(stored, status(1, "Ready"))
    assert waiting.wait() == 0


def test_a_manifest_that_cannot_be_read_whole_never_passes(pipeline, vitals, tmp_path):
    pipeline.install()
    web = pipeline.object("web")
    pipeline.apply(web, status(1, "Ready"))
    folder = tmp_path / "deploy"
    folder.mkdir()
    (folder / "web.yaml").write_text(yaml.safe_dump(web))
    (folder / "values.yaml").write_text("replicas: 2\n")

    def check():
        return vitals.run("check", "-o=json", "-f", folder, "--wait=10m",
                          kubeconfig=pipeline.kubeconfig)

    assert check().code == 0
    for text, cause in (
            ('token: "CANARY\n', "slip.yaml:1: the quote"),
            (yaml.safe_dump(web | {"metadata": {"generateName": "a-"}}), "no metadata.name"),
            (yaml.safe_dump(web | {"apiVersion": pipeline.group}), "is not GROUP/VERSION")):
        (folder / "slip.yaml").write_text(text)
        outcome = check()
        assert (outcome.code, verdicts(outcome)) == (3, {"web": ("healthy", "Ready")})
        assert cause in outcome.stderr and "CANARY" not in outcome.stdout + outcome.stderr


@pytest.mark.parametrize("flags, text, cause", [
    ("", "", "stdin: empty"),
    ("", yaml.safe_dump_all(OWN_KINDS), "names no custom object"),
    ("--from=-", "", "cannot both read stdin"),
    ("-n a,b", "", "the one namespace"),
    ("--state-dir=state", "", "check -f does not take --state-dir"),
    ("--server=http://127.0.0.1:1", "", "does not take --filename"),
])
def test_with_nothing_to_judge_it_never_passes(vitals, cluster, flags, text, cause):
    kubeconfig = None if "--server" in flags else cluster.kubeconfig
    outcome = vitals.run("check", "-f=-", *flags.split(), stdin=text, kubeconfig=kubeconfig)
    assert outcome.code == 3 and cause in outcome.stderr
