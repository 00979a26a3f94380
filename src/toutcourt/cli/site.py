"""`toutcourt site`: build the static site."""

from pathlib import Path
from urllib.parse import urlsplit

import click

from toutcourt.cli.examples import layout
from toutcourt.cli.output import say
from toutcourt.cli.progress import progress_bar
from toutcourt.errors import Refused

_EXAMPLES = layout(
    "site public  # then copy the folder to any static host",
    "site public --server https://games.example.org/",
)


@click.command("site", epilog=_EXAMPLES)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--server", metavar="URL", help="A server to offer for games on several phones.")
def command(folder: Path, server: str | None) -> None:
    """Build a site that plays on one device, with no server and no network.

    DIR must be new, empty, or an earlier build. This needs Node.js and npm.
    """
    from toutcourt import site

    address = _address(server) if server else None
    with progress_bar(say("site_build.working")) as advance:
        size = site.build(folder, address, advance)
    click.echo(say("site_build.written", path=str(folder), megabytes=round(size / 1e6)))


def _address(text: str) -> str:
    """Players are given it as a link, to which a page's `#/…` may be added."""
    try:
        url = urlsplit(text)
        fits = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        fits = False
    if not fits or not text.isprintable() or set(text) & set(' @?#"<>\\'):
        raise Refused("site_server_address", found=text[:80])
    return text.rstrip("/") + "/"
