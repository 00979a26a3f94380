"""At a server's table, a key that was meant for the game does not end a pause."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.runner.test_runner import until
from tests.serving import Device
from tests.store.test_store import eventually
from tests.terminal.remote import Hosted
from tests.terminal.terminals import CTRL_C, ENTER, piped
from tests.terminal.test_joining import joined
from toutcourt.errors import Refused
from toutcourt.remote.address import read_link
from toutcourt.remote.connection import Connection
from toutcourt.table import messages
from toutcourt.table.identity import new_token
from toutcourt.terminal import pausing
from toutcourt.terminal.joining import RemoteSession
from toutcourt.terminal.scene import Scene

pytestmark = pytest.mark.usefixtures("data_folder")
either_front = pytest.mark.parametrize("front", ["", "--plain"], ids=["screen", "plain"])


def start_and_pause(table, ana):
    ana.wait(r"Ana \(you\)")
    table.do("start")
    table.do("pause")
    ana.wait("The host paused")


@either_front
def test_enter_while_the_server_is_stopped_does_not_end_the_wait_for_the_others(server, front):
    table = Hosted(server, "mot", target=99)
    with joined(table.link, f"-p Ana {front}") as ana, joined(table.link, "-p Bo") as bo:
        ana.wait(r"Ana \(you\)")
        bo.wait(r"Bo \(you\)")
        table.do("start")
        ana.wait("Roll: ")
        server.stop()
        ana.wait("(?s)The server has stopped.*connection is lost")
        assert "interrupted" not in ana.raw and "is away" not in ana.raw
        bo.quit()
        ana.press(ENTER, "The game is paused" if front else None)
        server.start()
        ana.wait(r"(?s)interrupted.*Waiting for Bo\.")
        ana.quit("/quit" + ENTER if front else CTRL_C)
    assert table.room["pause"]["reason"] == "interrupted"


@either_front
def test_a_move_typed_into_somebody_elses_pause_does_not_end_it(server, front):
    table = Hosted(server, "versailles")
    with joined(table.link, f"-p Ana {front}") as ana:
        start_and_pause(table, ana)
        ana.press(" 3" + ENTER, "no move was made")
        assert table.room["pause"]
        ana.until(lambda: ana.press(ENTER) or not table.room["pause"])


def test_the_screen_stops_saying_that_the_game_is_paused_once_it_goes_on(server):
    table = Hosted(server, "versailles")
    with joined(table.link, "-p Ana") as ana:
        start_and_pause(table, ana)
        ana.press("3" + ENTER, "no move was made")
        table.do("resume")
        ana.wait("Space +throw")
        assert "no move was made" not in ana.text


async def test_enter_ends_ones_own_pause_at_once_and_anothers_after_a_moment(server, monkeypatch):
    monkeypatch.setattr(pausing, "NOTICE_SECONDS", 600)
    monkeypatch.setattr(pausing, "_TYPING_SECONDS", 600)
    token = new_token()
    code = server.open_table("versailles", token)
    address = read_link(f"{server.url}#/t/{code}")
    async with Connection(address, token) as ana, Device(server.url, code) as bo:
        await ana.ask(messages.Sit("Ana"))
        await bo.do("sit", name="Bo")
        await ana.ask(messages.Start())
        session = RemoteSession(ana, Scene(ana.mirror, "versailles", "en"), plain=True)
        keyboard = pausing.Pausing(session)
        session.listener = lambda news: keyboard.follow()
        await ana.ask(messages.Pause())
        await ana.ask(keyboard.resume())
        await bo.do("pause")
        await until(lambda: ana.mirror.room.pause)
        with pytest.raises(Refused) as too_soon:
            keyboard.resume()
        assert too_soon.value.code == "terminal_paused"
        monkeypatch.setattr(pausing, "NOTICE_SECONDS", 0)
        assert keyboard.resume() == messages.Resume()

        await bo.do("resume")
        await until(lambda: not ana.mirror.room.pause)
        keyboard.hear_typing()
        await bo.do("pause")
        await until(lambda: ana.mirror.room.pause)
        with pytest.raises(Refused):  # it was the end of a move
            keyboard.resume()
        assert keyboard.resume() == messages.Resume()


def test_a_pipes_lines_wait_for_whoever_paused(server):
    table = Hosted(server, "versailles")
    with joined(table.link, "-p Ana --plain") as ana:
        start_and_pause(table, ana)
        ana.quit("/quit" + ENTER)
    with ThreadPoolExecutor() as pool:
        script = pool.submit(piped, "unused.db", f"--join {table.link} -p Ana", b"\n/quit\n")
        eventually(lambda: script.done() or table.room["seats"][0]["present"])
        table.do("resume")
    assert script.result().returncode == 0 and len(table.events("rolled")) == 1
