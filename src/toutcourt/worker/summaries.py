"""Summaries that are stored, so that opening the site replays no table that has not changed."""

from collections.abc import Sequence

import msgspec

from toutcourt import __version__
from toutcourt.runner import Runner
from toutcourt.service.summaries import Summaries, Summary
from toutcourt.worker.journal import BrowserStore

_RECENT = 10


class StoredSummaries(Summaries):
    def __init__(self, runner: Runner, store: BrowserStore, device: str) -> None:
        super().__init__(runner)
        self._store = store
        self._device = device

    async def of(self, device: str, codes: Sequence[str]) -> list[Summary]:
        found: list[Summary] = []
        for head in await self._store.ask("heads", codes):
            stamp = f"{__version__} {device} {head['length']}"
            if head.get("stamp") != stamp:
                head["summaries"] = await super().of(device, [head["code"]])
                await self._store.ask("note", head["code"], stamp, head["summaries"])
            found += msgspec.convert(msgspec.to_builtins(head["summaries"]), list[Summary])
        return found

    async def recent(self) -> list[Summary]:
        return await self.of(self._device, await self._store.ask("recent", _RECENT))
