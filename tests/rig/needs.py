"""Stores, and the things of several teams that need them."""

from collections.abc import Iterable
from pathlib import Path

import yaml

from rig.api import Object
from rig.history import thing

FLAGS = ["--custom-resource-state=needs.yaml", "--watch=*.example.com", "--labels=team"]


def write_needs(directory: Path) -> None:
    """Writes the config that FLAGS name."""
    (directory / "needs.yaml").write_text(yaml.safe_dump({"spec": {"resources": [
        {"groupVersionKind": {"group": "example.com", "kind": kind},
         "dependsOn": [{"kind": "Store", "ref": "spec.needs"}]} for kind in ("Thing", "Store")]}}))


def store(ready: bool, name: str = "vault", needs: Iterable[str] = ()) -> Object:
    item = thing(name, ready) | {"kind": "Store", "spec": {"needs": list(needs)}}
    item["metadata"] = {"name": name, "uid": name, "labels": {"team": "platform"}}
    return item


def user(name: str, ready: bool | None, team: str = "shop", needs: str = "vault") -> Object:
    """A Thing that needs a Store. If `ready` is None, it is progressing."""
    item: Object = thing(name, bool(ready), team) | {"spec": {"needs": [needs]}}
    item["metadata"]["labels"] = {"team": team}
    if ready is None:
        item["status"]["conditions"][0] |= {"status": "Unknown", "reason": "Progressing"}
    return item
