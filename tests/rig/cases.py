"""The files that `kube-vitals test` runs, and the objects that it builds from them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rig.api import Object, load_objects
from rig.programs import ROOT

CATALOG = sorted(ROOT.glob("collectors/catalog/*.test.yaml"))
OPERATORS = sorted(set(ROOT.glob("collectors/catalog/*.yaml")) - set(CATALOG))  # without the cases
CONVENTIONS = sorted(ROOT.glob("tests/cases/conventions*.yaml"))
BUILT_IN = sorted(ROOT.glob("tests/cases/kinds/*.yaml"))


def merged(base: Any, more: Any) -> Any:
    """Maps merge. Anything else replaces, also {} and None."""
    if not (isinstance(base, dict) and isinstance(more, dict) and more):
        return more
    return base | {key: merged(base.get(key), value) for key, value in more.items()}


def objects_of(path: Path) -> Iterator[Object]:
    """Each version of each case's object."""
    for suite in load_objects(path):
        for case in suite["cases"]:
            item = merged(suite["base"], case.get("object") or suite["base"])
            yield item
            for step in case.get("then", []):
                if step.get("object") not in (None, {}, "deleted"):
                    item = merged(item, step["object"])
                    yield item


def renamed(item: Object, name: str, namespace: str = "here") -> Object:
    identity = {"name": name, "namespace": namespace, "uid": f"{namespace}/{name}"}
    return item | {"metadata": (item.get("metadata") or {}) | identity}
