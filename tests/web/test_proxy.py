"""Behind a real nginx and under a sub-path, set up as docs/hosting.md says."""

import asyncio
import re
from pathlib import Path
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.services import nginx
from tests.serving import Device, request
from toutcourt.table.identity import new_token

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


@pytest.fixture
async def site(serve, tmp_path):
    hosted = await serve(proxied=True)
    [locations] = re.findall(r"```nginx\n(.*?)```", PAGE, re.DOTALL)
    with nginx(tmp_path, locations.replace(":8360", f":{hosted.context.port}")) as url:
        yield f"{url}games/"


async def fetch(*arguments):
    return await asyncio.to_thread(request, *arguments)


async def test_the_page_and_all_that_it_names_are_under_the_sub_path(site):
    page = await fetch(site.rstrip("/"))
    links = re.findall(r'(?:src|href)="([^"#]+)', page.body.decode())
    assert links
    for link in links:
        assert (await fetch(urljoin(site, link))).status == 200, link
    assert (await fetch(f"{site}api/info")).json["address"] == site
    assert (await fetch(f"{site}metrics")).status == 404


async def test_a_table_is_played_through_the_proxy_from_its_own_origin_only(site):
    token, own = new_token(), {"Origin": site.removesuffix("/games/")}
    code = (await fetch(f"{site}api/tables", {"game": "mot", "token": token}, own)).json["code"]
    async with Device(site, code, token, own) as ana, Device(site, code, None, own) as bo:
        await ana.do("sit", name="Ana")
        await bo.do("sit", name="Bo")
        await ana.do("start")
        await bo.until(lambda: bo.room["phase"] == "playing")
    forged = {"Origin": "https://evil.example", "X-Forwarded-Host": "evil.example"}
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Device(site, code, token, forged).open()
