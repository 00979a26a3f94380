"""Opening a table, and reading one without sitting at it."""

import re
import time
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from toutcourt import __version__, engines, i18n, record
from toutcourt.errors import Refused
from toutcourt.runner import history
from toutcourt.service import replays
from toutcourt.service.calls import Call, File, Route, check_key, decode
from toutcourt.service.summaries import Summary
from toutcourt.table import lobby, views
from toutcourt.table.identity import clean_code, digest

MAX_SUMMARIES = 100
GAMES_A_PAGE = 50
_MAX_OPENING_BYTES = record.MAX_BYTES * 4 // 3 + 1000  # a record in base64


class Nothing(Struct):
    pass


class Upload(Struct):
    body: bytes


class AtTable(Struct):
    code: str
    game: str | None = None  # which of its games, by number; by default, the latest
    key: str = ""  # from the host's welcome

    def number(self) -> int | None:
        return _game_number(self.game)


class GamesWanted(Struct):
    code: str
    before: str | None = None  # a game's number, to get only one page


class Result(Struct, frozen=True, omit_defaults=True):
    """Where one of a table's games stood when it was put away, or stands now."""

    number: int
    game: str
    names: tuple[str, ...]
    over: bool
    winners: tuple[int, ...]
    started_at: float | None
    unranked: bool = False


class Opening(Struct):
    token: str
    game: str | None = None
    host: bool = True
    record: bytes | None = None
    password: str = ""


class SummariesWanted(Struct):
    token: str
    codes: Annotated[list[str], Meta(max_length=MAX_SUMMARIES)]


class Info(Struct):
    version: str
    games: dict[str, views.GameView]
    languages: tuple[str, ...]
    address: str
    local: bool
    at_server: bool
    language_names: dict[str, str]  # each in its own words
    can_share: bool = False
    public_link: str | None = None


_OPENING = msgspec.json.Decoder(Opening)
_SUMMARIES_WANTED = msgspec.json.Decoder(SummariesWanted)


def _game_number(written: str | None) -> int | None:
    if written is not None and not re.fullmatch("[0-9]{1,9}", written):
        raise Refused("no_such_game")
    return None if written is None else int(written)


async def info(call: Call, asked: Nothing) -> Info:
    address, local = call.visitor.invitation()
    names = {code: i18n.translate(code, "language.name") for code in i18n.LANGUAGES}
    at_server, sharing = call.visitor.at_server, call.visitor.sharing()
    games = views.games()
    return Info(__version__, games, i18n.LANGUAGES, address, local, at_server, names, *sharing)


async def open_table(call: Call, asked: Upload) -> dict[str, str]:
    call.visitor.spend("tables")
    opening = decode(asked.body, _OPENING)
    call.visitor.check_password(opening.password)
    device = digest(opening.token)
    if opening.record is not None:
        changes = await call.in_worker(replays.opening_of, opening.record, device)
    elif opening.game is not None:
        changes = lobby.opening(opening.game, device if opening.host else None)
    else:
        raise Refused("bad_message", reason="it needs a `game` or a `record`")
    return {"code": await call.service.runner.open_table(changes)}


async def show_table(call: Call, asked: AtTable) -> dict[str, views.RoomView]:
    return {"room": views.room(await call.table(asked.code))}


async def summarise(call: Call, asked: Upload) -> list[Summary]:
    wanted = decode(asked.body, _SUMMARIES_WANTED)
    device, codes, started = digest(wanted.token), {}, time.monotonic()
    for written in wanted.codes:
        with suppress(Refused):
            codes[clean_code(written)] = True
    call.visitor.spend("slow_requests", 1 + len(codes) / 20)
    found = await call.service.summaries.of(device, list(codes))
    if len(found) < len(codes):
        await call.visitor.hide_timing(started)
    return found


async def list_recent(call: Call, asked: Nothing) -> list[Summary]:
    """For a family that has lost its tokens, and the table's code with them."""
    if not call.visitor.at_server:
        raise Refused("server_machine_only")
    return await call.service.summaries.recent()


async def list_games(call: Call, asked: GamesWanted) -> list[Result]:
    table, before = await call.table(asked.code), _game_number(asked.before)
    oldest = 0 if before is None else min(before, table.number + 1) - GAMES_A_PAGE
    call.look_back(table, oldest)
    found = []
    try:
        async for game in history.games(call.service.runner.journal, table):
            if before is None or game.number < before:
                found.append(msgspec.convert(game, Result, from_attributes=True))
            if before is not None and len(found) == GAMES_A_PAGE:
                break
    except Refused as refusal:
        # A page ends at a damaged shelf, and the next page is refused.
        if refusal.code != "table_damaged" or before is None or not found:
            raise
    return found[::-1]


async def download_record(call: Call, asked: AtTable) -> File:
    table = await call.table(asked.code)
    game, found = await call.record(table, asked.number())
    director = engines.director_of(found.game)
    options = msgspec.convert(found.options, director.rules.options)
    if table.house.led or director.has_private_record(options):
        check_key(table, asked.key)
    return File(record.dump_record(found), name=f"{found.game}-{table.code}{game.file_suffix}.json")


async def replay_game(call: Call, asked: AtTable) -> File:
    table = await call.table(asked.code)
    game, found = await call.record(table, asked.number())
    shown_as = views.presentation(table, game)
    return File(await call.in_worker(replays.packed_replay, found, shown_as), gzipped=True)


async def replay_file(call: Call, asked: Upload) -> File:
    return File(await call.in_worker(replays.packed_replay, asked.body), gzipped=True)


ROUTES = (
    Route("api/info", info),
    Route("api/tables", open_table, _MAX_OPENING_BYTES, creates=True),
    Route("api/tables/{code}", show_table),
    Route("api/summaries", summarise, 100 * MAX_SUMMARIES),
    Route("api/recent", list_recent),
    Route("api/tables/{code}/games", list_games),
    Route("api/tables/{code}/record", download_record),
    Route("api/tables/{code}/replay", replay_game),
    Route("api/replay", replay_file, record.MAX_BYTES),
)
