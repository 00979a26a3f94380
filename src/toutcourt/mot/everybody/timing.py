"""The clock of Everybody answers: whom a roll waits for, and how long the show lasts."""

from collections.abc import Iterator

from toutcourt.director import ABSENT_SECONDS, REST, Alarm, Member, Player, TableInfo
from toutcourt.mot.everybody.play import EverybodyPlay, Writer
from toutcourt.mot.everybody.rules import words_by_seat
from toutcourt.mot.letters import fold
from toutcourt.mot.settings import Settings
from toutcourt.mot.timing import SILENCES_BEFORE_PAUSE

Info = TableInfo[Settings]

LAST_CALL_SECONDS = 3
MORE_SECONDS = 15
INTRODUCTION_SECONDS = 6
BEAT_SECONDS = 1.6  # for each length in the show
MOST_LENGTHS = 4  # the longest words share a beat
MOST_BESIDE_THE_WORDS = 8  # the scores of more seats have a screen of their own


def by_hand(play: EverybodyPlay, info: Info) -> list[int]:
    """The seats that write on paper, and whose words the host enters with no limit of time."""
    players = enumerate(info.players[: len(play.state.scores)])
    people = [(seat, player) for seat, player in players if not player.bot and not player.left]
    if info.mode != "phones" and (info.led or len(people) > 1):
        return [seat for seat, player in people if not player.members]
    return [seat for seat, player in people if player.team and not player.members]


def writers(play: EverybodyPlay, info: Info) -> Iterator[tuple[Writer, Player | Member]]:
    """Everybody who gives a word, bots aside."""
    for seat, player in enumerate(info.players[: len(play.state.scores)]):
        if player.members:
            yield from (((seat, member.id), member) for member in player.members)
        elif not player.bot and not player.left:
            yield (seat, None), player


def awaited(play: EverybodyPlay, info: Info) -> dict[Writer, Player | Member]:
    return {writer: person for writer, person in writers(play, info) if writer not in play.handed}


def deadline(play: EverybodyPlay, info: Info) -> float:
    """When the time to answer is up. A seat that is given more time gets it for everybody."""
    given = max(player.profile.extra_seconds for player in info.players)
    length, called = info.settings.answer_seconds + given + play.clock.extra, play.clock.called
    return play.since + (length if called is None else min(length, called))


def beats(play: EverybodyPlay) -> int:
    """How many steps the show takes: the lengths, then the winners, then the word taught."""
    latest = play.state.rounds[-1]
    words = words_by_seat(latest.answers)
    others = {len(fold(each.word)) for seat, each in words.items() if latest.points[seat] == 1}
    return min(len(others), MOST_LENGTHS - 1) + 2


def shows_ranking_next(play: EverybodyPlay, info: Info) -> bool:
    state = play.state
    is_crowd = len(state.scores) > MOST_BESIDE_THE_WORDS and not info.settings.hide_ranking
    return is_crowd and state.phase == "reveal" and state.may_roll and not play.ranking


def goes_on_at(play: EverybodyPlay, info: Info) -> float | None:
    """Between rolls, when the table moves on by itself, if it does."""
    settings, phase = info.settings, play.state.phase
    by_the_clock = settings.auto_roll if info.led else info.mode == "phones"
    is_unattended = not info.led and not any(writers(play, info))
    if phase not in ("roll", "reveal") or info.mode == "referee":
        return None
    if not by_the_clock and not is_unattended:
        return None
    if phase == "roll" or play.ranking:
        return play.since + min(settings.result_seconds, INTRODUCTION_SECONDS)
    show = beats(play) * min(BEAT_SECONDS, settings.result_seconds)
    return max(play.since, play.revealed_at + show) + settings.result_seconds


def next_alarm(play: EverybodyPlay, info: Info) -> Alarm | None:
    if play.state.phase == "answer":
        return None if by_hand(play, info) else Alarm(_closes_at(play, info), "reveal")
    at = goes_on_at(play, info)
    if at is None:
        return None
    is_deserted = play.silences >= SILENCES_BEFORE_PAUSE and any(writers(play, info))
    return Alarm(at, REST if is_deserted and play.state.may_roll else "next")


def _closes_at(play: EverybodyPlay, info: Info) -> float:
    waiting, end = awaited(play, info).values(), deadline(play, info)
    if any(person.present for person in waiting) or (waiting and not play.handed):
        return end
    answered = play.since + play.clock.last_answer
    ends = (max(answered, person.away_since) + ABSENT_SECONDS for person in waiting)
    return min(end, max(ends, default=answered))
