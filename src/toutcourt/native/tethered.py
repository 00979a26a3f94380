"""Running another program that must not outlive this process, even if this one is killed.

A small keeper process starts the program, and ends it when its pipe to this process closes.
"""

import asyncio
import ctypes
import multiprocessing
import signal
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

_GRACE_SECONDS = 2
_LONGEST_LINE = 2000
_PR_SET_PDEATHSIG = 1


@asynccontextmanager
async def tethered(
    command: Sequence[str], environment: Mapping[str, str]
) -> AsyncIterator[asyncio.Queue[str | None]]:
    """Gives the lines that the program prints, and then None if it ends by itself."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue()
    spawn = multiprocessing.get_context("spawn")
    (lifeline, our_end), (printed, their_end) = spawn.Pipe(duplex=False), spawn.Pipe(duplex=False)
    keeper = spawn.Process(
        target=_keep, args=(command, environment, lifeline, their_end), daemon=True
    )

    def pass_on(line: str | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(lines.put_nowait, line)

    with lifeline, their_end:
        keeper.start()
    threading.Thread(target=_read, args=(printed, pass_on), daemon=True).start()
    try:
        yield lines
    finally:
        our_end.close()
        await asyncio.to_thread(keeper.join, 5 * _GRACE_SECONDS)


def _read(printed: Any, pass_on: Callable[[str | None], None]) -> None:
    with printed, suppress(EOFError, OSError):
        while True:
            pass_on(printed.recv_bytes().decode(errors="replace").strip())
    pass_on(None)


# What follows runs in the keeper.


def _system_options() -> dict[str, Any]:
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NO_WINDOW}
    if sys.platform == "linux":  # it can end the program even if the keeper is killed too
        return {"preexec_fn": lambda: ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)}
    return {}


def _keep(
    command: Sequence[str], environment: Mapping[str, str], lifeline: Any, printed: Any
) -> None:
    over = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        # A signal that stops the server must not take the keeper away before its work is done.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: over.set())
    try:
        program = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            **_system_options(),
        )
    except OSError as error:
        printed.send_bytes(str(error).encode(errors="replace"))
        return

    def relay() -> None:
        assert program.stdout
        with suppress(OSError):
            while line := program.stdout.readline(_LONGEST_LINE):
                printed.send_bytes(line)
        over.set()

    def wait_for_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        over.set()

    for chore in (relay, wait_for_server):
        threading.Thread(target=chore, daemon=True).start()
    over.wait()
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(_GRACE_SECONDS)
    program.kill()
    program.wait()
