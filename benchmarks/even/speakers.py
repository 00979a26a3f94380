"""Fixed players of the word game. They share none of the bots' thinking."""

from dataclasses import dataclass
from random import Random

from toutcourt.mot.bots import Idea, Plan
from toutcourt.mot.letters import SHORTEST, Need
from toutcourt.mot.lexicon import Lexicon
from toutcourt.mot.lexicon.word_group import WordGroup, places
from toutcourt.mot.solver import fitting

_MINUTE = 60
_LENGTHS_IN_MIND = 4


@dataclass(frozen=True)
class Speaker:
    """Tries for a word at a steady pace, and may say any polite one, offered or not."""

    least_fame: int  # of the words that it knows
    pace: float  # seconds a try
    knack: float  # the chance that a try finds the only word; more words make it likelier
    thrift: float  # each further letter makes a word this much less likely
    patience: float  # seconds before it calls IMPOSSIBLE
    slips: float = 0.02  # the share of its words that it miscounts
    guesses: float = 0  # the chance that a vain try makes it invent a word
    second_thoughts: bool = True

    def __call__(self, lexicon: Lexicon, need: Need, rng: Random) -> Plan:
        known = self._known(lexicon, need)
        counts = [words.bit_count() for _, words in known]
        weights = [n * self.thrift**place for place, n in enumerate(counts)]
        ideas: list[Idea] = []
        now = self.pace
        while now < _MINUTE and (self.second_thoughts or not ideas):
            now += self.pace * rng.uniform(0.5, 1.5)
            if rng.random() < 1 - (1 - self.knack) ** (sum(counts) ** 0.4):
                group, words = rng.choices(known, weights)[0]
                word, letters = group.spelling(rng.choice(places(words))), group.length
            elif rng.random() < self.guesses:
                word = "".join(letter + rng.choice("AEIOU") for letter in need.consonants)
                letters = len(word)
            else:
                continue
            letters = max(SHORTEST, letters - (rng.random() < self.slips))
            if not ideas or letters < ideas[-1].letters:
                ideas.append(Idea(now, word, letters))
        is_stuck = not ideas or ideas[0].at > self.patience
        return Plan(tuple(ideas), self.patience if is_stuck else None)

    def _known(self, lexicon: Lexicon, need: Need) -> list[tuple[WordGroup, int]]:
        mine = ((group, words & group.at_least(self.least_fame)) for group, words in lexicon.polite)
        return [each for each, _ in zip(fitting(mine, need), range(_LENGTHS_IN_MIND), strict=False)]


SPEAKERS = {
    "young reader": Speaker(45, pace=9, knack=0.15, thrift=0.8, patience=50, slips=0.12),
    "fast guesser": Speaker(
        45, pace=2.5, knack=0.12, thrift=1, patience=15, guesses=0.04, second_thoughts=False
    ),
    "quick to give up": Speaker(36, pace=4, knack=0.15, thrift=0.5, patience=12),
    "steady adult": Speaker(33, pace=4, knack=0.15, thrift=0.4, patience=35),
    "slow scholar": Speaker(10, pace=9, knack=0.4, thrift=0.03, patience=55, slips=0),
    "crossword lover": Speaker(24, pace=3, knack=0.2, thrift=0.15, patience=25),
}
