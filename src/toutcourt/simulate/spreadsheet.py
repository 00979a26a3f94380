"""A simulation as CSV."""

import csv
import io

from toutcourt.simulate.results import Simulation
from toutcourt.text import printable

_FORMULA_STARTS = ("=", "+", "-", "@")


def to_csv(simulation: Simulation) -> str:
    """One row for each bot in each game. No cell can be taken for a formula."""
    names = [_as_text(name) for name in simulation.bots]
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    columns = ["game", "bot", "name", "seat", "order", "won", "ending", "throws"]
    writer.writerow([*columns, *simulation.games[0].scores[0]])
    for number, game in enumerate(simulation.games):
        for bot, name in enumerate(names):
            placed = [number, bot, name, game.seats[bot], game.order[bot]]
            won = int(game.winner == bot)
            writer.writerow([*placed, won, game.ending, game.throws, *game.scores[bot].values()])
    return sheet.getvalue()


def _as_text(cell: str) -> str:
    cell = printable(cell).strip()
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
