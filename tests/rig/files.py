"""Files that a test hands to kube-vitals."""

import json
from collections.abc import Iterable
from pathlib import Path

from rig.api import Object


def dump(objects: Iterable[Object]) -> str:
    """As `kubectl get -o json` prints them."""
    return json.dumps({"apiVersion": "v1", "kind": "List", "items": list(objects)})


def replace_file(path: Path, text: str) -> None:
    """In one step, so that a daemon never reads half of it."""
    draft = path.with_name(f".{path.name}")
    draft.write_text(text)
    draft.replace(path)
