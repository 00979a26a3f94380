"""What goes into the download."""

import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import toutcourt

PACKAGE = Path(toutcourt.__file__).parent
# readline is under the GPL. The others are large, and nothing here uses them.
_UNWANTED = (
    "readline",
    "tkinter",
    "PIL._avif",
    "PIL._imagingcms",
    "PIL._imagingft",
    "PIL._imagingtk",
    "PIL._webp",
)


def modules() -> list[str]:
    """All of them: games and commands are imported by name, which PyInstaller cannot follow."""
    paths = (file.relative_to(PACKAGE.parent).with_suffix("") for file in PACKAGE.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def data() -> list[tuple[str, str]]:
    """Each file that is not Python, and its folder in the download."""
    files = (file for file in sorted(PACKAGE.rglob("*")) if file.is_file())
    kept = (file for file in files if file.suffix not in (".py", ".pyc", ".nbc", ".nbi"))
    return [(str(file), str(file.parent.relative_to(PACKAGE.parent))) for file in kept]


def left_out() -> list[str]:
    """Whatever else is installed here stays out, even if a library would use it when it can."""
    needed = _needed_by("toutcourt")
    owners = metadata.packages_distributions().items()
    others = [name for name, them in owners if needed.isdisjoint(map(canonicalize_name, them))]
    # PyInstaller's own run-time helpers are in a package of its own.
    return [*_UNWANTED, *(n for n in others if n.isidentifier() and not n.startswith("_pyi"))]


def lighter(name: str, source: str, folder: Path) -> str:
    """A library without its debugging symbols. Only these two: `strip` can break NumPy's."""
    if sys.platform != "linux" or not name.startswith(("libpython", "uvloop/")):
        return source
    copy = str(folder / Path(name).name)
    subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
    return copy


def _needed_by(project: str) -> set[str]:
    seen: set[tuple[str, str]] = set()
    waiting = [(project, "")]
    while waiting:
        name, extra = wanted = waiting.pop()
        if wanted not in seen:
            seen.add(wanted)
            for need in map(Requirement, metadata.requires(name) or ()):
                if not need.marker or need.marker.evaluate({"extra": extra}):
                    waiting += [(canonicalize_name(need.name), e) for e in ("", *need.extras)]
    return {name for name, _ in seen}
