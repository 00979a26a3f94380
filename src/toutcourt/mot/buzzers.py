"""Around one screen, a buzz stops the clock so that its player has time to give a number."""

from toutcourt.director import Alarm, Cue, Stage, Step
from toutcourt.errors import Refused
from toutcourt.mot import rules
from toutcourt.mot.play import Buzzed, Held, MotPlay, Yielded
from toutcourt.mot.settings import Settings

# A large number takes two more taps and a warning to read.
HELD_TIMES = 5


def buzzers(play: MotPlay, stage: Stage[Settings]) -> list[int]:
    """Who may buzz. One buzz for each countdown, or a player could hold it up for ever."""
    if stage.mode == "phones" or play.floor:
        return []
    spent = play.buzzed if stage.mode == "shared" and play.state.claim else ()
    return [
        seat for seat in play.state.playing if rules.numbers(play.state, seat) and seat not in spent
    ]


def buzz(play: MotPlay, stage: Stage[Settings], cue: Cue) -> list[Step]:
    check_floor(play, stage, cue.seat)
    if play.floor:
        return []
    if cue.seat not in buzzers(play, stage):
        raise Refused("not_due")
    return [Buzzed(cue.seat, by_referee=stage.mode == "referee")]


def hold(play: MotPlay, cue: Cue) -> list[Step]:
    floor = play.floor
    return [Held()] if floor and floor.seat == cue.seat and not floor.held else []


def give_way(play: MotPlay, cue: Cue) -> list[Step]:
    return [Yielded()] if play.floor and play.floor.seat == cue.seat else []


def check_floor(play: MotPlay, stage: Stage[Settings], seat: int) -> None:
    if play.floor and play.floor.seat != seat:
        raise Refused("buzzed_first", name=stage.players[play.floor.seat].name)


def lapse(play: MotPlay, stage: Stage[Settings]) -> Alarm | None:
    """When the buzz runs out. A referee, who enters what was already said, is never hurried."""
    if play.floor is None or stage.mode == "referee":
        return None
    extra = stage.players[play.floor.seat].profile.extra_seconds
    seconds = stage.settings.buzz_seconds * (HELD_TIMES if play.floor.held else 1)
    return Alarm(play.floor.since + seconds + extra, "yield")
