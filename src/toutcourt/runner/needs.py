"""What a runner is given. Whoever gives it decides where the work is done."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from toutcourt.store.base import Row, Store

T = TypeVar("T")


class Journal(Protocol):
    """A store, as an event loop can use it."""

    store: Store
    last_commit_seconds: float

    def append(self, row: Row) -> Awaitable[bool]:
        """True once the row is safely stored; False if another node took its place in the log."""

    def call(self, function: Callable[..., T], *arguments: object) -> Awaitable[T]:
        """Run one of the store's methods."""

    def refuse_if_stalled(self) -> None:
        """Called now and then, to fail whatever has waited too long for the store."""

    async def close(self) -> None: ...


class Workers(Protocol):
    """Somewhere to run slow functions."""

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """The function, its arguments and its result must be fit for pickling."""

    def close(self) -> None: ...
