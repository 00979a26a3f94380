"""What a table can set for the word game."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from toutcourt.mot import lexicon
from toutcourt.mot.events import USUAL_ROLLS, Language, Rolls, Target
from toutcourt.mot.letters import Doubles, Role

MAX_TYPED = 64
MAX_WEEK_WORDS = 200

Typed = Annotated[str, Meta(max_length=MAX_TYPED)]
HouseWords = Annotated[tuple[Typed, ...], Meta(max_length=lexicon.MAX_LIST_WORDS)]
WeekWords = Annotated[tuple[Typed, ...], Meta(max_length=MAX_WEEK_WORDS)]
Wait = Annotated[float, Meta(ge=0.01, le=600)]
Extra = Annotated[float, Meta(ge=0, le=120)]


class Week(Struct, frozen=True, forbid_unknown_fields=True):
    """This week's words: a list that the rolls are drawn for."""

    words: WeekWords = ()
    keep_long: bool = True  # also use the words that a much shorter one always beats
    size: int = 0  # a view has this in place of the words


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    language: Language = "fr"
    target: Target = 36
    doubles: Doubles = "each"
    bluff_guard: bool = False
    dice: Literal["printed", "gentle"] = "printed"
    proper_nouns: bool = True
    added: HouseWords = ()
    banned: HouseWords = ()
    count_seconds: Annotated[float, Meta(ge=0.01, le=10)] = 1
    grace_seconds: Extra = 3
    silence_seconds: Wait = 60
    vote_seconds: Wait = 20
    impossible_seconds: Extra = 5  # no IMPOSSIBLE this soon after the roll
    result_seconds: Wait = 10  # until the next roll, if nobody throws
    bot_pace: Annotated[float, Meta(ge=0.01, le=10)] = 1  # multiplies the bots' thinking time
    buzz_seconds: Wait = 4  # to give a number after buzzing, on a shared screen
    lesson: bool = False  # the first rolls are the guided round's
    vocabulary: lexicon.Vocabulary = "all"  # of the words that screens and bots volunteer
    variant: Literal["race", "everybody"] = "race"
    # These are for Everybody answers.
    rolls: Rolls = USUAL_ROLLS
    answer_seconds: Wait = 45
    hide_ranking: bool = False
    auto_roll: bool = False  # go on by the clock, although the table has a leader
    week: Week | None = None  # for either variant

    def without_the_week(self) -> "Settings":
        week = self.week
        return replace(self, week=week and Week((), week.keep_long, len(week.words)))

    def dictionary(self) -> lexicon.Lexicon:
        return lexicon.load(self.language).with_house_rules(
            proper_nouns=self.proper_nouns,
            added=self.added,
            banned=self.banned,
            vocabulary=self.vocabulary,
        )


PACE = frozenset(
    {
        "count_seconds",
        "grace_seconds",
        "silence_seconds",
        "vote_seconds",
        "impossible_seconds",
        "result_seconds",
        "buzz_seconds",
        "bot_pace",
        "answer_seconds",
        "hide_ranking",
        "auto_roll",
    }
)


class Profile(Struct, frozen=True):
    role: Role = "normal"
    extra_seconds: Extra = 0  # of grace


PRESETS: dict[str, dict[str, Any]] = {
    "printed": {},
    "family": {"dice": "gentle", "count_seconds": 1.5, "bluff_guard": True},
    "competitive": {"dice": "gentle", "bluff_guard": True},
}
