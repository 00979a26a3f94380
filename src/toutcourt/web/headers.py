"""Who is asking, and by what address they reached us. Only a trusted proxy is believed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from toutcourt.errors import Refused
from toutcourt.web.network import parse_ip
from toutcourt.web.settings import Settings

_HOST = re.compile(r"(\[(?P<ipv6>[0-9a-f]*:[0-9a-f:.]+)\]|[a-z0-9_.-]+)(:[0-9]{1,5})?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_PREFIX = re.compile(r"(/[\w.~%-]+)*", re.ASCII)


@lru_cache(1024)
def is_trusted(peer: str, proxies: Sequence[IPv4Network | IPv6Network]) -> bool:
    ip = parse_ip(peer)
    return ip is not None and any(ip in network for network in proxies)


@lru_cache(1024)
def household(peer: str) -> str:
    """What limits count by. An IPv6 subscriber has a whole /64 to draw addresses from."""
    ip = parse_ip(peer)
    if ip is None:
        return "unknown"
    return str(ip if ip.version == 4 else ip_network((int(ip), 64), strict=False))


def address(request: web.BaseRequest, settings: Settings) -> str:
    """Each proxy adds its own peer on the right. Further left is what the client claims."""
    peer = request.remote or ""
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and hops[-1].strip() and is_trusted(peer, settings.trusted_proxies):
        peer = _without_port(hops.pop().strip())
    return household(peer)


@lru_cache(1024)
def _without_port(hop: str) -> str:
    """Some proxies write 192.0.2.1:5000, [2001:db8::1]:5000, or that without its brackets."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop if parse_ip(hop) else hop.rpartition(":")[0]


def host(request: web.BaseRequest, settings: Settings) -> str:
    """The host and port in the browser's address bar."""
    written = _forwarded(request, settings, "Host") or request.headers.get("Host", "")
    found = _HOST.fullmatch(written.lower())
    if not found or (found["ipv6"] and not parse_ip(found["ipv6"])):
        return "localhost"
    return found[0]


def base_url(request: web.BaseRequest, settings: Settings) -> str:
    scheme = "https" if _forwarded(request, settings, "Proto") == "https" else "http"
    prefix = _forwarded(request, settings, "Prefix").rstrip("/")
    place = host(request, settings).removesuffix(_DEFAULT_PORTS[scheme])
    return f"{scheme}://{place}{prefix if _PREFIX.fullmatch(prefix) else ''}/"


def check_origin(request: web.BaseRequest, settings: Settings) -> None:
    """Another site's page may not act here. Programs other than browsers send no Origin."""
    origin = request.headers.get("Origin")
    if origin is None:
        return
    ours = {host(request, settings), urlsplit(settings.public_url or "").netloc.lower()} - {""}
    scheme, _, theirs = origin.lower().partition("://")
    default_port = _DEFAULT_PORTS.get(scheme)
    if not default_port or not {theirs, theirs + default_port} & ours:
        raise Refused("foreign_origin")


def _forwarded(request: web.BaseRequest, settings: Settings, name: str) -> str:
    if not is_trusted(request.remote or "", settings.trusted_proxies):
        return ""
    return request.headers.get(f"X-Forwarded-{name}", "").split(",")[-1].strip()
