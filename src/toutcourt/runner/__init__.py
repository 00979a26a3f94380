"""Live tables: the part that waits for people, clocks, bots and the disk. It knows no HTTP.

async with Runner(open_store(path)) as runner:
    code = await runner.open_table(lobby.opening("mot", device))
    client = await runner.join(code, device, print)
    client.submit(messages.Sit(name="Ana"))
"""

from toutcourt.runner.room import Client
from toutcourt.runner.runner import Runner

__all__ = ["Client", "Runner"]
