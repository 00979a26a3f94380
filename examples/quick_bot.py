"""Try it from this folder: toutcourt play mot -b quick_bot.py:QuickBot"""

from random import Random

from toutcourt.mot.bots import Idea, Plan
from toutcourt.mot.letters import Need, fold
from toutcourt.mot.lexicon import Lexicon
from toutcourt.mot.practice import answers_to


class QuickBot:
    """Knows every shortest word, and takes two seconds a letter to find one."""

    def think(self, lexicon: Lexicon, need: Need, rng: Random) -> Plan:
        words = answers_to(lexicon, need).words
        if not words:
            return Plan((), impossible_at=10)
        word = rng.choice(words)
        letters = len(fold(word))
        return Plan((Idea(2 * letters, word, letters),), impossible_at=None)
