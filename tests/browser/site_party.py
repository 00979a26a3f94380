"""`Party` on the static site, where one page is the phone and holds the tables too."""

import pytest

from tests.browser.party import PATIENCE_MS, PHONE, Party, Player
from tests.browser.through_page import PageDevice, PageServer, finish

# For a test that needs one device. On the site each one starts Python anew, which takes seconds.
on_both = pytest.mark.parametrize("party", ["server", "site"], indirect=True)
on_site = pytest.mark.parametrize("party", ["site"], indirect=True)

_SPEAK = """async (code) => (await import("./client/app/preferences.js")).chooseLanguage(code)"""


class SiteParty(Party):
    """A table that is opened before `phone()` is held by the page that `phone()` will give."""

    on_site = True
    patience_ms = 3 * PATIENCE_MS  # a wait may include Python's start

    def __init__(self, browser, site):
        super().__init__(browser, PageServer(self._evaluate))
        self.site = site
        self._page = None
        self._given = self._visited = False

    @property
    def url(self):
        return self.site.url

    def phone(self, size=PHONE, *, language="en", **options):
        assert not self._given, "The site is for one device"
        self._given = True
        if not self._page:
            self._page = super().phone(size, language=language, **options)
            return self._page
        page = self._page
        page.set_viewport_size(size)
        page.language = language
        page.evaluate(_SPEAK, language)
        page.locator(f"html[lang={language}]").wait_for()
        assert not options, "Ask for such a phone before opening the table"
        return page

    def become(self, page, token):
        """On the site every token is the same device's."""

    def visit(self, page, route=""):
        """The first visit keeps the engine that set the table up."""
        if self._visited or not page.url.startswith(self.url):
            super().visit(page, route)
        else:
            page.evaluate("(route) => { location.hash = route }", route)
        self._visited = True
        return page

    def player(self, code, token=None):
        player = Player(PageDevice(self._evaluate, code, token), finish)
        player.connect()
        return player

    def _evaluate(self, function, argument):
        self._page = self._page or super().phone()
        if not self._page.url.startswith(self.url):
            super().visit(self._page, "#/credits")
        return self._page.evaluate(function, argument)
