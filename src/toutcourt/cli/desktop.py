"""What a double click on the download does: serve, or reopen the game that is being served."""

import logging
import os
import sqlite3
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from toutcourt import cli, extras
from toutcourt.cli import window
from toutcourt.cli.console import allow_any_character
from toutcourt.cli.output import explain, say
from toutcourt.errors import Refused
from toutcourt.i18n import system_language
from toutcourt.store import default_location
from toutcourt.text import printable

if TYPE_CHECKING:
    from toutcourt.web.context import Context

START_SECONDS = 60
_COMPLETING = "_TOUTCOURT_COMPLETE"  # a shell sets it, and gives no arguments
_NEED_THE_SOURCE = {"site"}  # commands that the download cannot carry out


def main(arguments: list[str]) -> int:
    """With arguments, this is the usual command."""
    if not arguments and _COMPLETING not in os.environ:
        return _open()
    if set(arguments[:1]) & _NEED_THE_SOURCE and not {"-h", "--help"} & set(arguments):
        allow_any_character()
        explain(Refused("command_not_in_download", command=arguments[0]))
        return 1
    os.environ["TOUTCOURT_PROGRAM"] = extras.program()
    try:
        cli.main(arguments, prog_name=extras.program(), complete_var=_COMPLETING)
    finally:
        if window.is_ours_alone():  # a file was dropped on the icon, or a shortcut has flags
            _wait_for_enter()
    return 0


def _open() -> int:
    allow_any_character()
    folder = Path(default_location()).parent
    try:
        if window.is_missing():
            window.start_again_in_a_terminal()
        else:
            _serve_or_reopen(folder)
    except KeyboardInterrupt:
        pass
    except Exception as error:
        _report(error, folder / "last-error.txt")
        return 1
    return 0


def _serve_or_reopen(folder: Path) -> None:
    note = folder / "desktop.url"
    with _running_game(folder / "desktop.lock", note) as address:
        if address:
            click.echo(say("cli.desktop.running", url=address))
            window.open_in_browser(address)
        else:
            window.prepare("Tout Court")
            _serve(note)


@contextmanager
def _running_game(lock_file: Path, note: Path) -> Iterator[str | None]:
    """The address of the game that is running, or else None and the right to be that game.

    The system drops the lock however its holder ends, so a note left by a crash misleads nobody.
    """
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(lock_file, timeout=0.2, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Refused("store_unusable", store=str(lock_file.parent), reason=reason) from error
    with closing(lock):
        deadline = time.monotonic() + START_SECONDS
        while not _take(lock):
            if address := _read(note):
                yield address
                return
            if time.monotonic() > deadline:
                raise Refused("desktop_stuck")
        note.unlink(missing_ok=True)
        try:
            yield None
        finally:
            note.unlink(missing_ok=True)


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _read(note: Path) -> str:
    try:
        return note.read_text("utf-8")
    except FileNotFoundError:  # the other one is still starting
        return ""


def _serve(note: Path) -> None:
    from toutcourt.cli.serve import command
    from toutcourt.web.server import serve
    from toutcourt.web.settings import Settings

    def on_ready(context: "Context") -> None:
        note.write_text(context.own_url(), "utf-8")
        _announce(context)
        window.open_in_browser(context.own_url())

    given = command.make_context("serve", []).params  # what the environment sets
    given |= {"trusted_proxies": given["trust_proxy"], "limits": given["limit"], "attended": True}
    given["share"] = False  # a public link is asked for in the lobby, which explains it first
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("toutcourt").setLevel(given["log_level"].upper())
    fields = {name: given[name] for name in Settings.__struct_fields__ if name in given}
    serve(Settings(**fields), on_ready)


def _announce(context: "Context") -> None:
    """It fits the 24 lines of a new window, with what matters most at the bottom."""
    from toutcourt.cli.serve import qr_code
    from toutcourt.web.network import is_this_machine

    lines = [say("cli.serve.ready", url=context.own_url())]
    shared = context.shared_url()
    if is_this_machine(urlsplit(shared).hostname or ""):
        lines.append(say("cli.desktop.no_network"))
    else:
        lines += [say("cli.serve.phones", url=shared), qr_code(shared), say("cli.desktop.trouble")]
    lines.append(click.style(say("cli.desktop.stop"), bold=True))
    click.echo("\n".join(lines))


def _report(error: Exception, file: Path) -> None:
    """The window stays until it has been read, and the details are kept in a file."""
    if isinstance(error, Refused):
        reason = error.text(system_language())
    elif isinstance(error, click.ClickException):
        reason = error.format_message()
    else:
        reason = say("cli.desktop.unexpected", reason=f"{type(error).__name__}: {error}")
    lines = [say("cli.desktop.failed"), printable(reason)]
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        details = "".join(traceback.format_exception(error))
        file.write_text("\n".join([*lines, "", details]), "utf-8-sig", "backslashreplace")
        lines.append(say("cli.desktop.details", file=str(file)))
        if window.is_missing():
            window.open_in_browser(file.as_uri())
    click.echo("\n".join(lines), err=True)
    _wait_for_enter()


def _wait_for_enter() -> None:
    if sys.stdin and sys.stdin.isatty():
        click.echo(say("cli.desktop.close"), err=True)
        with suppress(KeyboardInterrupt, OSError):
            sys.stdin.readline()
