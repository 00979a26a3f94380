"""What a simulation found."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Rate(Struct, frozen=True):
    count: int
    total: int

    @property
    def share(self) -> float:
        return self.count / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0 and 1."""
        padded = self.total + _Z**2
        centre = (self.count + _Z**2 / 2) / padded
        half = _Z * sqrt(self.count * (1 - self.share) + _Z**2 / 4) / padded
        return (centre - half if self.count else 0.0, centre + half if self.share < 1 else 1.0)


class Game(Struct, frozen=True):
    """One game. `seats`, `order` and `scores` are by bot, and `winner` is a bot's index."""

    seats: tuple[int, ...]
    order: tuple[int, ...]  # 0 for the bot that played first
    scores: tuple[Mapping[str, int], ...]
    winner: int | None
    ending: str
    throws: int


@dataclass(frozen=True)
class Simulation:
    game: str
    bots: tuple[str, ...]
    options: Mapping[str, object]
    seed: int
    games: tuple[Game, ...] = field(repr=False)
    seconds: float = field(compare=False)

    @cached_property
    def wins(self) -> list[Rate]:
        """In the order of `bots`."""
        return self._rates(Counter(game.winner for game in self.games))

    @cached_property
    def wins_by_order(self) -> list[Rate]:
        """For whoever played first, second, and so on."""
        won = (game.order[game.winner] for game in self.games if game.winner is not None)
        return self._rates(Counter(won))

    @property
    def no_winner(self) -> Rate:
        return Rate(len(self.games) - sum(rate.count for rate in self.wins), len(self.games))

    @property
    def endings(self) -> dict[str, Rate]:
        """Most frequent first."""
        counts = Counter(game.ending for game in self.games)
        return {ending: Rate(count, len(self.games)) for ending, count in counts.most_common()}

    @property
    def games_per_second(self) -> float:
        return len(self.games) / self.seconds

    def _rates(self, counts: Mapping[int | None, int]) -> list[Rate]:
        return [Rate(counts.get(index, 0), len(self.games)) for index in range(len(self.bots))]
