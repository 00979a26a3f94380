"""Parts of the program that are downloaded when something finds them missing."""

import asyncio
import importlib
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import toutcourt
from toutcourt.errors import Refused

_ROOT = Path(toutcourt.__file__).parents[1]
# After this an answer goes without the extras that it would have had.
EXTRAS_SECONDS = 3

T = TypeVar("T")
Install = Callable[[str, bool], Awaitable[bool]]
"""Given a pack's name and whether somebody waits for it, says whether it is now in place."""


class Packs:
    def __init__(
        self, provides: Mapping[str, Sequence[str]], install: Install, on_extra: Callable[[], None]
    ) -> None:
        self._absent = dict(provides)
        self._install = install
        self._on_extra = on_extra
        self._coming: dict[str, asyncio.Task[bool]] = {}
        # The first download of each extra. Answers do not wait for a later one, as when offline.
        self._extras: dict[str, asyncio.Task[bool]] = {}

    async def supplying(self, work: Callable[[], Awaitable[T]]) -> T:
        """Do some work, and again after each download that it turns out to need."""
        while True:
            try:
                return await work()
            except Exception as error:
                if not (name := self.lacking(error)):
                    raise
            if not await asyncio.shield(self._fetch(name, needed=True)):
                raise Refused("download_failed")

    async def with_extras(self, work: Callable[[], Awaitable[T]]) -> T:
        """Like `supplying`, but also wait a moment for what the work could do without."""
        earlier = set(self._extras.values())
        result = await self.supplying(work)
        if wanted := set(self._extras.values()) - earlier:
            done, _ = await asyncio.wait(wanted, timeout=EXTRAS_SECONDS)
            if any(task.result() for task in done):
                return await self.supplying(work)
        return result

    def will_fetch(self, error: FileNotFoundError) -> bool:
        """See `toutcourt.absent`."""
        if name := self.lacking(error):
            self._extras.setdefault(name, self._fetch(name, needed=False))
        return name is not None

    def lacking(self, error: BaseException | None) -> str | None:
        """The pack for want of which this was raised, if any."""
        while error and not isinstance(error, ModuleNotFoundError | FileNotFoundError):
            error = error.__cause__
        if isinstance(error, ModuleNotFoundError):
            wanted = f"{error.name}."
        elif isinstance(error, FileNotFoundError) and Path(error.filename or "").is_relative_to(
            _ROOT
        ):
            wanted = Path(error.filename).relative_to(_ROOT).as_posix()
        else:
            return None
        matches = (
            (len(prefix), name)
            for name, prefixes in self._absent.items()
            for prefix in prefixes
            if wanted.startswith(prefix if "/" in prefix else f"{prefix}.")
        )
        return max(matches, default=(0, None))[1]

    def _fetch(self, name: str, *, needed: bool) -> asyncio.Task[bool]:
        if name not in self._coming:
            self._coming[name] = asyncio.create_task(self._bring(name, needed))
        return self._coming[name]

    async def _bring(self, name: str, needed: bool) -> bool:
        try:
            if not await self._install(name, needed):
                return False
        finally:
            del self._coming[name]
        del self._absent[name]
        importlib.invalidate_caches()
        if not needed:
            _empty_bounded_caches()
            self._on_extra()
        return True


def _empty_bounded_caches() -> None:
    for name, module in tuple(sys.modules.items()):
        for value in vars(module).values() if name.startswith("toutcourt.") else ():
            if hasattr(value, "cache_clear") and value.cache_info().maxsize:
                value.cache_clear()
