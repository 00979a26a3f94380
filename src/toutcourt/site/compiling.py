"""Python source to bytecode, by the Python that will run it: Pyodide, under Node."""

import hashlib
import io
import json
import lzma
import os
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from toutcourt.site import sources
from toutcourt.site.sources import Files

_HERE = Path(__file__).parent
_KEPT = 4
_START = """
process.on("uncaughtException", (error) => {
  console.error(String(error));  // Node would also print a megabyte of Pyodide's source
  process.exit(1);
});
const [folder, script] = process.argv.slice(1);
const { pathToFileURL } = await import("node:url");
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const { readFileSync, writeFileSync } = await import("node:fs");
const python = await loadPyodide();
python.FS.writeFile("job.zip", readFileSync(`${folder}/job.zip`));
python.runPython(readFileSync(script, "utf8"));
writeFileSync(`${folder}/done.zip`, python.FS.readFile("done.zip"));
"""


class Compiled(NamedTuple):
    files: Files
    imports: dict[str, dict[str, bool]]  # by source file: what it imports, and whether as it loads


def compiled(name: str, files: Files, runtime: Files, optimize: int) -> Compiled:
    """Each `.py` becomes a `.pyc`. The latest results of each `name` are kept in the cache."""
    script = _HERE / "compiler.py"
    code = {path: data for path, data in files.items() if path.endswith(".py")}
    job = zipped(code | {"optimize": str(optimize).encode()}, zipfile.ZIP_STORED)
    key = hashlib.sha256(job + script.read_bytes() + sources.PYODIDE.sha256.encode()).hexdigest()
    kept = sources.cache() / f"{name}-{key[:24]}.compiled"
    try:
        done = sources.unzip(kept.read_bytes())
    except (OSError, zipfile.BadZipFile):
        with sources.scratch() as folder:
            for path, data in (runtime | {"job.zip": job}).items():
                (folder / path).write_bytes(data)
            sources.run("node", "--input-type=module", "--eval", _START, folder, script)
            done = sources.unzip((folder / "done.zip").read_bytes())
            (folder / "done.zip").replace(kept)
        with suppress(OSError):  # another build may be at work in the cache
            results = sorted(sources.cache().glob(f"{name}-*.compiled"), key=os.path.getmtime)
            for stale in results[:-_KEPT]:
                stale.unlink()
    imports = json.loads(done.pop("imports.json"))
    return Compiled({path: files[path] for path in files.keys() - code.keys()} | done, imports)


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes, so an update fetches only what has changed."""
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[path], method)
    return whole.getvalue()


def squeezed(files: Files) -> bytes:
    """A zip that is compressed as a whole, by xz. For many small files that is 40% smaller."""
    method = {"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**21, "pb": 0}
    return lzma.compress(
        zipped(files, zipfile.ZIP_STORED), check=lzma.CHECK_CRC32, filters=[method]
    )
