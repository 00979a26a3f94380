"""How long a table stops when the server of one of its players is killed."""

import time

from tests.serving import Device, Server
from toutcourt.table.identity import new_token


async def failover(doomed: Server, survivor: Server) -> float:
    """Seconds until the cut-off player, who reconnects at once, has interrupted a countdown."""
    token = new_token()
    code = survivor.open_table("mot", token)
    with doomed:
        async with Device(survivor.url, code, token) as ana, Device(doomed.url, code) as bo:
            await ana.do("sit", name="Ana")
            await bo.do("sit", name="Bo")
            await ana.do("start")
            await ana.act(0, "roll")
            await ana.act(0, "announce", letters=30)
            killed_at = time.perf_counter()
            doomed.kill()
            bo.url = survivor.url
            await bo.connect()
            await bo.until(lambda: not bo.room["pause"])
            answer = await bo.act(1, "announce", letters=5)
            assert answer["type"] == "update", answer
            return time.perf_counter() - killed_at
