"""Whether "At my level" gives an even game to fixed players of several strengths and styles."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import Any

import click

from benchmarks.even.courtiers import COURTIERS
from benchmarks.even.speakers import SPEAKERS, Speaker
from toutcourt import catalog, rating, simulate
from toutcourt.engines import director_of
from toutcourt.mot.events import Options as WordOptions
from toutcourt.mot.simulation import play_game
from toutcourt.versailles import bots, dice, rules
from toutcourt.versailles.events import Options
from toutcourt.versailles.state import State

Duel = Callable[[int, Random], Any]
"""Plays a game against a bot of this strength, from seat 0, and gives its last position."""

# The games that are counted together, from 1.
SPANS = (range(1, 6), range(6, 11), range(11, 21))


def word_duel(player: Speaker, language: Any, strength: int, rng: Random) -> Any:
    quick_dice = str(catalog.descriptor("mot").quick_play["dice"])
    return play_game((player, strength), WordOptions(language=language), rng, dice=quick_dice)


def court_duel(player: bots.Bot, strength: int, rng: Random) -> State:
    """To save time the bots at 99 and 100 make no playouts, so they play as 98 does."""
    seats, state = (
        (player, bots.make_bot(min(strength, bots.SCALE.named["medium"]))),
        rules.start(Options(), 2),
    )
    while not state.ending:
        is_due = rules.pending(state).seats
        event = seats[state.turn].choose(state, rng) if is_due else dice.throw(state, rng)
        state, _ = rules.apply(state, event)
    return state


DUELS: dict[str, dict[str, Duel]] = {
    "mot": {
        f"{name}, {language}": partial(word_duel, player, language)
        for name, player in SPEAKERS.items()
        for language in ("fr", "en")
    },
    "versailles": {
        name: partial(court_duel, player)
        for name, player in {**COURTIERS, "our bot at 80": bots.make_bot(80)}.items()
    },
}


def career(game: str, duel: Duel, rng: Random) -> Iterator[tuple[int, float]]:
    """A newcomer's games, each as the bot's strength and the lead over it."""
    director = director_of(game)
    assert director.scale
    mine = rating.first(director.scale)
    for _ in range(SPANS[-1][-1]):
        bout = mine.strength, director.lead(duel(mine.strength, rng), 0, 1)
        yield bout
        mine = rating.after(mine, director.scale, [bout])


def won(careers: list[list[tuple[int, float]]], span: range) -> simulate.Rate:
    """Of the games that had a winner."""
    leads = [lead for games in careers for _, lead in games[span[0] - 1 : span[-1]] if lead]
    return simulate.Rate(sum(lead > 0 for lead in leads), len(leads))


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(tuple(DUELS)))
@click.option("--careers", default=60, help="Times that each player starts with no rating.")
@click.option("--seed", default=0)
def main(game: str, careers: int, seed: int) -> None:
    titles = " | ".join(f"Games {span[0]} to {span[-1]}" for span in SPANS)
    click.echo(f"| Player | Last level | {titles} |\n|---|---|{'---|' * len(SPANS)}")
    for name, duel in DUELS[game].items():
        rng = Random(f"{seed} {name}")
        played = [list(career(game, duel, rng)) for _ in range(careers)]
        level = median(games[-1][0] for games in played)
        cells = " | ".join(f"{100 * won(played, span).share:.0f}" for span in SPANS)
        click.echo(f"| {name} | {level:.0f} | {cells} |")


if __name__ == "__main__":
    main()
