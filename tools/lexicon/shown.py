"""The words that can be shown first after a roll, under any settings but a table's own lists."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement

from tools.lexicon.entry import Entry
from toutcourt.mot.letters import CONSONANTS, VOWEL_FACES, Need
from toutcourt.mot.lexicon import files
from toutcourt.mot.lexicon.word_group import WordGroup, places
from toutcourt.mot.solver import ways_to_meet

ROLLS = ["".join(roll) for roll in combinations_with_replacement(CONSONANTS, 3)]
_PLAIN_WEIGHT = 20  # most tables have no easier or harder player

Offers = list[tuple[WordGroup, int]]


def shown_first(offers: Offers) -> Counter[str]:
    """The shortest word and the shortest well-known one, weighed by how often each is shown."""
    shown: Counter[str] = Counter()
    for among in (offers, [(group, words & group.known) for group, words in offers]):
        firsts = {way: _first(among, way) for way in set().union(*_needs())}
        for ways, weight in _needs().items():
            if first := min(filter(None, map(firsts.get, ways)), default=None):
                shown[first[2]] += weight
    return shown


def entries_of(group: WordGroup, inflections: tuple[files.Inflection, ...]) -> Iterator[Entry]:
    """A shipped group's words, as the build had them."""
    for place in range(len(group)):
        spelling, inflection = group.spelling(place), inflections[group.inflection(place)]
        yield Entry(spelling, inflection.lemma_of(spelling), inflection.form, group.fame[place])


@cache
def _needs() -> Counter[tuple[tuple[str, ...], ...]]:
    weights: Counter[tuple[tuple[str, ...], ...]] = Counter()
    for roll in ROLLS:
        for doubles in ("each", "once") if len(set(roll)) < len(roll) else ("each",):
            weights[ways_to_meet(Need(roll, doubles=doubles))] += _PLAIN_WEIGHT
            for vowel in VOWEL_FACES:
                weights[ways_to_meet(Need(roll, vowel, "easier", doubles))] += 1
                weights[ways_to_meet(Need(roll, vowel, "harder", doubles))] += 1
    return weights


def _first(offers: Offers, way: tuple[str, ...]) -> tuple[int, int, str] | None:
    for group, words in offers:
        for key in way:
            words &= group.having[key]
        if words:
            return min((group.length, -group.fame[p], group.spelling(p)) for p in places(words))
    return None
