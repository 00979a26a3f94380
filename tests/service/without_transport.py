"""Plays each game through the service alone: no aiohttp, no thread, no process. Prints winners."""

import asyncio
import gzip
import json
import os
import sys
import threading
from concurrent.futures import Executor, Future


def forbidden(*arguments):
    raise AssertionError("Something below the adapters started a thread or a process")


class Inline(Executor):
    """Journal, workers and loader in one: everything is done at once, on the event loop."""

    last_commit_seconds = 0

    def __init__(self, store):
        self.store = store

    def submit(self, function, *arguments):
        future = Future()
        future.set_result(function(*arguments))
        return future

    async def append(self, row):
        return self.store.append([row])[0]

    async def call(self, function, *arguments):
        return function(*arguments)

    run = call

    def refuse_if_stalled(self):
        pass

    def close(self):
        return asyncio.ensure_future(asyncio.sleep(0))


async def main(db):
    from toutcourt import service
    from toutcourt.runner import Runner
    from toutcourt.store import open_store

    inline, token = Inline(open_store(db)), "t" * 22
    routes = {route.path: route for route in service.routes()}
    async with Runner(inline, bots=inline, slow_workers=inline, loader=inline) as runner:
        call = service.Call(service.Service(runner), service.Visitor())

        async def ask(path, body=None, **parameters):
            sent = json.dumps(body).encode() if body else b""
            file = await routes[path].answer(call, parameters, sent)
            return json.loads(gzip.decompress(file.body) if file.gzipped else file.body)

        async def play(game, settings, levels):
            code = (await ask("api/tables", {"game": game, "token": token}))["code"]
            heard = asyncio.Queue()
            session = service.Session(call, code, heard.put_nowait)
            for message in (
                {"type": "hello", "token": token},
                {"type": "configure", "settings": settings},
                *({"type": "add_bot", "level": level} for level in levels),
                {"type": "start"},
            ):
                await session.hear(json.dumps(message))
            async with asyncio.timeout(90):
                while not getattr(getattr(await heard.get(), "play", None), "outcome", None):
                    assert not runner.live_tables[code].table.pause
            session.close()
            assert (await ask("api/tables/{code}/replay", code=code))["frames"][-1]["play"][
                "outcome"
            ]
            return code

        hurry = {"bot_pace": 0.01, "count_seconds": 0.01, "result_seconds": 0.01, "target": 3}
        words = await play("mot", hurry | {"silence_seconds": 1}, ["master", "master"])
        solo = await play("versailles", {"bot_seconds": 0, "rounds": 2, "target": 4}, ["master"])
        assert (await ask("api/tables/{code}/review", code=solo))["over"]
        assert (await ask("api/check", word="chat"))["accepted"]
        found = await ask("api/summaries", {"token": token, "codes": [words, solo]})
        print(*(summary["phase"] for summary in found))
    inline.store.close()


threading.Thread.start = os.fork = forbidden
sys.modules.update(dict.fromkeys(("aiohttp", "multiprocessing", "platformdirs", "numba")))
asyncio.run(main(sys.argv[1]))
