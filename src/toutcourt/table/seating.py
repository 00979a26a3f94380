"""Requests about seats: taking one, leaving it to a bot, and moving it to another device."""

import hmac
from itertools import count
from typing import Any

from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.record import as_json, convert
from toutcourt.table import checks, log, messages
from toutcourt.table.identity import clean_name, digest, handle
from toutcourt.table.log import Changes, Seat
from toutcourt.table.table import Table

MAX_CLAIMS = 24


def sit(table: Table, device: str, request: messages.Sit) -> Changes:
    if table.house.locked and device != table.host:
        raise Refused("table_locked")
    profile = _profile(table, {}, request.profile)
    changes: Changes = [_new_seat(table, request.name, device=device, profile=profile)]
    return changes if table.host else [*changes, log.HostChanged(device)]


def add_bot(table: Table, device: str, request: messages.AddBot) -> Changes:
    checks.host(table, device)
    return [_new_seat(table, request.name, bot=checks.level(table, request.level))]


def _new_seat(table: Table, name: str, **holder: Any) -> log.SeatSet:
    if table.running and not table.director.joins_late:
        raise Refused("already_started")
    most = table.director.rules.seats[-1]
    if len(table.seats) >= most:
        raise Refused("table_full", most=most)
    colours = {seat.colour for seat in table.seats}
    colour = next(colour for colour in count() if colour not in colours)
    name = clean_name(name, (seat.name for seat in table.seats))
    return log.SeatSet(len(table.seats), Seat(name, colour, **holder))


def _profile(table: Table, current: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    """Keys that belong to another game are kept, for a rematch in that game."""
    if not patch:
        return current
    checked = convert(current | patch, table.director.profile, "bad_settings")
    return current | dict(as_json(checked))


def edit_seat(table: Table, device: str, request: messages.EditSeat) -> Changes:
    seat = checks.own_seat_or_host(table, device, request.seat)
    if request.name is not None:
        others = (other.name for other in table.seats if other is not seat)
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
    seat = checks.own_seat_or_host(table, device, request.seat)
    changes: Changes = [log.SeatRemoved(request.seat)]
    if table.match and request.seat < table.match.size:
        bot = seat.bot or table.director.levels[len(table.director.levels) // 2]
        changes = [log.SeatSet(request.seat, replace(seat, device=None, bot=bot))]
    heirs = [other for other in table.devices() if other != device]
    if heirs and device == table.host and table.seats_of(device) == [request.seat]:
        changes.append(log.HostChanged(min(heirs, key=lambda heir: heir not in table.nodes)))
    return changes


def stand_in(table: Table, device: str, request: messages.StandIn) -> Changes:
    checks.member(table, device)
    seat = checks.seat(table, request.seat)
    if seat.device != device:
        checks.host(table, device)
        if table.attended(seat):
            raise Refused("still_here")
    return [log.SeatSet(request.seat, replace(seat, bot=checks.level(table, request.level)))]


def take_back(table: Table, device: str, request: messages.TakeBack) -> Changes:
    seat = checks.own_seat(table, device, request.seat)
    return [log.SeatSet(request.seat, replace(seat, bot=None))]


def claim(table: Table, device: str, request: messages.ClaimSeat) -> Changes:
    seat = checks.seat(table, request.seat)
    if seat.device == device:
        raise Refused("already_yours")
    if device not in table.claims and len(table.claims) >= MAX_CLAIMS:
        raise Refused("too_many_claims")
    return [log.Claimed(device, seat.colour)]


def claimed_seat(table: Table, claimant: str) -> int:
    colour, _ = table.claims[claimant]
    return next(index for index, seat in enumerate(table.seats) if seat.colour == colour)


def answer_claim(table: Table, device: str, request: messages.AnswerClaim) -> Changes:
    claimant = next((other for other in table.claims if handle(other) == request.device), None)
    if claimant is None:
        raise Refused("nothing_to_answer")
    index = claimed_seat(table, claimant)
    if claimant == device and not request.yes:
        return [log.ClaimClosed(claimant)]
    seat = checks.own_seat_or_host(table, device, index)
    # Or a host could help themselves to the seat of somebody who is playing.
    if request.yes and claimant == device and seat.device and table.attended(seat):
        raise Refused("still_here")
    return [log.ClaimClosed(claimant), *(_move(table, [index], claimant) if request.yes else [])]


def offer_pass(table: Table, device: str, request: messages.OfferPass) -> Changes:
    checks.member(table, device)
    return [log.PassSet(device, digest(request.secret))]


def use_pass(table: Table, device: str, request: messages.UsePass, now: float) -> Changes:
    shown = digest(request.secret)
    for giver, (expected, since) in table.passes.items():
        if hmac.compare_digest(shown, expected) and now < since + table.house.pass_seconds:
            return [log.PassSet(giver, None), *_hand_over(table, giver, device)]
    raise Refused("bad_pass")


def _hand_over(table: Table, giver: str, receiver: str) -> Changes:
    """Move every seat of one device, and its role as host, to another."""
    changes = _move(table, table.seats_of(giver), receiver)
    return [*changes, log.HostChanged(receiver)] if giver == table.host else changes


def _move(table: Table, indices: list[int], receiver: str) -> Changes:
    changes: Changes = [
        log.SeatSet(index, replace(table.seats[index], device=receiver, bot=None))
        for index in indices
    ]
    if table.host is None or (indices and table.seats_of(table.host) == indices):
        changes.append(log.HostChanged(receiver))
    return changes
