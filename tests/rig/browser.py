"""Headless browsers that can resolve no name, and the status page in one of them."""

import os
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

from rig.process import clean_environment, eventually
from rig.programs import Missing, program

BROWSERS = ("chromium", "firefox")
# What the page asks of /api/v1/ each time it refreshes. The benchmarks ask the same.
PAGE_REQUESTS = ["health?metrics=true&details=true&roots=true&limit=50", "summary",
                 "history?varied=true&limit=30",
                 "incidents?since=86400s&limit=100&varied=true&affectedLimit=0",
                 "incidents?since=86400s&blind=true&state=unknown"]


def start_browser(name: str, directory: Path) -> Any:
    """A Selenium driver, to be used in a `with`. Its clock is in a zone far from UTC."""
    try:
        webdriver = import_module("selenium.webdriver")
    except ImportError as error:
        raise Missing("Selenium is not installed; on Debian 12, scripts/test does that") from error
    env = clean_environment({"HOME": str(directory), "TZ": "Asia/Kolkata"})
    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr")
        options.add_argument("-headless")
        options.set_preference("network.dns.disabled", True)
        options.set_preference("network.proxy.type", 0)
        options.ignore_local_proxy_environment_variables()
        return webdriver.Firefox(options=options, service=webdriver.firefox.service.Service(
            program("geckodriver"), log_path=str(directory / "geckodriver.log"), env=env))

    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "no-proxy-server",
                 "disable-background-networking", "disable-component-update", "disable-sync",
                 "disable-dev-shm-usage", "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 f"user-data-dir={directory}", *(["no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(f"--{flag}")
    options.ignore_local_proxy_environment_variables()
    return webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(
        program("chromedriver"), env=env))


class Page:
    def __init__(self, driver: Any) -> None:
        self.driver = driver

    def open(self, url: str) -> None:
        self.driver.get(url)
        eventually(lambda: self.texts("[data-contact=live] h1"), timeout=60)

    def run(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(script, *arguments)

    def texts(self, selector: str) -> list[str]:
        """What a reader sees of each element that matches."""
        return list(self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".filter((node) => node.checkVisibility())"
            ".map((node) => node.innerText.trim().replace(/\\s+/g, ' '))", selector))

    def shows(self, selector: str, expected: list[str]) -> None:
        def check() -> bool:
            found = self.texts(selector)
            assert found == expected, f"{selector}: {found} is not {expected}"
            return True
        eventually(check)

    def find(self, selector: str) -> Any:
        return eventually(lambda: list(self.driver.find_elements("css selector", selector)))[0]

    def row(self, name: str) -> Any:
        """The summary of an object's row, which a click opens."""
        return self.find(f".object[data-key$='name={name}'] > summary")

    def choose(self, menu: str, option: str) -> None:
        self.find(f"#menus [data-key='{menu}'] [data-key='{option}']").click()

    def press(self, *keys: str) -> None:
        self.focused.send_keys(*keys)

    @property
    def focused(self) -> Any:
        return self.driver.switch_to.active_element

    @property
    def dialog(self) -> Any:
        """The open dialog of the browser, or False."""
        conditions = import_module("selenium.webdriver.support.expected_conditions")
        return conditions.alert_is_present()(self.driver)

    def in_view(self, element: Any) -> bool:
        return bool(self.run("const box = arguments[0].getBoundingClientRect();"
                             "return box.top >= 0 && box.bottom <= innerHeight", element))

    def be_phone(self, cleanup: ExitStack) -> None:
        """Emulates a phone until `cleanup` runs. Only Chromium can."""
        command = self.driver.execute_cdp_cmd
        command("Emulation.setDeviceMetricsOverride",
                {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True})
        cleanup.callback(command, "Emulation.clearDeviceMetricsOverride", {})

    def refresh_now(self) -> None:
        """What the page does by itself on coming back to the front."""
        self.run("document.dispatchEvent(new Event('visibilitychange'))")

    def complaints(self) -> list[str]:
        """Chromium's console. Firefox's driver has none."""
        return [entry["message"] for entry in self.driver.get_log("browser")]


class Keys:
    """WebDriver's codes for keys."""
    TAB, ENTER, CONTROL, UP, DOWN = "\ue004", "\ue007", "\ue009", "\ue013", "\ue015"
