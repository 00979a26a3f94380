"""The rules of Le Mot le Plus Court. Dice, the clock and the dictionary come in as events."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.game import Fact, Illegal, Outcome, Pending, Rules, check_seat_count
from toutcourt.mot.events import (
    Announce,
    Ending,
    Expired,
    Impossible,
    Interrupted,
    Joined,
    Judged,
    MotEvent,
    Options,
    Reveal,
    Rolled,
    RollEnded,
    TieBreak,
    Won,
)
from toutcourt.mot.letters import CONSONANTS, LONGEST, SHORTEST, VOWEL_FACES, Need, Role, fold

SEATS = range(2, 25)
IMPOSSIBLE_COUNT = 10
IMPOSSIBLE_POINTS = 3

Phase = Literal["roll", "search", "countdown", "reveal", "verdict", "over"]


class Claim(Struct, frozen=True):
    seat: int
    letters: int | None  # None for IMPOSSIBLE


class State(Struct, frozen=True):
    """The dice, claims and word of a roll stay until the next roll, to be shown."""

    options: Options
    roles: tuple[Role, ...]
    scores: tuple[int, ...]
    phase: Phase = "roll"
    rolls: int = 0
    roller: int = 0  # who throws next
    consonants: str = ""
    vowel: str | None = None
    claim: Claim | None = None
    interrupted: Claim | None = None
    word: str | None = None
    finalists: tuple[int, ...] = ()  # the tied leaders, or the winner

    @property
    def playing(self) -> Sequence[int]:
        return self.finalists or range(len(self.scores))

    @property
    def uses_vowel(self) -> bool:
        return self.roles.count("normal") < len(self.roles)

    def need(self, seat: int) -> Need:
        return Need(self.consonants, self.vowel, self.roles[seat], self.options.doubles)


Step = tuple[State, Sequence[Fact]]


def start(options: Options, seats: int) -> State:
    check_seat_count(seats, SEATS)
    return State(options, roles_of(options, seats), (0,) * seats)


def roles_of(options: Options, seats: int) -> tuple[Role, ...]:
    roles: list[Role] = ["normal"] * seats
    for seat in (*options.easier, *options.harder):
        if not 0 <= seat < seats:
            raise Illegal("no_such_seat", seat=seat)
        if seat in options.easier and seat in options.harder:
            raise Illegal("easier_and_harder", seat=seat)
        roles[seat] = "easier" if seat in options.easier else "harder"
    return tuple(roles)


def pending(state: State) -> Pending:
    if state.phase == "reveal" and state.claim:
        return Pending(state.phase, (state.claim.seat,))
    return Pending(state.phase, tuple(seat for seat in state.playing if numbers(state, seat)))


def numbers(state: State, seat: int) -> range:
    """The numbers that this seat may announce now."""
    claim = state.claim
    if state.phase not in ("search", "countdown") or seat not in state.playing:
        return range(0)
    if claim and claim.seat == seat:
        return range(0)
    return range(SHORTEST, claim.letters if claim and claim.letters else LONGEST + 1)


def may_call_impossible(state: State) -> bool:
    return state.phase == "search" and not state.finalists


def legal(state: State, seat: int) -> list[MotEvent]:
    """Every move of this seat. Any text can be revealed, so no word stands for them all."""
    if state.phase == "reveal" and state.claim and state.claim.seat == seat:
        return [Reveal(seat, "")]
    moves: list[MotEvent] = [Announce(seat, letters) for letters in numbers(state, seat)]
    if may_call_impossible(state) and seat in state.playing:
        moves.append(Impossible(seat))
    return moves


def outcome(state: State) -> Outcome | None:
    return Outcome(state.finalists) if state.phase == "over" else None


def apply(state: State, event: MotEvent) -> Step:
    match state.phase, event:
        case "over", _:
            raise Illegal("game_over")
        case "roll", Rolled():
            return _roll(state, event), ()
        case "roll", Joined():
            return _join(state, event), ()
        case "search" | "countdown", Announce():
            return _announce(state, event)
        case "search" | "countdown", Impossible():
            return _call_impossible(state, event), ()
        case "search" | "countdown", Expired():
            return _expire(state)
        case "reveal", Reveal():
            return _reveal(state, event)
        case "verdict", Judged():
            return _end_roll(state, "accepted" if event.accepted else "refused")
    raise Illegal("not_due")


def faces_of(event: Rolled, uses_vowel: bool) -> tuple[str, str | None]:
    """The consonants and the vowel in capitals, if the dice could show them."""
    consonants, vowel = event.consonants.upper(), event.vowel and event.vowel.upper()
    on_the_dice = event.consonants.isascii() and set(consonants) <= set(CONSONANTS)
    if len(consonants) != 3 or not on_the_dice:
        raise Illegal("bad_consonants", faces=CONSONANTS)
    if not uses_vowel and vowel is not None:
        raise Illegal("vowel_not_rolled")
    if uses_vowel and vowel not in tuple(VOWEL_FACES):
        raise Illegal("bad_vowel", faces=VOWEL_FACES)
    return consonants, vowel


def _roll(state: State, event: Rolled) -> State:
    consonants, vowel = faces_of(event, state.uses_vowel)
    return replace(
        state,
        phase="search",
        rolls=state.rolls + 1,
        consonants=consonants,
        vowel=vowel,
        claim=None,
        interrupted=None,
        word=None,
    )


def _join(state: State, event: Joined) -> State:
    if state.finalists:
        raise Illegal("join_in_tie_break")
    check_seat_count(len(state.scores) + 1, SEATS)
    return replace(state, roles=(*state.roles, event.role or "normal"), scores=(*state.scores, 0))


def _check_playing(state: State, seat: int) -> None:
    if not 0 <= seat < len(state.scores):
        raise Illegal("no_such_seat", seat=seat)
    if seat not in state.playing:
        raise Illegal("not_in_tie_break")


def _announce(state: State, event: Announce) -> Step:
    _check_playing(state, event.seat)
    if not SHORTEST <= event.letters <= LONGEST:
        raise Illegal("bad_number", least=SHORTEST, most=LONGEST)
    running, facts = state.claim, []
    if running:
        if running.seat == event.seat:
            raise Illegal("already_counting")
        if running.letters and event.letters >= running.letters:
            raise Illegal("not_smaller", letters=running.letters)
        facts.append(Interrupted(running.seat, running.letters, by=event.seat))
    claim = Claim(event.seat, event.letters)
    return replace(state, phase="countdown", claim=claim, interrupted=running), facts


def _call_impossible(state: State, event: Impossible) -> State:
    _check_playing(state, event.seat)
    if not may_call_impossible(state):
        raise Illegal("impossible_in_tie_break" if state.finalists else "impossible_too_late")
    return replace(state, phase="countdown", claim=Claim(event.seat, None))


def _expire(state: State) -> Step:
    if state.claim is None:
        return _end_roll(state, "silence")
    if state.claim.letters is None:
        return _end_roll(state, "impossible")
    return replace(state, phase="reveal"), ()


def _reveal(state: State, event: Reveal) -> Step:
    if state.claim is None or event.seat != state.claim.seat:
        raise Illegal("not_your_turn")
    letters, shown = fold(event.word), replace(state, word=event.word)
    if not letters:
        return _end_roll(shown, "no_word")
    if len(letters) != state.claim.letters:
        return _end_roll(shown, "wrong_length")
    if state.need(event.seat).missing(letters):
        return _end_roll(shown, "missing_letters")
    return replace(shown, phase="verdict"), ()


def _points(state: State, ending: Ending) -> tuple[int, ...]:
    points, claim, interrupted = [0] * len(state.scores), state.claim, state.interrupted
    if claim is None:
        return tuple(points)
    if claim.letters is None:
        points[claim.seat] = IMPOSSIBLE_POINTS
    elif ending == "accepted":
        points[claim.seat] = claim.letters
    else:
        for seat in state.playing:
            points[seat] = 0 if seat == claim.seat else claim.letters
        if state.options.bluff_guard and interrupted and interrupted.letters:
            points[interrupted.seat] = interrupted.letters
    return tuple(points)


def _end_roll(state: State, ending: Ending) -> Step:
    points = _points(state, ending)
    scores = tuple(score + gain for score, gain in zip(state.scores, points, strict=True))
    facts: list[Fact] = [RollEnded(ending, state.claim.seat if state.claim else None, points)]
    best = max(scores)
    leaders = tuple(seat for seat, score in enumerate(scores) if score == best)
    state = replace(state, scores=scores, finalists=leaders if best >= state.options.target else ())
    if len(state.finalists) == 1:
        return replace(state, phase="over"), [*facts, Won(leaders[0])]
    if state.finalists:
        facts.append(TieBreak(leaders))
    roller = next((seat for seat in state.playing if seat > state.roller), state.playing[0])
    return replace(state, phase="roll", roller=roller), facts


RULES: Rules[Options, State] = Rules(
    name="mot",
    seats=SEATS,
    options=Options,
    events=MotEvent,
    start=start,
    pending=pending,
    legal=legal,
    apply=apply,
    outcome=outcome,
    scores=lambda state: [{"score": score} for score in state.scores],
    joined_name=lambda event: event.name if isinstance(event, Joined) else None,
)
