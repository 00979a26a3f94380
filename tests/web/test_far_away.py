"""A home server's public link. The tunnels are stand-ins on loopback."""

import asyncio

import pytest

from tests.serving import Device, Server, request
from tests.tunnel_stand_in import APPROVAL, HOSTS, StandIns
from tests.web.hosted import eventually
from toutcourt.table.identity import new_token
from toutcourt.web import sharing
from toutcourt.web.server import running
from toutcourt.web.settings import Settings

TUNNELS = {"cloudflared": "cloudflare", "tailscale": "tailscale"}
AS_IF_AT_HOME = {
    "Host": "127.0.0.1",
    "X-Forwarded-For": "127.0.0.1",
    "X-Forwarded-Host": "localhost",
}


@pytest.fixture
def programs(tmp_path):
    return StandIns(tmp_path / "programs")


@pytest.fixture
def home(serve, programs):
    return lambda **more: serve(attended=True, tunnel_folder=str(programs.folder), **more)


async def reach(hosted, phase):
    await eventually(lambda: hosted.context.sharing.share.phase == phase)
    return (await hosted.request("api/share")).json


async def start(hosted, program, phase="on"):
    assert (await hosted.request("api/share", {"tunnel": TUNNELS[program]})).status == 200
    return await reach(hosted, phase)


async def ask(url, body=None, headers=None):
    return await asyncio.to_thread(request, url, body, headers)


@pytest.mark.parametrize("program", TUNNELS)
async def test_a_guest_plays_by_the_link_which_invitations_follow(home, programs, program):
    programs.install(program)
    hosted, link = await home(), f"https://{HOSTS[program]}/"
    [ana] = await hosted.lobby("mot", "Ana")

    async def invitation():
        info = (await hosted.request("api/info")).json
        assert info["public_link"] == (await hosted.request("api/public-link")).json["public_link"]
        picture = (await hosted.request(f"api/tables/{ana.code}/qr.svg")).body
        return info["address"], info["local"], info["public_link"], picture

    before = await invitation()
    assert before[:3] == (hosted.url, True, None)
    assert (await start(hosted, program))["url"] == link
    during = await invitation()
    assert during[:3] == (link, False, link) and during[3] != before[3]
    async with Device(programs.url, ana.code, headers={"Origin": link[:-1]}) as guest:
        await guest.do("sit", name="Bo")
        await ana.until(lambda: len(ana.room["seats"]) == 2)
        assert (await hosted.request("api/share", {"tunnel": None})).json["phase"] == "off"
        assert not programs.is_alive()
        await ana.until(lambda: not ana.room["seats"][1]["present"])
    assert await invitation() == before
    with pytest.raises(OSError, match="refused"):
        await ask(f"http://127.0.0.1:{programs.running['origin']}/")


@pytest.mark.parametrize("program", TUNNELS)
async def test_a_guest_has_a_public_servers_limits_and_no_rights(home, programs, program):
    programs.install(program)
    hosted = await home(tables_per_minute=1)
    await start(hosted, program)

    async def open_table(address, claimed):
        headers = {"Stand-In-Visitor": address, "X-Forwarded-For": claimed}
        body = {"game": "mot", "token": new_token()}
        return (await ask(f"{programs.url}api/tables", body, headers)).status

    assert await open_table("203.0.113.1", "192.0.2.1") == 201
    assert await open_table("203.0.113.1", "192.0.2.2, 127.0.0.1") == 429
    assert await open_table("203.0.113.2", "203.0.113.1") == 201
    code = await hosted.open_table("mot", new_token())
    assert (await hosted.request("metrics")).status == 200
    assert (await hosted.request("api/recent")).status == 200

    # Even through a tunnel that added no header at all.
    bare = f"http://127.0.0.1:{programs.running['origin']}/"
    for url, headers in ((programs.url, AS_IF_AT_HOME), (bare, AS_IF_AT_HOME), (bare, None)):
        assert (await ask(f"{url}api/info", None, headers)).json["at_server"] is False
        for path, body in (("recent", None), ("share", None), ("share", {"tunnel": None})):
            assert (await ask(f"{url}api/{path}", body, headers)).error == "server_machine_only"
        for path in ("metrics", "%6Detrics"):
            assert (await ask(url + path, None, headers)).status == 404
        async with Device(url, code, headers=headers) as guest:
            assert guest.heard[0]["at_server"] is False


async def test_only_a_home_servers_own_page_may_start_a_tunnel(home, serve, programs):
    programs.install("cloudflared")
    hosted, wanted = await home(), {"tunnel": "cloudflare"}
    for headers, code in (
        ({"Origin": "https://example.org"}, "foreign_origin"),
        ({"Host": "192.168.1.20:8360"}, "server_machine_only"),
    ):
        assert (await hosted.request("api/share", wanted, headers)).error == code
    for tunnel in ("tailscale", "/bin/true"):
        assert (await hosted.request("api/share", {"tunnel": tunnel})).error == "no_tunnel"
    public = await serve(proxied=True, tunnel_folder=str(programs.folder))
    assert (await public.request("api/share", wanted)).error == "server_machine_only"
    assert (await public.request("api/info")).json["can_share"] is False
    assert not programs.has_started


@pytest.mark.parametrize(
    ("program", "said"), [("cloudflared", "no such host"), ("tailscale", "shields-up is enabled")]
)
async def test_a_failure_is_quoted(home, programs, program, said):
    programs.install(program, "fails")
    share = await start(await home(), program, "failed")
    assert share["url"] is None and share["said"].endswith(said) and "\n" not in share["said"]


async def test_a_link_that_never_connects_is_not_given_out(home, programs, monkeypatch):
    monkeypatch.setattr(sharing, "START_SECONDS", 1)
    programs.install("cloudflared", "hangs")
    hosted, phases = await home(), []
    hosted.context.sharing.on_change = lambda share: phases.append(share.phase)
    await start(hosted, "cloudflared", "failed")
    await hosted.context.sharing.stop()
    assert phases == ["starting", "failed", "off"]
    assert not programs.has_started or not programs.is_alive()


async def test_a_server_that_ends_does_not_say_that_its_host_stopped_the_link(programs, tmp_path):
    programs.install("cloudflared")
    db, folder = str(tmp_path / "games.db"), str(programs.folder)
    settings = Settings(host="127.0.0.1", port=0, db=db, attended=True, tunnel_folder=folder)
    async with running(settings) as context:
        context.sharing.start("cloudflare")
        await eventually(lambda: context.sharing.link)
    assert context.sharing.share == sharing.Share("off", tunnel=None)
    assert not programs.is_alive()


async def test_it_waits_for_approval_and_starts_again_after_dying(home, programs):
    programs.install("tailscale", "needs_approval")
    hosted = await home()
    assert (await start(hosted, "tailscale", "approval"))["url"] == APPROVAL
    assert (await hosted.request("api/info")).json["address"] == hosted.url
    programs.approve()
    await reach(hosted, "on")
    programs.crash()
    assert (await reach(hosted, "lost"))["said"] == ""
    assert (await hosted.request("api/info")).json["address"] == hosted.url
    await start(hosted, "tailscale")
    assert (await ask(f"{programs.url}healthz")).status == 200


@pytest.mark.parametrize(("ending", "behaviour"), [("stop", "works"), ("kill", "ignores_sigterm")])
async def test_share_says_who_carries_it_and_ends_with_the_server(
    tmp_path, programs, ending, behaviour
):
    programs.install("cloudflared", behaviour)
    with Server(tmp_path, "--share", f"--tunnel-folder={programs.folder}") as served:
        await eventually(lambda: HOSTS["cloudflared"] in served.log)
        warning = served.log.partition(HOSTS["cloudflared"])[0]
        assert "Cloudflare" in warning and "the link is public" in warning
        assert programs.is_alive()
        getattr(served, ending)()
        await eventually(lambda: not programs.is_alive())
    assert "Traceback" not in served.log and "stopped working" not in served.log
