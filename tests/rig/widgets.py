"""A made-up kind whose objects hold one number, to compare a scrape with a fresh list."""

import json
from collections.abc import Sequence
from pathlib import Path

from rig.api import Api, Object, custom_resource_definition
from rig.daemon import Daemon
from rig.process import eventually

Values = dict[tuple[str, str], float]  # by namespace and name


class Widgets:
    def __init__(self, api: Api, group: str, namespace: str, kind: str = "Widget") -> None:
        self.api = api
        self.group = group
        self.namespace = namespace
        self.kind = kind
        self.plural = kind.lower() + "s"
        self.version = "v1"

    def crd(self, versions: Sequence[str] = ("v1",)) -> Object:
        return custom_resource_definition(self.group, self.kind, versions)

    def install(self, **values: int) -> "Widgets":
        self.api.install_crds([self.crd()])
        self.put(**values)
        return self

    def object(self, name: str, value: int = 0) -> Object:
        """It is degraded if the value is negative."""
        return {"apiVersion": f"{self.group}/{self.version}", "kind": self.kind,
                "metadata": {"name": name, "namespace": self.namespace},
                "status": {"value": value, "phase": "Failed" if value < 0 else "Ready"}}

    def put(self, **values: int) -> None:
        for name, value in values.items():
            self.api.apply(self.object(name, value))

    def delete(self, name: str) -> None:
        self.api.delete(self.object(name))

    def rules(self, *verbs: str) -> list[Object]:
        return [{"apiGroups": [self.group], "resources": [self.plural], "verbs": list(verbs)}]

    def write_config(self, directory: Path) -> str:
        """A file for `customResourceState`."""
        path = directory / f"{self.plural}.{self.group}.json"
        path.write_text(json.dumps({"spec": {"resources": [{
            "groupVersionKind": {"group": self.group, "kind": self.kind},
            "metricNamePrefix": "widget",
            "labelsFromPath": {key: ["metadata", key] for key in ("name", "namespace")},
            "metrics": [{"name": "value", "help": "The number.",
                         "each": {"type": "Gauge", "gauge": {"path": ["status", "value"]}}}],
            "health": [
                {"path": ["status", "phase"], "equals": phase, "state": state, "reason": phase}
                for phase, state in (("Failed", "degraded"), ("Ready", "healthy"))],
        }]}}))
        return str(path)

    def listed(self) -> Values:
        items = self.api.request("GET", f"/apis/{self.group}/{self.version}/{self.plural}")["items"]
        return {(item["metadata"]["namespace"], item["metadata"]["name"]): item["status"]["value"]
                for item in items}

    def scraped(self, daemon: Daemon, **labels: str) -> Values:
        samples = daemon.metrics().select("widget_value", customresource_group=self.group,
                                          customresource_kind=self.kind, **labels)
        return {(sample.labels["namespace"], sample.labels["name"]): sample.value
                for sample in samples}

    def source(self, daemon: Daemon, **labels: str) -> Object:
        return daemon.source(self.kind, group=self.group, **labels)

    def wait_for_state(self, daemon: Daemon, state: str, **labels: str) -> Object:
        def reached() -> Object:
            source = self.source(daemon, **labels)
            assert source["state"] == state, source
            return source
        return eventually(reached, timeout=90)

    def wait_until_fresh(self, daemon: Daemon, **labels: str) -> None:
        """Until the kind is live and the scrape equals a fresh list."""
        def fresh() -> bool:
            source = self.source(daemon, **labels)
            assert source["state"] == "live", source
            assert self.scraped(daemon, **labels) == self.listed()
            return True
        eventually(fresh, timeout=90)
