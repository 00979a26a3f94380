"""Live tables: the part that waits for people, clocks, bots and the disk. It knows no HTTP.

Use it like this:

    async with Runner(open_store(path)) as runner:
        code = await runner.open_table(lobby.opening("mot", device))
        client = await runner.join(code, device, print)
        client.submit(messages.Sit(name="Ana"))
"""

from toutcourt.runner.audience import Client
from toutcourt.runner.runner import Runner

__all__ = ["Client", "Runner"]
