"""This week's words: a roll for each word of a teacher's list, and whose turn it is.

Each word has one roll, so the rolls so far tell which words have had their turn, and undo needs no
help.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.game import Event
from toutcourt.mot.events import Rolled
from toutcourt.mot.letters import CONSONANTS, JOKER, VOWEL_FACES, Doubles, Need, fold
from toutcourt.mot.lexicon import Lexicon, Verdict
from toutcourt.mot.settings import Settings, Week
from toutcourt.mot.solver import answers, shortest_offered

# A good answer is at most this many letters longer than the shortest word that a child knows.
NEAR = 2
_DICE = 3
_RECALLED_ROLLS = 400

Why = Literal["unknown", "name", "banned", "unfit", "few_consonants", "outdone"]


class Thrown(Protocol):
    @property
    def consonants(self) -> str: ...


class Target(Struct, frozen=True):
    word: str
    roll: str  # in alphabetical order
    shorter: str | None = None  # a much shorter word that beats it, even on this roll


class LeftOut(Struct, frozen=True):
    """Its sentence is `week.why.<why>`."""

    word: str
    why: Why
    shorter: str | None = None  # the word that outdoes it, on its best roll


class Fit(Struct, frozen=True):
    """What becomes of each word of a list, in the list's order."""

    used: tuple[Target, ...] = ()
    left_out: tuple[LeftOut, ...] = ()


def fit(settings: Settings) -> Fit:
    if settings.week is None:
        return Fit()
    return _fit(
        settings.week,
        _dictionary(settings, "all"),
        _dictionary(settings, "child"),
        settings.doubles,
    )


def prepare(settings: Settings) -> None:
    """Load the dictionary and sort out the list, so that the first roll waits for neither."""
    settings.dictionary()
    fit(settings)


def draw(
    settings: Settings,
    earlier: Sequence[Rolled],
    with_vowel: bool,
    rng: Random,
    recalled: str = "",
) -> Rolled | None:
    """The roll of a word that has had the fewest turns in this game, and then in the others.

    Among those, a word that a much shorter one beats comes last. None without a usable word.
    """
    used = fit(settings).used
    if not used:
        return None
    other_games = [Rolled(consonants) for consonants in recalled.split()]
    here, before = (Counter(_aimed_at(used, rolls)) for rolls in (earlier, other_games))
    turns = {target: (here[target], before[target], bool(target.shorter)) for target in used}
    fewest = min(turns.values())
    due = [target for target in used if turns[target] == fewest]
    last = _sorted(earlier[-1].consonants) if earlier else ""
    roll = rng.choice([target for target in due if target.roll != last] or due).roll
    # The dice must not give away the order of the word's letters.
    rolled = Rolled("".join(rng.sample(roll, _DICE)))
    target = _aimed_at(used, [*earlier, rolled])[-1]
    assert target
    vowels = [face for face in VOWEL_FACES if face in fold(target.word)] or [JOKER]
    return replace(rolled, vowel=rng.choice(vowels)) if with_vowel else rolled


def recall(recalled: str, events: Iterable[Event]) -> str:
    """The table's latest rolls with those of this game added, as in "CHT RDN"."""
    rolls = [event.consonants for event in events if isinstance(event, Rolled)]
    return " ".join([*recalled.split(), *rolls][-_RECALLED_ROLLS:])


def word_for(settings: Settings, rolls: Sequence[Thrown]) -> Verdict | None:
    """The word of the list that the last of these rolls was drawn for."""
    used = fit(settings).used
    target = _aimed_at(used, rolls)[-1] if used and rolls else None
    return entry(_dictionary(settings, "all"), target.word) if target else None


def is_aimed(settings: Settings, roll: Thrown) -> bool:
    """Whether this is the roll of a word of the list."""
    return _sorted(roll.consonants) in (target.roll for target in fit(settings).used)


def entry(dictionary: Lexicon, word: str) -> Verdict:
    """Only a well-known word's sense has been checked, and none is better than a wrong one."""
    verdict = dictionary.judge(word)
    return verdict if verdict.known else replace(verdict, definitions=())


def _dictionary(settings: Settings, vocabulary: Literal["all", "child"]) -> Lexicon:
    """A teacher may set any polite word, whatever the table's vocabulary."""
    return replace(settings, vocabulary=vocabulary).dictionary()


def _aimed_at(used: Sequence[Target], rolls: Sequence[Thrown]) -> list[Target | None]:
    """Each roll's word. Words that have to share a roll take turns at it."""
    sharing: dict[str, list[Target]] = {}
    for target in used:
        sharing.setdefault(target.roll, []).append(target)
    seen, found = Counter[str](), list[Target | None]()
    for roll in (_sorted(rolled.consonants) for rolled in rolls):
        words = sharing.get(roll)
        found.append(words[seen[roll] % len(words)] if words else None)
        seen[roll] += 1
    return found


def _sorted(consonants: str) -> str:
    return "".join(sorted(consonants))


@lru_cache(maxsize=64)
def _fit(week: Week, dictionary: Lexicon, childs: Lexicon, doubles: Doubles) -> Fit:
    choices: dict[str, list[str]] = {}
    left_out, outdone = [], set()

    def shortest(roll: str) -> str:
        return shortest_offered(childs, Need(roll, doubles=doubles))[1][0]

    for typed in {fold(word): word for word in week.words}.values():
        verdict = dictionary.judge(typed)
        if why := _flaw(verdict, dictionary):
            left_out.append(LeftOut(typed, why))
        elif not (rolls := _rolls(verdict.word, childs, doubles)):
            left_out.append(LeftOut(typed, "few_consonants"))
        elif rolls[0][0] > NEAR and not week.keep_long:
            left_out.append(LeftOut(typed, "outdone", shortest(rolls[0][1])))
        else:
            if rolls[0][0] > NEAR:
                outdone.add(verdict.word)
            most = max(NEAR, rolls[0][0])
            choices[verdict.word] = [roll for excess, roll in rolls if excess <= most]
    # The words with the least choice choose first, so that few have to share a roll.
    taken, chosen = Counter[str](), {}
    for word in sorted(choices, key=lambda word: len(choices[word])):
        chosen[word] = min(choices[word], key=taken.__getitem__)
        taken[chosen[word]] += 1
    used = (Target(w, chosen[w], shortest(chosen[w]) if w in outdone else None) for w in choices)
    return Fit(tuple(used), tuple(left_out))


def _flaw(verdict: Verdict, dictionary: Lexicon) -> Why | None:
    """A word need not be on offer: it is the teacher who volunteers it."""
    if verdict.accepted:
        return "unfit" if not verdict.offered and dictionary.is_unfit(verdict.word) else None
    known: dict[str, Why] = {"no_names": "name", "banned": "banned"}
    return known.get(verdict.reason, "unknown")


def _rolls(word: str, childs: Lexicon, doubles: Doubles) -> list[tuple[int, str]]:
    """The rolls that it answers, best first, each after how much longer it is than need be."""
    letters = fold(word)
    consonants = sorted(letter for letter in letters if letter in CONSONANTS)

    def excess(roll: str) -> int:
        shortest = next(answers(childs, Need(roll, doubles=doubles)), None)
        return max(0, len(letters) - shortest[0].length) if shortest else 0

    rolls = set(map("".join, combinations(consonants, _DICE)))
    return sorted((excess(roll), roll) for roll in rolls)
