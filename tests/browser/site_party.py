"""`Party` on the static site, where one page is the phone and holds the tables too."""

import pytest

from tests.browser.party import PATIENCE_MS, PHONE, Party, Player
from tests.browser.site_option import NeedsServer
from tests.browser.through_page import PageDevice, PageServer, finish

# These run on the site in every run, and not only with --on-site. Each starts Python anew.
on_both = pytest.mark.parametrize("party", ["server", "site"], indirect=True)
on_site = pytest.mark.parametrize("party", ["site"], indirect=True)

WITH_COPY = {"service_workers": "allow"}

_SPEAK = """async (code) => (await import("./client/app/preferences.js")).chooseLanguage(code)"""


class SiteParty(Party):
    """A table that is opened before `phone()` is held by the page that `phone()` will give.

    Filling the offline copy doubles a test's cost, so only `phone(**WITH_COPY)` has one.
    """

    on_site = True
    patience_ms = 3 * PATIENCE_MS  # a wait may include Python's start

    def __init__(self, browser, site):
        super().__init__(browser, PageServer(self._evaluate, site))
        self.site = site
        self._page = None
        self._given = self._must_load = False

    @property
    def url(self):
        return self.site.url

    def phone(self, size=PHONE, *, language="en", **options):
        if self._given:
            raise NeedsServer("a second device")
        self._given = True
        if self._page and options:  # only a new context can have them
            options["storage_state"] = self._page.context.storage_state(indexed_db=True)
            self._page.context.close()
        if not self._page or options:
            return self._open(size, language=language, **options)
        page = self._page
        page.set_viewport_size(size)
        page.language = language
        page.evaluate(_SPEAK, language)
        page.locator(f"html[lang={language}]").wait_for()
        return page

    def tv(self, **options):
        raise NeedsServer("a TV")

    def become(self, page, token):
        """On the site every token is the same device's."""

    def visit(self, page, route=""):
        """The first visit keeps the engine that set the table up, unless a script awaits a load."""
        if self._must_load or not page.url.startswith(self.url):
            super().visit(page, route)
        else:
            page.evaluate("(route) => { location.hash = route }", route)
        self._must_load = True
        return page

    def player(self, code, token=None, opening=None):
        player = Player(PageDevice(self._evaluate, code, token, opening), finish)
        player.connect()
        return player

    def _open(self, *size, **options):
        options = {"service_workers": "block"} | options
        self._page = page = super().phone(*size, **options)
        for owner in (page, page.context):
            owner.add_init_script = self._then_load(owner.add_init_script)
        return page

    def _then_load(self, add_script):
        def add(*script, **options):
            self._must_load = True
            return add_script(*script, **options)

        return add

    def _evaluate(self, function, argument):
        page = self._page or self._open()
        if not page.url.startswith(self.url):
            super().visit(page, "#/credits")
            self._must_load = False
        return page.evaluate(function, argument)


class OneDeviceParty(SiteParty):
    """For a test that was written for a server. Another device may watch, but not play."""

    def open_table(self, game, names=("Ana", "Bo"), **more):
        if len(names) > 1 and more.get("mode", "phones") == "phones":
            raise NeedsServer("a phone for each player")
        table = super().open_table(game, names, **more)
        show, newcomer = table.show, _refusal("a second device")
        table.show = lambda page, seat=0: newcomer() if seat is None else show(page, seat)
        return table

    def player(self, code, token=None):
        player = super().player(code, token)
        if token is None:
            player.do = player.ask = player.act = _refusal("a second device")
        return player

    def _open(self, *size, **options):
        page = super()._open(*size, **options)
        route, meddle = page.route, _refusal("a network between the page and its table")
        page.route_web_socket = meddle
        page.route = lambda url, *more: meddle() if "/api/" in str(url) else route(url, *more)
        return page


def _refusal(lacking):
    def refuse(*arguments, **options):
        raise NeedsServer(lacking)

    return refuse
