"""Where tables' logs are kept: a SQLite file, or a PostgreSQL database that servers share."""

import os
from contextlib import suppress
from pathlib import Path

from toutcourt.errors import Refused
from toutcourt.store.base import Head, Row, Store
from toutcourt.store.sqlite import SqliteStore

__all__ = ["Head", "Row", "SqliteStore", "Store", "default_location", "open_store"]


def default_location() -> str:
    from platformdirs import user_data_path  # late: a host that names its own store may lack it

    return str(user_data_path("toutcourt", appauthor=False) / "games.db")


def file_of(location: str | Path | None) -> Path | None:
    """None for a URL."""
    written = str(location or default_location())
    # pathlib raises on a wrong ~name.
    return None if "://" in written else Path(os.path.expanduser(written))  # noqa: PTH111


def open_store(location: str | Path | None = None, *, create: bool = True) -> Store:
    """Open a file or a postgresql:// URL, and bring its schema up to date."""
    if path := file_of(location):
        if not create:
            refuse_if_empty(path)
        return SqliteStore(path, create=create)
    scheme = str(location).partition("://")[0]
    if scheme not in ("postgresql", "postgres"):
        raise Refused("store_unknown_kind", scheme=scheme[:40])
    from toutcourt import extras

    extras.require("postgres")
    from toutcourt.store.postgres import PostgresStore

    return PostgresStore(str(location))


def refuse_if_empty(path: Path) -> None:
    """SQLite would take an empty file for a new store, and write to it."""
    with suppress(OSError):  # whoever opens it will say why it cannot be read
        if path.is_file() and not path.stat().st_size:
            raise Refused("store_empty", store=str(path))
