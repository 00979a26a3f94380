"""The built site's files, and its Python as Pyodide runs it under Node."""

import base64
import gzip
import json
import re
import subprocess

import pytest

from tests.browser.site import TEXT
from tests.printing.reading import page_texts
from toutcourt import catalog
from toutcourt.mot.printing import worksheet
from toutcourt.mot.worksheets import Order
from toutcourt.site import build, sources

pytestmark = pytest.mark.program

_RUN = """
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
process.on("uncaughtException", (error) => { console.error(String(error)); process.exit(1); });
const site = JSON.parse(readFileSync("site.json"));
const { loadPyodide } = await import(pathToFileURL(`${site.pyodide}pyodide.mjs`));
const python = await loadPyodide({ stdLibURL: site.stdlib });
const script = readFileSync("client/site/unpacking.js", "base64");
const { unpack } = await import(`data:text/javascript;base64,${script}`);
for (const { path } of Object.values(site.packs)) {
  unpack(python, new Uint8Array(readFileSync(path)).buffer);
}
python.runPython(process.argv[1]);
"""
_IMPORT_ALL = """
import importlib, json, pathlib, traceback, toutcourt
home, failed = pathlib.Path(toutcourt.__file__).parents[1], []
for file in home.glob("toutcourt/**/*.pyc"):
    name = ".".join(file.relative_to(home).with_suffix("").parts).removesuffix(".__init__")
    try:
        importlib.import_module(name)
    except ImportError as error:
        failed.append(error.name)
        traceback.format_exc()
from toutcourt.versailles import solo, events
print(json.dumps([sorted(set(failed)), solo.odds(events.Options())]))
"""


def test_what_was_trimmed_away_is_not_missed(site):
    from toutcourt.versailles import events, solo

    command = ["node", "--input-type=module", "--eval", _RUN, _IMPORT_ALL]
    done = subprocess.run(command, cwd=site.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    missing, odds = json.loads(done.stdout)
    assert missing == ["psycopg", "toutcourt.versailles.jit"]  # behind extras that the site lacks
    assert odds == pytest.approx(solo.odds(events.Options()))


def test_pyodide_draws_the_same_worksheet_as_a_server(site):
    script = (
        "from toutcourt.mot.printing.worksheet import *; import base64\n"
        "print(base64.b64encode(pdf(Order('fr', 'child', seed=5), 'fr', 'a4', 'colour')).decode())"
    )
    command = ["node", "--input-type=module", "--eval", _RUN, script]
    done = subprocess.run(command, cwd=site.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    here = worksheet.pdf(Order("fr", "child", seed=5), "fr", "a4", "colour")
    assert page_texts(base64.b64decode(done.stdout)) == page_texts(here)


@pytest.mark.parametrize(
    ("pack", "most"), [(None, 7_000_000), ("mot-fr", 10_000_000), ("mot-en", 10_000_000)]
)
def test_a_first_move_is_within_its_download(site, pack, most):
    """All that the offline copy takes unasked, from a host that compresses only text."""
    script = (site.folder / "service-worker.js").read_text("utf-8")
    files = json.loads(re.search(r"const SITE = (.*);", script)[1])["files"]
    assert pack in {file.get("optional") for file in files}
    paths = [f.get("gzip", f["path"]) for f in files if f.get("optional") in (None, pack)]
    sent = 0
    for path in ("index.html", "service-worker.js", *paths):
        body = (site.folder / path).read_bytes()
        sent += len(gzip.compress(body, 6) if path.endswith(TEXT) else body)
    assert sent <= most


def test_a_second_build_needs_no_program_and_gives_the_same_site(site, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "run", lambda *command: pytest.fail(f"It ran {command}"))
    build(tmp_path)
    for name in ("site.json", "service-worker.js"):
        assert (tmp_path / name).read_bytes() == (site.folder / name).read_bytes()


def test_each_pattern_of_a_descriptor_finds_files():
    for game in catalog.GAMES:
        described = catalog.descriptor(game)
        patterns = [pattern for pack in described.packs.values() for pattern in pack.files]
        for pattern in (*patterns, *described.licences):
            assert list(catalog.folder(game).glob(pattern)), pattern


def test_the_licences_are_shipped(site):
    text = (site.folder / "licences.txt").read_text("utf-8")
    makers = ("Mozilla Public License", "Python Software Foundation", "NumPy Developers")
    others = ("Jim Crist-Harif", "SIL OPEN FONT LICENSE", "Princeton", "Tout Court", "ReportLab")
    assert [name for name in (*makers, *others) if name not in text] == []
