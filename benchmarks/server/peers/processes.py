"""Installing the peers' packages, for the benchmark alone, and running their servers."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

PACKAGES = {
    "boardgame.io": "0.50.2",
    "@colyseus/core": "0.17.51",
    "@colyseus/schema": "4.0.31",
    "@colyseus/ws-transport": "0.17.13",
    "express": "5.1.0",
}


def install(folder: Path) -> None:
    if all((folder / "node_modules" / name).exists() for name in PACKAGES):
        return
    if not (npm := shutil.which("npm")):
        raise click.ClickException("The comparison needs Node.js and npm.")
    folder.mkdir(parents=True, exist_ok=True)
    quiet = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
    pinned = [f"{name}@{version}" for name, version in PACKAGES.items()]
    subprocess.run([npm, "install", "--prefix", str(folder), *quiet, *pinned], check=True)


def node_command(folder: Path, script: str) -> list[str]:
    """Node looks for packages beside the script, so that is copied to where they are."""
    return ["node", str(shutil.copy(Path(__file__).with_name(script), folder))]


@contextmanager
def serving(*command: str) -> Iterator[tuple[int, str]]:
    """The process id and URL of a server that listens on loopback, and prints its port."""
    env = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as server:
        assert server.stdout
        try:
            if not (port := server.stdout.readline().strip()).isdigit():
                raise click.ClickException(f"{' '.join(command)} did not start.")
            yield server.pid, f"http://127.0.0.1:{int(port)}/"
        finally:
            server.kill()
