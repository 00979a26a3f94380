"""Who wins a race when one player is far away: `python -m benchmarks.race --help`."""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from statistics import median

import click

from tests.serving import Device, Server
from tests.slow_link import slow_link
from toutcourt.table.identity import new_token

_TARGET = 0.95
_TOGETHER = 10


async def _keep_reading(device: Device) -> None:
    """As a browser does, so that pings are answered at once."""
    with suppress(ConnectionError):
        while True:
            await device.receive()


async def _trial(server: Server, far_url: str, first: int, lead: float) -> tuple[bool, float]:
    """Whether seat `first` won, and how long seat 0, which is near, waited for its answer."""
    token = new_token()
    code = await asyncio.to_thread(server.open_table, "mot", token)
    async with AsyncExitStack() as stack:
        near = await stack.enter_async_context(Device(server.url, code, token))
        await near.do("sit", name="Near")
        far = await stack.enter_async_context(Device(far_url, code))
        await far.do("sit", name="Far")
        stack.callback(asyncio.create_task(_keep_reading(far)).cancel)
        await near.do("start")
        await near.act(0, "roll")
        await asyncio.sleep(2)
        action = {"type": "announce", "letters": 9}

        async def far_announces() -> None:
            await asyncio.sleep(0 if first else lead)
            await far.send({"type": "act", "seat": 1, "turn": near.play["turn"], "action": action})

        sending = asyncio.create_task(far_announces())
        await asyncio.sleep(lead if first else 0)
        sent_at = time.perf_counter()
        await near.act(0, "announce", letters=9)
        waited = time.perf_counter() - sent_at
        await sending
        return near.play["view"]["state"]["claim"]["seat"] == first, waited


async def _measure(server: Server, delay: float, lead: float, trials: int) -> bool:
    met = True
    async with slow_link(server.port, delay) as slow:
        for label, url, first in (
            ("The far player first", slow, 1),
            ("The near player first", slow, 0),
            ("Both at home", server.url, 0),
        ):
            results: list[tuple[bool, float]] = []
            while len(results) < trials:
                results += await asyncio.gather(
                    *(_trial(server, url, first, lead) for _ in range(_TOGETHER))
                )
            won, waited = sum(r[0] for r in results), median(r[1] for r in results)
            click.echo(f"{label}: wins {won} of {len(results)}; near waits {1000 * waited:.0f} ms")
            met &= won >= _TARGET * len(results)
    return met


@click.command(context_settings={"show_default": True})
@click.option("--delay", type=click.FloatRange(0, 2), default=0.3, help="Seconds, each way.")
@click.option("--lead", type=click.FloatRange(0, 2), default=0.1, help="Of the first, in seconds.")
@click.option("--trials", type=click.IntRange(10, 500), default=40)
def main(delay: float, lead: float, trials: int) -> None:
    """Two players announce the same number. Exits with 1 unless the first wins 95% of trials."""
    flags = ("--limit", "tables_per_minute=1000")
    with tempfile.TemporaryDirectory() as folder, Server(folder, *flags) as server:
        raise SystemExit(not asyncio.run(_measure(server, delay, lead, trials)))


if __name__ == "__main__":
    main()
