"""`toutcourt hint`: the move that a bot makes in a Versailles record."""

import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from random import Random
from typing import Any

import click

from toutcourt import record, strength, text
from toutcourt.cli.inputs import piped_lines
from toutcourt.cli.options import json_option
from toutcourt.cli.output import print_json, refuse_file, say
from toutcourt.errors import Refused
from toutcourt.versailles import bots, rules
from toutcourt.versailles.events import BuyLand, Move, Place, Reroll
from toutcourt.versailles.state import State

MOST_PLAYOUTS = 20_000

_EXAMPLES = """\b
Examples:
  toutcourt hint game.json
  toutcourt hint game.json --bot medium --json
  toutcourt hint game.json --bot 60  a strength from 1 to 100
  my-program | toutcourt hint - --json
  toutcourt hint game.json --bot my_bot.py:MyBot
"""


class _LevelOrOwn(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if ":" in value or strength.number(value):
            return str(value)
        if any(map(str.isdigit, value)):
            known = strength.choices(bots.LEVELS, bots.SCALE)
            self.fail(say("error.unknown_level", found=text.printable(value[:40]), known=known))
        return super().convert(value, param, ctx)


@click.command(epilog=_EXAMPLES)
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option(
    "--bot",
    "level",
    type=_LevelOrOwn(bots.LEVELS, case_sensitive=False),
    default="master",
    show_default=True,
    help="Who is asked: a level, or your own bot as file.py:Class.",
)
@click.option("--seed", type=int, default=0, help="The same seed and record give the same move.")
@click.option(
    "--playouts",
    type=click.IntRange(0, MOST_PLAYOUTS),
    help="How hard master thinks, in place of its usual budget.",
)
@json_option
def command(
    files: tuple[str, ...], level: str, seed: int, playouts: int | None, as_json: bool
) -> None:
    """Give a bot's move for the seat whose decision is due in each Versailles record.

    - reads one record a line from standard input and answers each at once.
    """
    all_answered = True
    for number, (file, read) in enumerate(_inputs(files), 1):
        try:
            game = read()
            state = record.final_state(rules.RULES, game)
            move = _decide(level, state, _seed_for(state, seed), playouts, number)
        except Refused as refusal:
            all_answered = False
            refuse_file(file, refusal, as_json)
            continue
        if as_json:
            print_json({"file": file, "event": record.as_json(move)})
        else:
            click.echo(f"{text.printable(file)}: {_describe(move, state, game.seats)}")
    sys.exit(0 if all_answered else 1)


def _decide(bot: str, state: State, seed: int, playouts: int | None, number: int) -> Move:
    if bots.SCALE.of(bot):
        return bots.decide(bot, state, seed, playouts)
    from toutcourt.versailles.arena import Seat

    if not rules.pending(state).seats:
        raise Refused("game_over" if state.ending else "no_decision_due")
    with redirect_stdout(sys.stderr):  # what the bot prints
        move = Seat(bot, Random(seed), number).move(state)[0]
    legal = rules.legal(state, state.turn)
    # The rules' own copy holds no NumPy number, which JSON lacks.
    return next((each for each in legal if each == move), move)


def _inputs(files: Sequence[str]) -> Iterator[tuple[str, Callable[[], record.Record]]]:
    for file in files:
        if file == "-":
            for line in piped_lines(record.MAX_BYTES):
                yield file, partial(record.parse_record, line)
        else:
            yield file, partial(record.read_record, file)


def _seed_for(state: State, seed: int) -> int:
    """Mixed with the position, or `random` would pick the same one of its moves every time."""
    return zlib.crc32(f"{seed} {state!r}".encode())


def _describe(move: Move, state: State, names: Sequence[str]) -> str:
    name = names[move.seat]
    if isinstance(move, Place):
        character = say(f"versailles.the.{move.face}")
        return say("cli.hint.place", name=name, face=move.face, character=character)
    if isinstance(move, Reroll):
        dice = [say("cli.hint.own_die", face=face) for face in move.own]
        dice += [say("cli.hint.white_die", face=face) for face in move.white]
        return say("cli.hint.reroll", name=name, dice=", ".join(dice))
    if isinstance(move, BuyLand):
        return say("cli.hint.buy_land", name=name)
    if move.target is not None:
        return say("cli.hint.disgrace", name=name, rival=names[move.target])
    if move.take == "nothing":
        return say("cli.hint.decline", name=name)
    reaches = getattr(rules.apply(state, move)[0].sheets[move.seat], move.take)
    return say("cli.hint.take", name=name, score=say(f"cli.score.{move.take}"), reaches=reaches)
