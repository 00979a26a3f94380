import random

import msgspec
import pytest

from tests.table.driver import Driver
from toutcourt import engines
from toutcourt.table import clock, messages, views
from toutcourt.versailles import events, lesson, rules
from toutcourt.versailles.view import Standing

PEOPLE = ("ana", "bo")


def table(**how):
    """Ana and Bo, once the roll-off has found a first player."""
    driver = Driver.started("versailles", **how)
    while driver.state.phase == "roll_off":
        driver.ring()
    return driver


def refereed(**how):
    """Ana referees and starts."""
    driver = Driver.started("versailles", mode="referee", **how)
    driver.act("ana", "throw", faces=[6, *range(1, len(driver.table.seats))])
    return driver


def enter(driver, own, white, face):
    driver.act("ana", "throw", own=own, white=white)
    driver.act("ana", "place", face=face)


def due(driver):
    return PEOPLE[driver.state.turn]


def play(driver, who, move):
    fields = msgspec.to_builtins(move)
    del fields["seat"]
    driver.act(who, fields.pop("type"), **fields)


def play_out(driver, rng):
    while driver.state.phase != "over":
        if driver.state.phase == "roll_off" or driver.table.seats[driver.state.turn].bot:
            driver.ring()
        elif driver.state.phase == "throw":
            driver.act(due(driver), "throw")
        else:
            play(driver, due(driver), rng.choice(rules.legal(driver.state, driver.state.turn)))


@pytest.mark.parametrize("preset", ["printed", "family", "competitive"])
def test_a_whole_game_is_stored_as_it_was_shown(preset):
    settings = views.games()["versailles"].presets[preset]
    driver = Driver.started("versailles", bots=["easy"], **settings)
    play_out(driver, random.Random(3))
    assert driver.shown(driver.reloaded()) == driver.shown()
    assert engines.replay(driver.table.record()).winners == driver.state.ending.winners


def test_the_table_waits_for_ever_for_a_person_to_throw():
    driver = table()
    assert driver.state.phase == "throw"
    assert clock.next_alarm(driver.table) is None
    assert driver.view.deadline is None
    assert driver.table.director.awaited(driver.table.match.play) == (driver.state.turn,)


def test_only_the_player_whose_turn_it_is_throws_and_never_chooses_the_dice():
    driver = table()
    other = PEOPLE[1 - driver.state.turn]
    assert driver.refusal(driver.act, other, "throw") == "not_your_turn"
    sixes = {"own": [6, 6], "white": [6, 6]}
    assert driver.refusal(driver.act, due(driver), "throw", **sixes) == "table_rolls"
    driver.act(due(driver), "throw")
    assert driver.refusal(driver.act, due(driver), "throw") == "not_due"
    assert driver.refusal(driver.act, other, "place", face=driver.state.own[0]) == "not_your_turn"


def test_a_placement_can_be_undone_until_the_next_throw():
    driver = table()
    mover = due(driver)
    driver.act(mover, "throw")
    thrown = driver.state
    driver.act(mover, "place", face=thrown.own[0])
    driver.send(mover, messages.AskUndo())
    driver.send(due(driver), messages.AnswerUndo(yes=True))
    assert driver.state == thrown
    driver.act(mover, "place", face=thrown.own[0])
    driver.act(due(driver), "throw")
    assert driver.refusal(driver.send, mover, messages.AskUndo()) == "nothing_to_undo"


def test_a_reroll_throws_at_once_and_cannot_be_undone():
    driver = Driver.started("versailles", people=["ana"], mode="referee")
    enter(driver, [1] * 4, [1] * 2, 1)
    driver.act("ana", "favour", take="rerolls")
    driver = Driver(record=driver.table.record())
    driver.send("ana", messages.Resume())
    driver.act("ana", "throw")
    assert driver.view.may_reroll
    before = driver.state
    driver.act("ana", "reroll", white=list(before.white))
    assert (driver.state.phase, driver.state.own) == ("place", before.own)
    assert isinstance(driver.news[-1], events.Rolled)
    assert not driver.view.may_reroll
    assert not views.play(driver.table).can_undo


def test_a_referee_enters_everybodys_dice_and_moves_and_undo_mends_them():
    driver = refereed()
    enter(driver, [1, 2], [3, 4], 1)
    driver.act("ana", "throw", own=[5, 5], white=[6, 6])
    driver.send("ana", messages.AskUndo())
    driver.send("bo", messages.AnswerUndo(yes=True))
    enter(driver, [4, 4], [6, 6], 4)
    assert driver.state.board[3] == (0, 2, 0)


def test_at_a_refereed_table_the_others_enter_only_their_own_dice():
    driver = refereed()
    dice = {"own": [1, 2], "white": [3, 4]}
    assert driver.refusal(driver.act, "bo", "throw", **dice) == "not_your_turn"
    assert driver.refusal(driver.act, "ana", "throw", own=[1], white=[]) == "wrong_dice"
    assert driver.refusal(driver.act, "ana", "throw", own=[1, 7], white=[1, 1]) == "bad_face"
    enter(driver, face=1, **dice)
    driver.act("bo", "throw", **dice)
    assert driver.state.own == (1, 2)


def test_a_referee_does_not_move_for_a_bot_and_is_never_timed():
    driver = refereed(people=["ana"], bots=["easy"], turn_seconds=5)
    assert clock.next_alarm(driver.table) is None
    enter(driver, [1, 2], [3, 4], 1)
    assert driver.refusal(driver.act, "ana", "throw", own=[1, 1], white=[1, 1]) == "not_your_turn"
    driver.wait(60)
    assert (driver.state.turn, driver.state.phase) == (0, "throw")


def test_a_bot_waits_for_the_screens_to_show_the_audiences():
    driver = refereed(people=["ana"], bots=["easy"], bot_seconds=1)
    enter(driver, [6, 6], [6, 6], 6)
    assert clock.next_alarm(driver.table).at == driver.now + 1
    driver = Driver.started("versailles", bots=["easy"] * 2, people=["ana"], bot_seconds=1)
    driver.send("ana", messages.StandIn(0, "easy"))
    while not any(isinstance(item, events.Audience) for item in driver.news):
        driver.ring()
    assert clock.next_alarm(driver.table).at > driver.now + 1


def test_the_turn_clock_throws_and_moves_for_whoever_lets_it_run_out():
    driver = table(turn_seconds=30, bot_seconds=0)
    mover = driver.state.turn
    assert driver.view.deadline == driver.now + 30
    driver.wait(29)
    assert driver.state.phase == "throw"
    driver.wait(1)
    assert (driver.state.phase, driver.view.deadline) == ("place", driver.now + 30)
    driver.wait(30)
    assert [item.seat for item in driver.news if isinstance(item, events.Place)] == [mover]


def test_a_pause_keeps_what_was_left_of_the_turn():
    driver = table(turn_seconds=30)
    driver.wait(20)
    left = driver.view.deadline - driver.now
    driver.send("ana", messages.Pause())
    driver.wait(600)
    driver.send("ana", messages.Resume())
    assert driver.state.phase == "throw"
    assert driver.view.deadline - driver.now == pytest.approx(left)


def test_the_view_previews_each_placement():
    driver = refereed()
    enter(driver, [6, 1], [2, 3], 6)
    driver.act("ana", "throw", own=[6, 5], white=[4, 4])
    assert driver.view.standings[5] == Standing(leader=0)
    assert driver.view.previews == {4: Standing(2), 5: Standing(1), 6: Standing(None, (0, 1))}


def test_the_view_prices_the_favours_and_the_next_steps():
    driver = refereed(setup="difficult")
    enter(driver, [6], [1, 1, 1], 6)
    enter(driver, [3], [1, 1, 1], 3)
    for _ in PEOPLE:
        enter(driver, [], [1, 1, 1], 1)
    assert driver.view.victims == [0]
    driver.act("bo", "favour", take="fortune")
    prices = [(offer.take, offer.amount, offer.price) for offer in driver.view.offers]
    assert prices == [("titles", 2, 2), ("charges", 2, 1), ("titles", 1, 1), ("charges", 1, 0)]
    assert (driver.view.land_sale.obstacle, driver.view.victims) == ("cannot_pay", [])
    assert driver.view.steps == [(1, 0), (1, 0)]


def test_the_end_shows_what_each_seat_rolled():
    driver = refereed(rounds=1)
    enter(driver, [1, 1], [1, 1], 1)
    assert driver.view.rolled == ()
    enter(driver, [2, 2], [2, 5], 2)
    enter(driver, [], [2], 2)
    assert driver.state.ending.reason == "tie"
    assert driver.view.rolled == ((4, 0, 0, 0, 0, 0), (0, 4, 0, 0, 1, 0))


def test_the_view_of_four_seats_stays_small():
    driver = table(bots=["easy"] * 2)
    for seat, who in enumerate(PEOPLE):
        driver.send(who, messages.StandIn(seat, "easy"))
    while driver.state.phase != "over":
        assert len(msgspec.json.encode(driver.view)) < 1600
        driver.ring()


def guided():
    return Driver.started("versailles", people=["ana"], bots=["easy"], lesson=True)


def test_the_lesson_cancels_with_white_and_climbs_the_whole_ladder():
    driver = guided()
    while line := driver.view.lesson:
        if driver.state.phase == "roll_off" or driver.state.turn == lesson.RIVAL:
            driver.ring()
        elif driver.state.phase == "throw":
            driver.act("ana", "throw")
        else:
            play(driver, "ana", line.event)
    sheet = driver.state.sheets[lesson.PUPIL]
    assert (sheet.lands, sheet.titles, sheet.charges) == (1, 1, 1)
    audiences = {item.face: item for item in driver.news if isinstance(item, events.Audience)}
    assert (audiences[6].cancelled, audiences[5].result) == ((1, 2), "white")
    assert engines.replay(driver.table.record()).winners == (lesson.PUPIL,)


def test_a_pupil_who_leaves_the_script_finishes_with_real_dice():
    driver = guided()
    driver.ring()
    driver.act("ana", "throw")
    driver.act("ana", "place", face=5)
    assert driver.view.lesson is None
    play_out(driver, random.Random(1))
    assert driver.state.round == 1


@pytest.mark.parametrize("people", [["ana"], ["ana", "bo", "cy"]])
def test_the_lesson_needs_two_seats(people):
    driver = Driver.started("versailles", people=people, lesson=True)
    assert (driver.view.lesson, driver.state.options.rounds) == (None, 6)
