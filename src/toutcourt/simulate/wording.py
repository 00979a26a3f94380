"""A simulation's figures and names in one language, for the terminal and the report."""

from dataclasses import dataclass

from toutcourt.i18n import numbers, translate
from toutcourt.simulate.results import Rate, Simulation
from toutcourt.text import printable


@dataclass(frozen=True)
class Wording:
    language: str

    def say(self, key: str, /, **values: object) -> str:
        return translate(self.language, f"simulate.{key}", **values)

    def number(self, value: float, decimals: int = 0) -> str:
        return numbers.number(value, self.language, decimals)

    def percent(self, share: float, decimals: int = 1) -> str:
        return numbers.percent(share, self.language, decimals)

    def interval(self, rate: Rate) -> str:
        low, high = rate.interval
        return self.say("interval", low=self.number(100 * low, 1), high=self.percent(high))

    def games(self, count: int) -> str:
        return self.say("games", count=count, number=self.number(count))


def bot_labels(simulation: Simulation) -> list[str]:
    """The bots' names without their modules, numbered where one comes several times."""
    names = [printable(name.rpartition(":")[2]) for name in simulation.bots]
    return [
        f"{name} {names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]
