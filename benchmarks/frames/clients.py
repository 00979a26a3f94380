"""The three clients that are compared, each with what serves it."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import Browser

from tests.browser.party import Party
from tests.browser.scenes import scene_server
from tests.browser.site import Host
from tests.browser.site_party import SiteParty
from toutcourt.site import build

RELEASE = "5bf7231"
RELEASED, SERVER, SITE = "Released", "Server", "Site"

# The site takes every socket for its one device. These are given a line of their own.
_OPEN_RIVAL = """async ([id, code]) => {
    const { connect } = await import(new URL("client/site/link.js", location.href).href);
    const line = ((window.lines ??= {})[id] = { inbox: [], wake() {} });
    const hear = (data) => line.wake(line.inbox.push(data));
    await new Promise((open, lose) => (line.socket = connect(code, { open, lose, hear })));
}"""


@contextmanager
def clients(browser: Browser, release: str) -> Iterator[dict[str, Callable[[], Any]]]:
    """For each, what makes a new party."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        old = scene_server(folder / "released")
        old.env["PYTHONPATH"] = str(_source_of(release, folder))
        build(folder / "site")
        with old, scene_server(folder / "new") as new, Host(folder / "site") as host:
            yield {
                RELEASED: partial(Party, browser, old),
                SERVER: partial(Party, browser, new),
                SITE: partial(_site_with_rivals, browser, host),
            }


def _source_of(commit: str, folder: Path) -> Path:
    archive = folder / "release.zip"
    command = ["git", "archive", f"--output={archive}", commit, "src"]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    with ZipFile(archive) as files:
        files.extractall(folder)
    return folder / "src"


def _site_with_rivals(browser: Browser, host: Any) -> Any:
    """So that the page shows the same screens as at a server's table."""
    party = SiteParty(browser, host)
    party.tolerate("net::ERR_")  # of downloads that a closing page cuts short
    own = party.player
    party.player = lambda code, token=None: own(code, token, opening=None if token else _OPEN_RIVAL)
    return party
