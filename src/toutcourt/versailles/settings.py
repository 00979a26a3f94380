"""What a table can set for Versailles."""

from typing import Annotated, Any

from msgspec import Meta

from toutcourt.versailles.events import Options


class Settings(Options, frozen=True):
    """The rules' options, and the table's own."""

    hints: bool = False
    turn_seconds: Annotated[float, Meta(ge=0, le=604_800)] = 0  # 0: no turn clock
    bot_seconds: Annotated[float, Meta(ge=0, le=10)] = 1.1  # also the pace of the audiences
    lesson: bool = False  # a table of two plays the guided round, whatever its options


PRESETS: dict[str, dict[str, Any]] = {
    "printed": {},
    "family": {"setup": "easy", "vengeance": True, "white_dice": "fill", "rotate_first": True},
    "competitive": {"rotate_first": True},
}
