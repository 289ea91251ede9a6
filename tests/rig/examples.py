"""The repository's own objects and CRDs."""

from rig.api import Object, load_objects
from rig.programs import ROOT

NOW = "--now=2026-01-15T12:00:00Z"  # the time for which examples/ and tests/samples/ are written
EXAMPLES = ("--from", ROOT / "examples", NOW)


def own_crds() -> list[Object]:
    """Minimal CRDs of the built-in kinds."""
    return load_objects(ROOT / "tests/e2e/crds")
