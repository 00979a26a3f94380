"""The word game as the catalog offers it: the race or Everybody answers, as its options say."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import UNSET

from toutcourt.director import Actor, Alarm, Director, News, Step
from toutcourt.errors import Refused
from toutcourt.game import Illegal, Rules
from toutcourt.mot import director as race
from toutcourt.mot.actions import MotAction
from toutcourt.mot.director import MotInfo
from toutcourt.mot.events import MotEvent, Options
from toutcourt.mot.everybody import director as everybody
from toutcourt.mot.everybody.actions import OwnAction
from toutcourt.mot.everybody.events import OwnEvent
from toutcourt.mot.everybody.play import OwnStep
from toutcourt.mot.everybody.view import EverybodyView
from toutcourt.mot.play import MotStep
from toutcourt.mot.settings import Settings
from toutcourt.mot.view import MotView

_RACE, _EVERYBODY = race.DIRECTOR, everybody.DIRECTOR


def _of(chosen: Options | Settings) -> Director[Settings, Any]:
    return _EVERYBODY if chosen.variant == "everybody" else _RACE


def _start(options: Options, seats: int) -> Any:
    if options.variant is UNSET and options.rolls is not UNSET:
        raise Illegal("bad_options", reason='`rolls` needs `"variant": "everybody"`')
    return _of(options).rules.start(options, seats)


RULES: Rules[Options, Any] = Rules(
    name="mot",
    seats=_EVERYBODY.rules.seats,
    options=Options,
    events=MotEvent | OwnEvent,
    start=_start,
    pending=lambda state: _of(state.options).rules.pending(state),
    legal=lambda state, seat: _of(state.options).rules.legal(state, seat),
    apply=lambda state, event: _of(state.options).rules.apply(state, event),
    outcome=lambda state: _of(state.options).rules.outcome(state),
    scores=_RACE.rules.scores,
    joined_name=_RACE.rules.joined_name,
)


class EitherDirector(race.MotDirector):
    """Settings, profiles and bots are the race's. All that differs goes to the variant in play."""

    rules = RULES
    actions = MotAction | OwnAction
    steps = MotStep | OwnStep
    secrets = (*_RACE.secrets, *_EVERYBODY.secrets)
    quiet = (*_RACE.quiet, *_EVERYBODY.quiet)
    slips = (*_RACE.slips, *_EVERYBODY.slips)

    def most_seats(self, settings: Settings) -> int:
        return _of(settings).rules.seats[-1]

    def needs_browser(self, settings: Settings) -> bool:
        return _of(settings) is _EVERYBODY

    def options(self, info: MotInfo) -> Any:
        return _of(info.settings).options(info)

    def is_fair(self, info: MotInfo) -> bool:
        return _of(info.settings).is_fair(info)

    def is_race(self, info: MotInfo) -> bool:
        return _of(info.settings).is_race(info)

    def names_winners(self, settings: Settings) -> bool:
        return _of(settings).names_winners(settings)

    def has_private_record(self, options: Any) -> bool:
        return _of(options).has_private_record(options)

    def needs_stand_in(self, info: MotInfo) -> bool:
        return _of(info.settings).needs_stand_in(info)

    def open(self, state: Any, now: float) -> Any:
        return _of(state.options).open(state, now)

    def turn(self, play: Any) -> int:
        return _of(play.state.options).turn(play)

    def awaited(self, play: Any) -> Sequence[int]:
        return _of(play.state.options).awaited(play)

    def request(self, play: Any, info: MotInfo, action: Any, actor: Actor) -> list[Step]:
        director = _of(play.state.options)
        if director is _RACE and isinstance(action, OwnAction):
            raise Refused("not_due")
        return director.request(play, info, action, actor)

    def command(self, play: Any, info: MotInfo, action: Any, actor: Actor) -> list[Step]:
        return _of(play.state.options).command(play, info, action, actor)

    def alarm(self, play: Any, info: MotInfo) -> Alarm | None:
        return _of(play.state.options).alarm(play, info)

    def ring(self, play: Any, info: MotInfo, alarm: Alarm, rng: Random, result: Any) -> list[Step]:
        return _of(play.state.options).ring(play, info, alarm, rng, result)

    def advance(self, play: Any, step: Any, now: float) -> tuple[Any, News]:
        return _of(play.state.options).advance(play, step, now)

    def restart(self, play: Any, now: float) -> Any:
        return _of(play.state.options).restart(play, now)

    def resume(self, play: Any, info: MotInfo, stopped_at: float, now: float) -> Any:
        return _of(play.state.options).resume(play, info, stopped_at, now)

    def typing_counts_at(self, play: Any, info: MotInfo) -> float | None:
        return _of(play.state.options).typing_counts_at(play, info)

    def typed_since(self, play: Any, before: Any, info: MotInfo) -> list[Step]:
        return _of(play.state.options).typed_since(play, before, info)

    def is_counting(self, play: Any) -> bool:
        return _of(play.state.options).is_counting(play)

    def view(self, play: Any, info: MotInfo) -> MotView | EverybodyView:  # type: ignore[override]
        return _of(play.state.options).view(play, info)  # type: ignore[return-value]

    def private(self, play: Any, seat: int) -> Mapping[str, Any]:
        return _of(play.state.options).private(play, seat)

    def member_view(self, play: Any, seat: int, member: int | None) -> Mapping[str, Any]:
        return _of(play.state.options).member_view(play, seat, member)

    def changes_private(self, before: Any, after: Any, info: MotInfo) -> bool:
        return _of(after.state.options).changes_private(before, after, info)

    def leader_view(self, play: Any, info: MotInfo) -> Mapping[str, Any]:
        return _of(play.state.options).leader_view(play, info)


DIRECTOR = EitherDirector()
