"""Versailles alone, for browser tests: known puzzles and days, and a player's gestures."""

from datetime import date

from tests.browser.court import command, confirm, pick_die, pick_offer
from tests.browser.party import remember
from toutcourt.versailles import favours, solo
from toutcourt.versailles.alone import daily
from toutcourt.versailles.events import BuyLand, Place, Reroll

DAY = date(2024, 2, 29)
# Placing the 6 is best, and the 1 comes next.
PLACING = "12-5-4-504421-000000000000-12256-22-0"
# Titles +1 is best, since the King then gives Charges for nothing.
CHOOSING = "12-6-4-613320-000110210030---4"


def careless_game(day=DAY, slips=2):
    """The solver's game, but for its first placements."""
    game = daily.Game(day)
    while (state := game.play.state).phase != "over":
        move = None if state.phase == "throw" else solo.best_move(state)
        if state.phase == "place" and slips:
            values = solo.move_values(state)
            move, slips = min(values, key=values.get), slips - 1
        game.do(move)
    return game


def resume_daily(party, page, played, day=DAY):
    """Every load of this page finds these moves, unless the game has its result."""
    remember(page, **{"versailles.daily.of.first": {str(day): played}})
    party.visit(page, f"#/versailles/daily?date={day}")


def open_puzzle(party, page, position):
    party.visit(page, f"#/versailles/puzzles?position={position}")
    page.locator(".dock.mine").wait_for()


def make(page, state, move):
    """Any move, or with none a throw, through the game's controls."""
    match move:
        case Place():
            pick_die(page, move.face)
        case Reroll():
            command(page, "reroll").click()
            for kind, faces in ((":has(.d6-seal)", move.own), (":has(.white)", move.white)):
                for face in faces:
                    unpicked = f"button.slot[data-face='{face}'][aria-pressed=false]{kind}"
                    page.locator(unpicked).first.click()
        case BuyLand():
            command(page, "buy_land").click()
        case None:
            pass
        case _ if move.take == "nothing":
            command(page, "decline").click()
        case _:
            offers = favours.offers(state.sheets[0], state.character, state.options)
            amount = move.amount or next(one.amount for one in offers if one.take == move.take)
            pick_offer(page, f"{move.take}_{amount}")
    confirm(page)
