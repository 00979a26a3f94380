"""A game of either variant, read from its record into one shape for the PDF and the CSV."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.mot import variants, week
from toutcourt.mot.decency import shown
from toutcourt.mot.events import Rolled, RollEnded
from toutcourt.mot.everybody import words
from toutcourt.mot.everybody.rules import EverybodyState
from toutcourt.mot.letters import Need, fold
from toutcourt.mot.lexicon import Lexicon, Verdict
from toutcourt.mot.lexicon.definitions import require_definitions
from toutcourt.mot.rules import State
from toutcourt.mot.settings import Settings
from toutcourt.record import Record, walk

Mark = Literal["right", "unknown", "not_allowed", "letters", "length", "no_word", "impossible"]
_Writer = tuple[int, int | None]  # a seat, and its member if it is a team

_MARKS: dict[str, Mark] = {
    **dict.fromkeys(("missing_letters", "missing_repeat", "missing_vowel"), "letters"),
    **dict.fromkeys(("wrong_length", "too_short", "too_long"), "length"),
    **dict.fromkeys(("banned", "no_names", "acronym", "abbreviation", "numeral"), "not_allowed"),
    **dict.fromkeys(("empty", "no_word"), "no_word"),
    "impossible": "impossible",
}


class Played(Struct, frozen=True):
    """What a table knows of one of its games."""

    record: Record
    settings: Settings
    names: tuple[str, ...]  # by seat
    member_names: dict[int, str] = {}
    members: tuple[_Writer, ...] = ()  # so that those who never answered are listed too


class Given(Struct, frozen=True):
    word: str  # as typed
    mark: Mark


class Found(Struct, frozen=True):
    """A right word that a class may see."""

    verdict: Verdict
    times: int


class Roll(Struct, frozen=True):
    dice: str
    taught: Verdict | None
    found: tuple[Found, ...]  # the shortest first
    given: dict[_Writer, Given]
    points: tuple[int, ...]  # by seat; somebody who came later has none


class Pupil(Struct, frozen=True):
    seat: int
    member: int | None
    name: str
    team: str | None


class Report(Struct, frozen=True):
    is_race: bool
    rolls: tuple[Roll, ...]
    pupils: tuple[Pupil, ...]

    def answers_of(self, pupil: Pupil) -> Iterator[tuple[int, Roll, Given, int]]:
        """Each roll's number, the roll, the answer and the seat's points.

        In a race, a roll is left out if the pupil neither spoke nor scored.
        """
        for number, roll in enumerate(self.rolls, 1):
            if pupil.seat < len(roll.points):
                given, points = roll.given.get((pupil.seat, pupil.member)), roll.points[pupil.seat]
                if given or points or not self.is_race:
                    yield number, roll, given or Given("", "no_word"), points


def report_of(played: Played) -> Report:
    steps = list(walk(variants.RULES, played.record))
    last = steps[-1][1]
    settings = replace(
        played.settings, language=last.options.language, doubles=last.options.doubles
    )
    require_definitions(settings.language)
    thrown = [event for event, _, _ in steps if isinstance(event, Rolled)]
    if isinstance(last, EverybodyState):
        rolls = tuple(_rounds(last, settings, thrown))
    else:
        rolls = tuple(
            _race_roll(state, fact, settings, thrown[: state.rolls])
            for _, state, facts in steps
            for fact in facts
            if isinstance(fact, RollEnded)
        )
    is_race = not isinstance(last, EverybodyState)
    writers = {writer for roll in rolls for writer in roll.given}
    # A race's record does not say which member of a team spoke.
    writers |= set() if is_race else set(played.members)
    writers |= {(seat, None) for seat in set(range(len(last.scores))) - {s for s, _ in writers}}
    pupils = (_pupil(played, *writer) for writer in writers if writer[0] < len(last.scores))
    in_order = sorted(
        pupils, key=lambda p: (fold(p.team or ""), fold(p.name), p.seat, p.member or 0)
    )
    return Report(is_race, rolls, tuple(in_order))


def _pupil(played: Played, seat: int, member: int | None) -> Pupil:
    if member is None:
        return Pupil(seat, None, played.names[seat], None)
    return Pupil(seat, member, played.member_names.get(member, ""), played.names[seat])


def _rounds(state: EverybodyState, settings: Settings, thrown: list[Rolled]) -> Iterator[Roll]:
    for number, each in enumerate(state.rounds, 1):
        if not each.points:  # it is still being played
            return
        given = {
            (answer.seat, answer.member): Given(
                answer.word,
                "right" if answer.accepted else _MARKS.get(answer.reason or "", "unknown"),
            )
            for answer in each.answers
        }
        taught = words.taught_after(state, number - 1, settings)
        yield _roll(thrown[number - 1], taught, given, each.points, settings.dictionary())


def _race_roll(state: State, ended: RollEnded, settings: Settings, thrown: list[Rolled]) -> Roll:
    given: dict[_Writer, Given] = {}
    if ended.seat is not None:
        mark = "right" if ended.ending == "accepted" else _MARKS.get(ended.ending, "unknown")
        given[ended.seat, None] = Given(state.word or "", mark)
    need = Need(state.consonants, doubles=state.options.doubles)
    taught = week.word_for(settings, thrown) or words.taught(settings, need, ())
    return _roll(thrown[-1], taught, given, ended.points, settings.dictionary())


def _roll(
    rolled: Rolled,
    taught: Verdict | None,
    given: dict[_Writer, Given],
    points: tuple[int, ...],
    dictionary: Lexicon,
) -> Roll:
    def spelling(typed: str) -> str | None:
        """Accents need not be typed, so "foret" is the taught "forêt", and not a drill."""
        if taught and typed.isascii() and fold(typed) == fold(taught.word):
            return taught.word
        return shown(dictionary, typed)

    right = Counter(spelling(g.word) for g in given.values() if g.mark == "right")
    found = [
        Found(taught if taught and taught.word == word else dictionary.judge(word), times)
        for word, times in right.items()
        if word
    ]
    found.sort(key=lambda each: (len(fold(each.verdict.word)), -each.times, each.verdict.word))
    return Roll(rolled.consonants + (rolled.vowel or ""), taught, tuple(found), given, points)
