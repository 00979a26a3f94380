"""What the word game asks of the keyboard, and the commands that answer."""

import math
from collections.abc import Iterator, Sequence

from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.mot import actions, rules
from toutcourt.mot.letters import fold
from toutcourt.mot.settings import MAX_TYPED
from toutcourt.mot.terminal.story import MotStory
from toutcourt.table.table import has_undo
from toutcourt.terminal.front import AfterBots, Messages


class MotLines(MotStory):
    _last_number: tuple[int, int, int] | None = None  # that was sent: its roll, seat and letters
    _reopened = ""  # the turn in which an undo took a shown word back

    def tell(self, news: News) -> Iterator[str]:
        if has_undo(news) and self.scene.play and self.view.state.phase == "reveal":
            self._reopened = self.scene.turn
        return super().tell(news)

    def count(self, now: float) -> int | None:
        view = self.view
        if view.state.phase != "countdown" or view.state.claim is None or view.deadline is None:
            return None
        now = view.buzz.since if view.buzz else now
        left = math.ceil((view.deadline - now) / self.scene.settings.count_seconds)
        return max(1, min(left, view.state.claim.letters or rules.IMPOSSIBLE_COUNT))

    def revealer(self) -> int | None:
        """The person at this keyboard who must now show a word."""
        state = self.view.state
        if state.phase != "reveal" or not state.claim or self.team_mate_speaks(state.claim.seat):
            return None
        return state.claim.seat if state.claim.seat in self.scene.people else None

    def thrower(self) -> int | None:
        """A person at this keyboard who may roll."""
        return next((seat for seat in self.view.throwers if seat in self.scene.people), None)

    def conceder(self) -> int | None:
        seat = self.view.result.conceder if self.view.result else None
        return seat if seat in self.scene.people else None

    def is_voting(self) -> bool:
        """Whether a vote is open that players on other devices share."""
        return self.scene.is_remote and self.view.ballot is not None

    def question(self) -> Sequence[str]:
        view, people = self.view, self.scene.people
        if (seat := self.revealer()) is not None:
            return [] if self.reflex() else [self.say("ask.reveal", seat)]
        if view.state.phase in ("search", "countdown"):
            highest = max((view.highest[seat] for seat in people), default=0)
            if not highest:
                return []
            if view.state.phase == "countdown":
                return [self.say("ask.interrupt", highest=highest)]
            return [self.say("ask.search" if len(people) == 1 else "ask.search_together")]
        if self.is_voting():
            return [self.say("ask.vote", word=view.state.word)]
        may_roll = self.thrower() is not None or view.ballot
        appeal = [self.say("ask.appeal")] if view.result and view.result.can_appeal else []
        return [*appeal, *([self.say("ask.roll")] if may_roll else [])]

    def reflex(self) -> Messages:
        if (seat := self.revealer()) is None or self._reopened == self.scene.turn:
            return []
        word = self.scene.private(seat).get("draft")
        return [self.scene.act(seat, actions.Reveal(word))] if word else []

    def command(self, line: str) -> Messages:
        if len(line) > MAX_TYPED:
            raise Refused("terminal_too_long", limit=MAX_TYPED)
        if (seat := self.revealer()) is not None:
            word = self._without_name(seat, line)
            self.note_words(seat, word)
            return [self.scene.act(seat, actions.Reveal(word))]
        if self.view.state.phase in ("roll", "over"):
            return self.between_rolls(line)
        if not line:
            return []
        if line == "?":
            return self.give_up()
        seat, said = self._speaker(line)
        return self.call(seat, said)

    def _without_name(self, seat: int, line: str) -> str:
        """Out of habit, a word may come after its player's name, as a number must."""
        typed, _, word = line.rpartition(" ")
        claim = self.view.state.claim
        fits = claim is not None and len(fold(word)) == claim.letters
        return word if fits and self.name(seat).casefold().startswith(typed.casefold()) else line

    def _speaker(self, line: str) -> tuple[int, str]:
        """Where several people play, a line starts with enough of a name to tell them apart."""
        people = self.scene.people
        if len(people) == 1:
            return people[0], line
        typed, _, said = line.rpartition(" ")
        names = {seat: self.scene.name(seat).casefold() for seat in people}
        seats = [seat for seat in people if names[seat] == typed.casefold()]
        seats = seats or [seat for seat in people if names[seat].startswith(typed.casefold())]
        if len(seats) != 1:
            raise Refused("terminal_who")
        return seats[0], said

    def call(self, seat: int, said: str) -> Messages:
        """A number, a word whose length is announced, or "!" for IMPOSSIBLE."""
        self.refuse_if_team_mate_speaks(seat)
        if said == "!":
            return [self.scene.act(seat, actions.Impossible())]
        claim, word = self.view.state.claim, "" if said.isdecimal() else said
        if word and claim and claim.seat == seat:
            self.note_words(seat, word)
            return [self.scene.act(seat, actions.Draft(word))]
        letters = len(fold(word)) if word else int(said)
        announce = self.scene.act(seat, actions.Announce(letters, word))
        if letters > self.view.highest[seat]:  # it will be refused, and must change no word
            return [announce]
        self.note_words(seat, word)
        before, self._last_number = self._last_number, (self.view.state.rolls, seat, letters)
        # Over a bad link the same number may be ahead of it. Then only the word will count.
        if word and self.scene.is_remote and before == self._last_number:
            return [self.scene.type(seat, actions.Draft(word)), announce]
        return [announce]

    def refuse_if_team_mate_speaks(self, seat: int) -> None:
        """The table would call a team mate's countdown this player's own."""
        if self.team_mate_speaks(seat):
            raise Refused("terminal_team_mate")

    def give_up(self) -> Messages:
        scene = self.scene
        given_up = [scene.act(seat, actions.GiveUp()) for seat in scene.people]
        if scene.is_remote or scene.room.house.mode == "phones":
            return given_up
        # Around one screen the host gives up for every device, a bot's too.
        return [AfterBots(act) if scene.has_own_bots else act for act in given_up[:1]]

    def between_rolls(self, said: str) -> Messages:
        """A plus accepts a refused word, a minus withdraws a good one, and nothing throws."""
        scene, view = self.scene, self.view
        if said == "+" and scene.people:
            return self._decide(accepted=True)
        if said == "-" and (conceder := self.conceder()) is not None:
            return [scene.act(conceder, actions.Concede())]
        # A roll also ends a vote that was left open in the browser.
        if view.ballot and said == ("-" if self.is_voting() else ""):
            return self._decide(accepted=False)
        if said or (thrower := self.thrower()) is None:
            raise Refused("nothing_to_dispute" if said == "-" else "not_due")
        return [scene.act(thrower, actions.Roll())]

    def _decide(self, *, accepted: bool) -> Messages:
        """One key speaks for everybody at this keyboard."""
        scene, people = self.scene, self.scene.people
        if scene.room.house.mode != "phones":
            return [scene.act(people[0], actions.ShowOfHands(accepted))]
        votes = [scene.act(seat, actions.Vote(accepted)) for seat in people]
        return [scene.act(people[0], actions.Appeal()), *votes]


LINES = MotLines
