"""Take a screenshot of every screen, on a phone and on a TV, in both languages.

    python -m tools.screenshots
    python -m tools.screenshots "lobby*" --language fr --theme dark --size small --size sideways

They go to screenshots/, with contact sheets. The screens are in tests/browser/scenes/.
"""

import itertools
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import click
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import chromium, party
from tests.browser.checks import settle
from tests.browser.scenes import all_scenes, scene_server
from toutcourt.i18n import LANGUAGES

SIZES = {
    "phone": party.PHONE,
    "small": party.SMALL_PHONE,
    "sideways": party.SIDEWAYS,
    "laptop": party.LAPTOP,
    "tv": party.TV,
}
SHEET_WIDTH = 2000
SHEET_ROWS = 2
LABEL_HEIGHT = 24


@contextmanager
def studio(*server_flags: str) -> Iterator[tuple[Browser, Any]]:
    """A browser, and a server with a database of its own."""
    with (
        tempfile.TemporaryDirectory() as folder,
        scene_server(folder, *server_flags) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        yield browser, server


def photograph(page: Page, size: dict[str, int], path: Path) -> None:
    """A page that scrolls is shown whole."""
    page.set_viewport_size({"width": size["width"], "height": size["height"]})
    whole = "document.querySelector('dialog[open]') ? 0 : document.documentElement.scrollHeight"
    page.set_viewport_size(
        {"width": size["width"], "height": max(size["height"], page.evaluate(whole))}
    )
    settle(page)
    page.screenshot(path=path)


def _screen_of(page: Image.Image, top: int, height: int) -> Image.Image:
    return page.crop((0, top, page.width, min(page.height, top + height)))


def contact_sheets(paths: list[Path], size: dict[str, int]) -> Iterator[Image.Image]:
    """A tall page is cut into screens, side by side."""
    width, height = size["width"], size["height"]
    columns = max(2, SHEET_WIDTH // width)
    shrink = 2 if width * columns > 1.5 * SHEET_WIDTH else 1
    cell = (width // shrink, height // shrink)
    screens = [
        (path.stem, _screen_of(image, top, height).reduce(shrink))
        for path, image in ((path, Image.open(path)) for path in paths)
        for top in range(0, image.height, height)
    ]
    per_sheet = columns * (SHEET_ROWS + (width > height))
    for first in range(0, len(screens), per_sheet):
        batch = screens[first : first + per_sheet]
        across, down = cell[0] + 8, cell[1] + LABEL_HEIGHT
        rows = -(-len(batch) // columns)
        sheet = Image.new("RGB", (across * min(columns, len(batch)), down * rows), "white")
        for index, (label, screen) in enumerate(batch):
            left, top = index % columns * across, index // columns * down
            ImageDraw.Draw(sheet).text((left + 4, top + 4), label, "black", font_size=15)
            sheet.paste(screen, (left, top + LABEL_HEIGHT))
        yield sheet


@click.command(help=__doc__)
@click.argument("patterns", nargs=-1)
@click.option("--language", "languages", type=click.Choice(LANGUAGES), multiple=True)
@click.option("--theme", "themes", type=click.Choice(["light", "dark"]), multiple=True)
@click.option("--size", "sizes", type=click.Choice(list(SIZES)), multiple=True)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="screenshots")
def main(
    patterns: tuple[str, ...],
    languages: tuple[str, ...],
    themes: tuple[str, ...],
    sizes: tuple[str, ...],
    out: Path,
) -> None:
    scenes = {
        (name, device): show
        for (name, device), show in all_scenes().items()
        if any(fnmatch(name, pattern) for pattern in patterns or ["*"])
    }
    if not scenes:
        raise click.UsageError("No scene has such a name.")
    out.mkdir(parents=True, exist_ok=True)
    taken: dict[tuple[str, str], list[Path]] = defaultdict(list)
    failures = []
    looks = list(itertools.product(languages or LANGUAGES, themes or ["light"]))
    with studio() as (browser, server):
        for ((name, device), show), (language, theme) in itertools.product(scenes.items(), looks):
            wanted = [s for s in sizes or ["phone", "tv"] if (s == "tv") == (device == "tv")]
            if not wanted:
                continue
            try:
                with party.Party(browser, server) as guests:
                    make = guests.tv if device == "tv" else guests.phone
                    page = make(language=language, theme=theme)
                    show(guests, page)
                    for size in wanted:
                        look = f"{size}-{language}-{theme}"
                        photograph(page, SIZES[size], out / f"{name}-{look}.png")
                        taken[size, look].append(out / f"{name}-{look}.png")
            except Exception as failure:  # One broken scene must not cost all the others.
                failures.append(f"{name} ({device}, {language}): {failure}")
    for (size, look), paths in taken.items():
        for number, sheet in enumerate(contact_sheets(paths, SIZES[size]), start=1):
            sheet.save(out / f"sheet-{look}-{number}.png")
            click.echo(out / f"sheet-{look}-{number}.png")
    if failures:
        raise click.ClickException("\n".join(failures))


if __name__ == "__main__":
    main()
