"""A word against a roll, outside any game: for `toutcourt check`, practice and the daily rolls."""

import re
from typing import cast, get_args

from msgspec import structs

from toutcourt.errors import Refused
from toutcourt.i18n import translate
from toutcourt.mot.letters import CONSONANTS, JOKER, VOWEL_FACES, Choice, Doubles, Need, Role, fold
from toutcourt.mot.lexicon import Lexicon, Verdict
from toutcourt.mot.lexicon.verdict import Reason
from toutcourt.mot.lexicon.verdict import explain as explain_verdict

_SHOWN = 20


class Check(Verdict, frozen=True):
    """A verdict that also covers the roll and the number announced."""

    length: int = 0
    missing: str = ""  # the faces that the word does not answer
    announced: int | None = None
    choice: Choice | None = None  # when some of the missing faces would do


def read_need(
    roll: str, vowel: str | None = None, role: str | None = None, doubles: str = "each"
) -> Need:
    """A need from typed text, such as "c h t". With a vowel, the role is "easier" unless given."""
    consonants = re.sub(r"[\s,-]", "", roll).upper()
    if not roll.isascii() or len(consonants) != 3 or not set(consonants) <= set(CONSONANTS):
        raise Refused("not_a_roll", roll=roll[:_SHOWN])
    face = vowel.strip().upper().replace("JOKER", JOKER) if vowel else None
    if face is not None and face not in set(VOWEL_FACES):
        raise Refused("not_a_vowel_face", vowel=face[:_SHOWN])
    role = one_of("role", role or ("easier" if face else "normal"), get_args(Role))
    if role != "normal" and face is None:
        raise Refused("role_needs_vowel")
    doubles = one_of("doubles", doubles, get_args(Doubles))
    return Need(consonants, face, cast(Role, role), cast(Doubles, doubles))


def one_of(name: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise Refused("not_a_choice", name=name, choices=", ".join(choices))
    return value


def check(
    lexicon: Lexicon, word: str, need: Need | None = None, announced: int | None = None
) -> Check:
    """Judge a word as a table would: its length first, then its letters, then the dictionary."""
    verdict = lexicon.judge(word)
    letters = fold(verdict.word)
    missing = need.missing(letters) if need else ""
    result = Check(
        **structs.asdict(verdict),
        length=len(letters),
        missing=", ".join(dict.fromkeys(missing)),
        announced=announced,
    )
    if verdict.reason in ("empty", "too_long"):
        return structs.replace(result, length=0, missing="")
    reason: Reason
    if announced not in (None, len(letters)):
        reason = "wrong_length"
    elif need and (choice := need.choice(letters)):
        reason, result = "missing_letters", structs.replace(result, choice=choice)
    elif absent := [face for face in dict.fromkeys(missing) if face not in letters + JOKER]:
        reason, result = "missing_letters", structs.replace(result, missing=", ".join(absent))
    elif missing:
        reason = "missing_vowel" if missing == JOKER else "missing_repeat"
        result = structs.replace(result, missing=missing[0])
    else:
        return result
    return structs.replace(result, accepted=False, reason=reason, form=None)


def explain(result: Check, language: str) -> str:
    """The check as a phrase in the interface's language."""
    choice = result.choice
    if choice is None:
        worded = structs.replace(result, missing=_none_of(result.missing.split(", "), language))
        return explain_verdict(worded, language)
    return translate(
        language,
        "mot.lacks_with_vowel" if choice.vowel else "mot.lacks",
        word=result.word,
        count=choice.count,
        faces=", ".join(choice.consonants),
        vowel=translate(language, "mot.joker") if choice.vowel == JOKER else choice.vowel,
    )


def _none_of(faces: list[str], language: str) -> str:
    """The "B, N or X" of "There is no B, N or X"."""
    text, *others = faces
    for number, face in enumerate(others, 1):
        key = "verdict.faces.last" if number == len(others) else "verdict.faces.next"
        text = translate(language, key, faces=text, face=face)
    return text
