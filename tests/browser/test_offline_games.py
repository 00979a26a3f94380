"""Both games, played to the end on the static site while its host is stopped."""

from contextlib import contextmanager

from tests.browser.engines import ChromiumEngine, Engine
from tests.browser.party import Party, Player
from tests.browser.site_party import WITH_COPY, on_site
from tests.browser.through_page import PageDevice, PageServer, finish
from tests.browser.whole_games import GAME_SECONDS, play_the_word_game, play_versailles
from toutcourt.i18n import translate


class TablesInPage(Party):
    """Only what opens tables, which needs no Playwright."""

    def __init__(self, engine):
        self.server = PageServer(engine.evaluate_as_the_page)

    def player(self, code, token=None):
        player = Player(PageDevice(self.server.evaluate, code, token), finish)
        player.connect()
        return player


def download_everything(engine):
    engine.visit("#/", language="en")

    def is_ready():
        """A click may miss, since the page moves as the engine starts."""
        if not engine.all("dialog[open]"):
            engine.click("#device .menu-item")
        elif engine.all("dialog .primary"):
            engine.click("dialog .primary")
        return translate("en", "site.offline.ready") in engine.texts("dialog h3")

    engine.until(is_ready, GAME_SECONDS)


def play_offline(engine, site):
    download_everything(engine)
    engine.leave()
    site.stop()
    try:
        engine.visit("#/")
        play_versailles(TablesInPage(engine), engine, level="master")
        assert engine.errors() == []
        play_the_word_game(TablesInPage(engine), engine, ["Ana"], bots=["child"])
        assert engine.errors() == []
    finally:
        site.start()


@contextmanager
def caches_held(engine, site):
    """WebKit is driven in private mode, which may empty a site's caches while no page is open."""
    driver, first = engine.driver, engine.driver.current_window_handle
    driver.switch_to.new_window("window")
    second = driver.current_window_handle
    engine.load(f"{site.url}colours.css")
    engine.evaluate("async () => { window.held = await caches.open('held') }")
    driver.switch_to.window(first)
    try:
        yield
    finally:
        driver.switch_to.window(second)
        driver.close()
        driver.switch_to.window(first)


@on_site
def test_both_games_are_played_offline_in_chromium(party, site):
    party.tolerate("net::ERR_")
    play_offline(ChromiumEngine(party.phone(**WITH_COPY), site.url), site)


def test_both_games_are_played_offline_in_another_engine(engine, site):
    engine.driver.set_script_timeout(GAME_SECONDS)  # a request waits for Python's start
    with caches_held(engine, site):
        play_offline(Engine(engine.driver, site.url), site)
