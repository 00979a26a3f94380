"""English definitions, from WordNet, from Wikipedia for famous names, and WikDict for the rest."""

import math
import re
from collections import Counter

from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Entry
from tools.lexicon.manners import polite_senses
from tools.lexicon.names import Name, kind_of
from tools.lexicon.ranking import Clues, Evidence, best_first
from tools.lexicon.review import Review
from tools.lexicon.subjects import is_delicate
from tools.lexicon.wordnet import Sense
from toutcourt.mot.lexicon.definitions import AS_VERB
from toutcourt.mot.lexicon.word_group import WELL_KNOWN

_PARTS = {"noun": "n", "verb": "v", "adj": "adj", "adv": "adv"}
_ASIDE = re.compile(r" ?\([^()]*\)|\s*\([^)]*$|[;:,]? *\(?\b(e\.g|i\.e|as in|such as)[.,:]*$")
_NO_GLOSS = re.compile(r"\b(see|senses?|translations?|surname|form of|spelling)\b|[\[\]{}|<>_]")

# Fitted to model-labelled samples, then rounded.
_WEIGHTS = {
    "votes": 1.6,
    "uses": 0.8,
    "synonyms": 0.3,
    "article": 1.0,
    "central": 0.6,
    "length": -0.2,
    "hard": -1.2,
    "delicate": -0.3,
    "tagged": 0.5,
    "rank": -0.4,
    "part": 0.4,
    "noun": 0.2,
    "chief_name": 0.5,
    "tangible": 0.4,
    "technical": -0.8,
    "marked": -0.5,
}


def definitions(
    corpora: Corpora,
    entries: dict[str, Entry],
    names: dict[str, Name],
    rude: set[str],
    review: Review,
) -> dict[str, tuple[str, ...]]:
    wanted = entries.keys() | {entry.lemma for entry in entries.values() if entry.lemma}
    evidence = _evidence(corpora)
    found = {}
    for word in sorted(wanted - rude):
        entry, glosses = entries.get(word, Entry(word)), evidence.wikdict.votes.get(word, Counter())
        # WordNet has no grammar words, but it has their rare twins.
        meanings = [] if word in review.definitions else corpora.wordnet.senses.get(word, [])
        plain = _ranked(word, meanings, evidence)
        senses = [meaning.gloss for meaning in plain]
        if word[0].isupper():
            senses = _about_name(word, names.get(word), meanings, corpora) + senses
        elif not meanings and not entry.lemma and entry.fame >= WELL_KNOWN / 2:
            senses = [gloss for (_, gloss), _ in glosses.most_common(1) if _explains(gloss, word)]
        found[word] = polite_senses(filter(None, map(_sentence, senses)), "en", rude)
        if plain and plain[0].part != "verb":
            as_verb = [
                m.gloss for m in plain if m.part == "verb" and not is_delicate(m.gloss, "en")
            ]
            found[word + AS_VERB] = polite_senses(
                filter(None, map(_sentence, as_verb)), "en", rude, 2
            )
    return {word: senses for word, senses in found.items() if senses}


def _ranked(word: str, meanings: list[Sense], evidence: Evidence) -> list[Sense]:
    """The likeliest to be the everyday sense first, and no slang after it."""
    meanings = [meaning for meaning in meanings if meaning.gloss and not meaning.offensive]
    # The tagged texts tell famous namesakes apart better than any other clue.
    if len(meanings) > 1 and word[0].islower():
        meanings = [meanings[at] for at in best_first(_clues(word, meanings, evidence), _WEIGHTS)]
    return meanings[:1] + [meaning for meaning in meanings[1:] if not meaning.is_marked]


def _clues(word: str, meanings: list[Sense], evidence: Evidence) -> list[Clues]:
    by_part: Counter[str] = Counter()
    for (part, _), count in evidence.wikdict.votes.get(word, {}).items():
        by_part[part] += count
    shared = evidence.clues(
        word, [m.gloss for m in meanings], [f"{m.gloss} {m.related}" for m in meanings]
    )
    return [
        each
        | {
            "tagged": math.log1p(meaning.uses),
            "rank": math.log(meaning.rank),
            "part": by_part[_PARTS[meaning.part]] / (by_part.total() + 1),
            "noun": meaning.part == "noun",
            "chief_name": meaning.is_chief_name,
            "tangible": meaning.is_tangible,
            "technical": meaning.is_technical,
            "marked": meaning.is_marked,
        }
        for meaning, each in zip(meanings, shared, strict=True)
    ]


def _evidence(corpora: Corpora) -> Evidence:
    senses = corpora.wordnet.senses
    texts = ((word, s.gloss) for word in senses for s in senses[word] if s.is_chief_name)
    return Evidence(corpora, "en", texts)


def _explains(gloss: str, word: str) -> bool:
    return (
        gloss.count(" ") >= 2
        and gloss.isascii()
        and not _NO_GLOSS.search(gloss)
        and word not in gloss
    )


def _sentence(gloss: str) -> str:
    """Without its asides, and without what follows a first clause that is enough."""
    text = _ASIDE.sub("", _ASIDE.sub("", gloss)).replace("`", "'").strip(" ;:,.")
    text = re.sub(
        r"^(especially|usually|often) (?=an? )|\b(?P<twice>to|of) (?=(?P=twice) )", "", text
    )
    first = text.partition(";")[0].strip()
    text = first if len(first) >= 40 else text
    return text and text[0].upper() + text[1:] + "."


def _about_name(word: str, name: Name | None, meanings: list[Sense], corpora: Corpora) -> list[str]:
    """What WordNet leaves unsaid. To it, "Jim" is nobody and "Mary" only the mother of Jesus."""
    kinds = {kind_of([sense]) for sense in corpora.glosses.get(word, [])} | {name and name.kind}
    is_place = any(meaning.is_place for meaning in meanings) or "country" in kinds
    description = [name.description] if name and name.description else []
    if "first name" in kinds and not is_place:
        is_first = kind_of(corpora.glosses.get(word, [])) == "first name" or not description
        return ["A first name", *description] if is_first else description
    return description
