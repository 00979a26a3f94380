"""One device's conversation with a table: hello, then requests one way and updates the other."""

import time
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.runner import Client, outgoing
from toutcourt.runner.audience import Visit
from toutcourt.service.calls import Call, decode
from toutcourt.table.identity import Place, clean_code, digest
from toutcourt.table.messages import MAX_KEY, Message


class Hello(Struct, tag="hello", tag_field="type"):
    token: str
    tv: bool = False
    watchers: bool = False  # as host, it wants to know who is watching
    patches: bool = False


class Ping(Struct, tag="ping", tag_field="type"):
    t: msgspec.Raw = msgspec.Raw(b"null")


class Pong(Struct, tag="pong", tag_field="type", omit_defaults=True):
    t: Any
    now: float
    cannot_save: bool = False


class _Keyed(Struct):
    key: str = ""


_INCOMING: msgspec.json.Decoder[Message | Hello | Ping] = msgspec.json.Decoder(
    Message | Hello | Ping
)
_KEYED = msgspec.json.Decoder(_Keyed)


class Session:
    """`send` is given structs, and must not block. After a `final` error, close the session."""

    __slots__ = ("_call", "_client", "_code", "_send", "greeted")

    def __init__(
        self, call: Call, code: str, send: Callable[[outgoing.Outgoing | Pong], None]
    ) -> None:
        self.greeted = False
        self._call = call
        self._code = code
        self._send = send
        self._client: Client | None = None

    async def hear(self, data: str | bytes) -> None:
        """One message from the device, as JSON. Await each before giving the next."""
        try:
            message = decode(data, _INCOMING)
            if isinstance(message, Ping):
                cannot_save = self._client is not None and self._client.live.cannot_save
                self._send(Pong(message.t, time.time(), cannot_save))
            elif isinstance(message, Hello) and not self.greeted:
                await self._join(message)
            elif isinstance(message, Hello) or self._client is None:
                raise Refused("hello_first")
            else:
                self._client.submit(message)
        except Refused as refusal:
            self.refuse(data, refusal)

    @property
    def is_racing(self) -> bool:
        return self._client is not None and self._client.live.handicaps.matter

    def set_lag(self, seconds: float) -> None:
        """How long its messages take to arrive, as the transport has measured it."""
        if self._client:
            self._client.live.handicaps.set_lag(self._client, seconds)

    def refuse(self, data: str | bytes, refusal: Refused) -> None:
        self._send(outgoing.Error.of(refusal, _key_of(data)))

    def close(self) -> None:
        if self._client:
            self._client.leave()

    async def _join(self, hello: Hello) -> None:
        self.greeted = True
        runner, visitor = self._call.service.runner, self._call.visitor
        try:
            code, device = clean_code(self._code), digest(hello.token)
            meter = await visitor.admit(runner, code, device)
            place: Place = "server" if visitor.at_server else "elsewhere"
            visit = Visit(place, hello.tv, hello.watchers, meter, hello.patches)
            self._client = await runner.join(code, device, self._send, visit)
        except Refused as refusal:
            self._send(outgoing.Error.of(refusal, final=True))


def _key_of(data: str | bytes) -> str:
    """A malformed request's key, so that its sender can stop sending it again."""
    try:
        key = decode(data, _KEYED).key
    except Refused:
        return ""
    return key if len(key) <= MAX_KEY else ""
