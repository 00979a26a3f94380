"""Prove that a download works where there is no Python.

It is unpacked into an awkwardly named folder, and started as a double click starts it. It listens
on loopback, opens a stand-in for a browser, and keeps its games in that folder.
"""

import asyncio
import os
import re
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import psutil

from tools.bundle import licences
from tools.check_install import expect
from toutcourt import catalog
from toutcourt.i18n import translate

MOST_BYTES = 70_000_000
PATIENCE = 180  # seconds; only a failure waits this long
_KEPT = ("SYSTEMROOT", "WINDIR", "COMSPEC", "USERPROFILE", "WINEPREFIX", "WINEDLLOVERRIDES")


class Download:
    def __init__(self, archive: Path, folder: Path) -> None:
        shutil.unpack_archive(archive, folder)
        [self.program] = folder.glob("*/toutcourt*")
        if archive.suffix == ".zip":  # Python's own unzip forgets who may run a file
            self.program.chmod(0o755)
        self.folder = folder
        self.unpacked = folder / "temporary"
        self.unpacked.mkdir()
        homes = ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "PATH")
        self.environment = {
            **{name: value for name, value in os.environ.items() if name in _KEPT},
            **dict.fromkeys(homes, str(folder)),
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.unpacked)),
            "BROWSER": str(_stand_in_browser(folder)),
            "TOUTCOURT_HOST": "127.0.0.1",
            "TOUTCOURT_PORT": "0",
            "TOUTCOURT_DB": str(folder / "games.db"),
            "TOUTCOURT_LANG": "en",
        }

    def run(self, *arguments: str, status: int = 0, typed: str = "", **more: str) -> str:
        done = subprocess.run(
            [self.program, *arguments],
            cwd=self.folder,
            env=self.environment | more,
            input=typed.encode(),
            capture_output=True,
            timeout=PATIENCE,
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        expect(done.returncode == status, f"{arguments} ended with {done.returncode}:\n{said}")
        return said

    @contextmanager
    def double_clicked(self) -> Iterator[str]:
        log = self.folder / "window.txt"
        with log.open("wb") as window:
            process = subprocess.Popen(
                [self.program],
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=window,
                stderr=window,
            )
        try:
            deadline = time.monotonic() + PATIENCE
            while "Ctrl+C" not in (said := log.read_text("utf-8", "replace")):
                alive = process.poll() is None and time.monotonic() < deadline
                expect(alive, f"It did not start:\n{said}")
                time.sleep(0.2)
            yield re.findall(r"http://\S+", said)[0]
        finally:
            _stop(process)
        said = log.read_text("utf-8", "replace")
        expect("Traceback" not in said, f"It complained:\n{said}")
        expect(os.name == "nt" or process.returncode == 0, f"It did not stop cleanly:\n{said}")


def _stand_in_browser(folder: Path) -> Path:
    """It notes each address in opened.txt."""
    (folder / "opened.txt").touch()
    script = folder / ("browser.bat" if os.name == "nt" else "browser")
    batch, shell = '@>>"%~dp0opened.txt" echo %1\n', '#!/bin/sh\necho "$1" >>"${0%/*}/opened.txt"\n'
    script.write_text(batch if os.name == "nt" else shell)
    script.chmod(0o755)
    return script


def _stop(process: subprocess.Popen[bytes]) -> None:
    if os.name == "nt":
        # Ending the process that unpacked the program would leave the program running.
        children = _children(process.pid)
        for child in children:
            os.kill(child, signal.SIGTERM)
        if children:
            process.wait(PATIENCE)
    process.terminate()
    process.wait(PATIENCE)


def _children(pid: int) -> list[int]:
    try:
        return [child.pid for child in psutil.Process(pid).children()]
    except psutil.NoSuchProcess:
        return []


async def check_game(url: str) -> None:
    async with aiohttp.ClientSession(url, raise_for_status=True) as http, asyncio.timeout(PATIENCE):

        async def fetch(path: str) -> bytes:
            async with http.get(path) as reply:
                return await reply.read()

        linked = re.findall(r'(?:href|src)="([^"#:]+)"', (await fetch("/")).decode())
        expect(linked, "The page links to nothing.")
        for path in (*linked, "i18n/fr.json"):
            expect(await fetch(path), f"{path} is empty.")
        games = (await (await http.get("api/info")).json())["games"]
        expect(list(games) == list(catalog.GAMES), f"Its games are {list(games)}.")
        for language, word, good in (("fr", "chat", 1), ("en", "myth", 1), ("fr", "chtz", 0)):
            verdict = await (await http.get(f"api/check?word={word}&lang={language}")).json()
            expect(verdict["accepted"] == good, f"Its verdict on {word} is {verdict}.")
        print("A word is judged.")
        # Guessing an encoding takes compiled modules and data that nothing else uses.
        words = ["été", "forêt", "château", "garçon", "élève"]
        listed = await http.post("api/word-list", data="\n".join(words).encode("cp1252"))
        expect(await listed.json() == words, f"It read a list as {await listed.json()}.")
        for game in catalog.having("booklet"):
            expect((await fetch(f"api/print/{game}.pdf")).startswith(b"%PDF"), f"No PDF of {game}.")
        print("A PDF prints.")
        await watch_masters(http)
        print("A master bot moves.")


async def watch_masters(http: aiohttp.ClientSession) -> None:
    """Bots think in other processes, which is where a bundled program most often fails."""
    token = secrets.token_urlsafe(24)
    opened = await http.post("api/tables", json={"game": "versailles", "token": token})
    async with http.ws_connect(f"api/tables/{(await opened.json())['code']}/socket") as socket:
        await socket.send_json({"type": "hello", "token": token})
        await socket.send_json({"type": "add_bot", "level": "master"})
        await socket.send_json({"type": "sit", "name": "Ana"})
        await socket.send_json({"type": "configure", "settings": {"bot_seconds": 0}})
        await socket.send_json({"type": "start"})
        await socket.send_json({"type": "stand_in", "seat": 1, "level": "master"})
        placed: set[int] = set()
        while len(placed) < 2:
            message = await socket.receive_json()
            paused = message.get("room", {}).get("pause")
            expect(message["type"] != "error" and not paused, f"The table said: {message}")
            placed |= {item["seat"] for item in message.get("news", ()) if item["type"] == "placed"}


def check_commands(download: Download) -> None:
    listing = download.run("--help").partition("Commands:")[2].partition("Examples:")[0]
    commands = re.findall(r"^  (\w+)  ", listing, re.MULTILINE)
    expect("serve" in commands, f"Its commands are {commands}.")
    # Completion imports every command, in one start.
    asked = {"_TOUTCOURT_COMPLETE": "bash_complete", "COMP_WORDS": "toutcourt ", "COMP_CWORD": "1"}
    offered = re.findall(r"plain,(\w+)", download.run(status=0, typed="", **asked))
    expect(set(offered) == set(commands), f"Of its commands, only {offered} load.")
    played = download.run("play", "versailles", "--solo", "--plain", typed="\n")
    advice = f"{download.program.name} play --resume"
    expect(advice in played.replace("'", "").replace('"', ""), f"Its advice is:\n{played}")
    refusal = download.run("backup", "copy.db", "--db", "postgresql:///none", status=1)
    expect("the download does not include" in refusal, f"Its advice is: {refusal}")
    print(f"Its {len(commands)} commands load, and its advice can be followed.")


def check_second_click(download: Download, url: str) -> None:
    download.run()
    deadline = time.monotonic() + PATIENCE
    while (opened := (download.folder / "opened.txt").read_text().split()) != [url, url]:
        expect(time.monotonic() < deadline, f"Two double clicks opened {opened}.")
        time.sleep(0.2)
    print("A second double click reopens the running game.")


def check_failure(download: Download) -> None:
    (download.folder / "notes.txt").write_text("These are not saved games. " * 50)
    said = download.run(status=1, TOUTCOURT_DB="notes.txt", TOUTCOURT_LANG="fr")
    told = translate("fr", "cli.desktop.failed") in said and "notes.txt" in said
    expect(told and "Traceback" not in said, f"Its error is:\n{said}")
    print("An error is explained in French.")


def check_licences(download: Download) -> None:
    text = download.program.with_name(licences.FILE_NAME).read_text("utf-8")
    unknown = re.findall(f"{licences.NOT_FOUND} .*", text)
    expect(not unknown, "\n".join(unknown))
    works = re.findall(rf"{licences.RULE}\n(\w.*)", text)
    names = {work.split()[0].lower() for work in works}
    expect({"aiohttp", "numpy", "pyinstaller", "tout"} <= names, f"It credits only {works}.")
    expect(not any("readline" in name for name in names), "It holds readline, which is GPL.")
    print(f"It has the licences of {len(works)} works.")


def check(archive: Path) -> None:
    size = archive.stat().st_size
    print(f"{archive.name}: {size / 1e6:.1f} MB")
    expect(size < MOST_BYTES, f"It must be under {MOST_BYTES / 1e6:.0f} MB.")
    with tempfile.TemporaryDirectory(prefix="Jeux d'été ", ignore_cleanup_errors=True) as name:
        download = Download(archive, Path(name))
        check_licences(download)
        with download.double_clicked() as url:
            asyncio.run(check_game(url))
            check_second_click(download, url)
        check_failure(download)
        check_commands(download)
