"""What goes into the download, its licences, and the commands that advice names."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.licenses import canonicalize_license_expression

from tools.bundle import contents, licences
from toutcourt import __version__, catalog, extras, i18n
from toutcourt.cli import desktop
from toutcourt.errors import Refused

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_all_that_is_found_by_name_is_collected():
    modules, files = contents.modules(), {Path(file) for file, _ in contents.data()}
    for game, package in catalog.GAMES.items():
        assert {package, catalog.load(game, "director").__name__} <= set(modules)
    assert set(i18n.files("fr")) <= files


def test_the_extras_stay_out_and_the_dependencies_stay_in():
    left_out = set(contents.left_out())
    assert {"numba", "psycopg", "pytest", "readline"} <= left_out
    assert not {"toutcourt", "aiohttp", "yarl", "PIL", "linkify_it"} & left_out


def test_each_file_brings_its_owners_licence_or_is_named_as_having_none(tmp_path):
    stray = tmp_path / "libstray.so"
    stray.touch()
    text = licences.document([*(Path(module.__file__) for module in (pytest, re, catalog)), stray])
    assert re.findall(f"{licences.NOT_FOUND} (.*)", text) == ["libstray.so"]
    assert f"pytest {metadata.version('pytest')}" in text
    for words in ("PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT LICENSE", "Princeton", "Krekel"):
        assert words in text


def test_the_licence_expression_covers_the_data_and_the_fonts():
    named = canonicalize_license_expression(PROJECT["license"]).split(" AND ")
    credits = (contents.PACKAGE / "mot" / "data" / "CREDITS.md").read_text("utf-8")
    cited = {name.replace(" ", "-") for name in re.findall(r"(?:CC [A-Z-]+|MPL) \d\.\d", credits)}
    assert cited and cited | {"MIT", "OFL-1.1"} <= set(named)
    shipped = {file for pattern in PROJECT["license-files"] for file in ROOT.glob(pattern)}
    assert set((ROOT / "src").rglob("notices/*")) | set((ROOT / "src").rglob("OFL.txt")) <= shipped


@pytest.mark.skipif(os.name == "nt", reason="It splits a command as a POSIX shell does.")
@pytest.mark.parametrize("on_the_path", [True, False])
def test_the_program_that_advice_names_can_be_run(on_the_path, monkeypatch, tmp_path):
    monkeypatch.delenv("TOUTCOURT_PROGRAM", raising=False)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent if on_the_path else tmp_path))
    words = shlex.split(extras.program())
    assert (words == ["toutcourt"]) == on_the_path
    assert __version__ in subprocess.check_output([*words, "--version"], text=True)


def test_the_download_never_advises_pip(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(extras, "installed", lambda extra: False)
    with pytest.raises(Refused) as refusal:
        extras.require("postgres")
    assert "postgres" in str(refusal.value) and "pip" not in str(refusal.value)


def test_uv_is_not_advised_where_there_is_none(monkeypatch, tmp_path):
    monkeypatch.setattr(extras.util, "find_spec", lambda name: None)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refused) as refusal:
        extras.require("postgres")
    assert " -m pip --python " in refusal.value.details["command"]


def test_the_download_says_that_it_cannot_build_the_site(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("TOUTCOURT_LANG", "en")
    assert desktop.main(["site", str(tmp_path / "public")]) == 1
    assert "Python package" in capsys.readouterr().err and not any(tmp_path.iterdir())
