"""Playing alone: a roll that has a well-known answer, and a grade for the word found."""

from random import Random
from typing import Literal

from msgspec import Struct, structs

from toutcourt.mot.checking import Check, check
from toutcourt.mot.letters import FACES, Need
from toutcourt.mot.lexicon import Lexicon, Verdict
from toutcourt.mot.solver import Solution, shortest_offered, solve

Grade = Literal["shortest", "par", "near", "valid", "miss"]

# Points, and a mark for a shared result. The marks differ in shape as well as in colour.
_REWARDS: dict[Grade, tuple[int, str]] = {
    "shortest": (4, "⭐"),
    "par": (3, "🟩"),
    "near": (2, "🔶"),
    "valid": (1, "🔵"),
    "miss": (0, "❌"),
}


class Answers(Solution, frozen=True):
    """A solution with the dictionary's entries for the two words to show, both offered.

    `best` may be longer than `length`, which counts words that are never volunteered.
    """

    roll: str
    best: Verdict | None
    best_known: Verdict | None
    best_length: int | None = None


class Attempt(Struct, frozen=True):
    verdict: Check
    solution: Answers
    grade: Grade
    points: int
    mark: str


def practice_roll(lexicon: Lexicon, rng: Random, dice: str = "printed") -> str:
    while True:
        roll = "".join(rng.choices(FACES[dice], k=3))
        if solve(lexicon, Need(roll)).known_words:
            return roll


def answers_to(lexicon: Lexicon, need: Need) -> Answers:
    solution = solve(lexicon, need)
    best_length, offered = shortest_offered(lexicon, need)
    return Answers(
        **structs.asdict(solution),
        roll=need.consonants,
        best=lexicon.judge(offered[0]) if offered else None,
        best_length=best_length,
        best_known=lexicon.judge(solution.known_words[0]) if solution.known_words else None,
    )


def attempt(lexicon: Lexicon, need: Need, word: str) -> Attempt:
    verdict, answers = check(lexicon, word, need), answers_to(lexicon, need)
    grade = _grade(verdict.length, answers) if verdict.accepted else "miss"
    return Attempt(verdict, answers, grade, *_REWARDS[grade])


def _grade(length: int, solution: Answers) -> Grade:
    """Par is the length of the shortest well-known word, or else of the word shown."""
    if solution.length is None or length <= solution.length:
        return "shortest"
    par = solution.known_length or solution.best_length or solution.length
    return "par" if length <= par else "near" if length == par + 1 else "valid"
