import re
import signal
import socket
from pathlib import Path

import click
import pytest
import segno
from click.testing import CliRunner

from tests.serving import Device, Server
from toutcourt.cli import main, serve
from toutcourt.table.identity import new_token
from toutcourt.web import server
from toutcourt.web.settings import Limits

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


def run(*arguments, tmp_path):
    where = ["--host", "127.0.0.1", "--db", str(tmp_path / "games.db")]
    return CliRunner().invoke(main, ["serve", *where, *arguments], env={"TOUTCOURT_LANG": "en"})


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT", "SIGHUP"])
async def test_it_reads_the_environment_and_stops_cleanly(tmp_path, stop):
    env = {
        "TOUTCOURT_PUBLIC_URL": "https://example.org/games",
        "TOUTCOURT_LIMIT": "tables_per_minute=1, hello-seconds=50",
        "TOUTCOURT_LOG_LEVEL": "DEBUG",
    }
    with Server(tmp_path, env=env) as served:
        token = new_token()
        code = served.open_table("mot", token)
        assert served.request("api/tables", {"game": "mot", "token": token}).status == 429
        async with Device(served.url, code, token) as ana:
            served.process.send_signal(getattr(signal, stop))
            await ana.until(lambda: ana.heard[-1].get("code") == "server_stopping")
        assert served.process.wait(60) == 0
    assert "screens: https://example.org/games/\n" in served.log
    assert "POST /api/tables 429" in served.log and "Every game is saved" in served.log
    assert token not in served.log and "Traceback" not in served.log
    assert not list(tmp_path.glob("games.db-wal")) + list(tmp_path.glob("games.db-nodes/*"))


def test_it_says_when_the_store_that_was_named_is_new(tmp_path):
    for starts in (1, 2):
        with Server(tmp_path) as served:
            served.open_table("mot", new_token())
        assert served.log.count("Games are saved") == starts
        assert served.log.count("That file is new") == 1


async def test_it_does_not_claim_to_have_saved_to_a_store_that_is_gone(tmp_path):
    with Server(tmp_path) as served:
        code = served.open_table("mot", token := new_token())
        async with Device(served.url, code, token) as ana:
            (tmp_path / "games.db").unlink()
            assert (await ana.ask("sit", name="Ana"))["code"] == "store_unavailable"
            served.process.terminate()
            served.process.wait(60)
    assert "Stopped with the store down" in served.log and "Every game is saved" not in served.log


@pytest.mark.parametrize(
    ("url", "helps"), [("http://192.168.1.20:8360/", True), ("https://example.org/", False)]
)
def test_a_home_address_comes_with_help_for_phones_that_cannot_connect(tmp_path, url, helps):
    with Server(tmp_path, "--public-url", url) as served:
        assert served.stop() == 0
    assert ("firewall" in served.log and "guest" in served.log) == helps


def test_a_named_port_in_use_is_an_error_and_the_default_moves_on(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        taken.listen()
        port = taken.getsockname()[1]
        result = run("--port", str(port), tmp_path=tmp_path)
        assert result.exit_code == 1 and f"Port {port} is in use" in result.stderr
        monkeypatch.setattr(server, "DEFAULT_PORT", port)
        with server._listen("127.0.0.1", None) as listener:
            assert port < listener.getsockname()[1] < port + 10


@pytest.mark.parametrize(
    "flags",
    [
        "--port 70000",
        "--public-url example.org",
        "--public-url http://example.org:port/",
        "--public-url https://example.org/#x",
        "--trust-proxy nginx",
        "--limit speed=1",
        "--limit connections=0",
        "--limit connections",
        "--keep-days nan",
        "--workers 0",
    ],
)
def test_a_bad_setting_is_named(flags, tmp_path):
    result = run(*flags.split(), tmp_path=tmp_path)
    assert result.exit_code == 2 and flags.split()[0] in result.stderr


def test_share_without_a_tunnel_program_says_how_to_get_one(tmp_path):
    result = run("--share", "--tunnel-folder", str(tmp_path), tmp_path=tmp_path)
    assert result.exit_code == 1 and "github.com/cloudflare/cloudflared" in result.stderr


def test_the_terminals_qr_code_has_the_right_modules():
    url = "http://192.168.1.20:8360/"
    lines = [line[2:] for line in click.unstyle(serve.qr_code(url)).splitlines()]
    drawn = [[int(cell in dark) for cell in line] for line in lines for dark in ("▀█", "▄█")]
    assert drawn[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]


def test_the_hosting_page_gives_every_flag_and_limit():
    flags = {option.opts[0] for option in serve.command.params} - {"--open"}
    assert set(re.findall(r"^\| `(--[\w-]+)`", PAGE, re.MULTILINE)) == flags
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", PAGE, re.MULTILINE)
    assert Limits(**{name: int(value.replace(",", "")) for name, value in stated}) == Limits()
    assert len(stated) == len(Limits.__struct_fields__)
