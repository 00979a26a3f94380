"""Many rolls graded in one request: for practice, the daily, a challenge and a game's review."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from toutcourt.mot.checking import check, read_need
from toutcourt.mot.daily import fixed_par
from toutcourt.mot.letters import Need, fold
from toutcourt.mot.lexicon import Lexicon, load
from toutcourt.mot.practice import _REWARDS, Answers, Attempt, _grade, attempt
from toutcourt.mot.settings import HouseWords, Typed

MOST_ROLLS = 50
MOST_BYTES = 256_000


class Played(Struct, forbid_unknown_fields=True):
    roll: Typed
    word: Typed = ""
    vowel: Typed | None = None
    role: Typed | None = None
    doubles: Typed = "each"


class Batch(Struct, forbid_unknown_fields=True):
    rolls: Annotated[tuple[Played, ...], Meta(max_length=MOST_ROLLS)]
    lang: Typed = "fr"
    proper_nouns: bool = True
    added: HouseWords = ()
    banned: HouseWords = ()
    vocabulary: Typed = "all"
    kept: HouseWords = ()  # a device's house words, which earn `house_points` and no `points`
    fixed_par: bool = False  # a roll that a daily may hold is graded as in the daily


class Graded(Attempt, frozen=True):
    house_points: int = 0


def grade_all(batch: Batch) -> list[Graded]:
    lexicon = load(batch.lang).with_house_rules(
        proper_nouns=batch.proper_nouns,
        added=batch.added,
        banned=batch.banned,
        vocabulary=batch.vocabulary,
    )
    needs = [read_need(each.roll, each.vowel, each.role, each.doubles) for each in batch.rolls]
    return [
        _graded(lexicon, batch, need, played.word)
        for need, played in zip(needs, batch.rolls, strict=True)
    ]


def _graded(lexicon: Lexicon, batch: Batch, need: Need, word: str) -> Graded:
    found = attempt(lexicon, need, word)
    verdict, solution = found.verdict, found.solution
    is_kept = not verdict.accepted and any(fold(own) == fold(word) for own in batch.kept)
    if is_kept:
        verdict = check(lexicon.with_house_rules(added=batch.kept), word, need)
    par = _daily_par(lexicon, need, solution) if batch.fixed_par else solution
    earned = _grade(verdict.length, par) if verdict.accepted else "miss"
    grade = "miss" if is_kept else earned
    # A screen shows only `best` and `best_known`, and `words` may hold some that are not offered.
    shown = structs.replace(solution, words=(), known_words=())
    return Graded(verdict, shown, grade, *_REWARDS[grade], _REWARDS[earned][0] if is_kept else 0)


def _daily_par(lexicon: Lexicon, need: Need, current: Answers) -> Answers:
    """The fixed lengths, unless the dictionary no longer has words that short."""
    fixed = fixed_par(lexicon.language, need)
    if fixed is None:
        return current
    shortest = max(fixed.length or 0, current.length or 0)
    known = max(fixed.known_length or 0, current.known_length or 0)
    return structs.replace(current, length=shortest, known_length=known)
