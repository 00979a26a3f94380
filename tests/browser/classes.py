"""Tables of Everybody answers, whose pupils are bare sockets and whose dice a test chooses."""

from random import Random

from playwright.sync_api import expect

from tests.browser.word_tables import happen
from toutcourt.director import LEADER
from toutcourt.mot.events import Rolled
from toutcourt.mot.everybody import moves

_FIRST_NAMES = (
    "Léa Hugo Chloé Mohamed Inès Gabriel Jade Louis Fatoumata Noah Camille Yanis Zoé Raphaël Manon "
    "Adam Lina Maximilien Sofia Tom Aïcha Jules Emma Kenji Marie-Christine Sacha Nour Ethan Alice Eli"
)
PUPILS = [name + initial for initial in ("", " B.") for name in _FIRST_NAMES.split()]
WORDS = {
    "fr": "chat chut chant chute tache chaton chatte château chouette chocolat architecte "
    "chute achat tchao tchk cache chanter chiottes échelotte chat hectare torche match",
    "en": "chat itch catch watch match teach chart chapter kitchen teacher architect "
    "etch cloth torch tchk cash stitch bitch catsh chat hatchet chest pitch",
}


def class_table(party, pupils, *, teams=0, house=None, **settings):
    """Started, and waiting for its first roll. `table.host` leads, and `players` are the pupils."""
    settings = {"variant": "everybody", "answer_seconds": 600} | settings
    table = party.open_table("mot", (), settings=settings, start=False, led=True, **house or {})
    for name in PUPILS[:pupils]:
        table.sit(name)
    if teams:
        table.host.do("deal_teams", teams=teams)
    table.host.do("start")
    return table


def show_to_leader(table, page):
    table.party.become(page, table.host.token)
    return table.show(page, seat=None)


def throw(table, faces="CHT"):
    rolled = Rolled(faces[:3], faces[3:] or None)
    happen(table, lambda stored: moves.go_on(stored.match.play, stored.info, Random(1), rolled))


def command(table, kind, **fields):
    table.host.sync()
    answer = table.host.act(LEADER, kind, **fields)
    assert answer["type"] != "error", answer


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
