"""Kill a server under busy tables: how soon each plays on, and whether a move is lost or doubled.

Nobody taps Resume. A table plays on when a move that was made after the kill has been accepted,
and all four of its devices have heard of it.
"""

import asyncio
import gc
import math
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from random import Random
from typing import Any

import aiohttp
from msgspec import json

from benchmarks.server.fleet import Fleet
from benchmarks.server.load import MOVE_SECONDS, SEATS
from benchmarks.server.reconnecting import Device, Heard
from tests.moves import Request, court_request
from tests.runner.patching import applied
from toutcourt.store import Store, open_store
from toutcourt.table import log

_TABLES_AN_ADDRESS = 150  # 600 devices, as in a school
_TOGETHER = 20
_PATIENCE = 30
_WORD_SETTINGS = {"count_seconds": 0.05, "grace_seconds": 120, "result_seconds": 600}


@dataclass
class Outcome:
    seconds: list[float]  # for each table, in order; infinite if it never played on
    cpu_seconds: float  # of the survivors and the database, until the last table played on
    told: int  # requests that some device was told had been applied
    resent: int
    found_stored: int  # of those resent: stored before the kill, but never answered
    held: int  # moves that met the pause, and were sent again at its end
    refused: Counter[str]
    lost: int
    doubled: int

    def within(self, share: float) -> float:
        return self.seconds[math.ceil(share * len(self.seconds)) - 1]

    def __str__(self) -> str:
        return (
            f"half play on in {self.within(0.5):.2f} s, 99% in {self.within(0.99):.2f} s, "
            f"all in {self.within(1):.2f} s, for {self.cpu_seconds:.1f} s of CPU; "
            f"{self.told} requests applied, {self.resent} sent again, "
            f"{self.found_stored} of them already stored; "
            f"{self.held} held through a pause; refused: {dict(self.refused)}"
        )


class BusyTable:
    """One in four plays the word game, whose clock must wait for everybody."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.game = "mot" if number % 4 == 3 else "versailles"
        self.code = ""
        self.devices = [Device(self._hear) for _ in range(SEATS)]
        self.tasks: list[asyncio.Task[None]] = []
        self.told: set[str] = set()
        self.found_stored = self.held = 0
        self.refused = Counter[str]()
        self._rng = Random(number)
        self._version = -1
        self._views: dict[str, Any] = {}
        self._changed = asyncio.Event()

    async def set_up(self, session: aiohttp.ClientSession, url: str) -> None:
        opening = {"game": self.game, "token": self.devices[0].token}
        async with session.post(f"{url}api/tables", json=opening) as reply:
            self.code = (await reply.json())["code"]
        socket = f"{url}api/tables/{self.code}/socket"
        address = f"192.0.2.{1 + self.number // _TABLES_AN_ADDRESS}"
        for seat, device in enumerate(self.devices):
            self.tasks.append(asyncio.create_task(device.stay(session, socket, address)))
            await self._ask(seat, {"type": "sit", "name": f"Player {seat}"})
        settings = _WORD_SETTINGS if self.game == "mot" else {"bot_seconds": 0}
        await self._ask(0, {"type": "configure", "settings": settings})
        await self._ask(0, {"type": "start"})
        # So that there are logs of all lengths to read. The word game has a clock to wait for.
        for _ in range(self._rng.randrange(1, 9 if self.game == "mot" else 150)):
            await self.move()
        await self.react("early")

    async def play(self, killed: asyncio.Event) -> float:
        """Move at the usual pace until the kill, then as soon as may be. Says when that worked."""
        wait = self._rng.uniform(0, MOVE_SECONDS)
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(killed.wait(), wait)
                break
            await self.move()
            wait = MOVE_SECONDS
        version = await self.move()
        await self._until(lambda: all(d.online and d.version >= version for d in self.devices))
        return time.monotonic()

    async def react(self, key: str) -> None:
        """A reaction names no turn, so only its key keeps it from being applied twice."""
        seat = self.number % SEATS
        await self._ask(seat, {"type": "react", "seat": seat, "reaction": "wow", "key": key})

    async def move(self) -> int:
        """Try until a move is accepted, and return the table's version after it."""
        while True:
            version = self._version
            chosen = None if self._is_paused() else self._choose(self._views["play"])
            if chosen and await self._ask(*chosen):
                return self._version
            await self._until(lambda seen=version: self._version > seen)  # type: ignore[misc]

    def _is_paused(self) -> bool:
        return self._views["room"]["pause"] is not None

    def _choose(self, play: Any) -> tuple[int, Request] | None:
        if self.game == "versailles":
            chosen: tuple[int, Request] | None = court_request(play, self._rng)
            return chosen
        view = play["view"]
        match view["state"]["phase"]:
            case "over":
                return 0, {"type": "start"}
            case "roll":
                seat, action = view["throwers"][0], dict[str, Any](type="roll")
            case "search":
                seat = self._rng.choice([s for s, most in enumerate(view["highest"]) if most])
                action = {"type": "announce", "letters": 7}
            case "reveal":
                seat, action = view["state"]["claim"]["seat"], {"type": "reveal", "word": "tartine"}
            case _:
                return None
        return seat, {"type": "act", "seat": seat, "turn": play["turn"], "action": action}

    async def _ask(self, seat: int, request: Request) -> bool:
        device = self.devices[seat]
        while (answer := await device.ask(request)).code == "paused":
            self.held += 1
            await self._until(lambda: not self._is_paused())
        if answer.type == "ack":
            self.told.add(f"{device.handle}:{answer.key}")
            self.found_stored += answer.key in device.resent
        return answer.type != "error"

    def _hear(self, heard: Heard) -> None:
        if heard.ack:
            self.told.add(heard.ack)
        if heard.type == "error" and heard.code != "paused":
            self.refused[heard.code] += 1
        elif heard.version > self._version and heard.type in ("welcome", "update"):
            self._version = heard.version
            if heard.type == "welcome":
                self._views = {"room": json.decode(heard.room), "play": json.decode(heard.play)}
            else:
                self._views = applied(self._views, json.decode(heard.patch))
        self._changed.set()

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()


async def measure(fleet: Fleet, count: int) -> Outcome:
    """The fleet's first server is the one that is killed."""
    tables = [BusyTable(number) for number in range(count)]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        try:
            await _set_up(tables, session, fleet.url)
            gc.disable()  # or the client's own pauses would be charged to the server
            seconds, cpu = await _kill_under(tables, fleet)
            # Few answers are lost by chance, so each table also acts as if one had been.
            repeats = [asyncio.create_task(table.react("early")) for table in tables]
            await asyncio.wait(repeats, timeout=_PATIENCE)
        finally:
            gc.enable()
            for table in tables:
                for task in table.tasks:
                    task.cancel()
    with closing(open_store(fleet.db)) as store:
        audits = [audit(store, table.code, table.told) for table in tables]
    return Outcome(
        sorted(seconds),
        cpu,
        told=sum(len(table.told) for table in tables),
        resent=sum(len(device.resent) for table in tables for device in table.devices),
        found_stored=sum(table.found_stored for table in tables),
        held=sum(table.held for table in tables),
        refused=sum((table.refused for table in tables), Counter[str]()),
        lost=sum(lost for lost, _ in audits),
        doubled=sum(doubled for _, doubled in audits),
    )


async def _set_up(tables: Iterable[BusyTable], session: aiohttp.ClientSession, url: str) -> None:
    waiting = iter(tables)

    async def work() -> None:
        for table in waiting:
            await asyncio.wait_for(table.set_up(session, url), 2 * _PATIENCE)

    await asyncio.gather(*(work() for _ in range(_TOGETHER)))


async def _kill_under(tables: list[BusyTable], fleet: Fleet) -> tuple[list[float], float]:
    doomed, *fleet.servers = fleet.servers
    killed = asyncio.Event()
    playing = [asyncio.create_task(table.play(killed)) for table in tables]
    await asyncio.sleep(3 * MOVE_SECONDS)
    for table in tables:
        table.refused.clear()
    # The kill falls in a burst of requests, so that many are under way at every stage.
    cpu = sum(fleet.cpu_seconds())
    reactions = [asyncio.create_task(table.react("late")) for table in tables]
    await asyncio.wait(reactions, return_when=asyncio.FIRST_COMPLETED)
    killed_at = time.monotonic()
    doomed.kill()
    killed.set()
    _, stuck = await asyncio.wait([*playing, *reactions], timeout=_PATIENCE)
    cpu = sum(fleet.cpu_seconds()) - cpu
    for task in stuck:
        task.cancel()
    return [
        math.inf if {play, reaction} & stuck else play.result() - killed_at
        for play, reaction in zip(playing, reactions, strict=True)
    ], cpu


def audit(store: Store, code: str, told: Collection[str]) -> tuple[int, int]:
    """How many of the keys that devices were told of the log lacks, and how many it has twice."""
    keys, start = Counter[str](), 0
    while rows := store.read(code, start):
        keys.update(filter(None, (log.decode_entry(row.body).key for row in rows)))
        start += len(rows)
    return sum(key not in keys for key in told), sum(times > 1 for times in keys.values())
