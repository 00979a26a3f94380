"""Windows' way of accepting connections, on whichever loop the tests run."""

import asyncio
import errno
import socket

from tests.serving import PATIENCE
from toutcourt.web.accepting import accept_one_by_one


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hello")
        transport.close()


async def test_an_accept_that_fails_leaves_the_listener_open(monkeypatch):
    loop = asyncio.get_running_loop()
    failures = [ConnectionResetError(), OSError(errno.EINVAL, "The network name is gone")]
    sock_accept = loop.sock_accept

    async def fail_at_first(listener):
        if failures:
            raise failures.pop()
        return await sock_accept(listener)

    monkeypatch.setattr(loop, "sock_accept", fail_at_first)
    listener = socket.create_server(("127.0.0.1", 0))
    accepting = accept_one_by_one(listener, Greeter)
    async with asyncio.timeout(PATIENCE):
        for _ in range(2):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            assert await reader.read() == b"hello"
            writer.close()
    accepting.cancel()
    await asyncio.wait([accepting])
    assert not failures and listener.fileno() == -1
