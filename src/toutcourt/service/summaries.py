"""A line about each table, for a device's home page and for the server's owner."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.runner import Runner
from toutcourt.store.base import Head
from toutcourt.table import closing, log, views
from toutcourt.table.table import Table

_REMEMBERED = 10_000
_RECENT = 10


class Summary(Struct, omit_defaults=True):
    code: str
    game: str
    phase: views.Phase
    names: list[str]
    mine: list[int]
    my_turn: bool
    winners: tuple[int, ...]
    changed_at: float
    claims: int
    unranked: bool = False


class Listing(Struct):
    """A table, as the server's owner sees it."""

    code: str
    changed_at: float
    phase: views.Phase | Literal["closed", "damaged"] = "damaged"
    game: str | None = None
    names: list[str] = []
    present: int = 0  # people at their seats


class _Outline(Struct, frozen=True):
    """As much of a table as a summary needs. It spares replaying the log at each visit."""

    length: int
    game: str
    phase: views.Phase
    hosts: tuple[str | None, str | None]  # the owner, and whoever is standing in
    seats: tuple[log.Seat, ...]
    due: tuple[int, ...]
    winners: tuple[int, ...]
    changed_at: float
    claims: int
    present: int
    closed: bool
    unranked: bool


class Summaries:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._outlines: OrderedDict[str, _Outline] = OrderedDict()

    async def of(self, device: str, codes: Sequence[str]) -> list[Summary]:
        """Only the device's own tables are listed, so this cannot be used to try codes."""
        return [
            _summary(code, outline, device)
            for code, outline in await self._outlines_of(codes)
            if device
            in (*outline.hosts, *(each for seat in outline.seats for each in seat.devices))
        ]

    async def recent(self) -> list[Summary]:
        """The tables last played at, whoever sits at them."""
        found = await self._outlines_of(await self._runner.recent(_RECENT))
        return [_summary(code, outline, "") for code, outline in found]

    async def listings(self, heads: Sequence[Head]) -> list[Listing]:
        return [_listing(head, await self._outline(head.code, head.length)) for head in heads]

    async def _outlines_of(self, codes: Sequence[str]) -> list[tuple[str, _Outline]]:
        journal = self._runner.journal
        lengths = await journal.call(journal.store.lengths, codes)
        found = [(c, await self._outline(c, lengths[c])) for c in codes if lengths[c]]
        return [(code, outline) for code, outline in found if outline and not outline.closed]

    async def _outline(self, code: str, length: int) -> _Outline | None:
        outline = self._outlines.pop(code, None)
        if outline is None or outline.length != length:
            try:
                outline = _outline(await self._runner.peek(code))
            except Refused as refusal:
                if refusal.code in ("no_such_table", "table_damaged"):
                    return None
                raise
        self._outlines[code] = outline
        if len(self._outlines) > _REMEMBERED:
            self._outlines.popitem(last=False)
        return outline


def _outline(table: Table) -> _Outline:
    match = table.match
    return _Outline(
        length=table.length,
        game=table.game,
        phase=views.phase(table),
        hosts=(table.owner, table.host),
        seats=tuple(table.seats),
        due=tuple(match.director.awaited(match.play)) if match and table.running else (),
        winners=table.winners,
        changed_at=table.changed_at,
        claims=len(table.claims),
        present=sum(device in table.nodes for seat in table.seats for device in seat.devices),
        closed=closing.why_closed(table) is not None,
        unranked=table.is_unranked,
    )


def _listing(head: Head, outline: _Outline | None) -> Listing:
    if outline is None:
        return Listing(head.code, head.at)
    names = [seat.name for seat in outline.seats]
    if outline.closed:
        return Listing(head.code, head.at, "closed", outline.game, names)
    return Listing(head.code, head.at, outline.phase, outline.game, names, outline.present)


def _summary(code: str, outline: _Outline, device: str) -> Summary:
    mine = [index for index, seat in enumerate(outline.seats) if device in seat.devices]
    return Summary(
        code=code,
        game=outline.game,
        phase=outline.phase,
        names=[seat.name for seat in outline.seats],
        mine=mine,
        my_turn=any(seat in mine and not outline.seats[seat].bot for seat in outline.due),
        winners=outline.winners,
        changed_at=outline.changed_at,
        claims=outline.claims,
        unranked=outline.unranked,
    )
