"""When a server collects its garbage."""

import asyncio
import gc
import sys

import pytest

from tests.runner.test_runner import until
from toutcourt.web import process


@pytest.fixture
async def generations(monkeypatch):
    """Of each collection that the server asks for. Python itself starts none."""
    seen, thresholds = [], gc.get_threshold()

    def note(phase, info):
        if phase == "start":
            seen.append(info["generation"])

    monkeypatch.setattr(process, "_YOUNG_SECONDS", 0.001)
    gc.disable()
    gc.callbacks.append(note)
    collector = asyncio.create_task(process.collect_garbage())
    yield seen
    collector.cancel()
    gc.callbacks.remove(note)
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    gc.enable()


async def test_young_objects_are_collected_by_the_clock_and_all_once_memory_has_grown(
    generations, monkeypatch
):
    await until(lambda: len(generations) > 2 * process._YOUNG_A_CHECK)
    assert set(generations) == {0}
    monkeypatch.setattr(process, "_GROWTH", 0)
    await until(lambda: 2 in generations)


async def test_memory_that_grows_in_a_rush_is_collected_one_check_later(generations, monkeypatch):
    await until(lambda: generations)
    checks, grown = [], 2 * sys.getallocatedblocks()

    def blocks():
        checks.append(2 in generations)
        return grown

    monkeypatch.setattr(sys, "getallocatedblocks", blocks)
    await until(lambda: len(checks) >= 3)
    assert checks[:3] == [False, False, True]
