"""Tables of Everybody answers, whose pupils are bare sockets and whose dice a test chooses."""

from random import Random

from playwright.sync_api import expect

from tests.browser.led_tables import open_class
from tests.browser.word_tables import happen
from toutcourt.mot.events import Rolled
from toutcourt.mot.everybody import moves

WORDS = {
    "fr": "chat chut chant chute tache chaton chatte château chouette chocolat architecte "
    "chute achat tchao tchk cache chanter chiottes échelotte chat hectare torche match",
    "en": "chat itch catch watch match teach chart chapter kitchen teacher architect "
    "etch cloth torch tchk cash stitch bitch catsh chat hatchet chest pitch",
}


def class_table(party, pupils, *, teams=0, **settings):
    """Started, and waiting for its first roll."""
    settings = {"variant": "everybody", "answer_seconds": 600} | settings
    table = open_class(party, pupils, teams, settings, language=settings.get("language", "fr"))
    table.host.do("start")
    return table


def throw(table, faces="CHT"):
    rolled = Rolled(faces[:3], faces[3:] or None)
    happen(table, lambda stored: moves.go_on(stored.match.play, stored.info, Random(1), rolled))


def seat_of(player):
    return next(
        index
        for index, seat in enumerate(player.room["seats"])
        if player.handle in (seat["device"], *(member["device"] for member in seat["members"]))
    )


def hand_in(players, words):
    """The words go round the players as often as it takes."""
    for index, player in enumerate(players):
        player.sync()
        answer = player.act(seat_of(player), "hand_in", word=words[index % len(words)])
        assert answer["type"] != "error", answer


def expect_stage(page, stage):
    expect(page.locator(".mot")).to_have_attribute("data-stage", stage)
