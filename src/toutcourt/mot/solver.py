"""The shortest words for a roll. Slurs and obscenities are never among them."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations, groupby

from msgspec import Struct

from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon import Lexicon, files
from toutcourt.mot.lexicon.word_group import WordGroup, places

_Words = tuple[WordGroup, int]


class Solution(Struct, frozen=True):
    """The shortest polite words and the shortest well-known ones, each best known first.

    Only the well-known ones are sure to be offered.
    """

    length: int | None
    words: tuple[str, ...]
    known_length: int | None
    known_words: tuple[str, ...]


def solve(lexicon: Lexicon, need: Need) -> Solution:
    is_plain = need.role == "normal" and need.doubles == "each" and not lexicon.has_house_rules
    roll = "".join(sorted(need.consonants))
    return (is_plain and _plain_rolls(lexicon.language).get(roll)) or search(lexicon, need)


@cache
def _plain_rolls(language: str) -> dict[str, Solution]:
    """What `search` found for each of the 1,540 rolls when the dictionary was built."""
    return files.unpack(files.read(language, "shortest"), dict[str, Solution])


def search(lexicon: Lexicon, need: Need) -> Solution:
    known = ((group, words & group.known) for group, words in lexicon.offers)
    return Solution(*shortest(fitting(lexicon.polite, need)), *shortest(fitting(known, need)))


def shortest_offered(lexicon: Lexicon, need: Need) -> tuple[int | None, tuple[str, ...]]:
    """The length of the shortest words that may be volunteered, and those, best known first."""
    return shortest(answers(lexicon, need))


def answers(lexicon: Lexicon, need: Need) -> Iterator[tuple[WordGroup, int]]:
    """Every word on offer that answers the roll, as a set for each group, shortest first."""
    return fitting(lexicon.offers, need)


def fitting(sets: Iterable[_Words], need: Need) -> Iterator[_Words]:
    """The words of each set that answer the roll, where there are any."""
    ways = ways_to_meet(need)
    for group, among in sets:
        having = group.having
        found = 0
        for way in ways:
            words = among
            for key in way:
                words &= having[key]
            found |= words
        if found:
            yield group, found


@lru_cache(maxsize=4096)
def ways_to_meet(need: Need) -> tuple[tuple[str, ...], ...]:
    """The ways to meet a need, each as the keys of `WordGroup.having` that must all hold."""
    vowel = (need.vowel,) if need.vowel and need.role != "normal" else ()
    dice_used = len(need.consonants) - (need.role == "easier")
    ways = {
        (*{face * dice.count(face) if need.doubles == "each" else face for face in dice}, *vowel)
        for dice in combinations(need.consonants, dice_used)
    }
    return tuple(ways)


def shortest(sets: Iterable[_Words]) -> tuple[int | None, tuple[str, ...]]:
    # A table's added words are in groups of their own, so a length may come twice.
    for length, same in groupby(sets, key=lambda each: each[0].length):
        ranked = sorted(
            [(-group.fame[p], group.spelling(p)) for group, words in same for p in places(words)]
        )
        return length, tuple([spelling for _, spelling in ranked])
    return None, ()
