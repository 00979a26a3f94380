"""The site's offline copy: what "ready" promises, broken downloads, and updates."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.court import confirm
from tests.browser.party import PATIENCE_MS, Party, tap, text
from tests.browser.site import Host
from toutcourt.site import build, packs

NEW_SERVER = "https://new.example/"
_FETCH_ALL = """async (paths) => {
    const size = (path) => fetch(path).then((got) => got.blob()).then(({ size }) => size, () => 0);
    return Object.fromEntries(await Promise.all(paths.map(async (p) => [p, await size(p)])));
}"""
_UNTIL = """async ([name, wanted, patience]) => {
    const { offline } = await import("./client/site/offline.js");
    for (const end = Date.now() + patience; offline[name] !== wanted && Date.now() < end;) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return { ...offline };
}"""
_CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    let worker;
    // The browser may be making a check of its own, which began earlier or is already done.
    while (!(worker = registration.installing ?? registration.waiting)) await registration.update();
    while (worker.state === "installing") await new Promise((go) => (worker.onstatechange = go));
    return worker.state;
}"""
_UNTIL_PLAYING = """async (wanted) => {
    while (Boolean((await navigator.locks.query()).held.length) !== wanted) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}"""
# Requests that reach the old worker as it stops make Chromium put the change off.
_KEEP_BUSY = """() => {
    const asking = setInterval(() => fetch("colours.css").catch(() => {}), 5);
    setTimeout(() => clearInterval(asking), 1000);
}"""


class Visitors(Party):
    url = property(lambda self: self.server.url)
    patience_ms = 4 * PATIENCE_MS  # a wait may include a whole download, and Python's start
    watched = "request"

    def _watch(self, request):
        if not request.url.removeprefix("blob:").startswith((self.url, "data:")):
            self.problems.append(f"A request outside the site: {request.url}")


@pytest.fixture
def host(site):
    with Host(site.folder) as own:
        yield own


@pytest.fixture
def visitors(browser, host):
    with Visitors(browser, host) as party:
        party.tolerate("net::ERR_", "when fetching the script")
        yield party


@pytest.fixture(scope="module")
def next_version(site, tmp_path_factory):
    """Every pack differs, and so does `info`."""
    make, folder = packs.make, tmp_path_factory.mktemp("next")

    def make_others(*arguments):
        stdlib, made = make(*arguments)
        for name, pack in made.items():
            pack.files[f"{name}.txt"] = b"new"
        return stdlib, made

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packs, "make", make_others)
        build(folder, NEW_SERVER)
    yield folder
    shutil.rmtree(folder)


def until(page, name, wanted):
    found = page.evaluate(_UNTIL, [name, wanted, Visitors.patience_ms])
    assert found[name] == wanted
    return found


def call(page, function):
    page.evaluate(f"async () => {{ (await import('./client/site/offline.js')).{function}() }}")


def named_server(page):
    return page.evaluate("async () => (await (await fetch('api/info.json')).json()).site.server")


def cut_off(page, host):
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def unreachable(page, folder):
    """The site's files that the page cannot get whole."""
    files = (file for file in folder.rglob("[!.]*.*") if file.is_file())
    sizes = {file.relative_to(folder).as_posix(): file.stat().st_size for file in files}
    wanted = [path for path in sizes if not path.endswith((".packed", "service-worker.js"))]
    return {path for path, size in page.evaluate(_FETCH_ALL, wanted).items() if size != sizes[path]}


def pack_path(folder, name):
    return json.loads((folder / "site.json").read_bytes())["packs"][name]["path"]


def start_solo(page):
    page.evaluate("location.hash = '#/versailles'")
    tap(page, "variant.solo")
    page.locator(".court").wait_for()


def test_big_packs_wait_and_ready_means_every_file_with_no_host(visitors, host):
    page = visitors.visit(visitors.phone())
    partly = until(page, "state", "partly")
    sent = [path for path, _ in host.sent if path != "service-worker.js"]
    assert len(sent) == len(set(sent))
    packs_sent = {path.split(".")[0] for path in sent if path.endswith((".zip", ".xz", ".pdf"))}
    assert packs_sent == {"packs/core", "packs/stdlib"}
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

    host.sent.clear()
    call(page, "fetchEverything")
    assert until(page, "state", "ready")["missingBytes"] == 0
    fetched = sum(size for path, size in host.sent if path != "service-worker.js")
    assert fetched == partly["missingBytes"]
    cut_off(page, host)
    assert unreachable(page, host.folder) == set()
    visitors.visit(page, "?from=a-friend#/")
    until(page, "state", "ready")
    start_solo(page)
    confirm(page)
    page.evaluate("location.hash = '#/mot'")
    tap(page, "page.print")
    with page.expect_download() as saving:
        page.locator("dialog .primary").click()
    assert saving.value.path().read_bytes().startswith(b"%PDF")

    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, "state", "failed")


def test_a_cut_or_wrong_download_is_not_kept_and_the_next_visit_goes_on(visitors, host):
    cut, wrong = pack_path(host.folder, "mot-fr"), pack_path(host.folder, "mot-en")
    spoilt = {cut: lambda body: body[: len(body) // 2], wrong: lambda body: body[::-1]}
    host.spoil = lambda path, body: spoilt.get(path, bytes)(body)
    page = visitors.visit(visitors.phone())
    call(page, "fetchEverything")
    assert until(page, "state", "failed")["missingBytes"] > 0
    assert unreachable(page, host.folder) == {cut, wrong}

    page.goto("about:blank")
    host.sent.clear()
    spoilt.clear()
    until(visitors.visit(page), "state", "ready")
    assert {path for path, _ in host.sent} - {"service-worker.js"} == {cut, wrong}


def test_an_update_is_whole_waits_for_every_tab_and_opens_old_games(visitors, host, next_version):
    home = visitors.visit(visitors.phone())
    until(home, "state", "partly")
    assert all(home.evaluate(_FETCH_ALL, [pack_path(host.folder, "versailles-bots")]).values())
    game = home.context.new_page()
    game.language = "en"
    start_solo(visitors.visit(game))
    confirm(game)
    table, dice = game.url, game.locator("button.slot")
    dice.first.wait_for()
    faces = dice.evaluate_all("(all) => all.map((die) => die.dataset.face)")
    assert faces

    held = pack_path(next_version, "versailles-bots")
    host.spoil = lambda path, body: body[:1000] if path == held else body
    host.folder = next_version
    assert home.evaluate(_CHECK_FOR_UPDATE) == "redundant"
    until(home, "updateWaiting", False)
    host.spoil = lambda path, body: body
    # One more may fail, if the browser began it by itself while the host still cut the file.
    assert "installed" in (home.evaluate(_CHECK_FOR_UPDATE) for _ in range(2))
    until(home, "updateWaiting", True)
    assert not any(path == pack_path(next_version, "mot-fr") for path, _ in host.sent)

    cut_off(home, host)
    home.evaluate(_UNTIL_PLAYING, True)
    call(home, "applyUpdate")
    expect(home.get_by_text(text(home, "error.update_held"))).to_be_visible()
    assert (named_server(home), named_server(game)) == (None, None)

    game.evaluate("location.hash = '#/'")
    home.evaluate(_UNTIL_PLAYING, False)
    with home.expect_event("load"), game.expect_event("load"):
        game.evaluate(_KEEP_BUSY)
        call(home, "applyUpdate")
    assert (named_server(home), named_server(game)) == (NEW_SERVER, NEW_SERVER)
    missing = unreachable(home, next_version)
    other_packs = ("packs/mot-", "packs/text", "packs/printing", "packs/versailles-puzzles")
    never_wanted = (*other_packs, "api/print/", "licences")
    assert [path for path in missing if not path.startswith(never_wanted)] == []
    home.close()
    game.goto("about:blank")
    game.goto(table)
    expect(dice).to_have_count(len(faces), timeout=Visitors.patience_ms)
    assert dice.evaluate_all("(all) => all.map((die) => die.dataset.face)") == faces


def test_a_version_that_can_no_longer_be_finished_gives_way(visitors, host, next_version):
    host.spoil = lambda path, body: body[:9] if path.startswith("packs/core") else body
    page = visitors.visit(visitors.phone())
    until(page, "state", "failed")
    with page.expect_event("load"):
        host.folder, host.spoil = next_version, lambda path, body: body
        page.evaluate("void setTimeout(() => dispatchEvent(new Event('online')))")
    assert named_server(page) == NEW_SERVER


def test_a_forced_reload_comes_back_to_the_offline_copy(visitors):
    page = visitors.visit(visitors.phone())
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate("window.isOld = true")
    page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.wait_for_function("() => !window.isOld && navigator.serviceWorker.controller")


def test_without_service_workers_the_page_says_so(visitors):
    page = visitors.phone()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    until(visitors.visit(page), "state", "unsupported")
