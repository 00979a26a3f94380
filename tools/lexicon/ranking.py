"""Clues to which of a word's senses is the everyday one. Each language weighs them its own way."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from tools.lexicon.corpora import Corpora
from tools.lexicon.subjects import is_delicate

_WORD = re.compile(r"[^\W\d]{3,}")
_STEM = 5
_GRAMMAR_ZIPF = 5.7  # words this common say nothing of a subject
_PLAIN_ZIPF = 3.6
_MOST_TEXTS = 150

Clues = dict[str, float]
_Subject = dict[str, float]  # stems, the rarer the heavier


class Evidence:
    def __init__(self, corpora: Corpora, language: str, texts: Iterable[tuple[str, str]]) -> None:
        """`texts` show how words are used. Each comes with the word that it defines."""
        self.wikdict = corpora.wikdict(language)
        self._language, self._zipf = language, corpora.zipf[language]
        articles = corpora.articles(language)
        self._articles = {
            a.title.lower(): f"{a.description or ''} {a.extract[:250]}" for a in articles
        }
        sentences = (("", each) for a in articles for each in a.extract.split(". "))
        self._uses: dict[str, list[str]] = defaultdict(list)
        for heading, text in (*sentences, *texts):
            for word in {word.removesuffix("s") for word in _WORD.findall(text.lower())}:
                if len(self._uses[word]) < _MOST_TEXTS and word != heading.removesuffix("s"):
                    self._uses[word].append(f"{heading} {text}")

    def clues(self, word: str, senses: Sequence[str], about: Sequence[str] = ()) -> list[Clues]:
        """For each sense. `about` may add the words that go with each, such as its synonyms."""
        subjects = [self._subject(text, word) for text in about or senses]
        uses = self._merged(dict.fromkeys(self._uses.get(word.removesuffix("s"), ()), 1), word)
        synonyms = self._merged(self.wikdict.synonyms(word), word)
        article = self._subject(self._articles.get(word, ""), word)
        columns = {
            "votes": self._votes(word, subjects),
            "uses": _shares(uses, subjects),
            "synonyms": _shares(synonyms, subjects),
            "article": _shares(article, subjects),
            # A word's chief sense is the one that its others grew from.
            "central": _shares(self._merged(dict.fromkeys(senses, 1), word, least=2), subjects),
            "hard": [self._hardness(sense) for sense in senses],
            "length": [math.log(min(20, 1 + sense.count(" "))) for sense in senses],
            "delicate": [float(is_delicate(sense, self._language)) for sense in senses],
        }
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def _votes(self, word: str, subjects: list[_Subject]) -> list[float]:
        """A gloss votes for the sense that is most like it, and a faint likeness counts little."""
        totals, most = [0.0] * len(subjects), 2
        for (_, gloss), votes in self.wikdict.votes.get(word, {}).items():
            most = max(most, votes)
            shares = _shares(self._subject(gloss, word), subjects)
            totals = [max(a, votes**2 * b**2) for a, b in zip(totals, shares, strict=True)]
        return [total / most**2 for total in totals]

    def _hardness(self, sense: str) -> float:
        """From 0 for everyday words to 1 for jargon."""
        words = _WORD.findall(sense.lower())
        rarity = sum(min(2, max(0, _PLAIN_ZIPF - self._zipf.get(word, 0))) for word in words)
        return min(1, rarity / (2 + len(words) / 4))

    def _merged(self, texts: Mapping[str, int], word: str, least: int = 1) -> _Subject:
        counts: Counter[str] = Counter()
        weights: _Subject = {}
        for text, count in texts.items():
            subject = self._subject(text, word)
            weights |= subject
            for stem in subject:
                counts[stem] += count
        return {stem: weights[stem] * n**0.75 for stem, n in counts.items() if n >= least}

    def _subject(self, text: str, word: str) -> _Subject:
        return {
            each.removesuffix("s")[:_STEM]: min(2.5, rarity + 0.2)
            for each in _WORD.findall(text.lower())
            if (rarity := _GRAMMAR_ZIPF - self._zipf.get(each, 0)) > 0
            and each.removesuffix("s") != word
        }


def best_first(clues: Sequence[Clues], weights: Clues) -> list[int]:
    """The places of the senses, from the likeliest to be the everyday one."""
    # Rounded, so that a last digit that differs between machines changes no order.
    scores = [round(sum(weights[name] * each[name] for name in weights), 6) for each in clues]
    return sorted(range(len(clues)), key=lambda place: -scores[place])


def _shares(subject: _Subject, others: list[_Subject]) -> list[float]:
    """How like each of the others it is: near 1 for the likest, unless that likeness is faint."""
    size = math.hypot(*subject.values())
    likeness = []
    for other in others:
        shared = sum(weight * subject[stem] for stem, weight in other.items() if stem in subject)
        likeness.append(shared and shared / size / math.hypot(2, *other.values()))
    return [each / (max(likeness) + 0.04) for each in likeness]
