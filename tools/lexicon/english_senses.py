"""English definitions, from WordNet and, for famous names, Wikipedia."""

import re

from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Entry
from tools.lexicon.manners import polite_senses
from tools.lexicon.names import Name, kind_of
from tools.lexicon.review import Review
from tools.lexicon.wordnet import Sense
from toutcourt.mot.lexicon.definitions import AS_VERB

_KINDS = {
    "first name": "A first name",
    "surname": "A surname",
    "place": "A place",
    "country": "A country or territory",
}
_LOADED = re.compile(
    r"sexual|\bsex\b|prostitut|homosexual|genital|derogatory|disparaging|offensive|obscen|vulgar"
    r"|street names?|buttocks|unattractive|effeminate|stupid|(White|Black) (person|man|woman)"
)


def definitions(
    corpora: Corpora,
    entries: dict[str, Entry],
    names: dict[str, Name],
    rude: set[str],
    review: Review,
) -> dict[str, tuple[str, ...]]:
    wanted = entries.keys() | {entry.lemma for entry in entries.values() if entry.lemma}
    found = {}
    for word in sorted(wanted - rude):
        senses = [review.definitions[word]] if word in review.definitions else []
        meanings = corpora.wordnet.senses.get(word, [])
        if word[0].isupper():
            senses += _about_name(word, names.get(word), meanings, corpora)
        plain = [
            meaning
            for rank, meaning in enumerate(meanings)
            if meaning.gloss and not meaning.offensive
            # A first sense is the plain one; a later one on these subjects is slang.
            if rank == 0 or not (meaning.is_marked or _LOADED.search(meaning.gloss))
        ]
        found[word] = polite_senses(map(_sentence, senses + [m.gloss for m in plain]), rude)
        as_verb = [_sentence(meaning.gloss) for meaning in plain if meaning.part == "verb"]
        if as_verb and plain[0].part != "verb":
            found[word + AS_VERB] = polite_senses(as_verb, rude, most=2)
    return {word: senses for word, senses in found.items() if senses}


def _sentence(gloss: str) -> str:
    return gloss[0].upper() + gloss[1:].replace("`", "'").rstrip(".") + "."


def _about_name(word: str, name: Name | None, meanings: list[Sense], corpora: Corpora) -> list[str]:
    """What WordNet leaves unsaid. To it, "Jim" is nobody and "Mary" only the mother of Jesus."""
    kind = kind_of(corpora.glosses.get(word, [])) or (name.kind if name else None)
    is_place = any(meaning.is_place for meaning in meanings)
    senses = [_KINDS[kind]] if kind == "first name" and not is_place else []
    if name and name.description:
        senses.append(name.description)
    is_shared = kind == "surname" and len(meanings) > 2 and not is_place
    if (is_shared or not meanings) and not senses and kind in _KINDS:
        senses.append(_KINDS[kind])
    return senses
