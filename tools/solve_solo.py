"""Rebuild the shipped Solo tables: `python tools/solve_solo.py [FOLDER]`."""

import time
from pathlib import Path

import click
import numpy as np

from toutcourt.cli.progress import progress_bar
from toutcourt.versailles import rules
from toutcourt.versailles.commands.odds import solving_threads
from toutcourt.versailles.events import Options
from toutcourt.versailles.solo import sheets
from toutcourt.versailles.solo.solution import DATA, SHIPPED, Solution

ROUNDS, BLITZ = 6, 4


@click.command(help="Solve Solo for targets 8 to 12, Blitz included, and save the tables.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=DATA)
def main(folder: Path) -> None:
    started = time.perf_counter()
    folder.mkdir(parents=True, exist_ok=True)
    opening = np.array([sheets.number(rules.start(Options(), 1).sheets[0])])
    for terms, name in SHIPPED.items():
        solution = Solution(terms)
        with progress_bar(f"Target {terms.target}") as progress, solving_threads() as threads:
            (full,) = solution.chances(ROUNDS, opening, progress, threads)
        # A round can bring nothing, so every position of a shorter game is solved by now.
        (blitz,) = solution.chances(BLITZ, opening)
        solution.save(folder / name)
        size = (folder / name).stat().st_size
        click.echo(f"{name}: {full:.12f}, Blitz {blitz:.12f}, {size // 1000} kB")
    click.echo(f"{time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    main()
