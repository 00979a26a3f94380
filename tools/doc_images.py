"""Make the pictures in docs/images/ from the running app: python -m tools.doc_images"""

import io
import time
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page

from tests.browser import word_tables
from tests.browser.checks import settle
from tests.browser.link import Link
from tests.browser.party import Party
from tests.browser.scenes import all_scenes
from tools.screenshots import studio

FOLDER = Path(__file__).parents[1] / "docs" / "images"
# Only shown, as a home network's would be. Nothing connects to it.
SHOWN_ADDRESS = "http://192.168.1.20:8360/"
PHONES = ("home", "mot-countdown", "versailles-place", "versailles-king")
TVS = {"tv-lobby": "lobby", "tv-mot": "mot-countdown", "tv-versailles": "versailles-place"}
GAP = 32
FRAME_MS = 60

# The page's clock is stopped, so its animations are moved on by hand, one frame at a time.
_ADVANCE = """(ms) => document.getAnimations().forEach((animation) => {
    const end = animation.effect.getComputedTiming().endTime;
    const isClock = end > 3000;
    if (animation.playState !== "paused") {
        animation.pause();
        if (!isClock) animation.currentTime = 0;
    }
    if (animation.currentTime + ms < end) animation.currentTime += ms;
    else animation.finish();
})"""


def picture(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def still(party: Any, name: str, device: str) -> Image.Image:
    page = party.tv() if device == "tv" else party.phone(device_scale_factor=1.5)
    all_scenes()[name, device](party, page)
    if device == "tv":
        page.keyboard.press("Shift")  # or it offers to turn its sound on
        page.locator(".sound-offer").wait_for(state="detached")
    settle(page)
    return picture(page)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    row = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for index, each in enumerate(pictures):
        row.paste(each, (index * (width + GAP), 0))
    return row


def film_a_roll(party: Any) -> list[Image.Image]:
    """The dice tumble, a rival says 6, and a shorter word is typed in answer."""
    table = word_tables.word_table(party, ("Ana", "Léa"), faces="PLN", language="en")
    word_tables.claim(table, 1, "plan")
    table.host.do("configure", settings={"count_seconds": 1, "silence_seconds": 60})
    page = party.phone({"width": 360, "height": 640}, motion=True)
    link = Link(page)
    page.clock.install()
    table.show(page)
    settle(page)
    page.clock.pause_at(time.time() + 1)
    film: list[Image.Image] = []

    def shoot(seconds: float) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            page.evaluate(_ADVANCE, FRAME_MS)
            film.append(picture(page))
            page.clock.run_for(FRAME_MS)

    def run_until(selector: str) -> None:
        """News is drawn over a few frames, which a stopped clock does not give."""
        while not page.locator(selector).count():
            page.clock.run_for(1)

    word_tables.throw(table, "CHT")
    run_until(".tumbling")
    shoot(1.2)
    # The server's clock ran on while the page's was stopped.
    page.clock.set_system_time(time.time())
    word_tables.act(table, 1, "announce", letters=6)
    run_until(".claimed")
    link.down = False  # Filming is slower than life, and the real STOP would come too soon.
    shoot(0.6)
    for typed in ("c", "ch", "cha", "chat"):
        word_tables.field(page).fill(typed)
        shoot(0.3)
    shoot(0.8)
    return film


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with studio(f"--public-url={SHOWN_ADDRESS}") as (browser, server):
        with Party(browser, server) as party:
            phones = side_by_side([still(party, name, "phone") for name in PHONES])
            phones.save(FOLDER / "phones.webp", quality=80)
            for file, name in TVS.items():
                still(party, name, "tv").resize((1280, 720)).save(
                    FOLDER / f"{file}.webp", quality=88
                )
        with Party(browser, server) as party:
            first, *rest = film_a_roll(party)
            first.save(
                FOLDER / "roll.webp", append_images=rest, duration=FRAME_MS, quality=60, kmax=0
            )


if __name__ == "__main__":
    main()
