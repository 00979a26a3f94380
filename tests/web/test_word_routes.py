from datetime import date
from urllib.parse import urlencode

import pytest

from tests.serving import Server
from toutcourt.mot.daily import daily_rolls


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("words")) as server:
        yield server


@pytest.fixture
def get(server):
    return lambda route, **query: server.request(f"api/{route}?{urlencode(query)}")


def test_a_word_list_is_read_for_the_lobby(server):
    assert server.request("api/word-list", "cœur\r\nzut".encode("utf-16")).json == ["cœur", "zut"]
    assert server.request("api/word-list", b"chat\nmp3").error == "bad_list_word"
    assert server.request("api/word-list", b"\n" * 64_001).error == "too_large"


def test_check(get):
    verdict = get("check", lang="fr", word="VÎNT").json
    assert (verdict["word"], verdict["accepted"], verdict["lemma"]) == ("vînt", True, "venir")
    assert get("check", word="Tchad", names=0).json["reason"] == "no_names"
    assert get("check", word="chiens", roll="CHT").json["missing"] == "T"
    assert get("check", word="chiens", letters=5).json["reason"] == "wrong_length"
    markup = get("check", word="<b>chat</b>")
    assert (markup.json["reason"], markup.headers.get_content_type()) == (
        "not_letters",
        "application/json",
    )


def test_solve(get):
    solution = get("solve", lang="en", roll="dhz").json
    assert (solution["roll"], solution["words"], solution["known_length"]) == ("DHZ", ["dzho"], 5)
    assert solution["best_known"]["definitions"]
    assert get("solve", roll="CHT", vowel="*").json["length"] == 3
    assert get("solve", roll="JQW").json["best"] is None


def test_a_round_of_practice(get):
    roll = get("practice", lang="en", dice="gentle").json["roll"]
    word = get("solve", lang="en", roll=roll).json["words"][0]
    assert get("attempt", lang="en", roll=roll, word=word).json["grade"] == "shortest"
    assert get("attempt", lang="en", roll=roll).json["points"] == 0


def test_daily(get):
    rolls = list(daily_rolls(date(2027, 3, 1), "en"))
    assert get("daily", lang="en", date="2027-03-01").json == {
        "date": "2027-03-01",
        "lang": "en",
        "rolls": rolls,
    }
    today = get("daily").json
    assert today == get("daily", date=today["date"]).json


@pytest.mark.parametrize(
    ("route", "query", "code"),
    [
        ("check", {"lang": "de"}, "no_dictionary"),
        ("check", {"letters": "²"}, "not_a_length"),
        ("check", {"letters": "31"}, "not_a_length"),
        ("solve", {}, "not_a_roll"),
        ("solve", {"roll": "CHT", "names": "maybe"}, "not_a_choice"),
        ("practice", {"dice": "loaded"}, "not_a_choice"),
        ("daily", {"date": "2027-02-30"}, "not_a_date"),
    ],
)
def test_bad_input_is_refused_with_its_cause(get, route, query, code):
    reply = get(route, **query)
    assert (reply.status, reply.error) == (400, code)


def test_a_word_list_comes_with_notes_for_a_client_that_asks(server):
    note = {"why": "not_letters", "unusable": True, "entries": [{"line": 2, "text": "mp3"}]}
    answer = server.request("api/word-list?notes=1", b"chat\nmp3").json
    assert answer == {"words": ["chat"], "notes": [note]}
