"""Which extras the `test` extra leaves out here. Anywhere else, a missing one fails its tests."""

import platform
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from toutcourt import extras

_PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))


def why_left_out(extra):
    wanted = map(Requirement, _PROJECT["project"]["optional-dependencies"]["test"])
    [marker] = [r.marker for r in wanted if r.name == "toutcourt" and extra in r.extras]
    if marker is None or marker.evaluate() or extras.installed(extra):
        return None
    here = f"Python {platform.python_version()} on {platform.system()}"
    return f"Not run: the {extra} extra has no wheel for {here}."
