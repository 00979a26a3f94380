"""French definitions, from Wiktionnaire and, for famous names, Wikipédia."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Entry
from tools.lexicon.manners import polite_senses
from tools.lexicon.names import Name
from tools.lexicon.ranking import Clues, Evidence, best_first
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon.definitions import AS_VERB
from toutcourt.mot.lexicon.word_group import WELL_KNOWN

# The glosses lost their templates, which leaves holes ("connu via .") and scraps of markup.
_SCRAPS = re.compile(
    r"^[.:,] |^((ou|et|,) )+(?=[A-ZÀ-Ý])|^vignette\S* |\s*\([^()]*\)|,(?=,)|(,| ;) (?=\.$)"
    r"|(?<!\.)\.(?=\.$)"
    r"| (au|du|dès le|depuis le|au début du|au milieu du|à la fin du) siècle\b(?! d)"
    r"|(?<=.{20})\s*(thumb\||vignette\||\[\[|\[?http|\{\{|\([^)]*$).*"
)
_DAMAGED = re.compile(
    r"^\W*$|^[^A-Za-zÀ-ÿŒ«]|^(ou|et|de|du) |^\w{1,2}\.|[ ,;:(]\.$|[,:]$| ,|« ?»|  "
    r"|’[ .,]| \. |http"
    r"|[{}\[\]<>|=()]| (de|du|des|par|le|la|les|au|aux|à|en|et|ou|via|un|une)$| (par|du|le|la)\.$"
    r"| (au|du|le|des|aux|et) siècles?\b|\b(?P<twice>\w{5,}) (?P=twice)\b|\b10\d$|valant 10 "
    r"| (de|du|des|au|aux) (du|des|au|aux|à|dont|dans) | (du|des|au|aux) (qui|et|ou) | un à une "
    r"|[a-zà-ÿ] (Selon|Voir|Note|Référence|Définition) "
)
_LEAST_CLAUSE = 25
_UNFINISHED = re.compile(r"\b(qui|que|dont|où|et|ou)$|^(En|Dans|Chez|Au|À|Selon|Pour) [^,]*$")
_PLACEHOLDER = re.compile(
    r"(Nom de famille|Patronyme|Du (nom|verbe)|Définition manquante"
    r"|Voir (aussi|ce mot|\w+\.$)|Utilisé (uniquement )?dans"
    r"|(Première|Deuxième|Troisième) personne d|(Féminin|Masculin|Pluriel|Participe) (\w+ )*d[eu’])"
    r"|.*\b(ce genre de|cette sorte d|ce sens|ci-dess|même sens|sens précédent)"
)
# It leans on the sense before it: "Fruit de cet arbre."
_SEQUEL = re.compile(r"\b(cet|cette|ces|celui-ci|celle-ci|ce(?! (qu|dont|à|sur|par|en)))\b", re.I)
# Once the senses are in another order, these point at nothing.
_LEANING = re.compile(
    rf"{_SEQUEL.pattern}|^(Il|Elle|On) (se|s’|l[’e]|est|signifie|désigne|dit)", re.I
)
_DATED = re.compile(
    r"\b(ancien(ne)?s?|autrefois|jadis|anciennement|antiq\w+|romain\w*|moyen âge|féod\w+"
    r"|seigneur\w*|\w{3,}(ait|aient)|(armoi|hérald|liturg|ecclésias)\w+|écu|blason|messe"
    r"|prêtre|monnaie|variante|synonyme|ellipse|québec|canada|belgique|suisse|afrique)\b(?<!fait)(?<!trait)",
    re.IGNORECASE,
)
_OF_AN_ADJECTIVE = re.compile(r"Qui |Relati(f|ve) |Se dit |Qualifie ")
_OF_A_PERSON = re.compile(r"Personne |Celui |Celle |Partisan|Habitant")
_SMALL_PLACE = re.compile(
    r"(Ancienne |Petite? )?(Commune|Village|Hameau|Municipalité|Section|Paroisse|Localité)"
)
_FIRST_SENTENCE = re.compile(r"(?<=[a-zà-ÿ)]{3}\.)\s+(?=[A-ZÀ-Ý—(])")

# Fitted to model-labelled samples, then rounded.
_WEIGHTS = {
    "votes": 1.8,
    "uses": 1.4,
    "synonyms": 1.1,
    "article": 0.5,
    "central": 0.4,
    "length": 0.2,
    "hard": -0.9,
    "delicate": -0.4,
    "rank": -1.5,
    "other_part": -0.7,
    "dated": -1.2,
    "sequel": -0.5,
    "bare": -0.4,
}


def definitions(
    corpora: Corpora, entries: dict[str, Entry], names: dict[str, Name], rude: set[str]
) -> dict[str, tuple[str, ...]]:
    known = {e.lemma or word for word, e in entries.items() if e.fame >= WELL_KNOWN}
    wanted = entries.keys() | {entry.lemma for entry in entries.values() if entry.lemma}
    spellings = defaultdict(list)
    for word in corpora.glosses:
        spellings[_loosely(word)].append(word)
    verbs = {entry.lemma for entry in entries.values() if entry.form == "imperfect"}
    evidence, towns = _evidence(corpora), set(corpora.places("fr").values())
    found = {}
    for word in sorted(wanted - rude):
        is_lemma = word not in entries or entries[word].lemma is None
        glosses = corpora.glosses.get(word, [])
        if not glosses and is_lemma:
            # Another spelling of the word, or its lemma where Hunspell gives none (yeux).
            others = [word, *(usage.lemma for usage in corpora.lexique.get(word, ()))]
            twins = [twin for other in others for twin in spellings.get(_loosely(other), ())]
            glosses = corpora.glosses[twins[0]] if twins else []
        senses = list(usable(glosses))
        if word[0].isupper():
            senses = _of_a_name(senses, names.get(word), word in towns)
        elif glosses and not any(usable(glosses[:1])) and is_lemma:
            senses = _without_the_first(word, senses, evidence)
        if word[0].islower() and len(senses) > 1:
            order = best_first(_clues(word, senses, evidence, corpora), _WEIGHTS)
            senses = [senses[at] for at in order]
            senses[1:] = [sense for sense in senses[1:] if not _LEANING.search(sense)]
        most = 3 if word in known else 2 if len(word) < 8 else 1
        found[word] = polite_senses(senses, "fr", rude, most)
        # The glosses have no parts of speech, but a verb's starts with a verb.
        as_verb = [sense for sense in senses if _first_word(sense) in verbs]
        if word in verbs and as_verb and as_verb[0] != senses[0]:
            found[word + AS_VERB] = polite_senses(as_verb, "fr", rude, most=2)
    return {word: senses for word, senses in found.items() if senses}


def _clues(word: str, senses: list[str], evidence: Evidence, corpora: Corpora) -> list[Clues]:
    """Wiktionnaire puts the oldest sense first, and adjectives before nouns."""
    is_noun = _is_mostly_a_noun(word, corpora)
    return [
        each
        | {
            "rank": math.log1p(rank),
            "other_part": bool(
                _OF_AN_ADJECTIVE.match(sense) if is_noun else _OF_A_PERSON.match(sense)
            ),
            "dated": bool(_DATED.search(sense[:90])),
            "sequel": bool(rank and _SEQUEL.search(sense)),
            "bare": sense.count(" ") < 2,
        }
        for rank, (sense, each) in enumerate(zip(senses, evidence.clues(word, senses), strict=True))
    ]


def _evidence(corpora: Corpora) -> Evidence:
    """The glosses of rare words would show rare uses."""
    zipf, glosses = corpora.zipf["fr"], corpora.glosses
    words = sorted((w for w in glosses if zipf.get(w, 0) >= 1.5), key=lambda word: -zipf[word])
    return Evidence(corpora, "fr", ((word, gloss) for word in words for gloss in glosses[word]))


def _without_the_first(word: str, senses: list[str], evidence: Evidence) -> list[str]:
    """Where the first sense is lost, a translated gloss is likelier to be right than the rest."""
    translated = evidence.wikdict.votes.get(word, Counter()).most_common(1)
    whole = [sense for sense in usable([g for (_, g), _ in translated]) if sense.count(" ") >= 2]
    return whole + [sense for sense in senses if not _DATED.search(sense)]


def _of_a_name(senses: list[str], name: Name | None, is_town: bool) -> list[str]:
    """Nearly every name is also some village, which is not what anybody means by it."""
    senses = [sense for sense in senses if is_town or not _SMALL_PLACE.match(sense)]
    is_place = is_town or (name is not None and name.kind in ("place", "country") and name.famous)
    if not is_place:
        senses.sort(key=lambda sense: not sense.startswith("Prénom"))
    if name and name.description:
        is_second = bool(senses) and (name.kind == "place" or senses[0].startswith("Prénom"))
        about = name.description.replace(" ,", ",").rstrip(" .")
        senses.insert(is_second, about[0].upper() + about[1:] + ".")
    return senses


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


def usable(glosses: list[str]) -> Iterator[str]:
    for gloss in glosses:
        sense = _SCRAPS.sub("", _FIRST_SENTENCE.split(gloss.strip())[0].replace("'", "’")).strip()
        if hole := _DAMAGED.search(sense):
            # The clauses before the hole may be enough.
            sense = re.sub(r"\s*(^|[,;])[^,;]*$", "", sense[: hole.start()], count=1)
            if len(sense) < _LEAST_CLAUSE or _DAMAGED.search(sense) or _UNFINISHED.search(sense):
                continue
        if not _PLACEHOLDER.match(sense):
            yield sense[0].upper() + sense[1:] + "." * sense[-1].isalnum()
