"""The download's window, and the other programs that it opens: a terminal and a browser."""

import os
import shutil
import subprocess
import sys
import threading
import webbrowser

import click

from toutcourt.errors import Refused

# Each with the flag that comes before a command. The first two stand for the user's own choice.
TERMINALS = {
    "xdg-terminal-exec": [],
    "x-terminal-emulator": ["-e"],
    "ptyxis": ["--"],
    "gnome-terminal": ["--"],
    "kgx": ["--"],
    "konsole": ["-e"],
    "xfce4-terminal": ["-x"],
    "mate-terminal": ["-x"],
    "alacritty": ["-e"],
    "kitty": [],
    "foot": [],
    "xterm": ["-e"],
}
_HAS_OWN_WINDOW = sys.platform in ("win32", "darwin")


def is_missing() -> bool:
    """Windows and macOS give a program a window. A file manager on Linux does not."""
    return not _HAS_OWN_WINDOW and _has_a_display() and not any(map(os.isatty, range(3)))


def start_again_in_a_terminal() -> None:
    name = next(filter(shutil.which, TERMINALS), None)
    if name is None:
        raise Refused("desktop_no_terminal", program=sys.executable)
    _start(name, *TERMINALS[name], sys.executable)


def open_in_browser(url: str) -> None:
    if _HAS_OWN_WINDOW:
        # Not a daemon, since a second double click ends as soon as it has asked.
        threading.Thread(target=webbrowser.open, args=(url,)).start()
        return
    # Without a display, a text browser would take over the terminal.
    wanted = [os.environ.get("BROWSER", ""), *(["xdg-open"] if _has_a_display() else [])]
    if browser := next(filter(shutil.which, wanted), None):
        _start(browser, url)


def _has_a_display() -> bool:
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def _start(*command: str) -> None:
    """It outlives this program, and must load the system's libraries and not the download's."""
    environment = os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    nowhere = subprocess.DEVNULL
    subprocess.Popen(
        command,
        env=environment,
        stdin=nowhere,
        stdout=nowhere,
        stderr=nowhere,
        start_new_session=True,
    )


if sys.platform == "win32":
    import ctypes

    _STANDARD_OUTPUT, _ESCAPE_CODES = -11, 4

    def prepare(title: str) -> None:
        """An older console shows the QR code's colours only if asked to."""
        kernel, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
        kernel.SetConsoleTitleW(title)
        kernel.GetStdHandle.restype = ctypes.c_void_p
        console = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_OUTPUT))
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value | _ESCAPE_CODES)

    def is_ours_alone() -> bool:
        """Whether the window closes with us. The download is two processes: one unpacks it."""
        return 0 < ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 3)(), 3) <= 2

else:

    def prepare(title: str) -> None:
        if sys.stdout.isatty():
            click.echo(f"\x1b]0;{title}\x07", nl=False)

    def is_ours_alone() -> bool:
        return False
