"""Objects as their operators write them, a minute at a time, for rig.stories.

An actor knows what `ok`, `fail`, `retry` and `other` (another way to fail) look like on its kind.
All know `stop` (the operator writes nothing), `edit` (a user changes the spec, and the operator
writes nothing), `ignore` (it is set aside for a day), `gone` and `new` (just created, with no
status).
"""

import copy
from datetime import datetime, timedelta
from typing import Any

from rig.api import Object
from rig.workloads import stamp

_TUNNEL = {"fail": "error", "retry": "connecting"}


class Actor:
    api_version: str
    kind: str
    spec: Object = {}
    more_metadata: Object = {}

    @classmethod
    def having(cls, metadata: Object | None = None, **spec: Any) -> type["Actor"]:
        return type(cls.__name__, (cls,),
                    {"spec": cls.spec | spec, "more_metadata": metadata or {}})

    def __init__(self, name: str, namespace: str, start: datetime) -> None:
        created = stamp(start - timedelta(days=1))
        self.metadata: dict[str, Any] = {
            "name": name, "namespace": namespace, "uid": f"{namespace}-{name}", "generation": 1,
            "creationTimestamp": created, "labels": {"team": "network"}, **self.more_metadata}
        self.status: Object = {}
        self._edited = self._written = created

    def write(self, word: str, now: datetime) -> None:
        """Changes the status as the operator would."""
        raise NotImplementedError

    def play(self, word: str, now: datetime) -> Object | None:
        if word == "gone":
            return None
        if word == "new":
            self.status = {}
            self.metadata["creationTimestamp"] = self._edited = self._written = stamp(now)
        elif word == "edit":
            self.metadata["generation"] += 1
            self._edited = stamp(now)
        elif word == "ignore":
            until = stamp(now + timedelta(days=1))
            self.metadata["annotations"] = {"kube-vitals/ignore-until": until}
        elif word != "stop":
            before = copy.deepcopy(self.status)
            self.write(word, now)
            if self.status != before:
                self._written = stamp(now)
        managed = [{"manager": "kubectl", "time": self._edited, "fieldsV1": {"f:spec": {}}},
                   {"manager": "operator", "time": self._written, "subresource": "status",
                    "fieldsV1": {"f:status": {}}}]
        return copy.deepcopy({
            "apiVersion": self.api_version, "kind": self.kind, "spec": self.spec,
            "metadata": self.metadata | {"managedFields": managed}, "status": self.status})


class Provider(Actor):
    """It also knows `verified`: the check has passed, and the phase is not yet Ready."""

    api_version, kind = "vpn.beebs.dev/v1", "MaskProvider"
    spec = {"secret": "credentials", "maxSlots": 5, "verify": {"interval": "5m"}}

    def write(self, word: str, now: datetime) -> None:
        phase = {"ok": "Ready", "verified": "Verified", "fail": "ErrVerifyFailed",
                 "retry": "Verifying", "other": "ErrSecretNotFound"}[word]
        self.status |= {"phase": phase, "activeSlots": 0, "lastUpdated": stamp(now)}
        if word in ("ok", "verified"):
            self.status["lastVerified"] = stamp(now)


class Mask(Actor):
    """With `retry`, it waits for a slot."""

    api_version, kind = "vpn.beebs.dev/v1", "Mask"

    def write(self, word: str, now: datetime) -> None:
        phase = {"ok": "Active", "fail": "ErrNoProviders", "retry": "Waiting"}[word]
        self.status = {"phase": phase, "lastUpdated": stamp(now)}


class Widget(Actor):
    """A kind that follows the conventions, for --watch. It also knows `busy` and `pause`.

    It depends on the Widgets that `spec.needs` names. `misnamed` and `mute` are for the health
    rules in rig.stories.
    """

    api_version, kind = "example.com/v1", "Widget"

    def write(self, word: str, now: datetime) -> None:
        wanted = {"ok": {"Ready": "True"}, "fail": {"Ready": "False"},
                  "retry": {"Ready": "Unknown"}, "other": {"Ready": "False", "Stalled": "True"},
                  "busy": {"Ready": "Unknown", "Reconciling": "True"},
                  "pause": {"Ready": "False", "Paused": "True"},
                  "misnamed": {"Flapping": "True"}, "mute": {"Mute": "True"}}[word]
        since = {(old["type"], old["status"]): old["lastTransitionTime"]
                 for old in self.status.get("conditions", [])}
        self.status = {"observedGeneration": self.metadata["generation"], "conditions": [
            {"type": name, "status": status,
             "lastTransitionTime": since.get((name, status), stamp(now))}
            for name, status in wanted.items()]}


class HoprCluster(Actor):
    api_version, kind = "hoprnet.org/v1alpha3", "ClusterHoprd"
    spec = {"replicas": 3, "enabled": True}

    def write(self, word: str, now: datetime) -> None:
        phase = {"ok": "Ready", "fail": "Failed", "retry": "Scaling", "other": "Ready"}[word]
        self.status = {"phase": phase, "currentNodes": 3 if word == "ok" else 2,
                       "observedGeneration": self.metadata["generation"]}


class Gateway(Actor):
    """The active Submariner gateway of a cluster that is named after the namespace.

    It also knows `passive`. `spec.rtt` is the round trip to each of `spec.peers`.
    """

    api_version, kind = "submariner.io/v1", "Gateway"
    spec = {"peers": ["zone-0"], "rtt": "1ms"}

    def write(self, word: str, now: datetime) -> None:
        self.metadata["annotations"] = {"update-timestamp": str(int(now.timestamp()))}
        self.status = {
            "haStatus": "passive" if word == "passive" else "active",
            "statusFailure": "no cable driver" if word == "other" else "",
            "localEndpoint": {"cluster_id": self.metadata["namespace"],
                              "hostname": self.metadata["name"]},
            "connections": [] if word == "passive" else [
                {"status": _TUNNEL.get(word, "connected"),
                 "latencyRTT": {"average": self.spec["rtt"]},
                 "endpoint": {"cluster_id": peer, "hostname": "far"}}
                for peer in self.spec["peers"]]}


class Submariner(Gateway):
    """It holds a copy of a Gateway's status. With `unready`, the gateway's pod is not ready."""

    api_version, kind = "submariner.io/v1alpha1", "Submariner"

    def write(self, word: str, now: datetime) -> None:
        annotations = self.metadata.get("annotations", {})
        super().write(word, now)
        self.metadata["annotations"] = annotations
        pods = {"desiredNumberScheduled": 1, "updatedNumberScheduled": 1,
                "numberReady": int(word != "unready")}
        self.status = {"clusterID": self.metadata["namespace"], "gateways": [self.status],
                       "gatewayDaemonSetStatus": {"status": pods}}


class RouteAgent(Actor):
    api_version, kind = "submariner.io/v1", "RouteAgent"
    spec = {"peers": ["zone-0"]}

    def write(self, word: str, now: datetime) -> None:
        self.status = {"statusFailure": "", "remoteEndpoints": [
            {"status": _TUNNEL.get(word, "connected"), "spec": {"cluster_id": peer}}
            for peer in self.spec["peers"]]}


class Certificate(Actor):
    """A cert-manager Certificate that has `spec.lasts` minutes left. `renew` gives it a year."""

    api_version, kind = "cert-manager.io/v1", "Certificate"
    spec = {"lasts": 5 * 24 * 60, "renewal": {"policy": "Disabled"}}

    def write(self, word: str, now: datetime) -> None:
        end = stamp(now + timedelta(minutes=self.spec["lasts"]))
        conditions = [{"type": "Ready", "status": "True"}]
        conditions += [{"type": "Issuing", "status": "False"}] * (word == "fail")
        self.status |= {"conditions": conditions, "notAfter": self.status.get("notAfter", end)}
        if word == "renew":
            self.status["notAfter"] = stamp(now + timedelta(days=365))
        self.status["renewalTime"] = stamp(
            datetime.fromisoformat(self.status["notAfter"]) - timedelta(hours=8))


class Schedule(Actor):
    """A Velero Schedule, whose `lastBackup` also counts failed ones. It also knows `pause`."""

    api_version, kind = "velero.io/v1", "Schedule"
    more_metadata = {"creationTimestamp": "2025-01-01T00:00:00Z"}

    def write(self, word: str, now: datetime) -> None:
        self.spec = {"schedule": "@every 24h"} | self.spec | {"paused": word == "pause"}
        self.status = {"phase": "FailedValidation" if word == "fail" else "Enabled",
                       "lastBackup": stamp(now)}


class Backup(Actor):
    """A Velero Backup of the Schedule `spec.of`, which ended `spec.hours` before it appears."""

    api_version, kind = "velero.io/v1", "Backup"

    def write(self, word: str, now: datetime) -> None:
        self.metadata["labels"] = {"velero.io/schedule-name": self.spec.get("of", "it")}
        self.status = self.status or {
            "phase": "Completed" if word == "ok" else "PartiallyFailed",
            "completionTimestamp": stamp(now - timedelta(hours=self.spec["hours"]))}


class Volume(Actor):
    """A Longhorn Volume. The last backup that it records is 30 hours old, until `renew`."""

    api_version, kind = "longhorn.io/v1beta2", "Volume"

    def write(self, word: str, now: datetime) -> None:
        last = stamp(now - timedelta(hours=0 if word == "renew" else 30))
        self.status = {"state": "attached", "robustness": "healthy", "lastBackupAt": last}
