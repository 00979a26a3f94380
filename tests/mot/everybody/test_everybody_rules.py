"""The rules of Everybody answers, through records."""

import json
import random

import pytest
from click.testing import CliRunner

from tests.mot.tables import claim, table_of
from toutcourt import engines
from toutcourt.cli.replay import command as replay_command
from toutcourt.errors import Refused
from toutcourt.record import parse_record

CHT = {"type": "rolled", "consonants": "CHT"}
ENDED = {"type": "ended"}


def written(*events, seats=4, **options):
    names = [f"P{seat}" for seat in range(seats)]
    options = {"variant": "everybody", **options}
    record = {"format": 1, "game": "mot", "seats": names, "options": options, "events": events}
    return json.dumps(record)


def replay(*events, **more):
    return engines.replay(parse_record(written(*events, **more)))


def scores(*events, **more):
    return [seat["score"] for seat in replay(*events, **more).seats]


def answered(*words):
    """One word for each seat. A "?" marks a refused one, and a list is a team's."""
    answers = [
        {"seat": seat, "word": word.rstrip("?"), "accepted": "?" not in word, "member": member}
        for seat, given in enumerate(words)
        for member, word in enumerate([given] if isinstance(given, str) else given)
    ]
    return {"type": "answered", "answers": answers}


def test_the_shortest_accepted_words_score_three_and_the_others_one():
    assert scores(CHT, answered("chat", "chut", "tâche", "cht?"), seats=5) == [3, 3, 1, 0, 0]


def test_only_letters_are_counted():
    assert scores(CHT, answered("t-chat", "tâche", "chœurt"), seats=3) == [3, 3, 1]


def test_a_team_scores_once_for_its_shortest_accepted_word():
    words = answered(["chatte", "chat", "chut"], ["cht?", "tache"], ["cht?"])
    assert scores(CHT, words, seats=3) == [3, 1, 0]


def test_easier_and_harder_players_are_compared_within_their_role():
    words = answered("cat", "chat", "chute", "chatte", "chaton")
    assert scores(CHT | {"vowel": "A"}, words, seats=5, easier=[0, 1], harder=[3]) == [
        3,
        1,
        3,
        3,
        1,
    ]


def test_an_allowed_word_scores_the_roll_again_for_all_who_wrote_it():
    events = CHT, answered("chat", "tch?", "TCH?", "tc?"), {"type": "allowed", "word": "tch"}
    assert scores(*events) == [1, 3, 3, 0]


def test_tied_leaders_share_the_win_and_nobody_wins_with_nothing(tmp_path):
    events = CHT, answered("chat", "tache", "chut"), ENDED
    assert not replay(*events[:2], rolls=1).over
    assert replay(*events, rolls=1).winners == (0, 2)
    assert replay(CHT, answered(), ENDED).winners == ()
    (tmp_path / "game.json").write_text(written(*events), encoding="utf-8")
    assert "P0, P2" in CliRunner().invoke(replay_command, [str(tmp_path / "game.json")]).output


def test_a_latecomer_starts_from_nothing():
    result = replay(CHT, answered("chat"), {"type": "joined", "name": "Zoé"}, seats=2)
    assert (result.names[-1], result.seats[-1]) == ("Zoé", {"score": 0})


def test_any_roll_is_scored_as_the_rule_says():
    rng = random.Random(18)
    for _ in range(50):
        teams = [
            [
                "cht" + "a" * rng.randrange(4) + rng.choice(("", "?"))
                for _ in range(rng.randrange(3))
            ]
            for _ in range(rng.randrange(2, 61))
        ]
        best = [min((len(w) for w in team if "?" not in w), default=99) for team in teams]
        wanted = [0 if length == 99 else 3 if length == min(best) else 1 for length in best]
        assert scores(CHT, answered(*teams), seats=len(teams)) == wanted


TWICE = {"type": "answered", "answers": [{"seat": 0, "word": "chat", "accepted": True}] * 2}
JOINED = {"type": "joined", "name": "Zoé"}


@pytest.mark.parametrize(
    ("events", "more", "code"),
    [
        ([], {"seats": 61}, "seat_count"),
        ([], {"seats": 1}, "seat_count"),
        ([JOINED], {"seats": 60}, "seat_count"),
        ([], {"rolls": 0}, "bad_options"),
        ([], {"variant": "other"}, "bad_options"),
        ([answered("chat")], {}, "not_due"),
        ([CHT, JOINED], {}, "not_due"),
        ([CHT, ENDED], {}, "not_due"),
        ([CHT, {"type": "announce", "seat": 0, "letters": 4}], {}, "not_due"),
        ([CHT, answered(), CHT], {"rolls": 1}, "not_due"),
        ([CHT, answered("cat")], {}, "not_an_answer"),
        ([CHT, TWICE], {}, "answered_twice"),
        ([CHT, answered("chat", "chat", "chat")], {"seats": 2}, "no_such_seat"),
        ([CHT, answered("tc?"), {"type": "allowed", "word": "tc"}], {}, "nothing_to_dispute"),
        ([CHT, answered(), ENDED, CHT], {}, "game_over"),
    ],
)
def test_what_the_rules_refuse(events, more, code):
    with pytest.raises(Refused) as caught:
        replay(*events, **more)
    assert (caught.value.code, caught.value.event) == (code, len(events) - 1 if events else None)


def test_a_race_keeps_the_options_and_the_limits_of_version_one():
    record = claim(table_of(), "ana", "chat").table.record()
    assert {*record.options} == {"language", "target", "easier", "harder", "doubles", "bluff_guard"}
    for change, code in [
        ({"options": {"rolls": 3}}, "bad_options"),
        ({"options": {}, "seats": ["P"] * 25}, "seat_count"),
        ({"options": {}, "events": [CHT, answered("chat")]}, "not_due"),
    ]:
        with pytest.raises(Refused) as caught:
            engines.replay(parse_record(json.dumps(json.loads(written()) | change)))
        assert caught.value.code == code
