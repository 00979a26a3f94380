"""The daily Solo: the same dice for everybody on a date, and its score.

Nothing here may change, since past days can be played and devices keep the moves of their games.
Each die is a hash of the date and of its place in the game, so no choice shifts the later dice.
"""

from collections import defaultdict
from datetime import date
from hashlib import sha256
from itertools import pairwise

from msgspec import Struct

from toutcourt.director import News
from toutcourt.errors import Refused
from toutcourt.game import Outcome
from toutcourt.record import make_record
from toutcourt.versailles import review, rules, solo
from toutcourt.versailles.events import BuyLand, Faces, Move, Options, Place, Reroll, Rolled
from toutcourt.versailles.play import CourtPlay, advance, opening
from toutcourt.versailles.position import digits
from toutcourt.versailles.review import Review
from toutcourt.versailles.state import FACES, State

OPTIONS = Options(rounds=5, target=10)
FOR_DECISIONS, FOR_WINNING = 80, 20
THROW = "t"


class Score(Struct, frozen=True):
    points: int
    most: int
    decisions: int  # the points for them
    won: bool
    given_away: float  # in chance of winning
    by_round: list[float | None]  # likewise, or None once the game is lost
    winnable: bool  # whether the solver wins with this day's dice
    review: Review


class Game:
    """One player's game on one day. `played` spells its moves, and is enough to rebuild it."""

    def __init__(self, day: date, played: str = "") -> None:
        self.play: CourtPlay = opening(rules.start(OPTIONS, 1), 0)
        self._day = day
        self._words: list[str] = []
        self._turn = self._rerolls = 0  # placements in this round, and rerolls in this turn
        for word in played.split():
            legal = {_spell(move): move for move in rules.legal(self.play.state, 0)}
            if word not in legal and (word, self.play.state.phase) != (THROW, "throw"):
                raise Refused("not_this_daily")
            self.do(legal.get(word))

    @property
    def played(self) -> str:
        return " ".join(self._words)

    def do(self, move: Move | None) -> News:
        """A move, or with none a throw. Dice that are picked up are thrown at once."""
        state = self.play.state
        news: News = []
        if move:
            move = review.as_listed(state, move)
            self.play, news = advance(self.play, move, 0)
        if isinstance(move, Reroll):
            self._rerolls += 1
        elif move:
            same_round = self.play.state.round == state.round
            self._turn, self._rerolls = (self._turn + 1) * same_round, 0
        if move is None or isinstance(move, Reroll):
            self.play, thrown = advance(self.play, self._throw(self.play.state), 0)
            news = [*news, *thrown]
        self._words.append(_spell(move) if move else THROW)
        return news

    def _throw(self, state: State) -> Rolled:
        key = f"versailles/{self._day.isoformat()}/{state.round}/{self._turn}/{self._rerolls}"
        due = state.to_throw
        return Rolled(_faces(f"{key}/own", due.own), _faces(f"{key}/white", due.white))


def _faces(key: str, count: int) -> Faces:
    lots = (sha256(f"{key}/{die}".encode()).digest() for die in range(count))
    return tuple(FACES[int.from_bytes(lot) % len(FACES)] for lot in lots)


def _spell(move: Move) -> str:
    match move:
        case Place():
            return f"p{move.face}"
        case Reroll():
            return f"r{digits(move.own)}-{digits(move.white)}"
        case BuyLand():
            return "b"
    return f"f{move.take[0]}{move.amount or ''}"


def perfect_game(day: date) -> Game:
    """The solver's, which sees no die before it is thrown."""
    game = Game(day)
    while (state := game.play.state).phase != "over":
        game.do(None if state.phase == "throw" else solo.best_move(state))
    return game


def score(day: date, played: str) -> Score:
    """Each point of chance given away costs one of the points for decisions."""
    play = Game(day, played).play
    if play.state.phase != "over":
        raise Refused("daily_not_over")
    found = review.review(make_record("versailles", ["Solo"], OPTIONS, play.events))
    costs: dict[int, float] = defaultdict(float)
    for before, after in pairwise(found.points):
        if after.cause == "decision" and before.chances[0]:
            costs[after.round] += max(0, before.chances[0] - after.chances[0])
    by_round = [costs.get(number + 1) for number in range(OPTIONS.rounds)]
    given_away, won = sum(costs.values()), bool(found.winners)
    decisions = max(0, FOR_DECISIONS - round(100 * given_away))
    winnable = rules.outcome(perfect_game(day).play.state) == Outcome((0,))
    points, most = decisions + FOR_WINNING * won, FOR_DECISIONS + FOR_WINNING
    return Score(points, most, decisions, won, given_away, by_round, winnable, found)
