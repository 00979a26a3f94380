"""The French dictionary: Grammalecte's words, with names and compounds from other sources."""

import math
import re
from collections import defaultdict

from tools.lexicon import additions, french_senses, names
from tools.lexicon.corpora import Corpora, Usage
from tools.lexicon.entry import Draft, Entry, has_inner_capital, has_vowel, is_playable
from tools.lexicon.fame import fame, zipf_of
from tools.lexicon.hunspell import Form, tense_of
from tools.lexicon.manners import mark_rude
from tools.lexicon.review import Review
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon.typed import ROMAN_NUMERAL

_SYMBOL_FLAGS = {"||", "--", "{}"}
_NOT_WORDS = {f"po:{tag}" for tag in ("nbro", "err", "pfx", "sfx", "div", "sign", "ponc")}
_NAMES = {"po:npr", "po:prn", "po:patr"}
_SHORT_FOR = re.compile(r"(Abréviation|Symbole|Sigle|Acronyme|Initiales)\b")


def build(corpora: Corpora, review: Review) -> Draft:
    readings: dict[str, list[Form]] = defaultdict(list)
    refused = _written_short(corpora)
    found_names = names.candidates(corpora, "fr")
    for form in corpora.french_forms:
        if not is_playable(form.spelling) or review.denies(form.stem):
            continue
        if reason := _flaw(form):
            refused[form.spelling] = reason
        elif not review.denies(form.spelling) and not _is_stray(form, corpora, found_names):
            readings[form.spelling].append(form)
    entries = {word: _entry(word, forms, corpora) for word, forms in readings.items()}
    for entry in _extras(corpora, review, set(map(fold, entries)), found_names):
        entries.setdefault(entry.spelling, entry)
    for entry in entries.values():
        zipf, known = (
            _name_standing(entry.spelling, corpora, found_names.get(entry.spelling))
            if entry.proper and entry.spelling not in review.obscure
            else _standing(entry, corpora)
        )
        is_obscure = entry.spelling in review.obscure or entry.lemma in review.obscure
        entry.fame = fame(zipf, known and not is_obscure)

    refusals = {word: why for word, why in refused.items() if why != "unknown"} | review.refusals()
    entries |= additions.to(entries, "fr", corpora, review, refusals)

    lemmas = {word: {form.stem for form in forms} for word, forms in readings.items()}
    lemmas |= {word: {e.lemma} for word, e in entries.items() if e.extra and e.lemma}
    rude = mark_rude(entries, lemmas, corpora.flagged("fr"), review)
    definitions = french_senses.definitions(corpora, entries, found_names, rude)
    return Draft(entries, refusals, rude, definitions)


def _flaw(form: Form) -> str | None:
    word = form.spelling
    is_name_or_sound = not form.tags.isdisjoint({*_NAMES, "po:interj"})
    is_ordinal = re.fullmatch(r"[IVXL]{2,}es?", word)
    if (
        "po:nbro" in form.tags
        or is_ordinal
        or (is_name_or_sound and ROMAN_NUMERAL.fullmatch(fold(word)))
    ):
        return "numeral"
    if form.tags & _NOT_WORDS:
        return "unknown"
    if form.flags & _SYMBOL_FLAGS or ("po:titr" in form.tags and word[0].isupper()):
        return "abbreviation"
    if has_inner_capital(word):
        return "acronym" if word.isupper() else "unknown"
    # The inverted "aimè-je" is no word without its pronoun.
    if "po:1isg" in form.tags:
        return "unknown"
    is_sound = "po:interj" in form.tags or form.stem == "crwth"
    return None if has_vowel(word) or is_sound else "abbreviation"


def _is_stray(form: Form, corpora: Corpora, found_names: dict[str, names.Name]) -> bool:
    """Whether a spelling checker has reasons to know it that a player has not."""
    word, zipf = form.stem, corpora.zipf["fr"]
    if form.flags & {"Um", "Ui"}:  # every unit with every prefix, down to "exakatal"
        return word not in zipf and word + "s" not in zipf
    if not form.tags.isdisjoint(_NAMES) and word not in found_names:
        is_unheard_of = (
            zipf_of(word, zipf) < 1.8 and word not in corpora.glosses and "-" not in word
        )
        is_english = corpora.is_plain_english(word) and corpora.is_foreign(word, "fr")
        return is_unheard_of or (is_english and form.tags & _NAMES == {"po:patr"})
    # Half of a Latin phrase, such as the "vitam" of "ad vitam".
    is_in_phrases = all(tag.startswith("po:loc") for tag in form.tags if tag.startswith("po:"))
    return (
        is_in_phrases
        and "-" not in word
        and word not in corpora.glosses
        and word not in corpora.lexique
    )


def _written_short(corpora: Corpora) -> dict[str, str]:
    """Wiktionnaire's acronyms and abbreviations, so that a refusal can say why."""
    short = {}
    for word, senses in corpora.glosses.items():
        if is_playable(word) and corpora.zipf["fr"].get(word.lower(), 0) >= 2:
            if word.isupper():
                short[word] = "acronym"
            elif word.islower() and (_SHORT_FOR.match(senses[0]) or not has_vowel(word)):
                short[word] = "abbreviation"
    return short


def _entry(word: str, forms: list[Form], corpora: Corpora) -> Entry:
    """Reads "porte" as itself, "avions" as from avoir, and "vînt" as from venir."""
    uses: dict[str, float] = defaultdict(float)
    for usage in corpora.lexique.get(_as_in_lexique(word), ()):
        uses[usage.lemma] += usage.in_films + usage.in_books

    def likelihood(form: Form) -> tuple[float, bool, float, bool]:
        is_defined = form.stem in corpora.glosses
        bias = 9 if form.stem == word and is_defined else 1
        used = bias * uses[_as_in_lexique(form.stem)]
        is_verb = tense_of(form.tags) is not None
        return used, is_defined, bias + corpora.zipf["fr"].get(form.stem, 0), not is_verb

    best = max(forms, key=likelihood)
    if best.stem == word:
        return Entry(word)
    tags = {tag for form in forms if form.stem == best.stem for tag in form.tags}
    is_noun = any(f.stem == best.stem and not tense_of(f.tags) for f in forms)
    tense = None if is_noun else tense_of(tags)
    return Entry(word, best.stem, tense or _agreement(word, best))


def _agreement(word: str, form: Form) -> str:
    is_plural = "is:pl" in form.tags or word in (form.stem + "s", form.stem + "x")
    is_feminine = "is:fem" in form.tags and word not in (form.stem + "s", form.stem + "x")
    if is_feminine:
        return "feminine_plural" if is_plural else "feminine"
    return "plural" if is_plural else "variant"


def _extras(
    corpora: Corpora, review: Review, taken: set[str], found_names: dict[str, names.Name]
) -> list[Entry]:
    extras = [Entry(word, extra=True) for word in sorted(review.words)]
    for entry in extras:
        if entry.spelling.endswith("s") and entry.spelling[:-1] in review.words:
            entry.lemma, entry.form = entry.spelling[:-1], "plural"
    # Hunspell splits at hyphens, so it does not list all of "vingt-deux" and "demi-heure".
    for word, (usage, *_) in corpora.lexique.items():
        parts = [fold(part) for part in word.split("-")]
        is_compound = (
            len(parts) > 1 and " " not in word and all(p in taken or len(p) < 3 for p in parts)
        )
        if (
            is_compound
            and is_playable(word)
            and usage.lemma in corpora.glosses
            and fold(word) not in taken
        ):
            is_form = usage.lemma != word
            form = "plural" if word[-1] in "sx" or "s-" in word else "variant"
            extras.append(
                Entry(word, usage.lemma if is_form else None, form if is_form else None, extra=True)
            )
    extras += [
        Entry(word, extra=True)
        for word, name in found_names.items()
        if name.famous or not _borrows_its_count(word, corpora, taken)
    ]
    return [entry for entry in extras if not review.denies(entry.spelling)]


def _borrows_its_count(name: str, corpora: Corpora, taken: set[str]) -> bool:
    """Whether a name is in use only as an acronym, a text-message word or an ordinary word."""
    # In English, where capitals are counted, "Mickey" and "Batman" show themselves to be names.
    is_surely_a_name = len(name) > 4 and corpora.case_shares(name)[1] >= 0.6
    twins = () if is_surely_a_name else (name.upper(), fold(name), name.lower())
    return fold(name) in taken or any(twin in corpora.glosses for twin in twins)


def _standing(entry: Entry, corpora: Corpora) -> tuple[float, bool]:
    """A word's Zipf frequency, and whether it is well known."""
    word = entry.spelling
    on_the_web = zipf_of(word, corpora.zipf["fr"])
    usages = corpora.lexique.get(_as_in_lexique(word))
    if not usages:
        return _standing_of_newcomer(entry, on_the_web, corpora)
    in_films = sum(usage.in_films for usage in usages)
    in_print = _zipf((in_films + sum(usage.in_books for usage in usages)) / 2)
    if "-" in word or "'" in word:
        on_the_web = in_print
    # The web's count may be that of a name, an acronym or an English word.
    zipf = (in_print + min(on_the_web, in_print + 1)) / 2
    if entry.form in ("past_historic", "imperfect_subjunctive") and in_print < 3:
        return zipf, False
    return zipf, _is_known(usages, on_the_web)


def _is_known(usages: list[Usage], on_the_web: float) -> bool:
    known_by = max(usage.known_by for usage in usages)
    in_films = sum(usage.in_films for usage in usages)
    is_common = max(usage.lemma_frequency for usage in usages) >= 2.5
    if known_by >= 90:
        # Whoever knows "baver" knows "bavez", however seldom it is written.
        return on_the_web >= 2 or (is_common and in_films > 0)
    if known_by:
        return in_films >= 5 or (known_by >= 80 and on_the_web >= 2.5)
    return on_the_web >= (2 if is_common else 3.2)


def _standing_of_newcomer(entry: Entry, zipf: float, corpora: Corpora) -> tuple[float, bool]:
    """Lexique, whose texts are older, has neither "selfie" nor every form of "zapper"."""
    word = entry.spelling
    abroad = corpora.zipf["en"].get(word, 0)
    has_twin = word.upper() in corpora.glosses or word.capitalize() in corpora.glosses
    if has_twin or abroad > zipf + 0.3 or "-" in word:
        return min(zipf - 1, 2), False
    lemma_usages = corpora.lexique.get(_as_in_lexique(entry.lemma or ""), ())
    has_known_lemma = any(usage.known_by >= 90 for usage in lemma_usages)
    return zipf - 0.5, len(word) > 3 and zipf >= (2.5 if has_known_lemma else 3.2)


def _name_standing(word: str, corpora: Corpora, name: names.Name | None) -> tuple[float, bool]:
    zipf = zipf_of(word, corpora.zipf["fr"])
    usages = corpora.lexique.get(_as_in_lexique(word.lower()), ())
    as_a_word = _zipf(sum(usage.in_films + usage.in_books for usage in usages) / 2)
    is_country = name is not None and name.kind == "country"
    is_english = corpora.is_plain_english(word)
    if as_a_word > zipf - 1 or ((word.upper() in corpora.glosses or is_english) and not is_country):
        return min(zipf, as_a_word or zipf) - 1, False
    return zipf - 0.7, zipf >= names.least_known_zipf(name)


def _zipf(per_million: float) -> float:
    return math.log10(per_million + 0.01) + 3 if per_million else 0


def _as_in_lexique(word: str) -> str:
    return word.replace("œ", "oe").replace("æ", "ae")
