"""The proper nouns that a family knows and that spelling lists lack."""

import re
from collections.abc import Iterator

from msgspec import Struct

from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import has_inner_capital, has_vowel, is_playable
from tools.lexicon.fame import zipf_of
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon.typed import ROMAN_NUMERAL

_KINDS = {
    "first name": r"(Variante d(u|e) )?prénom|Diminutif d",
    "surname": r"Nom de famille|Patronyme",
    "place": r"(Grande? |Petite? |Ancienne |Ancien )?(Ville|Capitale|Commune|Pays|Région"
    r"|Rivière|Fleuve|Affluent|Île|Archipel|État|Province|Département|Chaîne|Massif|Péninsule"
    r"|Continent|Désert|Lac|Mer|Océan|Volcan|Montagne|Sommet|Quartier|Port|Station)\b",
    "figure": r"(Dieu|Déesse|Divinité|Héros|Héroïne|Personnage|Roi|Reine|Empereur|Prophète|Poète"
    r"|Philosophe|Pharaon|Constellation)\b",
}
_PEOPLE = ("People", "Personnalités")
_PLACES = ("Geography", "Géographie")
_PARTICLES = ("de", "da", "van", "von", "Van", "De", "Da", "La", "Le", "Di", "Du", "Ben", "bin")
_FEATURE = re.compile(
    r"^(Lake|Mount|River|Lac|Mont|Îles?|Rio|Río) | (River|Desert|Mountains|Islands)$"
)
_LIFETIME = re.compile(r"^[A-Z].* \((born |c\. )?\d+(–\d+)?( BCE?)?\)$")
_LEAST_ZIPF_UNLISTED = {"fr": 3, "en": 2.75}


class Name(Struct, frozen=True):
    spelling: str
    kind: str
    # A country, or the subject of one of Wikipedia's vital articles.
    famous: bool = False
    description: str | None = None


def candidates(corpora: Corpora, language: str) -> dict[str, Name]:
    """Famous names, and other names in some use. Each language has more checks of its own."""
    found: dict[str, Name] = {}
    for name in (
        *_famous(corpora, language),
        *_listed(corpora, language),
        *_seen(corpora, language),
    ):
        word = name.spelling
        if not has_the_shape_of_a_name(word):
            continue
        is_used = zipf_of(word, corpora.zipf[language]) >= _least_zipf(name, language)
        if name.famous or (is_used and not _is_foreign(corpora, name, language)):
            found.setdefault(word, name)
    return found


def has_the_shape_of_a_name(word: str) -> bool:
    if not is_playable(word) or ROMAN_NUMERAL.fullmatch(fold(word)):
        return False
    return has_vowel(word) and not word.islower() and not has_inner_capital(word)


def _least_zipf(name: Name, language: str) -> float:
    """How frequent a name must be to be taken at all."""
    if language == "fr" and re.match(r"(La|Le|Les|Sainte?|San|Santa|New)[ -]", name.spelling):
        return 1.5  # `zipf_of` puts a compound low
    return 2.1 if name.kind == "first name" else 2.5


def least_known_zipf(name: Name | None) -> float:
    """How frequent a name must be to count as well known. A surname's count is many people's."""
    if name is None:
        return 4
    if name.famous:
        return 2.9 if name.kind == "country" else 3.2
    return {"place": 3.5, "figure": 3.5, "first name": 3.7}.get(name.kind, 4.2)


def kind_of(senses: list[str]) -> str | None:
    """The kind of name that Wiktionnaire's senses first speak of."""
    for sense in senses:
        for kind, pattern in _KINDS.items():
            if re.match(pattern, sense, re.IGNORECASE):
                return kind
    return None


def is_first_name(corpora: Corpora, word: str) -> bool:
    return any(kind_of([sense]) == "first name" for sense in corpora.glosses.get(word, ()))


def _is_foreign(corpora: Corpora, name: Name, language: str) -> bool:
    """Many an everyday foreign word is also some surname or village: Haus, Perro, Grande."""
    if is_first_name(corpora, name.spelling):
        return False
    is_english = language == "fr" and corpora.is_plain_english(name.spelling)
    return is_english or corpora.is_foreign(name.spelling, language)


def _famous(corpora: Corpora, language: str) -> Iterator[Name]:
    zipf = corpora.zipf[language]
    # The most vital articles of all have no topic. They come first, to be the ones described.
    for article in sorted(corpora.articles(language), key=lambda a: a.topic != "Uncategorized"):
        title = re.split(r" \(|, ", article.title.replace("’", "'"))[0].removesuffix(" Jr.")
        about = article.description or None
        if article.topic in _PLACES:
            for word in dict.fromkeys((title, _FEATURE.sub("", title))):
                # "Mountain" and "History of Peru" are articles too.
                if _is_place_name(corpora, word, language):
                    yield Name(word, "place", True, about)
        elif article.topic in _PEOPLE or (
            article.topic == "Uncategorized" and _LIFETIME.match(about or "")
        ):
            for word in _surnames(title):
                if zipf_of(word.split()[-1], zipf) >= 2:
                    yield Name(word, "surname", True, about and f"{title}, {about}")
    for code, place in corpora.places(language).items():
        if (
            code.isalpha()
            and place.count(" ") <= 2
            and not re.match("R[eé]publi\\w+ (of|d)", place)
        ):
            yield Name(place.replace("’", "'"), "country", True)


def _is_place_name(corpora: Corpora, title: str, language: str) -> bool:
    first, *others = title.split()
    if others:
        return len(others) <= 2 and others[-1][0].isupper() and "of" not in others
    lower = first.lower()
    return lower not in (corpora.glosses if language == "fr" else corpora.scowl["words"])


def _surnames(title: str) -> list[str]:
    *first, last = title.split()
    if not first:
        return [last]
    if first[-1] in _PARTICLES:
        return [f"{first[-1]} {last}", *([last] if len(last) > 3 else [])]
    # A short last part is seldom a name alone (Sun Tzu), nor is an epithet (Ivan the Terrible).
    return [last] if len(last) > 3 and first[-1][0].isupper() else []


def _listed(corpora: Corpora, language: str) -> Iterator[Name]:
    for word, senses in corpora.glosses.items():
        if not word[0].isupper() or not (kind := kind_of(senses)):
            continue
        # Wiktionnaire spells places and gods the French way, and names of people every way.
        is_simple = " " not in word and "-" not in word
        is_person = is_simple and kind in ("first name", "surname")
        # La Rochelle is a town to everybody, and La Table to its own people.
        article, _, rest = word.partition(" ")
        has_article = article in ("La", "Le", "Les") and rest.lower() not in corpora.lexique
        is_town = has_article and kind == "place" and rest.isalpha() and len(rest) > 3
        if is_person or (language == "fr" and (is_simple or is_town)):
            yield Name(word, kind)
    for place in corpora.places(language).values():
        if place.count(" ") <= 2:
            yield Name(place.replace("’", "'"), "place")


def _seen(corpora: Corpora, language: str) -> Iterator[Name]:
    """Names that no list has (Shrek, Priya), told by their nearly always having a capital."""
    english = corpora.zipf["en"]
    short_forms = {word.lower() for word in corpora.scowl["abbreviations"]}
    for word, zipf in corpora.zipf[language].items():
        if (
            zipf < _LEAST_ZIPF_UNLISTED[language]
            or len(word) < 4
            or not word.isalpha()
            or word in short_forms
        ):
            continue
        if re.search(r"(.)\1\1", word):  # Ahhh
            continue
        # A name is about as frequent in French as in English, which "London" and "Monday" are not.
        if corpora.case_shares(word)[1] >= 0.7 and english.get(word, 0) <= zipf + 0.4:
            yield Name(word.capitalize(), "other")
