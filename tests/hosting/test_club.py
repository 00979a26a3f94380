"""The files in deploy/: a real Caddy in front of a server set up as the compose file says."""

import re
import ssl
import subprocess
import sys
from json import loads
from pathlib import Path

import aiohttp
import pytest
import yaml

from tests.serving import PATIENCE, Server
from toutcourt.cli.serve import command
from toutcourt.table.identity import new_token

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
CADDYFILE = (ROOT / "deploy" / "Caddyfile").read_text()


def services(file):
    return yaml.safe_load((ROOT / "deploy" / file).read_text())["services"]


def environment(domain):
    """The game's, when `.env` holds a domain name and nothing else."""
    written = services("compose.yaml")["game"]["environment"].items()
    filled = {name: re.sub(r"\${DOMAIN:\?.*?}", domain, value) for name, value in written}
    return {name: re.sub(r"\${\w+:-}", "", value) for name, value in filled.items()}


def instruction(name):
    return re.findall(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)[-1]


async def test_a_game_is_played_over_wss_from_the_clubs_own_page_only(caddy, tmp_path):
    # Caddy comes from loopback here, and the links must come from its headers.
    settings = environment("") | {"TOUTCOURT_TRUST_PROXY": "127.0.0.1", "TOUTCOURT_PUBLIC_URL": ""}
    with Server(tmp_path, env=settings) as server:
        sites = CADDYFILE.replace("game:8360", f"127.0.0.1:{server.port}")
        with caddy(tmp_path, sites) as (url, authority):
            trusting = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=authority))
            async with aiohttp.ClientSession(url, connector=trusting) as http:
                odd = {"X-Forwarded-Prefix": "/elsewhere", "X-Forwarded-For": "127.0.0.1"}
                info = await (await http.get("api/info", headers=odd)).json()
                assert (info["address"], info["at_server"]) == (url, False)
                assert (await http.get("metrics")).status == 404
                assert await play_solo(http, origin=url.rstrip("/"))
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await play_solo(http, origin="https://other.example")


async def play_solo(http, origin):
    token = new_token()
    opened = await http.post("api/tables", json={"game": "versailles", "token": token})
    path = f"api/tables/{(await opened.json())['code']}/socket"
    async with http.ws_connect(path, origin=origin) as socket:
        await socket.send_json({"type": "hello", "token": token})
        await socket.send_json({"type": "sit", "name": "Ana"})
        await socket.send_json({"type": "configure", "settings": {"bot_seconds": 0, "rounds": 1}})
        await socket.send_json({"type": "start"})
        await socket.send_json({"type": "stand_in", "seat": 0, "level": "easy"})
        while True:
            message = await socket.receive_json(timeout=PATIENCE)
            assert message["type"] != "error", message
            if outcome := (message.get("play") or {}).get("outcome"):
                return outcome


def test_a_domain_name_alone_makes_a_public_server(monkeypatch):
    for name, value in environment("games.example.org").items():
        monkeypatch.setenv(name, value)
    given = command.make_context("serve", []).params
    assert given["public_url"] == "https://games.example.org/"
    assert given["trust_proxy"] and all(network.is_private for network in given["trust_proxy"])
    assert (given["password"], given["owner_token"], given["keep_days"]) == (None, None, 0)
    assert set(environment("")) <= {option.envvar for option in command.params}


def test_only_caddy_can_be_reached_since_the_game_believes_whoever_reaches_it():
    files = ("compose.yaml", "compose.postgres.yaml")
    published = {name for file in files for name, one in services(file).items() if "ports" in one}
    assert published == {"caddy"}
    assert f"game:{instruction('EXPOSE')}" in CADDYFILE


def test_the_image_is_not_root_and_keeps_its_games_in_the_volume():
    assert int(instruction("USER").partition(":")[0]) > 0
    volume = instruction("VOLUME")
    assert f"TOUTCOURT_DB={volume}/" in instruction("ENV")
    assert f"games:{volume}" in services("compose.yaml")["game"]["volumes"]


def test_the_health_check_passes_only_while_the_server_answers(tmp_path):
    _, *arguments = loads(instruction("HEALTHCHECK").partition(" CMD ")[2])

    def status(port):
        given = {"TOUTCOURT_PORT": str(port)}
        return subprocess.run(
            [sys.executable, *arguments], env=given, capture_output=True
        ).returncode

    with Server(tmp_path) as server:
        assert status(server.port) == 0
    assert status(server.port) == 1
