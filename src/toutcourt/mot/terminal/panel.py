"""The word game on the full screen. Alone you type your word; together, each has a buzzer."""

from collections.abc import Iterator

from rich.text import Text

from toutcourt.errors import Refused
from toutcourt.mot import actions
from toutcourt.mot.letters import SHORTEST, fold
from toutcourt.mot.settings import MAX_TYPED
from toutcourt.mot.terminal import drawing
from toutcourt.mot.terminal.lines import MotLines
from toutcourt.terminal import look
from toutcourt.terminal.front import Key, Messages, Panel, digit
from toutcourt.terminal.scene import Scene

# Far apart first, and where they are on both English and French keyboards.
BUZZERS = "SLCNEOTBXPFJRUDKVHGYIZWA"


class MotPanel(Panel):
    ground = "#0c3a28"
    title = "Le Mot le Plus Court"
    lines: MotLines

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._turn = ""
        self._number = ""
        self._word = ""
        self._word_of: tuple[int, int, int | None] | None = None  # its game, roll and seat
        self._typed_in = ""  # the turn in which the table was last sent it, if ever
        self._has_shown = False

    @property
    def _buzzers(self) -> dict[int, str]:
        people = self.scene.people
        return dict(zip(people, BUZZERS, strict=False)) if len(people) > 1 else {}

    @property
    def _racing(self) -> bool:
        return self.lines.view.state.phase in ("search", "countdown")

    def _caller(self) -> int | None:
        """Whose number a digit would be."""
        if len(people := self.scene.people) == 1:
            return people[0]
        buzz = self.lines.view.buzz
        return buzz.seat if buzz and buzz.seat in people else None

    def _typist(self) -> int | None:
        people = self.scene.people
        return people[0] if len(people) == 1 else self.lines.revealer()

    def _follow_the_table(self) -> None:
        """Until a key is pressed the word is the table's, whose copy may come after the view."""
        scene, seat = self.scene, self._typist()
        if self._turn != scene.turn:
            self._turn, self._number, self._has_shown = scene.turn, "", False
        word_of = scene.room.number, self.lines.view.state.rolls, seat
        if self._word_of != word_of:
            self._word_of, self._word, self._typed_in = word_of, "", ""
        if seat is not None and not self._typed_in:
            self._word = scene.private(seat).get("draft", self._word)

    def reflex(self) -> Messages:
        """An undo takes the table's draft back too, and the word in the field must still count."""
        self._follow_the_table()
        seat = self._typist()
        if seat is None or self._typed_in in ("", self._turn) or self.scene.room.undo:
            return []
        self._typed_in = self._turn
        return [self.scene.type(seat, actions.Draft(self._word))]

    def ticks(self) -> bool:
        return self.lines.view.deadline is not None

    def heading(self) -> str:
        return self.lines.setting()

    def above(self, now: float) -> Text:
        self._follow_the_table()
        if self._buzzers and self.lines.view.buzz is None:
            self._number = ""
        return look.stack(
            [
                *drawing.scores(self.lines, self._buzzers),
                Text(),
                *drawing.mat(self.lines, now),
                drawing.time_left(self.lines, now),
            ]
        )

    def below(self, now: float) -> Text:
        lines, state = self.lines, self.lines.view.state
        status = look.fit(self._status(), look.WIDTH, centred=True)
        typist = self._typist() if self._racing else lines.revealer()
        need = None if typist is None else state.need(typist)
        return look.stack([status, *drawing.field(lines, self._word, need)])

    def _status(self) -> Text:
        lines, state = self.lines, self.lines.view.state
        seat = state.claim.seat if state.claim else None
        if lines.is_voting():
            words = lines.say("status.vote", word=state.word)
        elif state.phase == "over":
            seat = state.finalists[0]
            words = f"★ {lines.say('status.won', seat)} ★"
        elif state.phase == "reveal" and state.claim:
            whose = "" if lines.revealer() is None else "_shared" if self._buzzers else "_mine"
            words = lines.say(f"status.reveal{whose}", seat, letters=state.claim.letters)
        elif not self._racing:
            seat = state.roller
            words = lines.say("status.next" if state.rolls else "status.ready", seat)
        elif (self._buzzers or self._number) and self._caller() is not None:
            seat = self._caller()
            words = f"{lines.say('status.buzzed', seat)} {self._number}"
        elif state.claim:
            letters = state.claim.letters
            key = {None: "impossible", SHORTEST: "unbeatable"}.get(letters, "counting")
            if not self._buzzers and seat == self._caller():
                whose = "team" if lines.team_mate_speaks(state.claim.seat) else "mine"
                key = f"counting_{whose}" if letters else f"impossible_{whose}"
            words = lines.say(f"status.{key}", seat, letters=letters)
        else:
            words = lines.say("status.search_buzz" if self._buzzers else "status.search")
        return Text(words, f"bold {look.IVORY if seat is None else look.colour(self.scene, seat)}")

    def keys(self) -> Iterator[Key]:
        view = self.lines.view
        if self.lines.revealer() is not None:
            yield self.key("enter", "reveal")
        elif self._racing and any(view.highest[seat] for seat in self.scene.people):
            if self._caller() is None:
                yield self.key(" ".join([*self._buzzers.values()][:4]), "buzz")
            else:
                yield self.key("3-9" if self._buzzers and not self._number else "enter", "announce")
            if view.impossible_at is not None:
                yield self.key("!", "impossible")
                yield self.key("?", "give_up")
        elif self.lines.is_voting():
            yield self.key("delete", "refuse_word")
        elif self.lines.thrower() is not None or view.ballot:
            yield self.key("space", "roll")
        if view.result and view.result.can_appeal and self.scene.people:
            yield self.key("+", "accept")
        if self.lines.conceder() is not None:
            yield self.key("delete", "concede")

    def press(self, key: str) -> Messages:
        self._follow_the_table()
        lines = self.lines
        if (seat := lines.revealer()) is not None:
            if key != "enter":
                return self._type(seat, key)
            self._has_shown = True
            return lines.command(self._word)
        if not self._racing:
            # Not Enter or a hyphen, which may be the end of a word typed too late.
            said = {" ": "", "+": "+", "delete": "-"}.get(key)
            return [] if said is None else lines.between_rolls(said)
        if key == "?":
            return lines.give_up()
        for seat, buzzer in self._buzzers.items():
            if key.upper() == buzzer and seat in lines.view.buzzers:
                self._number = ""
                return [self.scene.act(seat, actions.Buzz())]
        caller = self._caller()
        if caller is None and (digit(key) or key == "!"):
            raise Refused("terminal_buzz")
        return [] if caller is None else self._speak(caller, key)

    def _speak(self, seat: int, key: str) -> Messages:
        """One digit from 3 to 9 is said at once. A larger number, which risks more, needs Enter."""
        if self._buzzers:
            key = digit(key) or key
        if key.isdecimal():
            self._number = (self._number + key)[-3:]
            if len(self._number) > 1 or int(key) < SHORTEST:
                return [self.scene.act(seat, actions.Hold())] if self._buzzers else []
        elif key == "backspace" and self._number:
            self._number = ""
            return []
        elif key not in ("enter", "!"):
            return [] if self._buzzers else self._type(seat, key)
        number, self._number = self._number, ""
        if key == "!":
            return self.lines.call(seat, key)
        if not number and not self._word:
            return []
        self.lines.refuse_if_team_mate_speaks(seat)
        letters = int(number) if number else len(fold(self._word))
        return [self.scene.act(seat, actions.Announce(letters, self._word))]

    def _type(self, seat: int, key: str) -> Messages:
        before = self._word
        if key == "backspace":
            self._word = self._word[:-1]
        elif key in ("ctrl+u", "ctrl+w"):
            self._word = ""
        elif len(key) == 1 and (key.isalpha() or (self._word and key in "-'’ ")):
            self._word = (self._word + key)[:MAX_TYPED]
        else:
            return []
        self._typed_in = self._turn
        if not self._has_shown:
            self.lines.note_words(seat, before, self._word)
        return [self.scene.type(seat, actions.Draft(self._word))]


PANEL = MotPanel
