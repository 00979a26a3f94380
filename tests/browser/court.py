"""Versailles for browser tests: positions made on the real rules, and a player's gestures."""

import itertools
import random
import time

import msgspec
from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS
from toutcourt.record import make_record
from toutcourt.versailles import dice, rules
from toutcourt.versailles.events import Favour, Options, Place, Rolled, RolledOff

NAMES = ("Ana", "Bo", "Camille", "Dara", "Éloi", "Fanny")
LONG_NAMES = (
    "Marie-Antoinette",
    "Maximilien Wolfram",
    "WWWWWWWWWWWWWWWW",
    "Guillaume-Édouard",
    "Anne-Charlotte B.",
    "Jean-Baptiste Lully",
)


class Game:
    """A game that is played off screen, up to the position that a test needs."""

    def __init__(self, names=NAMES[:2], **options):
        self.names, self.options, self.events = names, Options(**options), []
        self.state = rules.start(self.options, len(names))
        if len(names) > 1:
            self.do(RolledOff((6, *range(1, len(names)))))

    @property
    def record(self):
        return msgspec.to_builtins(make_record("versailles", self.names, self.options, self.events))

    def do(self, event):
        self.state, _ = rules.apply(self.state, event)
        self.events.append(event)
        return self

    def throw(self, own, white):
        return self.do(Rolled(tuple(own), tuple(white)))

    def put(self, face, own=None, white=None):
        """Throw and place so many dice on a character: by default, all of them."""
        hand = self.state.to_throw

        def faces(wanted, held):
            wanted = held if wanted is None else wanted
            return [face] * wanted + [face % 6 + 1] * (held - wanted)

        self.throw(faces(own, hand.own), faces(white, hand.white))
        return self.do(Place(self.state.turn, face))

    def take(self, take, **more):
        return self.do(Favour(self.state.turn, take, **more))

    @classmethod
    def until(cls, wanted, names, **options):
        """The first position that is wanted, in seeded games between greedy players."""
        for seed in itertools.count():
            game, rng = cls(names, **options), random.Random(seed)
            while not wanted(game.state) and game.state.phase != "over":
                game.do(_greedy(game.state, rng))
            if wanted(game.state):
                return game
            assert seed < 2000, "no such position"
        return None


def _greedy(state, rng):
    if state.phase == "throw":
        return dice.throw(state, rng)
    if state.phase == "place":
        return Place(state.turn, rng.choice(state.own or state.white))
    favours = [move for move in rules.legal(state, state.turn) if isinstance(move, Favour)]
    return rng.choice(favours[:-1] or favours)


def sit_at(party, page, game, mode="shared", **settings):
    """Show this position on a page that holds every seat. Returns the table."""
    table = party.open_record(game.record, settings={"bot_seconds": 0} | settings, mode=mode)
    table.show(page)
    page.locator(".court, .court-end").wait_for()
    return table


def command(page, name):
    return page.locator(f".dock [data-do={name}]")


def character(page, face):
    return page.locator(f".character[data-face='{face}']")


def pick_die(page, face):
    page.locator(f"button.slot[data-face='{face}']").first.click()


def pick_offer(page, name):
    page.locator(f"button.offer[data-take={name}]").click()


def score(page, seat, name):
    return page.locator(f".scoreboard [data-seat='{seat}'] [data-score={name}] .figure").first


def caption(page):
    return page.locator(".dock .caption")


def confirm(page, press=None):
    """Press the main button, or do `press`, and wait for the table's answer."""
    turn = page.locator(".court").get_attribute("data-turn")
    (press or page.locator(".dock .primary").click)()
    expect(page.locator(f".court[data-turn='{turn}']")).to_have_count(0)


def due(*pages):
    """The page whose move it is, or None once all of them show the ending."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        for page in pages:
            if page.locator(".stage:not([inert]) .dock.mine:not(.sent)").count():
                return page
        if all(page.locator(".ending").count() for page in pages):
            return None
        pages[0].wait_for_timeout(10)
    raise AssertionError("Nobody has a move, and the game is not over")


def phase(page):
    return page.locator(".dock").get_attribute("data-phase")


def tap_a_move(page):
    """Throw, place a coloured die if there is one, or take the first gift within reach."""
    if phase(page) == "place":
        page.locator("button.slot:has(.d6-seal), .hand:not(:has(.d6-seal)) button").first.click()
    elif phase(page) == "favour":
        gifts = page.locator("button.offer:not(.barred, [data-take=disgrace])")
        (gifts.first if gifts.count() else command(page, "decline")).click()
    confirm(page)


def play_to_the_end(*pages, move=tap_a_move):
    while page := due(*pages):
        move(page)
