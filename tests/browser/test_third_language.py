"""A third language of the interface, added to a copy of the package as docs/extending.md says."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

import toutcourt
from tests.browser.party import Party, control, tap, text
from tests.browser.scenes import scene_server


def add_spanish(folder):
    package = shutil.copytree(Path(toutcourt.__file__).parent, folder / "toutcourt")
    shell = shutil.copytree(package / "i18n/en", package / "i18n/es") / "shell.json"
    translated = {"language.name": "Español", "home.your_games": "Tus partidas"}
    shell.write_text(json.dumps(json.loads(shell.read_bytes()) | translated))
    languages = package / "i18n/__init__.py"
    rule = '"es": lambda count: count == 1, "en":'
    languages.write_text(languages.read_text("utf-8").replace('"en":', rule, 1), "utf-8")


def test_a_third_language_is_reached_from_home_and_plays_with_a_real_dictionary(browser, tmp_path):
    add_spanish(tmp_path)
    with scene_server(tmp_path) as server, Party(browser, server) as party:
        page = party.visit(party.phone())
        for name, code in (("Français", "fr"), ("Español", "es")):
            page.get_by_role("button", name=name).click()
            expect(page.locator("html")).to_have_attribute("lang", code)
        page.reload()
        expect(page.get_by_role("heading", name="Tus partidas")).to_be_visible()
        expect(page.get_by_role("button", name="English")).to_be_visible()
        page.get_by_role("link", name=text(page, "game.mot")).click()
        tap(page, "way.bot")
        expect(control(page, "menu.title")).to_be_visible()
        room = party.player(page.url.rpartition("/")[2]).room
        assert (room["phase"], room["settings"]["language"]) == ("playing", "en")
        expect(page.locator(".toast")).to_have_count(0)
