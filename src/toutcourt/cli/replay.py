"""`toutcourt replay`: check game records and give their scores."""

import sys

import click

from toutcourt import engines, record
from toutcourt.cli.inputs import read_input
from toutcourt.cli.options import json_option
from toutcourt.cli.output import print_json, refuse_file, say
from toutcourt.errors import Refused
from toutcourt.i18n import catalogue
from toutcourt.text import printable


@click.command(epilog="\b\nExample:\n  toutcourt replay game.json --json")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@json_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Replay game records and give their scores. - reads one from standard input."""
    all_read = True
    for file in files:
        try:
            result = engines.replay(record.parse_record(read_input(file, record.MAX_BYTES)))
        except Refused as refusal:
            all_read = False
            refuse_file(file, refusal, as_json)
            continue
        if as_json:
            print_json({"file": file, **record.as_json(result)})
        else:
            _describe(file, result)
    sys.exit(0 if all_read else 1)


def _describe(file: str, result: engines.Result) -> None:
    if len(result.winners) > 1:
        winners = ", ".join(result.names[seat] for seat in result.winners)
        click.echo(say("cli.replay.shared", file=file, names=winners))
    elif result.winners:
        click.echo(say("cli.replay.won", file=file, name=result.names[result.winners[0]]))
    else:
        click.echo(
            say("cli.replay.no_winner" if result.over else "cli.replay.unfinished", file=file)
        )
    names = [printable(name) for name in result.names]
    width = max(map(len, names))
    for name, scores in zip(names, result.seats, strict=True):
        row = "  ".join(f"{_label(score)} {value}" for score, value in scores.items())
        click.echo(f"  {name:{width}}  {row}")


def _label(score: str) -> str:
    """A new game's scores may have no translation yet."""
    key = f"cli.score.{score}"
    return say(key) if key in catalogue("en") else score
