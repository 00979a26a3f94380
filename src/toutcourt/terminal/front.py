"""What each game provides to the terminal: its descriptor's `lines` and `panel`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from rich.text import Text

from toutcourt import catalog
from toutcourt.director import Job, News
from toutcourt.errors import Refused
from toutcourt.game import Event, Fact
from toutcourt.i18n import catalogue
from toutcourt.table.messages import Message
from toutcourt.table.table import Notice
from toutcourt.terminal.scene import Scene


class SlowJob(NamedTuple):
    """Slow work that changes nothing at the table, and how to put its result."""

    job: Job
    words: Callable[[Any], str]


class AfterBots(NamedTuple):
    """A request that would cut short the own bots' wait. If one has a move, that comes instead."""

    message: Message


Asked = Message | SlowJob | AfterBots
Messages = Sequence[Asked]


class Seating(Protocol):
    """A front's connection to its table, which this process or a server runs."""

    scene: Scene
    listener: Callable[[News], None] | None  # called after every change
    lost: Refused | None  # why the game cannot go on here

    @property
    def online(self) -> bool: ...

    @property
    def settled(self) -> bool:
        """Whether the scene shows the result of everything that was sent."""

    async def begin(self) -> None: ...

    async def send(self, message: Asked) -> None: ...


class Key(NamedTuple):
    """A key as the footer shows it."""

    name: str
    meaning: str


class Lines(ABC):
    """A game in sentences and typed commands. The full screen uses the same sentences."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def say(self, key: str, seat: int | None = None, /, **values: object) -> str:
        """The terminal's own message for this game if it has one, or else the browser's."""
        scene = self.scene
        prefix = "terminal." if f"terminal.{scene.game}.{key}" in catalogue("en") else ""
        name = "" if seat is None else self.name(seat)
        return scene.say(f"{prefix}{scene.game}.{key}", name=name, **values)

    def name(self, seat: int) -> str:
        return self.scene.name(seat)

    def introduce(self) -> Iterator[str]:
        """What a newcomer must know before the first move."""
        yield self.scene.paragraphs(f"terminal.{self.scene.game}.rules")[0]

    def tell(self, news: News) -> Iterator[str]:
        for item in news:
            if not isinstance(item, Notice):
                yield from self.narrate(item) if self.scene.play else ()
            elif item.what == "said" and item.detail:
                yield item.detail
            elif item.what == "undone":
                yield self.scene.say("terminal.undone")
            elif item.what == "undo_refused":
                yield self.scene.say("notice.undo_refused")
            elif item.what == "missed" and self.scene.play:
                yield from self.catch_up()

    def catch_up(self) -> Iterator[str]:
        """After a lost link: what happened meanwhile, and the position does not explain."""
        yield from ()

    def in_play(self) -> Iterator[str]:
        """The dice that are waiting for a move."""
        yield from ()

    @abstractmethod
    def narrate(self, item: Event | Fact) -> Iterator[str]:
        """What to say of something that has just happened."""

    @abstractmethod
    def describe(self) -> Iterator[str]:
        """The whole position."""

    @abstractmethod
    def question(self) -> Sequence[str]:
        """What the people at the keyboard can do now; nothing while they can only wait."""

    @abstractmethod
    def command(self, line: str) -> Messages:
        """What a typed line asks for. May raise `Refused`."""

    def reflex(self) -> Messages:
        """What the people have already decided, and is now due."""
        return []

    def count(self, now: float) -> int | None:
        """The number that a running countdown has reached."""
        return None


class Panel(ABC):
    """A game on the full screen: a picture above the log, another below, and its keys."""

    ground: str
    title: str

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.lines = lines_for(scene)  # they also write the log

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def above(self, now: float) -> Text: ...

    @abstractmethod
    def below(self, now: float) -> Text: ...

    @abstractmethod
    def keys(self) -> Iterator[Key]: ...

    @abstractmethod
    def press(self, key: str) -> Messages:
        """`key` is a character, or a name such as "enter". May raise `Refused`."""

    def reflex(self) -> Messages:
        """What the table must be sent though no key was pressed."""
        return []

    def ticks(self) -> bool:
        """Whether the picture changes with time alone."""
        return False

    def key(self, name: str, meaning: str) -> Key:
        """`name` is shown as it is, unless it is one that the catalogue translates."""
        say = self.scene.say
        named = name in ("enter", "space", "escape", "delete")
        return Key(say(f"terminal.key.{name}") if named else name, say(f"terminal.do.{meaning}"))


def lines_for(scene: Scene) -> Lines:
    lines: Lines = catalog.part(scene.game, "lines")(scene)
    return lines


def panel_for(scene: Scene) -> Panel:
    panel: Panel = catalog.part(scene.game, "panel")(scene)
    return panel


def digit(key: str) -> str:
    """The digit on this key, or "". A French keyboard's top row needs Shift for its digits."""
    typed = key.translate(str.maketrans("&é\"'(-è_çà", "1234567890"))
    return typed if len(typed) == 1 and typed in "0123456789" else ""
