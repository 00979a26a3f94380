"""What the `test` extra leaves out here. Any other missing package fails its tests."""

import platform
import tomllib
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement

_PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))


def why_left_out(package, module):
    wanted = map(Requirement, _PROJECT["project"]["optional-dependencies"]["test"])
    [marker] = [requirement.marker for requirement in wanted if requirement.name == package]
    if marker is None or marker.evaluate() or find_spec(module):
        return None
    here = f"Python {platform.python_version()} on {platform.system()}"
    return f"Not run: {package} has no release for {here}."
