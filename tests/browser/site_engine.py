"""Driving the site's engine from a page."""

import json
import time
from contextlib import contextmanager
from types import SimpleNamespace

from tests.browser import chromium, court
from tests.browser.party import PHONE
from tests.browser.site_party import SiteParty

# With no offline copy, the host sees each of the engine's downloads.
OPTIONS = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
OPTIONS["service_workers"] = "block"
_CALL = """async ([module, name, values]) => {
  const found = (await import(`./client/${module}.js`))[name];
  try { return await (found instanceof Function ? found(...values) : found); }
  catch (refusal) { if (refusal instanceof Error) throw refusal; return { refused: refusal }; }
}"""


def call(page, module, name, *values):
    """One of the client's exports. A refusal comes back as `{"refused": ...}`."""
    return page.evaluate(_CALL, [module, name, values])


def get(page, path):
    return call(page, "lib/api", "get", path)


def until(page, condition):
    deadline = time.monotonic() + SiteParty.patience_ms / 1000
    while not condition():
        assert time.monotonic() < deadline, call(page, "site/engine", "engine")
        page.wait_for_timeout(100)


def engine_when(page, state):
    until(page, lambda: call(page, "site/engine", "engine")["state"] == state)
    return call(page, "site/engine", "engine")


def visit(context, url):
    context.set_default_timeout(SiteParty.patience_ms)
    page = context.new_page()
    page.language = "en"
    page.goto(url)
    page.locator("h1").first.wait_for(state="attached")
    return page


@contextmanager
def profile(browser, folder):
    """A browser of its own, which keeps its storage on disk in this folder."""
    kind = browser.browser_type
    context = kind.launch_persistent_context(
        folder,
        executable_path=chromium.find(SimpleNamespace(chromium=kind)),
        args=chromium.FLAGS,
        **OPTIONS,
    )
    try:
        yield context
    finally:
        context.close()


def open_table(page, game, *messages, **settings):
    """Set a table up over a socket of its own, and go to its page. Returns its code."""
    code = call(page, "lib/api", "post", "api/tables", {"game": game, "token": "t" * 22})["code"]
    setup = [{"type": "configure", "settings": settings, "house": {"mode": "shared"}}, *messages]
    page.evaluate(
        """async ([code, setup]) => {
          const { Session } = await import("./client/table/session.js");
          const session = new Session(code, () => {});
          await Promise.all(setup.map((message) => session.send(message)))
            .catch((refusal) => Promise.reject(new Error(JSON.stringify(refusal))));
          location.hash = `#/t/${code}`;
          // It stays for as long as the page does, so the game is never left alone.
          addEventListener("hashchange", () => location.hash.includes(code) || session.close());
        }""",
        [code, setup],
    )
    return code


def start_court(page):
    """Two people at one screen, so that nothing moves unless the test does."""
    seats = [{"type": "sit", "name": name} for name in ("Ana", "Bo")]
    code = open_table(page, "versailles", *seats, {"type": "start"})
    move(page)
    return code


def move(page):
    page.locator(".court").wait_for()  # Python may still be starting
    court.tap_a_move(court.due(page))


def shown_turn(page):
    page.locator(".court").wait_for()
    return court.due(page).locator(".court").get_attribute("data-turn")


def events(page, code):
    return get(page, f"api/tables/{code}/record")["events"]


def save(page):
    saving = "async () => (await (await import('./client/site/engine.js')).saveEverything()).text()"
    return json.loads(page.evaluate(saving))


def restore(page, content):
    restoring = """async (text) => (await import("./client/site/engine.js"))
      .restoreEverything(new Blob([text])).catch((refused) => ({ refused }))"""
    return page.evaluate(restoring, content if isinstance(content, str) else json.dumps(content))


def run_python(page, source, *names):
    """Call functions of this source in the site's own Python, with every pack. Each gives JSON."""
    answers = page.evaluate(
        """async ([source, names]) => {
          const { startPython } = await import("./client/site/python.js");
          const python = await startPython(new URL(".", location.href), () => {}, console.error);
          for (const pack in python.provides) await python.install(pack, () => {});
          python.pyodide.runPython(source);
          return names.map((name) => python.pyodide.runPython(`${name}()`));
        }""",
        [source, names],
    )
    return [json.loads(answer) for answer in answers]
