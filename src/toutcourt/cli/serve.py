"""`toutcourt serve`"""

import logging
import math
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

from toutcourt.cli.options import choice, db_option
from toutcourt.cli.output import say
from toutcourt.errors import Refused
from toutcourt.text import printable
from toutcourt.web.settings import DEFAULT_PORT, Limits, Settings

if TYPE_CHECKING:
    from toutcourt.web.context import Context
    from toutcourt.web.sharing import Share

_EXAMPLES = f"""\b
Examples:
  toutcourt serve                    for the phones on your home network
  toutcourt serve --share            and for friends far away
  toutcourt serve --host 127.0.0.1   for this computer alone
  toutcourt serve --public-url https://example.org/games/ --trust-proxy 127.0.0.1

Names for --limit: {", ".join(Limits.__struct_fields__)}.
"""


def _setting(flag: str, **details: Any) -> Callable[[Any], Any]:
    variable = "TOUTCOURT" + flag[1:].replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **details)


def _words(values: tuple[str, ...]) -> list[str]:
    return " ".join(values).replace(",", " ").split()


def _public_url(_context: object, _option: object, written: str | None) -> str | None:
    if written is None:
        return None
    try:
        parts = urlsplit(written.strip())
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or parts.query or parts.fragment or parts.username:
        raise click.BadParameter("write it like https://example.org/games/")
    return parts.geturl().rstrip("/") + "/"


def _networks(
    _context: object, _option: object, values: tuple[str, ...]
) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(value, strict=False) for value in _words(values))
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


def _limits(_context: object, _option: object, values: tuple[str, ...]) -> Limits:
    changed = {}
    for value in _words(values):
        name, _, number = value.lower().replace("-", "_").partition("=")
        if name not in Limits.__struct_fields__:
            raise click.BadParameter(f"the limits are {', '.join(Limits.__struct_fields__)}")
        if not number.isdecimal() or len(number) > 9 or not int(number):
            raise click.BadParameter(f"write {name}=N, with N from 1 to 999999999")
        changed[name] = int(number)
    return Limits(**changed)


def _finite(_context: object, _option: object, value: float) -> float:
    if not math.isfinite(value):
        raise click.BadParameter("it must be a number")
    return value


def _secret(_context: object, _option: object, written: str | None) -> str | None:
    return (written or "").strip() or None


@click.command("serve", epilog=_EXAMPLES)
@_setting("--host", help="The address to listen on.  [default: every interface]")
@_setting(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"0 picks a free one.  [default: {DEFAULT_PORT}, or the next free one]",
)
@db_option
@click.option("--open", "open_browser", is_flag=True, help="Open the game in the browser.")
@_setting("--share", is_flag=True, help="Get a public link, through cloudflared or Tailscale.")
@_setting("--tunnel-folder", metavar="FOLDER", help="Look for those two programs only here.")
@_setting("--password", callback=_secret, help="Ask for this password to open a table.")
@_setting("--owner-token", callback=_secret, help="Turn on the owner's page, behind this token.")
@_setting(
    "--public-url", metavar="URL", callback=_public_url, help="The address for links and QR codes."
)
@_setting(
    "--trust-proxy",
    metavar="NETWORK",
    multiple=True,
    callback=_networks,
    help="Believe the X-Forwarded headers from this address or network.",
)
@_setting(
    "--keep-days",
    type=click.FloatRange(0),
    callback=_finite,
    default=Settings().keep_days,
    show_default=True,
    help="Delete a table this long after its last move; 0 keeps all.",
)
@_setting(
    "--idle-seconds",
    type=click.FloatRange(1),
    callback=_finite,
    default=Settings().idle_seconds,
    show_default=True,
    help="How long an empty table stays in memory.",
)
@_setting(
    "--workers",
    type=click.IntRange(1, 61),
    help="Processes for bots, and as many for analysis.  [default: one a core, up to 4]",
)
@_setting("--limit", metavar="NAME=N", multiple=True, callback=_limits, help="Change a limit.")
@_setting("--metrics-token", help="Ask for this bearer token at /metrics.")
@_setting(
    "--log-level",
    type=choice("debug", "info", "warning", "error"),
    default="info",
    show_default=True,
)
def command(
    open_browser: bool,
    log_level: str,
    trust_proxy: tuple[IPv4Network | IPv6Network, ...],
    limit: Limits,
    **others: Any,
) -> None:
    """Serve the browser game until Ctrl+C. Games are saved move by move."""
    from toutcourt.native import tunnels
    from toutcourt.web.server import serve

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("toutcourt").setLevel(log_level.upper())
    settings = Settings(trusted_proxies=trust_proxy, limits=limit, attended=open_browser, **others)
    tunnel = next(iter(tunnels.installed(settings.tunnel_folder)), None) if settings.share else None
    if settings.share and not tunnel:
        raise Refused("no_tunnel")

    def on_ready(context: "Context") -> None:
        _announce(context, open_browser)
        if tunnel:
            context.sharing.start(tunnel)

    serve(settings, on_ready)


def _announce(context: "Context", open_browser: bool) -> None:
    from toutcourt.web.network import is_local, is_this_machine

    own, shared = context.own_url(), context.shared_url()
    lines = [say("cli.serve.ready", url=own)]
    host = urlsplit(shared).hostname or ""
    if not is_this_machine(host):
        lines.append(say("cli.serve.phones", url=shared))
        if open_browser or sys.stdout.isatty():  # a person is watching
            lines.append(qr_code(shared))
        if is_local(host):
            lines.append(say("cli.serve.trouble"))
    if context.settings.owner_token:
        lines.append(say("cli.serve.owner", url=f"{context.settings.public_url or own}#/owner"))
    store = context.runner.journal.store
    lines.append(say("cli.serve.saved", store=store.name))
    if context.settings.db and store.is_new:  # or a typing slip would look like lost games
        lines.append(say("cli.serve.new"))
    click.echo("\n".join(lines))
    context.sharing.on_change = lambda share: _announce_share(share, open_browser)
    if open_browser and _has_a_desktop():
        threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()


def _announce_share(share: "Share", open_browser: bool) -> None:
    from toutcourt.native.tunnels import TUNNELS

    company = TUNNELS[share.tunnel].company if share.tunnel else ""
    lines = [say(f"cli.share.{share.phase}", company=company, url=share.url)]
    lines += (f"  {printable(line)}" for line in share.said.splitlines())
    if share.phase == "on" and share.url and (open_browser or sys.stdout.isatty()):
        lines.append(qr_code(share.url))
    with suppress(OSError):  # a closed terminal must not end the link
        click.echo("\n".join(lines))


def _has_a_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


def qr_code(url: str) -> str:
    """Two rows to a line, and black on white whatever the terminal's own colours."""
    import segno

    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([0] * len(rows))
    lines = (
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
    return "\n".join("  " + click.style(line, fg=16, bg=231) for line in lines)
