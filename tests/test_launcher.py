"""`run.py`, in a folder with accents, beside an environment that is already set up."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import PATIENCE, Device, Server
from toutcourt.table.identity import new_token

RUN = Path(__file__).parents[1] / "run.py"
# This environment stands in for `.venv`, and the launcher leads its own process group.
LAUNCH = """
import os, runpy, signal, sys
os.setsid()
signal.signal(signal.SIGHUP, signal.{hangup})
hand_over = runpy.run_path({run!r})["hand_over"]
hand_over.__globals__["PYTHON"] = sys.executable
sys.exit(hand_over(["-m", "toutcourt", *sys.argv[1:]]))
"""


def launched(folder, hangup="SIG_DFL"):
    return Server(folder, launcher=("-c", LAUNCH.format(run=str(RUN), hangup=hangup)))


def use_a_worker(served):
    assert served.request("api/word-list", b"chat").status == 200


@pytest.mark.parametrize("name", ["Mes jeux é", "Íñigo の"])
def test_the_source_is_found_whatever_code_page_reads_the_link(tmp_path, name):
    clone = tmp_path / name
    packages = clone / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    link = packages / "_editable_impl_toutcourt.pth"
    link.write_text(str(clone / "src"), encoding="utf-8")
    (clone / "src").mkdir()
    (clone / "src" / "ours.py").touch()
    runpy.run_path(shutil.copy(RUN, clone))["link_source"]()
    assert link.read_bytes().isascii()
    finding = "import site, sys; site.addsitedir(sys.argv[1]); import ours"
    subprocess.run([sys.executable, "-c", finding, packages], check=True)


@pytest.mark.parametrize("send", ["kill", "killpg"])
async def test_a_hangup_stops_the_server_and_its_workers_cleanly(tmp_path, send):
    with launched(tmp_path) as served:
        token = new_token()
        async with Device(served.url, served.open_table("versailles", token), token) as ana:
            await ana.do("sit", name="Ana")
            use_a_worker(served)
            getattr(os, send)(served.process.pid, signal.SIGHUP)
            await ana.until(lambda: ana.heard[-1].get("code") == "server_stopping")
        assert served.process.wait(PATIENCE) == 0
    assert served.log.endswith("Every game is saved\n") and "Traceback" not in served.log


def test_under_nohup_it_goes_on_serving(tmp_path):
    with launched(tmp_path, "SIG_IGN") as served:
        os.killpg(served.process.pid, signal.SIGHUP)
        use_a_worker(served)
        assert served.request("healthz").status == 200
