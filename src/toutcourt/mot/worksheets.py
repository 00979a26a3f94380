"""What is on a worksheet. The same order and dictionary always give the same sheets."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, cycle, islice
from random import Random
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from toutcourt.errors import Refused
from toutcourt.mot import week
from toutcourt.mot.events import Language
from toutcourt.mot.letters import CONSONANTS, FACES, Need, fold
from toutcourt.mot.lexicon import Lexicon, Verdict, Vocabulary, load
from toutcourt.mot.lexicon.definitions import require_definitions
from toutcourt.mot.settings import Settings, Week, WeekWords
from toutcourt.mot.solver import fitting, shortest

ROLLS = 10
MAX_SHEETS = 20
MAX_SEED = 999_999_999
EXAMPLE_ROLL, EXAMPLE_WORD = "CHT", "CHAT"  # a word in both languages
_OTHERS = 6

Level = Literal["child", "easy", "medium", "hard"]


class _Reach(NamedTuple):
    vocabulary: Vocabulary
    dice: str
    lengths: range  # of the word to find
    doubles: bool = True  # whether a letter may show on two dice
    started: int = 0  # how many of the first rolls have their consonants put in place


LEVELS: dict[Level, _Reach] = {
    "child": _Reach("child", "gentle", range(3, 6), doubles=False, started=4),
    "easy": _Reach("child", "gentle", range(4, 7)),
    "medium": _Reach("all", "printed", range(5, 7)),
    "hard": _Reach("all", "printed", range(7, 13)),
}


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    language: Language = "fr"  # of the words
    level: Level = "easy"
    words: WeekWords = ()  # with a list, the level only says how much help is given
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 1
    sheets: Annotated[int, Meta(ge=1, le=MAX_SHEETS)] = 1


class Exercise(Struct, frozen=True):
    roll: str
    answer: Verdict
    others: tuple[str, ...]  # the best-known words that fill the same boxes; none for a list
    started: bool


class Sheet(Struct, frozen=True):
    exercises: tuple[Exercise, ...]
    from_list: bool


def sheets(order: Order) -> list[Sheet]:
    """A long list gets as many sheets as it takes for each word to have its turn."""
    require_definitions(order.language)
    reach, rng = LEVELS[order.level], Random(order.seed)
    lexicon = load(order.language).with_house_rules(proper_nouns=False, vocabulary=reach.vocabulary)
    drawn = _of_the_list(order, rng) if order.words else _of_the_level(order, lexicon, rng)
    return [_sheet(order, lexicon, pairs, rng) for pairs in drawn]


def fit(language: Language, words: tuple[str, ...]) -> week.Fit:
    """Paper can use more words than a game can.

    No shorter word competes with the list, and vowel dice stand in for missing consonants.
    """
    found = week.fit(Settings(language, week=Week(words)))
    used, left_out = [week.Target(each.word, each.roll) for each in found.used], []
    for entry in found.left_out:
        if entry.why == "few_consonants":
            word = load(language).judge(entry.word).word
            consonants_first = sorted(fold(word), key=lambda letter: letter not in CONSONANTS)
            used.append(week.Target(word, "".join(consonants_first[:3])))
        else:
            left_out.append(entry)
    return week.Fit(tuple(used), tuple(left_out))


_Pairs = list[tuple[str, Verdict]]  # rolls and their words


def _of_the_list(order: Order, rng: Random) -> Iterator[_Pairs]:
    used = fit(order.language, order.words).used
    if not used:
        raise Refused("no_usable_words")
    pairs = [(target.roll, week.entry(load(order.language), target.word)) for target in used]
    parts = -(-len(pairs) // ROLLS)
    for index in range(max(parts, order.sheets)):
        if index % parts == 0:
            rng.shuffle(pairs)
        yield pairs[index % parts :: parts]


def _of_the_level(order: Order, lexicon: Lexicon, rng: Random) -> Iterator[_Pairs]:
    reach = LEVELS[order.level]
    throws = combinations_with_replacement if reach.doubles else combinations
    rolls = list(map("".join, throws(sorted(set(FACES[reach.dice])), 3)))
    rolls.remove(EXAMPLE_ROLL)
    rng.shuffle(rolls)
    # Sheets share words only once the level has no more.
    pairs = cycle(_answered(rolls, lexicon, reach.lengths))
    for _ in range(order.sheets):
        yield sorted(islice(pairs, ROLLS), key=lambda pair: len(fold(pair[1].word)))


def _answered(rolls: list[str], lexicon: Lexicon, lengths: range) -> Iterator[tuple[str, Verdict]]:
    """The rolls whose shortest well-known words include a headword that no earlier roll had."""
    seen = {EXAMPLE_WORD}
    for roll in rolls:
        length, words = _well_known(lexicon, roll)
        for verdict in map(lexicon.judge, words[:_OTHERS] if length in lengths else ()):
            is_plain = verdict.reason == "word" and verdict.word.isalpha() and verdict.definitions
            if is_plain and verdict.offered and fold(verdict.word) not in seen:
                seen.add(fold(verdict.word))
                yield roll, verdict
                break


def _well_known(lexicon: Lexicon, roll: str, length: int = 0) -> tuple[int | None, tuple[str, ...]]:
    """Of this length, or else the shortest."""
    groups = ((g, words & g.known) for g, words in lexicon.offers if length in (0, g.length))
    return shortest(fitting(groups, Need(roll)))


def _sheet(order: Order, lexicon: Lexicon, pairs: _Pairs, rng: Random) -> Sheet:
    exercises = []
    for number, (roll, answer) in enumerate(pairs):
        letters, dice = fold(answer.word), "".join(rng.sample(roll, len(roll)))
        started = number < LEVELS[order.level].started and len(letters) > len(dice)
        given = given_letters(letters, dice) if started else {}
        rivals = () if order.words else _well_known(lexicon, roll, len(letters))[1]
        others = (
            word
            for word in rivals
            if fold(word) != letters and all(fold(word)[at] == face for at, face in given.items())
        )
        exercises.append(Exercise(dice, answer, tuple(islice(others, _OTHERS)), started))
    return Sheet(tuple(exercises), from_list=bool(order.words))


def given_letters(letters: str, roll: str) -> dict[int, str]:
    """Where the dice fall in a word."""
    places: dict[int, str] = {}
    for face in roll:
        places[next(at for at, c in enumerate(letters) if c == face and at not in places)] = face
    return places
