"""Answering a table's requests: decide, commit, and tell the one who asked."""

import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from typing import TypeGuard

import msgspec
from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.runner import outgoing
from toutcourt.runner.audience import Client
from toutcourt.runner.drafts import Drafts, carrying
from toutcourt.runner.replica import Clients, Replica
from toutcourt.runner.sharing import SharedEntry, is_secret
from toutcourt.table import log, requests, views
from toutcourt.table.messages import Act, Message
from toutcourt.table.table import NEW_GAMES

Chore = Callable[[], Awaitable[None]]

logger = logging.getLogger(__name__)


class Request(Struct, frozen=True):
    client: Client
    message: Message
    received_at: float


class _Write(Struct, frozen=True):
    entry: log.Entry
    with_drafts: log.Entry
    askers: Clients
    typists: Clients = ()


def _is_a_move(item: Request | Chore) -> TypeGuard[Request]:
    return isinstance(item, Request) and isinstance(item.message, Act)


class Answerer:
    """It takes from the table's queue the moves that can share an entry with the one in hand."""

    __slots__ = ("_drafts", "_on_answered", "_queue", "_replica", "_rng", "_table")

    def __init__(
        self,
        replica: Replica,
        drafts: Drafts,
        queue: deque[Request | Chore],
        rng: Random,
        on_answered: Callable[[float], None],
    ) -> None:
        self._table = replica.table
        self._replica = replica
        self._drafts = drafts
        self._queue = queue
        self._rng = rng
        self._on_answered = on_answered

    async def answer(self, request: Request) -> None:
        batch = [request]
        # A move is never held back, and the limits on messages bound it.
        meter = None if isinstance(request.message, Act) else request.client.visit.meter
        try:
            if meter:
                meter.check(self._table, request.client.caller.device, request.message)
            entry = await self._store(batch)
            if meter and entry:
                meter.charge(self._weigh(entry))
        except Refused as refusal:
            for refused in batch:
                refused.client.tell(outgoing.Error.of(refusal, refused.message.key))
        else:
            # An update has carried the first request's key.
            for told in batch if entry is None or is_secret(self._table, entry) else batch[1:]:
                if told.message.key:
                    told.client.tell(outgoing.Ack(told.message.key))
        for answered in batch:
            answered.client.unanswered -= 1
            self._on_answered(time.perf_counter() - answered.received_at)

    def _weigh(self, entry: log.Entry) -> int:
        """What is stored, and the largest part of what each device is then sent."""
        last = entry.changes[-1]
        shown = None if isinstance(last, log.Reacted) else views.room(self._table)
        is_new_game = any(isinstance(each, NEW_GAMES) for each in entry.changes)
        checkpoint = self._table.snapshot if is_new_game else None
        return len(msgspec.json.encode((entry, shown))) + len(checkpoint or b"")

    async def _store(self, batch: list[Request]) -> log.Entry | None:
        """Decide on the batch's first request, and again whenever another node has got in first."""
        while True:
            length, first = self._table.length, batch[0]
            try:
                if self._drafts.may_hold(first.client, first.message):
                    self._decide(first)
                    self._drafts.hold(first.client, first.message)
                    return None
                write = self._write_for(batch)
            except Refused:
                if self._replica.other_nodes:
                    await self._replica.catch_up()
                if self._table.length == length:
                    raise
                continue
            if write is None:
                await self._drafts.store()  # this may be one of them again, with a key
                return None
            if await self._replica.commit(write.with_drafts, write.askers, write.typists):
                self._drafts.clear()
                return write.entry
            self._queue.extendleft(reversed(batch[1:]))
            del batch[1:]

    def _write_for(self, batch: list[Request]) -> _Write | None:
        """The batch takes in the waiting requests that can share its entry."""
        first = batch[0]
        if first.message.key and not (self._queue or self._drafts):  # as nearly every move is
            entry = self._decide(first)
            return _Write(entry, entry, (first.client,)) if entry else None
        with self._drafts.applied() as drafts:
            if (entry := self._decide(first)) is None:
                return None
            shared = self._with_queued(entry, batch)
        typed = zip(batch, shared.keystrokes(), strict=True)
        askers = {each.client for each, is_typed in typed if each.message.key or not is_typed}
        typists = {each.client for each in batch} - askers
        if drafts and not shared.has_news:
            typists |= self._drafts.typists - askers
        return _Write(shared.entry, carrying(drafts, shared.entry), askers, typists)

    def _decide(self, request: Request) -> log.Entry | None:
        caller, rng = request.client.caller, self._rng
        try:
            return requests.decide(self._table, caller, request.message, time.time(), rng)
        except Refused:
            raise
        except Exception as error:
            logger.exception("Table %s could not answer a request", self._table.code)
            raise Refused("server_error") from error

    def _with_queued(self, entry: log.Entry, batch: list[Request]) -> SharedEntry:
        """Waiting keystrokes and answers share an entry, or a full table would outrun the disk."""
        with SharedEntry(self._table, entry) as shared:
            while self._queue and _is_a_move(following := self._queue[0]):
                if not shared.add(partial(self._decide, following)):
                    break
                batch.append(following)
                self._queue.popleft()
        return shared
