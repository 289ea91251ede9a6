"""The alerts for expiry and backups, on the catalog's own output; told as in rig.stories."""

import pytest

from rig.actors import Backup, Certificate, Schedule, Volume
from rig.stories import Replica, Stage, assert_told

MINUTES = 34
EXPIRING = "KubeVitalsExpiring"
OVERDUE = "KubeVitalsBackupOverdue"
DEGRADED = "KubeVitalsObjectDegraded"
CRITICAL = "KubeVitalsObjectCritical"
DAY = 24 * 60


def renewed(lasts):
    """A Certificate that cert-manager is due to renew 8 hours before it expires."""
    return Certificate.having(lasts=lasts, renewal={})


def backup(hours, script="ok", **spec):
    return Backup.having(hours=hours, **spec), script


# Each entry has the form that test_alert_stories.py describes.
STORIES = {
    "expiring": ({"it": (Certificate, "29*ok renew")}, [(EXPIRING, "it", 15, 29)]),
    "not-yet": ({"it": (Certificate.having(lasts=15 * DAY), "ok")}, []),
    "short-lived": ({"it": (renewed(DAY), "ok")}, []),
    "not-renewed": ({"it": (renewed(8 * 60 + 5), "29*ok renew")}, [(EXPIRING, "it", 20, 29)]),
    "expires": ({"it": (Certificate.having(lasts=16), "29*ok renew")},
                [(EXPIRING, "it", 15, 26), (CRITICAL, "it", 18, 29)]),
    "expired": ({"it": (Certificate.having(lasts=-1), "29*ok renew")}, [(CRITICAL, "it", 2, 29)]),
    "renewal-fails": ({"it": (renewed(60), "29*fail renew")}, [(DEGRADED, "it", 10, 29)]),
    "operator-stops-renewing": (
        {"it": (renewed(7 * 60 - 1), "29*ok renew")},
        [("KubeVitalsHeartbeatStopped", None, 5, 29), (EXPIRING, "it", 15, 29)]),
    "set-aside": ({"it": (Certificate, "20*ok ignore ok")}, [(EXPIRING, "it", 15, 20)]),

    "backed-up": ({"it": (Schedule, "ok"), "old": backup(49), "new": backup(24)}, []),
    "weekly": ({"it": (Schedule.having(schedule="@every 168h"), "ok"), "old": backup(160)}, []),
    "hourly": ({"it": (Schedule.having(schedule="@hourly"), "29*ok pause"), "old": backup(9)},
               [(OVERDUE, "it", 10, 29)]),
    "attempts-fail": (
        {"it": (Schedule, "ok"), "old": backup(49), "failed": backup(25, "fail"),
         "foreign": backup(1, of="other"), "new": backup(0, "29*gone ok")},
        [(OVERDUE, "it", 10, 29)]),
    "never-backed-up": ({"it": (Schedule, "29*ok pause"), "foreign": backup(1, of="other")},
                        [(OVERDUE, "it", 10, 29)]),
    "new-schedule": ({"it": (Schedule, "new ok"), "foreign": backup(1, of="other")}, []),
    "invalid-schedule": ({"it": (Schedule, "29*fail gone")}, [(DEGRADED, "it", 10, 29)]),
    "own-record": ({"it": (Volume, "29*ok renew")}, [(OVERDUE, "it", 10, 29)]),
}


@pytest.fixture(scope="module")
def alerts(tmp_path_factory):
    stage = Stage(tmp_path_factory.mktemp("gauges"),
                  {name: story for name, (story, _) in STORIES.items()}, MINUTES)
    scrapes = stage.scrape(Replica("a", down={24, 25}, flags=["--discover"]))
    twin = [[sample._replace(labels=sample.labels | {"instance": "b", "pod": "b"})
             for sample in scrape] for scrape in scrapes]
    return stage.alerts(scrapes, twin)


@pytest.mark.parametrize("story", STORIES)
def test_story(alerts, story):
    assert_told(alerts[story], STORIES[story][1])
    assert all(alert.labels["label_team"] == "network" for alert in alerts[story])
