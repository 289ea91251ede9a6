"""What the teams' HealthPolicies cost: one in each namespace, and then edited without end."""

import time
from pathlib import Path

import launch
import meter
import rig
from fleets import NOW, Providers
from rig.policies import POLICY_CRD, policy

EDITS_PER_SECOND = 100
WITHOUT = "--ignore=healthpolicies.kube-vitals.dev"


class Teams(Providers):
    """MaskProviders, dealt out among the namespaces."""

    def __init__(self, cluster: rig.Cluster, teams: int) -> None:
        super().__init__(cluster)
        self.teams = teams
        cluster.api.install_crds([POLICY_CRD])
        self._stored = self.storage.as_stored(self._policy(0, 0))
        self.storage.write(self.policy(team, 0) for team in range(teams))

    def item(self, number: int) -> rig.Object:
        item = super().item(number)
        return item | {"metadata": item["metadata"] | {"namespace": f"team-{number % self.teams}"}}

    @staticmethod
    def _policy(team: int, edition: int) -> rig.Object:
        """Every object passes through all of its rules, and the last names the edition."""
        return policy(f"team-{team}/providers", {
            "groupVersionKind": {"group": "vpn.beebs.dev", "kind": "MaskProvider"},
            "health": [
                {"when": f"status.activeSlots > spec.maxSlots + {team}", "state": "degraded",
                 "reason": "Overbooked", "severity": "critical"},
                {"when": "!spec.tags.exists(tag, tag == 'default')", "state": "degraded",
                 "reason": "NoDefault"},
                {"phase": "Draining", "state": "suspended", "reason": "Draining"},
                {"path": ["spec", "verify", "skip"], "equals": True, "state": "degraded",
                 "reason": "Unverified"},
                {"state": "healthy", "reason": "Sound", "message": f"Edition {edition}."}],
            "advice": {"Overbooked": "Raise maxSlots."}})

    def policy(self, team: int, edition: int) -> rig.Object:
        made = self._policy(team, edition)
        return made | {"metadata": self._stored["metadata"] | made["metadata"] | {
            "uid": f"00000000-0000-0000-0000-{team:012}"}}


def _daemon(binary: Path, fleet: Teams, *flags: str) -> launch.Launch:
    return launch.daemon(binary, fleet.cluster.directory,
                         f"--kubeconfig={fleet.cluster.kubeconfig}", f"--now={NOW}", *flags)


def _judged(url: str, edition: int) -> int:
    return rig.fetch(f"{url}/api/v1/health?limit=1000000").text.count(f'"Edition {edition}."')


def run_once(binary: Path, fleet: Teams, events: int, *flags: str) -> meter.Figures:
    with _daemon(binary, fleet, *flags) as (daemon, url):
        figures = {"CPU from start to synced, ms": meter.start(daemon, url, fleet)}
        spent = meter.cpu_of(daemon.pid, lambda: fleet.churn(events, meter.EVENTS_PER_SECOND))
        return figures | {"CPU per watch event, µs": 1000 * spent / events,
                          "Peak RSS, MiB": meter.peak_rss_mib(daemon.pid),
                          "Objects that a policy has judged": _judged(url, 0)}


def compare(binary: Path, fleet: Teams, runs: int, events: int) -> dict[str, meter.Figures]:
    pairs = [(run_once(binary, fleet, events, WITHOUT), run_once(binary, fleet, events))
             for _ in range(runs)]
    ignored, read = (meter.medians(side) for side in zip(*pairs))
    return {"Ignored": ignored, "Read": read, "Ratio": meter.ratios(read, ignored),
            "Added": {name: read[name] - value for name, value in ignored.items()}}


def edit(binary: Path, fleet: Teams, edits: int) -> dict[str, meter.Figures]:
    """Memory after each quarter of the edits, once every object is judged by the newest."""
    columns, rounds = {}, max(edits // fleet.teams // 4, 1)
    with _daemon(binary, fleet) as (daemon, url):
        meter.start(daemon, url, fleet)
        for edition in range(4 * rounds + 1):
            for team in range(fleet.teams if edition else 0):
                fleet.storage.write([fleet.policy(team, edition)])
                time.sleep(1 / EDITS_PER_SECOND)
            if edition % rounds == 0:
                rig.eventually(lambda: _judged(url, edition) == fleet.size, 600, 0.5)
                columns[f"{edition * fleet.teams:,}"] = {"RSS, MiB": meter.rss_mib(daemon.pid)}
        return columns
