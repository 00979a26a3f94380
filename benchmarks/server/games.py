"""Tables of four people who play real games against our server, with a rematch after each."""

import asyncio
from abc import abstractmethod
from itertools import count
from random import Random
from typing import Any

from msgspec import json

from benchmarks.server.load import SEATS, LoadTable
from tests.moves import court_request
from toutcourt.mot import lexicon, solver
from toutcourt.mot.letters import Need
from toutcourt.table.identity import new_token

Request = dict[str, Any]

_keys = count()


class OurTable(LoadTable):
    game: str
    settings: dict[str, float]
    play: Any = None

    @abstractmethod
    def choose(self) -> tuple[int, Request] | None:
        """None while the table's clock has the move."""

    async def set_up(self) -> None:
        self.rng = Random(self.number)
        tokens = [new_token() for _ in range(SEATS)]
        opening = {"game": self.game, "token": tokens[0]}
        async with self.session.post(f"{self.url}api/tables", json=opening) as reply:
            code = (await reply.json())["code"]
        for token in tokens:
            socket = await self.session.ws_connect(f"{self.url}api/tables/{code}/socket")
            await socket.send_json({"type": "hello", "token": token})
            await socket.receive()
            self.sockets.append(socket)
        self.listen()
        for seat in range(SEATS):
            await self._ask(seat, {"type": "sit", "name": f"Player {seat}"})
        await self._ask(0, {"type": "configure", "settings": self.settings})
        await self._ask(0, {"type": "start"})

    async def read(self, seat: int, text: str) -> None:
        if text.startswith('{"type":"error"'):
            raise RuntimeError(f"The server refused a move: {text}")
        if seat == 0:
            self.play = json.decode(text).get("play", self.play)

    async def move(self) -> float:
        while not (chosen := self.choose()):
            await asyncio.sleep(0.01)
        return await self._ask(*chosen)

    async def _ask(self, seat: int, request: Request) -> float:
        key = f"k{next(_keys)}"
        return await self.exchange(seat, json.encode(request | {"key": key}).decode(), f':{key}"')


class CourtTable(OurTable):
    game = "versailles"
    settings = {"bot_seconds": 0}

    def choose(self) -> tuple[int, Request] | None:
        chosen: tuple[int, Request] | None = court_request(self.play, self.rng)
        return chosen


class WordTable(OurTable):
    """Roll, announce, reveal. The countdown's end is a fourth commit, which counts as no move."""

    game = "mot"
    settings = {"count_seconds": 0.05, "grace_seconds": 120, "result_seconds": 600}

    async def set_up(self) -> None:
        await super().set_up()
        await self.move()  # or the table would soon make the first roll itself, racing ours

    def choose(self) -> tuple[int, Request] | None:
        view = self.play["view"]
        state = view["state"]
        match state["phase"]:
            case "over":
                return 0, {"type": "start"}
            case "roll":
                seat, action = view["throwers"][0], dict[str, Any](type="roll")
            case "search":
                found = solver.solve(lexicon.load("fr"), Need(state["consonants"]))
                self._word = found.words[0] if found.words else ""
                seat = self.rng.choice([s for s, most in enumerate(view["highest"]) if most])
                action = {"type": "announce", "letters": found.length or 5}
            case "reveal":
                seat, action = state["claim"]["seat"], {"type": "reveal", "word": self._word}
            case _:
                return None
        return seat, {"type": "act", "seat": seat, "turn": self.play["turn"], "action": action}
