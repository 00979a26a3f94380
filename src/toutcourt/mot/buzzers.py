"""Around one screen, a buzz stops the clock so that its player has time to give a number."""

from toutcourt.director import Actor, Alarm, Step, TableInfo
from toutcourt.errors import Refused
from toutcourt.mot import rules
from toutcourt.mot.play import Buzzed, Held, MotPlay, Yielded
from toutcourt.mot.settings import Settings

# A large number takes two more taps and a warning to read.
HELD_TIMES = 5


def buzzers(play: MotPlay, info: TableInfo[Settings]) -> list[int]:
    """Who may buzz. One buzz for each countdown, or a player could hold it up for ever."""
    if info.mode == "phones" or play.floor:
        return []
    spent = play.buzzed if info.mode == "shared" and play.state.claim else ()
    return [
        seat for seat in play.state.playing if rules.numbers(play.state, seat) and seat not in spent
    ]


def buzz(play: MotPlay, info: TableInfo[Settings], actor: Actor) -> list[Step]:
    check_floor(play, info, actor.seat)
    if play.floor:
        return []
    if actor.seat not in buzzers(play, info):
        raise Refused("not_due")
    return [Buzzed(actor.seat, by_referee=info.mode == "referee")]


def hold(play: MotPlay, actor: Actor) -> list[Step]:
    floor = play.floor
    return [Held()] if floor and floor.seat == actor.seat and not floor.held else []


def give_way(play: MotPlay, actor: Actor) -> list[Step]:
    return [Yielded()] if play.floor and play.floor.seat == actor.seat else []


def check_floor(play: MotPlay, info: TableInfo[Settings], seat: int) -> None:
    if play.floor and play.floor.seat != seat:
        raise Refused("buzzed_first", name=info.players[play.floor.seat].name)


def lapse(play: MotPlay, info: TableInfo[Settings]) -> Alarm | None:
    """When the buzz runs out. A referee, who enters what was already said, is never hurried."""
    if play.floor is None or info.mode == "referee":
        return None
    extra = info.players[play.floor.seat].profile.extra_seconds
    seconds = info.settings.buzz_seconds * (HELD_TIMES if play.floor.held else 1)
    return Alarm(play.floor.since + seconds + extra, "yield")
