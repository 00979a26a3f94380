"""The tokens with which this user's terminals and bots get their seats back.

Each seat has a token of its own, so that no server learns one that works at another.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from toutcourt.errors import Refused
from toutcourt.remote.address import Address
from toutcourt.table.identity import digest, new_token


class Tokens:
    """Those of one table. `kind` keeps a person from being given a bot's seat."""

    def __init__(self, address: Address, kind: str) -> None:
        seats = user_data_path("toutcourt", appauthor=False) / "seats"
        self._folder = seats / _file_name(f"{kind} {address.link}")

    def find(self, holder: str | None) -> str:
        """This holder's token, or for None the one last used. Failing that, a new one."""
        with suppress(OSError, ValueError, Refused):
            file = (
                self._folder / _file_name(holder)
                if holder
                else max(self._folder.iterdir(), key=lambda each: each.stat().st_mtime_ns)
            )
            digest(token := file.read_text("ascii"))
            return token
        return new_token()

    def keep(self, holder: str, token: str) -> None:
        file = self._folder / _file_name(holder)
        draft = file.with_suffix(f".{os.getpid()}")
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.touch(mode=0o600)
            draft.write_text(token, "ascii")
            draft.replace(file)
        except OSError as error:
            where = str(Path(error.filename or file))
            raise Refused("remote_token", path=where, reason=error.strerror or "") from error


def _file_name(text: str) -> str:
    return hashlib.sha256(text.casefold().encode(errors="replace")).hexdigest()[:24]
