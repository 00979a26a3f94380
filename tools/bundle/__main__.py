"""Build the download for this system into dist/, then check it."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import click

from tools.bundle import check, licences
from toutcourt import __version__

ROOT = licences.ROOT
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def build() -> Path:
    processor = platform.machine().lower().replace("amd64", "x86_64")
    name = f"toutcourt-{__version__}-{SYSTEM}-{processor}"
    work = ROOT / "build" / "bundle"
    shutil.rmtree(work, ignore_errors=True)
    places = ["--workpath", str(work), "--distpath", str(work / name)]
    recipe = str(Path(__file__).with_name("toutcourt.spec"))
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, recipe]
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit("PyInstaller failed, for the reason above.")
    # Each system's own kind, which keeps a program executable there.
    kind = "gztar" if SYSTEM == "linux" else "zip"
    return Path(shutil.make_archive(str(ROOT / "dist" / name), kind, work, name))


@click.command(help=__doc__)
@click.option("--no-check", is_flag=True, help="Only build it.")
@click.option(
    "--check",
    "archive",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Only check this archive.",
)
def main(no_check: bool, archive: Path | None) -> None:
    if archive is None:
        click.echo("Building. This takes a minute or two.", err=True)
        archive = build()
        click.echo(archive)
    if not no_check:
        check.check(archive)


if __name__ == "__main__":
    main(prog_name="run.py bundle")
