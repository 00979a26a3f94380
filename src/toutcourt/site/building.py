"""Puts the site together."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path

from toutcourt.errors import Refused
from toutcourt.site import folder, licences, packs, pages, sources
from toutcourt.site.compiling import squeezed, zipped
from toutcourt.site.offline import digest, with_service_worker
from toutcourt.site.sources import Files

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_STEPS = len(sources.WHEELS) + 6


def build(
    target: Path, server: str | None = None, progress: Callable[[float], None] = lambda done: None
) -> int:
    """Write the site, and give its size in bytes. `server` is offered for several phones."""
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
    runtime = sources.npm_package(sources.PYODIDE)
    step()
    stdlib, made = packs.make(runtime, step)
    pyodide = f"pyodide-{sources.PYODIDE.version}/"
    files = {pyodide + name: runtime[name] for name in _RUNTIME}
    # With no package listed, Pyodide has nothing to look for on another host.
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    files[f"{pyodide}pyodide-lock.json"] = json.dumps(lock).encode()
    paths = {}
    for name, content in ({"stdlib": stdlib} | {n: pack.files for n, pack in made.items()}).items():
        # Pyodide itself reads the library, and the other packs are mostly compressed already.
        data, kind = (squeezed(content), "xz") if name == "core" else (zipped(content), "zip")
        paths[name] = f"packs/{name}.{digest(data)}.{kind}"
        files[paths[name]] = data
    step()
    papers = pages.booklets() | {"licences.txt": licences.notices()}
    files |= pages.client(server) | papers
    step()
    about = {
        "version": digest("".join(path + digest(files[path]) for path in sorted(files)).encode()),
        "server": server,
        "pyodide": pyodide,
        "stdlib": paths["stdlib"],
        "packs": {
            name: {"path": paths[name], "bytes": len(files[paths[name]]), "provides": pack.provides}
            for name, pack in made.items()
        },
    }
    files["site.json"] = json.dumps(about).encode()
    optional = {paths[name]: name for name in made if name != "core"} | {p: p for p in papers}
    return with_service_worker(files, optional)
