"""Requests during a game: its own actions, pausing, and undoing by agreement."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random
from typing import Any, get_args

from toutcourt.director import ABSENT_SECONDS, LEADER, Actor, Director, Step, all_of, any_of
from toutcourt.errors import Refused
from toutcourt.record import convert
from toutcourt.table import checks, log, messages, roles
from toutcourt.table.log import Changes
from toutcourt.table.table import Table, UndoPoll


def act(table: Table, device: str, request: messages.Act, now: float, rng: Random) -> Changes:
    if request.seat == LEADER and (table.leader or device == table.host):
        return _command(table, device, request, now, rng)
    seat = checks.seat_to_play(table, device, request.seat)
    match = checks.match(table)
    director = match.director
    action = _action(director, request.action)
    if seat.bot:
        raise Refused("bot_is_playing")
    if request.turn != table.turn:
        raise Refused("stale")
    if request.seat >= match.starters and request.seat >= match.size:
        raise Refused("not_in_yet")
    member = seat.member_on(device)
    is_host, is_leader = device == table.host, device == table.leader
    actor = Actor(request.seat, now, rng, is_host, member.id if member else None, is_leader)
    steps = director.request(match.play, table.info, action, actor)
    if not all_of(steps, director.secrets):
        _check_not_stopped(table)
        if request.seat >= match.starters or member:
            checks.not_among_latecomers(table)
    return played(table, steps, now, request.seat)


def _command(table: Table, device: str, request: messages.Act, now: float, rng: Random) -> Changes:
    checks.host(table, device)
    match = checks.match(table)
    action = _action(match.director, request.action)
    if request.turn != table.turn:
        raise Refused("stale")
    _check_not_stopped(table)
    actor = Actor(LEADER, now, rng, is_host=True, is_leader=device == table.leader)
    return played(table, match.director.command(match.play, table.info, action, actor), now, LEADER)


def _action(director: Director[Any, Any], written: Any) -> Any:
    """msgspec would study the whole union of actions each time, so name the one that is meant."""
    tag = written.get("type") if isinstance(written, dict) else None
    kind = _actions_by_tag(director).get(tag) if isinstance(tag, str) else None
    return convert(written, kind or director.actions, "bad_message")


@cache
def _actions_by_tag(director: Director[Any, Any]) -> dict[str, Any]:
    return {kind.__struct_config__.tag: kind for kind in get_args(director.actions)}


def _check_not_stopped(table: Table) -> None:
    if table.pause or table.undo_poll:
        raise Refused("paused" if table.pause else "undo_pending")


def played(table: Table, steps: Sequence[Step], now: float, by: int | None = None) -> Changes:
    """The change that stores these steps, once the rules have agreed to each of them."""
    match = checks.match(table)
    match.after(steps, now)
    director = match.director
    # A referee may enter any dice anyway, so those thrown for a bot need not seal a mistake in.
    sealed = table.house.mode != "referee" and any_of(steps, director.throws)
    slip = by is not None and any_of(steps, director.slips)
    return [log.Played(tuple(steps), by, sealed, slip)] if steps else []


def react(table: Table, device: str, request: messages.React) -> Changes:
    checks.own_seat(table, device, request.seat)
    checks.allowed(table, device)
    return [log.Reacted(request.seat, request.reaction)]


def pause(table: Table, device: str, request: messages.Pause) -> Changes:
    checks.member(table, device)
    checks.allowed(table, device, table.house.players_pause)
    if checks.match(table).outcome:
        raise Refused("game_over")
    by = None if device == table.leader else next(iter(table.seats_of(device)), None)
    if table.pause is None:
        return [log.Paused("asked", by)]
    # A restart's pause would end by itself. The countdown starts again, as it would have then.
    takes_over = table.pause.reason == "interrupted" and table.leader in (None, device)
    return [log.Resumed(), log.Paused("asked", by)] if takes_over else []


def resume(table: Table, device: str, request: messages.Resume) -> Changes:
    checks.member(table, device)
    if table.pause is None:
        return []
    # A pause that the leader asked for is the leader's to end.
    checks.allowed(table, device, table.house.players_pause and table.pause.by is not None)
    if device not in roles.regulars(table):
        checks.not_among_latecomers(table)
    return [log.Resumed(carries_on=table.pause.reason == "asked")]


def undo_voters(table: Table) -> set[str]:
    """Those who were there when it was asked stay voters, since a reload is no answer."""
    poll = table.undo_poll
    return _voters_among(table, poll.present.union(table.nodes) if poll else table.nodes)


def undo_passes_at(table: Table, poll: UndoPoll) -> float | None:
    """It passes without a last answer, a while after those who had not answered have left."""
    if not _voters_among(table, table.nodes) <= set(poll.agreed):
        return None
    silent = undo_voters(table) - set(poll.agreed)
    ends = (max(table.left_at[device], poll.since) + ABSENT_SECONDS for device in silent)
    return max(ends, default=poll.since)


def _voters_among(table: Table, present: Collection[str]) -> set[str]:
    """The people who are playing and present, and the one whose move it was, present or not.

    A leader decides alone.
    """
    match = checks.match(table)
    if table.leader:
        return {table.leader}
    mover = match.undo_points[-1].mover
    return {
        device
        for index, seat in enumerate(table.seats[: match.size])
        for device in seat.devices
        if not seat.bot and (device in present or (index == mover and not seat.team))
    }


def ask_undo(table: Table, device: str, now: float) -> Changes:
    checks.member(table, device)
    checks.allowed(table, device, table.house.players_undo)
    if table.undo_poll:
        raise Refused("undo_pending")
    if not checks.match(table).can_undo:
        raise Refused("nothing_to_undo")
    return _agree(table, device, _voters_among(table, table.lately_present(now)))


def answer_undo(table: Table, device: str, request: messages.AnswerUndo) -> Changes:
    poll = table.undo_poll
    if poll is None:
        raise Refused("nothing_to_answer")
    if device not in undo_voters(table) and device != poll.agreed[0]:
        raise Refused("not_seated")
    if not request.yes:
        return [log.UndoSettled(undone=False, carries_on=True)]
    if device in poll.agreed:
        return []
    return _agree(table, device, undo_voters(table) - set(poll.agreed))


def _agree(table: Table, device: str, awaited: set[str]) -> Changes:
    return undo(table) if awaited <= {device} else [log.UndoAgreed(device)]


def undo(table: Table) -> Changes:
    """What was typed since is stored again, for a player who is not there to send it."""
    match = checks.match(table)
    typed = match.director.typed_since(match.play, match.undo_points[-1].before, table.info)
    return [log.UndoSettled(undone=True), *([log.Played(tuple(typed), None)] if typed else [])]
