"""The programs that can give a server a public address, and how to read what they print."""

import os
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple


class Tunnel(NamedTuple):
    company: str  # whose service carries the traffic
    program: str
    arguments: tuple[str, ...]  # the address to publish comes after these
    link: re.Pattern[str]
    connected: re.Pattern[str]  # the link may be printed before it works, or after
    chatter: re.Pattern[str]  # lines that would not explain a failure
    approval: re.Pattern[str] | None = None  # a page that the user must visit first


TUNNELS = {
    "cloudflare": Tunnel(
        "Cloudflare",
        "cloudflared",
        # The user's own configuration could publish other things at our link.
        ("tunnel", "--config", os.devnull, "--no-autoupdate", "--url"),
        link=re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|"),
        connected=re.compile(r"Registered tunnel connection|Connection \S+ registered"),
        chatter=re.compile(r" INF |Configuration file \S+ was empty"),
    ),
    "tailscale": Tunnel(
        "Tailscale",
        "tailscale",
        ("funnel",),  # without --bg, it publishes only for as long as it runs
        link=re.compile(r"^(https://[a-z0-9.-]+\.ts\.net(:[0-9]+)?)/?$"),
        connected=re.compile(r"^Available on the internet"),
        chatter=re.compile(r"^(\|--|Press Ctrl)"),
        approval=re.compile(r"^https://(login|console)\.tailscale\.com/[!-~]+$"),
    ),
}


def installed(folder: str | None = None) -> dict[str, str]:
    """The path of each tunnel's program that is in this folder, or else on this machine."""
    path = folder or os.pathsep.join([*os.get_exec_path(), *_usual_folders()])
    found = {name: shutil.which(tunnel.program, path=path) for name, tunnel in TUNNELS.items()}
    return {name: program for name, program in found.items() if program}


def environment() -> dict[str, str]:
    """cloudflared reads any of its flags from a `TUNNEL_…` variable."""
    return {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}


def _usual_folders() -> list[str]:
    """A double-clicked server has a short PATH, and a running one misses what is added to it."""
    if sys.platform == "darwin":
        return ["/opt/homebrew/bin", "/usr/local/bin", "/Applications/Tailscale.app/Contents/MacOS"]
    homes = filter(None, map(os.environ.get, ("ProgramFiles", "ProgramFiles(x86)")))
    return [str(Path(home, tunnel.program)) for home in homes for tunnel in TUNNELS.values()]
