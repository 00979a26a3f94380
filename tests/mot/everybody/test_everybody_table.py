"""Everybody answers at a table, on a virtual clock."""

import msgspec
import pytest

from tests.mot.tables import LoadedDice
from tests.table.driver import Driver, device
from toutcourt import engines
from toutcourt.director import LEADER
from toutcourt.errors import Refused
from toutcourt.mot.events import Rolled
from toutcourt.mot.everybody import timing
from toutcourt.mot.everybody.events import Scored
from toutcourt.remote.decoding import decode
from toutcourt.table import messages, views

PUPILS = ("ana", "bo", "cy")


def classroom(pupils=PUPILS, *, teams=0, bots=(), house=None, **settings):
    """Led by "prof", with CHT on the table."""
    table = Driver("mot", "prof")
    table.rng = LoadedDice(1)
    settings = {"variant": "everybody", **settings}
    table.send("prof", messages.Configure(settings=settings, house={"led": True, **(house or {})}))
    for who in pupils:
        table.send(who, messages.Sit(who.title()))
    if teams:
        table.send("prof", messages.DealTeams(teams))
    for level in bots:
        table.send("prof", messages.AddBot(level))
    table.send("prof", messages.Start())
    table.rng.faces = "CHT"
    command(table, "next" if settings["variant"] == "everybody" else "roll")
    return table


def party(**arguments):
    table = Driver.started("mot", variant="everybody", **arguments)
    table.rng = LoadedDice(1)
    table.rng.faces = "CHT"
    command(table, "next", "ana")
    return table


def command(table, kind, who="prof", **fields):
    return table.act(who, kind, LEADER, **fields)


def hand_in(table, **words):
    for who, word in words.items():
        table.act(who, "hand_in", word=word)


def own(table, who):
    [view] = views.private(table.table, device(who)).values()
    return view


def seen_by(table, who):
    """Everything that this device has been or can be sent."""
    frames = list(views.replay(table.table.record())[1])
    private = views.private(table.table, device(who))
    return msgspec.json.encode([table.shown(), table.news, frames, private]).decode().lower()


def test_a_word_is_unseen_until_the_reveal_and_a_wrong_one_for_ever():
    table = classroom()
    table.act("cy", "draft", text="chouet")
    hand_in(table, ana="tchouk", bo="Chaton")
    for word in ("chouet", "tchouk", "chaton"):
        assert word not in seen_by(table, "tv") + seen_by(table, "prof")
        assert word.encode() not in msgspec.json.encode(table.table.record()).lower()
    hand_in(table, cy="chut")
    assert table.view.scores == (0, 1, 3)
    assert [(each.word, each.seats) for each in table.view.showing.found] == [
        ("chut", [2]),
        ("chaton", [1]),
    ]
    assert "tchouk" not in seen_by(table, "tv") + seen_by(table, "bo")
    assert (own(table, "ana")["word"], own(table, "ana")["reason"]) == ("tchouk", "unknown")
    assert own(table, "prof") == {"refused": [{"word": "tchouk", "writers": [(0, None)]}]}
    table.send("prof", messages.AskUndo())
    assert table.view.stage == "answer" and "tchouk" not in seen_by(table, "bo")


@pytest.mark.parametrize(("language", "word"), [("en", "bitch"), ("fr", "chiottes")])
def test_an_unfit_word_scores_and_is_never_shown(language, word):
    table = classroom(language=language, rolls=1)
    hand_in(table, ana=word.upper(), bo="", cy="")
    assert table.view.scores == (3, 0, 0)
    assert [(each.word, each.letters) for each in table.view.showing.found] == [(None, len(word))]
    assert word not in seen_by(table, "bo") + seen_by(table, "prof")
    command(table, "next")
    assert table.view.stage == "over" and word not in seen_by(table, "bo")


def test_the_board_never_shows_the_signs_that_were_typed_around_a_word():
    table = classroom()
    hand_in(table, ana="«C H A T»!", bo="t8=c=h🍆", cy="")
    command(table, "allow", word="tch")
    assert [each.word for each in table.view.showing.found] == ["tch", "chat"]


def test_the_leader_accepts_a_word_for_the_rest_of_the_game_and_can_undo_it():
    table = classroom(banned=["chut"])
    hand_in(table, ana="tchk", bo="chaton", cy="chut")
    assert table.refusal(command, table, "allow", "ana", word="tchk") == "host_only"
    assert table.refusal(command, table, "allow", word="chut") == "nothing_to_dispute"
    assert table.refusal(table.act, "ana", "appeal") == "leader_only"
    command(table, "allow", word="tchk")
    assert table.view.scores == (3, 1, 0) and own(table, "ana")["accepted"]
    table.send("prof", messages.AskUndo())
    assert table.view.scores == (0, 3, 0)
    command(table, "allow", word="tchk")
    table.rng.faces = "CHT"
    command(table, "next")
    hand_in(table, ana="", bo="TCHK", cy="")
    assert table.view.scores == (3, 4, 0)


def test_what_is_typed_counts_when_the_time_is_up_and_a_pause_gains_none():
    table = classroom()
    table.act("ana", "draft", text="chat")
    hand_in(table, bo="chaton")
    table.act("bo", "take_back")
    table.wait(30)
    table.send("prof", messages.Pause())
    table.wait(100)
    table.act("bo", "draft", text="chut")  # as when a phone is back before the leader
    table.send("prof", messages.Resume())
    command(table, "more_time")
    table.wait(29.9)
    assert table.view.stage == "answer"
    table.wait(0.2)
    assert table.view.scores == (3, 3, 0)
    assert table.refusal(hand_in, table, cy="chat") == "time_is_up"
    table.wait(1000)
    assert table.view.stage == "words"
    assert table.shown(table.reloaded()) == table.shown()


def test_ending_a_roll_leaves_a_last_call_and_can_be_undone():
    table = classroom()
    command(table, "end_roll")
    table.act("ana", "draft", text="chat")
    table.wait(timing.LAST_CALL_SECONDS)
    assert table.view.scores == (3, 0, 0)
    table.send("prof", messages.AskUndo())
    assert (table.view.stage, table.view.deadline) == ("answer", table.now + 45)


def test_undoing_the_end_of_a_roll_keeps_what_came_in_the_last_call():
    table = classroom()
    command(table, "end_roll")
    table.act("ana", "draft", text="cha")
    hand_in(table, bo="chaton")
    table.wait(timing.LAST_CALL_SECONDS)
    table.send("prof", messages.AskUndo())
    table.table = table.reloaded()
    assert [own(table, who)["draft"] for who in PUPILS] == ["cha", "chaton", ""]
    table.act("ana", "draft", text="chat")
    table.wait(46 + table.table.info.settings.grace_seconds)
    assert table.view.scores == (3, 1, 0)


def test_a_roll_waits_for_its_slowest_pupil_through_a_reload():
    table = classroom()
    hand_in(table, ana="chat", bo="chat")
    table.wait(20)
    table.disconnect("cy")
    table.wait(timing.ABSENT_SECONDS - 1)
    assert table.view.stage == "answer"
    table.wait(1)
    assert table.view.stage == "words"


def test_a_roll_ends_when_its_slowest_pupil_is_removed():
    table = classroom()
    hand_in(table, ana="chat", bo="chat")
    table.wait(20)
    table.send("prof", messages.Remove(2))
    table.wait(0)
    assert (table.view.stage, table.room.pause) == ("words", None)


def test_a_roll_waits_a_little_for_an_absent_pupil_and_not_for_a_removed_one():
    table = classroom()
    table.disconnect("cy")
    hand_in(table, ana="chat", bo="chat")
    table.wait(timing.ABSENT_SECONDS - 1)
    assert table.view.stage == "answer"
    table.wait(1)
    assert table.view.stage == "words"
    command(table, "next")
    table.act("cy", "draft", text="chat")
    table.send("prof", messages.Remove(2))
    hand_in(table, ana="", bo="")
    assert table.view.stage == "words" and not table.state.rounds[-1].answers


def test_sixty_play_with_a_latecomer_and_the_record_gives_the_same_scores():
    pupils = [f"p{number}" for number in range(57)]
    table = classroom(pupils, bots=("1", "100"), rolls=2)
    table.send("zoe", messages.Sit("Zoé"))
    assert table.refusal(table.send, "max", messages.Sit("Max")) == "table_full"
    assert table.refusal(hand_in, table, zoe="chat") == "not_in_yet"
    hand_in(table, **dict.fromkeys(pupils, "chaton"))
    assert table.view.scores[0] == 1 and table.view.scores[58] == 3
    turn = table.table.turn
    command(table, "next")
    assert table.view.stage == "ranking"
    second_tap = messages.Act(LEADER, turn, {"type": "next"})
    assert table.refusal(table.send, "prof", second_tap) == "stale"
    table.rng.faces = "CHT"
    command(table, "next")
    hand_in(table, zoe="chat", **dict.fromkeys(pupils, ""))
    command(table, "next")
    result = engines.replay(table.table.record())
    assert result.over and result.names[-1] == "Zoé" and table.view.scores[-1] > 0
    assert tuple(seat["score"] for seat in result.seats) == table.view.scores


def test_a_hidden_ranking_is_not_sent_and_each_pupil_keeps_their_own_score():
    table = classroom()
    deadline = table.view.deadline
    table.wait(5)
    table.send("prof", messages.Configure(settings={"hide_ranking": True}))
    assert table.view.deadline == deadline
    hand_in(table, ana="chat", bo="chaton", cy="")
    assert (table.view.scores, table.view.total, own(table, "bo")["score"]) == (None, 4, 1)


@pytest.mark.parametrize(("hidden", "wins"), [(False, [1, 0, 0]), (True, [0, 0, 0])])
def test_a_game_that_ends_with_the_ranking_hidden_names_no_winner(hidden, wins):
    table = classroom(rolls=1, hide_ranking=hidden)
    hand_in(table, ana="chat", bo="chaton", cy="")
    command(table, "next")
    assert table.room.phase == "over" and [seat.wins for seat in table.room.seats] == wins
    assert views.play(table.table).outcome.winners == (() if hidden else (0,))
    table.send("prof", messages.ToLobby())
    assert [seat.wins for seat in table.room.seats] == wins
    assert table.table.past.latest[-1].winners == (() if hidden else (0,))


def team_mates(table):
    return [[member.name.lower() for member in seat.members] for seat in table.room.seats]


def test_every_member_answers_unseen_and_the_team_scores_once():
    table = classroom((*PUPILS, "di"), teams=2)
    (first, second), (third, fourth) = team_mates(table)
    hand_in(table, **{first: "tchouk", second: "chaton", third: "chat"})
    assert (table.view.handed, table.view.writers) == ([2, 1], [2, 2])
    hand_in(table, **{fourth: "chut"})
    assert table.view.scores == (1, 3)
    assert "tchouk" not in seen_by(table, second)


def test_with_no_devices_the_leader_enters_each_word_in_no_hurry():
    table = classroom((), teams=2)
    table.wait(500)
    table.act("prof", "hand_in", 0, word="chta")
    table.act("prof", "hand_in", 1, word="chaton")
    table.act("prof", "hand_in", 0, word="chat")
    assert table.view.stage == "answer"
    command(table, "end_roll")
    assert table.view.scores == (3, 1)


def test_ending_a_roll_shows_no_word_while_a_slate_is_still_to_be_entered():
    table = classroom((), teams=2)
    table.act("prof", "hand_in", 0, word="chat")
    command(table, "end_roll")
    assert table.view.deadline == table.now + timing.LAST_CALL_SECONDS
    table.wait(500)
    assert table.view.stage == "answer"
    command(table, "end_roll")
    assert table.view.scores == (3, 0)


def test_a_team_with_devices_gains_no_time_while_the_leader_types_for_another():
    table = classroom(["ana"], teams=2)
    [on_paper] = table.view.by_hand
    table.wait(46)
    assert table.refusal(hand_in, table, ana="chat") == "time_is_up"
    table.act("prof", "hand_in", on_paper, word="chat")
    command(table, "end_roll")
    assert table.view.scores[on_paper] == table.view.total == 3


def test_a_party_goes_on_by_itself_and_rests_when_nobody_plays():
    table = party(bots=["master"])
    hand_in(table, ana="chat", bo="tchk")
    assert "tchk" not in seen_by(table, "ana")
    table.act("bo", "appeal")
    assert table.view.showing.asked == ["tchk"]
    command(table, "allow", "ana", word="tchk")
    table.wait(1000)
    assert (table.view.roll, table.room.pause.reason) == (3, "silence")
    assert not table.table.listed().bouts


def test_a_referee_gives_the_dice():
    table = Driver.started("mot", mode="referee", variant="everybody")
    assert table.refusal(command, table, "next", "ana") == "bad_consonants"
    command(table, "next", "ana", consonants="cht")
    assert (table.view.consonants, table.view.by_hand) == ("CHT", [0, 1])


def test_the_word_taught_is_defined_and_new_if_it_can_be():
    table = classroom()
    hand_in(table, ana="chat", bo="", cy="")
    taught = table.view.showing.taught
    assert taught.word != "chat" and taught.offered and taught.definitions
    assert not table.state.need(0).missing(taught.word.upper())


def test_a_terminal_is_sent_to_a_browser():
    update = {"type": "update", "now": 0, "version": 1, "news": [], "room": classroom().room}
    with pytest.raises(Refused, match="browser"):
        decode(msgspec.json.encode(update), "mot")


def test_in_the_race_an_undo_keeps_each_members_word():
    table = classroom((*PUPILS, "di"), teams=2, variant="race")
    (first, second), (rival, _) = team_mates(table)
    table.act(first, "announce", letters=6, text="ch")
    table.act(rival, "announce", letters=5)
    table.act(second, "draft", text="chat")
    table.act(second, "announce", letters=4, text="chut")
    table.act(first, "draft", text="chaton")
    for _ in range(2):
        table.send("prof", messages.AskUndo())
        assert [own(table, each)["draft"] for each in (first, second)] == ["chaton", "chat"]
    assert table.state.claim.letters == 6


def test_in_the_race_a_team_knows_which_member_said_impossible():
    table = classroom((*PUPILS, "di"), teams=2, variant="race", impossible_seconds=0)
    mates, _ = team_mates(table)
    table.act(mates[0], "impossible")
    assert [own(table, each)["team_mate_speaks"] for each in mates] == [False, True]


def test_a_replay_tells_how_each_roll_was_scored_and_names_no_word():
    table = classroom()
    hand_in(table, ana="chat", bo="chute", cy="zzcht")
    table.wait(5)
    news = [item for frame in views.replay(table.table.record())[1] for item in frame.news]
    assert news == [Rolled("CHT"), Scored(right=2, shortest=4, again=False)]


def test_in_the_race_a_team_shows_the_word_of_the_member_who_announced():
    table = classroom((*PUPILS, "di"), teams=2, variant="race")
    (first, second), _ = team_mates(table)
    table.act(first, "announce", letters=4, text="chta")
    table.act(second, "draft", text="chaton")
    assert own(table, second) == {"draft": "chaton", "team_mate_speaks": True}
    table.ring()
    assert table.refusal(table.act, second, "reveal", word="chaton") == "not_your_turn"
    table.ring()
    assert (table.state.word, table.state.scores) == ("chta", (0, 4))
    assert table.refusal(table.act, first, "appeal") == "leader_only"
    assert table.refusal(table.act, first, "hand_in", word="chat") == "not_due"
    command(table, "show_of_hands", accepted=True)
    assert table.state.scores == (4, 0)
    command(table, "roll")
    assert own(table, second)["draft"] == ""
