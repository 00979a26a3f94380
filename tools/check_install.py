"""Prove that the package installs and works outside the checkout, with no extra.

It builds the wheel and installs it with pip, then installs the last commit from a local git URL
with uv and with pipx. Each copy must judge a word, print, give odds, and serve the game.

Given a command, such as `python3 /some/clone/run.py`, it asks the same of that command instead.
"""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
GIT_URL = f"git+{ROOT.as_uri()}"
START_SECONDS = 60


def run(*command: str | Path, folder: Path, **environment: str) -> str:
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    expect(done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(complaint)


def with_pip(folder: Path) -> Path:
    run(sys.executable, "-m", "uv", "build", "--out-dir", folder, ROOT, folder=folder)
    [wheel] = folder.glob("*.whl")
    run(sys.executable, "-m", "venv", "env", folder=folder)
    scripts = folder / "env" / SCRIPTS
    run(scripts / "python", "-m", "pip", "install", "--no-compile", wheel, folder=folder)
    print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB")
    return scripts


def with_uv(folder: Path) -> Path:
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    install = ["tool", "install", "--python", sys.executable, GIT_URL]
    run(sys.executable, "-m", "uv", *install, folder=folder, **places)
    return folder / "bin"


def with_pipx(folder: Path) -> Path:
    places = {f"PIPX_{name}": str(folder / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(sys.executable, "-m", "pipx", "install", GIT_URL, folder=folder, **places)
    return folder / "BIN_DIR"


def check_commands(toutcourt: list[str], folder: Path) -> None:
    for language, word in (("fr", "chat"), ("en", "myth")):
        line = run(*toutcourt, "check", word, "--lang", language, "--json", folder=folder)
        expect(json.loads(line)["accepted"], f"{word} was refused")
    run(*toutcourt, "print", "versailles", "-o", "court.pdf", folder=folder)
    expect((folder / "court.pdf").read_bytes().startswith(b"%PDF"), "no PDF was printed")
    odds = json.loads(run(*toutcourt, "odds", "--json", folder=folder))
    expect(0.99 < odds["win"] < 1, f"the odds are {odds}")
    duel = ["simulate", "versailles", "--bots", "master,easy", "--games", "1", "--json"]
    expect(json.loads(run(*toutcourt, *duel, folder=folder))["games"] == 1, "master did not play")
    needs_extra = [*toutcourt, "serve", "--host", "127.0.0.1", "--db", "postgresql:///none"]
    refusal = subprocess.run(needs_extra, cwd=folder, capture_output=True, text=True, timeout=60)
    expect("[postgres]" in refusal.stderr, f"the missing extra is not named: {refusal.stderr}")


def check_serving(toutcourt: list[str], folder: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = ["--host", "127.0.0.1", "--port", str(port), "--db", "games.db"]
    server = subprocess.Popen([*toutcourt, "serve", *flags], cwd=folder, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not fetch(port, "healthz"):
            expect(server.poll() is None and time.monotonic() < deadline, "the server is not up")
            time.sleep(0.2)
        linked = re.findall(r'(?:href|src)="([^"#:]+)"', fetch(port, "").decode())
        expect(linked, "the page links to nothing")
        for path in (*linked, "art/portraits/6.svg", "i18n/fr.json", "api/info"):
            expect(fetch(port, path), f"{path} is not served")
    finally:
        server.terminate()
        server.wait()
    expect(server.returncode == 0 or os.name == "nt", f"it stopped with {server.returncode}")


def fetch(port: int, path: str) -> bytes:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(f"http://127.0.0.1:{port}/{path}", timeout=10) as response:
            return bytes(response.read())
    except OSError:
        return b""


def check(toutcourt: list[str], folder: Path, how: str) -> None:
    check_commands(toutcourt, folder)
    check_serving(toutcourt, folder)
    print(f"{how}: it judges, prints and serves.")


def main(command: list[str]) -> None:
    if command:
        with tempfile.TemporaryDirectory() as name:
            check(command, Path(name), "Run as given")
        return
    for install in (with_pip, with_uv, with_pipx):
        with tempfile.TemporaryDirectory() as name:
            toutcourt = install(Path(name)) / "toutcourt"
            check([str(toutcourt)], Path(name), f"Installed {install.__name__.replace('_', ' ')}")


if __name__ == "__main__":
    main(sys.argv[1:])
