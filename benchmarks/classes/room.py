"""One led table: a leader who rolls, and pupils who all type at once."""

import asyncio
import time
from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

import aiohttp
import msgspec

from benchmarks.classes.visit import load
from toutcourt.table.identity import new_token

KEY_SECONDS = (0.2, 0.5)  # between two letters
REST_SECONDS = (2, 5)  # between two rolls
_PATIENCE = 120
_REVEALED = '"stage":"words"'


class Device:
    """It parses only what it waits for, so that the load leaves the machine to the server."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._keys = count()
        self._awaited: dict[str, asyncio.Future[tuple[float, str]]] = {}
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for frame in self._socket:
            if frame.data.startswith('{"type":"error"'):
                raise SystemExit(f"Refused: {frame.data}")
            for marker in [marker for marker in self._awaited if marker in frame.data]:
                self._awaited.pop(marker).set_result((time.perf_counter(), frame.data))

    def expect(self, marker: str) -> asyncio.Future[tuple[float, str]]:
        """The next message that holds this text, and when it came."""
        self._awaited[marker] = asyncio.get_running_loop().create_future()
        return self._awaited[marker]

    async def send(self, kind: str, **fields: object) -> None:
        await self._socket.send_str(msgspec.json.encode({"type": kind, **fields}).decode())

    async def ask(self, kind: str, **fields: object) -> Any:
        key = f"{id(self)}.{next(self._keys)}"
        answer = self.expect(f'{key}"')
        await self.send(kind, key=key, **fields)
        return msgspec.json.decode((await asyncio.wait_for(answer, _PATIENCE))[1])


class Room:
    def __init__(self, http: aiohttp.ClientSession, rng: Random) -> None:
        self.delays: list[float] = []  # from the last answer until every device has the reveal
        self._http = http
        self._rng = rng
        self._pupils: list[Device] = []  # by seat
        self._last_answer = 0.0

    async def open(self, seats: int, files: Sequence[str]) -> None:
        token = new_token()
        async with self._http.post("/api/tables", json={"game": "mot", "token": token}) as reply:
            self._code = (await reply.json())["code"]
        self._leader = await self._connect(token)
        settings = {"variant": "everybody", "dice": "gentle", "rolls": 50}
        await self._leader.ask("configure", settings=settings, house={"led": True})
        seated = await asyncio.gather(*(self._join(f"Pupil {n}", files) for n in range(seats)))
        self._pupils = [pupil for _, pupil in sorted(seated, key=lambda each: each[0])]

    async def _connect(self, token: str) -> Device:
        device = Device(await self._http.ws_connect(f"/api/tables/{self._code}/socket"))
        await device.send("hello", token=token)
        return device

    async def _join(self, name: str, files: Sequence[str]) -> tuple[int, Device]:
        await load(self._http, files)
        pupil = await self._connect(new_token())
        return len((await pupil.ask("sit", name=name))["room"]["seats"]), pupil

    async def play(self, rolls: int) -> None:
        """The first roll loads the dictionary, and is not counted."""
        play = (await self._leader.ask("start"))["play"]
        for _ in range(rolls + 1):
            await asyncio.sleep(self._rng.uniform(*REST_SECONDS))
            while play["view"]["stage"] != "answer":
                command = {"seat": -1, "turn": play["turn"], "action": {"type": "next"}}
                play = (await self._leader.ask("act", **command))["play"]
            words = await self._words(play["view"]["consonants"])
            reveals = [device.expect(_REVEALED) for device in (self._leader, *self._pupils)]
            seats = range(len(self._pupils))
            await asyncio.gather(*(self._answer(seat, play["turn"], words) for seat in seats))
            heard = await asyncio.wait_for(asyncio.gather(*reveals), _PATIENCE)
            self.delays.append(max(at for at, _ in heard) - self._last_answer)
            play = msgspec.json.decode(heard[0][1])["play"]
        del self.delays[0]

    async def _words(self, consonants: str) -> list[str]:
        """Right answers and a wrong one."""
        asked = {"lang": "fr", "roll": consonants}
        async with self._http.get("/api/solve", params=asked, raise_for_status=True) as reply:
            found = await reply.json()
        return [*found["words"], *found["known_words"], consonants.lower() + "ae"]

    async def _answer(self, seat: int, turn: str, words: list[str]) -> None:
        pupil, word = self._pupils[seat], self._rng.choice(words)
        for length in range(1, len(word) + 1):
            draft = {"type": "draft", "text": word[:length]}
            await pupil.send("act", seat=seat, turn=turn, action=draft)
            await asyncio.sleep(self._rng.uniform(*KEY_SECONDS))
        self._last_answer = time.perf_counter()
        await pupil.ask("act", seat=seat, turn=turn, action={"type": "hand_in", "word": word})
