"""How the cost of a dump grows with its clusters: a folder each, with objects of the same name."""

import json
from collections.abc import Sequence
from pathlib import Path

import meter
from causes import check_cpu_ms, item
from fleets import NOW


def write_dump(directory: Path, clusters: int) -> Path:
    dump = directory / f"folders-{clusters}"
    for number in range(clusters):
        store = item("SecretStore", "vault", "shop", True, {})
        store["metadata"]["uid"] = str(number)
        (dump / f"cluster-{number}").mkdir(parents=True)
        (dump / f"cluster-{number}/stores.json").write_text(json.dumps(store))
    return dump


def compare(binary: Path, baseline: Path | None, directory: Path, sizes: Sequence[int],
            runs: int) -> dict[str, meter.Figures]:
    """The sizes take turns. The last column is how the cost grows from the first to the last."""
    def run_once(size: int) -> meter.Figures:
        arguments = ["--discover", f"--now={NOW}", f"--from={dumps[size]}"]
        return {title: check_cpu_ms(program, arguments, size)
                for title, program in programs.items() if program}

    programs = {"`check`, CPU, ms": binary, "The baseline's": baseline}
    dumps = {size: write_dump(directory, size) for size in sizes}
    turns = [[run_once(size) for size in dumps] for _ in range(runs)]
    medians = [meter.medians(of_size) for of_size in zip(*turns)]
    return {f"{size:,}": figures for size, figures in zip(dumps, medians)} | {
        "Growth": meter.ratios(medians[-1], medians[0])}
