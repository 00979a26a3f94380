"""The game line by line, for screen readers and pipes: no colour, no cursor movement, no art."""

import asyncio
import contextlib
import sys
import threading
from collections.abc import Callable, Iterable, Sequence

from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.table import messages
from toutcourt.table.table import Notice
from toutcourt.terminal import room
from toutcourt.terminal.front import Messages, Seating, lines_for
from toutcourt.terminal.pausing import Pausing
from toutcourt.terminal.scene import Scene
from toutcourt.text import decode, printable, read_lines

MAX_LINE_BYTES = 1000
_POLL_SECONDS = 0.05
_TABLE_COMMANDS: dict[str, Callable[[Scene], messages.Message]] = {
    "pause": lambda scene: messages.Pause(),
    "undo": room.undo,
    "refuse": lambda scene: messages.AnswerUndo(yes=False),
    "again": lambda scene: messages.Start(),
}


class PlainGame:
    def __init__(self, session: Seating) -> None:
        self._session = session
        self._scene = session.scene
        self._lines = lines_for(session.scene)
        self._pausing = Pausing(session)
        self._introduced = ""  # a game's name
        self._asked: tuple[str, Sequence[str]] = ("", ())
        self._count: int | None = None
        self._changed = asyncio.Event()
        self._broken: OSError | None = None

    async def run(self) -> None:
        """Until `/quit`, or the end of the input."""
        self._session.listener = self._hear
        self._print([self._scene.say("terminal.plain.welcome")])
        self._follow_the_game()
        await self._session.begin()
        self._ask()
        keyboard = _Keyboard()
        while not self._session.lost:
            if self._broken:
                raise self._broken
            self._say_count()
            if self._is_under_way() and self._session.settled:
                with contextlib.suppress(Refused):  # the table's clock got there first
                    for message in self._lines.reflex():
                        await self._session.send(message)
            # A pipe's lines are all there at once: each waits until it is somebody's move.
            if (sys.stdin.isatty() or self._is_our_move()) and keyboard.has_line():
                line = keyboard.take()
                if line is None or not await self._obey(line):
                    return
            else:
                await self._wait()

    def _is_our_move(self) -> bool:
        scene = self._scene
        if not self._session.settled:
            return False
        if scene.play is None:
            return scene.is_host
        if pause := scene.room.pause:
            is_left_to_others = pause.awaited or pause.reason == "asked"
            return self._pausing.is_ours or not (is_left_to_others or self._pausing.is_new)
        if scene.room.undo or room.hold_up(scene):
            return room.must_answer_undo(scene)
        return bool(not scene.running or self._lines.question())

    def _is_under_way(self) -> bool:
        return self._scene.play is not None and not (
            self._scene.room.pause or self._scene.room.undo
        )

    def _follow_the_game(self) -> None:
        """A server's table may go back to its lobby, and on to another game."""
        game = self._scene.game if self._scene.play else ""
        if game and game != self._introduced:
            self._lines = lines_for(self._scene)
            self._print([*self._lines.introduce(), *self._lines.describe()])
        self._introduced = game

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
            return self._scene.room.phase != "over" or sys.stdin.isatty()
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
            return self._move(line)
        if name == "help":
            self._print(scene.paragraphs(f"terminal.{scene.game}.rules"))
            self._print(scene.paragraphs(f"terminal.{scene.game}.commands"))
            self._print(scene.paragraphs("terminal.help.plain"))
        elif name == "look":
            self._print([*self._describe(), *self._question()])
        else:
            return [_TABLE_COMMANDS[name](scene)]
        return []

    def _move(self, line: str) -> Messages:
        scene = self._scene
        if scene.play is None:
            if line not in ("", "+"):
                raise Refused("not_started")
            return [room.add_bot(scene) if line else messages.Start()]
        if scene.room.pause:
            if line:
                self._pausing.hear_typing()
            return [self._pausing.resume()]
        if room.hold_up(scene):
            raise Refused("undo_pending" if scene.room.undo else "not_in_yet")
        if not scene.people and scene.is_remote:
            raise Refused("game_over")
        return self._lines.command(line)

    def _describe(self) -> Iterable[str]:
        return self._lines.describe() if self._scene.play else ()

    def _hear(self, news: News) -> None:
        self._pausing.follow()
        self._follow_the_game()
        self._print(self._lines.tell(news))
        if Notice("missed") in news:
            self._print(self._describe())
        if news:
            self._count = self._counted()
        self._ask()
        self._changed.set()

    def _question(self) -> Sequence[str]:
        scene = self._scene
        if not self._session.online:
            return [scene.say("remote.offline")]
        if scene.play is None:
            return room.lobby(scene)
        if self._pausing.server_has_stopped:
            return self._pausing.why()
        if scene.room.pause:
            return [*self._pausing.why(), scene.say("terminal.plain.paused")]
        if hold_up := room.hold_up(scene):
            how = [scene.say("remote.plain.undo")] if room.must_answer_undo(scene) else []
            return [hold_up, *how]
        over = scene.say("terminal.plain.over" if scene.is_host else "remote.plain.over")
        return [*self._lines.question(), *([] if scene.running else [over])]

    def _ask(self) -> None:
        asking = self._scene.turn, self._question()
        if asking != self._asked:
            self._asked = asking
            self._print(asking[1])

    def _counted(self) -> int | None:
        is_counting = self._is_under_way() and self._session.online
        return self._lines.count(self._scene.now()) if is_counting else None

    def _say_count(self) -> None:
        count = self._counted()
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
