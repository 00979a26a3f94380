import json

import pytest
from click.testing import CliRunner

from toutcourt.cli import main


def run(*arguments, language="en", **more):
    arguments = list(map(str, arguments))
    return CliRunner().invoke(main, arguments, env={"TOUTCOURT_LANG": language}, **more)


def lines(result, *keys):
    return [tuple(map(json.loads(line).get, keys)) for line in result.stdout.splitlines()]


def test_check_answers_each_word_in_order_and_a_refusal_is_no_error():
    result = run("check", "OEUF", "SNCF", "", "OEUF", "--lang", "fr", "--json")
    assert result.exit_code == 0
    assert lines(result, "word", "accepted", "spelling") == [
        ("OEUF", True, "œuf"),
        ("SNCF", False, "SNCF"),
        ("", False, ""),
        ("OEUF", True, "œuf"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_check_reads_a_file_or_standard_input_however_it_was_saved(tmp_path, encoding):
    data = " cœur \r\n\r\nNew York\r\nmp3".encode(encoding)
    (tmp_path / "list.txt").write_bytes(data)
    for source in (tmp_path / "list.txt", "-"):
        result = run("check", "--file", source, "--json", input=data)
        assert lines(result, "word", "accepted") == [
            ("cœur", True),
            ("New York", True),
            ("mp3", False),
        ]


def test_check_speaks_the_users_language_whatever_the_dictionary():
    result = run("check", "wolves", "FBI", "--lang", "en", language="fr")
    first, definition, *_, last = result.stdout.splitlines()
    assert first == "✓ wolves\u00a0: forme de «\u00a0wolf\u00a0» (pluriel)"
    assert "animal" in definition and last == "✗ FBI est un sigle"


def test_check_says_which_dictionary_lacks_a_word():
    assert run("check", "although").stdout == "✗ although is not in the French dictionary\n"
    refusal = run("check", "beaucoup", "--lang", "en", language="fr").stdout
    assert refusal == "✗ beaucoup n’est pas dans le dictionnaire anglais\n"


def test_check_can_hold_a_word_to_a_roll_and_a_number():
    result = run("check", "chats", "chien", "chat", "--roll", "cht", "--letters", 5, "--json")
    assert lines(result, "reason") == [("inflected",), ("missing_letters",), ("wrong_length",)]


def test_a_wrong_length_is_told_in_the_singular_or_the_plural():
    told = run("check", "x", "chat", "--letters", 5).stdout
    assert told == "✗ x has 1 letter, not 5\n✗ chat has 4 letters, not 5\n"


def test_a_letter_in_another_encoding_does_not_make_another_word():
    typed = "leçon".encode("latin-1").decode(errors="surrogateescape")
    assert run("check", typed).stdout == "✗ le\ufffdon has digits or signs in it\n"


def test_a_word_cannot_drive_the_terminal():
    assert "\x1b" not in run("check", "a\x1b]0;title\x07", color=False).stdout


def test_solve_answers_each_roll_and_goes_on_after_a_bad_one():
    result = run("solve", "cht", "CAT", "JQW", "--lang", "fr", "--json")
    good, bad, empty = map(json.loads, result.stdout.splitlines())
    assert (good["roll"], good["length"], good["words"][0]) == ("CHT", 4, "chat")
    assert (bad["error"]["code"], result.exit_code) == ("not_a_roll", 1)
    assert (empty["length"], empty["words"]) == (None, [])


def test_solve_for_easier_and_harder_players():
    def best(*flags):
        ((words,),) = lines(run("solve", "CHT", "--lang", "en", "--json", *flags), "words")
        return words

    assert "cut" in best("--vowel", "u") and "cat" not in best("--vowel", "u")
    assert {"cut", "cat", "thy"} <= set(best("--vowel", "*"))
    assert "itch" in best("--vowel", "I", "--harder")


def test_solve_for_people():
    assert run("solve", "DHZ", "--lang", "en").stdout.splitlines() == [
        "DHZ",
        "  Well known, 5 letters: hazed",
        "    hazed: Covered with a thin mist.",
        "  Also accepted but not suggested, 4 letters: dzho",
    ]
    assert run("solve", "JQW").stdout == "JQW\n  No word fits.\n"


def test_house_rules_come_from_files(tmp_path):
    (tmp_path / "add").write_text("tch\n")
    (tmp_path / "ban").write_text("chat\n")
    rules = ("--add", tmp_path / "add", "--ban", tmp_path / "ban", "--no-names", "--json")
    reasons = lines(run("check", "tch", "chat", "Tchad", *rules), "reason")
    assert reasons == [("added",), ("banned",), ("no_names",)]
    assert lines(run("solve", "CHT", *rules), "words") == [(["tch"],)]


@pytest.mark.parametrize("flag", ["--file", "--add"])
def test_a_file_that_cannot_be_read_is_named(tmp_path, flag):
    result = run("check", "chat", flag, tmp_path / "nowhere.txt")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "nowhere.txt" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ("check",),
        ("check", "chat", "--lang", "de"),
        ("check", "chat", "--vowel", "A"),
        ("solve",),
        ("solve", "CHT", "--vowel", "Y"),
        ("solve", "CHT", "--harder"),
    ],
)
def test_wrong_usage(arguments):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_house_list_loads_what_it_can_and_names_the_rest(tmp_path):
    (file := tmp_path / "ban").write_text("1. chat chien\n2. i3wm\n3. ok\n")
    result = run("check", "chien", "--ban", file, "--json")
    assert (result.exit_code, lines(result, "reason")) == (0, [("banned",)])
    for entry in ("“chat chien” (line 1)", "“i3wm” (line 2)", "“ok” (line 3)"):
        assert entry in result.stderr
    file.write_text("i3wm")
    assert run("check", "chien", "--ban", file).exit_code == 1
