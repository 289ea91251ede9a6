"""The built-in collectors in the real binary, on the samples and the examples."""

import os

import pytest
import yaml

import rig
from rig.examples import NOW, own_crds

OWN_CRDS = own_crds()
ALL_ON = {"collectors": {crd["spec"]["names"]["kind"]: True for crd in OWN_CRDS}}
VERDICTS = yaml.safe_load((rig.ROOT / "tests/cases/sample-verdicts.yaml").read_text())
SAMPLES = sorted((rig.ROOT / "tests/samples").glob("*.yaml"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_gets_its_verdict_and_leaks_nothing(vitals, path):
    arguments = ("--from", path, NOW, "--log-level=debug")
    check = vitals.run("check", "-o", "json", *arguments, config=ALL_ON)
    table = vitals.run("check", *arguments, config=ALL_ON)
    metrics = vitals.run("metrics", *arguments, config=ALL_ON)

    found = {item["kind"]: None for item in rig.load_objects(path)}
    for item in check.json()["objects"]:
        if VERDICTS[path.name][item["kind"]] is None and item["reason"] == "NotReported":
            continue
        found[item["kind"]] = (found[item["kind"]] or {}) | {
            item["name"]: f"{item['state']} {item['reason']}"}
    assert found == VERDICTS[path.name]
    assert metrics.metrics().lint() == (0, "")
    for outcome in (check, table, metrics):
        assert "CANARY" not in outcome.stdout + outcome.stderr


def test_the_examples_give_the_golden_scrape(vitals):
    outcome = vitals.run("metrics", "--from", rig.ROOT / "examples", NOW, "--labels=team",
                         config=ALL_ON)
    text = outcome.metrics().text
    assert outcome.metrics().lint() == (0, "")

    def is_repeatable(line):
        name = line.split()[2] if line.startswith("#") else line
        return not name.startswith(("process_", "kube_vitals_build_", "kube_vitals_config_",
                                    "kube_vitals_scrape_"))

    scrape = "".join(filter(is_repeatable, text.splitlines(keepends=True)))
    golden = rig.ROOT / "tests/cases/examples.prom"
    if os.environ.get("UPDATE_GOLDEN") == "1":
        golden.write_text(scrape)
    assert scrape.splitlines() == golden.read_text().splitlines()


def shapes(crds):
    return {(crd["metadata"]["name"], crd["spec"]["names"]["kind"], crd["spec"]["scope"],
             version["name"], "status" in version.get("subresources", {}))
            for crd in crds for version in crd["spec"]["versions"]}


def test_our_crds_have_the_shape_of_the_operators_own():
    assert shapes(OWN_CRDS) <= shapes(rig.load_objects(rig.shared("crds")))


def test_the_collectors_ask_for_exactly_the_kinds_of_our_crds(vitals):
    [role] = yaml.safe_load_all(vitals.run("describe", "rbac", "--all", "--no-workloads",
                                           "--no-discover").stdout)
    asked = {f"{plural}.{group}" for rule in role["rules"]
             for group in rule["apiGroups"] for plural in rule["resources"]}
    assert asked == {crd["metadata"]["name"] for crd in OWN_CRDS} | {
        "healthpolicies.kube-vitals.dev"}


def test_the_rbac_rules_say_which_rights_expose_secrets(vitals):
    warning = "# Listing accesstokens exposes: Every Kalm bearer token"
    assert warning not in vitals.run("describe", "rbac").stdout
    assert warning in vitals.run("describe", "rbac", "--enable=AccessToken").stdout
