"""Colours, seats' emblems and small pieces of layout. Colour is never the only signal."""

import textwrap
from collections.abc import Iterable
from itertools import zip_longest

from rich.text import Text

from toutcourt.terminal.scene import Scene

IVORY, GILT, VERMILION, FADED = "#fff6dc", "#e9c462", "#ff7a52", "#a9b2c0"
WIDTH = 78

_COLOURS = ("#6db3ff", "#ff8a94", "#ffd75f", "#6fe0a0", "#d7a5ff", "#ffb066", "#66e0e0", "#ffa3dc")
_EMBLEMS = "★♥☾♜↯♠▲♦♣◎♪■✿✚▼◐♞✦♛◆♫❖◭♟"


def colour(scene: Scene, seat: int) -> str:
    return _COLOURS[scene.room.seats[seat].colour % len(_COLOURS)]


def emblem(scene: Scene, seat: int) -> str:
    return _EMBLEMS[scene.room.seats[seat].colour % len(_EMBLEMS)]


def badge(scene: Scene, seat: int) -> Text:
    return Text(f"{emblem(scene, seat)} {scene.name(seat)}", colour(scene, seat))


def fit(text: Text | str, width: int, centred: bool = False) -> Text:
    """Exactly `width` cells wide."""
    fitted = Text.assemble(text)
    fitted.truncate(width, overflow="ellipsis")
    fitted.align("center" if centred else "left", width)
    return fitted


def wrap(text: str) -> list[str]:
    """Rich would also break at a no-break space, and start a line with a French colon."""
    return textwrap.wrap(text, WIDTH, break_on_hyphens=False)


def stack(lines: Iterable[Text]) -> Text:
    return Text("\n", no_wrap=True).join(lines)


def beside(blocks: Iterable[list[Text]], gap: int = 1) -> list[Text]:
    """Blocks of lines side by side. Each block's lines must be equally wide."""
    return [Text(" " * gap).join(row) for row in zip_longest(*blocks, fillvalue=Text())]


def bar(share: float, width: int, style: str) -> Text:
    filled = round(width * min(1, max(0, share)))
    return Text.assemble(("━" * filled, style), ("┄" * (width - filled), FADED))
