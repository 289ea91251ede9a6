"""CEL in the custom resource config: the manual's examples, aggregates, and Flux's checks."""

import re

import pytest
import yaml

import rig

NOW = "2026-01-15T12:00:00Z"
GROUP = "toy.example.com"
MANUAL = (rig.ROOT / "docs/expressions.md").read_text()
EXAMPLES = {title: yaml.safe_load(text)
            for title, text in re.findall(r"^(.+):\n\n```yaml\n((?s:.*?))```", MANUAL, re.M)}


def widget(name, group=GROUP, kind="Widget", **fields):
    metadata = {"name": name, "namespace": "shop", "uid": name, "generation": 1,
                "creationTimestamp": "2026-01-01T00:00:00Z"} | fields.pop("metadata", {})
    return {"apiVersion": f"{group}/v1", "kind": kind, "metadata": metadata, **fields}


def conditions(type_, status, reason="", at="2026-01-15T11:00:00Z"):
    return {"conditions": [
        {"type": type_, "status": status, "reason": reason, "lastTransitionTime": at}]}


def config_of(*entries):
    return {"spec": {"resources": [
        {"groupVersionKind": {"group": GROUP, "kind": "Widget"}, "metricNamePrefix": ""} | entry
        for entry in entries]}}


def expression(name, aggregate=None, **block):
    return {"name": name, "aggregate": aggregate,
            "each": {"type": "Expression", "expression": block}}


@pytest.fixture
def run(vitals):
    def command(name, config, objects, *flags):
        path = vitals.directory / "team.yaml"
        path.write_text(config if isinstance(config, str) else yaml.safe_dump(config))
        dump = [] if objects is None else ["--from=-", f"--now={NOW}"]
        return vitals.run(name, "--custom-resource-state=team.yaml", *dump, *flags,
                          stdin=rig.dump(objects or []))
    return command


def verdicts(run, config, objects):
    found = run("check", config, objects,  "-o", "json").json()["objects"]
    return {item["name"]: f"{item['state']} {item['reason']}: {item['message']}" for item in found}


def series(metrics, name):
    """Values by the text of their labels, without those of the kind."""
    return {",".join(f"{key}={value}" for key, value in sample.labels.items()
                     if not key.startswith("customresource_")): sample.value
            for sample in metrics.select(name)}


RULES = {
    "Fewer ready than wanted": [
        ({"spec": {"instances": 3}, "status": {"readyInstances": 2}},
         "degraded InstancesMissing: 2 instances are ready."),
        ({"spec": {"instances": 3}, "status": {"phase": "New"}},
         "degraded InstancesMissing: 0 instances are ready."),
        ({"spec": {"instances": 3}, "status": {"readyInstances": 3}}, "healthy Complete"),
        ({"spec": {"replicas": 3}, "status": {"readyInstances": 3}},
         "unknown RuleFailed: The rule InstancesMissing fails: `spec.instances` is missing."),
    ],
    "Expires within 14 days": [
        ({"status": {"notAfter": "2026-01-29T12:00:00Z"}}, "degraded Expiring"),
        ({"status": {"notAfter": "2026-01-29T12:00:01Z"}}, "healthy Valid"),
        ({"status": {"notAfter": "CANARY"}}, "unknown RuleFailed"),
        ({"metadata": {"creationTimestamp": NOW}}, "progressing NoStatus"),
    ],
    "Any parent rejects this route": [
        ({"status": {"parents": [conditions("Accepted", "True"), conditions("Accepted", "False")]}},
         "degraded Refused"),
        ({"status": {"parents": [{}, conditions("Accepted", "True")]}}, "healthy Accepted"),
        ({"status": {"parents": []}}, "unknown NoRuleMatched"),
    ],
    "Two tests at once, for ten minutes": [
        ({"status": conditions("Ready", "False", "NoQuorum")}, "degraded Down"),
        ({"status": conditions("Ready", "False", "NoQuorum", "2026-01-15T11:51:00Z")},
         "progressing Starting"),
        ({"status": conditions("Ready", "False", "Pulling")}, "progressing Starting"),
        ({"status": conditions("Ready", "True", "NoQuorum")}, "healthy Ready"),
    ],
}
METRICS = {
    "A count of objects by field, in an entry that has no label for the object's name": (
        [{"spec": {"size": size}} for size in ("small", "small", "large")],
        {"size=small": 2, "size=large": 1}),
    "Maps within maps, with each key as a label": (
        [{"status": {"stock": {"red": {"shelf1": {"bolts": 2, "nuts": 7}},
                               "blue": {"shelf2": {"bolts": 5}}}}}],
        {"colour=red,part=bolts,shelf=shelf1": 2, "colour=red,part=nuts,shelf=shelf1": 7,
         "colour=blue,part=bolts,shelf=shelf2": 5}),
}


def test_every_example_of_the_manual_is_tested():
    assert EXAMPLES.keys() == RULES.keys() | METRICS.keys()
    assert len(EXAMPLES) == MANUAL.count("```yaml")


@pytest.mark.parametrize("title", RULES)
def test_a_rule_of_the_manual(run, title):
    cases = {f"w{number}": case for number, case in enumerate(RULES[title])}
    found = verdicts(run, config_of(EXAMPLES[title]),
                     [widget(name, **fields) for name, (fields, _) in cases.items()])
    assert {name: found[name][:len(wanted)] for name, (_, wanted) in cases.items()} == {
        name: wanted for name, (_, wanted) in cases.items()}
    assert "CANARY" not in str(found)


@pytest.mark.parametrize("title", METRICS)
def test_a_metric_of_the_manual(run, title):
    objects, wanted = METRICS[title]
    outcome = run("metrics", config_of(EXAMPLES[title]),
                  [widget(f"w{number}", **fields) for number, fields in enumerate(objects)])
    assert series(outcome.metrics(), EXAMPLES[title]["metrics"][0]["name"]) == wanted
    assert "same series" not in outcome.stderr


def test_validate_points_into_the_expression(run):
    outcome = run("validate", f"""\
spec:
  resources:
    - groupVersionKind: {{group: {GROUP}}}
      health:
        - state: degraded
          reason: Failed
          when: status.phase.startWith('Err')
""", None)
    assert outcome.code != 0
    [shown] = re.findall(r"^team\.yaml:.*", MANUAL, re.M)
    assert shown.split(": ", 1)[1] in outcome.stdout + outcome.stderr
    assert shown.split(": ", 1)[0] in outcome.stdout + outcome.stderr


def test_aggregates_span_items_and_objects_on_every_type(run):
    def path(name, aggregate, type_, **block):
        return {"name": name, "aggregate": aggregate, "each": {"type": type_, type_: block}}

    config = config_of({"metrics": [
        *(expression(how, how, forEach="status.parts", value="item.n", labels={"s": "item.s"})
          for how in ("sum", "min", "max")),
        path("gauge", "sum", "gauge", path=["status", "parts"], valueFrom=["n"]),
        path("info", "sum", "info", labelsFromPath={"phase": ["status", "phase"]}),
        path("states", "sum", "stateSet", path=["status", "parts"], valueFrom=["s"],
             labelName="s", list=["a", "b", "c"])]})
    parts = [[("a", 1), ("a", 2), ("b", -4)], [("a", 8)]]
    metrics = run("metrics", config, [
        widget(f"w{number}", status={"phase": "Up", "parts": [{"s": s, "n": n} for s, n in own]})
        for number, own in enumerate(parts)]).metrics()
    assert {name: series(metrics, name) for name in metrics.names if "_" not in name} == {
        "sum": {"s=a": 11, "s=b": -4}, "min": {"s=a": 1, "s=b": -4}, "max": {"s=a": 8, "s=b": -4},
        "gauge": {"": 7}, "info": {"phase=Up": 2}, "states": {"s=a": 3, "s=b": 1, "s=c": 0}}


def test_an_aggregate_past_its_cap_overflows_in_plain_sight_and_keeps_its_total(run):
    config = config_of({"metrics": [
        expression("ids", "sum", forEach="spec.ids", value="1", labels={"id": "item"})]})
    found = series(run("metrics", config, [
        widget("a", spec={"ids": list(range(6000))}),
        widget("b", spec={"ids": [*range(6000, 10_500), 0]})]).metrics(), "ids")
    assert (len(found), found["aggregate_overflow=true"], found["id=0"]) == (10_001, 500, 2)


def test_shards_add_up(run):
    config = config_of({"metrics": [expression("n", "sum", value="1", labels={"shard": "'own'"})]})
    objects = [widget(f"w{number}") for number in range(20)]
    found = {}
    for shard in range(2):
        found |= series(run("metrics", config, objects, f"--shard={shard}",
                            "--total-shards=2").metrics(), "n")
    assert found.keys() == {"exported_shard=own,shard=0", "exported_shard=own,shard=1"}
    assert sum(found.values()) == 20


def test_an_aggregate_follows_a_cluster(vitals, cluster, api, group):
    api.install_crds([rig.custom_resource_definition(group, "Widget")])
    path = vitals.directory / "team.yaml"
    path.write_text(yaml.safe_dump(config_of({
        "groupVersionKind": {"group": group},
        "metrics": [expression("widgets", "sum", value="1", labels={"size": "spec.size"})]})))

    def put(space, size):
        api.create_namespace(space)
        return api.apply_all([{"apiVersion": f"{group}/v1", "kind": "Widget",
                               "metadata": {"name": "w", "namespace": space},
                               "spec": {"size": size}}])

    put("left", "small")
    put("right", "small")
    daemon = vitals.serve(f"--custom-resource-state={path}", "--namespaces=left,right",
                          kubeconfig=cluster.kubeconfig)
    assert series(daemon.metrics(), "widgets") == {"size=small": 2}
    put("right", "large")
    rig.eventually(
        lambda: series(daemon.metrics(), "widgets") == {"size=small": 1, "size=large": 1})


def test_a_limit_costs_one_metric_or_verdict_of_one_object(run):
    slow = "spec.ids.all(a, spec.ids.all(b, a + b >= 0))"
    config = config_of({
        "metrics": [expression("slow", forEach="[0, 1]", value=f"item == 0 || {slow}",
                               labels={"name": "metadata.name", "i": "item"}),
                    expression("size", value="size(spec.ids)", labels={"name": "metadata.name"})],
        "health": [{"when": slow, "state": "healthy", "reason": "Fine"}]})
    outcome = run("metrics", config, [widget("large", spec={"ids": list(range(2000))}),
                                      widget("small", spec={"ids": [1]})])
    metrics = outcome.metrics()
    assert series(metrics, "slow") == {"i=0,name=small": 1, "i=1,name=small": 1}
    assert series(metrics, "size") == {"name=large": 2000, "name=small": 1}
    assert metrics.lit("kube_vitals_health", "reason", name="large") == "RuleFailed"
    assert metrics.lit("kube_vitals_health", "reason", name="small") == "Fine"
    assert "limit of 1000000 steps" in outcome.stderr


def test_hidden_keys_reach_no_label_or_message(run):
    everything = "metadata.annotations.transformList(k, v, k + v).join()"
    config = config_of({
        "metrics": [expression("m", value="1", labels={"all": everything})],
        "health": [{"state": "healthy", "reason": "Fine", "messageExpression": everything}]})
    objects = [widget("w", metadata={"annotations": {
        "kubectl.kubernetes.io/last-applied-configuration": "CANARY", "a": "b"}})]
    assert series(run("metrics", config, objects).metrics(), "m") == {"all=ab": 1}
    assert verdicts(run, config, objects) == {"w": "healthy Fine: ab"}


def test_a_group_may_be_a_glob(run):
    config = config_of({
        "groupVersionKind": {"group": "*.cloud.example.com", "version": "*", "kind": "*"},
        "metrics": [{"name": "size", "each": {"type": "Gauge",
                                              "gauge": {"path": ["status", "size"]}}}]})
    metrics = run("metrics", config, [
        widget("x", "a.cloud.example.com", "Bucket", status={"size": 1}),
        widget("y", "b.cloud.example.com", "Queue", status={"size": 2}),
        widget("z", "cloud.example.com", "Queue", status={"size": 3})]).metrics()
    assert {sample.labels["customresource_group"]: sample.value
            for sample in metrics.select("size")} == {
        "a.cloud.example.com": 1, "b.cloud.example.com": 2}


def test_an_info_with_outer_labels_alone_draws_a_warning(run):
    outcome = run("validate", config_of({"metrics": [
        {"name": "errand_info", "each": {"type": "Info", "info": {}},
         "labelsFromPath": {"type": ["spec", "type"]}}]}), None)
    assert "can never give a sample" in outcome.stdout + outcome.stderr


CHECKS = [{"apiVersion": f"{GROUP}/v1beta1", "kind": "Widget",
           "inProgress": "has(status.busy)",
           "failed": "status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'False')",
           "current": "status.conditions.exists(e, e.status == 'True') && data.done"}]
KUSTOMIZATION = {"apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization",
                 "metadata": {"name": "apps"}, "spec": {"prune": True, "healthCheckExprs": CHECKS}}


@pytest.mark.parametrize("documents", [
    [KUSTOMIZATION], [{"kind": "GitRepository"}, KUSTOMIZATION], [CHECKS],
    [{"healthCheckExprs": CHECKS}]], ids=["whole", "second", "list", "key"])
def test_flux_health_checks_are_a_config(run, documents):
    config = yaml.safe_dump_all(documents)
    good, bad = conditions("Ready", "True", at=NOW), conditions("Ready", "False", at=NOW)
    found = verdicts(run, config, [
        widget("current", status=good, data={"done": True}),
        widget("waiting", status=good, data={"done": False}),
        widget("stuck", status=conditions("Ready", "True"), data={"done": False}),
        widget("failed", status=bad),
        widget("busy", status=bad | {"busy": True}),
        widget("edited", status=bad | {"observedGeneration": 1}, metadata={"generation": 2}),
        widget("slip", status=good)])
    assert {name: verdict.split(":")[0] for name, verdict in found.items()} == {
        "current": "healthy Current", "waiting": "progressing NotCurrent",
        "stuck": "degraded ProgressDeadlineExceeded",
        "failed": "degraded Failed", "busy": "progressing InProgress",
        "edited": "progressing GenerationBehind", "slip": "unknown RuleFailed"}
    validated = run("validate", config, None)
    assert validated.code == 0 and "team.yaml" not in validated.stdout + validated.stderr


def test_a_misspelt_flux_check_is_never_healthy(run):
    config = [{"apiVersion": f"{GROUP}/v1", "kind": "Widget", "current": "true", "faild": "true"}]
    assert verdicts(run, config, [widget("w", status={"a": 1})])["w"].startswith(
        "unknown InvalidRule")
