"""Everybody answers at a table. `mot/variants.py` chooses between this director and the race's."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from toutcourt.director import Actor, Alarm, Director, News, Step
from toutcourt.mot.director import DIRECTOR as RACE
from toutcourt.mot.events import Options
from toutcourt.mot.everybody import moves, rules, timing, view
from toutcourt.mot.everybody.events import Answered
from toutcourt.mot.everybody.play import Called, Clock, EverybodyPlay, Handed, Wrote, advance
from toutcourt.mot.everybody.rules import EverybodyState
from toutcourt.mot.everybody.timing import Info
from toutcourt.mot.settings import Settings


class EverybodyDirector(Director[Settings, EverybodyPlay]):
    rules = rules.RULES
    secrets = (Wrote, Answered)
    quiet = (Handed,)
    slips = (Called,)

    def options(self, info: Info) -> Options:
        race = RACE.options(info)
        return Options(
            race.language,
            easier=race.easier,
            harder=race.harder,
            doubles=race.doubles,
            variant="everybody",
            rolls=info.settings.rolls,
        )

    def is_timed(self, info: Info) -> bool:
        return True

    def is_fair(self, info: Info) -> bool:
        """The bots' strengths were measured in the race."""
        return False

    def is_race(self, info: Info) -> bool:
        return False

    def names_winners(self, settings: Settings) -> bool:
        return not settings.hide_ranking

    def has_private_record(self, options: Any) -> bool:
        return True

    def needs_stand_in(self, info: Info) -> bool:
        return False

    def open(self, state: EverybodyState, now: float) -> EverybodyPlay:
        return EverybodyPlay(state, (), now)

    def turn(self, play: EverybodyPlay) -> int:
        """The scores are a turn of their own, so that a second tap on Next cannot skip them."""
        return 2 * len(play.state.rounds) + play.ranking

    def awaited(self, play: EverybodyPlay) -> Sequence[int]:
        return [seat for seat in super().awaited(play) if (seat, None) not in play.handed]

    def request(self, play: EverybodyPlay, info: Info, action: Any, actor: Actor) -> list[Step]:
        return moves.request(play, info, action, actor)

    def command(self, play: EverybodyPlay, info: Info, action: Any, actor: Actor) -> list[Step]:
        return moves.command(play, info, action, actor)

    def alarm(self, play: EverybodyPlay, info: Info) -> Alarm | None:
        return timing.next_alarm(play, info)

    def ring(
        self, play: EverybodyPlay, info: Info, alarm: Alarm, rng: Random, result: Any
    ) -> list[Step]:
        return moves.reveal(play, info) if alarm.kind == "reveal" else moves.go_on(play, info, rng)

    def advance(self, play: EverybodyPlay, step: Any, now: float) -> tuple[EverybodyPlay, News]:
        return advance(play, step, now)

    def restart(self, play: EverybodyPlay, now: float) -> EverybodyPlay:
        revealed_at = min(play.revealed_at, now)
        return replace(play, since=now, clock=Clock(), revealed_at=revealed_at, silences=0)

    def resume(
        self, play: EverybodyPlay, info: Info, stopped_at: float, now: float
    ) -> EverybodyPlay:
        """After a pause or a shorter time, there is at least a last call left."""
        play = replace(super().resume(play, info, stopped_at, now), silences=0)
        lacking = now + timing.LAST_CALL_SECONDS - timing.deadline(play, info)
        if play.state.phase != "answer" or lacking <= 0 or timing.by_hand(play, info):
            return play
        return replace(play, since=min(play.since + lacking, now))

    def typing_counts_at(self, play: EverybodyPlay, info: Info) -> float | None:
        """A roll ends sooner only when nobody who is present is still typing."""
        return timing.deadline(play, info) if play.state.phase == "answer" else None

    def typed_since(self, play: EverybodyPlay, before: EverybodyPlay, info: Info) -> list[Step]:
        """Phones send most of a word only in the last call, which the undo takes back."""
        if len(play.state.rounds) != len(before.state.rounds):
            return []
        return [
            Wrote(*writer, wrote.text)
            for writer, wrote in play.written.items()
            if wrote != before.written.get(writer)
        ]

    def is_counting(self, play: EverybodyPlay) -> bool:
        return True

    def view(self, play: EverybodyPlay, info: Info) -> view.EverybodyView:
        return view.everybody_view(play, info)

    def private(self, play: EverybodyPlay, seat: int) -> Mapping[str, Any]:
        return view.own_view(play, seat, None)

    def member_view(self, play: EverybodyPlay, seat: int, member: int | None) -> Mapping[str, Any]:
        return view.own_view(play, seat, member)

    def leader_view(self, play: EverybodyPlay, info: Info) -> Mapping[str, Any]:
        return view.leader_view(play, info)


DIRECTOR = EverybodyDirector()
