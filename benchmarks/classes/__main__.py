"""Classes of 60 behind one address, with the default limits: `python -m benchmarks.classes`.

Tables of four play the same game on the same server at the same time. It exits with 1 if anything
is refused, if the classes' p99 from the last answer to the reveal is over twice theirs, or if
thirty pupils are not seated within a minute.
"""

import asyncio
import gc
import tempfile
import time
from random import Random

import aiohttp
import click

from benchmarks.classes.room import Room
from benchmarks.classes.visit import first_visit
from tests.serving import Server
from toutcourt.web import process

SMALL = 4
SEATING = 30
SEATING_SECONDS = 60
MOST_RATIO = 2


def percentile(delays: list[float], share: float) -> float:
    return 1000 * sorted(delays)[round(share * (len(delays) - 1))]


async def measure(url: str, classes: int, seats: int, rolls: int, with_files: bool) -> bool:
    rng = Random(1)
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        files = await first_visit(http)
        started = time.perf_counter()
        await Room(http, rng).open(SEATING, files)
        seating = time.perf_counter() - started
        print(f"{SEATING} pupils load {len(files)} files each and sit down in {seating:.1f} s")

        large, small = ([Room(http, rng) for _ in range(classes)] for _ in range(2))
        started = time.perf_counter()
        await asyncio.gather(*(room.open(seats, files if with_files else []) for room in large))
        print(f"{classes} classes of {seats} are seated in {time.perf_counter() - started:.1f} s")
        await asyncio.gather(*(room.open(SMALL, []) for room in small))
        gc.disable()  # or the client's own pauses would be charged to the server
        await asyncio.gather(*(room.play(rolls) for room in (*large, *small)))
        gc.enable()

    p99 = {}
    for size, rooms in ((seats, large), (SMALL, small)):
        delays = [delay for room in rooms for delay in room.delays]
        p50, p99[size] = percentile(delays, 0.5), percentile(delays, 0.99)
        print(f"{size} seats, {len(delays)} reveals: p50 {p50:.1f} ms, p99 {p99[size]:.1f} ms")
    ratio = p99[seats] / p99[SMALL]
    print(f"p99 of {seats} seats over p99 of {SMALL}: {ratio:.2f} (target: {MOST_RATIO} at most)")
    return ratio <= MOST_RATIO and seating <= SEATING_SECONDS


@click.command(help=__doc__)
@click.option("--classes", type=click.IntRange(1, 10), default=10, show_default=True)
@click.option("--seats", type=click.IntRange(SMALL + 1, 60), default=60, show_default=True)
@click.option("--rolls", type=click.IntRange(1, 49), default=30, show_default=True)
@click.option("--files/--no-files", default=True, help="Whether every pupil loads the page.")
def main(classes: int, seats: int, rolls: int, files: bool) -> None:
    with (
        tempfile.TemporaryDirectory(prefix="toutcourt-benchmark-") as folder,
        Server(folder) as server,
        asyncio.Runner(loop_factory=process.new_loop) as runner,
    ):
        raise SystemExit(not runner.run(measure(server.url, classes, seats, rolls, files)))


if __name__ == "__main__":
    main()
