"""Requests during a game: its own actions, pausing, and undoing by agreement."""

from collections.abc import Sequence
from random import Random

from toutcourt.director import Actor, Step
from toutcourt.errors import Refused
from toutcourt.record import convert
from toutcourt.table import checks, log, messages, roles
from toutcourt.table.log import Changes
from toutcourt.table.table import Table


def act(table: Table, device: str, request: messages.Act, now: float, rng: Random) -> Changes:
    seat = checks.own_seat(table, device, request.seat)
    match = checks.match(table)
    director = match.director
    action = convert(request.action, director.actions, "bad_message")
    if seat.bot:
        raise Refused("bot_is_playing")
    if request.turn != table.turn:
        raise Refused("stale")
    if request.seat >= match.starters and request.seat >= match.size:
        raise Refused("not_in_yet")
    actor = Actor(request.seat, now, rng, is_host=device == table.host)
    steps = director.request(match.play, table.info, action, actor)
    if not all(isinstance(step, director.secrets) for step in steps):
        if table.pause or table.undo_poll:
            raise Refused("paused" if table.pause else "undo_pending")
        if request.seat >= match.starters:
            checks.not_among_latecomers(table)
    return played(table, steps, now, request.seat)


def played(table: Table, steps: Sequence[Step], now: float, by: int | None = None) -> Changes:
    """The change that stores these steps, once the rules have agreed to each of them."""
    match = checks.match(table)
    match.after(steps, now)
    director = match.director
    # A referee may enter any dice anyway, so those thrown for a bot need not seal a mistake in.
    sealed = table.house.mode != "referee" and any(isinstance(s, director.throws) for s in steps)
    slip = by is not None and any(isinstance(step, director.slips) for step in steps)
    return [log.Played(tuple(steps), by, sealed, slip)] if steps else []


def react(table: Table, device: str, request: messages.React) -> Changes:
    checks.own_seat(table, device, request.seat)
    return [log.Reacted(request.seat, request.reaction)]


def pause(table: Table, device: str, request: messages.Pause) -> Changes:
    checks.member(table, device)
    if checks.match(table).outcome:
        raise Refused("game_over")
    return [] if table.pause else [log.Paused("asked", next(iter(table.seats_of(device)), None))]


def resume(table: Table, device: str, request: messages.Resume) -> Changes:
    checks.member(table, device)
    if table.pause is None:
        return []
    if device not in roles.regulars(table):
        checks.not_among_latecomers(table)
    return [log.Resumed(carries_on=table.pause.reason == "asked")]


def undo_voters(table: Table) -> set[str]:
    """The people who are playing and present, and the one whose move it was, present or not."""
    match = checks.match(table)
    mover = match.undo_points[-1].mover
    return {
        seat.device
        for index, seat in enumerate(table.seats[: match.size])
        if seat.device and not seat.bot and (index == mover or seat.device in table.nodes)
    }


def ask_undo(table: Table, device: str, request: messages.AskUndo) -> Changes:
    checks.member(table, device)
    if table.undo_poll:
        raise Refused("undo_pending")
    if not checks.match(table).can_undo:
        raise Refused("nothing_to_undo")
    return _agree(table, device, ())


def answer_undo(table: Table, device: str, request: messages.AnswerUndo) -> Changes:
    poll = table.undo_poll
    if poll is None:
        raise Refused("nothing_to_answer")
    if device not in undo_voters(table) and device != poll.agreed[0]:
        raise Refused("not_seated")
    if not request.yes:
        return [log.UndoSettled(undone=False, carries_on=True)]
    return [] if device in poll.agreed else _agree(table, device, poll.agreed)


def _agree(table: Table, device: str, already: tuple[str, ...]) -> Changes:
    if undo_voters(table) <= {device, *already}:
        return [log.UndoSettled(undone=True)]
    return [log.UndoAgreed(device)]
