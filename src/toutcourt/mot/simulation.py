"""Bots at a table with no people: the real director, on a clock that jumps to the next alarm."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import cast

from msgspec import convert

from toutcourt.director import Player, TableInfo
from toutcourt.mot.bots import LEVELS, Plan
from toutcourt.mot.director import DIRECTOR
from toutcourt.mot.events import Options
from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon import Lexicon
from toutcourt.mot.play import MotPlay, MotStep, Planned
from toutcourt.mot.rules import State, start
from toutcourt.mot.settings import Profile, Settings
from toutcourt.strength import Level

Thinker = Callable[[Lexicon, Need, Random], Plan]
"""Somebody's own bot. Like `bots.think`, it is called once when the dice land."""

# Bots that never speak would never finish.
MOST_ROLLS = 1_000


class VirtualTable:
    def __init__(
        self,
        bots: Sequence[Level | Thinker],
        options: Options,
        rng: Random,
        *,
        dice: str = "printed",
    ) -> None:
        state = start(options, len(bots))
        # The director takes a seat with any level for a bot's; `_rethought` gives it its own plan.
        players = tuple(
            Player(str(seat), LEVELS[0] if callable(bot) else str(bot), profile=Profile(role))
            for seat, (bot, role) in enumerate(zip(bots, state.roles, strict=True))
        )
        self.info = TableInfo(
            convert({"language": options.language, "dice": dice}, Settings), players
        )
        self.now = 0.0
        self.play = DIRECTOR.open(state, self.now)
        self._bots = bots
        self._rng = rng

    def tick(self) -> bool:
        """Go to the next thing that happens. False once nothing will."""
        alarm = DIRECTOR.alarm(self.play, self.info)
        if alarm is None or (alarm.kind == "roll" and self.play.state.rolls >= MOST_ROLLS):
            return False
        self.now = max(self.now, alarm.at)
        steps = DIRECTOR.ring(self.play, self.info, alarm, self._rng, None)
        self.take(cast(list[MotStep], steps))
        return True

    def take(self, steps: Iterable[MotStep]) -> None:
        for step in steps:
            self.play, _ = DIRECTOR.advance(self.play, self._rethought(step), self.now)

    def finish(self) -> MotPlay:
        """The whole game, with its `state`, `events` and score `grid`."""
        while self.tick():
            pass
        return self.play

    def _rethought(self, step: MotStep) -> MotStep:
        if isinstance(step, Planned) and callable(think := self._bots[step.seat]):
            lexicon, need = self.info.settings.dictionary(), self.play.state.need(step.seat)
            return Planned(step.seat, think(lexicon, need, self._rng))
        return step


def play_game(
    levels: Sequence[Level | Thinker], options: Options, rng: Random, *, dice: str = "printed"
) -> State:
    """The final position of one game. It is not over if it was stopped after `MOST_ROLLS`."""
    return VirtualTable(levels, options, rng, dice=dice).finish().state
