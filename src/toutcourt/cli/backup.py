"""`toutcourt backup`"""

from contextlib import closing
from pathlib import Path

import click

from toutcourt.cli.options import db_option, json_option
from toutcourt.cli.output import print_json, say

_EXAMPLES = """\b
Examples:
  toutcourt backup monday.db             copy the saved games
  toutcourt backup monday.db --restore   bring back the tables that have been lost
  toutcourt backup games.db --restore --db postgresql://localhost/games
"""


@click.command("backup", epilog=_EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path))
@db_option
@click.option("--restore", is_flag=True, help="Add the file's tables to the saved games instead.")
@json_option
def command(file: Path, db: str | None, restore: bool, as_json: bool) -> None:
    """Copy the saved games to FILE, even while serving.

    Nothing is ever overwritten: FILE must be new, and a restore leaves alone the tables that exist.
    """
    from msgspec.structs import asdict

    from toutcourt.store import open_store
    from toutcourt.store.copying import back_up, copy_tables

    if restore:
        with closing(open_store(file, create=False)) as backup, closing(open_store(db)) as store:
            copied = copy_tables(backup, store)
    else:
        with closing(open_store(db, create=False)) as store:
            copied = back_up(store, file)
    if as_json:
        print_json(asdict(copied))
        return
    done = "cli.backup.restored" if restore else "cli.backup.saved"
    click.echo(say(done, count=copied.tables, file=str(file), store=store.name))
    for key, count in (("present", copied.present), ("damaged", copied.damaged)):
        if count:
            click.echo(say(f"cli.backup.{key}", count=count))
