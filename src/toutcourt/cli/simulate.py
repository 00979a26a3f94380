"""`toutcourt simulate`: let bots play many games and report."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import click

from toutcourt import simulate
from toutcourt.catalog import GAMES, descriptor
from toutcourt.cli.examples import examples
from toutcourt.cli.options import choice, json_option, middle
from toutcourt.cli.output import error_line_if, print_json, say, write_file
from toutcourt.cli.progress import progress_bar
from toutcourt.engines import director_of
from toutcourt.i18n import system_language
from toutcourt.simulate import Simulation
from toutcourt.simulate.running import MAX_GAMES
from toutcourt.simulate.wording import Wording, bot_labels

_VARIANT_GAMES = 1000
_DICTIONARIES = [name for game in GAMES for name in descriptor(game).dictionaries]


def _options(ctx: click.Context, param: click.Parameter, pairs: list[str]) -> dict[str, object]:
    options: dict[str, object] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise click.BadParameter(f"{pair!r} is not KEY=VALUE.")
        try:
            options[key] = json.loads(value.lower())
        except (ValueError, RecursionError):
            options[key] = value
    return options


def _in_a_folder(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    """Checked now, rather than after an hour of play."""
    # Path.is_dir raises on a name that is too long.
    if path and not (os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)):  # noqa: PTH112
        raise click.BadParameter(f"{str(path.parent)!r} is not a folder that can be written to.")
    return path


def _file_option(name: str, help: str) -> Callable[[Any], Any]:
    kind = click.Path(dir_okay=False, writable=True, path_type=Path)
    return click.option(name, type=kind, callback=_in_a_folder, help=help)


@click.command("simulate", epilog=examples("simulate"), context_settings={"show_default": True})
@click.argument("game", type=choice(*GAMES))
@click.option("--bots", metavar="NAME,NAME", help="One for each seat, or two middle levels.")
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=1000, help="How many.")
@click.option("--seed", type=int, default=0, help="The same seed plays the same games.")
@click.option(
    "-o",
    "--option",
    "options",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_options,
    help="An option of the game record. Repeat it for more.",
)
@click.option("--lang", type=choice(*_DICTIONARIES), help="The dictionary, in a game that has one.")
@click.option("--jobs", type=click.IntRange(1), show_default="every core", help="Processes.")
@_file_option("--csv", "Write a row for each bot in each game.")
@_file_option("--report", "Write an HTML page of plots, after also playing each variant.")
@click.option(
    "--variant-games",
    type=click.IntRange(0, MAX_GAMES),
    show_default=f"--games, up to {_VARIANT_GAMES}",
    help="Games of each variant for the report; 0 for none.",
)
@json_option
def command(
    game: str,
    bots: str | None,
    games: int,
    seed: int,
    options: dict[str, object],
    lang: str | None,
    jobs: int | None,
    csv: Path | None,
    report: Path | None,
    variant_games: int | None,
    as_json: bool,
) -> None:
    """Let bots play many games, with seats rotated, and give win rates with 95% intervals.

    The examples name each game's bots, and a whole number from 1 to 100 is a bot of that strength.
    A bot of your own is module:Class or file.py:Class.
    """
    # The cores go to whole games; threads inside NumPy would only fight over them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    usual = (middle(director_of(game).levels, weaker) for weaker in (0, 1))
    names = [name.strip() for name in (usual if bots is None else bots.split(","))]
    options = {**options, "language": lang} if lang else options
    how: dict[str, Any] = {"seed": seed, "options": options, "jobs": jobs}
    variant_games = min(games, _VARIANT_GAMES) if variant_games is None else variant_games
    variants: dict[str, Simulation] = {}
    with error_line_if(as_json), _playing("simulate.playing") as bar:
        simulation = simulate.run(game, names, games=games, progress=bar, **how)
    if as_json:
        print_json(_summary(simulation))
    else:
        _show(simulation)
    if csv:
        _write(csv, simulate.to_csv(simulation), "utf-8-sig")  # Excel needs the mark
    if report and variant_games:
        with _playing("simulate.playing_variants") as bar:
            variants = simulate.run_variants(game, names, games=variant_games, progress=bar, **how)
    if report:
        _write(report, simulate.to_html(simulation, variants, system_language()), "utf-8")


@contextmanager
def _playing(label: str) -> Iterator[Callable[[float], None]]:
    """What a bot prints must not mix with the results."""
    with redirect_stdout(sys.stderr), progress_bar(say(label)) as bar:
        yield bar


def _summary(simulation: Simulation) -> dict[str, object]:
    return {
        "game": simulation.game,
        "bots": simulation.bots,
        "seed": simulation.seed,
        "options": simulation.options,
        "games": len(simulation.games),
        "wins": [rate.count for rate in simulation.wins],
        "intervals": [rate.interval for rate in simulation.wins],
        "wins_by_order": [rate.count for rate in simulation.wins_by_order],
        "no_winner": simulation.no_winner.count,
        "games_per_second": simulation.games_per_second,
    }


def _show(simulation: Simulation) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    words = Wording(system_language())
    table = Table(words.say("bot"), box=box.SIMPLE_HEAD, show_edge=False)
    for column in ("won", "share", "within"):
        table.add_column(words.say(column), justify="right", no_wrap=True)
    labels = [*bot_labels(simulation), words.say("no_winner")]
    for label, rate in zip(labels, [*simulation.wins, simulation.no_winner], strict=True):
        figures = words.number(rate.count), words.percent(rate.share), words.interval(rate)
        table.add_row(label, *figures)
    Console(markup=False, emoji=False, highlight=False).print(table)
    speed = words.number(simulation.games_per_second, 1 if simulation.games_per_second < 100 else 0)
    games = words.games(len(simulation.games))
    click.echo("\n" + words.say("speed", games=games, seed=simulation.seed, speed=speed))


def _write(path: Path, text: str, encoding: str) -> None:
    write_file(path, text.encode(encoding))
    click.echo(say("simulate.written", path=str(path)), err=True)
