"""Every command, with output that cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from tests.serving import PATIENCE
from tests.terminal.terminals import environment, saved_tables
from toutcourt.cli import main
from toutcourt.store import open_store

RECORD = Path(__file__).parents[1] / "playthroughs" / "versailles_solo.json"
USES = [
    "--help",
    "serve --host 127.0.0.1 --port 0",
    "play versailles --solo",
    "print mot -o -",
    "check chat",
    "solve CHT --json",
    "replay record.json",
    "hint record.json --bot easy --json",
    "odds",
    "site --help",
    "simulate versailles --bots easy,easy --games 1",
    "bot --help",
    "backup copy.db",
    "completion bash",
]


@pytest.fixture
def run(tmp_path):
    (tmp_path / "record.json").write_bytes(RECORD.read_bytes())
    open_store(tmp_path / "games.db").close()

    def run(use, shell='exec "$@"', **streams):
        return subprocess.run(
            ["sh", "-c", shell, "sh", sys.executable, "-m", "toutcourt", *use.split()],
            cwd=tmp_path,
            env=environment(TOUTCOURT_DB="games.db"),
            timeout=PATIENCE,
            text=True,
            **{"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE} | streams,
        )

    return run


@pytest.fixture
def full_disk():
    """Where there is no /dev/full, a file that is open for reading refuses writes as well."""
    full = Path("/dev/full")
    with full.open("wb") if full.exists() else RECORD.open("rb") as file:
        yield file


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def test_no_command_is_left_out():
    assert {use.split()[0] for use in USES} >= set(main.list_commands(click.Context(main)))


@pytest.mark.parametrize("use", USES)
def test_a_full_disk_is_told_in_one_line(run, use, full_disk):
    done = run(use, stdout=full_disk)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and line.startswith("toutcourt: Cannot write the output: ")


@pytest.mark.parametrize("use", ["--help", "print mot -o -", USES[-3]])
def test_a_reader_who_has_left_is_not_complained_of(run, use, closed_pipe):
    done = run(use, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (1, "")


def test_a_game_whose_output_fails_is_left_paused_and_as_it_was_set(run, closed_pipe, tmp_path):
    assert run("play versailles --solo", stdout=closed_pipe).stderr == ""
    [table] = saved_tables(tmp_path / "games.db")
    assert table.pause and table.house.mode == "phones"


def test_the_status_is_kept_when_the_complaint_cannot_be_written(run, full_disk):
    assert run("dance", stderr=full_disk).returncode == 2
    assert run("check chat", stdout=full_disk, stderr=full_disk).returncode == 1


def test_streams_that_were_closed_are_empty(run):
    done = run("play versailles --solo", 'exec "$@" <&- >&-')
    assert (done.returncode, done.stderr) == (0, "")


def test_a_file_that_does_not_fit_is_not_left_half_written(run, tmp_path):
    done = run("print mot -o mot.pdf", 'ulimit -f 4; PYTHONDONTWRITEBYTECODE=1 exec "$@"')
    assert done.returncode == 1 and "Cannot write mot.pdf" in done.stderr
    assert not (tmp_path / "mot.pdf").exists()
