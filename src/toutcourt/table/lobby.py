"""Opening a table, choosing its game and settings, and starting."""

from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toutcourt import engines, strength
from toutcourt.errors import Refused
from toutcourt.game import check_seat_count
from toutcourt.record import Record, as_json, convert, walk
from toutcourt.table import checks, log, messages, names
from toutcourt.table.identity import Caller, fit_name
from toutcourt.table.log import Changes, Seat, TableSettings
from toutcourt.table.table import Table

MAX_OPENED_EVENTS = 5000


def opening(game: str, host: str | None) -> Changes:
    """A table's first entry. With no host (a TV opened it), the first to sit becomes host."""
    settings = as_json(engines.director_of(game).settings())
    return [log.Configured(game, settings, TableSettings()), log.HostChanged(host)]


def opening_from(record: Record, host: str) -> Changes:
    """The first entry of a table that goes on from a record. The host holds every seat."""
    if len(record.events) > MAX_OPENED_EVENTS:
        raise Refused("too_many_events", limit=MAX_OPENED_EVENTS)
    director = engines.director_of(record.game)
    positions = list(walk(director.rules, record))
    events = tuple(event for event, _, _ in positions if event)
    options = as_json(convert(record.options, director.rules.options, "bad_options"))
    shared = {key: options[key] for key in director.settings.__struct_fields__ if key in options}
    settings = as_json(convert(shared, director.settings, "bad_options"))
    changes: Changes = [
        log.Configured(record.game, settings, TableSettings(mode="shared")),
        log.HostChanged(host),
    ]
    profiles = director.profiles(positions[-1][1])
    seated: list[str] = []
    for index, written in enumerate(engines.replay(record).names):
        seated.append(fit_name(written, seated))
        seat = Seat(seated[-1], index, host, profile=dict(profiles.get(index, {})))
        changes.append(log.SeatSet(index, seat))
    changes.append(log.Started(options, len(record.seats), from_record=True))
    if events:
        changes.append(log.Played(events, sealed=True))
    return changes if director.rules.outcome(positions[-1][1]) else [*changes, log.Paused("away")]


def configure(table: Table, caller: Caller, request: messages.Configure, rng: Random) -> Changes:
    checks.host(table, caller.device)
    game = request.game or table.game
    current = _settings_for(table, game)
    wanted = as_json(current) | _preset(game, request.preset) | request.settings
    settings = convert(wanted, engines.director_of(game).settings, "bad_settings")
    house = convert(as_json(table.house) | request.house, TableSettings, "bad_settings")
    change = log.Adjusted(game, _differences(current, settings), _differences(table.house, house))
    # Somebody who only had the code may not replace a list that the owner typed.
    replaced = [getattr(current, key) for key in change.settings]
    if change.house or any(isinstance(old, tuple | Struct) and old for old in replaced):
        checks.trusted_host(table, caller.device)
    if "led" in change.house and caller.device != table.owner:
        raise Refused("owner_only")
    if table.match:
        _check_rules_stay(table, caller, change, settings)
    seats = _rematched_bots(table, game)
    if change.house.get("given_names"):
        seats += names.hand_out(table, house.language, rng)
    if game not in table.settings:
        return [*seats, log.Configured(game, as_json(settings), house)]
    return [] if change == log.Adjusted(table.game) else [*seats, change]


def _differences(old: Struct, new: Struct) -> dict[str, Any]:
    changed = (key for key in new.__struct_fields__ if getattr(old, key) != getattr(new, key))
    return {key: as_json(getattr(new, key)) for key in changed}


def _check_rules_stay(table: Table, caller: Caller, change: log.Adjusted, new: Struct) -> None:
    """The pace can change during a game, but not its rules."""
    director, info = table.director, table.info
    if change.game != table.game:
        raise Refused("rules_are_set")
    if director.options(replace(info, settings=new)) != director.options(info):
        raise Refused("rules_are_set")
    # A record holds no settings, so its game can be set up until it goes on.
    if not table.running or checks.match(table).just_opened:
        return
    # A lesson can be left, and a terminal seats every player at one keyboard.
    ruled = {key: value for key, value in change.settings.items() if key not in director.pace}
    moves_devices = "mode" in change.house and caller.place != "terminal"
    if ruled not in ({}, {"lesson": False}) or moves_devices or "led" in change.house:
        raise Refused("rules_are_set")


def _settings_for(table: Table, game: str) -> Struct:
    return table.settings.get(game) or engines.director_of(game).settings()


def preset_settings(game: str) -> dict[str, dict[str, Any]]:
    """Each preset with a value for every key that any of them sets, so that one undoes another."""
    director = engines.director_of(game)
    defaults = as_json(director.settings())
    keys = {key: defaults[key] for preset in director.presets.values() for key in preset}
    return {name: keys | dict(preset) for name, preset in director.presets.items()}


def _preset(game: str, name: str | None) -> dict[str, Any]:
    presets = preset_settings(game)
    if name is not None and name not in presets:
        raise Refused("no_such_preset", known=", ".join(presets))
    return presets[name] if name else {}


def _rematched_bots(table: Table, game: str) -> Changes:
    """A bot whose level the new game lacks gets the level of the same rank."""
    new = engines.director_of(game)
    return [
        log.SeatSet(index, replace(seat, bot=_of_same_rank(seat.bot, table, new.levels)))
        for index, seat in enumerate(table.seats)
        if seat.bot and seat.bot not in new.levels and not (new.scale and strength.number(seat.bot))
    ]


def _of_same_rank(level: str, table: Table, new: tuple[str, ...]) -> str:
    if points := strength.number(level):
        return new[(points - 1) * len(new) // strength.STRONGEST]
    old = table.director.levels
    return new[old.index(level) * len(new) // len(old)]


def start(table: Table, device: str, request: messages.Start) -> Changes:
    checks.host(table, device)
    if table.running:
        raise Refused("already_started")
    game = request.game or table.game
    director, settings = engines.director_of(game), _settings_for(table, game)
    info = table.info_for(game, settings, table.house)
    staying = tuple(p for p, seat in zip(info.players, table.seats, strict=True) if not seat.left)
    options = director.options(replace(info, players=staying))
    director.rules.start(options, len(staying))
    check_seat_count(
        len(staying), range(director.rules.seats[0], director.most_seats(settings) + 1)
    )
    # Bots come first, since closing a game writes the tally into the seats.
    changes = _rematched_bots(table, game)
    if table.match:
        changes += _closing(table)
    if game not in table.settings:
        changes.append(log.Configured(game, as_json(settings), table.house))
    elif game != table.game:
        changes.append(log.Adjusted(game))
    return [*changes, log.Started(as_json(options), len(staying))]


def to_lobby(table: Table, device: str, request: messages.ToLobby) -> Changes:
    checks.host(table, device)
    checks.match(table)
    return _closing(table)


def _closing(table: Table) -> Changes:
    gone = [index for index, seat in enumerate(table.seats) if seat.left]
    return [log.Closed(), *map(log.SeatRemoved, reversed(gone))]
