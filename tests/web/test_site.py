import gzip
import os
import re
from urllib.parse import urljoin

import pytest

from toutcourt.table.identity import new_token
from toutcourt.web import site


@pytest.fixture
def static(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "STATIC", tmp_path / "static")
    site.STATIC.mkdir()
    return site.STATIC


async def test_the_page_runs_under_a_strict_policy(hosted):
    reply = await hosted.request("")
    assert reply.headers["Content-Type"] == "text/html; charset=utf-8"
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    policy = reply.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';") and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy
    forged = await hosted.request("", None, {"Host": "x; script-src *"})
    assert "*" not in forged.headers["Content-Security-Policy"]


async def test_every_file_of_the_game_is_served(hosted):
    files = [path for path in site.STATIC.rglob("*.*") if not path.name.endswith(".d.ts")]
    assert files
    for path in files:
        reply = await hosted.request(f"static/{path.relative_to(site.STATIC).as_posix()}")
        assert reply.status == 200, path


async def test_a_file_is_compressed_cached_and_read_again_when_edited(hosted, static):
    script = static / "app.js"
    script.write_bytes(b"// dice\n" * 100)
    reply = await hosted.request("static/app.js", None, {"Accept-Encoding": "br, gzip"})
    assert reply.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert gzip.decompress(reply.body) == script.read_bytes()
    plain = await hosted.request("static/app.js", None, {"Accept-Encoding": "gzip;q=0"})
    assert plain.body == script.read_bytes()
    known = {"If-None-Match": reply.headers["ETag"]}
    assert (await hosted.request("static/app.js", None, known)).status == 304
    script.write_bytes(b"// king\n" * 100)
    os.utime(script, (1, 1))
    assert (await hosted.request("static/app.js", None, known)).body == script.read_bytes()


def test_only_the_text_of_commands_is_kept_from_browsers(tmp_path, monkeypatch):
    files = [tmp_path / f"{name}.json" for name in ("climb", "cli", "cli_more", "printers")]
    for file in files:
        file.write_text(f'{{"{file.stem}": "text"}}')
    monkeypatch.setattr(site.i18n, "files", lambda language: files)
    assert site.catalogue_asset("en", None).body == b'{"climb":"text","printers":"text"}'


async def test_no_path_leads_out_of_the_served_folders(hosted, static):
    secret = static.parent / "secret.json"
    secret.write_text("{}")
    (static / "folder.js").mkdir()
    for path in (
        "static/../secret.json",
        "static/%2e%2e/secret.json",
        "static/..%2fsecret.json",
        "static/..%5csecret.json",
        f"static/{secret.as_posix()}",
        "static/folder.js",
        "static/a%00.js",
        f"static/{'a' * 300}.js",
        "art/__init__.py",
        "i18n/de.json",
    ):
        reply = await hosted.request(path)
        assert (reply.status, reply.error) == (404, "not_found"), path


async def test_catalogues_leave_out_what_browsers_do_not_show(hosted):
    whole = (await hosted.request("i18n/fr.json")).json
    assert whole["error.no_such_table"].startswith("Aucune table")
    assert not [key for key in whole if key.startswith(("cli.", "print.", "terminal."))]
    some = (await hosted.request("i18n/fr.json?areas=server,cli")).json
    assert "error.no_such_table" in some and some.keys() < whole.keys()


async def test_the_shells_text_and_each_games_make_up_the_whole(hosted):
    parts = [(await hosted.request(f"i18n/fr.json?game={part}")).json for part in site.TEXT_PARTS]
    whole = (await hosted.request("i18n/fr.json")).json
    assert sorted(key for part in parts for key in part) == sorted(whole)
    assert "game.mot.pitch" in parts[0] and "mot.give_up" in parts[2]
    assert any(key.startswith("mot.rules.") for key in parts[site.TEXT_PARTS.index("mot-later")])
    assert (await hosted.request("i18n/fr.json?game=chess")).status == 404


async def test_a_stylesheet_of_imports_comes_whole_and_finds_its_pictures_under_a_prefix(hosted):
    sheet = (await hosted.request("client/mot/mot.css")).body.decode()
    assert "@import" not in sheet
    urls = re.findall(r'url\("(.+?)"', sheet)
    found = {urljoin("/games/client/mot/mot.css", url) for url in urls}
    assert found == {"/games/art/d20.svg", "/games/art/d6.svg"}


@pytest.mark.parametrize(
    ("settings", "headers", "address", "local"),
    [
        ({}, {"Host": "192.168.1.20:8360"}, "http://192.168.1.20:8360/", True),
        ({}, {"Host": "games.example.org"}, "http://games.example.org/", False),
        ({"public_url": "https://example.org/x/"}, {}, "https://example.org/x/", False),
        ({}, {"Host": "den", "X-Forwarded-Host": "evil.example"}, "http://den/", True),
    ],
)
async def test_info_gives_the_address_for_others(serve, settings, headers, address, local):
    info = (await (await serve(**settings)).request("api/info", None, headers)).json
    assert (info["address"], info["local"]) == (address, local)
    assert info["games"].keys() == {"mot", "versailles"}


@pytest.mark.parametrize("host", ["[::1]", "[::1]:80", "[abc]", "[1.2.3.4]", "[:::]", "a b"])
async def test_a_host_that_is_this_machine_or_malformed_is_not_given_to_others(hosted, host):
    assert (await hosted.request("api/info", None, {"Host": host})).json["address"] == hosted.url


async def test_metrics_count_and_name_no_table(serve):
    hosted = await serve(metrics_token="sesame")
    [ana] = await hosted.lobby("mot", "Ana")
    await hosted.request(f"api/tables/{ana.code}")
    await hosted.request(f"{ana.code}/{new_token()}")
    await ana.ask("pause")
    assert (await hosted.request("metrics", None, {"Authorization": "Bearer é"})).status == 401
    text = (await hosted.request("metrics", None, {"Authorization": "Bearer sesame"})).body.decode()
    assert ana.code not in text
    assert {
        "toutcourt_tables 1.0",
        "toutcourt_sockets 1.0",
        "toutcourt_store_up 1.0",
        "toutcourt_answer_seconds_count 3.0",
        f"toutcourt_entries_total {hosted.length(ana)}.0",
        'toutcourt_refusals_total{code="not_started"} 1.0',
        'toutcourt_http_responses_total{route="/api/tables/{code}",status="200"} 1.0',
    } <= set(text.splitlines())
