"""What players type and spelling lists lack: first names, brands, stars, slang and loanwords.

These words count when typed. None is well known, and none changes a word that is already there.
"""

import re
from collections.abc import Iterable, Iterator

from tools.lexicon import names
from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Entry, has_vowel, is_playable
from tools.lexicon.fame import fame, zipf_of
from tools.lexicon.regular_forms import with_forms
from tools.lexicon.review import Review
from tools.lexicon.slips import Slips
from tools.lexicon.written import read_written
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon.typed import ROMAN_NUMERAL

_LOCALES = {
    "fr": ("fr_FR", "fr_BE", "fr_CA", "fr_CH", "fr_DZ"),
    "en": ("en_GB", "en_IE", "en_NZ", "en_IN", "en_PK"),
}
_LEAST_BIRTHS = {"fr": 1000, "en": 100}
# So many babies have it that it is a name, whatever else its letters look like.
_SURE_BIRTHS = 600
_NO_WORD = re.compile(
    r"(Abréviation|Symbole|Sigle|Acronyme|Initiales|Contraction|Variante|Forme|Graphie|Écriture"
    r"|Mauvaise|Faute|Autre|Ancienne (orthographe|forme|graphie))\b|.*(orthograph|Utilisé|locution)"
)
# The name of such a body is nearly always its initials.
_BODY = re.compile(
    r"Agence|Association|Caisse|Centre|Comité|Commission|Confédération|Conseil|École|Établissement"
    r"|Fédération|Fonds|Institut|International|Office|Organis|Société|Syndicat|Union|Université"
)


def to(
    entries: dict[str, Entry],
    language: str,
    corpora: Corpora,
    review: Review,
    refusals: Iterable[str],
) -> dict[str, Entry]:
    """The entries to add to these, by spelling."""
    zipf = corpora.zipf[language]
    taken = {fold(word) for word in entries}
    # A word that is there only as a name must still count at a table that refuses names.
    taken_by_words = {fold(word) for word, entry in entries.items() if not entry.proper}
    short_forms = {fold(word) for word in refusals}
    slips = Slips(entries, zipf)

    def is_new(word: str) -> bool:
        letters = fold(word)
        return (
            is_playable(word)
            and letters not in taken
            and letters not in short_forms
            and has_vowel(word)
            and corpora.case_shares(word)[2] < 0.5
        )

    sure = [*read_written(language), *((name, "") for name in corpora.pokemon(language))]
    sure += [(word, "") for word in _first_names(corpora, language, slips) if is_new(word)]
    sure += [(word, "") for word in _capitals(corpora, language) if is_new(word)]
    found = _french_headwords(corpora) if language == "fr" else _english_headwords(corpora)
    sure += [
        (word, parts)
        for word, parts in found
        if is_new(word)
        and not slips.is_near_a_word(word)
        and not corpora.is_foreign(word, language)
    ]
    added = {}
    for entry in with_forms(sure, language, corpora):
        word = entry.spelling
        letters = fold(word)
        if (
            is_playable(word)
            and letters not in (taken if entry.proper else taken_by_words)
            and not ROMAN_NUMERAL.fullmatch(letters)
            and not review.denies(word)
            and not review.denies(entry.lemma or word)
            and not (entry.lemma and letters in short_forms)
        ):
            entry.fame, entry.extra = fame(min(2, zipf_of(word, zipf) - 1), known=False), True
            added[word] = entry
            taken.add(letters)
            if not entry.proper:
                taken_by_words.add(letters)
    return added


def _first_names(corpora: Corpora, language: str, slips: Slips) -> Iterator[str]:
    births = corpora.american_births
    found = {name for name, most in births.items() if most >= _LEAST_BIRTHS[language]}
    found = found.union(*map(corpora.first_names, _LOCALES[language]))
    found |= {
        word
        for word in corpora.glosses
        if word[0].isupper() and names.is_first_name(corpora, word)
        if language == "fr" or corpora.zipf["en"].get(word.lower(), 0) >= 1.8
    }
    for name in sorted(filter(names.has_the_shape_of_a_name, found)):
        is_doubtful = (
            len(fold(name)) < 4
            or (language == "fr" and corpora.is_plain_english(name))
            or slips.reads_as_a_word(name)
            or corpora.is_foreign(name, language)
        )
        if not is_doubtful or (language == "en" and births.get(name, 0) >= _SURE_BIRTHS):
            yield name


def _capitals(corpora: Corpora, language: str) -> Iterator[str]:
    """However small. Wiktionnaire spells them the French way, so English needs a second witness."""
    towns = set(corpora.places(language).values())
    for word, senses in corpora.glosses.items():
        is_capital = word[0].isupper() and any(
            re.match(r"(Ville et c|C)apitale", s) for s in senses
        )
        is_used = language == "fr" or word in towns or word.lower() in corpora.zipf["en"]
        if is_capital and is_used and names.has_the_shape_of_a_name(word):
            yield word


def _french_headwords(corpora: Corpora) -> Iterator[tuple[str, str]]:
    """Wiktionnaire's headwords that people write. It also lists mistakes and bare English."""
    zipf = corpora.zipf["fr"]
    for word, senses in corpora.glosses.items():
        lower = word.lower()
        if len(word) < 5 or not word.isalpha() or word.isupper() or zipf.get(lower, 0) < 2:
            continue
        if _NO_WORD.match(senses[0]) or corpora.is_plain_english(word):
            continue
        if word != lower:
            if not re.search("[A-Z]{2}", word) and not _BODY.match(senses[0]):
                yield word, ""
        # Without this, "cunningham" and "bellegarde" would come in on the count of a name.
        elif word.capitalize() not in corpora.glosses and corpora.case_shares(word)[1] < 0.5:
            is_verb = word.endswith("er") and word[:-2] + "é" in zipf
            yield (
                word,
                "n" * (word + "s" in zipf) + "v" * (is_verb and not re.search("[eé].er$", word)),
            )


def _english_headwords(corpora: Corpora) -> Iterator[tuple[str, str]]:
    """What one list has and people write, though SCOWL puts it among its rarest or lacks it."""
    zipf, scowl = corpora.zipf["en"], corpora.scowl
    for word in sorted({*scowl["upper"], *scowl["proper-names"], *corpora.glosses}):
        if len(word) < 5 or not word.isalpha() or zipf.get(word.lower(), 0) < 2.2:
            continue
        if word.islower() or re.search("[A-Z]{2}", word):
            continue
        # Capitals are counted in casual writing, where a third of "Nutella" has none.
        if corpora.case_shares(word)[1] >= 0.4 or not word.istitle():
            yield word, ""
    listed = corpora.word_game_english
    for word in sorted(listed):
        if len(word) > 4 and zipf.get(word, 0) >= 1.5 and corpora.case_shares(word)[1] < 0.5:
            yield word, "n" * (word + "s" in listed)
