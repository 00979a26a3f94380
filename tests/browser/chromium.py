"""Finding a Chromium, or installing one. Without one the tests fail: they never skip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "TOUTCOURT_CHROMIUM"
# Not a secure context, like an address on a home network. Localhost would hide that.
HOST = "table.test"

# The same engine with no windows, tabs or profiles. A page costs it a fifth less.
_SHELL = "chromium-headless-shell"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# This list replaces Playwright's own. The first line halves the cost of opening a page.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,AimEnabled,LensOverlay,MediaRouter,Translate,"
    "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch"
)
FLAGS = (
    f"--disable-features={_UNWANTED_FEATURES}",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--disable-gpu",
    "--no-pings",
)
# A short test would pay for optimised WebAssembly, and end before it gained from it.
QUICK_START = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"


def launch(playwright, *flags, prefer_shell=False):
    program = find(playwright)
    if prefer_shell and not os.environ.get(SETTING):
        program = shutil.which(_SHELL) or program
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])


def find(playwright):
    if wanted := os.environ.get(SETTING):
        if found := shutil.which(wanted):
            return found
        raise RuntimeError(f"{SETTING} names {wanted}, which is no program.")
    if found := _installed(playwright):
        return found
    commands = _install_commands()
    for command in commands:
        subprocess.run(command, stdin=subprocess.DEVNULL, check=False)
    if found := _installed(playwright):
        return found
    by_hand = " && ".join(map(subprocess.list2cmdline, commands))
    raise RuntimeError(f"No Chromium. Set {SETTING} to one, or run: {by_hand}")


def plans():
    """Chromium, if it is missing, and how it would be installed."""
    if not os.environ.get(SETTING) and not any(map(shutil.which, _NAMES)):
        with sync_playwright() as playwright:
            if not _installed(playwright):
                yield "chromium", subprocess.list2cmdline(_install_commands()[-1])


def _installed(playwright):
    own = Path(playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, _NAMES)), str(own) if own.exists() else None)


def _install_commands():
    if shutil.which("apt-get") and os.geteuid() == 0:
        # Another test worker may be installing it too.
        apt = ["apt-get", "-o", "DPkg::Lock::Timeout=240"]
        return [[*apt, "update"], [*apt, "install", "-y", "chromium", _SHELL]]
    return [[sys.executable, "-m", "playwright", "install", "chromium"]]
