import subprocess
import sys
from pathlib import Path

from msgspec.structs import replace

from tests.runner.test_runner import Guest, seated
from toutcourt.runner import outgoing


def test_both_games_play_with_no_transport_thread_or_process(tmp_path):
    script = Path(__file__).with_name("without_transport.py")
    done = subprocess.run([sys.executable, script, tmp_path / "db"], capture_output=True, text=True)
    assert done.stdout == "over over\n", done.stderr


async def test_a_private_view_is_sent_whenever_it_changes_and_only_to_its_device(tmp_path):
    async with seated(str(tmp_path / "db"), "mot", ["ana", "bo"]) as (runner, ana, bo):
        other_tab = await Guest().join(runner, ana.table.code, "ana")
        await ana.ask(ana.act(0, "roll"))
        before = len(bo.heard)
        for text in ("c", "ch"):
            await ana.ask(replace(ana.act(0, "draft", text=text), key=text))
        assert other_tab.heard[-2:] == [outgoing.Private({0: {"draft": t}}) for t in ("c", "ch")]
        assert len(bo.heard) == before
