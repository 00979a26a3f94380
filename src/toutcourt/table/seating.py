"""Requests about who is at the table: sitting, leaving, bots that stand in, and the host."""

from itertools import count
from random import Random
from typing import Any

from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.record import as_json, convert
from toutcourt.table import checks, log, messages, names, roles, teams
from toutcourt.table.identity import clean_name, handle
from toutcourt.table.log import Changes, Seat
from toutcourt.table.people import MOST_PEOPLE
from toutcourt.table.table import Table


def sit(table: Table, device: str, request: messages.Sit, rng: Random) -> Changes:
    if table.house.locked and device != table.host:
        raise Refused("table_locked")
    is_led = table.leader not in (None, device)
    if is_led and table.seats_of(device):
        raise Refused("already_seated")
    sits_apart = request.program or device == table.leader
    is_named = table.house.given_names and not sits_apart
    name = names.for_player(table, rng) if is_named else request.name
    if teams.open_teams(table) and not sits_apart:
        changes = teams.join(table, device, clean_name(name, names.taken(table)), request.team)
    else:
        profile = {} if is_led else _profile(table, {}, request.profile)
        changes = [_new_seat(table, name, device=device, profile=profile, program=request.program)]
    return changes if table.host else [*changes, log.HostChanged(device)]


def add_bot(table: Table, device: str, request: messages.AddBot) -> Changes:
    checks.host(table, device)
    return [_new_seat(table, request.name, bot=checks.level(table, request.level))]


def _new_seat(table: Table, name: str, **holder: Any) -> log.SeatSet:
    if table.running and not table.director.joins_late:
        raise Refused("already_started")
    # A class may gather first, and be dealt into teams that fit the game afterwards.
    most = MOST_PEOPLE if table.leader and not table.match else table.most_seats
    if len(table.seats) >= most:
        raise Refused("table_full", most=most)
    checks.room_for_one_more(table)
    colours = {seat.colour for seat in table.seats}
    colour = next(colour for colour in count() if colour not in colours)
    name = clean_name(name, names.taken(table))
    return log.SeatSet(len(table.seats), Seat(name, colour, **holder))


def _profile(table: Table, current: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    """Keys that belong to another game are kept, for a rematch in that game."""
    if not patch:
        return current
    checked = convert(current | patch, table.director.profile, "bad_settings")
    return current | dict(as_json(checked))


def edit_seat(table: Table, device: str, request: messages.EditSeat) -> Changes:
    checks.allowed(table, device)
    if request.member is not None:
        return teams.rename(table, device, request.member, request.name or "")
    seat = checks.seat_to_change(table, device, request.seat)
    if request.name is not None:
        others = (other for other in names.taken(table) if other != seat.name)
        seat = replace(seat, name=clean_name(request.name, others))
    if request.level is not None and seat.bot:
        seat = replace(seat, bot=checks.level(table, request.level))
    if request.profile:
        # In a game, only the host may make things easier for somebody.
        if table.running:
            checks.host(table, device)
        seat = replace(seat, profile=_profile(table, seat.profile, request.profile))
    return [log.SeatSet(request.seat, seat)]


def remove(table: Table, device: str, request: messages.Remove) -> Changes:
    if request.member is not None:
        return teams.remove(table, device, request.member)
    seat = checks.seat_to_change(table, device, request.seat)
    changes: Changes = [log.SeatRemoved(request.seat)]
    if table.match and request.seat < table.match.size:
        levels, is_kept = table.director.levels, table.director.needs_stand_in(table.info)
        bot = (seat.bot or levels[len(levels) // 2]) if is_kept else None
        former = seat.former if device in (seat.device, table.owner) else seat.device or seat.former
        emptied = replace(seat, device=None, members=(), bot=bot, former=former, left=True)
        changes = [log.SeatSet(request.seat, emptied)]
    if device == table.host == seat.device and table.seats_of(device) == [request.seat]:
        changes += _succession(table, device)
    return changes


def _succession(table: Table, leaver: str) -> Changes:
    """The table goes to the player of longest standing, and not just to whoever is there."""
    others = [other for other in (*roles.regulars(table), *table.devices()) if other != leaver]
    if not others or table.leader:
        return []
    changes: Changes = [log.HostChanged(others[0])]
    if others[0] not in table.nodes and (deputies := roles.deputies(table)):
        changes.append(log.HostChanged(deputies[0], acting=True))
    return changes


def stand_in(table: Table, device: str, request: messages.StandIn) -> Changes:
    checks.member(table, device)
    checks.allowed(table, device)
    seat = checks.seat(table, request.seat)
    if seat.device != device:
        checks.host(table, device)
        if table.attended(seat):
            raise Refused("still_here")
    return [log.SeatSet(request.seat, replace(seat, bot=checks.level(table, request.level)))]


def take_back(table: Table, device: str, request: messages.TakeBack) -> Changes:
    seat = checks.own_seat(table, device, request.seat)
    return [log.SeatSet(request.seat, replace(seat, bot=None))]


def hand_over(table: Table, device: str, request: messages.HandOver) -> Changes:
    checks.host(table, device)
    if device != table.owner:
        raise Refused("owner_only")
    if table.leader:
        raise Refused("leader_only")
    heir = next(iter(checks.seat(table, request.seat).devices), None)
    if heir is None:
        raise Refused("bot_is_playing")
    return [] if heir == device else [log.HostChanged(heir)]


def send_away(table: Table, device: str, request: messages.SendAway) -> Changes:
    checks.trusted_host(table, device)
    if any(other and handle(other) == request.device for other in (table.owner, *table.devices())):
        raise Refused("has_a_seat")
    closed = [log.ClaimClosed(other) for other in table.claims if handle(other) == request.device]
    return [*closed, log.SentAway(request.device)]
