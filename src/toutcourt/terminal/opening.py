"""Which table to play at: a new one, or one that was left unfinished."""

import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from string import ascii_uppercase
from typing import Any

from toutcourt import catalog
from toutcourt.errors import Refused
from toutcourt.remote.robot import pilot_for
from toutcourt.runner import Runner
from toutcourt.simulate.players import is_own, seat_name
from toutcourt.store import Store, file_of, open_store
from toutcourt.table import lobby, log, messages, requests
from toutcourt.table.identity import Caller, clean_code, digest, new_token
from toutcourt.table.table import Table
from toutcourt.terminal.scene import OWN_BOT

PASS_SECONDS = 3600
_LATEST_TABLES = 50  # among which an unfinished one is looked for


@dataclass(frozen=True)
class NewGame:
    game: str
    people: Sequence[str]
    bots: Sequence[str]  # each a level, or somebody's own as `file.py:Class`
    preset: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    profiles: Sequence[tuple[str, dict[str, Any]]] = ()  # by a player's name


def first_entry(wanted: NewGame) -> log.Changes:
    """A table ready to play, tried out in memory so that a refused game leaves nothing behind."""
    caller, table = Caller(digest(new_token()), ""), Table("")
    changes = lobby.opening(wanted.game, caller.device)
    table.apply(log.Entry(0, changes))

    def ask(message: messages.Message, caller: Caller = caller) -> None:
        if entry := requests.decide(table, caller, message, time.time(), Random()):
            table.apply(entry)
            changes.extend(c for c in entry.changes if not isinstance(c, log.Arrived))

    house = {"mode": "shared" if len(wanted.people) > 1 else "phones", "pass_seconds": PASS_SECONDS}
    ask(messages.Configure(preset=wanted.preset, settings=dict(wanted.settings), house=house))
    for name in wanted.people:
        ask(messages.Sit(name))
    for bot, letter in zip(wanted.bots, cycle(ascii_uppercase)):
        if is_own(bot):
            pilot_for(wanted.game, bot, 0)
            ask(messages.Sit(seat_name(bot)), Caller(f"{OWN_BOT}{len(table.seats)}", ""))
        else:
            # Not numbered: "Robot 2 6" is a poor way to give a score.
            ask(messages.AddBot(bot, f"Robot {letter}" if len(wanted.bots) > 1 else "Robot"))
    for name, profile in wanted.profiles:
        ask(messages.EditSeat(_seat_named(table, name), profile=profile))
    ask(messages.Start())
    ask(messages.Pause())  # until the screen is up
    return changes


def _seat_named(table: Table, name: str) -> int:
    names = [seat.name for seat in table.seats]
    for index, known in enumerate(names):
        if known.casefold() == name.strip().casefold():
            return index
    raise Refused("terminal_no_player", found=name[:40], known=", ".join(names))


def store_for(wanted: NewGame | str, database: str | None) -> Store:
    """Resuming makes no file, since its name may be mistyped."""
    if isinstance(wanted, str) and (path := file_of(database)) and not os.path.lexists(path):
        if wanted:
            clean_code(wanted)
        raise Refused("terminal_no_store", store=os.path.realpath(path))
    return open_store(database)


async def table_for(runner: Runner, wanted: NewGame | str) -> str:
    """The code of a new game, of the table with this code, or for "" of the last game left."""
    if isinstance(wanted, NewGame):
        return await runner.open_table(first_entry(wanted))
    if wanted:
        code = clean_code(wanted)
        table = await runner.table(code)
        if table.game not in catalog.having("lines"):
            raise Refused("terminal_no_front", game=table.game)
        if table.director.needs_browser(table.info.settings):
            raise Refused("browser_only_saved", code=code)
        if any(device in table.nodes for device in table.devices()):
            raise Refused("terminal_in_use")
        return code
    for code in await runner.recent(_LATEST_TABLES):
        try:
            table = await runner.peek(code)
        except Refused:  # one damaged table must not hide the others
            continue
        has_front = table.game in catalog.having("lines")
        if table.running and has_front and not table.director.needs_browser(table.info.settings):
            return await table_for(runner, code)
    raise Refused("terminal_nothing_saved", store=runner.journal.store.name)
