"""Firefox and WebKit as people install them, driven through WebDriver.

Scenes are written for Playwright, which cannot drive these. So Chromium plays a scene, and each
engine lays out a copy of its elements with the real stylesheets. Whole games run the real scripts.
"""

import json
import os
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.checks import LAYOUT, SETTLE
from tests.browser.chromium import HOST
from tests.browser.installing import find
from tests.browser.party import PATIENCE_MS, TV

_FIREFOX_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "network.dns.localDomains": HOST,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    # Whatever those miss goes to a proxy that refuses it.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.no_proxies_on": HOST,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}

_LISTEN = """(prefs) => {
    for (const name in prefs) localStorage[`toutcourt.${name}`] = JSON.stringify(prefs[name]);
    const errors = (window.errors = []);
    console.error = (...parts) => errors.push(parts.join(" "));
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(`CSP: ${event.blockedURI}`));
    // As on a home network, whatever the address.
    delete Navigator.prototype.wakeLock;
}"""

_COPY = (Path(__file__).parent / "copy.js").read_text(encoding="utf-8")
_PASTE = (Path(__file__).parent / "paste.js").read_text(encoding="utf-8")

# A frame, since a window cannot be made as small as a phone.
_FRAME = """({ width, height }) => {
    let frame = document.querySelector("iframe");
    if (!frame) {
        document.body.replaceChildren((frame = document.createElement("iframe")));
        frame.contentDocument.write("<!doctype html><body>");
        frame.contentDocument.close();
    }
    frame.style.cssText = `position: fixed; border: 0; width: ${width}px; height: ${height}px`;
    return frame;
}"""

_CHANGED_MEANWHILE = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)


class Engine:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def evaluate(self, function, *arguments):
        script = f"const run = {function}\n; return run(...arguments);"
        return self.driver.execute_script(script, *arguments)

    def evaluate_as_the_page(self, function, argument):
        """With the page's own modules. Firefox gives an ordinary script copies of them."""
        if not self.driver or self.driver.name != "firefox":
            return self.evaluate(function, argument)
        run = f"async (text) => JSON.stringify(await ({function})(JSON.parse(text)) ?? null)"
        return json.loads(self.driver.script.execute(run, json.dumps(argument))["value"])

    def visit(self, route, **prefs):
        """Load the app, and from then on collect its errors."""
        self.leave()
        self.load(self.url + "#/credits")
        self.until(lambda: self.all("h1"))
        self.evaluate(_LISTEN, prefs)
        self.evaluate("(route) => { location.hash = route }", route)

    def load(self, address):
        self.driver.get(address)

    def leave(self):
        self.load("about:blank")

    def resize(self, width, height):
        self.driver.set_window_size(width, height)

    def errors(self):
        return self.evaluate("() => window.errors ?? []")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        read = "(wanted) => [...document.querySelectorAll(wanted)].map((each) => each.textContent)"
        return self.evaluate(read, selector)

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def fill(self, selector, typed):
        """Unless it is filled already."""
        field = self.driver.find_element(By.CSS_SELECTOR, selector)
        if not field.get_property("value"):
            field.send_keys(typed)

    def until(self, attempt, seconds=PATIENCE_MS / 1000):
        """Try again until it returns something, also if the page changes under it."""
        wait = WebDriverWait(self.driver, seconds, 0.05, _CHANGED_MEANWHILE)
        return wait.until(lambda _: attempt())

    def own_layout_problems(self, *, tv=False):
        # WebKit counts an animation in the page's size until a frame after its end.
        for _ in range(2):
            self.evaluate(SETTLE)
        return self.evaluate(LAYOUT, {"tv": tv, "mayScroll": False})

    def layout_problems(self, page):
        """Those of what this Chromium page shows, when it is laid out here at the same size."""
        if not self.all("iframe"):
            self.visit("#/credits")
        self.driver.switch_to.frame(self.evaluate(_FRAME, page.viewport_size))
        try:
            self.evaluate(_PASTE, page.evaluate(_COPY))
            return self.own_layout_problems(tv=page.is_tv)
        finally:
            self.driver.switch_to.default_content()


class ChromiumEngine(Engine):
    """A Playwright page that plays as the other engines do."""

    def __init__(self, page, url):
        super().__init__(None, url)
        self._page = page

    def evaluate(self, function, *arguments):
        return self._page.evaluate(function, *arguments)

    def load(self, address):
        self._page.goto(address)

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    def all(self, selector):
        return self._page.locator(selector).all()

    def click(self, selector):
        self._act(self._page.locator(selector).first.click)

    def fill(self, selector, typed):
        self._act(self._page.locator(selector).fill, typed)

    def _act(self, action, *arguments):
        try:
            action(*arguments, timeout=2000)
        except PlaywrightTimeout as error:
            raise exceptions.ElementNotInteractableException from error


@contextmanager
def launch(name, server, folder):
    start, host = {"firefox": (_firefox, HOST), "webkit": (_webkit, "127.0.0.1")}[name]
    homes = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    with start(folder, os.environ | dict.fromkeys(homes, str(folder))) as driver:
        driver.set_window_size(TV["width"], TV["height"] + 200)
        yield Engine(driver, f"http://{host}:{server.port}/")


@contextmanager
def _firefox(folder, environment):
    # Bound and never listening, so it refuses every connection.
    with socket.socket() as proxy:
        proxy.bind(("127.0.0.1", 0))
        ports = {f"network.proxy.{kind}_port": proxy.getsockname()[1] for kind in ("http", "ssl")}
        options = webdriver.FirefoxOptions()
        options.binary_location = find("firefox")
        options.add_argument("-headless")
        options.enable_bidi = True
        for name, value in (_FIREFOX_PREFERENCES | ports).items():
            options.set_preference(name, value)
        # Given a driver, Selenium does not run its own downloader.
        service = webdriver.FirefoxService(
            find("geckodriver"), log_output=str(folder / "log"), env=environment
        )
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def _webkit(folder, environment):
    settings = folder / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # reduced motion
    with _screen() as display:
        # Without a graphics card, plain drawing costs far less than compositing.
        drawing = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            find("WebKitWebDriver"), log_output=str(folder / "log"), env=environment | drawing
        )
        service.start()
        try:
            # Not webdriver.WebKitGTK, which makes a call that Selenium itself has deprecated.
            connection = RemoteConnection(client_config=ClientConfig(service.service_url))
            with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:
                yield driver
        finally:
            service.stop()


@contextmanager
def _screen():
    size = f"{TV['width']}x{TV['height'] + 200}x24"
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with subprocess.Popen([*command, "-dpi", "96"], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()
