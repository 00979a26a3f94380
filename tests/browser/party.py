"""Phones, TVs and tables for one test or one scene.

    table = party.open_table("mot", ["Ana", "Bo"], bots=["easy"], settings={"target": 5})
    page = table.show(party.phone(), seat=0)
    table.players[1].act(1, "announce", letters=5)
    tap(page, "pause.ask")

Each of `table.players` is a bare socket, far cheaper than a page. A page shown at a seat shares
that player's token, so the seat is away only once both are closed.
"""

import asyncio
import base64
import json
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.chromium import HOST
from tests.serving import Device
from toutcourt.i18n import translate
from toutcourt.table.identity import new_token

SMALL_PHONE = {"width": 360, "height": 640}
PHONE = {"width": 390, "height": 844}
SIDEWAYS = {"width": 740, "height": 360}
LAPTOP = {"width": 1280, "height": 720}
TV = {"width": 1920, "height": 1080}

SECOND_TAP_MS = 400  # as in lib/taps.js
PATIENCE_MS = 30_000  # only a failing test waits this long
expect.set_options(timeout=PATIENCE_MS)

_LAG = (Path(__file__).parent / "lag.js").read_text(encoding="utf-8").rstrip(";\n")
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""


def text(page, key, **values):
    """A message in the page's language."""
    return translate(page.language, key, **values)


def control(page, key, role="button", **values):
    """The control named by this message: the one in the open sheet, if there is one."""
    within = page.locator("dialog[open], body:not(:has(dialog[open]))")
    return within.get_by_role(role, name=text(page, key, **values), exact=role != "radio")


def tap(page, key, role="button", **values):
    control(page, key, role, **values).click()


def tab_to(target, key="Tab", *, presses=40):
    """Move the focus by keyboard alone, until it is on an element of this locator."""
    target.first.wait_for()
    for _ in range(presses):
        if target.evaluate_all("(all) => all.includes(document.activeElement)"):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"{key} does not reach {target}")


def remember(page, **prefs):
    """Set what the device remembers (lib/prefs.js), from its next load on."""
    for name, value in prefs.items():
        arguments = f"{json.dumps(f'toutcourt.{name}')}, {json.dumps(json.dumps(value))}"
        page.context.add_init_script(f"if (location.host) localStorage.setItem({arguments})")


def _pace(page):
    """The same key again at once counts as a slip. A click waits that out by itself, since the spot
    is covered meanwhile; this makes `keyboard.press` do so too. `down` and `up` never wait."""
    keyboard, pressed = page.keyboard, {}
    press, type_text = keyboard.press, keyboard.type

    def note(key):
        pressed.clear()
        pressed[key] = time.monotonic()

    def paced_press(key, **options):
        if key in pressed and (key in ("Enter", "Space") or len(key) == 1):
            page.wait_for_timeout(max(0, SECOND_TAP_MS - 1000 * (time.monotonic() - pressed[key])))
        press(key, **options)
        note(key)

    def noted_type(typed, **options):
        type_text(typed, **options)
        note(typed[-1:].replace("\n", "Enter"))

    keyboard.press, keyboard.type = paced_press, noted_type


class Player:
    """`tests.serving.Device` without the awaits: do, ask, act, until, sync, connect and close."""

    def __init__(self, device, run):
        self._device, self._run = device, run

    def __getattr__(self, name):
        found = getattr(self._device, name)
        if not callable(found):
            return found
        return lambda *args, **kwargs: self._run(found(*args, **kwargs))


class Table:
    def __init__(self, party, code, host):
        self.party, self.code, self.host = party, code, host
        self.players = []  # by seat, for the seats that people hold

    def sit(self, name, **profile):
        """Seat somebody on a device of their own."""
        player = self.party.player(self.code)
        player.do("sit", name=name, profile=profile)
        self.players.append(player)
        return player

    def sync(self):
        """Bring every connected player's `room` and `play` up to date."""
        for player in {self.host, *self.players}:
            if player.session:
                player.sync()

    def show(self, page, seat=0):
        """Open the table on this page: as that seat, as a newcomer with None, or as a TV."""
        if seat is not None and not page.is_tv:
            self.party.become(page, (self.players[seat] if self.players else self.host).token)
        self.party.visit(page, f"#/t/{self.code}" + "/tv" * page.is_tv)
        page.locator(".table, .lobby, .tv-lobby").wait_for()
        return page


class Party:
    """On leaving, it fails if a page logged an error, broke the CSP or called another host."""

    on_site = False
    patience_ms = PATIENCE_MS
    # No other host's name resolves. To hear of every request would add a tenth to a page's cost.
    watched = "requestfailed"

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.problems = []
        self.motion = False  # for pages that do not say
        self.lag_ms = 0
        self._tolerated = []
        self._contexts, self._players = [], []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *details):
        problems = [p for p in self.problems if not any(part in p for part in self._tolerated)]
        for each in (*self._contexts, *self._players):
            each.close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        assert not problems, "\n".join(problems)

    @property
    def url(self):
        return f"http://{HOST}:{self.server.port}/"

    def tolerate(self, *parts):
        """Errors that this test causes on purpose, such as "404"."""
        self._tolerated += parts

    def tolerate_outage(self):
        """This test stops the server, which cuts off the socket and whatever else is loading."""
        self.tolerate("WebSocket", "net::ERR_")

    def phone(self, size=PHONE, *, language="en", theme="light", motion=None, **options):
        """A blank page on a device of its own. Without `motion` it asks for reduced motion."""
        motion = self.motion if motion is None else motion
        context = self.browser.new_context(
            viewport=size,
            locale={"en": "en-GB", "fr": "fr-FR"}[language],
            color_scheme=theme,
            reduced_motion="no-preference" if motion else "reduce",
            **{"has_touch": True} | options,
        )
        self._contexts.append(context)
        context.set_default_timeout(self.patience_ms)
        context.add_init_script(_REPORT_VIOLATIONS)
        if self.lag_ms:
            context.add_init_script(f"({_LAG})({self.lag_ms})")
        context.on("console", self._hear)
        context.on("weberror", lambda failure: self.problems.append(str(failure.error.stack)))
        context.on(self.watched, self._watch)
        page = context.new_page()
        page.language, page.is_tv = language, False
        _pace(page)
        return page

    def tv(self, **options):
        page = self.phone(TV, has_touch=False, **options)
        page.is_tv = True
        return page

    def become(self, page, token):
        remember(page, token=token)

    def visit(self, page, route=""):
        """Load the app afresh at a route such as "#/mot/rules"."""
        if page.url.startswith(self.url):
            page.goto("about:blank")
        page.goto(self.url + route)
        page.locator("h1").first.wait_for(state="attached")
        return page

    def player(self, code, token=None):
        self._players.append(Player(Device(self.server.url, code, token), self._run))
        self._players[-1].connect()
        return self._players[-1]

    def open_table(self, game, names=("Ana", "Bo"), *, bots=(), settings=None, start=True, **house):
        """The first name is the host. Unless `mode` is "phones", the host holds every seat."""
        token = new_token()
        code = self.server.open_table(game, token)
        table = Table(self, code, self.player(code, token))
        table.host.do("configure", settings=settings or {}, house=house)
        for name in names:
            if table.players and house.get("mode", "phones") == "phones":
                table.sit(name)
            else:
                table.host.do("sit", name=name)
                table.players.append(table.host)
        for level in bots:
            table.host.do("add_bot", level=level)
        if start:
            table.host.do("start")
        table.sync()
        return table

    def open_record(self, record, *, settings=None, **house):
        """A table that goes on from a record (a dict), with every seat on the host's device."""
        token = new_token()
        file = base64.b64encode(json.dumps(record).encode()).decode()
        code = self.server.request("api/tables", {"record": file, "token": token}).json["code"]
        table = Table(self, code, self.player(code, token))
        table.players = [table.host] * len(table.host.room["seats"])
        table.host.do("configure", settings=settings or {}, house=house)
        table.host.do("resume")
        return table

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _hear(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location.get('url')})")

    def _watch(self, request):
        address = urlsplit(request.url)
        if (
            address.scheme not in ("data", "blob")
            and address.hostname != urlsplit(self.url).hostname
        ):
            self.problems.append(f"A request to another host: {request.url}")


def join(page, name):
    """Sit down through the form that a newcomer sees."""
    page.get_by_label(text(page, "join.name")).fill(name)
    tap(page, "join.sit")
    expect(page.get_by_label(text(page, "join.name"))).to_have_count(0)
