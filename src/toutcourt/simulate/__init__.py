"""Bots playing many seeded games: who wins, how, and what each variant changes."""

from toutcourt.simulate.report import to_html
from toutcourt.simulate.results import Game, Rate, Simulation
from toutcourt.simulate.running import run, run_variants
from toutcourt.simulate.spreadsheet import to_csv

__all__ = ["Game", "Rate", "Simulation", "run", "run_variants", "to_csv", "to_html"]
