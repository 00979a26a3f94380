"""Word bots that differ as people do: in the words they know, their pace and their slips.

A bot thinks once, when the dice land, and is given nothing but the dice and the dictionary.
"""

from functools import cache
from itertools import pairwise
from random import Random

from msgspec import Struct
from msgspec.structs import astuple

from toutcourt import strength
from toutcourt.errors import Refused
from toutcourt.mot.letters import LONGEST, SHORTEST, Need, fold
from toutcourt.mot.lexicon import Lexicon
from toutcourt.mot.lexicon.word_group import WELL_KNOWN, WordGroup
from toutcourt.mot.solver import answers
from toutcourt.strength import Level, Scale


class Idea(Struct, frozen=True):
    at: float  # seconds after the roll
    word: str
    letters: int  # what the bot announces, which is wrong if it has miscounted


class Plan(Struct, frozen=True):
    ideas: tuple[Idea, ...]  # in time order, each shorter than the last
    impossible_at: float | None  # when it calls IMPOSSIBLE, if nobody has spoken by then


class _Mind(Struct, frozen=True):
    least_fame: float  # of the words that it knows, besides those that a child knows
    longest: float  # of the words that it looks for
    reaction: float  # seconds to read the dice, and to count a word's letters
    search: float  # mean seconds to hit on an everyday word, if only one fits
    miscount: float  # the chance of it, on a word of six letters
    patience: float  # seconds without an idea before it calls IMPOSSIBLE


_NAMED = {"child": 18, "easy": 39, "medium": 61, "hard": 81, "master": 100}
SCALE = Scale(_NAMED, first=40, doubt=32, luck=11)
LEVELS = tuple(_NAMED)

# By strength. `python -m benchmarks.even.scale` shows whether they are evenly spaced.
_MINDS = {
    1: _Mind(45, longest=7, reaction=12.5, search=150.0, miscount=0.15, patience=48.0),
    18: _Mind(45, longest=8, reaction=9.0, search=80.0, miscount=0.10, patience=45.0),
    39: _Mind(40, longest=10, reaction=6.5, search=52.0, miscount=0.06, patience=36.0),
    61: _Mind(35, longest=12, reaction=5.0, search=28.0, miscount=0.035, patience=28.0),
    81: _Mind(28, longest=15, reaction=3.8, search=13.0, miscount=0.015, patience=21.0),
    100: _Mind(20, longest=LONGEST, reaction=2.8, search=5.5, miscount=0.004, patience=15.0),
}

# From each fame up to the one before it: how readily a word comes to mind.
_READINESS = {45: 1.0, 40: 0.6, 35: 0.35, WELL_KNOWN: 0.2, 14: 0.05, 0: 0.02}
# Each further letter makes a word this much less likely to be thought of.
_PER_LETTER = 0.6
# Nobody says a word that is much longer than one they might have found.
_MOST_WASTED = 3
_HORIZON = 60.0


def think(level: Level, lexicon: Lexicon, need: Need, rng: Random) -> Plan:
    """What a bot of this level will think of on this roll, and when."""
    if not (points := SCALE.of(level)):
        raise Refused("unknown_word_bot", levels=strength.choices(LEVELS, SCALE))
    mind = _mind(points)
    # What is at the edge of its reach comes on some rolls only, so that no point is a big step.
    least_fame, longest = (int(edge + rng.random()) for edge in (mind.least_fame, mind.longest))
    ideas: list[Idea] = []
    shortest = 0
    for group, words in answers(lexicon, need):
        if group.length > min(longest, (shortest or LONGEST) + _MOST_WASTED):
            break
        bands = _bands(group, words, least_fame)
        if not bands:
            continue
        shortest = shortest or group.length
        at = _time_to_find(mind, sum(bands.values()), group.length, shortest, rng)
        # Groups come shortest first, so a word matters only if it comes before all those so far.
        if at < (ideas[-1].at if ideas else _HORIZON):
            word = group.spelling(_pick(rng.choices(list(bands), list(bands.values()))[0], rng))
            letters = _count(mind, group.length, rng)
            if not ideas or (
                letters > ideas[-1].letters and group.length > len(fold(ideas[-1].word))
            ):
                ideas.append(Idea(at, word, letters))
    gives_up = round(mind.patience * rng.uniform(0.8, 1.2), 2)
    is_stuck = not ideas or ideas[-1].at > gives_up
    return Plan(tuple(reversed(ideas)), gives_up if is_stuck else None)


@cache
def _mind(points: int) -> _Mind:
    """Between two of `_MINDS`, each trait changes by the same factor from one point to the next."""
    index, share = strength.between(tuple(_MINDS), points)
    weaker, stronger = map(astuple, [*_MINDS.values()][index:][:2])
    return _Mind(*(a * (b / a) ** share for a, b in zip(weaker, stronger, strict=True)))


def _bands(group: WordGroup, words: int, least_fame: int) -> dict[int, float]:
    """The words that the bot knows, in sets of like fame, each with its pull on the mind."""
    words &= group.at_least(least_fame) | group.in_vocabulary("child") & group.known
    from_each = [words & group.at_least(fame) for fame in _READINESS]
    return {
        band: band.bit_count() * readiness
        for (above, down_to), readiness in zip(
            pairwise([0, *from_each]), _READINESS.values(), strict=False
        )
        if (band := down_to ^ above)
    }


def _time_to_find(mind: _Mind, pull: float, length: int, shortest: int, rng: Random) -> float:
    """Awkward letters leave few words and rare ones, so little pull and a long search."""
    # Ten times as many words are not found ten times as fast, as they share their stems.
    rate = pull**0.5 * _PER_LETTER ** (length - shortest) / mind.search
    spelling_out = mind.reaction * (0.6 + 0.1 * length) * rng.uniform(0.85, 1.3)
    return round(spelling_out + rng.expovariate(rate), 2)


def _pick(words: int, rng: Random) -> int:
    """A member of the set: the first from a random place."""
    start = rng.randrange(words.bit_length())
    rest = words >> start
    return start + (rest & -rest).bit_length() - 1


def _count(mind: _Mind, length: int, rng: Random) -> int:
    if rng.random() >= mind.miscount * (length - SHORTEST) / 3:
        return length
    return min(LONGEST, length + rng.choice((-1, -1, 1)))
