"""The command as a whole: help, version, completion and missing extras."""

import os
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

import toutcourt
from toutcourt import extras
from toutcourt.cli import main
from toutcourt.errors import Refused

COMMANDS = main.list_commands(click.Context(main))


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("TOUTCOURT_LANG", "en")


def test_help_shows_examples_and_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "toutcourt", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "Examples:" in done.stdout
    assert "click" in imported
    assert not imported & {"aiohttp", "asyncio", "msgspec", "numpy", "reportlab", "rich", "textual"}
    assert not imported & {"json", "tomllib", "toutcourt.i18n"}


@pytest.mark.parametrize("name", [*COMMANDS, "play mot", "play versailles"])
def test_every_command_has_help_with_an_example(name):
    result = CliRunner().invoke(main, [*name.split(), "--help"])
    assert result.exit_code == 0
    assert result.stdout.count(f"toutcourt {name}") >= 2


@pytest.mark.parametrize(
    ("encoding", "arguments", "shown"),
    [
        ("cp1252", "check chat SNCF", ["+ chat", "x SNCF"]),
        ("cp1252", "odds", ["99,44 %"]),
        ("cp1251", "--help", ["La cour a Versailles"]),
    ],
)
def test_a_windows_code_page_gets_the_nearest_plain_text(encoding, arguments, shown):
    command = [sys.executable, "-m", "toutcourt", *arguments.split()]
    env = os.environ | {"PYTHONIOENCODING": encoding, "TOUTCOURT_LANG": "fr"}
    printed = subprocess.run(command, env=env, capture_output=True, check=True).stdout
    assert all(text in printed.decode(encoding) for text in shown)


def test_version():
    assert CliRunner().invoke(main, ["--version"]).stdout.split()[-1] == toutcourt.__version__


def test_an_unknown_command_is_wrong_usage():
    assert CliRunner().invoke(main, ["dance"]).exit_code == 2


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_a_shell_gets_a_completion_script(shell):
    script = CliRunner().invoke(main, ["completion", shell]).stdout
    setting = " = 'powershell_complete'" if shell == "powershell" else f"={shell}_complete"
    assert f"_TOUTCOURT_COMPLETE{setting}" in script


def test_zsh_has_its_completion_started_before_ours_is_added():
    script = CliRunner().invoke(main, ["completion", "zsh"]).stdout
    assert script.startswith("#compdef toutcourt\n")
    assert script.index("compinit") < script.index("compdef _toutcourt")


@pytest.mark.parametrize(("typed", "offered"), [("rep", "replay"), ("play v", "versailles")])
def test_the_shell_is_offered_commands_and_games(typed, offered):
    asked = {
        "_TOUTCOURT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"toutcourt {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert CliRunner().invoke(main, env=asked).stdout.split() == [f"plain,{offered}"]


def test_a_missing_extra_is_named_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr(extras, "installed", lambda extra: False)
    with pytest.raises(Refused, match=r"“fast” extra.* install .*\[fast\]"):
        extras.require("fast")


def test_help_lists_the_games_own_commands_too():
    listed = CliRunner().invoke(main, ["--help"]).stdout.split("Commands:")[1]
    assert {"check", "solve", "hint", "odds", "serve"} <= set(COMMANDS)
    assert all(f"\n  {name} " in listed for name in COMMANDS)
