"""What the dashboards say of a sound fleet, and of fleets in which exporters die."""

import contextlib
import json

import pytest

import rig
from rig.dashboard_objects import ready, thing
from rig.examples import NOW
from rig.fleet import broken_store
from rig.grafana import BOARDS, Grafana, panels, targets

DOUBT = "Not known: nothing is listed, but something cannot be seen."
COUNTS = ("Critical", "Degraded", "Unknown", "Progressing")
BROKEN = (f"--from={rig.ROOT}/examples", "--from=store.json")
LIVE = sorted(BOARDS.keys() - {"availability"})


def widgets(**sound):
    return [thing("example.com/v1", "Widget", f"shop/{name}", ready(is_sound))
            for name, is_sound in sound.items()]


@pytest.fixture(scope="module")
def moments(tmp_path_factory):
    """Grafana before and after exporters die. Each job is a fleet, named for what it loses."""
    directory = tmp_path_factory.mktemp("outages")

    def write(name, objects):
        rig.replace_file(directory / name, json.dumps(objects))

    write("store.json", broken_store(6))
    write("sound.json", widgets(web=True))
    write("earlier.json", widgets(mended=False, broken=True))
    write("later.json", widgets(mended=False, broken=False))
    with contextlib.closing(rig.Vitals(directory)) as vitals:
        def serve(*flags):
            return vitals.serve(NOW, "--discover", "--labels=team", *flags)

        sound, lives, dies = serve("--from=sound.json"), serve(*BROKEN), serve(*BROKEN)
        shards = [serve(*BROKEN, f"--shard={shard}", "--total-shards=2") for shard in (0, 1)]
        replaced, successor = serve("--from=earlier.json"), serve("--from=later.json")
        static = [{"targets": [daemon.address for daemon in daemons],
                   "labels": {"job": job, "cluster": cluster}} for job, cluster, daemons in [
            ("nothing", "east", [sound]), ("nothing", "west", [sound]),
            ("cluster", "east", [lives]), ("cluster", "west", [dies]),
            ("replica", "", [lives, dies]), ("shard", "", shards), ("all", "", [dies]),
            ("old shards", "", [lives, shards[1]]), ("successor", "", [replaced, successor])]]
        static.append({"targets": [f"127.0.0.1:{rig.free_port()}"], "labels": {"job": "unborn"}})
        with rig.Prometheus(directory / "prometheus", static, interval="1s") as prometheus:
            def when(up, also="vector(1)"):
                """A past moment, which no slow scrape can change, with so many targets up."""
                def look():
                    grafana = Grafana(prometheus, quick=True)
                    grafana.moment -= 2
                    query = {"query": f"sum(up) == {up} and on () {also}", "time": grafana.moment}
                    return prometheus.call("query", query)["result"] and grafana
                return prometheus.wait_until(look, timeout=120)

            when(13, 'min(sum_over_time(up{job!="unborn"}[5m])) > 2')
            replaced.kill()
            write("later.json", widgets(mended=True, broken=False))
            before = when(12, 'count_over_time(kube_vitals_health{name="mended", state="healthy"}'
                              '[5m]) > 2')
            doomed = (dies, shards[1], successor)
            for daemon in doomed:
                daemon.kill()
            addresses = "|".join(daemon.address for daemon in doomed)
            yield before, when(6, f'max(up{{instance=~"{addresses}"}}) == 0')


def notes(grafana, name, job):
    return {panel["title"]: dict(labels)["note"] for panel, target in targets(name)
            for labels in grafana.ask(target, job) if "note" in dict(labels)}


@pytest.mark.parametrize("name", LIVE)
def test_a_sound_fleet_is_good_news_on_every_panel(moments, name):
    _, grafana = moments
    said = notes(grafana, name, "nothing")
    assert said and DOUBT not in said.values()
    tiles = {panel["title"]: grafana.tile(name, panel["title"], "nothing")
             for panel in panels(name) if panel["type"] == "stat"}
    for title in tiles.keys() - {"Last reload", "Longest silence"}:
        assert tiles[title] in (0, "none"), title


def test_a_sound_fleet_shows_its_own_operators(moments):
    tables = moments[1].tables("nothing", "overview")
    assert tables["overview", "Root causes"].cells("Note") == [("Nothing is broken.",)]
    assert tables["overview", "By operator"].cells("Operator", "Degraded", "Healthy") == [
        ("example.com", "0", "2 (green)")]


@pytest.mark.parametrize("job, missing", [
    ("cluster", 1), ("shard", 1), ("all", 1), ("replica", 0), ("old shards", 0)])
def test_trouble_is_still_counted_and_listed(moments, job, missing):
    before, after = moments
    assert BOARDS["overview"]["panels"][0]["title"] == "Exporters missing"
    assert after.tile("overview", "Exporters missing", job) == missing
    assert after.tile("overview", "Kinds that cannot be read", job) == (
        "not known" if missing else 0)
    assert before.tile("overview", "Degraded", job) >= 14
    for title in COUNTS:
        count = before.tile("overview", title, job)
        assert after.tile("overview", title, job) == (count or ("not known" if missing else 0))

    row = ["cluster", "kind", "namespace", "name", "reason", "severity", "affects", "operator"]
    for title, labels in [("Root causes", row), ("Objects with a cause", [*row, "cause"])]:
        assert after.panel("overview", title, job, labels) == (
            before.panel("overview", title, job, labels)), title
    line = after.panel("overview", "Degraded objects", job, ["cluster"])
    assert line.items() <= before.panel("overview", "Degraded objects", job, ["cluster"]).items()
    for title, label in [("By cluster", "cluster"), ("By operator", "operator"),
                         ("By team", "label_team")]:
        earlier, later = ({key for key in grafana.panel("overview", title, job, [label, "degraded"])
                           if key[1] != "NaN"} for grafana in moments)
        assert earlier and later == earlier, title


def test_what_is_old_is_marked_and_is_not_healthy(moments):
    tables = moments[1].tables("cluster", "overview")
    assert tables["overview", "By cluster"].cells("Cluster", "Sight", "Healthy")[0] == (
        "west", "exporter missing (red)", "0")
    assert {(cluster, text == "As last known: its exporter is missing.") for cluster, text
            in tables["overview", "Root causes"].cells("Cluster", "Evidence")} == {
        ("east", False), ("west", True)}
    assert moments[1].tile("overview", "Exporters missing", "cluster", cluster="east") == 0
    assert moments[1].tile("overview", "Degraded", "all", team="shop") == 6


def test_only_the_last_word_of_the_last_process_is_kept(moments):
    assert moments[0].tile("overview", "Exporters missing", "successor") == 0
    assert moments[1].panel("overview", "Root causes", "successor", ["name"]) == {("broken",): 0}


@pytest.mark.parametrize("name", LIVE)
@pytest.mark.parametrize("job", ["cluster", "all", "unborn", "no such job"])
def test_no_panel_takes_a_missing_exporter_for_good_news(moments, name, job):
    before, after = moments
    assert set(notes(after, name, job).values()) <= {DOUBT}
    assert after.tile(name, "Exporters missing", job) == (
        "none reports" if job == "no such job" else 1)
    if name == "exporter":
        return  # its other tiles are about the processes that are left
    for title in (panel["title"] for panel in panels(name)[1:] if panel["type"] == "stat"):
        shown = after.tile(name, title, job)
        assert shown == "not known" or 0 < shown == before.tile(name, title, job), title
