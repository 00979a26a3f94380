"""The full-screen game. It fits in 80 columns and 24 lines, and gives any more lines to the log."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import RichLog, Static

from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.table import messages
from toutcourt.table.table import Notice
from toutcourt.terminal import look, room
from toutcourt.terminal.front import Key, Messages, Seating, panel_for
from toutcourt.terminal.pausing import Pausing
from toutcourt.terminal.scene import spaced

_FRAME_SECONDS = 0.1
_SMALLEST = (80, 24)


class GameScreen(App[None]):
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+d", "quit", priority=True)]
    CSS = f"""
    Screen {{ align-horizontal: center; overflow: hidden; color: {look.IVORY}; }}
    Static, RichLog {{ width: 80; padding: 0 1; }}
    RichLog {{ height: 1fr; background: transparent; color: {look.FADED}; scrollbar-size: 0 0; }}
    #help {{ height: 1fr; padding: 1 1 0 1; }}
    """

    def __init__(self, session: Seating) -> None:
        # With the terminal's own palette, Textual drops colours rather than turn them to greys.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self._session = session
        self._scene = session.scene
        self._panel = panel_for(session.scene)
        self._pausing = Pausing(session)
        self._showing = ""  # a game's name and number, or nothing in the lobby
        self._refusal = ""
        self._parts = {
            name: Static(id=name) for name in ("title", "above", "below", "help", "keys")
        }
        self._story = RichLog(min_width=look.WIDTH, max_lines=500)
        self._drawn: dict[str, Text] = {}

    def compose(self) -> ComposeResult:
        title, above, *rest = self._parts.values()
        yield from (title, above, self._story, *rest)

    async def on_mount(self) -> None:
        self._session.listener = self._hear
        self._follow_the_game()
        self.set_interval(_FRAME_SECONDS, self._tick)
        await self._session.begin()
        self._draw()

    def on_unmount(self) -> None:
        self._session.listener = None

    def on_resize(self) -> None:
        self.call_later(self._draw)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        await self._press(event.character if event.is_printable and event.character else event.key)

    async def on_paste(self, event: events.Paste) -> None:
        for character in filter(str.isalpha, event.text[:100]):
            await self._press(character)

    async def _press(self, key: str) -> None:
        if self._session.lost:
            return
        self._refusal = ""
        try:
            for message in self._messages(key):
                await self._session.send(message)
        except Refused as refusal:
            self._refusal = refusal.text(self._scene.language)
        self._draw()

    def _messages(self, key: str) -> Messages:
        scene = self._scene
        if scene.play is None:
            if key == "+":
                return [room.add_bot(scene)]
            return [messages.Start()] if key == "enter" else []
        if key in ("up", "down"):
            self._story.scroll_relative(y=-1 if key == "up" else 1, animate=False)
            return []
        if len(key) == 1 or key == "backspace":
            self._pausing.hear_typing()
        if scene.room.pause:
            resumes = key == "enter" or (key in ("escape", " ") and self._pausing.is_ours)
            return [self._pausing.resume()] if resumes else []
        if key == "escape" and room.must_answer_undo(scene):
            return [messages.AnswerUndo(yes=False)]
        if key in ("escape", "f1"):
            return [messages.Pause()] if scene.running else []
        if key == "ctrl+z":
            return [room.undo(scene)]
        # Not a letter, which may belong to a word being typed as the game ends.
        if key == "ctrl+n" and not scene.running:
            return [messages.Start()]
        is_out = room.hold_up(scene) or (scene.is_remote and not scene.people)
        return [] if is_out else self._panel.press(key)

    def _follow_the_game(self) -> None:
        """After a rematch, or a server's table's change of game."""
        scene, before = self._scene, self._showing
        self._showing = f"{scene.game} {scene.room.number}" if scene.play else ""
        if self._showing != before or not before:
            self._panel = panel_for(scene)
            self.screen.styles.background = self._panel.ground
            self._story.clear()
            if scene.play and not before.startswith(f"{scene.game} "):
                self._narrate(self._panel.lines.introduce())

    def _hear(self, news: News) -> None:
        if self._pausing.follow() or news:
            self._refusal = ""
        self._follow_the_game()
        self._narrate(self._panel.lines.tell(news))
        if self._scene.play and Notice("missed") in news:
            self._narrate(self._panel.lines.in_play())
        self._draw()

    def _narrate(self, lines: Iterable[str]) -> None:
        for line in lines:
            text = Text("\n".join(look.wrap(line)))
            for seat, player in enumerate(self._scene.room.seats):
                name = rf"(?<!\w){re.escape(player.name)}(?!\w)"
                text.highlight_regex(name, look.colour(self._scene, seat))
            self._story.write(text)

    async def _tick(self) -> None:
        if self._session.lost:
            self.exit()
        elif self._scene.play and not self._scene.room.pause:
            if self._panel.ticks():
                self._draw()
            with contextlib.suppress(Refused):  # the table's clock got there first
                for message in self._panel.reflex():
                    await self._session.send(message)

    def _draw(self) -> None:
        if self._session.lost:
            return
        scene = self._scene
        texts = {"title": self._title(), "keys": self._footer()}
        if scene.play is None or scene.room.pause:
            texts["help"] = self._help() if scene.play else self._lobby()
        else:
            # No deadline runs while the table decides on an undo.
            undo = scene.room.undo
            now = undo.deadline - scene.room.house.undo_seconds if undo else scene.now()
            texts |= {"above": self._panel.above(now), "below": self._panel.below(now)}
        self._story.display = "help" not in texts
        for name, part in self._parts.items():
            part.display = name in texts
            if name in texts and texts[name] != self._drawn.get(name):
                part.update(texts[name])
        self._drawn = texts

    def _title(self) -> Text:
        say = self._scene.say
        if self.size.width < _SMALLEST[0] or self.size.height < _SMALLEST[1]:
            return Text(say("terminal.too_small"), f"bold {look.VERMILION}")
        code = say("terminal.table", code=spaced(self._scene.room.code))
        return Text.assemble(
            look.fit(Text(self._panel.title, f"bold {look.GILT}"), 22),
            look.fit(self._panel.heading() if self._scene.play else "", 34, centred=True),
            (code.rjust(22), look.FADED),
        )

    def _help(self) -> Text:
        scene = self._scene
        paragraphs = scene.paragraphs(f"terminal.{scene.game}.rules")
        paragraphs += [scene.say(f"terminal.{scene.game}.keys"), scene.say("terminal.help.screen")]
        words = " · ".join([scene.say("terminal.paused"), *self._pausing.why()])
        heading = Text("\n".join(look.wrap(words)), f"bold {look.GILT}")
        return Text("\n\n").join([heading, *(Text("\n".join(look.wrap(p))) for p in paragraphs)])

    def _lobby(self) -> Text:
        scene = self._scene
        seats = [
            look.fit(look.badge(scene, index) + Text(room.label(scene, seat), look.FADED), 38)
            for index, seat in enumerate(scene.room.seats)
        ]
        rows = [Text("  ").join(seats[start : start + 2]) for start in range(0, len(seats), 2)]
        heading = Text(scene.say("remote.lobby.title"), f"bold {look.GILT}")
        prompt = Text(scene.say("remote.lobby.start" if scene.is_host else "remote.lobby.wait"))
        rules = map(Text, look.wrap(scene.paragraphs(f"terminal.{scene.game}.rules")[0]))
        return look.stack([heading, Text(), *rows, Text(), prompt, Text(), *rules])

    def _footer(self) -> Text:
        scene = self._scene
        if warning := self._refusal if self._session.online else scene.say("remote.offline"):
            return look.stack(Text(line, f"bold {look.VERMILION}") for line in look.wrap(warning))
        footer = Text()
        for name, meaning in self._keys():
            key = Text.assemble((f" {name} ", f"reverse {look.GILT}"), f" {meaning}  ")
            if footer.cell_len + key.cell_len - 2 <= look.WIDTH:
                footer += key
        footer.rstrip()
        hold_up = Text(room.hold_up(scene), f"bold {look.GILT}")
        return look.stack([hold_up, footer]) if hold_up else footer

    def _keys(self) -> Iterator[Key]:
        """The most useful first, since the last may not fit."""
        panel, scene = self._panel, self._scene
        if scene.play is None:
            if scene.is_host:
                yield from (panel.key("enter", "start"), panel.key("+", "add_bot"))
        elif scene.room.pause:
            yield panel.key("enter", "resume")
        elif room.hold_up(scene):
            if room.must_answer_undo(scene):
                yield from (panel.key("Ctrl+Z", "agree"), panel.key("escape", "refuse"))
        elif scene.running:
            yield from panel.keys()
            yield panel.key("escape", "pause")
            if scene.play.can_undo:
                yield panel.key("Ctrl+Z", "undo")
        else:
            if scene.is_host:
                yield panel.key("Ctrl+N", "again")
            yield from panel.keys()
        yield panel.key("Ctrl+C", "quit")
