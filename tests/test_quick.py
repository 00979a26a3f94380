"""What a test run says that it will install, and what `--quick` leaves out."""

import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests import conftest, services
from tests.browser import chromium, installing

ROOT = Path(__file__).parents[1]


def test_the_launcher_names_the_packages_of_an_extra_and_of_those_that_it_includes(capsys):
    runpy.run_path(str(ROOT / "run.py"))["announce"]("test", sys.executable)
    names = capsys.readouterr().err.replace(",", " ").split()
    assert {"aiohttp", "playwright", "psycopg"} <= set(names)
    assert not {"toutcourt", "mypy"} & set(names)


@pytest.mark.parametrize("quick", [False, True])
def test_missing_programs_are_named_before_any_is_installed(quick, monkeypatch, capsys):
    said_first = []
    monkeypatch.setattr(services, "_find", lambda name: None)
    monkeypatch.setattr(services, "_may_install", lambda: True)
    monkeypatch.setattr(chromium, "plans", lambda: [("chromium", "a download")])
    monkeypatch.setattr(installing, "find", lambda name: None)
    monkeypatch.setattr(installing, "provide", lambda _: said_first.append(capsys.readouterr().err))
    config = SimpleNamespace(getoption={"quick": quick, "engine": ["firefox"]}.get)
    conftest.pytest_sessionstart(SimpleNamespace(config=config))
    if quick:
        assert not said_first and not capsys.readouterr().err
    else:
        wanted = ("chromium", "install postgresql", "install nginx", "firefox-esr", "micromamba")
        assert [part for part in wanted if part not in said_first[0]] == []


def test_a_quick_run_leaves_out_what_needs_a_program_by_fixture_or_by_parameter():
    files = ["store/test_fixtures.py", "store/test_store.py", "web/test_proxy.py"]
    command = [sys.executable, "-m", "pytest", "--quick", "--collect-only", "-q", *files]
    listing = subprocess.run(command, cwd=ROOT / "tests", capture_output=True, text=True).stdout
    assert "::test_sqlite[" in listing and "[sqlite" in listing
    assert "postgres" not in listing and "[http1" not in listing
