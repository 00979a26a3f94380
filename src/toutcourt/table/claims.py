"""Moving a seat to another device: by asking for it, or by showing a secret."""

import hmac

from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.table import checks, log, messages
from toutcourt.table.identity import Caller, digest, handle
from toutcourt.table.log import Changes
from toutcourt.table.table import Table

MAX_CLAIMS = 24


def claim(table: Table, device: str, request: messages.ClaimSeat) -> Changes:
    seat = checks.seat(table, request.seat)
    if seat.device == device:
        raise Refused("already_yours")
    if seat.team:
        raise Refused("not_your_seat")
    if seat.former == device:
        return _move(table, [request.seat], device)
    if device not in table.claims and len(table.claims) >= MAX_CLAIMS:
        raise Refused("too_many_claims")
    return [log.Claimed(device, seat.colour)]


def claimed_seat(table: Table, claimant: str) -> int:
    colour, _ = table.claims[claimant]
    return next(index for index, seat in enumerate(table.seats) if seat.colour == colour)


def answer_claim(table: Table, caller: Caller, request: messages.AnswerClaim) -> Changes:
    claimant = next((other for other in table.claims if handle(other) == request.device), None)
    if claimant is None:
        raise Refused("nothing_to_answer")
    index, device = claimed_seat(table, claimant), caller.device
    seat = table.seats[index]
    if caller.place == "elsewhere" and (claimant != device or request.yes):
        checks.own_seat_or_trusted_host(table, device, index)
    if not request.yes:
        return [log.ClaimClosed(claimant)]
    # Or a host could help themselves to the seat of somebody who is playing.
    if claimant == device and seat.device and table.attended(seat):
        raise Refused("still_here")
    former = None if seat.device == device else seat.device or seat.former
    return [log.ClaimClosed(claimant), *_move(table, [index], claimant, former)]


def offer_pass(table: Table, device: str, request: messages.OfferPass) -> Changes:
    checks.member(table, device)
    secret = digest(request.secret)
    if not request.lasting:
        return [log.PassSet(device, secret)]
    if secret in table.links:
        return []
    return [*_relink(table, device, None), log.LinkSet(secret, device)]


def use_pass(table: Table, device: str, request: messages.UsePass, now: float) -> Changes:
    shown = digest(request.secret)
    for giver, (expected, since) in table.passes.items():
        if hmac.compare_digest(shown, expected) and now < since + table.house.pass_seconds:
            return [log.PassSet(giver, None), *_give_all(table, giver, device)]
    holder = table.links.get(shown)
    if holder is None or not (
        _seats_due(table, holder) or table.seats_of(holder) or holder == table.owner
    ):
        raise Refused("bad_pass")
    return _give_all(table, holder, device)


def _seats_due(table: Table, device: str) -> list[int]:
    return [n for n, seat in enumerate(table.seats) if device in (seat.device, seat.former)]


def _give_all(table: Table, giver: str, receiver: str) -> Changes:
    """Move every seat of one device to another, with its personal links and its role."""
    seats = [n for n in _seats_due(table, giver) if table.seats[n].device != receiver]
    changes = _move(table, seats, receiver)
    if giver == receiver:
        return changes
    changes += _move_members(table, giver, receiver)
    if giver in (table.owner, table.host):
        changes.append(log.HostChanged(receiver, acting=giver != table.owner))
    return [*changes, *_relink(table, giver, receiver)]


def _move_members(table: Table, giver: str, receiver: str) -> Changes:
    def moved(member: log.Member) -> log.Member:
        return replace(member, device=receiver) if member.device == giver else member

    return [
        log.SeatSet(index, replace(seat, members=tuple(map(moved, seat.members))))
        for index, seat in enumerate(table.seats)
        if seat.member_on(giver)
    ]


def _relink(table: Table, old: str, new: str | None) -> Changes:
    return [log.LinkSet(secret, new) for secret, device in table.links.items() if device == old]


def _move(table: Table, indices: list[int], receiver: str, former: str | None = None) -> Changes:
    """A role goes with its holder's last seats, unless a fellow player is only taking those on."""
    moved = {"device": receiver, "bot": None, "former": former, "left": False, "program": False}
    changes: Changes = [log.SeatSet(n, replace(table.seats[n], **moved)) for n in indices]

    def is_emptied(device: str) -> bool:
        return bool(indices) and device != table.leader and table.seats_of(device) == indices

    taken_on = former is not None and bool(table.seats_of(receiver))
    if table.owner is None or (is_emptied(table.owner) and not taken_on):
        changes.append(log.HostChanged(receiver))
    elif table.host and table.host != table.owner and is_emptied(table.host):
        changes.append(log.HostChanged(receiver, acting=True))
    return changes
