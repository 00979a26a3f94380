"""A word bot in a player's seat. It follows its plan as the table's own bots follow theirs."""

from random import Random

from toutcourt.mot import actions, rules
from toutcourt.mot.bots import Plan
from toutcourt.mot.settings import MAX_TYPED, Settings
from toutcourt.mot.simulation import Thinker
from toutcourt.mot.timing import FIRST_ROLL_SECONDS, REACTION_SECONDS
from toutcourt.mot.view import Ballot, MotView
from toutcourt.simulate.arena import Intent, Sight


class WordPilot:
    def __init__(self, think: Thinker) -> None:
        self._think = think
        self._rng = Random()
        self._roll = -1
        self._rolled_at = 0.0
        self._plan = Plan((), None)

    def __call__(self, sight: Sight) -> Intent | None:
        view: MotView = sight.view
        settings: Settings = sight.settings
        state, seat = view.state, sight.seat
        if view.ballot:
            return _vote(view, view.ballot, seat)
        if view.throwers == [seat]:  # otherwise a person chooses when to go on
            return Intent(view.since + FIRST_ROLL_SECONDS * settings.bot_pace, actions.Roll())
        if state.phase not in ("search", "countdown", "reveal") or seat not in state.playing:
            return None
        if state.rolls != self._roll:
            self._roll, self._rolled_at = state.rolls, view.since
            self._plan = self._think(settings.dictionary(), state.need(seat), self._rng)
        if state.phase == "search":
            self._rolled_at = view.since  # which a pause moves
        if state.phase == "reveal":
            return self._reveal(view, settings, seat)
        return None if view.buzz else self._call(view, settings, seat)

    def _reveal(self, view: MotView, settings: Settings, seat: int) -> Intent | None:
        claim = view.state.claim
        if claim is None or claim.seat != seat:
            return None
        words = [idea.word for idea in self._plan.ideas if idea.letters == claim.letters]
        wait = min(REACTION_SECONDS * settings.bot_pace, settings.grace_seconds / 2)
        # With none, it announced in an earlier run, and the table shows the word that it kept.
        return Intent(view.since + wait, actions.Reveal(words[0][:MAX_TYPED])) if words else None

    def _call(self, view: MotView, settings: Settings, seat: int) -> Intent | None:
        plan, pace = self._plan, settings.bot_pace
        if view.gave_up and seat not in view.gave_up and view.state.phase == "search":
            pace = 0  # nobody should have to wait for a bot's search
        earliest = view.since + REACTION_SECONDS * pace
        allowed = rules.numbers(view.state, seat)
        calls = [
            Intent(
                max(earliest, self._rolled_at + idea.at * pace),
                actions.Announce(idea.letters, idea.word[:MAX_TYPED]),
            )
            for idea in plan.ideas
            if idea.letters in allowed
        ]
        if plan.impossible_at is not None and view.impossible_at is not None:
            at = max(view.impossible_at, self._rolled_at + plan.impossible_at * pace)
            calls.append(Intent(at, actions.Impossible()))
        if not calls and not pace:
            return Intent(0, actions.GiveUp())
        # Of the ideas that it has by then, the shortest.
        return min(reversed(calls), key=lambda call: call.at, default=None)


def _vote(view: MotView, ballot: Ballot, seat: int) -> Intent | None:
    """It has no opinion, and cannot abstain. So it waits for the others, and backs the majority."""
    if seat not in ballot.voters or seat in ballot.votes or not ballot.votes:
        return None
    vote = actions.Vote(2 * sum(ballot.votes.values()) > len(ballot.votes))
    if len(ballot.votes) == len(ballot.voters) - 1:
        return Intent(0, vote)
    return None if view.deadline is None else Intent((view.since + 3 * view.deadline) / 4, vote)
