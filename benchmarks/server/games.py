"""Tables of four people who play real games against our server, with a rematch after each.

A table follows its game by giving the news to the rules, which is cheaper than keeping the views.
"""

import asyncio
from abc import abstractmethod
from itertools import count
from random import Random
from typing import Any, get_args

import aiohttp
from msgspec import Struct, convert, json

from benchmarks.server.load import MOVE_SECONDS, SEATS, LoadTable, Pings
from toutcourt.game import Rules
from toutcourt.mot import lexicon, solver
from toutcourt.mot import rules as word_rules
from toutcourt.mot.letters import fold
from toutcourt.record import as_json
from toutcourt.table.identity import new_token
from toutcourt.versailles import rules as court_rules

Request = dict[str, Any]

_TYPISTS = 2
_KEYSTROKE_SECONDS = 0.1  # of the typists together

_keys = count()


class _Update(Struct):
    version: int = 0
    news: list[dict[str, Any]] = []


_decode_update = json.Decoder(_Update).decode


class OurTable(LoadTable):
    rules: Rules[Any, Any]
    settings: dict[str, float]
    usual_moves: int  # in a game

    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        number: int,
        patches: bool = True,
        pings: Pings = "after_silence",
    ) -> None:
        super().__init__(session, url, number)
        self.pings = pings
        self.rng = Random(number)
        self.head_start = self.rng.randrange(self.usual_moves)
        self.patches = patches
        self.state = self.rules.start(self.rules.options(), SEATS)
        self.games = self.events = self.version = 0
        self._kinds = {kind.__struct_config__.tag: kind for kind in get_args(self.rules.events)}

    @abstractmethod
    def choose(self) -> tuple[int, Request] | None:
        """A seat and its action, or None while the table's clock has the move."""

    @abstractmethod
    def turn(self) -> int: ...

    async def set_up(self) -> None:
        tokens = [new_token() for _ in range(SEATS)]
        opening = {"game": self.rules.name, "token": tokens[0]}
        async with self.session.post(f"{self.url}api/tables", json=opening) as reply:
            code = (await reply.json())["code"]
        for token in tokens:
            socket = await self.session.ws_connect(
                f"{self.url}api/tables/{code}/socket", autoping=False
            )
            hello = {"type": "hello", "token": token, "watchers": True, "patches": self.patches}
            await socket.send_json(hello)
            while (first := await socket.receive()).type is aiohttp.WSMsgType.PING:
                pass
            self.version = _decode_update(first.data).version
            self.sockets.append(socket)
        self.listen()
        for seat in range(SEATS):
            await self._ask(seat, {"type": "sit", "name": f"Player {seat}"})
        await self._ask(0, {"type": "configure", "settings": self.settings})
        await self.start()

    async def start(self) -> float:
        return await self._ask(0, {"type": "start"})

    async def read(self, seat: int, data: str) -> None:
        if data.startswith('{"type":"error"'):
            raise RuntimeError(f"The server refused a move: {data}")
        if seat == 0 and not data.startswith('{"type":"pong"'):
            self.weigh(seat, data)
            update = _decode_update(data)
            self.version = update.version or self.version
            for item in update.news:
                self._follow(item)

    def _follow(self, item: dict[str, Any]) -> None:
        if kind := self._kinds.get(item["type"]):
            self.state, _ = self.rules.apply(self.state, convert(item, kind))
            self.events += 1
        elif item.get("what") == "started":
            self.state, self.events = self.rules.start(self.state.options, SEATS), 0
            self.games += 1

    async def move(self) -> float:
        while not self.rules.outcome(self.state):
            if chosen := self.choose():
                return await self._ask(chosen[0], self.act(*chosen))
            await asyncio.sleep(0.01)
        return await self.start()

    def act(self, seat: int, action: Request) -> Request:
        turn = f"{self.games - 1}.0.{self.turn()}"
        return {"type": "act", "seat": seat, "turn": turn, "action": action}

    async def _ask(self, seat: int, request: Request) -> float:
        text = json.encode(request | {"key": f"k{next(_keys)}"}).decode()
        return await self.exchange(seat, text, f'"version":{self.version + 1},')


class CourtTable(OurTable):
    """It places any face, takes any gift that it can, and neither rerolls nor buys land."""

    rules = court_rules.RULES
    settings = {"bot_seconds": 0}
    usual_moves = 165

    def turn(self) -> int:
        return self.events

    def choose(self) -> tuple[int, Request] | None:
        state, seat = self.state, self.state.turn
        match state.phase:
            case "throw":
                return seat, {"type": "throw"}
            case "place":
                return seat, {"type": "place", "face": self.rng.choice(state.own + state.white)}
            case "favour":
                moves = map(as_json, self.rules.legal(state, seat))
                favours = [move for move in moves if move["type"] == "favour"]
                gifts = [move for move in favours if move["take"] not in ("nothing", "disgrace")]
                chosen = self.rng.choice(gifts or favours)
                return seat, {key: chosen[key] for key in chosen if key != "seat"}
        return None


class WordTable(OurTable):
    """Roll, announce, reveal. The countdown's end is a fourth commit, which counts as no move."""

    rules = word_rules.RULES
    settings = {
        "count_seconds": 0.05,
        "grace_seconds": 120,
        "silence_seconds": 600,
        "result_seconds": 600,
    }
    usual_moves = 66
    types = True

    def turn(self) -> int:
        return int(self.state.rolls)

    async def read(self, seat: int, data: str) -> None:
        # On a slow machine the table may still make a game's first roll just before we do.
        if not (self.state.rolls == 1 and '"code":"stale"' in data):
            await super().read(seat, data)

    async def start(self) -> float:
        delay = await super().start()
        await self.move()  # or the table would soon make the first roll itself, racing ours
        return delay

    def choose(self) -> tuple[int, Request] | None:
        state = self.state
        match state.phase:
            case "roll":
                return state.roller, {"type": "roll"}
            case "search":
                letters = len(fold(self._word())) or 5
                return self.rng.choice(state.playing), {"type": "announce", "letters": letters}
            case "reveal":
                return state.claim.seat, {"type": "reveal", "word": self._word()}
        return None

    async def type(self) -> None:
        """After a roll, two of the players type a word, and each keystroke is sent."""
        if self.state.phase != "search":
            return
        word, seats = self._word(), self.rng.sample(range(SEATS), _TYPISTS)
        keystrokes = [(seat, word[: typed + 1]) for typed in range(len(word)) for seat in seats]
        for seat, text in keystrokes:
            await asyncio.sleep(min(_KEYSTROKE_SECONDS, 0.8 * MOVE_SECONDS / len(keystrokes)))
            draft = self.act(seat, {"type": "draft", "text": text})
            await self.sockets[seat].send_str(json.encode(draft).decode())
            self.tally.keystrokes += 1

    def _word(self) -> str:
        """One of the shortest words, or of the shortest well-known ones. Tables differ."""
        found = solver.solve(lexicon.load("fr"), self.state.need(0))
        words = (*found.words, *found.known_words)
        return words[self.number % len(words)] if words else ""
