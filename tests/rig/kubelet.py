"""Writes pods' statuses in a kubelet's place. No container runs."""

import contextlib
import threading
from datetime import datetime, timezone
from typing import Self

from rig.api import Api, ApiError, Object
from rig.workloads import ago, crashing


class Kubelet:
    """A pod is ready at the second look, unless `failing` has a container status for its app."""

    def __init__(self, api: Api) -> None:
        self.failing: dict[str, Object] = {}
        self._api = api
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def crash(self, app: str) -> None:
        self.failing[app] = crashing(message="CANARY")

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stop.wait(0.5):
            for pod in self._api.request("GET", "/api/v1/pods")["items"]:
                with contextlib.suppress(ApiError):  # it has been deleted
                    self._look(pod | {"apiVersion": "v1", "kind": "Pod"})

    def _look(self, pod: Object) -> None:
        failure = self.failing.get(pod["metadata"]["labels"]["app"])
        was_ready = [one["ready"] for one in pod["status"].get("containerStatuses", [])]
        ready = bool(was_ready) and failure is None
        if was_ready == [ready]:
            return
        since = ago(0, datetime.now(timezone.utc))
        state = failure or {"restartCount": 0, "state": {"running": {"startedAt": since}}}
        self._api.patch(pod, {"status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": str(ready), "lastTransitionTime": since}],
            "containerStatuses": [{"name": "main", "image": "", "imageID": "", "ready": ready,
                                   **state}]}})
