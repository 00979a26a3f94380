"""The owner, those who stand in as host, and what a code alone cannot do."""

import pytest

from tests.table.driver import Driver, device, handle_of
from toutcourt.table import budget, clock, log, requests
from toutcourt.table import messages as m
from toutcourt.table.identity import Caller

SECRET = "s" * 22


def holders(table):
    return [seat.device for seat in table.room.seats]


def deserted(stage):
    """Ana and Bo have been gone for a while, and Eve has sat down with the code alone."""
    table = Driver.started("mot")
    if stage == "second lobby":
        table.send("ana", m.ToLobby())
    elif stage == "first lobby":
        table = Driver("mot")
        table.send("ana", m.Sit("Ana"))
        table.send("bo", m.Sit("Bo"))
    table.disconnect("ana")
    table.disconnect("bo")
    table.wait(9)
    table.send("eve", m.Sit("Eve"))
    table.wait(30)
    return table


@pytest.mark.parametrize("stage", ["game", "first lobby", "second lobby"])
def test_a_code_alone_takes_and_removes_nothing(stage):
    table = deserted(stage)
    for claimant in ("eve", "eve2"):
        table.send(claimant, m.ClaimSeat(0))
    for request in (
        *(m.AnswerClaim(handle_of(claimant), True) for claimant in ("eve", "eve2")),
        *(m.Remove(0), m.EditSeat(1, "Fool"), m.HandOver(2), m.SendAway(handle_of("tv"))),
        m.Configure(house={"locked": True}),
    ):
        refusals = ("owner_only",) if stage == "first lobby" else ("host_only", "not_your_seat")
        assert table.refusal(table.send, "eve", request) in refusals
    table.connect("ana")
    assert table.room.host == handle_of("ana")
    assert holders(table)[:2] == [handle_of("ana"), handle_of("bo")]


def test_a_code_alone_neither_ends_a_game_nor_plays_it_on():
    table = deserted("game")
    assert table.room.pause.reason == "away"
    assert table.refusal(table.send, "eve", m.Resume()) == "starters_only"
    for request in (m.ToLobby(), m.StandIn(0)):
        assert table.refusal(table.send, "eve", request) == "host_only"
    table.connect("bo")
    table.wait(0)
    assert (table.room.pause, table.room.host) == (None, handle_of("bo"))


def test_a_latecomer_scores_nothing_while_the_players_are_away():
    table = Driver.started("mot")
    table.send("eve", m.Sit("Eve"))
    table.wait(1)
    table.act("ana", "roll")
    table.disconnect("ana")
    table.disconnect("bo")
    assert table.refusal(table.act, "eve", "announce", letters=30) == "starters_only"


def test_a_stranger_leaves_the_owners_lists_and_may_choose_the_rest():
    table = deserted("first lobby")
    table.commit(log.Entry(table.now, [log.Adjusted("mot", {"added": ["wesh"]})]))
    assert table.refusal(table.send, "eve", m.Configure(settings={"added": []})) == "owner_only"
    table.send("eve", m.Configure(settings={"target": 9}))


@pytest.mark.parametrize(("bo_agrees", "scores"), [(False, (4, 4, 0)), (True, (0, 0, 4))])
def test_latecomers_carry_a_vote_only_with_one_of_those_who_started(bo_agrees, scores):
    table = Driver.started("mot")
    for _ in range(5):
        table.send("eve", m.Sit("Eve"))
    table.wait(1)
    table.act("ana", "roll")
    table.act("eve", "announce", letters=4, text=table.state.consonants + "q")
    table.wait(7.5)
    table.act("eve", "appeal")
    for seat in range(2, 7):
        table.act("eve", "vote", seat=seat, yes=True)
    table.act("ana", "vote", yes=False)
    table.act("bo", "vote", yes=bo_agrees)
    assert (table.state.scores[:3], table.view.ballot) == (scores, None)


def test_pausing_again_and_again_in_the_last_second_gains_one_count_at_most():
    table = Driver.started("mot")
    table.act("ana", "roll")
    table.act("ana", "announce", letters=3)
    table.wait(2.5)
    for _ in range(2):
        table.send("ana", m.Pause())
        table.send("ana", m.Resume())
        table.wait(0.6)
    assert table.state.phase == "reveal"


def test_starting_a_game_does_not_make_a_stranger_trusted():
    table = deserted("first lobby")
    table.send("eve", m.Start())
    assert table.refusal(table.send, "eve", m.Remove(0)) == "owner_only"


def test_the_role_comes_back_to_the_owner_and_can_be_handed_over():
    table = Driver.started("versailles")
    table.disconnect("ana")
    table.wait(9)
    assert (table.room.host, table.room.host_is_trusted) == (handle_of("bo"), True)
    assert table.refusal(table.send, "bo", m.HandOver(1)) == "owner_only"
    table.connect("ana")
    table.send("ana", m.HandOver(1))
    table.disconnect("ana")
    table.connect("ana")
    assert table.room.host == table.room.owner == handle_of("bo")


def test_a_person_stands_in_as_host_before_somebodys_own_bot():
    table = Driver("mot")
    table.send("ana", m.Sit("Ana"))
    table.send("words", m.Sit("Words", program=True))
    table.disconnect("ana")
    table.wait(9)
    table.send("zoe", m.Sit("Zoé"))
    table.wait(0)
    assert table.room.host == handle_of("zoe")


def test_an_owner_who_leaves_passes_the_table_to_a_player_and_not_a_newcomer():
    table = Driver.started("mot")
    table.send("eve", m.Sit("Eve"))
    table.disconnect("bo")
    table.send("ana", m.Remove(0))
    assert table.room.host == table.room.owner == handle_of("bo")


@pytest.mark.parametrize("taken_by", ["bo", "ana2", None])
def test_a_token_gets_back_a_seat_that_was_lost_in_its_absence(taken_by):
    table = Driver.started("versailles")
    table.disconnect("ana")
    table.wait(9)
    if taken_by:
        table.send(taken_by, m.ClaimSeat(0))
    table.send("bo", m.AnswerClaim(handle_of(taken_by), True) if taken_by else m.Remove(0))
    assert table.room.seats[0].former == handle_of("ana")
    table.connect("ana")
    table.send("ana", m.ClaimSeat(0))
    seat = table.room.seats[0]
    assert (seat.device, seat.bot, seat.left) == (handle_of("ana"), None, False)
    assert table.room.owner == table.room.host == handle_of("ana")


def test_somebody_whom_the_owner_removed_stays_out():
    table = Driver.started("versailles")
    table.send("ana", m.Remove(1))
    table.send("bo", m.ClaimSeat(1))
    assert holders(table)[1] is None


def test_the_servers_own_machine_lets_a_lone_player_back_in():
    table = Driver.started("versailles", ["ana"], ["easy"])
    table.disconnect("ana")
    table.send("ana2", m.ClaimSeat(0))
    laptop, yes = Caller(device("laptop"), "here", "server"), m.AnswerClaim(handle_of("ana2"), True)
    table.commit(requests.decide(table.table, laptop, yes, table.now, table.rng))
    assert holders(table)[0] == table.room.host == handle_of("ana2")


def test_a_personal_link_lasts_follows_the_seat_and_can_be_replaced():
    table = Driver.started("versailles")
    table.send("bo", m.OfferPass(SECRET, lasting=True))
    for who in ("bo2", "bo3", "bo3"):
        table.wait(100_000)
        table.send(who, m.UsePass(SECRET))
        assert holders(table)[1] == handle_of(who)
    table.send("bo3", m.OfferPass("t" * 22, lasting=True))
    assert table.refusal(table.send, "bo4", m.UsePass(SECRET)) == "bad_pass"
    table.send("ana", m.Remove(1))
    assert table.refusal(table.send, "bo4", m.UsePass("t" * 22)) == "bad_pass"


@pytest.mark.parametrize(
    "change",
    [
        {"settings": {"added": ["zorglub"]}},
        {"settings": {"banned": ["chat"]}},
        {"settings": {"proper_nouns": False}},
        {"settings": {"dice": "gentle"}},
        {"settings": {"lesson": True}},
        {"preset": "competitive"},
        {"house": {"mode": "referee"}},
    ],
    ids=str,
)
def test_no_rule_changes_in_a_running_game(change):
    table = Driver.started("mot")
    assert table.refusal(table.send, "ana", m.Configure(**change)) == "rules_are_set"


@pytest.mark.parametrize("way", ["pause", "pace", "undo refused", "undo unanswered"])
def test_nothing_that_one_player_can_do_starts_a_countdown_again(way):
    table = Driver.started("mot")
    table.act("ana", "roll")
    table.act("ana", "announce", letters=8)
    table.wait(5)
    if way == "pause":
        table.send("ana", m.Pause())
        table.wait(30)
        table.send("ana", m.Resume())
    elif way == "pace":
        table.send("ana", m.Configure(settings={"vote_seconds": 9}))
    else:
        table.send("ana", m.AskUndo())
        table.ring() if way == "undo unanswered" else table.send("bo", m.AnswerUndo(False))
    assert table.view.deadline == table.now + 3
    assert table.shown(table.reloaded()) == table.shown()


def test_a_resume_that_the_release_stored_still_starts_the_count_again():
    table = Driver.started("mot")
    table.act("ana", "roll")
    table.act("ana", "announce", letters=8)
    table.wait(5)
    table.send("ana", m.Pause())
    table.commit(log.decode_entry(b'{"at": %f, "changes": [{"type": "resumed"}]}' % table.now))
    assert table.view.deadline == table.now + 8


@pytest.mark.parametrize("next_step", [m.Start(), m.ToLobby()], ids=["rematch", "lobby"])
def test_whoever_left_is_not_in_the_next_game(next_step):
    table = Driver.started("versailles", ["ana", "bo", "cy"], rounds=1)
    table.send("bo", m.Remove(1))
    for seat, who in ((0, "ana"), (2, "cy")):
        table.send(who, m.StandIn(seat, "easy"))
    table.wait(600)
    assert table.room.phase == "over"
    table.send("cy", m.Remove(2))
    table.send("ana", next_step)
    assert [seat.name for seat in table.room.seats] == ["Ana"]
    assert table.game(0).names == ("Ana", "Bo", "Cy")


def test_a_change_of_settings_stores_only_what_changed():
    table = Driver("mot")
    table.send("ana", m.Configure(settings={"added": [f"word{n}" for n in range(1000)]}))
    table.send("ana", m.Configure(game="versailles"))
    before = len(table.stored)
    for change in ({"game": "mot"}, {"settings": {"target": 9}}, {"house": {"locked": True}}):
        table.send("ana", m.Configure(**change))
        table.send("ana", m.Configure(**change))
    assert [len(row) < 120 for row in table.stored[before:]] == [True] * 3
    assert table.shown(table.reloaded()) == table.shown()
    assert (len(table.room.settings.added), table.room.settings.target) == (1000, 9)


def test_guests_never_spend_the_players_budget(monkeypatch):
    table = Driver.started("mot")
    table.stores_checkpoints = False
    monkeypatch.setattr(budget, "MAX_ENTRIES", table.table.budget.entries + 3)
    for _ in range(10):
        table.send("eve", m.ClaimSeat(0))
        table.send("eve", m.AnswerClaim(handle_of("eve"), False))
        table.disconnect("eve")
    table.send("eve", m.Sit("Eve"))
    table.table.budget.spend(log.Entry(table.now, [], by_guest=True), budget.GUEST_BYTES_A_DAY * 2)
    assert table.refusal(table.send, "eve", m.React(2, "wow")) == "guests_must_wait"
    table.send("bo2", m.ClaimSeat(1))
    for _ in range(3):
        table.send("bo", m.React(1, "wow"))
    assert table.refusal(table.send, "bo", m.React(1, "wow")) == "table_worn_out"


def test_a_clock_that_was_set_back_starts_each_wait_again():
    table = Driver.started("mot")
    table.act("ana", "roll")
    table.act("ana", "announce", letters=8)
    table.send("bo2", m.ClaimSeat(1))
    table.disconnect("ana")
    assert clock.correction(table.table, table.now - 1) is None
    table.now -= 900
    table.commit(clock.correction(table.table, table.now))
    assert table.view.deadline == table.now + 8
    table.wait(121)
    assert (table.room.host, table.room.claims) == (handle_of("bo"), [])
