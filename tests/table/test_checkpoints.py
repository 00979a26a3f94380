"""A table opens from its latest checkpoint, and neither that nor its cost depends on its age."""

import random

import pytest

from tests.table.driver import Driver, Rows, device, finish
from tests.table.test_any_sequence import PEOPLE, stir
from toutcourt import catalog
from toutcourt.errors import Refused
from toutcourt.runner import history, reading
from toutcourt.table import budget, checkpoints, keys, log, past
from toutcourt.table import messages as m


def state_of(table):
    """Every attribute, so that one which is added and left out of snapshots fails here."""
    match = table.match and {k: v for k, v in vars(table.match).items() if not k.startswith("_")}
    state = vars(table) | {"keys": table.keys.digests, "match": match}
    state |= {"_info": table.info, "_holdings": table.holdings}
    state["orders"] = [list(each) for each in state.values() if isinstance(each, dict)][:-1]
    if table.match is None:
        del state["_started_row"], state["_stopped_at"]
    # Sets are written in no particular order.
    return state | {"snapshot": table.snapshot and sorted(table.snapshot)}


@pytest.mark.parametrize("seed", range(6))
def test_a_table_opened_from_its_checkpoint_is_the_one_replayed_from_its_first_row(
    seed, monkeypatch
):
    monkeypatch.setattr(past, "SHELF_GAMES", 3)
    monkeypatch.setattr(checkpoints, "LONG", 20)
    rng = random.Random(seed)
    table = Driver.started(rng.choice(list(catalog.GAMES)), PEOPLE[:3], seed=seed)
    records = {0: table.table.record()}
    table.send("ana", m.ToLobby())
    table.send("ana", m.Configure("mot", settings={"week": {"words": ["cheval", "jardin"]}}))
    for step in range(1000):
        live = table.table
        if live.match:
            records[live.number] = live.record()
        table.now += rng.random()
        if rng.random() < 0.02:  # as when another server writes first, or the log is an old one
            table.stores_checkpoints = rng.random() < 0.7
        if rng.random() < 0.03:
            host = next((who for who in PEOPLE if device(who) == live.host), "ana")
            message = m.ToLobby if live.running else m.Start
            try:
                table.send(host, message(key=str(step)))
            except Refused:
                continue
        elif not stir(table, rng, with_classes=seed % 2):
            continue
        if step % 3 == 0:
            assert state_of(table.reloaded()) == state_of(live)
    assert state_of(table.reloaded()) == state_of(table.replayed())
    assert table.table.number > 5
    for number in range(table.table.past.first, table.table.number):
        assert table.record(number) == records[number]


def play_games(table, count):
    """Each has new people, in new teams, who leave all that they can behind them."""
    for _ in range(count):
        guest = f"guest{table.table.number}"
        table.send(guest, m.Sit("Guest", key="sit"))
        table.send(guest, m.OfferPass(guest.ljust(22, "p")))
        table.send("ana", m.DealTeams(2))
        table.send("ana", m.Start(key=guest))
        table.wait(4)
        table.send("ana", m.ToLobby())
        table.send("ana", m.DealTeams(0))
        table.send(guest, m.Remove(table.table.seats_of(device(guest))[0]))
        table.disconnect(guest)


def test_nothing_that_a_game_stores_or_an_opening_reads_grows_with_the_games():
    table = Driver.started("mot")
    table.send("ana", m.ToLobby())
    costs = []
    for games in (130, 200):  # by then the table remembers all the keys that it will
        play_games(table, games)
        before = len(table.stored)
        play_games(table, past.SHELF_GAMES)
        rows = Rows(table.stored)
        finish(reading.read_table(rows, ""))
        costs.append((sum(map(len, table.stored[before:])), rows.rows_read))
    assert costs[1][0] < 1.02 * costs[0][0]
    assert costs[1][1] == costs[0][1] < 10


def test_a_checkpoint_holds_neither_the_lists_of_past_lessons_nor_much_of_their_dice():
    words = [
        "cheval",
        *(f"mot{letter}{other}" for letter in "abcdefghij" for other in "abcdefghij"),
    ]
    table = Driver.started("mot", week={"words": words})
    sizes = []
    for _ in range(past.SHELF_GAMES - 1):
        table.act("ana", "roll")
        table.send("ana", m.ToLobby())
        sizes.append(len(table.stored[table.table.checkpoint]))
        table.send("ana", m.Start())
    assert sizes[-1] - sizes[0] < 20 * len(sizes)
    assert [table.game(n).settings["week"]["words"] for n in range(len(sizes))] == [words] * 9


def test_a_past_game_keeps_the_names_of_its_teams_members():
    table = Driver.started("mot")
    table.send("ana", m.ToLobby())
    play_games(table, 12)
    assert sorted(name for _, name in table.game(1).member_names) == ["Ana", "Bo", "Guest"]
    assert not dict(table.game(1).member_names).keys() & dict(table.game(12).member_names).keys()


@pytest.mark.parametrize(
    ("written", "spoilt"),
    [
        (b'"next_member":', b'"renamed":'),
        (b'"target":36', b'"target":"many"'),
        (b'"settings":{"mot":', b'"settings":{"withdrawn":'),
        (b'"nodes":{', b'"nodes":{},"unknown":{'),  # it reads, and a later entry does not fit it
    ],
    ids=["field", "setting", "game", "later entry"],
)
def test_a_checkpoint_that_does_not_work_is_passed_over_and_the_next_game_leaves_a_good_one(
    written, spoilt, caplog
):
    table = Driver.started("mot")
    table.send("ana", m.ToLobby())
    play_games(table, 12)
    table.disconnect("bo")
    row = table.table.checkpoint
    assert written in table.stored[row]
    table.stored[row] = table.stored[row].replace(written, spoilt)
    table.table = table.reloaded()
    assert state_of(table.table) == state_of(table.replayed())
    assert "replayed whole" in caplog.text
    assert table.record(0).seats == ("Ana", "Bo")
    caplog.clear()
    table.send("ana", m.Start())
    assert table.reloaded().running
    assert not caplog.text


def test_a_backup_and_a_server_agree_on_which_rows_a_table_can_do_without():
    table = Driver.started("mot")
    table.send("ana", m.ToLobby())
    play_games(table, 2)
    table.stores_checkpoints = False  # so that rows come between a snapshot and its checkpoint
    table.send("ana", m.Start())
    table.send("ana", m.React(0, "wow"))
    table.stores_checkpoints = True
    table.send("ana", m.Pause())
    table.send("ana", m.Resume())
    verdicts = []
    for lost in range(len(table.stored)):
        bodies = [*table.stored[:lost], b"{", *table.stored[lost + 1 :]]
        try:
            is_opened = bool(finish(reading.read_table(Rows(bodies), "")))
        except Refused:
            is_opened = False
        assert checkpoints.opens("", len(bodies), bodies.__getitem__) == is_opened
        verdicts.append(is_opened)
    assert verdicts[:-4] == [True] * (len(verdicts) - 4) and not any(verdicts[-4:])


def test_a_request_from_before_the_checkpoint_is_not_applied_again():
    table = Driver.started("mot")
    table.send("ana", m.AddBot(key="once"))
    table.send("ana", m.ToLobby())
    table.table = table.reloaded()
    assert table.send("ana", m.AddBot(key="once")) is None


def test_the_latest_keys_are_remembered_and_no_two_halves_make_one():
    known = keys.Keys()
    for number in range(keys.REMEMBERED + 1):
        known.add(str(number))
    assert [str(n) in known for n in (0, 1, keys.REMEMBERED)] == [False, True, True]
    assert "1" not in keys.Keys(b"half" + known.digests)


def test_a_game_that_is_worn_out_can_be_ended_and_the_next_starts_afresh(monkeypatch):
    monkeypatch.setattr(budget, "MAX_ENTRIES", 20)
    table = Driver.started("mot")
    for _ in range(3):
        with pytest.raises(Refused) as refusal:
            for _ in range(2 * budget.MAX_ENTRIES):
                table.send("bo", m.React(1, "wow"))
        assert refusal.value.code == "table_worn_out"
        table.table = table.reloaded()
        assert table.refusal(table.act, "ana", "roll") == "table_worn_out"
        table.send("ana", m.ToLobby())
        table.send("ana", m.Start())
        table.act("ana", "roll")


@pytest.mark.parametrize("way", [m.ToLobby(), m.Erase()], ids=["new games", "erasing"])
def test_nothing_renews_what_a_table_may_store_in_a_day_but_time(way, monkeypatch):
    monkeypatch.setattr(budget, "BYTES_A_DAY", 50_000)
    table = Driver.started("mot")
    with pytest.raises(Refused) as refusal:
        for _ in range(100):
            table.send("ana", way)
            table.send("ana", m.Sit("Ana") if way == m.Erase() else m.Start())
    assert refusal.value.code == "too_many_changes"
    assert sum(map(len, table.stored)) < 2 * budget.BYTES_A_DAY
    table.table = table.reloaded()
    assert table.refusal(table.send, "ana", m.AddBot()) == "too_many_changes"
    table.now += refusal.value.details["seconds"]
    assert table.send("ana", m.AddBot())


def test_a_game_that_is_erased_while_it_is_read_is_not_found():
    table = Driver.started("mot")
    table.send("ana", m.ToLobby())
    play_games(table, 12)
    game = table.game(0)
    blanked = Rows([log.encode_entry(log.Entry(0, []))] * len(table.stored))
    for asked in (
        history.find(blanked, table.table, 0),
        history.record(blanked, table.table, game),
    ):
        with pytest.raises(Refused) as refusal:
            finish(asked)
        assert refusal.value.code == "no_such_game"
