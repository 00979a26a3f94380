"""Numba's compiler, set up once. Import this only when the `fast` extra is installed."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(signature: str | None = None) -> Callable[[F], F]:
    """Compile a function that Python calls, without the GIL: at once if it has a signature."""

    def decorate(function: F) -> F:
        done: F
        try:
            done = numba.njit(signature, nogil=True, error_model="numpy", cache=True)(function)
        except RuntimeError:  # nowhere to write the cache, as in a read-only container
            done = numba.njit(signature, nogil=True, error_model="numpy")(function)
        return done

    return decorate


def inner(function: F) -> F:
    """Compile a function that only compiled code calls, and that creates no array.

    Without reference counts, passing it an array costs nothing.
    """
    settings = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    done: F = numba.njit(error_model="numpy", forceinline=True, **settings)(function)
    return done
