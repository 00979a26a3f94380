"""One text file with the licence of everything that the site bundles."""

import json
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from toutcourt import catalog, printing
from toutcourt.site import packs, sources

# Pyodide's package holds no licence text. These are its parts, by their licences' SPDX names.
_RUNTIME = {
    "MPL-2.0": "Pyodide, unchanged. Its source is at https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, with its standard library compiled and the unused modules left out",
    "MIT": "In Pyodide: Emscripten, musl, libffi, Expat and HACL*, each copyright its authors",
    "BSD-3-Clause": "In Pyodide: Zstandard, copyright Meta Platforms, Inc. and affiliates",
    "BSD-2-Clause": "In Pyodide: mpdecimal, copyright Stefan Krah",
    "Zlib": "In Pyodide: zlib, copyright Jean-loup Gailly and Mark Adler",
    "bzip2-1.0.6": "In Pyodide: bzip2",
}


def notices() -> bytes:
    rule = "=" * 80
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in _each()).encode()


def _each() -> Iterator[tuple[str, str]]:
    yield "Tout Court", metadata.distribution("toutcourt").read_text("licenses/LICENSE") or "MIT"
    for game in catalog.GAMES:
        for file in packs.matching(game, catalog.descriptor(game).licences):
            yield f"The data of {game}: {file.name}", file.read_text("utf-8")
    fonts = Path(printing.__file__).parent / "fonts/OFL.txt"
    yield "The fonts in the PDFs", fonts.read_text("utf-8")
    texts = sources.npm_package(sources.LICENCE_TEXTS)
    for name, title in _RUNTIME.items():
        yield title, json.loads(texts[f"licenses/{name}.json"])["licenseText"]
    for pin in sources.WHEELS.values():
        for path, data in sorted(sources.wheel(pin.name).items()):
            if inner := path.partition(".dist-info/licenses/")[2]:
                yield f"{pin.name} {pin.version}: {inner}", data.decode(errors="replace")
