"""`toutcourt play` in a real 80×24 pseudo-terminal, or at the end of a pipe."""

import asyncio
import os
import re
import shlex
import signal
import subprocess
import sys
import time

import pexpect
import pyte

from tests.serving import PATIENCE
from toutcourt.native import NativeRunner as Runner
from toutcourt.store import open_store

ENTER, ESCAPE, CTRL_C, CTRL_N, CTRL_Z = "\r", "\x1b", "\x03", "\x0e", "\x1a"


def command(db, arguments):
    return [sys.executable, "-m", "toutcourt", "play", *shlex.split(arguments), "--db", str(db)]


def environment(**more):
    ours = ("TOUTCOURT_", "TEXTUAL", "NO_COLOR", "COLUMNS", "LINES")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | more


def piped(db, arguments, lines=b"", stdin=None):
    given = {"stdin": stdin} if stdin else {"input": lines}
    done = subprocess.run(
        command(db, arguments), env=environment(), capture_output=True, timeout=PATIENCE, **given
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def saved_tables(db):
    """Latest first."""

    async def read():
        async with Runner(open_store(db)) as runner:
            return [await runner.peek(code) for code in await runner.recent(10)]

    return asyncio.run(read())


class Terminal:
    def __init__(self, db, arguments, hangup=signal.SIG_DFL, **env):
        def set_signals():
            # Tests that run in the background would hand down a Ctrl+C that is ignored.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGHUP, hangup)

        program, *rest = command(db, arguments)
        self.child = pexpect.spawn(
            program,
            rest,
            env=environment(**env),
            dimensions=(24, 80),
            encoding="utf-8",
            preexec_fn=set_signals,
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.child.close(force=True)

    @property
    def text(self):
        return re.sub("[\u00a0\u202f]", " ", "\n".join(self.screen.display))

    def press(self, keys, then=None):
        self.child.send(keys)
        return then and self.wait(then)

    def read(self):
        """Whatever comes before a short lull."""
        try:
            while True:
                data = self.child.read_nonblocking(65536, timeout=0.02)
                self.raw += data
                self.stream.feed(data)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            alive = self.read()
            if found := condition():
                return found
            assert alive and time.monotonic() < deadline, self.text

    def wait(self, pattern):
        return self.until(lambda: re.search(pattern, self.text))

    def quit(self, keys=CTRL_C):
        self.press(keys)
        self.until(lambda: not self.read())
        assert self.child.wait() == 0, self.text
