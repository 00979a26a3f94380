"""`toutcourt replay`, and through it the record reader."""

import codecs
import json

import pytest
from click.testing import CliRunner

from toutcourt import record
from toutcourt.cli import main
from toutcourt.errors import Refused

EVENTS = [
    {"type": "rolled", "consonants": "CHT"},
    {"type": "announce", "seat": 0, "letters": 6},
    {"type": "announce", "seat": 1, "letters": 4},
    {"type": "expired"},
    {"type": "reveal", "seat": 1, "word": "chât"},
    {"type": "judged", "accepted": True},
]
GAME = {"format": 1, "game": "mot", "seats": ["Ana", "Léa"], "options": {}, "events": EVENTS}
TEXT = json.dumps(GAME, indent=1, ensure_ascii=False)


@pytest.fixture
def replay(tmp_path):
    def run(*contents, flags=("--json",), language="en"):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(
                content if isinstance(content, bytes) else json.dumps(content).encode()
            )
        arguments = ["replay", *map(str, paths), *flags]
        return CliRunner().invoke(main, arguments, env={"TOUTCOURT_LANG": language})

    return run


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_an_unfinished_record_gives_its_scores(replay):
    result = replay(GAME)
    [line] = lines(result)
    assert (result.exit_code, line["over"], line["winners"]) == (0, False, [])
    assert line["seats"] == [{"score": 0}, {"score": 4}]


def test_versailles_gives_six_scores_a_seat(replay):
    [line] = lines(replay({"format": 1, "game": "versailles", "seats": ["Ana"]}))
    zeros = dict.fromkeys(["fortune", "lands", "titles", "charges", "rerolls"], 0)
    assert line["seats"] == [{"influence": 4, **zeros}]


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        ("\n\n" + TEXT + "\n\n").replace("\n", "\r\n").encode(),
        *(TEXT.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
    ids=range(8),
)
def test_a_record_reads_as_editors_save_it(replay, saved):
    [line] = lines(replay(saved))
    assert (line["names"], line["seats"][1]) == (["Ana", "Léa"], {"score": 4})


def test_unknown_keys_are_ignored_except_in_options(replay):
    noted = GAME | {"comment": 1, "events": [event | {"at": 3} for event in EVENTS]}
    good, bad = lines(replay(noted, GAME | {"options": {"targte": 10}}))
    assert good["seats"][1] == {"score": 4}
    assert (bad["error"]["event"], bad["error"]["code"]) == (None, "bad_options")
    assert "targte" in bad["error"]["message"]


@pytest.mark.parametrize(
    ("content", "event", "code"),
    [
        (b"", None, "not_json"),
        (b"[" * 100_000, None, "not_json"),
        (b"\x00\x00\x00\x01\xff", None, "not_text"),
        (b" " * (record.MAX_BYTES + 1), None, "too_large"),
        ([], None, "not_a_record"),
        (GAME | {"format": 2}, None, "unknown_format"),
        (GAME | {"format": True}, None, "bad_record"),
        (GAME | {"format": "1"}, None, "bad_record"),
        (GAME | {"game": "chess"}, None, "unknown_game"),
        (GAME | {"seats": ["Ana"]}, None, "seat_count"),
        (GAME | {"seats": [1, 2]}, None, "bad_record"),
        (GAME | {"options": {"target": 0}}, None, "bad_options"),
        (GAME | {"options": {"bluff_guard": 1}}, None, "bad_options"),
        (GAME | {"events": [*EVENTS[:2], {"type": "shout"}]}, 2, "bad_event"),
        (GAME | {"events": [EVENTS[0], EVENTS[1] | {"seat": True}]}, 1, "bad_event"),
        (GAME | {"events": [EVENTS[0], None]}, 1, "bad_event"),
        (GAME | {"events": [EVENTS[1], {"type": "shout"}]}, 0, "not_due"),
    ],
    ids=range(17),
)
def test_a_bad_record_names_its_first_fault_and_the_others_still_run(replay, content, event, code):
    result = replay(content, GAME)
    bad, good = lines(result)
    assert (result.exit_code, bad["error"]["event"], bad["error"]["code"]) == (1, event, code)
    assert good["over"] is False


def test_a_slip_in_the_json_is_given_by_its_line(replay):
    [line] = lines(
        replay('{"seats": ["Éééé"],\r\n"events": [1,],\r\n"format": 1}'.encode("utf-16"))
    )
    assert "trailing comma in array (line 2," in line["error"]["message"]


def test_a_missing_file_or_a_folder_is_a_refused_input(tmp_path):
    result = CliRunner().invoke(main, ["replay", str(tmp_path / "none"), str(tmp_path), "--json"])
    assert [line["error"]["code"] for line in lines(result)] == ["unreadable_file"] * 2
    assert result.exit_code == 1


def test_no_file_is_wrong_usage():
    assert CliRunner().invoke(main, ["replay"]).exit_code == 2


def test_people_get_their_language_and_names_stay_text(replay):
    won = GAME | {"seats": ["Ana", "\x1b]0;x\x07Léa"], "options": {"target": 4}}
    result = replay(won, GAME | {"events": EVENTS[1:]}, flags=(), language="fr")
    assert "victoire de ]0;xLéa" in result.stdout
    assert "\x1b" not in result.stdout
    assert "événement 0" in result.stderr


@pytest.mark.parametrize("end", ["", "\r\n"])
def test_a_record_that_is_cut_anywhere_is_said_to_be_cut_short(end):
    whole = json.dumps(GAME | {"note": [-1.5e-9, None, False, "é"]}, indent=1)
    for length in range(1, len(whole)):
        with pytest.raises(Refused, match="cut short") as refusal:
            record.parse_record((whole[:length] + end).encode())
        assert refusal.value.code == "not_json"


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("", "is empty"),
        ("\ufeff \r\n", "is empty"),
        ("<!doctype html><title>Sign in</title>", "web page"),
        ("{\\rtf1 \\{", "plain text"),
        (f"{TEXT}\n{TEXT}", "several records"),
        ("{“format”: 1}", "curly"),
        ("Buy dice", "not JSON"),
        ('{"format": 1,, "game"', "not JSON"),
    ],
)
def test_a_file_that_is_not_json_is_told_for_what_it_is(replay, content, told):
    [line] = lines(replay(content.encode()))
    assert line["error"]["code"] == "not_json" and told in line["error"]["message"]
