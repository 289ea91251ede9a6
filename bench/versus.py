"""kube-vitals and kube-state-metrics, one after the other, on the same objects and config."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import launch
import meter
import rig
from fleets import Fleet

CONFIG = Path(__file__).resolve().with_name("maskproviders.yaml")
SERIES_PER_OBJECT = 12
OURS, BASELINE, PEER = "kube-vitals", "Baseline", "kube-state-metrics"
PEER_LIMITED = "The same, under `GOMEMLIMIT`"


def digest_of_series(url: str, objects: int) -> str:
    lines = sorted(line for line in rig.fetch(f"{url}/metrics", timeout=600).body.split(b"\n")
                   if line.startswith(b"kube_customresource_"))
    assert len(lines) == SERIES_PER_OBJECT * objects, f"{len(lines)} series for {objects} objects"
    return hashlib.sha256(b"\n".join(lines)).hexdigest()


def run_once(binary: Path, flags: Sequence[str], env: Mapping[str, str], fleet: Fleet,
             scrapes: int, events: int, config: Path = CONFIG) -> tuple[meter.Figures, str]:
    with launch.exporter(binary, fleet.cluster, *launch.only(config), "--enable-gzip-encoding",
                         *flags, env=env) as (process, url):
        figures = meter.measure(process, url, fleet, scrapes, events)
        return figures, digest_of_series(url, fleet.size)


def compare(binary: Path, baseline: Path | None, peer: Path | None, peer_flags: Sequence[str],
            fleet: Fleet, runs: int, scrapes: int, events: int) -> dict[str, meter.Figures]:
    """Medians by program. No figure counts unless all served the same lines, byte for byte."""
    figures: dict[str, list[meter.Figures]] = defaultdict(list)
    digests = set()

    def run(name: str, program: Path, flags: Sequence[str], env: Mapping[str, str]) -> None:
        measured, digest = run_once(program, flags, env, fleet, scrapes, events)
        digests.add(digest)
        assert len(digests) == 1, f"{name} serves other series than {OURS} first did"
        figures[name].append(measured)

    for _ in range(runs):
        run(OURS, binary, [], {})
        if baseline:
            run(BASELINE, baseline, [], {})
        if peer:
            run(PEER, peer, peer_flags, {})
    if peer:  # the limited run is made only once, as it takes longer than all the others
        half = figures[PEER][0]["Peak RSS, MiB"] / 2
        run(PEER_LIMITED, peer, peer_flags, {"GOMEMLIMIT": f"{half:.0f}MiB"})
    return {name: meter.medians(measured) for name, measured in figures.items()}
