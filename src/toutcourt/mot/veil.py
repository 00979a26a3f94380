"""A class's race: the word revealed stays face down unless it is a real one, and fit to be seen."""

from msgspec.structs import replace

from toutcourt.director import TableInfo
from toutcourt.mot.decency import is_right, shown
from toutcourt.mot.play import Line, MotPlay
from toutcourt.mot.rules import State
from toutcourt.mot.settings import Settings

VEIL = "•••"  # stands for the word in a view


def state(play: MotPlay, info: TableInfo[Settings]) -> State:
    if not info.led or not play.state.word:
        return play.state
    return replace(play.state, word=_seen(play, info, play.state.word))


def grid(play: MotPlay, info: TableInfo[Settings]) -> tuple[Line, ...]:
    if not info.led:
        return play.grid
    return tuple(
        replace(line, word=line.word and _seen(play, info, line.word)) for line in play.grid
    )


def to_check(play: MotPlay, info: TableInfo[Settings]) -> str | None:
    """The word that has just been refused face down, if the leader may accept it."""
    word, dictionary = play.state.word, info.settings.dictionary()
    is_veiled = word and state(play, info).word == VEIL
    return shown(dictionary, word) if word and is_veiled else None


def _is_heard(play: MotPlay, word: str) -> bool:
    """Whether the table has accepted it, or is voting on it."""
    if play.voting and word == play.state.word:
        return True
    return any(line.ending == "accepted" and line.word == word for line in play.grid)


def _seen(play: MotPlay, info: TableInfo[Settings], word: str) -> str:
    """Where pupils have no devices, the leader types a word that the room has heard."""
    dictionary = info.settings.dictionary()
    may_be_seen = info.mode != "phones" or is_right(dictionary, word) or _is_heard(play, word)
    return (may_be_seen and shown(dictionary, word)) or VEIL
