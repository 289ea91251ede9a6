"""An object's row on the status page: its cause, advice, timeline and command."""

import json
import re
import shlex

import rig
from rig.browser import Keys
from rig.examples import EXAMPLES, NOW, own_crds
from rig.fleet import broken_store, serve_objects
from rig.history import Cron, brief, history_of, thing
from rig.vpn import mask_provider
from rig.workloads import crashing, event, pod, reference, workload

SAMPLES = rig.ROOT / "tests/samples"


def fact(name):
    return f"dd[data-key='{name}']"


def run_command(command, cluster):
    kubectl = shlex.join([rig.program("kubectl"), f"--kubeconfig={cluster.kubeconfig}",
                          f"--cache-dir={cluster.directory}/kubectl"])
    return rig.run("bash", "-o", "pipefail", "-c", kubectl + command.removeprefix("kubectl"))


def test_problems_come_first_with_reason_and_duration(page, vitals):
    daemon = vitals.serve(*EXAMPLES)
    report = daemon.health(roots="true")
    page.open(daemon.url)
    assert page.texts("h1") == [f"{report['counts']['degraded']} objects are degraded"]
    assert page.driver.title.startswith(page.texts("h1")[0])
    assert page.texts(".object .name") == [item["name"] for item in report["objects"]][:50]
    assert page.texts("#objects h2")[0] == f"Degraded {report['counts']['degraded']}"
    assert ("telemetry Interconnect · messaging PodsMissing Only 2 of 4 router pods exist. "
            "for 3h30m") in page.texts(".object > summary")


def test_a_link_to_an_object_opens_it_with_advice_and_times_in_utc(page, vitals):
    daemon = vitals.serve(*EXAMPLES)
    page.open(f"{daemon.url}/?name=ap-south")
    advice = daemon.health(name="ap-south")["objects"][0]["advice"]
    page.shows(fact("What to do"), [advice.replace("`", "")])
    assert advice in vitals.run("explain", "MaskProvider/ap-south", *EXAMPLES).stdout
    assert advice in (rig.ROOT / "docs/health.md").read_text()

    assert page.run("return new Date(0).getTimezoneOffset()") != 0
    assert page.texts("#updated") == ["As of 2026-01-15 12:00:00 UTC"]
    assert page.texts(".when .quiet") == ["start not known"]
    assert page.texts(fact("Since")) == [
        "2026-01-15 12:00:00 UTC or earlier: it was already so when kube-vitals looked"]


def test_what_a_root_affects_is_folded_beneath_it(page, vitals):
    fleet = [mask_provider("eu", "ErrSecretNotFound"), *broken_store(40)]
    page.open(serve_objects(vitals, fleet, "--discover", "--operator-messages").url)
    assert page.texts("h1") == ["42 objects are degraded"]
    assert page.texts(".object .name") == ["vault", "eu"]
    assert page.texts(".remark") == ["Affects 40 objects"]

    page.row("vault").click()
    page.shows(".affected a bdi", [f"secret-{number:02}" for number in range(5)])
    assert page.texts(fact("Operator says")) == ["InvalidProviderConfig: <i>denied</i>"]
    page.find(".affected li:last-child a").click()
    page.shows(".remark", ["Caused by ClusterSecretStore vault"] * 40)

    page.row("secret-07").click()
    page.find(f".object[open] {fact('Caused by')} a").click()
    page.shows(".object[open] .name", ["vault"])


def test_an_open_row_follows_its_object(page, vitals, cluster, builtin_crds, api, namespace):
    fleet = [api.apply(mask_provider(f"p{number:02}"), namespace) for number in range(70)]
    daemon = vitals.serve(f"--namespaces={namespace}", kubeconfig=cluster.kubeconfig,
                          config={"thresholds": {"vpnHeartbeat": "1h"}})
    page.open(daemon.url)
    assert page.texts("h1") == ["Everything is healthy"]

    def change(provider, phase, reason):
        api.patch(provider, {"status": {"phase": phase}})
        rig.eventually(lambda: daemon.verdict(provider["metadata"]["name"])[1] == reason)
        page.refresh_now()
        page.shows(".object[open] > summary .reason", [reason])
        assert page.focused == row and page.in_view(row)

    row = page.row("p40")
    row.click()
    change(fleet[40], "ErrSecretNotFound", "SecretNotFound")  # to the top
    change(fleet[40], "Active", "Active")  # and back
    page.shows(".object[open] .timeline .reason", ["Active", "SecretNotFound", "ExporterStarted"])
    assert page.texts(".timeline .healthy.reason") == ["Active"]
    assert page.texts("#changes li")[0].startswith(f"p40 Active MaskProvider · {namespace}")
    row.click()

    api.patch(fleet[69], {"status": {"phase": "ErrSecretNotFound"}})
    row = page.row("p69")
    row.click()
    change(fleet[69], "Ready", "Ready")  # to the next page
    assert page.texts(".remark")[0].startswith("No longer in this list")
    api.delete(fleet[69])
    page.shows(".object > summary .notReported.reason", ["Deleted"])
    assert page.focused == row and page.in_view(row)


def test_the_command_can_be_copied_by_keyboard(page, vitals):
    page.open(vitals.serve(*EXAMPLES).url)
    page.row("telemetry").send_keys(Keys.ENTER)
    page.press(Keys.TAB)
    assert page.focused.text == "Copy"
    page.press(Keys.ENTER)
    page.find("#search").send_keys(Keys.CONTROL, "v")
    assert page.find("#search").get_attribute("value") == (
        "kubectl describe interconnect.interconnectedcloud.github.io telemetry -n messaging")


def test_the_command_for_a_token_shows_no_secret(page, vitals, cluster, builtin_crds, api):
    token = api.apply(next(item for item in rig.load_objects(SAMPLES / "kalm.yaml")
                           if item["kind"] == "AccessToken" and "expiredAt" in item["spec"]))
    prefix = token["metadata"]["name"][:12]
    daemon = vitals.serve("--enable=AccessToken", kubeconfig=cluster.kubeconfig)
    page.open(f"{daemon.url}/?name={prefix}")
    [command] = rig.eventually(lambda: page.texts(".command code"))
    assert run_command(command, cluster) == f"{prefix} {token['spec']['expiredAt']}\n"


def test_no_command_shows_a_secret_of_any_kind(vitals, new_cluster):
    cluster = new_cluster()
    cluster.api.install_crds(own_crds())
    served = {crd["spec"]["names"]["kind"] for crd in own_crds()}
    secretive = {item["kind"]: item for item in rig.load_objects(SAMPLES)
                 if item["kind"] in served and "alpha2" not in item["apiVersion"]
                 and "CANARY" in json.dumps(item.get("spec"))}
    fetch = {"apiVersion": "source.example.com/v1", "kind": "Fetch", "metadata": {"name": "one"},
             "spec": {"login": "CANARY"},
             "status": {"phase": "Failed", "copy": {"login": "CANARY"}}}
    cluster.api.install_crds([rig.custom_resource_definition("source.example.com", "Fetch")])
    cluster.api.apply_all([*secretive.values(), fetch])
    entry = {"groupVersionKind": {"group": "source.example.com", "kind": "Fetch"},
             "hiddenFields": ["login"]}
    daemon = vitals.serve(NOW, f"--enable={','.join(secretive)}", "--watch=*.example.com",
                          "--custom-resource-state-config",
                          json.dumps({"spec": {"resources": [entry]}}),
                          kubeconfig=cluster.kubeconfig)

    shown = {item["kind"]: run_command(item["command"], cluster)
             for item in daemon.health(details="true")["objects"]}
    assert set(shown) >= {"Fetch", "MaskProvider", "Hoprd", "Submariner", "AccessToken"}
    assert {kind: text for kind, text in shown.items() if "CANARY" in text} == {}
    assert "Failed" in shown["Fetch"] and re.search(r'"phase":"\w+"', shown["MaskProvider"])


def test_an_open_row_has_the_tree_of_why(page, vitals):
    down = workload("shop/web", available=0)
    crashed = pod(down, **crashing("OOMKilled", 137, "CANARY"))
    store, secret = broken_store(1)
    down["metadata"]["ownerReferences"] = [
        reference(store | {"metadata": store["metadata"] | {"uid": ""}}) | {"controller": True}]
    objects = [store, secret, down, crashed, event(crashed, "BackOff", message="CANARY")]
    page.open(serve_objects(vitals, objects, "--discover", NOW).url + "/?name=secret-00")
    page.shows(".tree .tree .node", [
        "Deployment shop/web 0 of 1 available",
        "Pod web-5d8f-0 CrashLoopBackOff, OOMKilled (exit code 137)", "Event BackOff"])
    assert page.texts(".tree .node")[0].startswith(
        "ClusterSecretStore vault WorkloadUnavailable No pod has been")
    assert page.texts(".command code") == ["kubectl logs pod/web-5d8f-0 -n shop -c main --previous"]
    assert "CANARY" not in page.driver.page_source


def test_noisy_objects_hide_no_quiet_one_and_a_cut_timeline_says_so(page, vitals):
    def fleet(turn):
        return [thing("quiet", False, "b") | {"kind": "Quiet"}, thing("noisy", turn % 2 == 0),
                *(thing(f"t{n}", turn < 5) for n in range(60))]

    cron = Cron(vitals, "--discover", config={"history": {"maxRows": 40}})
    for turn in range(10):
        cron.check(turn, *fleet(turn))
    daemon = cron.serve(10, fleet(9))
    assert "quiet NotReady" not in brief(history_of(daemon, "limit=30"))
    varied = brief(history_of(daemon, "limit=30&varied"))
    assert len(varied) == 29 and varied[-1] == "quiet NotReady"
    assert sum(line.startswith("noisy") for line in varied) <= 3

    page.open(daemon.url)
    assert page.find("#changes [data-key*=quiet]")
    assert page.texts("#changes .note")[0].endswith("are no longer kept.")
    page.open(f"{daemon.url}/?name=t0")
    if not page.texts(".object[open]"):
        page.find(".object summary").click()
    rig.eventually(lambda: "are no longer kept." in str(page.texts(".timeline")))
