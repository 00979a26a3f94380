"""What a screen needs to draw the word game without knowing its rules. It holds no draft."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.director import TableInfo
from toutcourt.mot import buzzers, disputes, lesson, rolling, rules, timing, veil, week
from toutcourt.mot.events import Rolled
from toutcourt.mot.lesson import Progress
from toutcourt.mot.letters import Choice, Need, Role, fold
from toutcourt.mot.lexicon import Lexicon, Verdict
from toutcourt.mot.play import Line, MotPlay
from toutcourt.mot.practice import Answers, answers_to
from toutcourt.mot.rules import State
from toutcourt.mot.settings import Settings

SHOWN_WORDS = 5
# Definitions are slow to find. This is room for each of the 1,540 rolls in two dictionaries.
_REMEMBERED = 4096


class Result(Struct):
    """The roll that has just ended; its score is the grid's last line."""

    solutions: dict[Role, Answers]  # for each role at the table
    verdict: Verdict | None  # the dictionary's
    ruling: bool | None  # the table's
    length: int  # of the word shown
    missing: str  # the faces that it lacks
    can_appeal: bool
    conceder: int | None
    choice: Choice | None = None  # when some of `missing` would do
    listed: Verdict | None = None  # the word of this week's list that the dice were thrown for


class Ballot(Struct):
    voters: list[int]
    votes: dict[int, bool]


class Buzz(Struct):
    """The clock stopped at `since`, and goes on at `until` if this seat has given no number."""

    seat: int
    since: float
    until: float | None


class MotView(Struct, tag_field="variant", tag="race"):
    state: State
    since: float
    deadline: float | None
    impossible_at: float | None  # from when it may be called, if it may
    highest: list[int]  # by seat, the largest number that it may announce; 0 for none
    gave_up: list[int]
    throwers: list[int]
    next_has_vowel: bool
    grid: tuple[Line, ...]
    result: Result | None
    ballot: Ballot | None
    buzzers: list[int]  # who may buzz
    buzz: Buzz | None
    lesson: Progress | None
    veils: bool = False  # a word may be kept face down, so screens take none from the news


def mot_view(play: MotPlay, info: TableInfo[Settings]) -> MotView:
    state, deadline = play.state, timing.deadline(play, info)
    impossible_at, grid = timing.impossible_at(play, info), veil.grid(play, info)
    return MotView(
        state=veil.state(play, info),
        since=play.since,
        deadline=deadline.at if deadline else None,
        impossible_at=impossible_at if rules.may_call_impossible(state) else None,
        highest=[_highest(state, seat) for seat in range(len(state.scores))],
        gave_up=list(play.gave_up),
        throwers=rolling.throwers(play, info),
        next_has_vowel=rolling.with_latecomers(state, info)[0].uses_vowel,
        grid=grid,
        result=_result(play, info, grid[-1]) if state.phase in ("roll", "over") and grid else None,
        ballot=Ballot(disputes.voters(play, info), play.votes) if play.voting else None,
        buzzers=buzzers.buzzers(play, info),
        buzz=_buzz(play, info),
        lesson=lesson.progress(play, info),
        veils=info.led,
    )


def _highest(state: State, seat: int) -> int:
    numbers = rules.numbers(state, seat)
    return numbers[-1] if numbers else 0


def _buzz(play: MotPlay, info: TableInfo[Settings]) -> Buzz | None:
    if play.floor is None:
        return None
    lapse = buzzers.lapse(play, info)
    return Buzz(play.floor.seat, play.floor.since, lapse.at if lapse else None)


def _result(play: MotPlay, info: TableInfo[Settings], seen: Line) -> Result:
    state, line, dictionary = play.state, play.grid[-1], info.settings.dictionary()
    seats = {role: seat for seat, role in enumerate(state.roles[: len(line.totals)])}
    letters = fold(line.word or "")
    need = state.need(line.seat) if letters and line.seat is not None else None
    word = line.word if letters and seen.word != veil.VEIL else None
    ruling = False if play.withdrawn else play.rulings.get(letters)
    return Result(
        solutions={role: _answers(dictionary, state.need(seat)) for role, seat in seats.items()},
        verdict=dictionary.judge(word) if word else None,
        ruling=ruling if line.ending in ("accepted", "refused") else None,
        length=len(letters),
        missing=need.missing(letters) if need else "",
        can_appeal=disputes.can_appeal(play),
        conceder=disputes.conceder(play, info),
        choice=need.choice(letters) if need else None,
        listed=_listed(play, info.settings),
    )


def _listed(play: MotPlay, settings: Settings) -> Verdict | None:
    if settings.week is None:
        return None
    return week.word_for(settings, [event for event in play.events if isinstance(event, Rolled)])


def _answers(dictionary: Lexicon, need: Need) -> Answers:
    in_order = replace(need, consonants="".join(sorted(need.consonants)))
    return replace(_first_answers(dictionary, in_order), roll=need.consonants)


@lru_cache(maxsize=_REMEMBERED)
def _first_answers(dictionary: Lexicon, need: Need) -> Answers:
    answers = answers_to(dictionary, need)
    words, known = answers.words[:SHOWN_WORDS], answers.known_words[:SHOWN_WORDS]
    return replace(answers, words=words, known_words=known)
