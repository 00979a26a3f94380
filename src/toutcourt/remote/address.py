"""A table's link, as people copy it."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from toutcourt.errors import Refused
from toutcourt.table.identity import clean_code

_LONGEST = 2000
_AROUND = " \t\r\n\u00a0\u202f<>()\"'«»“”.,;"  # what a message or a sentence puts around a link
_PARTS = re.compile(r"(?P<page>[^#\s]+)#/tv?/(?P<code>[^/?]*)/?(?:\?(?P<query>.*))?")


class Address(NamedTuple):
    server: str  # ends with a slash
    code: str
    secret: str | None = None  # a personal link's pass

    @property
    def socket(self) -> str:
        return f"{self.server}api/tables/{self.code}/socket"

    @property
    def host(self) -> str:
        """For messages, without a password that the link may hold."""
        return urlsplit(self.server).netloc.rpartition("@")[2]

    @property
    def link(self) -> str:
        """One that is safe to show."""
        parts = urlsplit(self.server)
        return f"{parts.scheme}://{self.host}{parts.path}#/t/{self.code}"


def read_link(typed: str) -> Address:
    link = typed.strip(_AROUND).replace("%23/", "#/", 1)
    parts = _PARTS.fullmatch(link) if len(link) <= _LONGEST else None
    if parts is None:
        raise Refused("remote_bad_link")
    try:
        page = urlsplit(parts["page"] if "://" in parts["page"] else f"http://{parts['page']}")
        is_web = page.scheme in ("http", "https") and page.hostname and page.port != 0
    except ValueError:
        is_web = False
    if not is_web:
        raise Refused("remote_bad_link")
    folder = page.path.removesuffix("index.html").rstrip("/")
    secret = parse_qs(parts["query"] or "").get("pass", [None])[0]
    server = f"{page.scheme}://{page.netloc}{folder}/"
    return Address(server, clean_code(unquote(parts["code"])), secret)
