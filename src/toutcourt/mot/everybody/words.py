"""What the dictionary decides: whether a word counts, who may see it, and which one is taught."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from toutcourt.mot import week
from toutcourt.mot.checking import check
from toutcourt.mot.decency import shown
from toutcourt.mot.everybody import rules
from toutcourt.mot.everybody.events import Answer
from toutcourt.mot.everybody.rules import EverybodyState
from toutcourt.mot.letters import Need, fold
from toutcourt.mot.lexicon import Lexicon, Verdict
from toutcourt.mot.practice import Answers, answers_to
from toutcourt.mot.settings import Settings
from toutcourt.text import printable

_REMEMBERED = 4096


def judged(
    state: EverybodyState, dictionary: Lexicon, seat: int, member: int | None, typed: str
) -> Answer:
    word = printable(typed).strip()
    verdict, answer = check(dictionary, word, state.need(seat)), Answer(seat, word, True, member)
    if (verdict.accepted or fold(word) in state.allowed) and rules.fits(state, answer):
        return answer
    return Answer(seat, word, False, member, verdict.reason)


def allowable(state: EverybodyState, dictionary: Lexicon, answer: Answer) -> str | None:
    """The word, if only the dictionary stands in its way and a class may see it."""
    if answer.accepted or not rules.fits(state, answer):
        return None
    return shown(dictionary, answer.word)


def taught_after(state: EverybodyState, number: int, settings: Settings) -> Verdict | None:
    """The week's word for that roll, or else one that answers it as most of the table had to."""
    roll = state.rounds[number]
    if listed := week.word_for(settings, state.rounds[: number + 1]):
        return listed
    roles = state.roles[: len(roll.points)]
    need = state.need(roles.index(Counter(roles).most_common(1)[0][0]), roll)
    return taught(settings, need, [each.word for each in roll.answers if each.accepted])


def taught(settings: Settings, need: Need, given: Collection[str]) -> Verdict | None:
    """One word to learn: a short and well-known one, and if possible one that nobody gave."""
    dictionary, found = settings.dictionary(), set(map(fold, given))
    answers = _answers(dictionary, need)
    known = map(dictionary.judge, answers.known_words[:5])
    choices = [each for each in (*known, answers.best) if each and each.offered]
    return min(
        choices, key=lambda each: (not each.definitions, fold(each.word) in found), default=None
    )


@lru_cache(maxsize=_REMEMBERED)
def _answers(dictionary: Lexicon, need: Need) -> Answers:
    return answers_to(dictionary, need)
