"""Tables at the points that the tests of the frame round a game need."""

from random import Random

from tests.random_games import random_game
from toutcourt import engines
from toutcourt.record import as_json

# Nothing happens unless the test does it.
STILL = {
    "mot": {"count_seconds": 10, "silence_seconds": 600, "result_seconds": 600, "bot_pace": 10},
    "versailles": {"bot_seconds": 0},
}


def record(game, names=("Ana", "Bo"), *, length=None):
    """A short game of random moves that somebody wins, or its first `length` events."""
    rules = engines.rules_of(game)
    options = rules.options(**{"mot": {"target": 12}, "versailles": {"rounds": 2}}[game])
    games = (random_game(rules, options, len(names), Random(seed)) for seed in range(100))
    events = next(
        events
        for events, states in games
        if rules.outcome(states[-1]).winners and len(events) > 12 and "Joined" not in str(events)
    )
    return {
        "format": 1,
        "game": game,
        "seats": list(names),
        "options": as_json(options),
        "events": as_json(events[:length]),
    }


def word_roll(party, names=("Ana", "Bo"), *, settings=None, **house):
    """The word game, with its first dice on the table."""
    table = party.open_table("mot", names, settings=STILL["mot"] | (settings or {}), **house)
    table.host.act(0, "roll")
    table.sync()
    return table


def court_turn(party, names=("Ana", "Bo"), **house):
    """Versailles, and the seat whose first throw is due."""
    table = party.open_table("versailles", names, settings=STILL["versailles"], **house)
    table.host.until(lambda: table.host.play["view"]["state"]["phase"] == "throw")
    table.sync()
    return table, table.host.play["view"]["state"]["turn"]


def court_placed(party, names=("Ana", "Bo"), **house):
    """Versailles, and the seat whose placement could be undone."""
    table, seat = court_turn(party, names, **house)
    player = table.players[seat]
    player.act(seat, "throw")
    player.act(seat, "place", face=player.play["view"]["state"]["own"][0])
    table.sync()
    return table, seat


def finish_word_game(table, winner):
    """At a table whose target is 3 and whose count is quick, everybody else has no word."""
    loser = 1 - winner
    for player in table.players:
        player.sync()
    table.host.act(0, "roll")
    table.players[loser].sync()
    table.players[loser].act(loser, "announce", letters=3)
    table.host.until(lambda: table.host.room["phase"] == "over")


QUICK_WORD_GAME = STILL["mot"] | {"target": 3, "count_seconds": 0.01, "grace_seconds": 0}
