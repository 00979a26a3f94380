"""What keeps a table of sixty cheap: shared entries, and updates that are gathered."""

from contextlib import asynccontextmanager

from tests.runner.test_runner import Guest, until
from toutcourt.director import LEADER
from toutcourt.native import NativeRunner
from toutcourt.runner import outgoing, telling
from toutcourt.runner.audience import Visit
from toutcourt.store import open_store
from toutcourt.table import lobby, messages


@asynccontextmanager
async def answering(folder, size=20):
    """A leader and pupils, with the dice thrown and nothing heard since."""
    async with NativeRunner(open_store(str(folder / "games.db"))) as runner:
        code = await runner.open_table(lobby.opening("mot", "leader"))
        leader = await Guest().join(runner, code, "leader")
        await leader.ask(messages.Configure(settings={"variant": "everybody"}, house={"led": True}))
        pupils = [await Guest().join(runner, code, f"pupil{n}") for n in range(size)]
        for pupil in pupils:
            await pupil.ask(messages.Sit("Pupil"))
        await leader.ask(messages.Start())
        await leader.ask(leader.act(LEADER, "next"))
        for each in (leader, *pupils):
            each.heard.clear()
        yield runner, leader, pupils


def hand_in(pupils, seat, word="zzz"):
    action = {"type": "hand_in", "word": word}
    pupils[seat].client.submit(messages.Act(seat, pupils[seat].table.turn, action, key="answer"))


def updates(guest):
    return [message for message in guest.heard if isinstance(message, outgoing.Update)]


def acks(guest):
    keys = [message.key for message in guest.heard if isinstance(message, outgoing.Ack)]
    own = f"{guest.client.caller.device}:answer"
    return keys + ["answer" for update in updates(guest) if update.ack == own]


async def test_waiting_answers_share_an_entry_and_the_reveal_is_not_held(tmp_path, monkeypatch):
    monkeypatch.setattr(telling, "HOLD_SECONDS", 600)
    async with answering(tmp_path) as (_, leader, pupils):
        length = leader.table.length
        for seat in range(len(pupils)):
            hand_in(pupils, seat)
        await leader.ask()
        assert leader.table.length == length + 1
        assert [update.play.view.stage for update in updates(leader)] == ["words"]
        assert [acks(pupil) for pupil in pupils] == [["answer"]] * len(pupils)
        assert all(pupil.client.private[n]["word"] == "zzz" for n, pupil in enumerate(pupils))
        hand_in(pupils, 7)
        await leader.ask()
        assert (leader.table.length, pupils[7].errors) == (length + 1, [])


async def test_a_crowd_hears_of_an_answer_a_moment_after_its_writer(tmp_path):
    async with answering(tmp_path) as (_, leader, pupils):
        hand_in(pupils, 3)
        await until(lambda: updates(leader))
        assert sum(updates(leader)[0].play.view.handed) == 1
        assert updates(pupils[3])[0].now < updates(leader)[0].now
        assert not [each for each in pupils[4].heard if isinstance(each, outgoing.Private)]


async def test_a_keystroke_is_not_echoed_when_it_shares_an_entry_with_an_answer(tmp_path):
    async with answering(tmp_path) as (_, leader, pupils):
        length = leader.table.length
        hand_in(pupils, 0)
        await pupils[1].ask(pupils[1].act(1, "draft", text="ch"))
        assert (leader.table.length, pupils[1].client.private[1]["draft"]) == (length + 1, "ch")
        assert not [each for each in pupils[1].heard if isinstance(each, outgoing.Private)]


async def test_an_update_that_cannot_wait_brings_what_was_held(tmp_path, monkeypatch):
    monkeypatch.setattr(telling, "HOLD_SECONDS", 600)
    async with answering(tmp_path) as (_, leader, pupils):
        await leader.ask(messages.EditSeat(0, "Renamed"))
        assert not updates(pupils[0])
        await leader.ask(leader.act(LEADER, "end_roll"))
        assert updates(pupils[0])[0].room.seats[0].name == "Renamed"


async def test_the_leaders_view_never_reaches_a_projector(tmp_path):
    async with answering(tmp_path, size=2) as (runner, leader, pupils):
        projector = []
        await runner.join(leader.table.code, "leader", projector.append, Visit(tv=True))
        word = leader.table.match.play.state.rounds[-1].consonants + "aeaeae"
        for seat in (0, 1):
            hand_in(pupils, seat, word)
        await leader.ask()
        assert word.lower() in repr(leader.heard).lower()
        assert projector and word.lower() not in repr(projector).lower()
