"""The catalogues match each other and the code."""

import locale
import re
from collections import Counter
from pathlib import Path

import pytest

import toutcourt
from toutcourt import i18n

OTHERS = [language for language in i18n.LANGUAGES if language != "en"]


def forms(message):
    return list(message.values()) if isinstance(message, dict) else [message]


def placeholders(message):
    """A singular may leave its count unsaid."""
    return {name for form in forms(message) for name in re.findall(r"{(\w+)}", form)} - {"count"}


@pytest.mark.parametrize("language", OTHERS)
def test_every_language_has_the_same_keys_in_the_same_files(language):
    def keys(code):
        return {(name, key) for name, area in i18n.areas(code).items() for key in area}

    assert keys(language) ^ keys("en") == set()


@pytest.mark.parametrize("language", OTHERS)
def test_every_translation_has_the_same_placeholders(language):
    english, other = i18n.catalogue("en"), i18n.catalogue(language)
    assert [key for key in english if placeholders(english[key]) != placeholders(other[key])] == []


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_key_is_in_two_files_and_plurals_have_both_forms(language):
    seen = Counter(key for area in i18n.areas(language).values() for key in area)
    assert [key for key, times in seen.items() if times > 1] == []
    plurals = [text for text in i18n.catalogue(language).values() if isinstance(text, dict)]
    assert [text for text in plurals if set(text) != {"one", "other"}] == []


def test_french_has_its_own_typography():
    careless = re.compile(r"""['"]| [:;?!»%]|« |[^\s\d?!(][;?!](\s|$)|\w:\s|\.\.\.""")
    texts = [form for message in i18n.catalogue("fr").values() for form in forms(message)]
    assert [text for text in texts if careless.search(text)] == []


def test_french_puts_no_de_or_que_before_a_name_that_may_start_with_a_vowel():
    unelided = re.compile(r"\b(de|que) {(names?|asker|mover|word|lemma)}", re.IGNORECASE)
    # Scripts may read what the released `replay` command prints.
    free = [text for key, text in i18n.catalogue("fr").items() if not key.startswith("cli.replay.")]
    texts = [form for message in free for form in forms(message)]
    assert [text for text in texts if unelided.search(text)] == []


def test_french_zero_is_singular_and_english_zero_is_plural(monkeypatch):
    for language in ("en", "fr"):
        monkeypatch.setitem(i18n.catalogue(language), "n", {"one": "{count} point", "other": "pts"})
    assert [i18n.translate("fr", "n", count=n) for n in (0, 1, 2)] == ["0 point", "1 point", "pts"]
    assert [i18n.translate("en", "n", count=n) for n in (0, 1, 2)] == ["pts", "1 point", "pts"]


def test_every_refusal_in_the_code_has_a_message():
    sources = Path(toutcourt.__file__).parent.rglob("*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    raised = set(re.findall(r'(?:Refused|Illegal)\(\s*"(\w+)"', code))
    assert "not_due" in raised
    assert {code for code in raised if f"error.{code}" not in i18n.catalogue("en")} == set()


@pytest.mark.parametrize(("setting", "language"), [("fr_CA.UTF-8", "fr"), ("de_DE", "en")])
def test_the_system_language_is_used_if_we_speak_it(monkeypatch, setting, language):
    monkeypatch.delenv("TOUTCOURT_LANG", raising=False)
    monkeypatch.setenv("LC_ALL", setting)
    assert i18n.system_language() == language


@pytest.mark.parametrize(
    ("name", "language"),
    [("French_Belgium.1252", "fr"), ("fr-CH", "fr"), ("Frisian_Netherlands.1252", "en")],
)
def test_windows_names_its_languages_in_its_own_way(monkeypatch, name, language):
    for variable in ("TOUTCOURT_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(locale, "setlocale", lambda category: name)
        assert i18n.system_language() == language
