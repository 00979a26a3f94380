"""The option that names the store, for every command that uses one."""

import click

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="TOUTCOURT_DB",
    show_envvar=True,
    help="A SQLite file, or postgresql://…  [default: games.db in your data folder]",
)
