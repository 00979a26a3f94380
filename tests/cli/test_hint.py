"""`toutcourt hint`: one answer for each record, from files or from a pipe."""

import codecs
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from toutcourt import record
from toutcourt.cli import main
from toutcourt.versailles import bots, rules

OPENING = [
    {"type": "rolled_off", "faces": [5, 2]},
    {"type": "rolled", "own": [6, 6], "white": [1, 2]},
]


def game(events=OPENING, seats=("Léa", "Bo"), **options):
    return {"format": 1, "game": "versailles", "seats": seats, "options": options, "events": events}


def turn(seat, own, white):
    """A throw whose dice all show one face, and its placement."""
    return [
        {"type": "rolled", "own": own, "white": white},
        {"type": "place", "seat": seat, "face": own[0]},
    ]


def won_by_lea(face, **options):
    """Bo's dice go to a character that white wins, so Léa's is the only favour."""
    lea = [*turn(0, [face, face], [1, 1]), *turn(1, [1, 1], [1, 1])]
    lea += [{"type": "rolled", "white": [1, 1]}, {"type": "place", "seat": 0, "face": 1}]
    return game([OPENING[0], *lea], **options)


TEXT = json.dumps(game(), ensure_ascii=False)
KING = {"type": "place", "seat": 0, "face": 6}


@pytest.fixture
def hint(tmp_path):
    def run(*contents, flags=("--json",), stdin=None, language="en"):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            data = content if isinstance(content, bytes) else json.dumps(content).encode()
            path.write_bytes(data)
        arguments = ["hint", *map(str, paths), *(["-"] if stdin is not None else []), *flags]
        return CliRunner().invoke(main, arguments, stdin, env={"TOUTCOURT_LANG": language})

    return run


def answers(result):
    """Each line's event, or its error's code."""
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    return [line.get("event") or line["error"]["code"] for line in lines]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_the_answer_is_an_event_that_can_be_added_to_the_record(hint, level):
    games = [game(), won_by_lea(3), won_by_lea(6)]
    result = hint(*games, flags=("--bot", level, "--json"))
    assert result.exit_code == 0
    for given, event in zip(games, answers(result), strict=True):
        longer = record.parse_record(json.dumps(game([*given["events"], event])))
        assert len(list(record.walk(rules.RULES, longer))) == len(given["events"]) + 2


def test_a_bad_record_gets_an_error_line_and_the_others_still_run(hint):
    over = won_by_lea(2, rounds=1)
    over["events"].append({"type": "favour", "seat": 0, "take": "fortune"})
    illegal = game([*OPENING, {"type": "place", "seat": 0, "face": 5}])
    mot = {"format": 1, "game": "mot", "seats": ["Ana", "Bo"], "events": []}
    result = hint(b"{", over, game([]), game(OPENING[:1]), mot, illegal, won_by_lea(2, rounds=1))
    assert answers(result) == [
        "not_json",
        "game_over",
        "no_decision_due",
        "no_decision_due",
        "other_game",
        "face_not_showing",
        {"type": "favour", "seat": 0, "take": "fortune"},
    ]
    assert json.loads(result.stdout.splitlines()[5])["error"]["event"] == 2
    assert result.exit_code == 1


def test_a_missing_file_is_refused(hint, tmp_path):
    result = hint(flags=(str(tmp_path / "absent.json"), "--json"))
    assert (answers(result), result.exit_code) == (["unreadable_file"], 1)


@pytest.mark.parametrize("flags", [(), ("-", "--bot", "wizard"), ("-", "--playouts", "-1")])
def test_wrong_usage(hint, flags):
    result = hint(flags=flags)
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    "piped",
    [
        f"{TEXT}\n{TEXT}".encode(),
        f"\n \r\n{TEXT}\r\n\r\n{TEXT}\r\n\n".encode("utf-8-sig"),
        f"{TEXT}\r{TEXT}\r".encode("cp1252"),
        f"{TEXT}\r\n\r\n{TEXT}\r\n".encode("utf-16"),
        f"{TEXT}\n{TEXT}\n".encode("utf-16-le"),
        codecs.BOM_UTF16_BE + f"{TEXT}\n{TEXT}\n".encode("utf-16-be"),
    ],
    ids=["no last newline", "blank lines", "cp1252", "utf-16", "unmarked", "big-endian"],
)
def test_a_pipe_holds_one_record_a_line_however_it_was_written(hint, piped):
    result = hint(stdin=piped, flags=("--bot", "easy"))
    assert result.stdout.splitlines() == ["-: Léa places every 6 on the King."] * 2


def test_a_bad_line_spoils_no_other(hint):
    long = b"[" + b" " * (2 * record.MAX_BYTES + 9) + b"]"
    piped = b"\n".join([TEXT.encode(), long, b"\x81", b"[]", TEXT.encode()])
    result = hint(stdin=piped, flags=("--bot", "easy", "--json"))
    assert answers(result) == [KING, "too_large", "not_text", "not_a_record", KING]
    assert result.exit_code == 1


def test_each_line_is_answered_before_the_next_is_sent():
    command = [sys.executable, "-m", "toutcourt", "hint", "-", "--bot", "easy", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(3):
            process.stdin.write(f"{TEXT}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["event"] == KING
        process.stdin.close()
        assert process.wait() == 0


def test_the_seed_decides_what_random_plays(hint):
    def move(seed):
        return answers(hint(game(), flags=("--bot", "random", "--seed", seed, "--json")))[0]["face"]

    faces = [move(str(seed)) for seed in range(20)]
    assert set(faces) == {1, 2, 6}
    assert faces == [move(str(seed)) for seed in range(20)]


@pytest.mark.parametrize(
    ("given", "language", "sentence"),
    [
        (won_by_lea(2, rounds=1), "en", "Léa raises Fortune to 2."),
        (won_by_lea(2, rounds=1), "fr", "Léa porte son score Fortune à 2."),
        (won_by_lea(4, seats=("\x1b[31mLéa", "Bo")), "en", "[31mLéa declines the favour."),
    ],
)
def test_people_get_a_sentence(hint, given, language, sentence):
    assert hint(given, flags=(), language=language).stdout.endswith(f": {sentence}\n")


def test_people_get_errors_on_standard_error(hint):
    result = hint(game([]), flags=())
    assert (result.exit_code, result.stdout) == (1, "")
    assert "No decision is due" in result.stderr
