"""The status page keeps what its reader chose and reads, whatever changes meanwhile."""

import pytest

import rig
from rig.browser import Keys
from rig.examples import EXAMPLES
from rig.fleet import broken_store, gateway, serve_objects, write_objects
from rig.history import history_of
from rig.scripted import Scripted
from rig.vpn import mask_provider, timestamp

pytestmark = pytest.mark.parametrize("browser", ["chromium"], indirect=True)
NAMES = ".object .name"
CALM = {"thresholds": {"vpnHeartbeat": "1h"}}


def providers(broken, count=45):
    return [mask_provider(f"p{number:02}", "ErrSecretNotFound" if number in broken else "Ready")
            for number in range(count)]


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    vitals = rig.Vitals(tmp_path_factory.mktemp("shared"))
    fleet = [*broken_store(3), *providers({0}), gateway("east", west="1ms")]
    yield serve_objects(vitals, fleet, "--discover", "--labels=team", f"--now={timestamp()}")
    vitals.close()


def change(page, vitals, daemon, fleet, degraded):
    write_objects(vitals, fleet)
    rig.eventually(lambda: daemon.health(limit=0)["counts"]["degraded"] == degraded)
    page.refresh_now()
    page.shows("#states [data-key=degraded] b", [str(degraded)] if degraded else [])


def top(page, element):
    return round(page.run("return arguments[0].getBoundingClientRect().top", element))


@pytest.mark.parametrize("control, value, kept", [
    ("[data-key=team]", '{"label":"team=shop"}', "label=team%3Dshop"), ("#search", "p0", "q=p0")])
def test_a_click_keeps_a_choice_whose_answer_has_not_come(page, daemon, control, value, kept):
    page.open(daemon.url)
    page.run("""const control = document.querySelector(arguments[0]);
        control.value = arguments[1];
        control.dispatchEvent(new Event("input"));
        control.dispatchEvent(new Event("change", {bubbles: true}));
        document.querySelector("#states [data-key=degraded]").click()""", control, value)
    assert page.driver.current_url.endswith(f"?{kept}&state=degraded")


def test_the_banner_and_then_the_row_being_read_stay_where_they_are(page, vitals):
    daemon = serve_objects(vitals, providers({5}), config=CALM)
    page.open(daemon.url)
    page.row("p05").click()
    change(page, vitals, daemon, providers({1, 2, 3, 5}), 4)
    assert page.run("return scrollY") == 0
    page.row("p05").click()

    change(page, vitals, daemon, providers(range(35, 45)), 10)
    row = page.row("p10")
    page.run("document.activeElement.blur(); arguments[0].scrollIntoView()", row)
    change(page, vitals, daemon, providers(()), 0)
    assert abs(top(page, row)) <= 1 and page.run("return scrollY") > 0


def test_an_open_row_keeps_no_verdict_of_an_object_that_has_gone(page, vitals):
    daemon = serve_objects(vitals, providers({0}, 3), config=CALM,
                           listen=f"127.0.0.1:{rig.free_port()}")
    page.open(daemon.url)
    for name in "p01", "p00":  # a row that opens moves those below it
        page.row(name).click()
    change(page, vitals, daemon, providers((), 3)[1:], 0)
    page.shows(".object > summary:has(.notReported.reason)", [
        "p00 MaskProvider · vpn Deleted It was last seen degraded: SecretNotFound."])

    daemon.stop()
    (vitals.directory / "objects.json").write_text("[")
    daemon.start()
    page.refresh_now()
    page.shows(".object > summary .notReported.reason", ["OutOfSight"] * 2)
    assert page.texts(".object .when time") == []


def test_a_phone_shows_the_filter_that_a_tap_has_set(page, daemon, cleanup):
    page.be_phone(cleanup)
    page.open(daemon.url)
    page.find("#operators [data-key=vpn-operator] a").click()
    page.shows(".filter", ["operator: vpn-operator ×"])
    rig.eventually(lambda: page.in_view(page.find(".filter")))
    assert page.run("return document.querySelector('.filter').getBoundingClientRect().right") < 360


def test_a_search_finds_operators_groups_and_kind_slash_name(page, daemon):
    for words, names in {"external%20secrets": {"vault", "secret-00", "secret-01", "secret-02"},
                         "submariner.io": {"east"}, "MaskProvider/p00": {"p00"},
                         "maskprovider/vpn/p00": {"p00"}, "Gateway/p00": set()}.items():
        found = daemon.get(f"/api/v1/health?q={words}").json()["objects"]
        assert {one["name"] for one in found} == names
        assert {one["name"] for one in history_of(daemon, f"q={words}")} == names - {"east"}
    page.open(f"{daemon.url}/?q=MaskProvider/p07")
    assert page.texts(NAMES) == ["p07"]


@pytest.mark.parametrize("link", [1, 2], ids=["kind", "namespace"])
def test_from_an_alert_s_link_its_kind_and_namespace_lead_further(page, daemon, link):
    page.open(f"{daemon.url}/?kind=ExternalSecret&namespace=shop&name=secret-01")
    rig.eventually(lambda: page.texts(".timeline"))
    page.find(f"dd[data-key=Where] a:nth-of-type({link})").click()
    page.shows(NAMES, ["secret-00", "secret-01", "secret-02"])


def test_back_is_one_step_to_the_open_row_and_the_place(page, daemon):
    page.open(daemon.url)
    page.row("p30").click()
    rig.eventually(lambda: page.texts(".timeline"))
    place = top(page, page.row("p30"))
    assert page.run("return scrollY") > 0

    def back():
        page.driver.back()
        page.shows(".object[open] .name", ["p30"])
        rig.eventually(lambda: abs(top(page, page.row("p30")) - place) <= 1)
        assert "=" not in page.driver.current_url

    for _ in range(2):
        page.run("document.querySelector('#states [data-key=degraded]').click()")
        page.shows(NAMES, ["vault", "p00"])
    back()
    page.run("document.querySelector('[data-key=kind]').focus({preventScroll: true})")
    page.run("""const menu = document.activeElement;
        for (const index of [1, 2, 3]) {
            menu.selectedIndex = index;
            menu.dispatchEvent(new Event("change", {bubbles: true}));
        }""")
    page.shows(NAMES, ["east"])
    back()


def test_arrow_keys_that_return_to_the_same_choice_add_no_step_to_the_history(page, daemon):
    page.open(daemon.url)
    page.find("#states [data-key=degraded]").click()
    page.find("[data-key=kind]").send_keys(Keys.DOWN, Keys.UP)
    page.driver.back()
    rig.eventually(lambda: "state" not in page.driver.current_url)


def test_victims_stay_listed_when_only_their_root_is_mended(page, vitals):
    store, *secrets = broken_store(10)
    daemon = serve_objects(vitals, [store, *secrets], "--discover")
    page.open(f"{daemon.url}/?name=vault")
    page.find(".affected li:last-child a").click()
    page.shows(".object .remark", ["Caused by ClusterSecretStore vault"] * 10)
    store["status"]["conditions"][0] |= {"status": "True", "reason": "Valid"}
    change(page, vitals, daemon, [store, *secrets], 10)
    page.shows(".object .remark", [])
    assert page.texts(NAMES) == [f"secret-{number:02}" for number in range(10)]


def test_menus_and_jumps_lead_somewhere(page, daemon):
    page.open(f"{daemon.url}/?label=team=shop")
    assert page.texts("[data-key=kind]") == ["All kinds ExternalSecret"]
    page.driver.get("about:blank")
    page.open(f"{daemon.url}/#sources")
    rig.eventually(lambda: page.focused == page.find("#sources") and page.in_view(page.focused))

    page.find("#json-link").send_keys(Keys.TAB, Keys.TAB, Keys.ENTER)
    assert page.focused == page.find("#tunnels")


def test_it_says_why_it_did_not_load(page, vitals):
    daemon = vitals.serve(*EXAMPLES)
    failing = "/page/row.js"

    def answer(request):
        if request.path.startswith(failing):
            return 503, {"Content-Type": "text/plain"}, b"no endpoints available\n"
        reply = daemon.get(request.path)
        return reply.status, {"Content-Type": reply.headers["Content-Type"]}, reply.body

    with Scripted(answer) as proxy:
        page.driver.get(proxy.url)
        rig.eventually(lambda: "did not load" in str(page.texts("#unloaded")))
        failing = "/api/"
        page.driver.get(proxy.url)
        page.shows("#verdict p", ["HTTP 503: no endpoints available. Trying again."])
