import sys
from pathlib import Path

import pytest

from toutcourt import simulate
from toutcourt.errors import Refused
from toutcourt.mot.bots import Idea, Plan
from toutcourt.simulate import Rate

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        ("versailles", ["medium", f"{EXAMPLES / 'ladder_bot.py'}:LadderBot", "random"]),
        ("mot", ["hard", "easy"]),
    ],
)
def test_a_seed_gives_the_same_games_on_any_number_of_cores(game, bots):
    alone = simulate.run(game, bots, games=12, seed=7)
    assert simulate.run(game, bots, games=12, seed=7, jobs=2) == alone
    assert simulate.run(game, bots, games=5, seed=7).games == alone.games[:5]
    assert simulate.run(game, bots, games=5, seed=8).games != alone.games[:5]


def test_seats_rotate_and_wins_follow_the_bot():
    match = simulate.run("versailles", ["random", "medium", "random"], games=30)
    assert [game.seats for game in match.games[:4]] == [(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 1, 2)]
    assert match.wins[1].count > match.wins[0].count + match.wins[2].count
    for game in match.games:
        assert sorted(game.order) == [0, 1, 2]
        if game.ending == "charges":
            assert game.scores[game.winner]["charges"] == max(s["charges"] for s in game.scores)
    assert sum(rate.count for rate in match.wins_by_order) == 30 - match.no_winner.count


def test_the_better_word_bot_wins_more():
    match = simulate.run("mot", ["child", "master"], games=20, options={"language": "en"})
    assert match.wins[1].count > 15
    assert all(game.scores[game.winner]["score"] >= 36 for game in match.games)


def word_bot(plan):
    class Stubborn:
        def think(self, lexicon, need, rng):
            return plan

    return Stubborn


def test_a_word_bot_of_one_s_own():
    bluffer = word_bot(Plan((Idea(0.5, "zzz", 3),), None))
    match = simulate.run("mot", [bluffer, "easy"], games=2)
    assert match.bots == ("Stubborn", "easy")
    assert [game.scores for game in match.games] == [({"score": 0}, {"score": 36})] * 2


def test_a_plan_may_list_its_ideas_in_any_order():
    bluffer = word_bot(Plan((Idea(500, "zzzz", 4), Idea(0.5, "zzz", 3)), None))
    (game,) = simulate.run("mot", [bluffer, "easy"], games=1).games
    assert (game.throws, game.scores[1]) == (12, {"score": 36})


def test_files_of_the_same_name_are_different_bots(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    names = []
    for folder, ideas in (("old", "()"), ("new", "(Idea(1, 'zzz', 3),)")):
        file = tmp_path / folder / "random.py"  # and that of a standard module
        file.parent.mkdir()
        file.write_text(
            "from toutcourt.mot.bots import Idea, Plan\n"
            f"class Bot:\n    think = lambda *_: Plan({ideas}, None)\n"
        )
        names.append(f"{file}:Bot")
    (game,) = simulate.run("mot", names, games=1).games
    assert game.scores == ({"score": 36}, {"score": 0})


def test_silent_word_bots_are_stopped():
    match = simulate.run("mot", [word_bot(Plan((), None))] * 2, games=1)
    assert (match.no_winner, list(match.endings)) == (Rate(1, 1), ["stopped"])


@pytest.mark.parametrize(
    "plan",
    [
        None,
        object(),
        Plan((Idea(1, "a", 1),), None),
        Plan((Idea(1, "\ud800", 3),), None),
        Plan((), -1),
    ],
)
def test_an_illegal_plan_is_refused(plan):
    with pytest.raises(Refused, match="Stubborn made an illegal plan in game 0"):
        simulate.run("mot", [word_bot(plan), "easy"], games=1)


def test_a_lost_solo_game_has_no_winner():
    match = simulate.run("versailles", ["random"], games=5, options={"rounds": 1})
    assert (match.wins, match.no_winner) == ([Rate(0, 5)], Rate(5, 5))


def test_variants_build_on_the_options_and_leave_out_what_is_already_set():
    told = []
    variants = simulate.run_variants(
        "versailles", ["random"] * 2, games=2, options={"rounds": 4}, progress=told.append
    )
    assert "blitz" not in variants
    assert variants["easy"].options.items() >= {"rounds": 4, "setup": "easy"}.items()
    assert told == sorted(told)
    assert told[-1] == 1


@pytest.mark.parametrize(
    ("game", "bots", "settings", "code"),
    [
        ("chess", ["easy"], {}, "unknown_game"),
        ("versailles", ["easy"] * 7, {}, "seat_count"),
        ("mot", ["easy"], {}, "seat_count"),
        ("mot", ["easy", "random"], {}, "unknown_entrant"),
        ("versailles", ["easy"], {"games": 0}, "game_count"),
        ("versailles", ["easy"], {"options": {"rounds": 13}}, "bad_options"),
        ("mot", ["easy"] * 2, {"options": {"dice": "loaded"}}, "bad_options"),
        ("mot", ["easy"] * 2, {"options": {"easier": [2]}}, "no_such_seat"),
    ],
)
def test_refusals(game, bots, settings, code):
    with pytest.raises(Refused) as refusal:
        simulate.run(game, bots, **settings)
    assert refusal.value.code == code


def test_wilson_intervals():
    assert Rate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert Rate(20, 20).interval == pytest.approx((0.8389, 1), abs=1e-4)
