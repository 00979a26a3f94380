"""Puts the site together."""

import hashlib
import json
from collections.abc import Callable
from itertools import count
from pathlib import Path

from toutcourt.errors import Refused
from toutcourt.site import folder, packs, pages, sources
from toutcourt.site.compiling import zipped
from toutcourt.site.sources import Files

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_STEPS = len(sources.WHEELS) + 6


def build(
    target: Path, server: str | None = None, progress: Callable[[float], None] = lambda done: None
) -> int:
    """Write the site, and give its size in bytes. `server` is where it sends players with phones."""
    steps = count()
    try:
        folder.check(target)
        files = _files(server, lambda: progress(next(steps) / _STEPS))
        folder.write(target, files)
    except OSError as error:
        path = str(error.filename or target)
        raise Refused("print_unwritable", path=path, reason=error.strerror or "") from error
    return sum(map(len, files.values()))


def _files(server: str | None, step: Callable[[], None]) -> Files:
    step()
    runtime = sources.runtime()
    step()
    stdlib, made = packs.make(runtime, step)
    pyodide = f"pyodide-{sources.PYODIDE.version}/"
    files = {pyodide + name: runtime[name] for name in _RUNTIME}

    def add(name: str, content: Files) -> str:
        data = zipped(content)
        path = f"packs/{name}.{_digest(data)[:12]}.zip"
        files[path] = data
        return path

    about: dict[str, object] = {
        "server": server,
        "pyodide": pyodide,
        "stdlib": add("stdlib", stdlib),
    }
    paths = {name: add(name, pack.files) for name, pack in made.items()}
    about["packs"] = {
        name: {"path": path, "bytes": len(files[path]), "provides": made[name].provides}
        for name, path in paths.items()
    }
    step()
    files |= pages.client(server) | pages.booklets()
    step()
    version = _digest("".join(path + _digest(files[path]) for path in sorted(files)).encode())
    files["site.json"] = json.dumps({"version": version[:12], **about}).encode()
    return files


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
