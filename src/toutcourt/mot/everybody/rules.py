"""The rules of Everybody answers. Dice, the clock and the dictionary come in as events."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.game import Fact, Illegal, Outcome, Pending, Rules, check_seat_count
from toutcourt.mot import rules as race
from toutcourt.mot.events import USUAL_ROLLS, Joined, Options, Rolled
from toutcourt.mot.everybody.events import Allowed, Answer, Answered, Ended, EverybodyEvent, Scored
from toutcourt.mot.letters import LONGEST, SHORTEST, Need, Role, fold

SEATS = range(2, 61)
SHORTEST_POINTS, OTHER_POINTS = 3, 1


class Round(Struct, frozen=True):
    """One roll. It has no points until its words are out."""

    consonants: str
    vowel: str | None
    answers: tuple[Answer, ...] = ()
    points: tuple[int, ...] = ()  # by seat


class EverybodyState(Struct, frozen=True):
    options: Options
    roles: tuple[Role, ...]
    scores: tuple[int, ...]
    phase: Literal["roll", "answer", "reveal", "over"] = "roll"
    rounds: tuple[Round, ...] = ()
    allowed: frozenset[str] = frozenset()  # folded: the leader's verdict holds for the whole game

    @property
    def rolls(self) -> int:
        """How many the game has in all."""
        return self.options.rolls or USUAL_ROLLS

    @property
    def may_roll(self) -> bool:
        return self.phase in ("roll", "reveal") and len(self.rounds) < self.rolls

    @property
    def uses_vowel(self) -> bool:
        return any(role != "normal" for role in self.roles)

    def need(self, seat: int, of: Round | None = None) -> Need:
        """On that roll, or else on the latest."""
        of = of or self.rounds[-1]
        return Need(of.consonants, of.vowel, self.roles[seat], self.options.doubles)


Step = tuple[EverybodyState, Sequence[Fact]]


def start(options: Options, seats: int) -> EverybodyState:
    check_seat_count(seats, SEATS)
    return EverybodyState(options, race.roles_of(options, seats), (0,) * seats)


def pending(state: EverybodyState) -> Pending:
    return Pending(state.phase, tuple(range(len(state.scores))) if state.phase == "answer" else ())


def outcome(state: EverybodyState) -> Outcome | None:
    """Tied leaders share the win, unless nobody scored."""
    if state.phase != "over":
        return None
    best = max(state.scores)
    return Outcome(tuple(seat for seat, score in enumerate(state.scores) if score == best > 0))


def apply(state: EverybodyState, event: EverybodyEvent) -> Step:
    match state.phase, event:
        case "over", _:
            raise Illegal("game_over")
        case _, Rolled() if state.may_roll:
            thrown = Round(*race.faces_of(event, state.uses_vowel))
            return replace(state, phase="answer", rounds=(*state.rounds, thrown)), ()
        case _, Joined() if state.may_roll:
            check_seat_count(len(state.scores) + 1, SEATS)
            roles = (*state.roles, event.role or "normal")
            return replace(state, roles=roles, scores=(*state.scores, 0)), ()
        case "answer", Answered(answers):
            _check(state, answers)
            return _score(state, answers)
        case "reveal", Allowed(word):
            return _allow(state, fold(word))
        case "reveal", Ended():
            return replace(state, phase="over"), ()
    raise Illegal("not_due")


def fits(state: EverybodyState, answer: Answer) -> bool:
    """Whether it answers the latest roll, whatever the dictionary says."""
    letters = fold(answer.word)
    return SHORTEST <= len(letters) <= LONGEST and not state.need(answer.seat).missing(letters)


def words_by_seat(answers: Sequence[Answer]) -> dict[int, Answer]:
    """Each seat's shortest accepted word, which is the one that a team scores for."""
    accepted = [answer for answer in answers if answer.accepted]
    accepted.sort(key=lambda answer: len(fold(answer.word)))
    return {answer.seat: answer for answer in reversed(accepted)}


def _check(state: EverybodyState, answers: Sequence[Answer]) -> None:
    writers = set()
    for answer in answers:
        if not 0 <= answer.seat < len(state.scores):
            raise Illegal("no_such_seat", seat=answer.seat)
        if (answer.seat, answer.member) in writers:
            raise Illegal("answered_twice", seat=answer.seat)
        if answer.accepted and not fits(state, answer):
            raise Illegal("not_an_answer", seat=answer.seat)
        writers.add((answer.seat, answer.member))


def _allow(state: EverybodyState, letters: str) -> Step:
    before = state.rounds[-1].answers
    answers = tuple(
        replace(answer, accepted=True, reason=None)
        if not answer.accepted and fold(answer.word) == letters and fits(state, answer)
        else answer
        for answer in before
    )
    if answers == before:
        raise Illegal("nothing_to_dispute")
    return _score(replace(state, allowed=state.allowed | {letters}), answers)


def _score(state: EverybodyState, answers: tuple[Answer, ...]) -> Step:
    lengths = {seat: len(fold(each.word)) for seat, each in words_by_seat(answers).items()}
    least: dict[Role, int] = {}
    for seat, length in lengths.items():
        least[state.roles[seat]] = min(length, least.get(state.roles[seat], length))
    points = [0] * len(state.scores)
    for seat, length in lengths.items():
        points[seat] = SHORTEST_POINTS if length == least[state.roles[seat]] else OTHER_POINTS
    rounds = (*state.rounds[:-1], replace(state.rounds[-1], answers=answers, points=tuple(points)))
    scores = tuple(
        sum(each.points[seat] for each in rounds if seat < len(each.points))
        for seat in range(len(points))
    )
    scored = Scored(len(lengths), min(lengths.values(), default=None), state.phase == "reveal")
    return replace(state, phase="reveal", rounds=rounds, scores=scores), [scored]


RULES: Rules[Options, EverybodyState] = Rules(
    name="mot",
    seats=SEATS,
    options=Options,
    events=EverybodyEvent,
    start=start,
    pending=pending,
    legal=lambda state, seat: (),  # no event is one seat's own move
    apply=apply,
    outcome=outcome,
    scores=lambda state: [{"score": score} for score in state.scores],
    joined_name=race.RULES.joined_name,
)
