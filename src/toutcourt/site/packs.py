"""The Python that the site runs, cut down and shared out among packs."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from toutcourt import catalog
from toutcourt.site import sources
from toutcourt.site.compiling import Compiled, compiled
from toutcourt.site.sources import Files

_PACKAGE = Path(__file__).parents[1]
# In the package and in each game's folder: what no page runs.
_NOT_FOR_PAGES = {
    *("adapters", "arena.py", "browser", "cli", "client", "commands", "jit.py", "native"),
    *("simulate", "site", "terminal", "web", "__main__.py"),
}
# Likewise, what only draws PDFs. It is a pack of its own, with the library that it draws with.
_FOR_PRINTING = {"art", "printing"}
_PDF_LIBRARY = "reportlab"
# That library imports Pillow as it loads, but uses it only for bitmaps, and our art has none.
_NO_PILLOW = {"PIL/__init__.py": b"Image = None\n"}
_NOT_IN_LIBRARIES = (
    *("/tests/", "/include/", "/lib/pkgconfig/", "/_examples/", "/_pyinstaller/", ".dist-info/"),
    *("chardet/cli.py", "chardet/__main__.py"),
    *("numpy/f2py/", "numpy/testing/", "numpy/polynomial/", "numpy/fft/", "numpy/conftest"),
    *("_tests.", "numpy/core/", "numpy/ctypeslib/", "numpy/_configtool", "/testutils."),
    *("reportlab/graphics/", "reportlab/platypus/", "reportlab/pdfbase/_glyphlist"),
)
# Packs of one library. OpenSkill is not one: a first game may end, and be rated, offline.
_WHEN_WANTED = {"text": "chardet"}
# Imported from C or by a computed name, where no reading of the source finds them.
_ALWAYS = (
    *("_pyodide", "pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi"),
    *("pyodide.webloop", "pyodide._state", "site", "zipimport", "copyreg", "datetime", "decimal"),
    *("enum", "uuid", "_strptime", "annotationlib", "_sysconfigdata__emscripten_wasm32-emscripten"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8", "8_sig", "16", "16_le", "16_be", "32")),
    *(f"encodings.utf_32_{order}" for order in ("le", "be")),
    *("lzma", "shutil", "zipfile"),  # for client/site/unpacking.js
    "importlib.metadata",  # `importlib.invalidate_caches` imports it
    "encodings.cp037",  # chardet tries it on any text that is not Unicode
    *("encodings.euc_kr", "encodings.shift_jis"),  # chardet looks them up as it loads
)
# Never read: the interpreter has its own in C or frozen, or they are for another system.
_NEVER = (
    *("importlib._bootstrap", "asyncio.windows_", "concurrent.futures.process"),
    *("concurrent.futures.interpreter", "_pydatetime", "_pydecimal"),
)
# Tools for programmers, and what needs a network or processes. They are left out, unless a chain of
# imports is sure to reach them.
_SELDOM = {
    *("_pyio", "_pyrepl", "argparse", "difflib", "doctest", "email"),
    *("ftplib", "getopt", "http", "mimetypes", "multiprocessing", "optparse", "pdb", "plistlib"),
    *("pydoc", "pydoc_data", "smtplib", "statistics", "tarfile", "tomllib", "tracemalloc"),
    *("unittest", "webbrowser", "xml", "xmlrpc"),
}


class Pack(NamedTuple):
    files: Files
    provides: list[str]


def make(runtime: Files, step: Callable[[], None]) -> tuple[Files, dict[str, Pack]]:
    """The standard library, and the packs by name. `step` is called after each compilation."""
    libraries = {}
    for name in sources.WHEELS:
        files = _needed(sources.wheel(name)) | (_NO_PILLOW if name == _PDF_LIBRARY else {})
        libraries[name] = compiled(name, files, runtime, optimize=2)
        step()
    own = _run_by_pages(compiled("package", _package(), runtime, optimize=2))
    step()
    whole = compiled("stdlib", sources.unzip(runtime["python_stdlib.zip"]), runtime, optimize=2)
    step()
    own, drawing = _apart(own, _is_for_printing)
    wanted = [name for found in drawing.imports.values() for name in found]
    pdf_library = _imported(libraries.pop(_PDF_LIBRARY), [*wanted, "reportlab.rl_settings"])
    stdlib = _reached(whole, [own, *libraries.values()])
    # A package cannot be in two places, so only whole ones may wait for the pack.
    further = _reached(whole, [drawing, pdf_library])
    begun = {_top(path) for path in stdlib}
    stdlib |= {path: data for path, data in further.items() if _top(path) in begun}
    further = {path: data for path, data in further.items() if path not in stdlib}

    packs = {name: Pack(libraries[only].files, [only]) for name, only in _WHEN_WANTED.items()}
    provides = [_module(path) for path in drawing.imports]
    packs["printing"] = Pack(drawing.files | pdf_library.files | further, provides)
    core = dict(own.files)
    for game in catalog.GAMES:
        for name, pack in catalog.descriptor(game).packs.items():
            paths = [_place(game, file) for file in matching(game, pack.files)]
            files = {path: core.pop(path) for path in paths}
            for library in pack.libraries:
                files |= libraries[library].files
            packs[f"{game}-{name}"] = Pack(files, [*pack.libraries, *paths])
    lazy = {name for pack in packs.values() for name in pack.provides}
    always = sorted(libraries.keys() - lazy)
    for name in always:
        core |= libraries[name].files
    return stdlib, {"core": Pack(core, ["toutcourt", *always]), **packs}


def matching(game: str, patterns: Iterable[str]) -> list[Path]:
    return [file for pattern in patterns for file in sorted(catalog.folder(game).glob(pattern))]


def _place(game: str, file: Path) -> str:
    home = catalog.GAMES[game].replace(".", "/")
    return f"{home}/{file.relative_to(catalog.folder(game)).as_posix()}"


def _package() -> Files:
    games = {catalog.folder(game): game for game in catalog.GAMES}
    files = {
        f"toutcourt/{file.relative_to(_PACKAGE).as_posix()}": file.read_bytes()
        for file in _for_pages(_PACKAGE)
        if games.keys().isdisjoint(file.parents)
    }
    for folder, game in games.items():
        notices = matching(game, catalog.descriptor(game).licences)
        kept = (file for file in _for_pages(folder) if file not in notices)
        files |= {_place(game, file): file.read_bytes() for file in kept}
    return files


def _for_pages(folder: Path) -> Iterable[Path]:
    for file in filter(Path.is_file, folder.rglob("*")):
        parts = file.relative_to(folder).parts
        hidden = any(part.startswith((".", "__pycache__")) for part in parts)
        if parts[0] not in _NOT_FOR_PAGES and not hidden and file.suffix != ".png":
            yield file


def _run_by_pages(package: Compiled) -> Compiled:
    """Without the modules that neither the worker nor a game's part in it can come to import."""
    waiting = ["toutcourt.worker"]
    for game, home in catalog.GAMES.items():
        described = catalog.descriptor(game)
        places = filter(None, (described.rules, described.director, described.routes))
        waiting += [f"{home}.{place.partition(':')[0]}" for place in places]
    return _imported(package, waiting)


def _imported(package: Compiled, first: list[str]) -> Compiled:
    """Without the modules that these cannot come to import."""
    waiting, unreached = [*first], {_module(path): path for path in package.imports}
    imports = {}
    while waiting:
        if path := unreached.pop(name := waiting.pop(), None):
            imports[path] = package.imports[path]
            waiting += [name.rpartition(".")[0], *imports[path]]
    dropped = {f"{path}c" for path in unreached.values()}
    return Compiled({p: data for p, data in package.files.items() if p not in dropped}, imports)


def _apart(package: Compiled, is_taken: Callable[[str], bool]) -> tuple[Compiled, Compiled]:
    """The files that are left, and those that are taken."""
    left, taken = (
        Compiled(
            {path: data for path, data in package.files.items() if is_taken(path) == side},
            {path: found for path, found in package.imports.items() if is_taken(path) == side},
        )
        for side in (False, True)
    )
    return left, taken


def _is_for_printing(path: str) -> bool:
    return not _FOR_PRINTING.isdisjoint(part.partition(".")[0] for part in path.split("/"))


def _top(path: str) -> str:
    return _module(path).partition(".")[0]


def _needed(wheel: Files) -> Files:
    return {
        path: data
        for path, data in wheel.items()
        if path.endswith((".py", ".so", ".bin"))
        and not any(part in path for part in _NOT_IN_LIBRARIES)
    }


def _module(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _reached(stdlib: Compiled, users: list[Compiled]) -> Files:
    """The part of the standard library that this code can come to import."""
    imports = {_module(path): found for path, found in stdlib.imports.items()}
    imports = {name: found for name, found in imports.items() if not name.startswith(_NEVER)}
    waiting = [(name, True) for name in imports if name in _ALWAYS or name.startswith("_pyodide.")]
    for user in users:
        waiting += [item for found in user.imports.values() for item in found.items()]
    seen = set()
    while waiting:
        name, sure = reached = waiting.pop()
        if name in imports and reached not in seen and (sure or name.split(".")[0] not in _SELDOM):
            seen.add(reached)
            further = {name.rpartition(".")[0]: True} | imports[name]
            waiting += [(other, sure and at_load) for other, at_load in further.items()]
    kept = {name for name, _ in seen}
    return {path: data for path, data in stdlib.files.items() if _module(path) in kept}
