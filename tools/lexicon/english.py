"""The English dictionary: SCOWL's words, with compounds and names from other sources."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from tools.lexicon import additions, english_senses, names
from tools.lexicon.corpora import Corpora
from tools.lexicon.english_forms import readings
from tools.lexicon.entry import Draft, Entry, has_inner_capital, has_vowel, is_playable
from tools.lexicon.fame import fame, zipf_of
from tools.lexicon.manners import mark_rude
from tools.lexicon.review import Review
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon.typed import ROMAN_NUMERAL

_HIGHEST_LEVELS = {"words": 80, "upper": 70, "proper-names": 70, "contractions": 50}
_UNLISTED = 99


def build(corpora: Corpora, review: Review) -> Draft:
    levels = _levels(corpora, review)
    entries = {word: Entry(word) for word in levels}
    found_names = names.candidates(corpora, "en")
    taken = set(map(fold, (*entries, *review.words)))
    levels |= {word: levels.get(word, 50) for word in review.words}
    for word in (
        *sorted(review.words),
        *_newcomers(corpora, taken),
        *_compounds(corpora),
        *_names(corpora, found_names, taken),
    ):
        if is_playable(word) and not review.denies(word):
            entries.setdefault(word, Entry(word, extra=word in found_names))

    lemmas: dict[str, set[str]] = defaultdict(set)
    listed = corpora.scowl["words"] | dict.fromkeys(
        entries.keys() - corpora.scowl["words"].keys(), 70
    )
    for word, entry in entries.items():
        likeliest, bases = readings(word, corpora, listed)
        lemmas[word] = bases
        if likeliest and word not in review.definitions:
            entry.lemma, entry.form = likeliest
    for entry in list(entries.values()):
        if (
            entry.lemma
            and review.denies(entry.lemma)
            and levels.get(entry.spelling, _UNLISTED) > 50
        ):
            del entries[entry.spelling]
    for word, entry in entries.items():
        zipf, known = (
            _name_standing(word, corpora, found_names.get(word))
            if entry.proper
            else _standing(entry, corpora, levels.get(word, _UNLISTED))
        )
        entry.fame = fame(zipf, known and not {word, entry.lemma} & review.obscure)

    refusals = _refusals(corpora) | review.refusals()
    added = additions.to(entries, "en", corpora, review, refusals)
    entries |= added
    lemmas |= {word: {entry.lemma} for word, entry in added.items() if entry.lemma}

    senses = corpora.wordnet.senses
    slurs = {word for word in senses if all(sense.offensive for sense in senses[word])}
    rude = mark_rude(entries, lemmas, corpora.flagged("en") | slurs, review)
    definitions = english_senses.definitions(corpora, entries, found_names, rude, review)
    return Draft(entries, refusals, rude, definitions)


def _levels(corpora: Corpora, review: Review) -> dict[str, int]:
    """The SCOWL entries that are words."""
    short_forms = {
        fold(word) for word, level in corpora.scowl["abbreviations"].items() if level <= 70
    }
    levels: dict[str, int] = {}
    for kind, highest in _HIGHEST_LEVELS.items():
        for word, level in corpora.scowl[kind].items():
            is_possessive = word.endswith("'s") and kind != "contractions"
            if level > highest or is_possessive or not is_playable(word) or review.denies(word):
                continue
            is_sound = has_vowel(word) and not has_inner_capital(word)
            if word in review.words or (
                is_sound
                and not _is_short_form(word, level, corpora, short_forms)
                and not _is_stray(word, level, corpora)
            ):
                levels[word] = min(level, levels.get(word, level))
    return levels


def _is_short_form(word: str, level: int, corpora: Corpora, short_forms: set[str]) -> bool:
    """Whether these letters are an acronym or a numeral to nearly everybody who types them."""
    letters = fold(word)
    if (level > 50 or word[0].isupper()) and ROMAN_NUMERAL.fullmatch(letters):
        return True
    if corpora.zipf["en"].get(word.lower(), 0) < 2.5 and letters not in short_forms:
        return False
    _, capitalised, in_capitals = corpora.case_shares(word)
    if word[0].isupper():
        is_doubtful = letters in short_forms and 0 < capitalised < 0.4
        return in_capitals > 0.6 or (is_doubtful and not names.is_first_name(corpora, word))
    is_rare = level >= 70 and word not in corpora.wordnet.senses
    return is_rare and in_capitals > 0.5


def _is_stray(word: str, level: int, corpora: Corpora) -> bool:
    """SCOWL's rarer levels take in foreign phrases word by word, and forms now thought wrong."""
    wordnet = corpora.wordnet
    if level < 60 or word in wordnet.senses or word in wordnet.irregular:
        return False
    if word[0].isupper():
        return zipf_of(word, corpora.zipf["en"]) < 1.8
    stem = word.removesuffix("s")
    if stem in corpora.scowl["abbreviations"] and stem not in corpora.scowl["words"]:
        return True
    return level >= 70 and (corpora.is_foreign(word, "en") or _is_substandard(word, corpora))


def _is_substandard(word: str, corpora: Corpora) -> bool:
    """A dropped G (tellin), or a regular ending on an everyday irregular word (catched, childs)."""
    if word.endswith("in") and len(word) > 5 and corpora.is_plain_english(word + "g"):
        return True
    endings = {"ed": "verb", "s": "noun"}
    lemmas = [(word.removesuffix(end), part) for end, part in endings.items() if word.endswith(end)]
    return any(
        (lemma, part) in corpora.wordnet.irregular_lemmas and corpora.is_plain_english(lemma)
        for lemma, part in lemmas
        if not corpora.is_plain_english(lemma + "e")  # "spined" is not from "spin"
    )


def _newcomers(corpora: Corpora, taken: set[str]) -> Iterator[str]:
    """Words of a word-game list that SCOWL lacks and that people do write, with their forms."""
    listed, zipf = corpora.word_game_english, corpora.zipf["en"]
    for word in sorted(listed):
        if zipf.get(word, 0) < 2.3 or len(word) < 4 or fold(word) in taken or not has_vowel(word):
            continue
        if _is_substandard(word, corpora):
            continue
        is_short = word.removesuffix("s") in corpora.scowl["abbreviations"]
        if (
            corpora.case_shares(word)[0] >= 0.6
            and not is_short
            and not corpora.is_foreign(word, "en")
        ):
            stems = (word, word + word[-1], word.removesuffix("e"))
            forms = {word, word + "s"} | {
                stem + ending for stem in stems for ending in ("ed", "ing")
            }
            yield from sorted(forms & listed)


def _compounds(corpora: Corpora) -> Iterator[str]:
    """WordNet's hyphenated words, with the forms that their last part takes."""
    wordnet, words = corpora.wordnet, corpora.scowl["words"]
    for word, senses in wordnet.senses.items():
        if "-" not in word or " " in word or has_inner_capital(word) or not has_vowel(word):
            continue
        # A capital here is mostly a drug's brand name. Places come with the names.
        if not word.islower() and not re.fullmatch(r"[A-Z]-[a-z]{3,}|[a-z]+-[A-Z][a-z]+", word):
            continue
        yield word
        last = word.rpartition("-")[2]
        parts = {sense.part for sense in senses if not sense.is_individual}
        is_phrase = re.search(r"-(in|of|at|by|on)-", word)
        endings = (
            ["es" if re.search(r"(s|x|z|ch|sh)$", last) else "s"]
            if parts & {"noun", "verb"}
            else []
        )
        endings += ["d" if last.endswith("e") else "ed", "ing"] if "verb" in parts else []
        for ending in endings:
            if last + ending in words and not is_phrase:
                yield word + ending
    for form, bases in wordnet.irregular.items():
        if "-" in form and "_" not in form and any(base in wordnet.senses for base, _ in bases):
            yield form


def _names(corpora: Corpora, found: dict[str, names.Name], taken: set[str]) -> Iterator[str]:
    individuals = [
        word
        for word, senses in corpora.wordnet.senses.items()
        if names.has_the_shape_of_a_name(word)
        if any(s.is_place if " " in word else s.is_individual for s in senses)
    ]
    for word in (*found, *individuals):
        _, capitalised, _ = corpora.case_shares(word)
        if word in found and found[word].famous:
            yield word
        elif " " in word or "-" in word:
            is_heard_of = zipf_of(word, corpora.zipf["en"]) >= 1.3
            if (
                is_heard_of
                and word.count(" ") <= 2
                and word[0].isupper()
                and not word.startswith("Republic")
            ):
                yield word
        elif (
            capitalised >= 0.5
            and fold(word) not in taken
            and zipf_of(word, corpora.zipf["en"]) >= 2.5
        ):
            yield word


def _refusals(corpora: Corpora) -> dict[str, str]:
    short = {word for word, level in corpora.scowl["abbreviations"].items() if level <= 80}
    for words in (corpora.scowl["upper"], corpora.wordnet.senses):
        short |= {
            word
            for word in words
            if word.isupper() and corpora.zipf["en"].get(word.lower(), 0) >= 2
        }
    # Capitals sort first, so where both exist the acronym is named.
    return {
        word: "acronym" if word.isupper() else "abbreviation"
        for word in sorted(short, reverse=True)
        if is_playable(word) and "'" not in word
    }


def _standing(entry: Entry, corpora: Corpora, level: int) -> tuple[float, bool]:
    """A word's Zipf frequency, and whether it is well known."""
    word = entry.spelling
    zipf = zipf_of(word, corpora.zipf["en"])
    if "-" in word:
        return zipf, corpora.wordnet.uses(word) - len(corpora.wordnet.senses.get(word, ())) >= 3
    in_lower_case, capitalised, _ = corpora.case_shares(word)
    if "'" in word:
        # A contraction counts, but any other answer is a better one to show.
        return min(zipf, 2), level <= 50 and zipf >= 2
    # The count may be that of a name or an acronym.
    zipf += math.log10(min(1, max(0.02, 1.5 * in_lower_case)))
    least = 2 if level <= 40 else 2.6 if level <= 50 else 3 if level <= 60 else math.inf
    is_mostly_a_name = level > 20 and 0 < in_lower_case < 0.12 and zipf < 3.5
    known = zipf >= least and not is_mostly_a_name
    if capitalised > 0.6:
        zipf = min(zipf, 4) - 0.5  # below the name: French before french
    if level >= 70:
        zipf = min(zipf, 3) - 0.5
    # The child bot knows the words from Zipf 4.5: make those the ones that children know.
    is_childish = not corpora.childrens_english.isdisjoint((word, entry.lemma)) and zipf >= 3
    return (max(zipf, 4.5 + (zipf - 3) / 4) if is_childish and known else min(zipf, 4.4)), known


def _name_standing(word: str, corpora: Corpora, name: names.Name | None) -> tuple[float, bool]:
    zipf = zipf_of(word, corpora.zipf["en"])
    if " " not in word and "-" not in word:
        _, capitalised, _ = corpora.case_shares(word)
        if capitalised < 0.5:
            return min(zipf - 1.5, 2), False
        zipf += math.log10(capitalised)
    return min(zipf - 0.7, 4.4), zipf >= names.least_known_zipf(name)
