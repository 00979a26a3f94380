"""The licences of all that the download holds, found by asking who installed each of its files."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FILE_NAME = "LICENCES.txt"
RULE = "=" * 79
NOT_FOUND = "No licence was found for"
_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_NOT_TEXT = (".py", ".pyc", ".pyi", ".docx", ".rtf")


class Work(NamedTuple):
    title: str
    notices: tuple[Path, ...] = ()
    terms: str = ""  # the name of its licence, if it is known


def document(files: Iterable[Path]) -> str:
    owners = {file: owner(file) for file in files}
    works = sorted({work for work in owners.values() if work}, key=lambda w: w.title.lower())
    parts = ["This program holds the works below. Their licences follow, in the same order.\n"]
    parts += [f"  {work.title}" for work in works]
    parts += [f"{NOT_FOUND} {file.name}" for file, work in owners.items() if not work]
    for work in works:
        parts += ["", RULE, work.title, *filter(None, [work.terms]), RULE]
        for notice in work.notices:
            parts += ["", f"--- {notice.name} ---", "", notice.read_text("utf-8", "replace")]
    return "\n".join(parts)


def owner(file: Path) -> Work | None:
    file = file.resolve()
    for find in (_installed().get, _ours, _of_the_system, _of_python, _of_homebrew):
        if (work := find(file)) and (work.notices or work.terms):
            return work
    return None


def _ours(file: Path) -> Work | None:
    is_ours = any(file.is_relative_to(ROOT / folder) for folder in ("src", "tools", "build"))
    return _project() if is_ours else None


@cache
def _project() -> Work:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    notices = (file for name in project["license-files"] for file in sorted(ROOT.glob(name)))
    return Work("Tout Court, its dictionaries and its fonts", tuple(notices), project["license"])


@cache
def _installed() -> dict[Path, Work]:
    packages = (*_from_conda(), *_from_pip())
    return {file.resolve(): work for work, files in packages for file in files}


def _from_pip() -> Iterator[tuple[Work, list[Path]]]:
    for package in metadata.distributions():
        files = [Path(str(file.locate())) for file in package.files or ()]
        named = (f for f in files if _NOTICE.search(f.name) or "licenses" in f.parts[-6:])
        fields = package.metadata.json
        terms = str(fields.get("license_expression") or fields.get("license", ""))
        work = Work(f"{package.name} {package.version}", _texts(named), terms)
        yield _project() if package.name == "toutcourt" else work, files


def _from_conda() -> Iterator[tuple[Work, list[Path]]]:
    home = Path(sys.base_prefix)
    for record in home.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        notices = _texts(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
        work = Work(f"{package['name']} {package['version']}", notices, package.get("license", ""))
        yield work, [home / file for file in package["files"]]


def _of_python(file: Path) -> Work | None:
    home, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()
    # A Python in /usr does not own all that is there.
    if file.is_relative_to(home if home != Path("/usr") else library):
        notices = _texts([library / "LICENSE.txt", home / "LICENSE.txt"])
        return Work(f"Python {sys.version.split()[0]}", notices)
    return None


def _of_the_system(file: Path) -> Work | None:
    if not file.is_relative_to("/usr") or file.suffix == ".py":
        return None
    # Debian lists some files under /lib, which is now a link to /usr/lib.
    if found := _ask("dpkg-query", "--search", str(file), str(file).removeprefix("/usr")):
        name = found[0].partition(":")[0]
        notices = _texts([Path("/usr/share/doc", name, "copyright")])
        text = "".join(notice.read_text("utf-8", "replace") for notice in notices)
        cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)
        return Work(name, notices + _texts(map(Path, set(cited))))
    if notices := _texts(map(Path, _ask("rpm", "--query", "--licensefiles", "--file", str(file)))):
        return Work(notices[0].parent.name, notices)
    return None


def _of_homebrew(file: Path) -> Work | None:
    for keg in file.parents:
        if keg.parent.parent.name == "Cellar":
            notices = _texts(f for f in keg.iterdir() if _NOTICE.search(f.name))
            return Work(f"{keg.parent.name} {keg.name}", notices)
    return None


def _ask(*command: str) -> list[str]:
    if not shutil.which(command[0]):
        return []
    plain = os.environ | {"LC_ALL": "C"}
    return subprocess.run(command, capture_output=True, text=True, env=plain).stdout.splitlines()


def _texts(files: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(sorted(f for f in files if f.suffix.lower() not in _NOT_TEXT and f.is_file()))
