"""What every subcommand prints with: JSON lines for programs, translated text for people."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from toutcourt.errors import Refused
from toutcourt.i18n import system_language, translate
from toutcourt.text import printable


def say(key: str, /, **values: object) -> str:
    """A catalogue message in the user's language, safe to show in a terminal."""
    safe = {name: printable(v) if isinstance(v, str) else v for name, v in values.items()}
    return translate(system_language(), key, **safe)


def print_json(line: Mapping[str, object]) -> None:
    """ASCII only, so that it reads the same under any console encoding. Flushed at once."""
    click.echo(json.dumps(line))


def error_line(refusal: Refused) -> dict[str, object]:
    return {"error": {"event": refusal.event, "code": refusal.code, "message": str(refusal)}}


def explain(refusal: Refused, subject: str = "toutcourt") -> None:
    """Tell a person on standard error why `subject` was refused."""
    reason = refusal.text(system_language())
    if refusal.event is not None:
        reason = say("cli.at_event", event=refusal.event, reason=reason)
    click.echo(printable(f"{subject}: {reason}"), err=True)


def refuse_file(file: str, refusal: Refused, as_json: bool) -> None:
    """Report one bad input among several, in its place in the output."""
    if as_json:
        print_json({"file": file, **error_line(refusal)})
    else:
        explain(refusal, file)


@contextmanager
def error_line_if(as_json: bool) -> Iterator[None]:
    """Give a program the refusal that ends the command, which a person is then told too."""
    try:
        yield
    except Refused as refusal:
        if as_json:
            print_json(error_line(refusal))
        raise


def write_file(path: str | Path, data: bytes, replace: bool = True) -> None:
    is_new = not os.path.lexists(path)
    try:
        with Path(path).open("wb" if replace else "xb") as file:
            file.write(data)
    except FileExistsError as error:
        raise Refused("print_exists", path=str(path)) from error
    except OSError as error:
        if is_new:  # or half a file would pass for a whole one, and stand in the next try's way
            with suppress(OSError):
                Path(path).unlink()
        raise Refused("print_unwritable", path=str(path), reason=error.strerror or "") from error
