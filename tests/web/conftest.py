from contextlib import AsyncExitStack
from ipaddress import ip_network

import pytest

from tests.web.hosted import Hosted
from toutcourt.web.server import running
from toutcourt.web.settings import Limits, Settings


@pytest.fixture
async def serve(tmp_path):
    """Starts servers on loopback. Keywords are settings or limits."""
    async with AsyncExitStack() as servers, AsyncExitStack() as devices:

        async def start(*, proxied=False, **given):
            limits = {name: given.pop(name) for name in Limits.__struct_fields__ if name in given}
            settings = Settings(
                **{"host": "127.0.0.1", "port": 0, "db": str(tmp_path / "games.db")} | given,
                trusted_proxies=(ip_network("127.0.0.1"),) if proxied else (),
                limits=Limits(**limits),
            )
            return Hosted(await servers.enter_async_context(running(settings)), devices)

        yield start


@pytest.fixture
async def hosted(serve):
    return await serve()
