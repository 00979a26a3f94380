"""Kill a busy server again and again, then compare all that it said with what it stored."""

import asyncio
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from random import Random

import aiohttp

from tests.moves import Request, court_request
from tests.serving import Device, Server
from toutcourt.record import as_json
from toutcourt.store import open_store
from toutcourt.table import log, views
from toutcourt.table.identity import new_token
from toutcourt.table.table import Table

FLAGS = ("--limit", "messages_per_minute=10000000,address_messages_per_minute=100000000")


@dataclass
class Tally:
    acknowledged: int = 0
    broadcast: int = 0
    resent: int = 0  # under way at a kill
    found_stored: int = 0  # of those resent: stored before the kill, but never answered
    lost: int = 0
    doubled: int = 0


class _Player:
    """One device with every seat. It asks as fast as it is answered, and resends after a kill."""

    def __init__(self, server: Server, game: str, rng: Random, tally: Tally) -> None:
        token = new_token()
        self.device = Device(server.url, server.open_table(game, token), token)
        self.acknowledged: list[str] = []
        self._rng = rng
        self._tally = tally
        self._keys = count()
        self._unanswered: Request | None = None

    async def set_up(self) -> None:
        await self.device.connect()
        for name in ("Ana", "Bo", "Cy"):
            await self.device.do("sit", name=name)
        timed = {"silence_seconds": 0.05, "result_seconds": 0.02}
        quick = timed if self.device.room["game"] == "mot" else {"bot_seconds": 0}
        await self.device.do("configure", settings=quick)
        await self.device.do("start")

    async def play(self) -> None:
        with suppress(ConnectionError, aiohttp.ClientError):
            while True:
                await self.step()

    async def step(self) -> None:
        resent = self._unanswered is not None
        request = self._unanswered = self._unanswered or self._next()
        fields = {name: value for name, value in request.items() if name != "type"}
        answer = await self.device.ask(request["type"], **fields)
        self._unanswered = None
        self._tally.resent += resent
        self._tally.found_stored += resent and answer["type"] == "ack"
        if answer["type"] == "update":
            self.acknowledged.append(answer["ack"])

    def _next(self) -> Request:
        room, play = self.device.room, self.device.play
        # A reaction names no turn, so only its key keeps it from being applied twice.
        request: Request = {"type": "react", "seat": 0, "reaction": "wow"}
        if room["pause"]:
            request = {"type": "resume"}
        elif room["game"] == "versailles" and self._rng.random() < 0.7:
            _, request = court_request(play, self._rng) or (0, request)
        return request | {"key": f"m{next(self._keys)}"}


async def kill_repeatedly(server: Server, kills: int, tables: int, rng: Random) -> Tally:
    tally = Tally()
    games = ["mot" if number % 4 == 3 else "versailles" for number in range(tables)]
    players = [_Player(server, game, rng, tally) for game in games]
    await asyncio.gather(*(player.set_up() for player in players))
    for _ in range(kills):
        playing = asyncio.gather(*(player.play() for player in players))
        await asyncio.sleep(rng.uniform(0.02, 0.25))
        server.kill()
        await playing
        server.start()
        await asyncio.gather(*(player.device.connect() for player in players))
        await asyncio.gather(*(player.step() for player in players))
    await asyncio.gather(*(player.device.close() for player in players))
    server.kill()
    for player in players:
        _audit(server.db, player, tally)
    return tally


def stored_entries(db: str, code: str) -> list[log.Entry]:
    entries: list[log.Entry] = []
    with closing(open_store(db)) as store:
        while rows := store.read(code, len(entries)):
            entries += (log.decode_entry(row.body) for row in rows)
    return entries


def _audit(db: str, player: _Player, tally: Tally) -> None:
    table, told = Table(player.device.code), {}
    entries = stored_entries(db, table.code)
    for entry in entries:
        update = table.apply(entry)
        if update.is_public:
            shown = views.play(table) if update.play else None
            told[table.version] = [entry.key, *as_json([update.news, shown])]
    keys = Counter(entry.key for entry in entries if entry.key)
    updates = [message for message in player.device.heard if message["type"] == "update"]
    tally.acknowledged += len(player.acknowledged)
    tally.broadcast += len(updates)
    tally.doubled += sum(times > 1 for times in keys.values())
    tally.lost += sum(key not in keys for key in player.acknowledged)
    tally.lost += sum(
        told.get(heard["version"]) != [heard.get("ack", ""), heard["news"], heard.get("play")]
        for heard in updates
    )
