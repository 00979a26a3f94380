"""Pig in a terminal: in sentences for `--plain`, and as a picture for the full screen."""

from collections.abc import Iterator

from rich.text import Text

from toutcourt.errors import Refused
from toutcourt.game import Event, Fact
from toutcourt.terminal import look
from toutcourt.terminal.front import Key, Lines, Messages, Panel
from toutcourt.terminal.scene import Scene

from .director import Bank, Throw
from .rules import Banked, Threw, outcome

# By face, the pips of a three-by-three grid.
PIPS = ("", "4", "08", "048", "0268", "02468", "023568")


def our_turn(scene: Scene) -> bool:
    return scene.running and scene.view.turn in scene.people


class PigLines(Lines):
    def narrate(self, item: Event | Fact) -> Iterator[str]:
        if isinstance(item, Threw):
            key = "lost" if item.face == 1 else "threw"
            yield self.say(key, item.seat, face=item.face, points=item.points)
        elif isinstance(item, Banked):
            yield self.say("banked", item.seat, points=item.points)
            if outcome(self.scene.view):
                yield self.say("wins", item.seat)

    def describe(self) -> Iterator[str]:
        state = self.scene.view
        for seat, score in enumerate(state.scores):
            yield self.say("score", seat, score=score, target=state.target)

    def question(self) -> list[str]:
        state = self.scene.view
        return [self.say("ask", state.turn, points=state.at_stake)] if our_turn(self.scene) else []

    def command(self, line: str) -> Messages:
        if line.lower() not in ("", "b") or not our_turn(self.scene):
            raise Refused("terminal_command")
        return [self.scene.act(self.scene.view.turn, Bank() if line else Throw())]


class PigPanel(Panel):
    ground = "#3d1128"

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.title = scene.say("game.pig")

    def heading(self) -> str:
        return self.scene.say("pig.goal", target=self.scene.view.target)

    def above(self, now: float) -> Text:
        scene, state = self.scene, self.scene.view
        rows = [Text()]
        for seat, score in enumerate(state.scores):
            playing = scene.running and seat == state.turn
            name = look.fit(Text("▸ " if playing else "  ") + look.badge(scene, seat), 26)
            bar = look.bar(score / state.target, 40, look.colour(scene, seat))
            stake = f" +{state.at_stake}" if playing and state.at_stake else ""
            rows.append(Text.assemble(name, bar, f" {score:3}", (stake, look.GILT)))
        return look.stack([*rows, Text()])

    def below(self, now: float) -> Text:
        face = self.scene.view.face
        spots = ["●" if str(spot) in PIPS[face] else " " for spot in range(9)]
        rows = [f"│ {'  '.join(spots[row : row + 3])} │" for row in (0, 3, 6)]
        ink = look.VERMILION if face == 1 else look.IVORY
        die = ["╭─────────╮", *rows, "╰─────────╯"] if face else [""] * 5
        return look.stack(look.fit(Text(row, ink), look.WIDTH, centred=True) for row in die)

    def keys(self) -> Iterator[Key]:
        if our_turn(self.scene):
            yield self.key("space", "throw")
            yield Key("B", self.scene.say("pig.bank").lower())

    def press(self, key: str) -> Messages:
        action = {" ": Throw(), "enter": Throw(), "b": Bank()}.get(key.lower())
        if action is None or not our_turn(self.scene):
            return []
        return [self.scene.act(self.scene.view.turn, action)]
