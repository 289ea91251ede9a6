"""Observes the public interface of one binary and its checkout; see tests/released/README.md."""

import json
import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from rig.daemon import Vitals
from rig.examples import NOW

CHART = "deploy/helm/kube-vitals"
SCHEMAS = {"config-schema": "config/kube-vitals.schema.json",
           "chart-schema": f"{CHART}/values.schema.json"}

# Each is run in a folder that holds `examples`, and none looks for a cluster.
COMMANDS = [
    *(f"check --from examples {NOW} {flags}".strip() for flags in (
        "", "--state healthy", "--name prices-3", "--name staging-a", "--kind Broker",
        "--kind MaskProvider --name eu-north -n vpn", "--group hoprnet.org --limit 1 -o json",
        "--kind Nothing", "--name eu-north --wait 1s", "-l team=nobody")),
    "check --from absent", "check --nope", "check --config absent", "metrics --from examples",
    "metrics --from absent", "metrics --nope", "serve --config absent", "nope", "validate",
    "validate --config absent", "--help", "help", "--version", "version",
    *(f"describe {what} --all -o {output}" for what in ("metrics", "reasons")
      for output in ("table", "json", "markdown")),
    "describe rbac -o yaml", "describe rbac -o json",
]
ROUTES = [
    "/", "/metrics", "/healthz", "/livez", "/readyz", "/nope", "/api/v1/health",
    *(f"/api/v1/health?{query}" for query in (
        "strict", "strict&name=eu-north", "state=bad", "q=vpn&limit=1&offset=1&metrics=true",
        "kind=Hoprd&group=hoprnet.org&namespace=hoprd&state=degraded")),
]


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from leaves(inner, f"{path}.{key}")
    else:
        yield path, value


def fields(value: Any, path: str) -> Iterator[str]:
    """The path and type of each field."""
    yield f"{path} {'number' if type(value) in (int, float) else type(value).__name__}"
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith(".labels"):
        for key, inner in value.items():
            yield from fields(inner, f"{path}.{key}")


def example_in_full(checkout: Path) -> Any:
    lines = (checkout / "config/kube-vitals.example.yaml").read_text().splitlines()
    return yaml.safe_load("\n".join(
        line[1:] for line in lines if line[1:3].isalpha() or line.startswith("#  ")))


class Interface:
    """Each method gives facts, one a line, of which a later release must keep every one."""

    def __init__(self, vitals: Vitals, checkout: Path) -> None:
        self.vitals = vitals
        self.checkout = checkout
        self.examples = ("--from=examples", NOW, "--labels=team")
        (vitals.directory / "examples").symlink_to(checkout / "examples")

    def series(self) -> Iterator[str]:
        text = self.vitals.run("metrics", *self.examples, "--enable=AccessToken").metrics().text
        for line in text.splitlines():
            varies = re.match(r"process_|kube_vitals_(build|config|scrape)_", line)
            if not line.startswith("# HELP"):
                yield re.sub(r'="[^"]*"| \S+$', "", line) if varies else line

    def families(self) -> Iterator[str]:
        """Every metric family, including those of which the examples give no sample."""
        for family in self.vitals.run("describe", "metrics", "--all", "-o", "json").json():
            yield " ".join([family["name"], family["type"], *sorted(family["labels"])])

    def flags(self, spellings: Iterable[str]) -> Iterator[str]:
        for flag in spellings:
            outcome = self.vitals.run("--version", flag)
            if outcome.code == 0 or "needs a value" in outcome.stderr:
                yield f"{flag} {'VALUE' if outcome.code else 'switch'}"

    def json_fields(self) -> Iterator[str]:
        daemon = self.vitals.serve(*self.examples, "--total-shards=2")
        yield from fields(daemon.health(metrics="true"), "health")
        yield from fields(daemon.get("/api/v1/health?state=bad").json(), "health-error")
        yield from fields(self.vitals.run("check", "-o", "json", *self.examples).json(), "check")
        for what in ("metrics", "reasons", "rbac"):
            yield from fields(self.vitals.run("describe", what, "--all", "-o", "json").json(), what)

    def codes(self) -> Iterator[str]:
        for command in COMMANDS:
            yield f"{self.vitals.run(*shlex.split(command)).code} {command}"
        daemon = self.vitals.serve(*self.examples)
        for route in ROUTES:
            yield f"{daemon.get(route).status} GET {route}"

    def example_config(self) -> Iterator[str]:
        for path, value in leaves(example_in_full(self.checkout)):
            yield f"{path[1:]} {json.dumps(value)}"

    def chart_values(self) -> Iterator[str]:
        values = yaml.safe_load((self.checkout / CHART / "values.yaml").read_text())
        for path, value in leaves(values):
            yield f"{path[1:]} {json.dumps(value)}"

    def monitoring(self) -> Iterator[str]:
        rules = (self.checkout / "dashboards/alerts/kube-vitals.rules.yaml").read_text()
        for group in yaml.safe_load(rules)["groups"]:
            yield from (f"alert {rule['alert']}" for rule in group["rules"] if "alert" in rule)
        for path in (self.checkout / "dashboards/grafana").glob("*.json"):
            yield f"dashboard {json.loads(path.read_text())['uid']}"

    def parts(self, flags: Iterable[str]) -> dict[str, Callable[[], Iterator[str]]]:
        return {"series": self.series, "families": self.families,
                "flags": lambda: self.flags(flags), "json-fields": self.json_fields,
                "codes": self.codes, "example-config": self.example_config,
                "chart-values": self.chart_values, "monitoring": self.monitoring}

    def schema(self, name: str) -> Any:
        """The schema, with its references resolved and without its descriptions."""
        root = json.loads((self.checkout / SCHEMAS[name]).read_text())

        def bare(schema: Any) -> Any:
            if not isinstance(schema, dict):
                return schema
            if "$ref" in schema:
                schema = root["$defs"][schema["$ref"].split("/")[-1]] | schema
            return {key: {name: bare(inner) for name, inner in value.items()}
                    if key == "properties" else bare(value) for key, value in schema.items()
                    if key not in ("description", "title") and not key.startswith("$")}
        return bare(root)


def narrowings(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """Where the schema `new` may refuse what `old` accepts, or has another default."""
    def members(value: Any) -> set[str]:
        return set(value) if isinstance(value, list) else {value}

    if old is False or new is True:
        return
    if new is False:
        yield f"{path}: is refused"
        return
    old = {} if old is True else old
    if "default" in old and new.get("default") != old["default"]:
        yield f"{path}: has another default"
    for name in sorted({*old.get("properties", ()), *new.get("properties", ())}):
        before, after = (schema.get("properties", {}).get(
            name, schema.get("additionalProperties", True)) for schema in (old, new))
        yield from narrowings(before, after, f"{path}.{name}")
    for key, value in new.items():
        if key in ("items", "additionalProperties", "propertyNames"):
            yield from narrowings(old.get(key, True), value, f"{path}[{key}]")
        elif key not in ("properties", "default") and not (key in old and (
                members(old[key]) <= members(value) if key in ("type", "enum") else
                members(old[key]) >= members(value) if key == "required" else
                old[key] >= value if key.startswith("min") else
                old[key] <= value if key.startswith("max") else old[key] == value)):
            yield f"{path}: has a narrower {key}"
