"""Numba's compiler, set up once. Import this only when the `fast` extra is installed."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(signature: str | None = None) -> Callable[[F], F]:
    """Compile a function that releases the GIL: at once if its signature is given."""

    def decorate(function: F) -> F:
        done: F
        try:
            done = numba.njit(signature, nogil=True, cache=True)(function)
        except RuntimeError:  # nowhere to write the cache, as in a read-only container
            done = numba.njit(signature, nogil=True)(function)
        return done

    return decorate
