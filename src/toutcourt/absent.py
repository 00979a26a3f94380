"""Shipped files that play can do without for a while, where they are downloaded on demand."""

from collections.abc import Callable

# Set by a host that downloads. It says whether the file is one that it will fetch.
will_fetch: Callable[[FileNotFoundError], bool] | None = None


def do_without(error: FileNotFoundError) -> None:
    """Raise the error again, unless the file is to come.

    When it has come the host empties every bounded `lru_cache`, so what was made without it may be
    kept in those, and nowhere else.
    """
    if will_fetch is None or not will_fetch(error):
        raise error
