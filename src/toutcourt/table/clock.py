"""What a table does by itself. The next alarm is derived from its state, so it fires once."""

from collections.abc import Iterator
from random import Random
from typing import Any

from toutcourt.director import REST, Alarm
from toutcourt.table import log, playing, roles
from toutcourt.table.log import Changes
from toutcourt.table.table import Table

# An alarm this late means that the machine slept or its disk failed: nobody should pay for it.
LATE_SECONDS = 10
# A class or a team waits for nobody in particular, but its devices need this long to try again.
RETURN_SECONDS = 5

_NEW_HOST, _CLAIM_LAPSES, _DESERTED, _BACK, _UNDO_PASSES, _UNDO_LAPSES = (
    f"table.{kind}" for kind in ("host", "claim", "deserted", "back", "undo", "no_undo")
)


def next_alarm(table: Table) -> Alarm | None:
    return min(_alarms(table), key=lambda alarm: alarm.at, default=None)


def _alarms(table: Table) -> Iterator[Alarm]:
    house = table.house
    if table.host and table.host not in table.nodes and roles.deputies(table):
        yield Alarm(table.left_at[table.host] + house.host_seconds, _NEW_HOST)
    if table.claims:
        yield Alarm(min(at for _, at in table.claims.values()) + house.claim_seconds, _CLAIM_LAPSES)
    if table.match is None:
        return
    if table.pause:
        if (at := _goes_on_at(table, table.pause)) is not None:
            yield Alarm(at, _BACK)
    elif table.undo_poll:
        yield Alarm(table.undo_poll.since + house.undo_seconds, _UNDO_LAPSES)
        if (at := playing.undo_passes_at(table, table.undo_poll)) is not None:
            yield Alarm(at, _UNDO_PASSES)
    else:
        if (since := _deserted_since(table)) is not None:
            yield Alarm(since + house.away_seconds, _DESERTED)
        if alarm := table.director.alarm(table.match.play, table.info):
            yield alarm


def _is_attended(table: Table) -> bool:
    """Latecomers alone do not keep a game going."""
    if table.leader in table.nodes:
        return True
    seated = not table.nodes.keys().isdisjoint(table.holdings) or (
        table.host in table.nodes and any(seat.is_hosts for seat in table.seats)
    )
    return seated and roles.regular_is_present(table)


def _deserted_since(table: Table) -> float | None:
    if not table.director.is_timed(table.info) or not table.running or _is_attended(table):
        return None
    missed = table.devices()
    if (missed or table.leader) and not roles.regular_is_present(table):
        missed = roles.regulars(table)
    return max((table.left_at.get(device, 0) for device in missed), default=None)


def _goes_on_at(table: Table, pause: log.Paused) -> float | None:
    """When a pause ends by itself, if nobody else comes or goes."""
    if pause.reason not in ("away", "interrupted") or not _is_attended(table):
        return None
    if table.leader and table.leader not in table.nodes:
        return None
    absent = set(pause.awaited) - table.nodes.keys()
    missed = [seat for seat in table.seats if not seat.bot and not absent.isdisjoint(seat.devices)]
    if not missed or not table.director.is_timed(table.info):
        return table.changed_at
    if table.leader or all(seat.team for seat in missed):
        return table.changed_at + RETURN_SECONDS
    return None


def ring(table: Table, alarm: Alarm, now: float, rng: Random, result: Any = None) -> log.Entry:
    """The entry for `next_alarm(table)` once its time has come; `result` is that of its job."""
    changes = _table_alarm(table, alarm) or _game_alarm(table, alarm, now, rng, result)
    by_guest = alarm.kind == _CLAIM_LAPSES or not table.is_trusted(table.host)
    return log.Entry(now, changes, by_guest=by_guest)


def correction(table: Table, now: float) -> log.Entry | None:
    """If the machine's clock was set back, no wait would end until it had caught up."""
    return log.Entry(now, [log.ClockSetBack()]) if now < table.changed_at - LATE_SECONDS else None


def resumption(table: Table, now: float) -> log.Entry | None:
    """The end of a pause that only waited for people, ahead of its alarm and of their moves."""
    at = _goes_on_at(table, table.pause) if table.pause else None
    if at is None or at > now:
        return None
    return log.Entry(now, [log.Resumed()], by_guest=not table.is_trusted(table.host))


def _table_alarm(table: Table, alarm: Alarm) -> Changes:
    if alarm.kind == _NEW_HOST:
        return [log.HostChanged(roles.deputies(table)[0], acting=True)]
    if alarm.kind == _CLAIM_LAPSES:
        return [log.ClaimClosed(min(table.claims, key=lambda device: table.claims[device][1]))]
    if alarm.kind == _DESERTED:
        return [log.Paused("away")]
    if alarm.kind == _BACK:
        return [log.Resumed()]
    if alarm.kind == _UNDO_PASSES:
        return playing.undo(table)
    if alarm.kind == _UNDO_LAPSES:
        return [log.UndoSettled(undone=False, carries_on=True)]
    return [log.Paused("silence")] if alarm.kind == REST else []


def _game_alarm(table: Table, alarm: Alarm, now: float, rng: Random, result: Any) -> Changes:
    assert table.match
    director, info = table.director, table.info
    # When the last one who was awaited leaves a seat, the wait turns out to have ended long ago.
    late = now - max(alarm.at, table.match.reseated_at)
    # A bot that thinks slowly on a busy machine is late too, and that harms nobody.
    if late > LATE_SECONDS and director.is_timed(info) and _costs_a_player(table, alarm):
        return [log.Paused("asleep")]
    return playing.played(table, director.ring(table.match.play, info, alarm, rng, result), now)


def _costs_a_player(table: Table, alarm: Alarm) -> bool:
    return alarm.job is None or alarm.seat is None or not table.seats[alarm.seat].bot
