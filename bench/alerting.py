"""What a pass over the alert rules costs a real Prometheus, by how much of the fleet is broken."""

import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import meter
import rig
from rig.promtool import RULES

PASS = "A pass over the rules, ms"
SECRETS_OF_A_STORE = 100
HISTORY = range(-30 * 60, -30, 30)  # seconds from now; no rule reads every object further back


def fleet(size: int, secrets_break: bool, stores_break: bool) -> Iterator[rig.Object]:
    """ExternalSecrets and their stores. Every other store, or its secrets, may break."""
    for number in range(size):
        store, place = divmod(number, SECRETS_OF_A_STORE)
        broken = store % 2 == 0 and (secrets_break if place else stores_break)
        yield {
            "apiVersion": "external-secrets.io/v1",
            "kind": "ExternalSecret" if place else "SecretStore",
            "metadata": {"name": f"object-{number}", "namespace": f"team-{store}"},
            "spec": {"secretStoreRef": {"name": f"object-{number - place}"}},
            "status": {"conditions": [
                {"type": "Ready", "status": str(not broken), "reason": "Checked"}]}}


def backfill(daemon: rig.Daemon, data: Path) -> None:
    """Writes the blocks that Prometheus would have after half an hour of the present scrape."""
    target, now = f'job="kube-vitals",instance="{daemon.address}",', int(time.time())
    lines = [line.replace("{", "{" + target, 1) for line in daemon.metrics().text.splitlines()
             if line.startswith(("kube_vitals_health{", "kube_vitals_incidents_total{"))]
    past = data.with_name("past.txt")
    with past.open("w") as file:
        file.writelines(f"{line} {now + offset}\n" for line in lines for offset in HISTORY)
        file.write("# EOF\n")
    rig.run("promtool", "tsdb", "create-blocks-from", "openmetrics", past, data)


def passes(prometheus: rig.Prometheus) -> Iterator[tuple[float, float]]:
    """For each pass over the rules, how long it took and Prometheus' CPU time at its end."""
    last = None
    while True:
        time.sleep(0.5)
        groups = rig.fetch(f"{prometheus.url}/metrics").text.splitlines()
        ended, took = (
            float(next(line for line in groups if line.startswith(f"prometheus_rule_group_{name}")
                       and ';kube-vitals"' in line).split()[-1])
            for name in ("last_evaluation_timestamp_seconds", "last_duration_seconds"))
        if last not in (None, ended):
            yield took, meter.cpu_ms(prometheus.pid)
        last = ended


def measure(binary: Path, rules: Path, directory: Path, objects: list[rig.Object],
            runs: int) -> meter.Figures:
    directory.mkdir()
    (directory / "fleet.json").write_text(rig.dump(objects))
    with closing(rig.Vitals(directory, binary)) as vitals:
        daemon = vitals.serve("--discover", f"--from={directory}/fleet.json")
        backfill(daemon, directory / "data")
        with rig.Prometheus(directory, [daemon.address], {"rule_files": [str(rules)]},
                            f"{1 + len(objects) // 700}s") as prometheus:
            prometheus.wait_until(lambda: prometheus.query("kube_vitals:source_state"), 300)
            seen = [each for each, _ in zip(passes(prometheus), range(runs + 1))]
            assert prometheus.value("count(kube_vitals:health)") == len(objects)
            groups = prometheus.call("rules", {"type": "record"})["groups"]
            assert all(rule["health"] == "ok" for group in groups for rule in group["rules"])
            return {
                PASS: 1000 * statistics.median(took for took, _ in seen[1:]),
                "Prometheus' CPU for a scrape and a pass, ms": (seen[-1][1] - seen[0][1]) / runs,
                "Objects explained": prometheus.value("count(kube_vitals:explained)") or 0,
                "Alerts": prometheus.value("count(ALERTS)") or 0}


def compare(binary: Path, baseline: tuple[Path, Path] | None, directory: Path, size: int,
            runs: int) -> dict[str, meter.Figures]:
    """`baseline` is an older binary and its rules."""
    fleets = {"Sound": (False, False), "Half broken by their stores": (True, True),
              "Half broken by themselves": (True, False)}
    columns = {}
    for number, (title, breaks) in enumerate(fleets.items()):
        objects = list(fleet(size, *breaks))
        ours = columns[title] = measure(binary, RULES, directory / f"rules-{number}", objects, runs)
        if baseline:
            theirs = measure(*baseline, directory / f"baseline-{number}", objects, runs)
            assert theirs["Alerts"] == ours["Alerts"]
            ours |= {"The baseline's pass, ms": theirs[PASS], "Ratio": theirs[PASS] / ours[PASS]}
    return columns
