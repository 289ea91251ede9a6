"""What is known of an operator is declared with its kinds, and nowhere else."""

import re

import yaml

import rig
from rig.promtool import RULES

GENERIC = ("exporter", "config", "base", "collectors/api")
OPERATORS = r"vpn|beebs|hopr|submariner|kalm|interconnect"
# These kinds are also plain words, so they count only as a kind is spelled, standing alone.
PLAIN = {"Mask", "Gateway", "Cluster", "Endpoint", "Component", "Broker", "RoleBinding"}


def test_no_generic_source_file_names_an_operator_or_its_kinds(vitals):
    reasons = vitals.run("describe", "reasons", "--all", "-o", "json").json()
    kinds = {row["kind"] for row in reasons if re.search(OPERATORS, row["group"])}
    assert {"MaskProvider", "Hoprd", "Gateway", "HttpsCert", "Interconnect"} <= kinds
    unique = "|".join(sorted(kinds - PLAIN))
    # Cluster, Endpoint and RoleBinding are Kubernetes' words too, and names of our own types.
    names = re.compile(rf"(?i:{OPERATORS}|\b(?:{unique})s?\b)"
                       r"|\b(?:Mask|Gateway|Broker|Component)\b")
    files = [path for folder in GENERIC for path in (rig.ROOT / folder).rglob("*")
             if path.suffix in (".cc", ".h", ".js", ".css", ".html")]
    found = [f"{path.relative_to(rig.ROOT)}:{number}: {line.strip()}" for path in files
             for number, line in enumerate(path.read_text().splitlines(), 1) if names.search(line)]
    assert len(files) > 100 and not found, "\n".join(found)


def test_the_alert_rules_stay_few_and_only_the_latch_remembers():
    text = RULES.read_text()
    _, group = yaml.safe_load(text)["groups"]
    records = [rule for rule in group["rules"] if "record" in rule]
    assert len(records) <= 15 and len(text.splitlines()) <= 428
    assert "ALERTS" not in text

    # A rule that reads what is recorded at or below it gets that from the last pass.
    names = [rule.get("record") for rule in group["rules"]]
    remembered = {name for place, rule in enumerate(group["rules"])
                  for name in re.findall(r"kube_vitals:\w+", rule["expr"]) if name in names[place:]}
    assert remembered == {"kube_vitals:latch"}


def test_no_generic_alert_rule_names_an_operator_or_a_reason():
    sections = RULES.read_text().split("\n  ## ")
    generic = "".join(section for section in sections if not section.startswith("Operator: "))
    assert "KubeVitalsObjectDegraded" in generic and "record: kube_vitals:latch" in generic
    assert not re.findall(rf'(?i:{OPERATORS})|\b(?:{"|".join(PLAIN - {"Cluster"})})\b', generic)
    assert not re.findall(r'\b(?:group|kind|reason)[=!]~?["\']', generic)


def test_the_rules_drop_the_same_labels_of_replicas_everywhere():
    lists = re.findall(r"without \((job, .*?pod_name)", RULES.read_text(), re.S)
    assert len(lists) == 2 and lists[0] == lists[1]
