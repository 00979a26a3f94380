"""The password for opening tables, and what the server's owner can do."""

from urllib.parse import urlencode

import pytest

from tests.services import new_location
from tests.serving import Server
from tests.web.hosted import from_address
from toutcourt.store import Row
from toutcourt.table.identity import new_token
from toutcourt.web import owner

TOKEN = "the owner’s & only theirs"
ACTIONS = ("overview", "close", "delete", "backup")


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return new_location(request.param, tmp_path)


async def open_table(hosted, headers=None, **more):
    body = {"game": "mot", "token": new_token(), **more}
    return await hosted.request("api/tables", body, headers)


async def as_owner(hosted, action, **more):
    return await hosted.request(f"api/owner/{action}", {"token": TOKEN, **more})


async def last_word(device):
    await device.until(lambda: device.heard[-1].get("final"))
    return device.heard[-1]["code"]


async def test_opening_needs_the_password_and_joining_does_not(serve):
    hosted = await serve(password="échec et mat")
    refused = await open_table(hosted)
    assert (refused.status, refused.error) == (403, "password_needed")
    assert "password" in refused.json["error"]["message"]
    assert (await open_table(hosted, record="e30=")).error == "password_needed"
    assert (await open_table(hosted, password="echec et mat")).error == "wrong_password"
    opened = await open_table(hosted, password="e\u0301chec et mat ")
    guest = await hosted.device(opened.json["code"]).connect()
    await guest.do("sit", name="Bo")


async def test_guesses_are_limited_by_address_and_for_each_secret(serve):
    limits = {"wrong_passwords_per_hour": 2, "proxied": True}
    hosted = await serve(password="right", owner_token=TOKEN, **limits)
    tries = [await open_table(hosted, password=p) for p in ("", "", "", "a", "b", "c", "right")]
    assert [reply.status for reply in tries] == [403] * 5 + [429] * 2
    assert tries[-1].error == "too_many_passwords"
    assert (await open_table(hosted, from_address("192.0.2.9"), password="right")).status == 201
    tries = [await as_owner(hosted, "overview", token=t) for t in (TOKEN, "right", "", TOKEN)]
    assert [reply.status for reply in tries] == [200, 403, 403, 429]


async def test_every_action_needs_the_token_and_is_off_without_one(serve):
    guarded, off = await serve(owner_token=TOKEN), await serve(owner_token="")
    code = await guarded.open_table("mot", new_token())
    for action in ACTIONS:
        for token in ("", TOKEN[:-1]):
            asked = {"token": token, "code": code}
            assert (await as_owner(guarded, action, **asked)).error == "wrong_owner_token"
            assert (await as_owner(off, action, **asked)).error == "owner_page_off"
        in_url = await guarded.request(f"api/owner/{action}?{urlencode({'token': TOKEN})}", b"")
        assert in_url.error == "bad_message"
    await guarded.device(code).connect()


def test_the_secrets_come_from_the_environment_and_are_never_printed(tmp_path):
    env = {"TOUTCOURT_PASSWORD": " ", "TOUTCOURT_OWNER_TOKEN": "s3cret"}
    with Server(tmp_path, "--log-level=debug", env=env) as served:
        served.open_table("mot", new_token())
        overview = served.request("api/owner/overview", {"token": "s3cret"})
    assert overview.json["stored_tables"] == 1
    assert f"{served.url}#/owner" in served.log and "s3cret" not in served.log


async def test_the_overview_lists_tables_and_a_damaged_one_can_be_deleted(serve):
    hosted = await serve(owner_token=TOKEN)
    journal = hosted.runner.journal
    await journal.append(Row("00000001", 0, 1.0, b"not an entry"))
    empty = await hosted.open_table("versailles", new_token())
    ana, _ = await hosted.game("mot", "Ana", "Bo")
    found = (await as_owner(hosted, "overview")).json
    assert [(t["code"], t["phase"], t["names"], t["present"]) for t in found["tables"]] == [
        (ana.code, "playing", ["Ana", "Bo"], 2),
        (empty, "lobby", [], 0),
        ("00000001", "damaged", [], 0),
    ]
    assert found["stored_tables"] == 3 and found["stored_bytes"] > 0 and found["free_bytes"] > 0
    [only] = (await as_owner(hosted, "overview", code=f"{empty[:4]} {empty[4:]}")).json["tables"]
    assert only["code"] == empty
    assert (await as_owner(hosted, "delete", code="00000001")).status == 200
    assert (await as_owner(hosted, "overview")).json["stored_tables"] == 2
    for action in ("close", "delete"):
        assert (await as_owner(hosted, action, code="00000001")).error == "no_such_table"
        assert (await as_owner(hosted, action, code="1")).error == "bad_code"


@pytest.mark.parametrize("action", ["close", "delete"])
async def test_players_on_every_server_are_told_and_cannot_come_back(serve, db, action):
    here, there = await serve(owner_token=TOKEN, db=db), await serve(db=db)
    [other] = await there.lobby("mot", "Cy")
    ana, bo = await here.game("mot", "Ana", "Bo")
    await bo.close()
    bo = await there.device(ana.code, bo.token).connect()
    assert (await as_owner(here, action, code=ana.code)).status == 200

    assert await last_word(ana) == f"table_{action}d"
    if action == "close":
        assert await last_word(bo) == "table_closed"
    else:  # a server that is slow to read the store learns it at the next hello
        assert await last_word(bo) in ("table_deleted", "table_reloading")
    for hosted in (here, there, await serve(db=db)):
        first = await hosted.device(ana.code, ana.token).hello()
        assert first["code"] == {"close": "table_closed", "delete": "no_such_table"}[action]
        asked = {"token": ana.token, "codes": [ana.code]}
        assert (await hosted.request("api/summaries", asked)).json == []
    record = await here.request(f"api/tables/{ana.code}/record")
    assert record.status == {"close": 200, "delete": 404}[action]
    found = (await as_owner(here, "overview", code=ana.code)).json
    assert [table["phase"] for table in found["tables"]] == ["closed"] * (action == "close")
    assert found["stored_bytes"] > 0
    await other.do("sit", name="Di")


async def test_a_player_can_neither_close_a_table_nor_keep_it_open(serve):
    hosted = await serve(owner_token=TOKEN)
    [ana] = await hosted.lobby("mot", "Ana")
    for key in ("closed", "deleted"):
        await ana.do("edit_seat", seat=0, name=key, key=key)
    for n in range(90):
        await ana.send({"type": "edit_seat", "seat": 0, "name": f"Ana {n}", "key": f"busy{n}"})
    assert (await as_owner(hosted, "close", code=ana.code)).status == 200
    assert await last_word(ana) == "table_closed"
    assert (await ana.hello())["code"] == "table_closed"


async def test_a_link_fetches_a_backup_only_with_a_fresh_cookie(serve, monkeypatch):
    here, there = await serve(owner_token=TOKEN), await serve(owner_token=TOKEN)
    other = await serve(owner_token="another")

    async def cookie():
        return (await as_owner(here, "overview")).headers["Set-Cookie"].partition(";")[0]

    async def fetch(hosted, cookie):
        return (await hosted.request("api/owner/backup", None, {"Cookie": cookie})).status

    fresh = await cookie()
    monkeypatch.setattr(owner, "PASS_SECONDS", -5)
    stale = await cookie()
    assert await fetch(there, fresh) == 200
    assert await fetch(other, fresh) == 403
    for wrong in ("", stale, stale.replace("=", "=9"), fresh[:-1]):
        assert await fetch(here, wrong) == 403


async def test_a_backup_opens_as_a_store(serve, db, tmp_path):
    hosted = await serve(owner_token=TOKEN, db=db)
    ana, _ = await hosted.game("versailles", "Ana", "Bo")
    reply = await as_owner(hosted, "backup")
    assert reply.headers["Content-Disposition"].startswith('attachment; filename="toutcourt-')
    assert reply.headers["Cache-Control"] == "no-store"
    (tmp_path / "copy.db").write_bytes(reply.body)
    copy = await serve(db=str(tmp_path / "copy.db"))
    path = f"api/tables/{ana.code}/record"
    assert (await copy.request(path)).json == (await hosted.request(path)).json
