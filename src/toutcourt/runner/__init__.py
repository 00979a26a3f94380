"""Live tables: the part that waits for people, clocks, bots and the disk.

It knows no transport, and starts no thread or process: see `needs.py`.
"""

from toutcourt.runner.audience import Client
from toutcourt.runner.runner import Runner

__all__ = ["Client", "Runner"]
