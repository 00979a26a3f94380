"""A copy of the package, extended as docs/extending.md says."""

import shutil
from pathlib import Path

import toutcourt

PIG = Path(__file__).parents[1] / "examples/pig"


def copy_package(folder):
    """Python finds the copy first when it is started with `PYTHONPATH=folder`."""
    source, caches = Path(toutcourt.__file__).parent, shutil.ignore_patterns("__pycache__")
    return shutil.copytree(source, folder / "toutcourt", ignore=caches)


def add_line(file, after, line):
    text = file.read_text("utf-8")
    assert text.count(after) == 1
    file.write_text(text.replace(after, f"{after}\n{line}"), "utf-8")


def with_pig(folder):
    """Gives the environment in which `python -m toutcourt` has three games."""
    package = copy_package(folder)
    shutil.copytree(PIG, package / "pig")
    add_line(package / "catalog.py", '"toutcourt.versailles",', '    "pig": "toutcourt.pig",')
    return {"PYTHONPATH": str(folder)}
