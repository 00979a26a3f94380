"""What screens get. The public view holds no word but those that are right and fit to be seen."""

from collections import Counter
from typing import Any, Literal

from msgspec import Struct

from toutcourt.mot import week
from toutcourt.mot.decency import shown
from toutcourt.mot.everybody import moves, rules, timing, words
from toutcourt.mot.everybody.play import EverybodyPlay
from toutcourt.mot.everybody.rules import EverybodyState, Round
from toutcourt.mot.everybody.timing import Info
from toutcourt.mot.letters import Doubles, Role, fold
from toutcourt.mot.lexicon import Lexicon, Verdict

Stage = Literal["ready", "answer", "words", "ranking", "over"]


class Found(Struct):
    """A word that scored, and the seats that it scored for."""

    word: str | None  # None stands for unfit words
    letters: int
    points: int
    seats: list[int]


class Showing(Struct):
    """The reveal of a roll. It began at `since`, and takes one `beat` for each step."""

    since: float
    beat: float
    found: list[Found]  # the shortest first
    points: tuple[int, ...]  # by seat
    taught: Verdict | None
    asked: list[str]
    allowed: int  # words so far: a private view with another count is of another scoring


class Met(Struct):
    """A roll, as the end of the game recalls it."""

    consonants: str
    vowel: str | None
    taught: Verdict | None


class EverybodyView(Struct, tag_field="variant", tag="everybody"):
    stage: Stage
    roll: int  # from 1, once the dice have been thrown
    rolls: int
    consonants: str
    vowel: str | None
    doubles: Doubles
    roles: tuple[Role, ...]
    since: float
    deadline: float | None  # of the answers, or else when the table goes on by itself
    called: bool  # the leader has ended the roll
    handed: list[int]  # by seat, how many of its writers have answered
    writers: list[int]  # by seat; none for a bot, or for somebody who has left
    by_hand: list[int]  # the seats whose words the host enters
    scores: tuple[int, ...] | None  # None while the ranking is hidden
    total: int  # of everybody's points
    next: Literal["ranking", "roll", "end"]
    next_has_vowel: bool
    showing: Showing | None
    met: list[Met]  # once the game is over
    listed: bool = False  # this roll was drawn for one of the week's words


def everybody_view(play: EverybodyPlay, info: Info) -> EverybodyView:
    state, settings = play.state, info.settings
    latest = state.rounds[-1] if state.rounds else Round("", None)
    is_open, seats = state.phase == "answer", range(len(state.scores))
    writers = [writer for writer, _ in timing.writers(play, info)]
    expected = Counter(seat for seat, _ in writers)
    handed = Counter(writer[0] for writer in writers if writer in play.handed)
    late = info.players[len(seats) :]
    return EverybodyView(
        stage=_stage(play, info),
        roll=len(state.rounds),
        rolls=state.rolls,
        consonants=latest.consonants,
        vowel=latest.vowel,
        doubles=state.options.doubles,
        roles=state.roles,
        since=play.since,
        deadline=timing.deadline(play, info) if is_open else timing.goes_on_at(play, info),
        called=play.clock.called is not None,
        handed=[handed[seat] for seat in seats],
        writers=[expected[seat] for seat in seats],
        by_hand=timing.by_hand(play, info),
        scores=None if settings.hide_ranking else state.scores,
        total=sum(state.scores),
        next=_next(play, info),
        next_has_vowel=state.uses_vowel or any(each.profile.role != "normal" for each in late),
        showing=_showing(play, info) if state.phase == "reveal" else None,
        met=[_met(state, n, info) for n in range(len(state.rounds))]
        if state.phase == "over"
        else [],
        listed=week.is_aimed(settings, latest),
    )


def _stage(play: EverybodyPlay, info: Info) -> Stage:
    match play.state.phase:
        case "roll":
            return "ready"
        case "reveal":
            return "ranking" if play.ranking and not info.settings.hide_ranking else "words"
        case phase:
            return phase


def _next(play: EverybodyPlay, info: Info) -> Literal["ranking", "roll", "end"]:
    if timing.shows_ranking_next(play, info):
        return "ranking"
    return "roll" if len(play.state.rounds) < play.state.rolls else "end"


def _showing(play: EverybodyPlay, info: Info) -> Showing:
    state, latest = play.state, play.state.rounds[-1]
    return Showing(
        since=play.revealed_at,
        beat=min(timing.BEAT_SECONDS, info.settings.result_seconds),
        found=_found(latest, info.settings.dictionary()),
        points=latest.points,
        taught=words.taught_after(state, len(state.rounds) - 1, info.settings),
        asked=[word for word in play.asked if fold(word) not in state.allowed],
        allowed=len(state.allowed),
    )


def _found(roll: Round, dictionary: Lexicon) -> list[Found]:
    found: dict[tuple[str | None, int, int], Found] = {}
    for seat, answer in sorted(rules.words_by_seat(roll.answers).items()):
        key = (shown(dictionary, answer.word), len(fold(answer.word)), roll.points[seat])
        found.setdefault(key, Found(*key, [])).seats.append(seat)
    return sorted(found.values(), key=lambda each: (each.letters, -len(each.seats), not each.word))


def _met(state: EverybodyState, number: int, info: Info) -> Met:
    roll = state.rounds[number]
    return Met(roll.consonants, roll.vowel, words.taught_after(state, number, info.settings))


def own_view(play: EverybodyPlay, seat: int, member: int | None) -> dict[str, Any]:
    """One writer's word, and after the reveal its verdict. Even a team-mate sees neither."""
    state, writer = play.state, (seat, member)
    if seat >= len(state.scores):
        return {}
    shown: dict[str, Any] = {"roll": len(state.rounds), "score": state.scores[seat]}
    if state.phase == "answer":
        wrote = play.written.get(writer)
        return shown | {"draft": wrote.text if wrote else "", "handed": writer in play.handed}
    if state.allowed:
        shown["allowed"] = len(state.allowed)
    for answer in state.rounds[-1].answers if state.phase == "reveal" else ():
        if (answer.seat, answer.member) == writer:
            may_ask = not answer.accepted and rules.fits(state, answer)
            shown |= {"word": answer.word, "accepted": answer.accepted, "reason": answer.reason}
            shown["may_ask"] = may_ask
    return shown


def leader_view(play: EverybodyPlay, info: Info) -> dict[str, Any]:
    """The words that the leader could accept, each with its writers."""
    by_letters: dict[str, dict[str, Any]] = {}
    for writer, word in moves.refused_words(play, info).items():
        by_letters.setdefault(fold(word), {"word": word, "writers": []})["writers"].append(writer)
    return {"refused": list(by_letters.values())} if by_letters else {}
