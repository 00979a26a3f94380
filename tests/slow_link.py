"""A relay on loopback that delays every byte, both ways."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def slow_link(port, seconds):
    """Gives the URL by which the server on this port is that far away."""
    relays = set()

    async def carry(reader, writer):
        queue = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await queue.get()
                await asyncio.sleep(due - time.monotonic())
                if not data:
                    return writer.close()
                writer.write(data)

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                queue.put_nowait((time.monotonic() + seconds, data))
        queue.put_nowait((0, b""))
        await delivering

    async def relay(reader, writer):
        relays.add(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        await asyncio.gather(*relays)
