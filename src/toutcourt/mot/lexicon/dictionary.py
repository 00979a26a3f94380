"""A language's words under one table's house rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import cast, get_args

from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.mot.letters import LONGEST, SHORTEST
from toutcourt.mot.lexicon import files
from toutcourt.mot.lexicon.definitions import define
from toutcourt.mot.lexicon.typed import LONGEST_SPELLING, ROMAN_NUMERAL, bare, flaw, tidy
from toutcourt.mot.lexicon.verdict import Reason, Verdict
from toutcourt.mot.lexicon.word_group import (
    CHILD,
    LISTED,
    LISTED_WITHOUT_NAMES,
    OFFERED,
    PROPER,
    RUDE,
    WELL_KNOWN,
    Vocabulary,
    WordGroup,
    letter_sets,
    quick_fold,
    run_of,
)

LANGUAGES = ("fr", "en")
VOCABULARIES: tuple[Vocabulary, ...] = get_args(Vocabulary)
_MAX_TYPED = 200


class _Stock(Struct, frozen=True, eq=False):
    """What a language's files hold. Every table shares it."""

    language: str
    groups: dict[int, WordGroup]
    inflections: tuple[files.Inflection, ...]
    refusals: dict[str, str]
    rude: frozenset[str]


class Lexicon:
    """Made by `load` and `with_house_rules`, and never changed."""

    def __init__(
        self,
        stock: _Stock,
        proper_nouns: bool,
        added: tuple[str, ...],
        banned: tuple[str, ...],
        vocabulary: Vocabulary = "all",
    ) -> None:
        self.language = stock.language
        self.vocabulary = vocabulary
        self.has_house_rules = bool(added or banned) or not proper_nouns or vocabulary != "all"
        self._stock = stock
        self._proper_nouns = proper_nouns
        self._banned = frozenset(map(quick_fold, banned))
        self._added = {
            letters: word
            for word in (typed if typed.isalpha() else bare(tidy(typed)) for typed in added)
            if SHORTEST <= len(letters := quick_fold(word)) <= LONGEST
            and len(word) <= LONGEST_SPELLING
            and letters not in self._banned
        }
        # Groups from the shortest, each with a set of words: all the polite ones, and those of
        # them that screens and bots may volunteer.
        self.polite = sorted(self._polite(), key=lambda each: each[0].length)
        self.offers = [
            (group, words & group.in_vocabulary(vocabulary)) for group, words in self.polite
        ]

    def with_house_rules(
        self,
        *,
        proper_nouns: bool = True,
        added: tuple[str, ...] = (),
        banned: tuple[str, ...] = (),
        vocabulary: str = "all",
    ) -> "Lexicon":
        """The same language under these rules, in place of any others. A ban beats an addition.

        The `vocabulary` "child" narrows what is volunteered, and never what is accepted.
        """
        if vocabulary not in VOCABULARIES:
            raise Refused("not_a_choice", name="vocabulary", choices=", ".join(VOCABULARIES))
        if proper_nouns and not added and not banned and vocabulary == "all":
            return load(self.language)
        return _under_house_rules(
            self._stock, proper_nouns, tuple(added), tuple(banned), vocabulary
        )

    def judge(self, word: str) -> Verdict:
        """Whether this is a word. Case, accents, hyphens, apostrophes and spaces do not matter."""
        if len(word) > _MAX_TYPED:
            return Verdict(tidy(word[:LONGEST]) + "…", False, "too_long")
        return _remembered(self, word)

    def _judge(self, word: str) -> Verdict:
        typed = tidy(word)
        letters = quick_fold(typed)
        if letters in self._banned:
            return Verdict(typed, False, "banned")
        if letters in self._added:
            offered = not self._is_rude(letters)
            return Verdict(self._added[letters], True, "added", known=True, offered=offered)
        if reason := flaw(typed, letters):
            return Verdict(typed, False, reason)
        group, found = self._find(letters)
        if group is None or not found:
            return Verdict(typed, False, self._why_not(letters))
        allowed = [p for p in found if self._proper_nouns or not group.flags[p] & PROPER]
        if not allowed:
            return Verdict(group.spelling(found[0]), False, "no_names", proper=True)
        return self._accept(group, max(allowed, key=lambda p: _likeness(group, p, bare(typed))))

    def is_unfit(self, word: str) -> bool:
        """Whether it is banned, or has the letters of a word that no class should be shown."""
        letters = quick_fold(word)
        return letters in self._banned or self._is_rude(letters)

    def spellings(self, word: str) -> list[str]:
        """The dictionary's words that have the same letters, whatever the house rules."""
        group, found = self._find(quick_fold(word))
        return [group.spelling(place) for place in found] if group else []

    def words(self) -> Iterator[str]:
        """Every polite word, shortest first."""
        return _spelt(self.polite)

    def offered_words(self) -> Iterator[str]:
        """Every word that may be volunteered, shortest first."""
        return _spelt(self.offers)

    def _find(self, letters: str) -> tuple[WordGroup | None, list[int]]:
        group = self._stock.groups.get(len(letters))
        return group, group.find(letters) if group else []

    def _why_not(self, letters: str) -> Reason:
        if letters in self._stock.refusals:
            return cast(Reason, self._stock.refusals[letters])
        return "numeral" if ROMAN_NUMERAL.fullmatch(letters) else "unknown"

    def _accept(self, group: WordGroup, place: int) -> Verdict:
        spelling, flags = group.spelling(place), group.flags[place]
        inflection = self._stock.inflections[group.inflection(place)]
        lemma = inflection.lemma_of(spelling)
        senses = () if flags & RUDE else define(self.language, spelling, lemma, inflection.form)
        return Verdict(
            spelling,
            accepted=True,
            reason="inflected" if lemma else "name" if flags & PROPER else "word",
            proper=bool(flags & PROPER),
            known=group.fame[place] >= WELL_KNOWN,
            lemma=lemma,
            form=inflection.form,
            definitions=senses,
            offered=bool(group.in_vocabulary(self.vocabulary) >> place & 1),
        )

    def _is_rude(self, letters: str) -> bool:
        group, found = self._find(letters)
        if group and found:
            return any(group.flags[place] & RUDE for place in found)
        return letters in self._stock.rude

    def _polite(self) -> list[tuple[WordGroup, int]]:
        flag = LISTED if self._proper_nouns else LISTED_WITHOUT_NAMES
        polite = {group: group.flagged(flag) for group in self._stock.groups.values()}
        added_by_length = defaultdict(list)
        for letters in (*self._banned, *sorted(self._added)):
            group, found = self._find(letters)
            if group and found:
                polite[group] &= ~sum(1 << place for place in found)
            if letters in self._added and not self._is_rude(letters):
                added_by_length[len(letters)].append(self._added[letters])
        own_groups = [_group_of(length, words) for length, words in added_by_length.items()]
        return [*polite.items(), *((group, group.flagged(LISTED)) for group in own_groups)]


# A table asks about the same few words for every view of a roll's result.
_remembered = lru_cache(maxsize=4096)(Lexicon._judge)


def _spelt(sets: list[tuple[WordGroup, int]]) -> Iterator[str]:
    for group, words in sets:
        bits = f"{words:b}"[::-1]
        yield from (group.spelling(place) for place, bit in enumerate(bits) if bit == "1")


def _likeness(group: WordGroup, place: int, typed: str) -> tuple[int, ...]:
    """Ranks the spellings of the same letters by how likely the player is to have meant each."""
    spelling = group.spelling(place)
    as_typed = spelling.lower() == typed.lower()
    # Leaving accents out is common, so plain letters point at a rare word only if it has no rival.
    is_offered, fame = bool(group.flags[place] & OFFERED), group.fame[place]
    is_telling = not typed.isascii() or not typed.isalpha() or fame >= WELL_KNOWN or is_offered
    is_that_name = not typed.islower() and not typed.isupper() and spelling == typed
    # An everyday word beats a more famous name ("turkey"), but a mere form does not ("paris").
    is_everyday = is_offered and fame >= WELL_KNOWN and not group.inflection(place)
    is_that_word = is_everyday and spelling == typed.lower()
    return as_typed and is_telling, is_that_name, is_that_word, is_offered, fame


def _group_of(length: int, words: list[str]) -> WordGroup:
    count = len(words)
    index = files.GroupIndex(
        fame=bytes([WELL_KNOWN]) * count,
        flags=bytes([LISTED | OFFERED | CHILD]) * count,
        inflections=bytes(2 * count),
        having=letter_sets(words),
    )
    return WordGroup(length, [run_of(words)], index)


@lru_cache(maxsize=128)
def _under_house_rules(
    stock: _Stock,
    proper_nouns: bool,
    added: tuple[str, ...],
    banned: tuple[str, ...],
    vocabulary: Vocabulary,
) -> Lexicon:
    return Lexicon(stock, proper_nouns, added, banned, vocabulary)


@cache
def load(language: str) -> Lexicon:
    """The dictionary of "fr" or "en", read once for each process."""
    if language not in LANGUAGES:
        raise Refused("no_dictionary", languages=", ".join(LANGUAGES))
    return unpack_lexicon(language, partial(files.read, language))


def unpack_lexicon(language: str, read: Callable[[str], bytes]) -> Lexicon:
    index = files.unpack(read("index"), files.Index)
    lists = [files.unpack(read(name), list[files.Run]) for name in ("words", "extras")]
    groups = {
        length: WordGroup(length, runs, group_index)
        for length, (group_index, *runs) in enumerate(
            zip(index.groups, *lists, strict=True), SHORTEST
        )
    }
    stock = _Stock(language, groups, index.inflections, index.refusals, index.rude)
    return Lexicon(stock, proper_nouns=True, added=(), banned=())
