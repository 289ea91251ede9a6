"""What explains what, as `check`, the API and the series tell it."""

import json

import pytest
import yaml

import rig
from rig.examples import NOW

BEAT = NOW.removeprefix("--now=")


def thing(api_version, kind, name, ready="False", namespace="shop", reason="Failed", **spec):
    space, _, name = name.rpartition("/")
    metadata = {"name": name} | ({"namespace": space or namespace} if namespace else {})
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec,
            "status": {"conditions": [{"type": "Ready", "status": ready, "reason": reason,
                                       "lastTransitionTime": "2020-01-01T00:00:00Z"}]}}


def widget(name, needs=(), **fields):
    return thing("example.com/v1", "Widget", name, needs=list(needs), **fields)


def owned(item, owner, controller=True):
    item["metadata"]["ownerReferences"] = [
        {"apiVersion": owner["apiVersion"], "kind": owner["kind"],
         "name": owner["metadata"]["name"], "controller": controller}]
    return item


def secret(name, kind="ClusterSecretStore", **fields):
    return thing("external-secrets.io/v1", "ExternalSecret", name, reason="SecretSyncedError",
                 secretStoreRef={"kind": kind, "name": "vault"}, **fields)


STORE = thing("external-secrets.io/v1", "ClusterSecretStore", "vault", namespace=None)


def vpn(kind, name, phase, labels=None, **spec):
    space, name = name.split("/")
    return {"apiVersion": "vpn.beebs.dev/v1", "kind": kind, "spec": spec,
            "metadata": {"name": name, "namespace": space, "labels": labels or {}},
            "status": {"phase": phase, "lastUpdated": BEAT}}


@pytest.fixture
def run(vitals, tmp_path):
    config = tmp_path / "widgets.yaml"
    config.write_text(yaml.safe_dump({"spec": {"resources": [{
        "groupVersionKind": {"group": "example.com", "kind": "Widget"},
        "dependsOn": [{"kind": "Widget", "ref": "spec.needs"}]}]}}))

    def command(name, objects, *flags):
        return vitals.run(name, NOW, "--from=-", "--discover", f"--custom-resource-state={config}",
                          "--enable=RouteAgent,HttpsCertIssuer", *flags,
                          stdin=rig.dump(objects))
    return command


@pytest.fixture
def roots(run):
    """The name of each explained object's root."""
    def of(*objects):
        listed = run("check", objects, "-o=json").json()["objects"]
        found = {item["name"]: item["cause"]["name"] for item in listed if "cause" in item}
        for item in listed:
            assert item.get("affected", 0) == list(found.values()).count(item["name"]), item
        return found
    return of


def test_a_chain_leads_to_its_root(roots):
    assert roots(widget("a"), widget("b", "a"), widget("c", "b"), widget("d", "cb"),
                 widget("sound", "a", ready="True", reason="Ready"), widget("alone")) == {
        "b": "a", "c": "a", "d": "a"}


def test_a_cycle_and_a_missing_sound_or_foreign_dependency_explain_nothing(roots):
    assert roots(widget("a", "b"), widget("b", "a"), widget("on-cycle", "a"), widget("s", "s"),
                 widget("on-missing", "m"),
                 widget("r", ready="True", reason="Ready"), widget("on-repaired", "r"),
                 widget("other/e"), widget("on-namesake", "e")) == {}


def test_a_root_that_is_set_aside_still_explains(roots):
    ignored = widget("i")
    ignored["metadata"]["annotations"] = {"kube-vitals/ignore-until": "2099-01-01"}
    assert roots(ignored, widget("on-ignored", "i")) == {"on-ignored": "i"}


def test_an_owner_is_explained_by_what_it_controls(roots):
    top, loose, needed = widget("top"), widget("loose"), widget("n")
    assert roots(top, owned(widget("part"), top), loose, owned(widget("x"), loose, False),
                 needed, owned(widget("needy", "n"), needed)) == {"top": "part", "needy": "n"}


def test_a_claim_is_explained_by_the_managed_resource(roots):
    claim = thing("db.example.com/v1", "Database", "claim")
    composite = thing("db.example.com/v1", "XDatabase", "composite", namespace=None, claimRef={
        "apiVersion": "db.example.com/v1", "kind": "Database", "name": "claim",
        "namespace": "shop"})
    managed = thing("rds.aws.upbound.io/v1beta1", "Instance", "managed", namespace=None)
    assert roots(claim, composite, owned(managed, composite)) == {
        "claim": "managed", "composite": "managed"}


def test_the_catalog_knows_what_its_kinds_need(roots):
    flux, gateways = "toolkit.fluxcd.io/v1", "gateway.networking.k8s.io/v1"
    source = {"kind": "GitRepository", "name": "git", "namespace": "flux"}
    refused = [{"type": "Accepted", "status": "False", "reason": "Invalid"}]

    def with_status(item, **status):
        return item | {"status": status}

    assert roots(
        STORE, secret("shared"), secret("local", kind="SecretStore"),
        thing("cert-manager.io/v1", "Issuer", "ca"),
        thing("cert-manager.io/v1", "Certificate", "cert", reason="DoesNotExist",
              issuerRef={"name": "ca"}),
        thing(f"source.{flux}", "GitRepository", "flux/git"),
        thing(f"kustomize.{flux}", "Kustomization", "base", reason="ArtifactFailed",
              sourceRef=source),
        thing(f"kustomize.{flux}", "Kustomization", "app", reason="DependencyNotReady",
              dependsOn=[{"name": "base"}]),
        thing(f"helm.{flux}", "HelmRelease", "release", reason="SourceNotReady",
              chart={"spec": {"sourceRef": source}}),
        thing(f"source.{flux}", "HelmChart", "flux/chart"),
        with_status(thing(f"helm.{flux}", "HelmRelease", "charted"), helmChart="flux/chart",
                    **thing("", "", "", reason="SourceNotReady")["status"]),
        with_status(thing(gateways, "GatewayClass", "class", namespace=None), conditions=refused),
        with_status(thing(gateways, "Gateway", "edge/gate", gatewayClassName="class"),
                    conditions=refused),
        with_status(thing(gateways, "HTTPRoute", "route",
                          parentRefs=[{"name": "gate", "namespace": "edge"}]),
                    parents=[{"parentRef": {"name": "gate"},
                              "conditions": [refused[0] | {"reason": "InvalidGateway"}]}]),
        with_status(thing("velero.io/v1", "BackupStorageLocation", "s3"), phase="Unavailable"),
        with_status(thing("velero.io/v1", "Backup", "backup", storageLocation="s3"),
                    phase="FailedValidation"),
    ) == {"shared": "vault", "cert": "ca", "base": "git", "app": "git", "release": "git",
          "charted": "chart", "gate": "class", "route": "class", "backup": "s3"}


def test_masks_wait_on_the_providers_that_would_suit_them(roots):
    provider = vpn("MaskProvider", "vpn/eu", "ErrVerifyFailed", tags=["eu"],
                   namespaces=["a", "vpn"])
    verifier = vpn("Mask", "vpn/verify", "ErrNoProviders", {"vpn.beebs.dev/verify": "x"})
    assert roots(provider, owned(verifier, provider), vpn("Mask", "a/any", "ErrNoProviders"),
                 vpn("Mask", "a/tagged", "Waiting", providers=["us", "eu"]),
                 vpn("Mask", "a/other-tag", "ErrNoProviders", providers=["us"]),
                 vpn("Mask", "b/not-served", "ErrNoProviders"),
                 vpn("Mask", "a/active", "Active")) == {"any": "eu", "tagged": "eu"}


def test_nodes_wait_on_their_pool_and_certificates_on_their_issuer(roots):
    def hopr(kind, name, phase):
        return thing("hoprnet.org/v1alpha3", kind, name, identityPoolName="pool") | {
            "status": {"phase": phase}}

    issuer = thing("core.kalm.dev/v1alpha1", "HttpsCertIssuer", "issuer", namespace=None,
                   acmeCloudFlare={"email": "ops@example.com"})
    issuer["metadata"]["creationTimestamp"] = "2020-01-01T00:00:00Z"
    assert roots(hopr("IdentityPool", "pool", "Failed"), hopr("Hoprd", "starting", "Initializing"),
                 hopr("Hoprd", "failed", "Failed"), issuer | {"status": {"ok": False}},
                 thing("core.kalm.dev/v1alpha1", "HttpsCert", "cert", namespace=None,
                       httpsCertIssuer="issuer")) == {"starting": "pool", "cert": "issuer"}


def test_only_a_tunnel_that_the_gateway_has_lost_is_its_fault(roots):
    def submariner(kind, name, **status):
        item = thing("submariner.io/v1", kind, name) | {"status": status}
        item["metadata"]["annotations"] = {"update-timestamp": "1768478400"}
        return item

    def agent(name, peer):
        return submariner("RouteAgent", name,
                          remoteEndpoints=[{"status": "error", "spec": {"cluster_id": peer}}])

    gateway = {"haStatus": "active",
               "connections": [{"status": "error", "endpoint": {"cluster_id": "west"}}]}
    assert roots(submariner("Gateway", "gateway", **gateway), agent("to-west", "west"),
                 agent("to-north", "north"), submariner("Submariner", "all", gateways=[gateway])
                 ) == {"to-west": "gateway", "all": "gateway"}


def test_check_folds_what_a_root_affects_beneath_it(run, vitals, tmp_path):
    objects = [widget("alone"), *(secret(f"ns-{n % 4}/s-{n}") for n in range(40)), STORE]
    outcome = run("check", objects)
    rows = outcome.stdout.splitlines()[1:-2]
    assert outcome.code == 2 and "42 degraded" in outcome.stdout
    assert "vault" in rows[0] and rows[0].endswith("It affects 40 objects.")
    assert [row.split()[:2] for row in rows[1:7]] == [["-", "degraded"]] * 5 + [["-", "35"]]
    assert len(rows) == 8 and "alone" in rows[7]
    assert run("check", objects, "--kind=ExternalSecret").stdout.count(
        "Caused by ClusterSecretStore vault.") == 40

    (tmp_path / "dump.json").write_text(json.dumps(objects))
    daemon = vitals.serve(NOW, "--discover", f"--from={tmp_path}/dump.json")
    assert vitals.run("check", f"--server={daemon.url}").stdout == outcome.stdout


def test_only_unhealthy_objects_have_series_of_roots_and_incidents(run):
    metrics = run("metrics", [STORE, secret("broken"), secret("sound", ready="True")]).metrics()
    [explained] = metrics.select("kube_vitals_root")
    assert explained.labels == {
        "group": "external-secrets.io", "kind": "ExternalSecret", "namespace": "shop",
        "name": "broken", "root": "external-secrets.io/ClusterSecretStore//vault"}
    [incident] = metrics.select("kube_vitals_incident")
    assert (incident.labels["name"], incident.labels["reason"], incident.value) == (
        "vault", "NotReady", 1)
    assert {(sample.labels["name"], sample.labels["operator_reason"])
            for sample in metrics.select("kube_vitals_operator_reason")} == {
        ("broken", "SecretSyncedError"), ("vault", "Failed")}


def test_the_operator_s_message_is_shown_only_when_asked_and_never_in_a_label(run):
    broken = widget("a")
    broken["status"]["conditions"][0] |= {"reason": "BuildFailed", "message": "CANARY\x1b[2J"}
    wordy = widget("b", reason="two words")
    for flags in ((), ("-o=json",)):
        assert "CANARY" not in run("check", [broken], *flags).stdout
    shown = run("check", [broken], "--operator-messages")
    assert "The operator says: CANARY" in shown.stdout and "\x1b" not in shown.stdout
    [item] = run("check", [broken], "--operator-messages", "-o=json").json()["objects"]
    assert (item["operatorReason"], item["operatorMessage"]) == ("BuildFailed", "CANARY\x1b[2J")
    series = run("metrics", [broken, wordy], "--operator-messages", "--log-level=debug")
    assert "CANARY" not in series.stdout + series.stderr
    assert len(series.metrics().select("kube_vitals_operator_reason")) == 1


def test_too_many_references_cost_only_those_past_the_limit(run):
    outcome = run("check", [widget("a"), widget("b", ["a", *(f"n-{n}" for n in range(2000))])],
                  "-o=json")
    assert "more than 16 KiB" in outcome.stderr
    assert [item.get("affected") for item in outcome.json()["objects"]] == [1, None]
