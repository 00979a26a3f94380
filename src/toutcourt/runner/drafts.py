"""Half-typed words, held in memory so that a keystroke does not cost a row.

They go into the next entry that this node stores, ahead of its other changes, so whatever is
decided here sees them. Nobody is told of one, and none is acknowledged, before it is stored.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.runner.audience import Client
from toutcourt.runner.replica import Replica
from toutcourt.table import erasing, log, requests, views
from toutcourt.table.messages import Act, Message

HOLD_SECONDS = 3
# Another node may be the one that ends the wait, so the words must be stored before it does.
MARGIN_SECONDS = 1


class _Draft(NamedTuple):
    client: Client
    message: Act
    typed_at: float
    replaces: object  # the seat's private view, as it is stored


class Drafts:
    """`enqueue` is given `store` when they cannot wait any longer for another entry."""

    __slots__ = ("_enqueue", "_held", "_replica", "_rng", "_since", "_table", "_timer", "_timer_at")

    def __init__(
        self,
        replica: Replica,
        rng: Random,
        enqueue: Callable[[Callable[[], Awaitable[None]]], None],
    ) -> None:
        self._table = replica.table
        self._replica = replica
        self._rng = rng
        self._enqueue = enqueue
        self._held: dict[tuple[str, int], _Draft] = {}  # by device and seat
        self._since = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0.0

    def __bool__(self) -> bool:
        return bool(self._held)

    @property
    def typists(self) -> set[Client]:
        return {draft.client for draft in self._held.values()}

    def may_hold(self, client: Client, message: Message) -> bool:
        """A request with a key waits for its answer, and so for the disk."""
        if message.key or not isinstance(message, Act) or not isinstance(message.action, dict):
            return False
        match = self._table.match
        is_typing = match is not None and message.action.get("type") in match.director.typing
        return is_typing and self._is_only_here(client) and time.time() < self._needed_at()

    def hold(self, client: Client, message: Message) -> None:
        """In place of the same seat's last one. Check it with `requests.decide` first."""
        assert isinstance(message, Act)
        now, writer = time.time(), (client.caller.device, message.seat)
        if not self._held:
            self._since = now
        last = self._held.get(writer)
        replaces = last.replaces if last else self._stored(client, message)
        self._held[writer] = _Draft(client, message, now, replaces)

    @contextmanager
    def applied(self) -> Iterator[list[log.Entry]]:
        """Inside `with`, the game runs ahead of the log by these entries, so await nothing."""
        match = self._table.match
        if not (self._held and match):
            yield []
            return
        before = match.play
        typed = [entry for draft in self._held.values() if (entry := self._decide(draft))]
        try:
            for entry in typed:
                for change in entry.changes:
                    assert isinstance(change, log.Played)
                    match.play, _ = match.after(change.steps, entry.at)
            yield typed
        finally:
            match.play = before

    async def store(self) -> None:
        """In an entry of their own."""
        while self._held:
            with self.applied() as typed:
                entry = carrying(typed, log.Entry(time.time(), []))
            if not typed or await self._replica.commit(entry, typists=self.typists):
                self.clear()

    def clear(self) -> None:
        """They are stored, or no longer wanted."""
        self._held.clear()
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def stop(self) -> None:
        """For good. Letting go of the owner frees it without the garbage collector."""
        self.clear()
        self._enqueue = lambda chore: None

    def plan(self) -> None:
        """Call it after anything has happened at the table."""
        at = min(self._since + HOLD_SECONDS, self._needed_at())
        if not all(self._is_only_here(draft.client) for draft in self._held.values()):
            at = 0
        now = time.time()
        if self._timer and now < at == self._timer_at:
            return
        if self._timer:
            self._timer.cancel()
        wait = min(max(at - now, 0), HOLD_SECONDS)
        self._timer, self._timer_at = asyncio.get_running_loop().call_later(wait, self._ring), at

    def _ring(self) -> None:
        self._timer = None
        self._enqueue(self.store)

    def _needed_at(self) -> float:
        table, at = self._table, None
        if table.match and not table.pause and not table.undo_poll:
            at = table.director.typing_counts_at(table.match.play, table.info)
        return float("inf") if at is None else at - MARGIN_SECONDS

    def _is_only_here(self, client: Client) -> bool:
        return self._table.nodes.get(client.caller.device) == {client.caller.node}

    def _stored(self, client: Client, message: Act) -> object:
        return views.private(self._table, client.caller.device).get(message.seat)

    def _decide(self, draft: _Draft) -> log.Entry | None:
        """None if it changes nothing, or if its roll or its seat has gone meanwhile."""
        client, message, typed_at, replaces = draft
        # Its player has come back on another node, and typed something newer there.
        if not self._is_only_here(client) and self._stored(client, message) != replaces:
            return None
        with suppress(Refused):
            if entry := requests.decide(self._table, client.caller, message, typed_at, self._rng):
                return replace(entry, changes=[c for c in entry.changes if type(c) is log.Played])
        return None


def carrying(typed: list[log.Entry], entry: log.Entry) -> log.Entry:
    """Guests pay for an entry that holds a draft of theirs, so that they spend nobody's budget."""
    if not typed or erasing.erases(entry):
        return entry
    parts = (*typed, entry)
    changes = [change for part in parts for change in part.changes]
    return replace(entry, changes=changes, by_guest=any(part.by_guest for part in parts))
