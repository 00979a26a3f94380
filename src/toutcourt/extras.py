"""What this install has: its optional dependencies, and the commands that advice may name."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib import util
from pathlib import Path

from toutcourt.errors import Refused

_MODULES = {
    "fast": "numba",
    "postgres": "psycopg",
    "pettingzoo": "pettingzoo",
    "openspiel": "pyspiel",
}


def installed(extra: str) -> bool:
    return util.find_spec(_MODULES[extra]) is not None


def require(extra: str) -> None:
    """Refuse, with the command that installs it, unless the extra is there."""
    if installed(extra):
        return
    if getattr(sys, "frozen", False):
        raise Refused("extra_not_in_download", extra=extra)
    raise Refused("missing_extra", extra=extra, command=_install_command(extra))


def program() -> str:
    """What to type in place of `toutcourt`, which need not be on the PATH."""
    if given := os.environ.get("TOUTCOURT_PROGRAM"):  # as run.py was called
        return given
    if getattr(sys, "frozen", False):
        return _typed([_shortest(sys.executable)])
    script = Path(
        sysconfig.get_path("scripts"), "toutcourt.exe" if os.name == "nt" else "toutcourt"
    )
    if _shortest(str(script)) == "toutcourt":
        return "toutcourt"
    return _typed([_shortest(sys.executable), "-m", "toutcourt"])


def _shortest(executable: str) -> str:
    """Its bare name if the PATH leads to it, else its path from here if it is here."""
    file = Path(executable)
    name = file.name.removesuffix(".exe")
    found = shutil.which(name)
    # Windows also looks in the current folder, but PowerShell does not. And a link to a Python is
    # not that Python: its own folder decides which packages it has.
    if found and Path(found).is_absolute():
        same_folder = Path(found).parent == file.parent
        if same_folder or (name == "toutcourt" and Path(found).resolve() == file.resolve()):
            return name
    with suppress(OSError, ValueError):
        return f".{os.sep}{file.relative_to(Path.cwd())}"
    return executable


def _typed(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _install_command(extra: str) -> str:
    if util.find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "install"]
    elif (Path(sys.prefix) / "pipx_metadata.json").exists():
        installer = ["pipx", "runpip", "toutcourt", "install"]
    elif shutil.which("uv"):
        installer = ["uv", "pip", "install", "--python", sys.executable]
    else:  # an environment without pip, which the pip of the Python that made it has filled
        outer = getattr(sys, "_base_executable", sys.executable)
        installer = [outer, "-m", "pip", "--python", sys.executable, "install"]
    return _typed([*installer, *_requirement(extra)])


def _requirement(extra: str) -> list[str]:
    # Imported here, so that the static site need not carry the mail and HTTP code behind them.
    from importlib import metadata
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    origin = json.loads(metadata.distribution("toutcourt").read_text("direct_url.json") or "{}")
    if origin.get("dir_info", {}).get("editable"):
        return ["-e", f"{url2pathname(urlsplit(origin['url']).path)}[{extra}]"]
    # The installed copy satisfies this, so only the extra's own packages are fetched.
    return [f"toutcourt[{extra}]"]
