"""The status page as a whole: how it is served, and what it says when it cannot tell."""

import signal

import pytest

import rig
from rig.browser import PAGE_REQUESTS
from rig.examples import EXAMPLES
from rig.fleet import broken_store, gateway, serve_objects
from rig.scripted import Scripted
from rig.vpn import mask_provider

# For tests that read the console or emulate a device.
IN_CHROMIUM = pytest.mark.parametrize("browser", ["chromium"], indirect=True)
MODULES = sorted((rig.ROOT / "exporter/serve/page").glob("*.js"))
MARKUP = """<img src=x onerror="document.title='run'"><b>&amp;</b>"""


@IN_CHROMIUM
def test_it_loads_its_own_modules_and_nothing_else(page, vitals):
    daemon = vitals.serve(*EXAMPLES)
    page.open(daemon.url)
    assert page.complaints() == []  # the policy refused nothing
    loaded = page.run(
        "return performance.getEntriesByType('resource').map((entry) => entry.name)"
        ".filter((url) => !url.includes('/api/v1/'))")
    assert sorted(loaded) == [f"{daemon.url}/page/{path.name}" for path in MODULES]
    asked = page.run("return performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert {url.split("/api/v1/")[1].rstrip("?") for url in asked if url not in loaded} == set(
        PAGE_REQUESTS)


def test_the_modules_are_served_as_they_are_and_behind_the_guard(page, vitals):
    (vitals.directory / "token").write_text("CANARY")
    daemon = vitals.serve(*EXAMPLES, "--auth-token-file=token")
    token = {"Authorization": "Bearer CANARY"}
    for path in MODULES:
        assert daemon.get(f"/page/{path.name}").status == 401
        assert daemon.get(f"/page/{path.name}", token).body == path.read_bytes()
    for path in ("/page/", "/page/index.html", "/page/absent.js"):
        assert daemon.get(path, token).status == 404

    page.open(daemon.url.replace("//", "//me:CANARY@"))
    assert page.texts("h1")[0].endswith("objects are degraded")


def test_it_asks_for_a_login_when_the_token_changes(page, vitals):
    token = vitals.directory / "token"
    token.write_text("first")
    daemon = vitals.serve(*EXAMPLES, "--auth-token-file=token")
    page.open(daemon.url.replace("//", "//me:first@"))
    headline = page.texts("h1")

    token.write_text("second")
    page.shows("h1", ["Log in again"])
    assert page.texts("#login") == ["Log in"]
    if page.driver.name == "firefox":  # only its driver sees the browser's own dialog
        page.run("setTimeout(() => document.getElementById('login').click())")
        dialog = rig.eventually(lambda: page.dialog)
        assert "sign in" in dialog.text
        dialog.dismiss()
    else:
        page.open(daemon.url.replace("//", "//me:second@"))
        assert page.texts("h1") == headline


@IN_CHROMIUM
def test_the_policy_admits_no_other_script_even_from_the_same_origin(page, vitals):
    daemon = vitals.serve(*EXAMPLES)
    first, second = (daemon.get("/").headers["Content-Security-Policy"] for _ in range(2))
    assert "default-src 'none'" in first and "unsafe" not in first and first != second

    page.open(daemon.url)
    assert page.driver.execute_async_script("""
        const done = arguments[0], script = document.createElement("script");
        const trusted = trustedTypes.createPolicy("test", {createScriptURL: (url) => url});
        addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
        Object.assign(script, {type: "module", src: trusted.createScriptURL("page/dom.js?other"),
                               onload: () => done("it ran")});
        document.body.append(script);""") == "script-src-elem"


def test_markup_stays_text(page, vitals):
    provider = mask_provider(MARKUP, namespace=MARKUP)
    provider["spec"]["verify"]["interval"] = "<b>x</b>"
    provider["metadata"]["labels"] = {"team": MARKUP}
    daemon = serve_objects(vitals, [provider, gateway(MARKUP, hub="1ms")], "--labels=team")
    page.open(f"{daemon.url}/?name={MARKUP.replace('&', '%26')}&kind=MaskProvider&<b>y</b>")
    rig.eventually(lambda: page.texts(".timeline"))

    assert page.texts(".object .name") == page.texts("#slots .label") == [MARKUP]
    assert page.texts(".object .message") == [daemon.health()["objects"][0]["message"]]
    assert "<b>x</b>" in page.texts(".object .message")[0]
    assert page.texts("#tunnels li")[0].startswith("… → hub")  # it is free text of a status
    assert page.texts(".filter") == ["kind: MaskProvider ×", f"name: {MARKUP} ×"]
    assert page.texts("#changes li")[0].startswith(MARKUP)
    assert page.texts("#stray bdi") == ["“<b>y</b>”"]
    assert page.find("[data-key=team] :nth-child(2)").get_attribute("text") == f"team: {MARKUP}"
    assert page.texts("img, .object b, aside b, .command") == []  # and no command to paste


def test_kinds_that_cannot_be_read_are_named(page, vitals, cluster, builtin_crds, api, namespace):
    kubeconfig = cluster.write_kubeconfig(api.service_account(namespace, "no-rights"))
    page.open(vitals.serve(kubeconfig=kubeconfig).url)
    assert page.texts("h1")[0].startswith("Health unknown")
    assert page.texts("#blind h3") == ["Access denied"]
    page.find("#blind summary").click()
    assert any(text.startswith("MaskProvider cannot list") for text in page.texts("#blind p"))


@pytest.mark.parametrize("fault", ["ended", "frozen"])
def test_it_says_when_the_daemon_stops_answering(page, vitals, fault):
    daemon = vitals.serve(*EXAMPLES, listen=f"127.0.0.1:{rig.free_port()}")
    page.open(daemon.url)
    headline = page.texts("h1")

    daemon.stop() if fault == "ended" else daemon.signal(signal.SIGSTOP)
    page.refresh_now()
    page.shows("h1", ["kube-vitals is not answering"])
    assert "not answering" in page.driver.title and "old" in page.texts("#verdict p")[0]
    assert page.find("#report").value_of_css_property("filter") == "grayscale(1)"

    daemon.start() if fault == "ended" else daemon.signal(signal.SIGCONT)
    page.shows("h1", headline)


@pytest.mark.parametrize("path", ["/tools/vitals/", "/tools/vitals"])
def test_it_works_behind_a_path_prefix(page, vitals, cleanup, path):
    daemon = vitals.serve(*EXAMPLES)

    def answer(request):
        inside = request.path.startswith("/tools/vitals")
        reply = daemon.get(request.path.removeprefix("/tools/vitals") if inside else "/nope")
        passed_on = {"Content-Type", "Content-Security-Policy"} & set(reply.headers)
        return reply.status, {name: reply.headers[name] for name in passed_on}, reply.body

    page.open(cleanup.enter_context(Scripted(answer)).url + path)
    page.find("#states [data-key=suspended]").click()
    page.shows(".object .name", ["staging-a"])
    assert page.find("#metrics-link").get_attribute("href").endswith("/tools/vitals/metrics")


@IN_CHROMIUM
def test_it_fits_a_phone_and_follows_the_dark_setting(page, vitals, cleanup):
    page.be_phone(cleanup)
    command = page.driver.execute_cdp_cmd
    cleanup.callback(command, "Emulation.setEmulatedMedia", {})
    fleet = [mask_provider("long" * 60, "ErrSecretNotFound"), *broken_store(12),
             gateway("east", west="error")]
    page.open(serve_objects(vitals, fleet, "--discover", "--labels=team").url + "/?slip")
    page.run("for (const one of document.querySelectorAll('details')) one.open = true")
    rig.eventually(lambda: len(page.texts(".timeline")) == 6)
    assert page.run("return document.documentElement.scrollWidth") == 360
    assert page.run("""return [...document.querySelectorAll("a, button, summary, select, input")]
        .filter((node) => node.checkVisibility() && node.getBoundingClientRect().height < 44)
        .map((node) => node.outerHTML)""") == []

    for scheme, colour in [("light", "rgba(244, 245, 247, 1)"), ("dark", "rgba(15, 18, 23, 1)")]:
        command("Emulation.setEmulatedMedia",
                {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        assert page.find("body").value_of_css_property("background-color") == colour
