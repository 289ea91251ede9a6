"""What the status page tells someone who comes the morning after."""

import shlex

import pytest

import rig
from rig import dump
from rig.history import Cron, at, brief, history_of, incidents_of
from rig.needs import FLAGS, store, user, write_needs

pytestmark = pytest.mark.parametrize("browser", ["chromium"], indirect=True)
NAMES = ".incident .name"


@pytest.fixture(autouse=True)
def needs(tmp_path):
    write_needs(tmp_path)


def spans(page, selector):
    """In minutes before the end of an axis of six hours."""
    return page.run("""return [...document.querySelectorAll(arguments[0])].map((bar) => {
        const [x, width] = ["x", "width"].map((name) => 3.6 * parseFloat(bar.getAttribute(name)));
        return [360 - x, 360 - x - width].map(Math.round)})""", selector)


def test_incidents_are_on_an_axis_and_open_to_their_victims(page, vitals):
    def fleet(sound):
        return [store(sound), *(user(f"s{n:02}", sound) for n in range(12))]

    cron = Cron(vitals, *FLAGS)
    for minute in range(-612, -600):
        cron.check(minute, user("old", minute % 2 == 1, "web", "other"))
    cron.check(-600, user("new", True, "web", "other"))
    cron.check(0, *fleet(False))
    cron.check(90, *fleet(True))
    cron.serve(120, fleet(True)).stop()
    daemon = cron.serve(180, fleet(True))

    page.open(daemon.url)
    assert page.texts("h1") == ["Everything is healthy"]
    assert page.texts(NAMES) == ["vault", *["old"] * 6]
    page.find("#ranges [data-key='6h']").click()
    page.shows(".incident > summary", [
        "vault NotReady Store · warning · affected 12 objects by 12:00, ended by 13:30 (1h30m)"])
    assert spans(page, ".incident .warning") == [[180, 90]]
    assert [60, 0] in spans(page, "#incidents > summary .blind")
    assert "14:00 to 15:00 (not running)" in page.texts(".blind-times")[0]
    assert [one.text for one in page.driver.find_elements("css selector", ".ticks text")] == [
        f"{hour}:00" for hour in range(10, 15)]

    page.find(".incident > summary").click()
    page.shows(".victims bdi", [f"s{n:02}" for n in range(10)])
    page.find(".victims button").click()
    page.shows(".victims bdi", [f"s{n:02}" for n in range(12)])
    page.shows(".incident .timeline button", ["16 earlier"])
    page.find(".incident .timeline button").click()
    rig.eventually(lambda: len(page.texts(".incident .timeline .reason")) == 26)

    command = shlex.split(page.texts(".incident .command code")[0])
    assert "vault" in vitals.run(*command[1:]).stdout.splitlines()[0]

    page.choose("team", "team: shop")
    page.find("#ranges [data-key='24h']").click()
    page.shows("#incidents h2 small", ["1 in the last 24 hours"])
    assert page.texts(NAMES) == ["vault"]

    page.open(f"{daemon.url}/?kind=Thing&name=old")
    assert "Deleted" in page.texts(".bygone .reason")


def test_all_are_drawn_and_a_root_is_listed_before_later_small_ones(page, vitals):
    small = [user(f"s{n:02}", False, needs="other") for n in range(15)]
    cron = Cron(vitals, *FLAGS)
    cron.check(0, store(False), user("victim", False))
    page.open(cron.serve(60, [store(True), user("victim", True), *small]).url + "/?range=6h")
    assert len(spans(page, "#incidents > summary .warning")) == 16
    assert page.texts(NAMES)[9:] == ["vault"]
    page.find("#incidents > .more").click()
    rig.eventually(lambda: len(page.texts(NAMES)) == 16)


def test_a_new_history_does_not_pass_for_a_quiet_night(page, vitals, tmp_path):
    (tmp_path / "dump.json").write_text(dump([store(True)]))
    page.open(vitals.serve(*FLAGS, "--from=dump.json", f"--now={at(0)}").url + "/?range=6h")
    assert page.texts(".blind-times") == ["Blind: before kube-vitals started at 12:00"]
    assert spans(page, ".unrecorded") == [[360, 0]]


def test_a_night_with_a_restart_of_each(page, vitals, new_cluster):
    cluster = new_cluster()
    api = cluster.api
    api.install_crds([rig.custom_resource_definition("example.com", kind)
                      for kind in ("Store", "Thing", "Other")])
    api.create_namespace("shop")
    api.patch({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "shop"}},
              {"metadata": {"labels": {"tier": "gold"}}})

    def put(*objects):
        for item in objects:
            api.apply(item | {"metadata": {"name": item["metadata"]["name"], "namespace": "shop"}})

    def wait_for(degraded):
        rig.eventually(lambda: daemon.health()["counts"]["degraded"] == degraded, 60)

    put(store(True), *(user(name, False) for name in "ab"))
    daemon = vitals.serve(*FLAGS, "--state-dir=state", "--namespace-labels=tier",
                          kubeconfig=cluster.kubeconfig)
    wait_for(2)
    for item, degraded in (store(False), 3), (user("c", False), 4), (user("c", True), 3):
        put(item)
        wait_for(degraded)
    daemon.stop()
    daemon.start()
    daemon.wait_ready()

    cluster.apiserver.kill()
    rig.eventually(lambda: incidents_of(daemon, "state=unknown"), 60)
    page.open(daemon.url)
    page.shows("h1", ["3 objects are degraded, and the cluster cannot be read"])
    assert page.texts("#operators .label") == ["example.com"]
    assert page.find("#operators .label").size["height"] < 30  # one line
    cluster.start()
    rig.eventually(lambda: "end" in incidents_of(daemon, "state=unknown")[0], 120)
    put(store(True))
    wait_for(2)
    put(*(user(name, True) for name in "ab"))
    wait_for(0)

    found = incidents_of(daemon, "label=tier=gold")
    assert sorted((one["kind"], "end" in one, [victim["name"] for victim in one["affected"]])
                  for one in found) == [("Cluster", True, []), ("Store", True, ["a", "b", "c"])]
    assert [(change["kind"], change["reason"]) for change in history_of(daemon)
            if change["reason"].startswith("Source")] == [
        ("Cluster", "SourceLive"), ("Cluster", "SourceStale")]
    assert brief(history_of(daemon, "label=tier=gold")) == brief(history_of(daemon))

    page.open(f"{daemon.url}/?label=tier=gold")
    assert page.texts("h1") == ["Everything is healthy"]
    assert page.texts(NAMES) == ["Cluster", "vault"]
    assert all(text in page.texts(".blind-times")[0] for text in ("Cluster unread", "not running"))
    page.find(".incident:last-of-type > summary").click()
    page.shows(".victims bdi", ["a", "b", "c"])
