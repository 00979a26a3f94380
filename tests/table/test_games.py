"""Settings, pauses, undo, rematches and records."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.table.driver import Driver, handle_of
from toutcourt import engines, record
from toutcourt.director import ABSENT_SECONDS
from toutcourt.mot.events import Announce
from toutcourt.table import clock, views
from toutcourt.table.messages import (
    Act,
    AnswerUndo,
    AskUndo,
    Configure,
    Pause,
    React,
    Resume,
    Sit,
    StandIn,
    Start,
    ToLobby,
)
from toutcourt.table.table import Notice

PLAYTHROUGHS = sorted((Path(__file__).parents[1] / "playthroughs").glob("*.json"))
PEOPLE = ["ana", "bo"]


def counting(**settings):
    """Ana has just announced 8."""
    table = Driver.started("mot", **settings)
    table.act("ana", "roll")
    table.act("ana", "announce", letters=8)
    return table


def after_a_placement():
    table = Driver.started("versailles")
    while table.state.phase == "roll_off":
        table.ring()
    mover, other = PEOPLE[table.state.turn], PEOPLE[1 - table.state.turn]
    table.act(mover, "throw")
    thrown = table.state
    table.act(mover, "place", face=thrown.own[0])
    return table, mover, other, thrown


def test_a_preset_undoes_the_one_before_and_keeps_other_settings():
    table = Driver("versailles")
    table.send("ana", Configure(preset="family", settings={"rounds": 4}))
    assert (table.room.settings.setup, table.room.settings.vengeance) == ("easy", True)
    table.send("ana", Configure(preset="competitive"))
    settings = table.room.settings
    assert (settings.setup, settings.rotate_first, settings.rounds) == ("standard", True, 4)


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (Configure(settings={"rounds": 13}), "bad_settings"),
        (Configure(settings={"colour": 1}), "bad_settings"),
        (Configure(house={"mode": "telepathy"}), "bad_settings"),
        (Configure(preset="wild"), "no_such_preset"),
        (Configure(game="chess"), "unknown_game"),
        (Start(), "seat_count"),
    ],
)
def test_a_bad_set_up_is_refused(request_, code):
    table = Driver("versailles")
    assert table.refusal(table.send, "ana", request_) == code


def test_the_pace_can_change_during_a_game_but_not_the_rules():
    table = counting()
    table.send("ana", Configure(settings={"count_seconds": 2}))
    assert table.view.deadline == table.now + 16
    for change in (Configure(settings={"target": 5}), Configure(game="versailles")):
        assert table.refusal(table.send, "ana", change) == "rules_are_set"


def test_a_request_sent_twice_is_applied_once_even_after_a_restart():
    table = Driver("mot")
    table.send("ana", Sit("Ana", key="k"))
    table.table = table.reloaded()
    assert table.send("ana", Sit("Ana", key="k")) is None
    table.send("bo", Sit("Bo", key="k"))
    assert len(table.room.seats) == 2


def test_an_action_for_an_earlier_turn_or_a_malformed_one_is_refused():
    table = Driver.started("mot")
    before = table.table.turn
    table.act("ana", "roll")
    assert table.refusal(table.send, "bo", Act(1, before, {"type": "give_up"})) == "stale"
    assert table.refusal(table.act, "bo", "announce", letters="4") == "bad_message"
    assert table.refusal(table.act, "bo", "judged", accepted=True) == "bad_message"


def test_a_draft_tells_nobody_else_anything():
    table = counting()
    version, shown = table.table.version, table.shown()[1:]
    update = table.act("bo", "draft", text="chat")
    assert (update.room, update.play, update.news) == (False, False, [])
    assert (table.table.version, table.shown()[1:]) == (version, shown)
    assert views.private(table.reloaded(), table.table.seats[1].device) == {1: {"draft": "chat"}}


def test_a_reaction_is_only_news():
    update = counting().send("bo", React(1, "bravo"))
    assert (update.play, update.news) == (False, [Notice("reaction", 1, "bravo")])


def test_a_pause_stops_the_clock_and_the_countdown_goes_on_from_there():
    table = counting()
    table.wait(5)
    table.send("bo", Pause())
    assert table.refusal(table.act, "bo", "announce", letters=4) == "paused"
    assert table.refusal(table.send, "stranger", Resume()) == "not_seated"
    table.wait(600)
    table.send("ana", Resume())
    assert table.view.deadline == table.now + 3


def test_after_a_crash_the_countdown_waits_for_its_players():
    table = counting()
    table.now += 300
    table.table = table.reloaded()
    table.lose_node()
    table.connect("ana", "new")
    table.wait(5)
    assert (table.room.pause.reason, table.room.pause.awaited) == ("interrupted", [1])
    table.connect("bo", "new")
    table.wait(0)
    assert (table.room.pause, table.view.deadline) == (None, table.now + 8)


def test_a_pause_asked_for_after_a_crash_outlasts_the_wait_for_the_players():
    table = counting()
    table.now += 300
    table.lose_node()
    table.connect("ana", "new")
    table.send("ana", Pause())
    table.connect("bo", "new")
    table.wait(60)
    assert (table.room.pause.reason, table.room.pause.by) == ("asked", 0)
    table.table = table.reloaded()
    table.send("bo", Resume())
    assert table.view.deadline == table.now + 8


def test_a_closed_lid_pauses_the_game_and_penalises_nobody():
    table = counting()
    table.now += 8 + clock.LATE_SECONDS + 1
    table.wait(0)
    assert (table.room.pause.reason, table.state.phase) == ("asleep", "countdown")


def test_a_timed_game_waits_when_everybody_has_gone():
    table = Driver.started("mot", ["ana"], ["master"])
    table.disconnect("ana")
    table.wait(3600)
    assert (table.room.pause.reason, table.room.phase) == ("away", "playing")
    table.connect("ana")
    table.wait(0)
    assert table.room.pause is None


def test_versailles_waits_days_for_the_next_move():
    table, _mover, other, _ = after_a_placement()
    for who in PEOPLE:
        table.disconnect(who)
    table.wait(5 * 86400)
    table.act(other, "throw")
    assert table.state.phase == "place"


def test_a_placement_is_undone_by_agreement():
    table, mover, other, thrown = after_a_placement()
    stale = table.table.turn
    table.send(mover, AskUndo())
    assert table.room.undo.awaited == [handle_of(other)]
    assert table.refusal(table.act, other, "throw") == "undo_pending"
    assert table.refusal(table.send, "stranger", AnswerUndo(True)) == "not_seated"
    table.send(other, AnswerUndo(True))
    assert table.state == thrown
    assert table.table.record().events[-1]["type"] == "rolled"
    table.act(mover, "place", face=thrown.own[0])
    assert table.table.turn != stale


@pytest.mark.parametrize("answer", ["no", "silence"])
def test_an_undo_that_is_not_agreed_cannot_be_asked_again(answer):
    table, mover, other, _thrown = after_a_placement()
    table.send(mover, AskUndo())
    table.send(other, AnswerUndo(False)) if answer == "no" else table.wait(21)
    assert (table.room.undo, table.state.phase) == (None, "throw")
    assert table.refusal(table.send, mover, AskUndo()) == "nothing_to_undo"


def test_an_absent_players_move_is_not_undone_behind_their_back():
    table, mover, other, thrown = after_a_placement()
    table.disconnect(mover)
    table.send(other, AskUndo())
    table.wait(21)
    assert table.state != thrown


def test_a_reload_is_no_answer_to_an_undo():
    table, mover, other, thrown = after_a_placement()
    table.send(mover, AskUndo())
    table.disconnect(other)
    table.wait(ABSENT_SECONDS - 1)
    assert table.room.undo.awaited == [handle_of(other)]
    table.connect(other)
    table.wait(5)
    table.send(other, AnswerUndo(False))
    assert table.state != thrown


@pytest.mark.parametrize(("away", "is_asked"), [(1, True), (ABSENT_SECONDS + 1, False)])
def test_an_undo_is_put_to_somebody_who_has_only_just_gone(away, is_asked):
    table, mover, other, thrown = after_a_placement()
    table.disconnect(other)
    table.wait(away)
    table.send(mover, AskUndo())
    assert (table.room.undo is not None, table.state != thrown) == (is_asked, is_asked)


def test_a_restart_is_no_answer_to_an_undo():
    table, mover, other, _ = after_a_placement()
    table.send(mover, AskUndo())
    table.lose_node()
    table.wait(300)
    table.connect(mover, "new")
    table.wait(ABSENT_SECONDS - 1)
    assert (table.room.pause, table.room.undo.awaited) == (None, [handle_of(other)])


@pytest.mark.parametrize(("leaves_after", "is_undone"), [(5, True), (15, False)])
def test_an_undo_passes_without_somebody_who_has_left_in_time(leaves_after, is_undone):
    table, mover, other, thrown = after_a_placement()
    table.send(mover, AskUndo())
    table.wait(leaves_after)
    table.disconnect(other)
    table.wait(ABSENT_SECONDS)
    assert (table.room.undo, table.state == thrown) == (None, is_undone)


def test_nothing_is_undone_across_the_tables_own_dice():
    table, mover, other, _ = after_a_placement()
    table.act(other, "throw")
    assert table.refusal(table.send, mover, AskUndo()) == "nothing_to_undo"


def test_a_referee_undoes_real_dice_as_far_back_as_needed():
    table = Driver.started("versailles", ["ana", "ana"], mode="referee")
    start = table.state
    table.act("ana", "throw", faces=[6, 1])
    table.act("ana", "throw", own=[1, 2], white=[3, 4])
    table.send("ana", AskUndo())
    table.send("ana", AskUndo())
    assert table.state == start


def test_a_past_game_keeps_the_time_of_its_start():
    table, starts = Driver.started("versailles"), []
    for _ in range(12):
        starts.append(table.now)
        table.send("ana", Pause())
        table.now += 86400
        table.send("ana", ToLobby())
        table.send("ana", Start())
        table.table = table.reloaded()
    assert [table.game(number).started_at for number in range(12)] == starts


def test_a_rematch_in_the_other_game_keeps_the_seats_and_the_tally():
    table = Driver.started("mot", bots=["child"], target=5)
    for seat, who in enumerate(PEOPLE):
        table.send(who, StandIn(seat, "master"))
    while table.table.running:
        table.ring()
    [winner] = table.table.match.outcome.winners
    tally = [int(seat == winner) for seat in range(3)]
    assert [seat.wins for seat in table.room.seats] == tally
    table.send("ana", Start("versailles"))
    assert [seat.wins for seat in table.room.seats] == tally
    assert (table.room.game, table.room.seats[2].bot) == ("versailles", "random")
    assert engines.replay(table.record(0)).winners == (winner,)
    table.send("ana", ToLobby())
    assert [seat.wins for seat in table.room.seats] == tally
    assert table.shown(table.reloaded()) == table.shown()


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_a_record_opens_as_a_table_and_as_a_replay(path):
    whole = record.read_record(path)
    assert Driver(record=whole).table.record() == whole
    room, frames = views.replay(whole)
    frames = list(frames)
    assert len(frames) == len(whole.events) + 1
    assert frames[-1].play.outcome.winners == engines.replay(whole).winners
    assert len({seat.name for seat in room.seats}) == len(engines.replay(whole).names)


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
@pytest.mark.parametrize("length", range(8))
def test_an_unfinished_record_goes_on_from_any_event(path, length):
    whole = record.read_record(path)
    table = Driver(record=replace(whole, events=whole.events[:length]))
    table.send("ana", Configure(house={"mode": "phones"}))
    for seat in range(len(table.room.seats)):
        table.send("ana", StandIn(seat, "easy"))
    table.wait(100)
    assert table.table.record().events[:length] == whole.events[:length]
    assert len(table.table.record().events) > length


def test_a_move_runs_the_rules_once_and_a_trial_binds_no_other_move(monkeypatch):
    table = Driver.started("mot")
    table.act("ana", "roll")
    director, advanced = table.table.director, []
    advance = director.advance
    monkeypatch.setattr(director, "advance", lambda *its: advanced.append(its) or advance(*its))
    table.act("ana", "announce", letters=8)
    assert len(advanced) == 1
    table.table.match.after([Announce(1, 7)], table.now)
    table.act("bo", "announce", letters=6)
    assert table.state.claim.letters == 6
