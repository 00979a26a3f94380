"""The last stage: our own sentences go first, and each word is offered or withheld."""

from collections.abc import Mapping

from msgspec import Struct

from tools.lexicon.childhood import is_childish
from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Draft, Entry
from tools.lexicon.labels import Labels
from tools.lexicon.later_senses import after_ours, sifted
from tools.lexicon.misspellings import misspellings
from tools.lexicon.subjects import OBSCENE
from tools.lexicon.written import read_written
from toutcourt.mot.lexicon.definitions import AS_FORM, AS_VERB, is_conjugated, senses_of

_MOST_SENSES = 3
_COMMON_LEVEL = 50  # of SCOWL's
_LEAST_BIRTHS = 100


class Offer(Struct, frozen=True):
    """By spelling."""

    offered: set[str]
    childish: set[str]  # offered or not


def finish(draft: Draft, corpora: Corpora, labels: Labels) -> Offer:
    for entry in draft.entries.values():
        entry.rude = entry.rude or _looks_obscene(entry, corpora, labels)
        # WordNet has more verbs than nouns for "butterfly" and "swan".
        if entry.form == "third_person" and labels.is_mostly_a_noun(entry.lemma or ""):
            entry.form = "plural"
    drop_misspellings(draft, corpora, labels)
    sift_later_senses(draft, labels.language)
    put_ours_first(draft, labels, corpora.zipf[labels.language])
    return Offer(
        offered_words(draft, labels),
        {word for word, e in draft.entries.items() if is_childish(e, corpora, labels)},
    )


def drop_misspellings(draft: Draft, corpora: Corpora, labels: Labels) -> None:
    language = labels.language
    ours = {word for word, _ in read_written(language)} | labels.read

    def is_vouched_for(word: str) -> bool:
        is_common = corpora.scowl["words"].get(word, _COMMON_LEVEL + 1) <= _COMMON_LEVEL
        is_defined = word in draft.definitions or word in corpora.wordnet.senses
        # The list's "polly" and "jimmie" are all that there is of Polly and Jimmie.
        is_a_first_name = corpora.american_births.get(word.capitalize(), 0) >= _LEAST_BIRTHS
        return is_common or is_defined or is_a_first_name or word in ours

    for word in misspellings(draft.entries, language, corpora.zipf, is_vouched_for, labels.slips):
        del draft.entries[word]


def sift_later_senses(draft: Draft, language: str) -> None:
    for heading, senses in list(draft.definitions.items()):
        # A form's own senses are shown after those of its lemma.
        entry = draft.entries.get(heading)
        first = 0 if entry and entry.lemma and draft.definitions.get(entry.lemma) else 1
        draft.definitions[heading] = senses[:first] + sifted(senses[first:], language)
    for heading in [heading for heading, senses in draft.definitions.items() if not senses]:
        del draft.definitions[heading]


def put_ours_first(draft: Draft, labels: Labels, zipf: Mapping[str, float]) -> None:
    definitions, sourced = draft.definitions, dict(draft.definitions)

    def file(heading: str, sentence: str, others: tuple[str, ...]) -> None:
        word = heading.removesuffix(AS_VERB)
        senses = after_ours(sentence, word, others, labels.language, zipf)
        definitions[heading] = senses[:_MOST_SENSES]

    for lemma in sorted({heading.removesuffix(AS_VERB) for heading in labels.sentences}):
        as_verb = sourced.get(lemma + AS_VERB) or sourced.get(lemma, ())
        if heading := labels.verb_heading(lemma):
            file(lemma + AS_VERB, labels.sentences[heading], as_verb)
        elif as_verb:
            definitions[lemma + AS_VERB] = as_verb
        if sentence := labels.sentences.get(lemma):
            file(lemma, sentence, sourced.get(lemma, ()))
            if lemma in draft.entries and draft.entries[lemma].lemma:
                definitions[lemma + AS_FORM] = (sentence,)
    verbs = {entry.lemma for entry in draft.entries.values() if is_conjugated(entry.form)}
    for heading in list(definitions):
        if heading.endswith(AS_VERB) and heading.removesuffix(AS_VERB) not in verbs:
            del definitions[heading]


def offered_words(draft: Draft, labels: Labels) -> set[str]:
    """The words that are read, fit and fair, and have a definition."""
    return {
        word
        for word, entry in draft.entries.items()
        if not entry.rude and labels.passes(entry)
        if senses_of(
            lambda heading: draft.definitions.get(heading, ()), word, entry.lemma, entry.form
        )
    }


def _looks_obscene(entry: Entry, corpora: Corpora, labels: Labels) -> bool:
    """Nobody has read most rare words, so their sources' first sense speaks for them."""
    lemma = entry.lemma or entry.spelling
    if lemma in labels.read or entry.spelling in labels.read or entry.proper:
        return False
    if labels.language == "fr":
        senses = corpora.glosses.get(lemma, [])
    else:
        senses = [sense.gloss for sense in corpora.wordnet.senses.get(lemma, ())[:1]]
    return bool(senses and OBSCENE[labels.language].search(senses[0][:80].replace("'", "’")))
