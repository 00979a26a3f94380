"""Versailles on the full screen. A choice is picked, shown, then confirmed."""

import math
from collections.abc import Iterator

from rich.text import Text

from toutcourt.errors import Refused
from toutcourt.terminal import look
from toutcourt.terminal.front import Key, Messages, Panel, digit
from toutcourt.terminal.scene import Scene
from toutcourt.versailles.director import Reroll
from toutcourt.versailles.terminal import drawing
from toutcourt.versailles.terminal.lines import CourtLines

_DIE_KEYS = "abcdefgh"
_ROOMY_SEATS = 3  # with more, the log cannot spare a blank line


class CourtPanel(Panel):
    ground = "#101a44"
    title = "La cour à Versailles"
    lines: CourtLines

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._turn = ""
        self._picked = ""  # a face, or a number of the menu
        self._to_reroll: set[int] | None = None  # places in the hand, while a reroll is prepared

    def _follow_the_table(self) -> None:
        if self._turn != self.scene.turn:
            self._turn, self._picked, self._to_reroll = self.scene.turn, "", None

    def ticks(self) -> bool:
        return self.lines.view.deadline is not None

    def heading(self) -> str:
        lines, state = self.lines, self.lines.view.state
        goal = f" · {lines.say('target', target=state.options.solo_target)}" if state.solo else ""
        return lines.round() + goal

    def above(self, now: float) -> Text:
        self._follow_the_table()
        placing = self._picked and self.lines.view.state.phase == "place"
        board = drawing.board(self.lines, int(self._picked) if placing else None)
        room = [Text()] if len(self.scene.room.seats) <= _ROOMY_SEATS else []
        return look.stack([*board, *drawing.sheets(self.lines), *room])

    def below(self, now: float) -> Text:
        lines, state = self.lines, self.lines.view.state
        if state.phase == "favour" and lines.our_turn:
            rows = drawing.menu(lines, self._picked)
        elif state.phase in ("throw", "place"):
            faces = state.own + state.white
            lifted = {place for place, face in enumerate(faces) if str(face) == self._picked}
            rerolling = self._to_reroll is not None
            rows = drawing.hand(lines, self._to_reroll or lifted, _DIE_KEYS if rerolling else "")
        else:
            rows = drawing.finale(lines) if state.ending else []
        rows += [Text()] * (drawing.HAND_HEIGHT - len(rows))
        return look.stack([self._status(now), *rows])

    def _status(self, now: float) -> Text:
        lines, view, state = self.lines, self.lines.view, self.lines.view.state
        if state.ending:
            words, style = lines.ending(state.ending)[0], look.GILT
        elif state.phase == "roll_off":
            words, style = lines.say("now.roll_off"), look.GILT
        else:
            words = lines.say(f"now.{state.phase}{'.named' * lines.our_turn}", state.turn)
            words = words if self._to_reroll is None else lines.say("now.reroll", state.turn)
            style = look.colour(self.scene, state.turn)
        if view.deadline is not None:
            words += f" ({max(0, math.ceil(view.deadline - now))} s)"
        status = Text(f" {words} ", f"bold {style}")
        margin = Text("─" * max(0, (look.WIDTH - status.cell_len) // 2), drawing.FRAME)
        return look.fit(margin + status + margin, look.WIDTH)

    def keys(self) -> Iterator[Key]:
        lines, phase = self.lines, self.lines.view.state.phase
        if not lines.our_turn:
            return
        if phase == "throw":
            yield self.key("space", "throw")
        elif self._to_reroll is not None:
            yield self.key("A-H", "pick")
            yield self.key("enter", "reroll")
            yield self.key("R", "cancel")
        else:
            yield self.key(f"1-{6 if phase == 'place' else len(lines.menu())}", "pick")
            yield self.key("enter", "confirm")
            if lines.view.may_reroll:
                yield self.key("R", "reroll")
            if self.scene.settings.hints:
                yield self.key("?", "hint")

    def press(self, key: str) -> Messages:
        self._follow_the_table()
        lines, state, key = self.lines, self.lines.view.state, key.lower()
        if not lines.our_turn:
            return []
        if state.phase == "throw":
            return lines.command("") if key in ("enter", " ") else []
        if key == "?":
            return lines.command(key)
        if key == "r" and state.phase == "place":
            if not lines.view.may_reroll:
                raise Refused("no_reroll")
            self._picked, self._to_reroll = "", set() if self._to_reroll is None else None
        elif self._to_reroll is not None:
            return self._prepare_reroll(self._to_reroll, key)
        elif self._picked and (key == "enter" or digit(key) == self._picked):
            return lines.command(self._picked)
        elif number := digit(key):
            self._pick(number)
        return []

    def _pick(self, number: str) -> None:
        state = self.lines.view.state
        if state.phase == "place" and int(number) not in state.own + state.white:
            raise Refused("face_not_showing", face=number)
        if state.phase == "place" or number in self.lines.menu():
            self._picked = number

    def _prepare_reroll(self, places: set[int], key: str) -> Messages:
        state = self.lines.view.state
        if key == "enter":
            own = tuple(face for place, face in enumerate(state.own) if place in places)
            whites = enumerate(state.white, len(state.own))
            white = tuple(face for place, face in whites if place in places)
            return [self.scene.act(state.turn, Reroll(own, white))]
        if key in set(_DIE_KEYS[: len(state.own + state.white)]):
            places ^= {_DIE_KEYS.index(key)}
        return []


PANEL = CourtPanel
