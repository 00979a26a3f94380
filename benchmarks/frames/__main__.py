"""Frame times in Chromium with its CPU slowed, for the released client and for this one.

    python -m benchmarks.frames

The same moves are played on the released client, on this one with a server, and on the static
site. A round takes each in turn, in a new page, and ratios are taken within a round. The release
has no static site, so the site is compared with the released client on its server.

A frame's time is the gap between two animation frames. "Busy" is the CPU time of the page's thread.
"Drawn" runs from making a move until the page shows all of it, which shorter frames may delay.
The same page at rest shows how much is the machine's.
"""

import time
from collections.abc import Callable, Iterator
from statistics import geometric_mean, median

import click
from playwright.sync_api import sync_playwright

from benchmarks.frames.clients import RELEASE, RELEASED, SERVER, SITE, clients
from benchmarks.frames.moments import AT_REST, GAMES, Frames, Phone
from tests.browser import chromium

BUDGET_MS = 50
CLIENTS = (RELEASED, SERVER, SITE)

Round = dict[str, dict[str, Frames]]  # by client, then by moment


def longest(frames: Frames) -> float:
    return max(frames.gaps)


def busy(frames: Frames) -> float:
    return frames.busy_ms


def drawn(frames: Frames) -> float:
    return frames.drawn_ms


FIGURES = {"longest frame": longest, "busy": busy, "drawn": drawn}


def by_moment(rounds: list[Round]) -> Iterator[str]:
    """Each cell is for the released client, the server and the site."""
    titles = [f"{name.capitalize()}, ms" for name in FIGURES]
    titles += [f"Over {BUDGET_MS} ms", "Long, by Chromium's count"]
    yield _row(f"Moment ({', '.join(CLIENTS).lower()})", *titles)
    yield "|---" * (1 + len(titles)) + "|"
    for moment in rounds[0][RELEASED]:
        runs = [[each[client][moment] for each in rounds] for client in CLIENTS]
        columns: tuple[list[float], ...] = (
            *([median(map(figure, run)) for run in runs] for figure in FIGURES.values()),
            [sum(gap > BUDGET_MS for frames in run for gap in frames.gaps) for run in runs],
            [sum(len(frames.long) for frames in run) for run in runs],
        )
        yield _row(moment, *(", ".join(f"{n:.0f}" for n in column) for column in columns))


def ratios(rounds: list[Round], client: str, figure: Callable[[Frames], float]) -> list[float]:
    """By round, the geometric mean over the moves of this client's figure to the release's."""
    return [
        geometric_mean(figure(ours) / figure(theirs) for ours, theirs in pairs(each, client))
        for each in rounds
    ]


def pairs(found: Round, client: str) -> Iterator[tuple[Frames, Frames]]:
    """Each move that both clients drew. Dice that all show one face are picked before the tap."""
    for moment, ours in found[client].items():
        theirs = found[RELEASED][moment]
        if ours.drawn_ms and theirs.drawn_ms and not moment.endswith(AT_REST):
            yield ours, theirs


def verdicts(rounds: list[Round]) -> Iterator[str]:
    moves = len(rounds) * sum(not moment.endswith(AT_REST) for moment in rounds[0][RELEASED])
    for client in (SERVER, SITE):
        compared = sum(1 for each in rounds for _ in pairs(each, client))
        yield f"{client}: {compared} of {moves} moves changed both pages, and are compared"
        for name, figure in FIGURES.items():
            found = ratios(rounds, client, figure)
            spread = f"{median(found):.2f} ({min(found):.2f}–{max(found):.2f})"
            unclear = (
                "UNDECIDED, the rounds disagree" if min(found) <= 1 else "SLOWER in every round"
            )
            verdict = "no slower" if median(found) <= 1 else unclear
            yield f"{client} ÷ released, {name}: {spread}, {verdict}"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--minutes", default=8.0, help="No round starts that would end later, but the first.")
@click.option("--runs", default=10, help="The most rounds.")
@click.option("--slowdown", default=4)
@click.option("--release", default=RELEASE, help="The commit to compare with.")
def main(minutes: float, runs: int, slowdown: int, release: str) -> None:
    rounds: list[Round] = []
    end, slowest = time.monotonic() + 60 * minutes, 0.0
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        clients(browser, release) as parties,
    ):
        while not rounds or (len(rounds) < runs and time.monotonic() + slowest < end):
            started, first = time.monotonic(), len(rounds) % len(CLIENTS)
            found: Round = {client: {} for client in CLIENTS}
            for name, game in GAMES.items():
                for client in CLIENTS[first:] + CLIENTS[:first]:
                    with parties[client]() as party:
                        for moment, frames in game(Phone(party, slowdown)):
                            found[client][f"{name}: {moment}"] = frames
            rounds.append(found)
            slowest = max(slowest, time.monotonic() - started)
    click.echo("\n".join([f"Medians of {len(rounds)} rounds.", "", *by_moment(rounds), ""]))
    click.echo("\n".join(verdicts(rounds)))


if __name__ == "__main__":
    main()
