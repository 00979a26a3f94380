"""The game line by line, for screen readers and pipes: no colour, no cursor movement, no art."""

import asyncio
import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence

from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.table import messages
from toutcourt.terminal.front import Messages, lines_for
from toutcourt.terminal.session import Session
from toutcourt.text import decode, printable, read_lines

MAX_LINE_BYTES = 1000
_POLL_SECONDS = 0.05
_TABLE_COMMANDS: dict[str, Callable[[], messages.Message]] = {
    "pause": messages.Pause,
    "undo": messages.AskUndo,
    "again": messages.Start,
}


class PlainGame:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._scene = session.scene
        self._lines = lines_for(session.scene)
        self._asked: tuple[str, Sequence[str]] = ("", ())
        self._count: int | None = None
        self._changed = asyncio.Event()
        self._broken: OSError | None = None

    async def run(self) -> None:
        """Until `/quit`, or the end of the input."""
        self._session.listener = self._hear
        welcome = self._scene.say("terminal.plain.welcome")
        self._print([welcome, *self._lines.introduce(), *self._lines.describe()])
        await self._session.begin()
        self._ask()
        keyboard = _Keyboard()
        while not self._session.lost:
            if self._broken:
                raise self._broken
            self._say_count()
            for message in [] if self._scene.table.pause else self._lines.reflex():
                await self._session.send(message)
            # A pipe's lines are all there at once: each waits until it is somebody's move.
            if (sys.stdin.isatty() or self._is_our_move()) and keyboard.has_line():
                line = keyboard.take()
                if line is None or not await self._obey(line):
                    return
            else:
                await self._wait()

    def _is_our_move(self) -> bool:
        table = self._scene.table
        return bool(table.pause or not table.running or self._lines.question())

    async def _wait(self) -> None:
        self._changed.clear()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), _POLL_SECONDS)

    async def _obey(self, typed: bytes) -> bool:
        """False once the player asks to leave."""
        try:
            if len(typed) > MAX_LINE_BYTES:
                raise Refused("too_large", limit=MAX_LINE_BYTES)
            line = printable(" ".join(decode(typed).split()))
            name = self._command_name(line)
            if name == "quit":
                return False
            for message in self._messages(name, line):
                await self._session.send(message)
        except Refused as refusal:
            self._print([refusal.text(self._scene.language)])
            # A script that outlasts its game has nothing more to say.
            return self._scene.table.running or sys.stdin.isatty()
        return True

    def _command_name(self, line: str) -> str | None:
        """Commands start with a slash, so that any word can be played. English ones always work."""
        if not line.startswith("/"):
            return None
        for name in ("help", "look", "quit", *_TABLE_COMMANDS):
            if line[1:].lower() in (name, self._scene.say(f"terminal.command.{name}")):
                return name
        raise Refused("terminal_command")

    def _messages(self, name: str | None, line: str) -> Messages:
        scene = self._scene
        if name is None:
            return [messages.Resume()] if scene.table.pause else self._lines.command(line)
        if name == "help":
            self._print(scene.paragraphs(f"terminal.{scene.game}.rules"))
            self._print(scene.paragraphs(f"terminal.{scene.game}.commands"))
            self._print(scene.paragraphs("terminal.help.plain"))
        elif name == "look":
            self._print([*self._lines.describe(), *self._question()])
        else:
            return [_TABLE_COMMANDS[name]()]
        return []

    def _hear(self, news: News) -> None:
        self._print(self._lines.tell(news))
        if news:
            self._count = self._lines.count(time.time())
        self._ask()
        self._changed.set()

    def _question(self) -> Sequence[str]:
        scene = self._scene
        if scene.table.pause:
            return [scene.say("terminal.plain.paused")]
        over = [] if scene.table.running else [scene.say("terminal.plain.over")]
        return [*self._lines.question(), *over]

    def _ask(self) -> None:
        asking = self._scene.table.turn, self._question()
        if asking != self._asked:
            self._asked = asking
            self._print(asking[1])

    def _say_count(self) -> None:
        count = None if self._scene.table.pause else self._lines.count(time.time())
        if count and count != self._count:
            self._print([str(count)])
        self._count = count

    def _print(self, lines: Iterable[str]) -> None:
        """It is also called by the table's runner, which must not suffer from a closed pipe."""
        try:
            for line in lines:
                print(line, flush=True)
        except OSError as error:
            self._broken = error


class _Keyboard:
    """Standard input, read one line ahead by a thread, since Windows cannot wait on it."""

    def __init__(self) -> None:
        self._line: bytes | None = None
        self._ready, self._wanted = threading.Event(), threading.Event()
        threading.Thread(target=self._read, daemon=True).start()

    def has_line(self) -> bool:
        return self._ready.is_set()

    def take(self) -> bytes | None:
        """None at the end of the input."""
        line = self._line
        self._ready.clear()
        self._wanted.set()
        return line

    def _read(self) -> None:
        # Not `sys.stdin`, or this thread would hold a lock that Python needs in order to exit.
        with contextlib.suppress(OSError), open(0, "rb", closefd=False) as source:
            for line in read_lines(source, MAX_LINE_BYTES):
                self._line = line
                self._ready.set()
                self._wanted.wait()
                self._wanted.clear()
        self._line = None
        self._ready.set()
