"""The static site has no server for a test to call, so the test asks through the page's transport.

`evaluate(function, argument)` runs JavaScript in that page, in any browser.
"""

import json
import time
from types import SimpleNamespace

from tests.browser.site_option import NeedsServer
from tests.serving import PATIENCE, Device, Server, request
from toutcourt.store import Row

_API = 'await import(new URL("client/lib/api.js", location.href).href)'

_REQUEST = f"""async ([path, body]) => {{
    const {{ get, post }} = {_API};
    const answer = body ? post(path, body) : get(path);
    return answer.then((json) => ({{ json }}), (error) => ({{ error }}));
}}"""

_OPEN = f"""async ([id, code]) => {{
    const socket = ({_API}).openSocket(`api/tables/${{code}}/socket`);
    const line = {{ socket, inbox: [], wake() {{}} }};
    (window.lines ??= {{}})[id] = line;
    socket.onmessage = ({{ data }}) => line.wake(line.inbox.push(data));
    await new Promise((onopen, onclose) => Object.assign(socket, {{ onopen, onclose }}));
}}"""

_SEND = "([id, text]) => void window.lines[id].socket.send(text)"
_IS_OPEN = "(id) => Boolean(window.lines?.[id])"
_CLOSE = "(id) => { window.lines?.[id]?.socket.close(); delete window.lines?.[id] }"

_RECEIVE = """async (id) => {
    const line = window.lines?.[id];
    if (!line) return null;
    if (!line.inbox.length) await new Promise((wake) => setTimeout((line.wake = wake), 1000));
    return line.inbox.splice(0);
}"""

# Straight to IndexedDB: the site's own store would take the games over from the engine.
_READ = """async ([code, start]) => {
    const { openGameStore } = await import("./client/site/game-store.js");
    return (await openGameStore()).read(code, start);
}"""
_APPEND = """({ code, seq, at, body }) => new Promise((resolve) => {
    indexedDB.open("toutcourt").onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction(["entries", "heads"], "readwrite");
        writing.objectStore("entries").add({ code, seq, at, body });
        writing.objectStore("heads").put({ code, length: seq + 1, at });
        writing.oncomplete = writing.onabort = ({ type }) => resolve(type === "complete");
        database.close();
    };
})"""


class PageStore:
    """What tests ask of a `toutcourt.store.Store`."""

    def __init__(self, evaluate):
        self._evaluate = evaluate

    def read(self, code, start):
        rows = self._evaluate(_READ, [code, start])
        return [Row(code, seq, at, body.encode()) for seq, at, body in rows]

    def append(self, rows):
        entries = (
            {"code": r.code, "seq": r.seq, "at": r.at, "body": r.body.decode()} for r in rows
        )
        return [self._evaluate(_APPEND, entry) for entry in entries]

    def close(self):
        pass


class PageServer:
    """What tests ask of `tests.serving.Server`."""

    def __init__(self, evaluate, site=None):
        self.evaluate, self._site = evaluate, site

    def __getattr__(self, name):
        if hasattr(Server, name) or name in ("port", "db", "flags", "folder"):
            raise NeedsServer("the server's process")
        raise AttributeError(name)

    def request(self, path, body=None):
        if self._site and (self._site.folder / path).is_file():
            return request(self._site.url + path)
        answer = self.evaluate(_REQUEST, [path, body])
        assert "error" not in answer, answer
        return SimpleNamespace(json=answer["json"])

    def open_table(self, game, token):
        return self.request("api/tables", {"game": game, "token": token}).json["code"]


class PageDevice(Device):
    """Its coroutines never suspend: see `finish`. After a reload of the page it connects again."""

    def __init__(self, evaluate, code, token=None, opening=None):
        super().__init__("", code, token)
        self._opening = opening or _OPEN
        self._evaluate, self._id, self._inbox = evaluate, str(id(self)), []

    async def open(self):
        await self.close()
        self._evaluate(self._opening, [self._id, self.code])
        self.session, self._inbox = True, []
        return self

    async def close(self):
        if self.session:
            self.session = None
            self._evaluate(_CLOSE, self._id)

    async def send(self, message):
        if not self._evaluate(_IS_OPEN, self._id):
            await self.connect()
        self._evaluate(_SEND, [self._id, json.dumps(message)])

    async def receive(self):
        deadline = time.monotonic() + PATIENCE
        while not self._inbox:
            assert time.monotonic() < deadline, "The table says nothing"
            self._inbox = self._evaluate(_RECEIVE, self._id)
            if self._inbox is None:
                return await self.hello()
        return self.hear(json.loads(self._inbox.pop(0)))

    def hear(self, message):
        self.heard.append(message)
        vars(self).update(
            {k: message[k] for k in {"room", "play", "private", "version"} & {*message}}
        )
        if message["type"] == "welcome":
            self.handle = message["device"]
        return message

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "It never happened"
            await self.receive()


def finish(coroutine):
    """The result of a coroutine that never suspends. Playwright must stay on this thread."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("It awaited something")
