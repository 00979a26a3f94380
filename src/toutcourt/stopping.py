"""The ways in which a system asks a process to stop: a `kill`, a closed window, a shutdown."""

import asyncio
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker

_WINDOW_CLOSED = 2  # CTRL_CLOSE_EVENT. Logging off and shutting down have higher numbers.
_console_handlers: list[object] = []  # Windows calls these for as long as the process lives


def on_stop(stop: Callable[[], object], *, ctrl_c: bool, full_screen: bool = False) -> None:
    """Have the running loop call `stop`, once: a closing terminal hangs up several times.

    `nohup` is obeyed, except by a full screen, which would read its dead terminal for ever.
    """
    loop = asyncio.get_running_loop()
    pending = [stop]

    def stop_once() -> None:
        if pending:
            pending.pop()()

    def ask_loop(*_: object) -> None:
        with suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(stop_once)

    numbers = [signal.SIGTERM, signal.SIGINT] if ctrl_c else [signal.SIGTERM]
    if sys.platform == "win32":
        for number in (*numbers, signal.SIGBREAK):
            signal.signal(number, ask_loop)
        _on_console_closing(ask_loop)
    else:
        if full_screen or signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            numbers.append(signal.SIGHUP)
            _shield_resource_tracker()
        for number in numbers:
            loop.add_signal_handler(number, stop_once)


if sys.platform == "win32":

    def _on_console_closing(stop: Callable[[], None]) -> None:
        import ctypes

        def handle(event: int) -> bool:
            if event >= _WINDOW_CLOSED:
                stop()
                # Windows ends the process as soon as this thread returns, or else after 5 s.
                threading.Event().wait()
            return False

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle)
        _console_handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)

else:

    def _shield_resource_tracker() -> None:
        """A hangup would kill multiprocessing's helper, and the clean stop would log tracebacks."""
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP})
        with suppress(OSError):
            resource_tracker.ensure_running()  # it inherits the mask
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
