"""`toutcourt odds`: the chance of winning Solo Versailles with perfect play."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager

import click

from toutcourt.cli.options import json_option
from toutcourt.cli.output import print_json, say
from toutcourt.cli.progress import progress_bar
from toutcourt.i18n import system_language
from toutcourt.i18n.numbers import percent

_MOST_THREADS = 8
_EXAMPLES = """\b
Examples:
  toutcourt odds                     the printed game: 10 in six rounds
  toutcourt odds --target 12         the difficult game
  toutcourt odds --rounds 4 --json   Blitz
"""


@click.command("odds", epilog=_EXAMPLES, context_settings={"show_default": True})
@click.option("--target", type=click.IntRange(1), default=10, help="Titles + Charges to reach.")
@click.option("--rounds", type=click.IntRange(1, 12), default=6, help="Blitz is 4.")
@click.option(
    "--land-price", type=click.IntRange(0), default=2, help="Fortune for a Land; 0 for no sale."
)
@click.option(
    "--king-may-give-one/--no-king-may-give-one",
    default=True,
    help="Whether the King's +2 may be taken as +1.",
)
@json_option
def command(
    target: int, rounds: int, land_price: int, king_may_give_one: bool, as_json: bool
) -> None:
    """Give the exact chance of winning Solo Versailles with perfect play.

    Targets 8 to 12 in up to six rounds answer at once. Anything else is solved on the spot, in
    seconds for a short game and minutes for a long one; the "fast" extra speeds that up.
    """
    from toutcourt.versailles import solo
    from toutcourt.versailles.events import Options

    options = Options(
        target=target, rounds=rounds, land_price=land_price, king_may_give_one=king_may_give_one
    )
    with progress_bar(say("cli.odds.solving")) as progress, solving_threads() as threads:
        win = solo.odds(options, progress, executor=threads)
    if as_json:
        print_json({"win": win, "target": target, "rounds": rounds})
    else:
        click.echo(say("cli.odds.answer", target=target, count=rounds, chance=_percent(win)))


@contextmanager
def solving_threads() -> Iterator[Executor]:
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)  # so that Ctrl+C is prompt


def _percent(chance: float) -> str:
    """With enough decimals that only a certainty reads 0 or 100."""
    decimals = 2
    while 0 < min(chance, 1 - chance) * 100 < 10 ** (1 - decimals) and decimals < 12:
        decimals += 1
    return percent(chance, system_language(), decimals)
