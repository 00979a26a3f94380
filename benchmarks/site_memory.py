"""The memory of the static site's process, which also holds its workers, through a game of each.

    python -m benchmarks.site_memory

Playwright is not used: it keeps a copy of every download in the page's process, and its debugger
holds on to the workers' garbage. Chromium is only asked to evaluate a script. Linux only.
"""

import asyncio
import json
import re
import subprocess
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import click
import psutil
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.site import Host
from toutcourt.site import build, sources

TARGET_MB = 300
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
BARE_START = """new Promise((onmessage, onerror) =>
    Object.assign(new Worker("bare.js", { type: "module" }), { onmessage, onerror })
).then(() => null)"""
# Two bots play to the end, and the page shows their table.
_WATCH_A_GAME = """async (game, level, settings) => {
    while (!document.querySelector("h1")) await new Promise((go) => setTimeout(go, 100));
    const { post, openSocket } = await import("./client/lib/api.js");
    const token = "the-token-of-a-benchmark";
    const { code } = await post("api/tables", { game, token });
    location.hash = `#/t/${code}`;
    const socket = openSocket(`api/tables/${code}/socket`);
    const bot = { type: "add_bot", level };
    const table = [{ type: "configure", settings }, bot, bot, { type: "start" }];
    const send = (message) => socket.send(JSON.stringify(message));
    socket.onopen = () => [{ type: "hello", token }, ...table].forEach(send);
    await new Promise((over, refused) => socket.onmessage = ({ data }) => {
        const { type, play } = JSON.parse(data);
        if (type === "error") refused(data);
        if (play?.view.state.phase === "over") over();
    });
    socket.close();
}"""
_BRISK = {
    "versailles": {"bot_seconds": 0.05},
    "mot": {"bot_pace": 0.05, "count_seconds": 0.05, "result_seconds": 0.5, "dice": "gentle"},
}

Evaluate = Callable[[str], Awaitable[None]]


def write_bare_pyodide(folder: Path) -> None:
    """A page that starts Pyodide as its makers ship it, when `BARE_START` is evaluated."""
    folder.mkdir()
    page = b"<title>Tout Court</title><link rel=icon href=data:,>"
    extras = {"index.html": page, "bare.js": _BARE_WORKER.encode()}
    for path, data in (sources.npm_package(sources.PYODIDE) | extras).items():
        (folder / path).write_bytes(data)


@asynccontextmanager
async def page_at(program: list[str], profile: Path, url: str) -> AsyncIterator[Evaluate]:
    port_file = profile / "DevToolsActivePort"
    port_file.unlink(missing_ok=True)
    flags = ["--headless", "--no-sandbox", "--window-size=390,844", "--remote-debugging-port=0"]
    command = [*program, *chromium.FLAGS, *flags, f"--user-data-dir={profile}", url]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            while not port_file.exists():
                await asyncio.sleep(0.2)
            async with aiohttp.ClientSession() as session:
                port = port_file.read_text().split()[0]
                page = None
                while not page:  # it has its title once it has begun to load
                    await asyncio.sleep(0.2)
                    targets = await (await session.get(f"http://127.0.0.1:{port}/json")).json()
                    page = next((each for each in targets if each["title"] == "Tout Court"), None)
                socket = await session.ws_connect(page["webSocketDebuggerUrl"])

                async def evaluate(expression: str) -> None:
                    params = {"expression": expression, "awaitPromise": True}
                    request = {"id": 1, "method": "Runtime.evaluate", "params": params}
                    await socket.send_json(request)
                    answer = await socket.receive_json(timeout=300)
                    if "error" in answer or "exceptionDetails" in answer["result"]:
                        raise click.ClickException(json.dumps(answer))

                yield evaluate
        finally:
            browser.terminate()


def report(name: str) -> None:
    """The largest renderer's peak so far, as the kernel counts it, and what it holds now."""
    processes = psutil.Process().children(recursive=True)
    renderers = [each for each in processes if "--type=renderer" in " ".join(each.cmdline())]
    page = max(renderers, key=lambda process: process.memory_info().rss)
    status = Path(f"/proc/{page.pid}/status").read_text()
    sizes = {key: int(kib) * 1024 / 1e6 for key, kib in re.findall(r"(\w+):\s+(\d+) kB", status)}
    click.echo(f"{name:50}{sizes['VmHWM']:8.0f}{sizes['VmRSS']:8.0f}{sizes['RssAnon']:12.0f}")


async def measure(program: list[str], folder: Path) -> None:
    click.echo(f"{f'MB; the target is {TARGET_MB}':50}{'Peak':>8}{'Now':>8}{'Not shared':>12}")
    with Host(folder / "bare") as bare:
        async with page_at(program, folder / "bare-profile", bare.url) as evaluate:
            await evaluate(BARE_START)
            report("bare Pyodide")
    with Host(folder / "site") as site:
        for visit, level in (("first", "easy"), ("later", "easy"), ("later", "master")):
            async with page_at(program, folder / "profile", site.url) as evaluate:
                for game, settings in _BRISK.items():
                    await evaluate(f"({_WATCH_A_GAME})(...{json.dumps([game, level, settings])})")
                    report(f"{visit} visit, after {game} with {level}")


@click.command(help=__doc__)
@click.option("--small-phone", is_flag=True, help="Have Chromium save memory as it does on one.")
def main(small_phone: bool) -> None:
    with sync_playwright() as playwright:
        program = [chromium.find(playwright), *["--enable-low-end-device-mode"] * small_phone]
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        build(Path(name, "site"))
        write_bare_pyodide(Path(name, "bare"))
        asyncio.run(measure(program, Path(name)))


if __name__ == "__main__":
    main()
