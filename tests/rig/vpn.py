"""MaskProviders as vpn-operator writes them, timed by the real clock."""

from datetime import datetime, timedelta, timezone
from typing import Any

from rig.api import Object


def timestamp(seconds_ago: float = 0) -> str:
    return (datetime.now(timezone.utc) - timedelta(seconds=seconds_ago)).isoformat()


def mask_provider(name: str, phase: str = "Ready", namespace: str = "vpn",
                  labels: dict[str, str] | None = None, **status: Any) -> Object:
    """It has 5 slots and was verified an hour ago. Its heartbeat expires in two minutes."""
    return {
        "apiVersion": "vpn.beebs.dev/v1",
        "kind": "MaskProvider",
        "metadata": {"name": name, "namespace": namespace, "labels": labels or {}},
        "spec": {"secret": "credentials", "maxSlots": 5, "verify": {"interval": "24h"}},
        "status": {"phase": phase, "activeSlots": 0, "lastUpdated": timestamp(),
                   "lastVerified": timestamp(3600), **status},
    }
