"""A real Prometheus, and its companions, on loopback."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlencode

import yaml

from rig.api import Object
from rig.exposition import Sample
from rig.process import Process, free_port
from rig.programs import program
from rig.web import fetch


class Service(Process):
    """Prometheus, Alertmanager or the Pushgateway. It starts at once; `with` also stops it."""

    def __init__(self, name: str, flags: Sequence[str], directory: Path) -> None:
        self.address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{self.address}"
        super().__init__([program(name), f"--web.listen-address={self.address}", *flags],
                         directory / f"{name}.log")
        self.start()
        self.wait_until(lambda: fetch(f"{self.url}/-/ready").status == 200)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def pushgateway(directory: Path) -> Service:
    # Debian's build would keep its state under /var/lib.
    return Service("prometheus-pushgateway", ["--persistence.file="], directory)


class Prometheus(Service):
    """Scrapes `targets` as the job kube-vitals, keeping their labels.

    A target is HOST:PORT or an entry of static_configs. `config` is laid over the top level of
    prometheus.yml. The first scrape comes about five seconds after the start.
    """

    def __init__(self, directory: Path, targets: Sequence[str | Object] = (),
                 config: Object | None = None, interval: str = "500ms") -> None:
        directory.mkdir(parents=True, exist_ok=True)
        static = [{"targets": [target]} if isinstance(target, str) else target
                  for target in targets]
        (directory / "prometheus.yml").write_text(yaml.safe_dump({
            "global": {"scrape_interval": interval, "evaluation_interval": interval},
            "scrape_configs": [
                {"job_name": "kube-vitals", "honor_labels": True, "static_configs": static}],
            **(config or {}),
        }))
        super().__init__("prometheus", ["--config.file=prometheus.yml", "--storage.tsdb.path=data"],
                         directory)

    def call(self, path: str, parameters: Mapping[str, Any] | None = None) -> Any:
        """The `data` of an answer from /api/v1/. Raises ValueError if the request is refused."""
        answer = fetch(f"{self.url}/api/v1/{path}?{urlencode(parameters or {}, doseq=True)}").json()
        if answer["status"] != "success":
            raise ValueError(f"{answer['error']}: {parameters}")
        return answer["data"]

    def query(self, expression: str) -> list[Sample]:
        """An instant vector."""
        return [Sample(row["metric"].pop("__name__", ""), row["metric"], float(row["value"][1]))
                for row in self.call("query", {"query": expression})["result"]]

    def value(self, expression: str) -> float | None:
        """The value of a query that gives one series; None if it gives none."""
        found = self.query(expression)
        assert len(found) <= 1, f"{expression} gives several series: {found}"
        return found[0].value if found else None

    def wait_scraped(self, targets: int = 1) -> None:
        self.wait_until(lambda: self.value("sum(up)") == targets, timeout=60)
