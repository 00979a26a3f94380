"""Words picked from the dictionary as it is, and links to a challenge."""

from base64 import urlsafe_b64encode
from itertools import combinations

from toutcourt.mot.letters import CONSONANTS, Need
from toutcourt.mot.lexicon import load
from toutcourt.mot.practice import answers_to


def all_answers(language, vocabulary="all"):
    lexicon = load(language).with_house_rules(vocabulary=vocabulary)
    return (answers_to(lexicon, Need("".join(roll))) for roll in combinations(CONSONANTS, 3))


def well_known(language, need):
    return answers_to(load(language), need).best_known.word


def beating(language):
    """A roll, a word for it, and the longer well-known word that a screen shows."""
    return next(
        (found.roll, found.best.word, found.best_known.word)
        for found in all_answers(language)
        if found.best_known and len(found.best.word) == found.best_length < found.known_length
    )


def challenge_link(text, version=1):
    """Written from docs/word-game.md, and not by the client."""
    hidden = urlsafe_b64encode(text.encode()).decode().rstrip("=")
    checksum = 0x811C9DC5
    for byte in hidden.encode():
        checksum = (checksum ^ byte) * 0x1000193 % 2**32
    return f"#/mot/practice?challenge={version}.{hidden}.{checksum:08x}"
