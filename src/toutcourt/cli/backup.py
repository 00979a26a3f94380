"""`toutcourt backup`"""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from toutcourt.cli.options import db_option, json_option
from toutcourt.cli.output import error_line_if, print_json, say
from toutcourt.errors import Refused

if TYPE_CHECKING:
    from toutcourt.store import Row

_EXAMPLES = """\b
Examples:
  toutcourt backup monday.db             copy the saved games
  toutcourt backup monday.db --restore   bring back the tables that have been lost
  toutcourt backup games.db --restore --db postgresql://localhost/games
"""


@click.command("backup", epilog=_EXAMPLES)
@click.argument("file", type=click.Path())
@db_option
@click.option("--restore", is_flag=True, help="Add the file's tables to the saved games instead.")
@json_option
def command(file: str, db: str | None, restore: bool, as_json: bool) -> None:
    """Copy the saved games to FILE, even while serving.

    Nothing is ever overwritten: FILE must be new, and a restore leaves alone the tables that exist.
    """
    from msgspec.structs import asdict

    from toutcourt.store import copying, open_store
    from toutcourt.store.inspection import Inspection

    inspection = Inspection(_replays)
    # Where a path is mistyped, pathlib raises and os.path gives an answer.
    path = Path(os.path.expanduser(file))  # noqa: PTH111
    with error_line_if(as_json):
        if file.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112
            raise Refused("backup_folder", path=str(path))
        if restore:
            with copying.open_backup(path) as backup, closing(open_store(db)) as store:
                copied = copying.restore(backup, store, inspection)
        else:
            with closing(open_store(db, create=False)) as store:
                copied = copying.back_up(store, path, inspection)
    if as_json:
        named = {"damaged_tables": inspection.damaged, "damaged_past": inspection.damaged_past}
        print_json(asdict(copied) | {key: codes for key, codes in named.items() if codes})
        return
    done = "cli.backup.restored" if restore else "cli.backup.saved"
    click.echo(say(done, count=copied.tables, file=file, store=store.name))
    if copied.present:
        click.echo(say("cli.backup.present", count=copied.present))
        click.echo(say("cli.backup.go_back"))
    elif restore and not (copied.tables or copied.damaged):
        click.echo(say("cli.backup.no_tables", file=file))
    for kind, codes in (("damaged_past", inspection.damaged_past), ("damaged", inspection.damaged)):
        if codes:
            click.echo(say(f"cli.backup.{kind}", count=len(codes), codes=", ".join(codes)))


def _replays(rows: Sequence["Row"]) -> bool:
    """Whether this log can be replayed from its first row."""
    from toutcourt.table.log import decode_entry
    from toutcourt.table.table import Table

    table = Table(rows[0].code)
    try:
        for row in rows:
            table.apply(decode_entry(row.body))
    except Exception:  # damage can break anything that reads it
        return False
    return True
