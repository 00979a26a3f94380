"""The download's launcher, run from source. `run.py bundle` checks the built program."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.serving import PATIENCE, request

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It stands in for a Linux desktop.")
ENTRY = str(Path(__file__).parents[2] / "tools" / "bundle" / "entry.py")


class Desktop:
    def __init__(self, folder):
        self.folder = folder
        self.windows = []
        self.environment = {
            "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
            "PATH": str(folder),
            "XDG_DATA_HOME": str(folder),
            "BROWSER": self.install("browser"),
            "LANG": "fr_FR.UTF-8",
            "PYTHONUTF8": "1",
            "TOUTCOURT_HOST": "127.0.0.1",
            "TOUTCOURT_PORT": "0",
        }

    def install(self, name):
        """A program that only notes what it was given."""
        (self.folder / name).write_text(f'#!/bin/sh\necho "$@" >> "{self.folder}/{name}.log"\n')
        (self.folder / name).chmod(0o755)
        return name

    def calls(self, name, count):
        log, deadline = self.folder / f"{name}.log", time.monotonic() + PATIENCE
        while len(lines := log.read_text().splitlines() if log.exists() else []) < count:
            assert time.monotonic() < deadline, lines
            time.sleep(0.02)
        return lines

    def click(self, **more):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.windows.append(
            subprocess.Popen([sys.executable, ENTRY], env=self.environment | more, **streams)
        )
        return self.windows[-1]


@pytest.fixture
def desktop(tmp_path):
    made = Desktop(tmp_path)
    yield made
    for window in made.windows:
        window.kill()
        window.communicate()


def test_it_opens_the_game_and_shows_the_code_and_how_to_stop(desktop):
    window = desktop.click(TOUTCOURT_PUBLIC_URL="http://192.168.1.20:8360/")
    [url] = desktop.calls("browser", 1)
    assert request(f"{url}api/info").json["at_server"]
    window.send_signal(signal.SIGHUP)  # the window is closed
    lines = window.communicate(timeout=PATIENCE)[0].splitlines()
    assert window.returncode == 0
    assert "█" in lines[5] and "Pour arrêter" in lines[-2]
    assert len(lines) < 24 and max(map(len, lines)) <= 80


def test_clicks_in_a_row_make_one_game_and_a_crash_does_not_block_the_next(desktop):
    windows = [desktop.click(), desktop.click()]
    assert len(set(desktop.calls("browser", 2))) == 1
    said = {"déjà" in window.stdout.readline(): window for window in windows}
    assert said[True].wait(PATIENCE) == 0
    said[False].kill()
    said[False].wait()
    desktop.click()
    assert request(f"{desktop.calls('browser', 3)[-1]}healthz").status == 200


@pytest.mark.parametrize(
    ("setting", "cause"), [("TOUTCOURT_DB", "Impossible d’utiliser"), ("TOUTCOURT_PORT", "port")]
)
def test_an_error_stays_until_it_has_been_read(desktop, setting, cause):
    import pexpect

    environment = desktop.environment | {setting: str(desktop.folder)}
    how = {"env": environment, "encoding": "utf-8", "timeout": PATIENCE}
    with pexpect.spawn(sys.executable, [ENTRY], **how) as window:
        window.expect("Appuyez sur Entrée")
        said = window.before
        assert window.expect([pexpect.EOF, pexpect.TIMEOUT], timeout=0.5) == 1
        window.sendline()
        window.expect(pexpect.EOF)
    assert window.exitstatus == 1 and cause in said and "Traceback" not in said
    assert "Traceback" in Path(re.search(r"\S+last-error.txt", said)[0]).read_text("utf-8")


def test_from_a_file_manager_it_gets_a_terminal_or_says_why_not_in_the_browser(desktop):
    assert desktop.click(DISPLAY=":99").wait(PATIENCE) == 1
    [page] = desktop.calls("browser", 1)
    assert "Aucun terminal" in Path(page.removeprefix("file://")).read_text("utf-8")
    desktop.install("konsole")
    assert desktop.click(DISPLAY=":99").wait(PATIENCE) == 0
    assert desktop.calls("konsole", 1) == [f"-e {sys.executable}"]
