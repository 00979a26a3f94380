"""Our own definitions, and what readers said of each lemma. All of it is model-written."""

import re
from pathlib import Path

from msgspec import Struct

from tools.lexicon.archives import BuildError
from tools.lexicon.entry import Entry
from toutcourt.mot.lexicon.definitions import AS_VERB, is_conjugated
from toutcourt.mot.lexicon.word_group import WELL_KNOWN

_HERE = Path(__file__).parent
_OF_A_VERB = {
    "fr": re.compile(r"(Se |S’|S'|Ne pas |Ne plus |En |Bien |Mal |Tout )?\w+(er|ir|ïr|re)\b"),
    "en": re.compile(r"To "),
}
_OF_A_NOUN = re.compile(r"(An?|The|One|Some\w+) ")
_USED_FAME = 12


class Labels(Struct, frozen=True):
    language: str
    sentences: dict[str, str]  # by heading
    unfit: frozenset[str]
    unfair: frozenset[str]
    read: frozenset[str]  # with the lemma of every heading
    grown_up: frozenset[str] = frozenset()  # frequent, and yet not a child's words
    slips: frozenset[str] = frozenset()  # in a source, and yet typed only by mistake

    def heading(self, entry: Entry) -> str | None:
        """Where our own sentence for this word is filed, if we have one."""
        if entry.spelling in self.sentences:
            return entry.spelling
        lemma = entry.lemma or entry.spelling
        if is_conjugated(entry.form):
            return self.verb_heading(lemma)
        return lemma if lemma in self.sentences else None

    def verb_heading(self, lemma: str) -> str | None:
        if lemma + AS_VERB in self.sentences:
            return lemma + AS_VERB
        return lemma if _OF_A_VERB[self.language].match(self.sentences.get(lemma, "")) else None

    def objects_to(self, entry: Entry) -> bool:
        """A form with a sentence of its own stands apart from its lemma."""
        words = [entry.spelling]
        if entry.lemma and entry.spelling not in self.sentences:
            words.append(entry.lemma)
        return not (self.unfit.isdisjoint(words) and self.unfair.isdisjoint(words))

    def passes(self, entry: Entry) -> bool:
        is_read = entry.spelling in self.read or entry.lemma in self.read
        return is_read and not self._is_unused(entry) and not self.objects_to(entry)

    def _is_unused(self, entry: Entry) -> bool:
        """English lists give words forms that nobody writes: "wifed", "joyfuller", "alls"."""
        if self.language != "en" or not entry.lemma or entry.fame >= WELL_KNOWN:
            return False
        is_plural = entry.form in ("plural", "s_form")
        return entry.fame < _USED_FAME or (is_plural and not self.is_mostly_a_noun(entry.lemma))

    def is_mostly_a_noun(self, lemma: str) -> bool:
        """Of an English lemma, by how our sentence starts."""
        return bool(_OF_A_NOUN.match(self.sentences.get(lemma, "")))


def read_labels(language: str, folder: Path = _HERE) -> Labels:
    path = folder / "definitions" / f"{language}.tsv"
    sentences = {}
    for line in _lines(path):
        heading, _, sentence = line.partition("\t")
        if not sentence or "\t" in sentence:
            raise BuildError(f"{path.name}: {line!r} is not a heading, a tab and a sentence.")
        sentences[heading] = sentence
    unfit, unfair, read, grown_up, slips = (
        frozenset(_lines(folder / "review" / f"{language}-{name}.txt"))
        for name in ("unfit", "unfair", "read", "grown-up", "slips")
    )
    read |= {heading.removesuffix(AS_VERB) for heading in sentences}
    return Labels(language, sentences, unfit, unfair, read, grown_up, slips)


def _lines(path: Path) -> list[str]:
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]
