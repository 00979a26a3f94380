"""What is refused is freed at once. A server's full collections count objects, not their sizes."""

import asyncio
import gc
import sys

import pytest

from tests.web.hosted import eventually

LARGE = 300_000


@pytest.fixture
def large_garbage():
    """Gives the sizes of the large texts that only a collection would free."""

    def sizes():
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        held = gc.get_referents(*gc.garbage)
        gc.garbage.clear()
        texts = (each for each in held if isinstance(each, str | bytes | bytearray))
        return [size for size in map(sys.getsizeof, texts) if size >= LARGE]

    gc.collect()
    gc.disable()
    yield sizes
    gc.enable()


@pytest.mark.parametrize("missing", [0, 1], ids=["whole", "cut short"])
@pytest.mark.parametrize("path", ["api/tables", "api/replay"])
async def test_a_refused_upload(hosted, large_garbage, path, missing):
    _, writer = await asyncio.open_connection("127.0.0.1", hosted.context.port)
    head = f"POST /{path} HTTP/1.1\r\nHost: x\r\nContent-Length: {3 * LARGE + missing}\r\n\r\n"
    writer.write(head.encode() + b"{" * 3 * LARGE)
    await writer.drain()
    refusals = hosted.context.metrics.refusals
    if missing:
        writer.write_eof()
    await eventually(lambda: refusals.collect()[0].samples)
    writer.close()
    await eventually(lambda: not hosted.context.guards.connections.total)
    assert not large_garbage()


async def test_a_sockets_last_message(hosted, large_garbage):
    [ana] = await hosted.lobby("mot", "Ana")
    assert (await ana.ask("configure", settings={"language": "x" * LARGE}))["type"] == "error"
    for client in hosted.runner.live_tables[ana.code].clients:
        client.listener.__self__.abort()
    await eventually(lambda: not hosted.context.guards.sockets.total)
    assert not large_garbage()
