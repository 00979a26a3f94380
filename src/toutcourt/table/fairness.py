"""Which games say something of a person's strength, and what they say."""

from collections.abc import Sequence
from typing import Any

from toutcourt.director import Director, TableInfo
from toutcourt.table.log import Seat
from toutcourt.table.match import Match

Lineup = tuple[tuple[str | None, str | None], ...]  # each seat's device and bot


def lineup(
    director: Director[Any, Any], seats: Sequence[Seat], info: TableInfo[Any]
) -> Lineup | None:
    """Who plays, if it is one person against the table's own bots, on equal terms."""
    people = [seat for seat in seats if seat.device or seat.left]
    is_alone = len(people) == 1 < len(seats) and not people[0].bot
    has_teams = any(seat.team for seat in seats)
    if (
        is_alone
        and not (has_teams or info.led)
        and info.mode != "referee"
        and director.is_fair(info)
    ):
        return tuple((seat.device, seat.bot) for seat in seats)
    return None


def bouts(match: Match, kept_throughout: Lineup | None) -> tuple[tuple[int, float], ...]:
    """Each bot's strength, and the one person's lead over it. Empty unless finished and fair."""
    scale = match.director.scale
    if not (scale and kept_throughout and match.outcome) or match.undos:
        return ()
    levels = [level for _, level in kept_throughout]
    person = levels.index(None)
    return tuple(
        (strength, round(match.director.lead(match.play.state, person, seat), 3))
        for seat, level in enumerate(levels)
        if (strength := scale.of(level))
    )
