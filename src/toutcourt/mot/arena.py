"""The word game between bots. Besides the record's options it takes `dice`."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import inf
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from toutcourt.errors import Refused
from toutcourt.mot import bots, rules
from toutcourt.mot.events import Options
from toutcourt.mot.letters import FACES, LONGEST, SHORTEST, Need
from toutcourt.mot.lexicon import Lexicon
from toutcourt.mot.pilot import WordPilot
from toutcourt.mot.simulation import Thinker, VirtualTable
from toutcourt.record import as_json, convert
from toutcourt.simulate import players
from toutcourt.simulate.arena import Arena, Finish
from toutcourt.simulate.players import Entrant

_VARIANTS: dict[str, dict[str, object]] = {
    "gentle": {"dice": "gentle"},
    "bluff_guard": {"bluff_guard": True},
    "doubles_once": {"doubles": "once"},
    "french": {"language": "fr"},
    "english": {"language": "en"},
}
_NOT_OF_THE_RACE = ("variant", "rolls")
_OF_THE_RACE = [name for name in Options.__struct_fields__ if name not in _NOT_OF_THE_RACE]


def _settle(options: Mapping[str, object], seats: int) -> dict[str, Any]:
    of_the_rules = dict(options)
    dice = of_the_rules.pop("dice", "printed")
    if dice not in tuple(FACES):
        raise Refused("bad_options", reason=f"`dice` is one of {', '.join(FACES)}")
    if not of_the_rules.keys().isdisjoint(_NOT_OF_THE_RACE):
        raise Refused("bad_options", reason="only the race is simulated")
    settled = asdict(rules.start(convert(of_the_rules, Options, "bad_options"), seats).options)
    return {name: settled[name] for name in _OF_THE_RACE} | {"dice": dice}


def _play(
    entrants: Sequence[Entrant], options: Mapping[str, Any], rng: Random, number: int
) -> Finish:
    seated = [
        str(entrant)
        if players.is_level(entrant, bots.LEVELS, bots.SCALE)
        else _own(entrant, number)
        for entrant in entrants
    ]
    of_the_rules = Options(**{name: options[name] for name in _OF_THE_RACE})
    table, tied = VirtualTable(seated, of_the_rules, rng, dice=options["dice"]), False
    while table.tick():
        tied = tied or len(table.play.state.finalists) > 1
    state = table.play.state
    ending = "tie_break" if tied else "target_reached"
    return Finish(state, 0, ending if rules.outcome(state) else "stopped", state.rolls)


def _pilot(entrant: Entrant, game: int) -> WordPilot:
    built_in = players.is_level(entrant, bots.LEVELS, bots.SCALE)
    return WordPilot(partial(bots.think, str(entrant)) if built_in else _own(entrant, game))


def _own(entrant: Entrant, game: int) -> Thinker:
    bot = players.own_bot(entrant, "think")

    def think(lexicon: Lexicon, need: Need, rng: Random) -> bots.Plan:
        with players.blamed_on(entrant, "bot_crashed", game=game):
            plan = bot.think(lexicon, need, rng)
        if checked := _playable(plan):
            return checked
        details = {"bot": players.name_of(entrant), "plan": repr(plan)[:200]}
        raise Refused("bot_bad_plan", game=game, least=SHORTEST, most=LONGEST, **details)

    return think


def _playable(plan: object) -> bots.Plan | None:
    """The plan with its ideas in time order, as the director needs them; None if it is illegal."""
    try:
        checked = convert(as_json(plan), bots.Plan, "bot_bad_plan")
    except (Refused, TypeError, UnicodeError):
        return None
    times = [checked.impossible_at or 0, *(idea.at for idea in checked.ideas)]
    numbers_fit = all(SHORTEST <= idea.letters <= LONGEST for idea in checked.ideas)
    if not numbers_fit or not all(0 <= time < inf for time in times):
        return None
    return replace(checked, ideas=tuple(sorted(checked.ideas, key=lambda idea: idea.at)))


ARENA = Arena(
    settle=_settle,
    play=_play,
    variants=lambda seats: _VARIANTS,
    headline=("score",),
    colours="--ground: #17603f; --deep: #0b3523; --ink: #17301f",
    pilot=_pilot,
)
