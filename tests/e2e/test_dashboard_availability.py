"""Availability, from a story that the real binary judges and the shipped rules record."""

from collections import defaultdict

import pytest

import rig
from rig import promtool
from rig.actors import Backup, Provider, Widget
from rig.grafana import fill, targets
from rig.promtool import AVAILABILITY_RULES, RULES
from rig.stories import Replica, Stage

MINUTES = 20
ShopWidget = Widget.having({"labels": {"team": "shop"}})

# The exporter is down in the minutes 12 to 14 and blind in 18, which leaves 16 that are seen.
STORY = {
    # The team shop has 13 + 11 good minutes, and 3 degraded in one incident.
    "web": (ShopWidget, "4*ok 3*other ok"),
    "paused": (ShopWidget, "5*pause ok"),
    "says-nothing": (ShopWidget, "mute"),
    # The team network has 11 good minutes, 2 + 3 degraded in two incidents, and 16 unknown.
    "eu": (Provider, "2*ok 2*fail 6*ok 6*fail ok"),
    "no-status": (Widget, "stop"),
    "failed-run": (Backup.having(hours=0), "fail"),
    "good-run": (Backup.having(hours=0, of="another"), "ok"),
}
OUTAGES = {"down": {12, 13, 14}, "blind": {18}}


def series_of(scrapes, **labels):
    return promtool.input_series([
        [each._replace(labels=each.labels | labels) for each in samples
         if each.name != "kube_vitals_source_state" or each.value] for samples in scrapes])


def answers(series, seconds=60 * MINUTES, **variables):
    """Each panel's series at the end, by its title."""
    variables |= {"__range": f"{seconds}s", "__range_s": str(seconds), "__interval": "2m"}
    asked = targets("availability")
    got = promtool.evaluate([RULES, AVAILABILITY_RULES], series, [
        (fill(target["expr"], **variables), MINUTES - 1) for _, target in asked])
    panels = defaultdict(list)
    for (panel, _), answer in zip(asked, got):
        panels[panel["title"]] += [each.labels | {"value": each.value} for each in answer]
    return panels


def rows(table, key):
    columns = ("available", "blind", "incidents", "mean_length", "time_degraded")
    return {row[key]: [float(row[column]) for column in columns] for row in table}


def tiles(panels, *titles):
    return [panels[title][0]["value"] for title in titles]


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    return Stage(tmp_path_factory.mktemp("story"), {"story": STORY}, MINUTES)


@pytest.fixture(scope="module")
def troubled(stage):
    return stage.scrape(Replica("troubled", flags=["--discover"], **OUTAGES))


@pytest.fixture(scope="module")
def steady(stage):
    return stage.scrape(Replica("steady", flags=["--discover"]))


def test_the_rules_pass_promtool():
    rig.run("promtool", "check", "rules", "--lint=all", "--lint-fatal", AVAILABILITY_RULES)


def test_the_figures_are_those_of_the_story(troubled):
    panels = answers(series_of(troubled))
    assert tiles(panels, "Time recorded", "Time out of sight", "Available", "Incidents",
                 "Time degraded") == pytest.approx([1, 4 * 60, 35 / 43, 3, 8 * 60])
    # Of the team network's 40 minutes, 16 were unknown and 2 * 4 out of sight.
    assert rows(panels["By team"], "label_team") == {
        "shop": pytest.approx([24 / 27, 4 / 20, 1, 180, 180]),
        "network": pytest.approx([11 / 16, 24 / 40, 2, 150, 300])}
    operators = rows(panels["By operator"], "operator")
    assert operators.keys() == {"vpn-operator", "example.com"}, "Velero has only runs"
    assert operators["vpn-operator"] == pytest.approx([11 / 16, 4 / 20, 2, 150, 300])
    assert tiles(panels, "What could be seen") == [2]  # out of sight
    assert tiles(panels, "Degraded objects") == [0]


def test_a_replica_covers_for_the_other_and_counts_nothing_twice(troubled, steady):
    panels = answers(series_of(troubled) + series_of(steady))
    assert rows(panels["By team"], "label_team") == {
        "shop": pytest.approx([32 / 35, 0, 1, 180, 180]),
        "network": pytest.approx([12 / 20, 20 / 40, 2, 240, 480])}


def test_two_clusters_add_up_and_only_one_of_them_was_blind(troubled, steady):
    series = series_of(troubled, cluster="east") + series_of(steady, cluster="west")
    panels = answers(series, operator="vpn-operator")
    assert tiles(panels, "Available", "Blind", "Incidents") == pytest.approx([23 / 36, 4 / 40, 4])
    assert [row["cluster"] for row in panels["Degraded objects"]] == ["east", "west"]
    panels = answers(series, cluster="west", team="shop")
    assert tiles(panels, "Available", "Blind", "Time out of sight") == pytest.approx(
        [32 / 35, 0, 0])


def test_an_incident_that_began_earlier_counts_with_its_part(steady):
    panels = answers(series_of(steady), seconds=510, operator="vpn-operator")
    assert tiles(panels, "Available", "Incidents", "Time degraded") == pytest.approx(
        [4 / 9, 1, 5 * 60])  # of the minutes 11 to 19


def test_a_cluster_that_lacks_a_shard_has_no_good_time(stage, steady):
    one = stage.scrape(Replica("shard", flags=["--discover", "--shard=0", "--total-shards=2"]))
    panels = answers(series_of(one))
    assert tiles(panels, "Time out of sight") == [60 * MINUTES]
    assert not panels["Available"]
    assert panels["By team"][0]["note"].startswith("Not known")
    panels = answers(series_of(one, cluster="east") + series_of(steady, cluster="west"))
    assert panels["Available"]
    assert not panels["Blind"], "the blind share is unknown, and must not read 0"
