"""The shortest words for a roll. Slurs and obscenities are never among them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from msgspec import Struct

from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon import Lexicon, files
from toutcourt.mot.lexicon.word_group import WordGroup, places


class Solution(Struct, frozen=True):
    """The shortest words of all and the shortest well-known ones, each best known first."""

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
    shortest: list[tuple[WordGroup, int]] = []
    known: list[tuple[WordGroup, int]] = []
    for group, words in answers(lexicon, need):
        # A table's added words are on groups of their own, so a length may come twice.
        if known and group.length > known[0][0].length:
            break
        if not shortest or group.length == shortest[0][0].length:
            shortest.append((group, words))
        if known_words := words & group.known:
            known.append((group, known_words))
    return Solution(*_listed(shortest), *_listed(known))


def answers(lexicon: Lexicon, need: Need) -> Iterator[tuple[WordGroup, int]]:
    """Every word on offer that answers the roll, as a set for each group, shortest first."""
    ways = _ways(need)
    for group, offered in lexicon.offers:
        having = group.having
        found = 0
        for way in ways:
            words = offered
            for key in way:
                words &= having[key]
            found |= words
        if found:
            yield group, found


@lru_cache(maxsize=4096)
def _ways(need: Need) -> tuple[tuple[str, ...], ...]:
    """The ways to meet a need, each as the keys of `WordGroup.having` that must all hold."""
    vowel = (need.vowel,) if need.vowel and need.role != "normal" else ()
    dice_used = len(need.consonants) - (need.role == "easier")
    ways = {
        (*{face * dice.count(face) if need.doubles == "each" else face for face in dice}, *vowel)
        for dice in combinations(need.consonants, dice_used)
    }
    return tuple(ways)


def _listed(sets: list[tuple[WordGroup, int]]) -> tuple[int | None, tuple[str, ...]]:
    if not sets:
        return None, ()
    ranked = sorted(
        [(-group.fame[p], group.spelling(p)) for group, words in sets for p in places(words)]
    )
    return sets[0][0].length, tuple([spelling for _, spelling in ranked])
