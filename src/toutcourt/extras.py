"""Optional dependencies, and how to tell somebody to install one."""

import json
import os
import shlex
import subprocess
import sys
from importlib import metadata, util
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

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
    if not installed(extra):
        raise Refused("missing_extra", extra=extra, command=_install_command(extra))


def _install_command(extra: str) -> str:
    if util.find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "install"]
    elif (Path(sys.prefix) / "pipx_metadata.json").exists():
        installer = ["pipx", "runpip", "toutcourt", "install"]
    else:
        installer = ["uv", "pip", "install", "--python", sys.executable]
    words = [*installer, *_requirement(extra)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _requirement(extra: str) -> list[str]:
    origin = json.loads(metadata.distribution("toutcourt").read_text("direct_url.json") or "{}")
    if origin.get("dir_info", {}).get("editable"):
        return ["-e", f"{url2pathname(urlsplit(origin['url']).path)}[{extra}]"]
    # The installed copy satisfies this, so only the extra's own packages are fetched.
    return [f"toutcourt[{extra}]"]
