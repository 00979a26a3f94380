"""French definitions, from Wiktionnaire and, for famous names, Wikipédia."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Entry
from tools.lexicon.manners import polite_senses
from tools.lexicon.names import Name, kind_of
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon.definitions import AS_VERB
from toutcourt.mot.lexicon.word_group import WELL_KNOWN

# The glosses lost their templates, which leaves holes ("connu via .") and scraps of markup.
_DAMAGED = re.compile(
    r"^\W*$|^[^\wÀ-ÿ«(]|^(ou|et|de|du) |[ ,;:(]\.$| ,|\(\s*\)|« ?»|[{}\[\]<>|=]|  |’[ .,]"
    r"|\b(de|du|des|par|le|la|les|au|à|en|et|ou|via|un|une)\.?$|:$|http|\bau siècle|\bdu siècle"
)
_OF_AN_ADJECTIVE = re.compile(r"Qui |Relati(f|ve) |Se dit |Qualifie ")
_FIRST_SENTENCE = re.compile(r"(?<=[a-zà-ÿ)]{3}\.)\s+(?=[A-ZÀ-Ý—(])")
# The glosses lost their labels too, so a vulgar or racist sense can be told only by its subject.
_SEXUAL = re.compile(
    r"^Seins?\b|^Derrière\."
    r"|sexuel|\bsexe\b|érection|érotiq|prostitu|faire l’amour|copul|coït|orgasm|testicul|génita"
    r"|\bverge\b|\bseins\b|poitrine (de|d’une) femme"
    r"|fesses|postérieur\b|excrément|déféqu|lesbienne"
    r"|efféminé|femme (facile|de m|lég)|fille (facile|de j|pub)|mauvaise vie"
    r"|\bgay\b|membre viril|s’accoupl",
    re.IGNORECASE,
)
_ABUSIVE = re.compile(
    r"\b(insulte|injure|injurieu\w+|raciste|péjorati\w+|maghrébine?s?|arabes?|juif|juive"
    r"|nord-africaine?|asiatique|gitane?"
    r"|(personne|homme|femme|enfant) (noire?|de couleur|à la peau|blanc\w*)|noire?\.$"
    r"|laide|imbécile|stupide|idiote?)",
    re.IGNORECASE,
)


def definitions(
    corpora: Corpora, entries: dict[str, Entry], names: dict[str, Name], rude: set[str]
) -> dict[str, tuple[str, ...]]:
    known = {e.lemma or word for word, e in entries.items() if e.fame >= WELL_KNOWN}
    wanted = entries.keys() | {entry.lemma for entry in entries.values() if entry.lemma}
    spellings = defaultdict(list)
    for word in corpora.glosses:
        spellings[_loosely(word)].append(word)
    verbs = {entry.lemma for entry in entries.values() if entry.form == "imperfect"}
    found = {}
    for word in sorted(wanted - rude):
        is_lemma = word not in entries or entries[word].lemma is None
        glosses = corpora.glosses.get(word, [])
        if not glosses and is_lemma:
            # Another spelling of the word, or its lemma where Hunspell gives none (yeux).
            others = [word, *(usage.lemma for usage in corpora.lexique.get(word, ()))]
            twins = [twin for other in others for twin in spellings.get(_loosely(other), ())]
            glosses = corpora.glosses[twins[0]] if twins else []
        senses = list(_usable(glosses))
        if _is_mostly_a_noun(word, corpora):
            # Wiktionnaire puts adjectives first, which would make "dragon" a matter of soldiers.
            senses.sort(key=lambda sense: bool(_OF_AN_ADJECTIVE.match(sense)))
        if (name := names.get(word)) and name.description:
            is_second = name.kind == "place" or kind_of(glosses) == "first name"
            senses.insert(is_second, name.description[0].upper() + name.description[1:] + ".")
        most = 3 if word in known else 2 if len(word) < 8 else 1
        found[word] = polite_senses(senses, rude, most)
        # The glosses have no parts of speech, but a verb's starts with a verb.
        as_verb = [sense for sense in senses if _first_word(sense) in verbs]
        if word in verbs and as_verb and as_verb[0] != senses[0]:
            found[word + AS_VERB] = polite_senses(as_verb, rude, most=2)
    return {word: senses for word, senses in found.items() if senses}


def _is_mostly_a_noun(word: str, corpora: Corpora) -> bool:
    usages = corpora.lexique.get(word, ())
    return sum(u.in_films + u.in_books for u in usages if u.is_noun) > sum(
        u.in_films + u.in_books for u in usages if not u.is_noun
    )


def _first_word(sense: str) -> str:
    return re.split(r"\W", re.sub(r"^(Se |S’|Ne pas )", "", sense))[0].lower()


def _loosely(word: str) -> str:
    """The same for a word's traditional and 1990 spellings, and not for a name and a word."""
    return fold(word) if word[0].isupper() else fold(word).lower()


def _usable(glosses: list[str]) -> Iterator[str]:
    for rank, gloss in enumerate(glosses):
        sense = _FIRST_SENTENCE.split(gloss.strip())[0]
        # A first sense is the plain one: "Maghrébin" may say what it means, and "melon" may not.
        is_loaded = rank > 0 and _ABUSIVE.search(sense[:60])
        # A first sense that is a bare synonym ("Testicule.") belongs to a slang word.
        is_loaded = is_loaded or ((rank > 0 or len(sense) < 25) and _SEXUAL.search(sense))
        if not is_loaded and not _DAMAGED.search(sense):
            yield sense[0].upper() + sense[1:].replace("'", "’")
