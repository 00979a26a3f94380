"""The folder that a site is written to. Only what an earlier build wrote there is replaced."""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from toutcourt.errors import Refused
from toutcourt.site.sources import Files

_LIST = ".toutcourt-site.json"
_HOSTS_OWN = ("CNAME",)


def check(folder: Path) -> set[str]:
    """The files of an earlier build. Hidden files, such as `.git`, are left alone."""
    if not folder.exists():
        return set()
    try:
        ours = set(json.loads((folder / _LIST).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        ours = set()
    tops = [top for top in folder.iterdir() if top.name[0] != "." and top.name not in _HOSTS_OWN]
    inside = (file for top in tops for file in (top, *top.rglob("*")))
    found = {
        file.relative_to(folder).as_posix()
        for file in inside
        if file.name[0] != "." and (file.is_symlink() or not file.is_dir())
    }
    if foreign := found - ours:
        raise Refused("site_folder_taken", path=str(folder), file=min(foreign))
    return found


def write(folder: Path, files: Files) -> None:
    """Everything is written aside first, so a full disk leaves the earlier build whole."""
    old = check(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=folder) as name:
        aside = [Path(name, str(number)) for number in range(len(files))]
        for file, data in zip(aside, files.values(), strict=True):
            file.write_bytes(data)
        (folder / _LIST).write_text(json.dumps(sorted(old | files.keys())))
        for file, path in zip(aside, files, strict=True):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            file.replace(folder / path)
    for path in old - files.keys():
        (folder / path).unlink()
        with suppress(OSError):
            (folder / path).parent.rmdir()
    (folder / _LIST).write_text(json.dumps(sorted(files)))
