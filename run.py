#!/usr/bin/env python3
"""Set Tout Court up in `.venv`, then run it. This file needs only Python 3.8 and its library.

python3 run.py              serve the games and open the browser
python3 run.py test --quick run the tests that need no browser, PostgreSQL or proxy
python3 run.py test ...     run all the tests; further arguments go to pytest
python3 run.py bundle       build the download for this system into dist/, and check it
python3 run.py COMMAND ...  any toutcourt command, such as `play mot` or `--help`
"""

from __future__ import annotations

import hashlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
NEW_ENOUGH = f"import sys; sys.exit(sys.version_info < {OLDEST})"
# This runs in the environment's Python, which can read TOML. An extra may include others.
LIST_PACKAGES = r"""
import re, sys, tomllib
with open(sys.argv[1], "rb") as file:
    project = tomllib.load(file)["project"]
wanted = project["dependencies"] + project["optional-dependencies"][sys.argv[2]]
names = set()
for requirement in wanted:
    name, *extras = re.split(r"[\[,]", re.match(r"[\w.-]+(\[[\w,]+)?", requirement)[0])
    if name == project["name"]:
        wanted += [more for extra in extras for more in project["optional-dependencies"][extra]]
    else:
        names.add(name)
print(", ".join(sorted(names)))
"""

NO_PYTHON = """Tout Court needs Python 3.11 or later, and found none.
Get it from https://www.python.org/downloads/ (or: brew install python, winget install
Python.Python.3.13, apt install python3), then run this again."""
NO_PIP = """This Python has neither venv's installer nor pip 22.3 or later.
On Debian or Ubuntu: sudo apt install python3-venv. Then run this again."""
NO_INSTALL = "The installation failed, for the reason above. It needs the internet this once."


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0
    except OSError:
        return False


def find_python() -> list[str]:
    named = [[f"python3.{minor}"] for minor in range(20, OLDEST[1] - 1, -1)]
    for command in [[sys.executable], *named, ["python3"], ["py", "-3"], ["python"]]:
        if succeeds(*command, "-c", NEW_ENOUGH):
            return command
    sys.exit(NO_PYTHON)


def make_venv() -> None:
    python = find_python()
    # Debian's Python may lack ensurepip; the outer pip can then fill the environment.
    for flags in ([], ["--without-pip"]):
        if succeeds(*python, "-m", "venv", "--clear", *flags, VENV):
            return
    sys.exit(f"Could not create {VENV}. Is this folder writable?")


def find_pip() -> list[str]:
    outer = ["-m", "pip", "--python", str(PYTHON)]
    for pip in ([str(PYTHON), "-m", "pip"], [sys.executable, *outer], [*find_python(), *outer]):
        if succeeds(*pip, "--version"):
            return pip
    shutil.rmtree(VENV)
    sys.exit(NO_PIP)


def link_source() -> None:
    """Name the source by a relative path, which is ASCII whatever this folder is called.

    pip writes the whole path in UTF-8, and Python before 3.13 reads it in the system's code page.
    """
    for packages in ("Lib/site-packages", "lib/*/site-packages"):
        for link in VENV.glob(f"{packages}/*toutcourt*.pth"):
            if not link.read_bytes().isascii():
                link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="ascii")


def announce(extra: str, python: Path = PYTHON) -> None:
    listing = [str(python), "-c", LIST_PACKAGES, str(ROOT / "pyproject.toml"), extra]
    names = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.strip()
    news = f"pip will install these packages, and those that they need, into .venv: {names}."
    print(textwrap.fill(news, 80, break_on_hyphens=False), file=sys.stderr, flush=True)


def set_up(extra: str) -> None:
    """Install, unless this very `pyproject.toml` was installed from this very folder."""
    project = (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(os.fsencode(ROOT) + project).hexdigest()
    stamp = VENV / f"installed-{extra or 'play'}"
    link_source()  # pip may have been run by hand since
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Tout Court. This happens once.", file=sys.stderr, flush=True)
    if not succeeds(PYTHON, "-c", NEW_ENOUGH):
        make_venv()
    if extra:
        announce(extra)
    # Most modules are never used, so each is compiled at first use, if Python may keep the result.
    compiling = "--compile" if sys.dont_write_bytecode else "--no-compile"
    flags = ["--quiet", "--disable-pip-version-check", compiling]
    target = f".[{extra}]" if extra else "."
    command = [*find_pip(), "install", *flags, "--editable", target]
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(NO_INSTALL)
    link_source()
    stamp.write_text(wanted)


def hand_over(arguments: list[str], folder: Path | None = None) -> int:
    """Run the environment's Python to its end. `os.exec*` would not wait on Windows."""
    child = subprocess.Popen([str(PYTHON), *arguments], cwd=folder)
    # Ctrl+C and Ctrl+Break reach the child by themselves, and it should have the last word.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.SIG_IGN)
    else:
        for number in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda received, _: child.send_signal(received))
    status = child.wait()
    return status if status >= 0 else 128 - status  # as a shell reports a signal


def own_command() -> str:
    """What to type in place of `toutcourt`, which is not on the PATH."""
    usual = ("py", "python") if os.name == "nt" else ("python3", "python")
    words = [next(filter(shutil.which, usual), sys.executable), sys.argv[0]]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        set_up("test")
        sharing = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        return hand_over(["-m", "pytest", *sharing, *arguments[1:]], ROOT)
    if arguments[:1] == ["bundle"]:
        set_up("bundle")
        return hand_over(["-m", "tools.bundle", *arguments[1:]], ROOT)
    set_up("")
    os.environ["TOUTCOURT_PROGRAM"] = own_command()
    return hand_over(["-m", "toutcourt", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
