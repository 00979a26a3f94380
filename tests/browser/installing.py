"""The programs that drive Firefox and WebKit: found, installed, or asked for by name."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ENGINES = ("firefox", "webkit")

_PROGRAMS = {"firefox": ("firefox", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}
_DEBIAN_PACKAGES = {
    "firefox": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
_OWN_FOLDER = Path(sys.prefix) / "geckodriver"


def find(program):
    path = os.pathsep.join([os.environ.get("PATH", ""), str(_OWN_FOLDER / "bin")])
    return shutil.which(f"{program}-esr", path=path) or shutil.which(program, path=path)


def provide(engine):
    if sys.platform != "linux":
        raise pytest.UsageError(f"--engine={engine} works on Linux only.")
    for program in _PROGRAMS[engine]:
        commands = _install_commands(program)
        for command in commands:
            if not find(program) and _may_run(command[0]):
                subprocess.run(command, stdin=subprocess.DEVNULL, check=False)
        if not find(program):
            by_hand = " && ".join(map(subprocess.list2cmdline, commands))
            raise pytest.UsageError(f"--engine={engine} needs {program}. Run: {by_hand}")


def plans(engines):
    """Each missing program, and how it would be installed."""
    for program in (program for name in engines for program in _PROGRAMS[name]):
        if not find(program):
            yield program, subprocess.list2cmdline(_install_commands(program)[-1])


def _may_run(installer):
    return shutil.which(installer) and (installer != "apt-get" or os.geteuid() == 0)


def _install_commands(program):
    if package := _DEBIAN_PACKAGES.get(program):
        apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=240"]
        return [[*apt, "update"], [*apt, "install", "-y", package]]
    # Debian has no geckodriver.
    return [["micromamba", "create", "-qy", "-p", str(_OWN_FOLDER), "-c", "conda-forge", program]]
