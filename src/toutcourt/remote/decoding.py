"""From the wire's JSON back to the structs that the server encoded.

A server may be anybody's, so no string that it sends can hold a terminal's control characters.
"""

import json
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from toutcourt import catalog
from toutcourt.engines import director_of
from toutcourt.errors import Refused
from toutcourt.game import Event, Fact
from toutcourt.runner import outgoing
from toutcourt.table.table import Notice
from toutcourt.table.views import PlayView, RoomView
from toutcourt.text import printable

_PLAIN = {"ack": outgoing.Ack, "private": outgoing.Private, "error": outgoing.Error}


def decode(data: str | bytes, game: str) -> outgoing.Outgoing | None:
    """`game` is the one last heard of. A type of message that is not known gives None."""
    try:
        message = _as_text(json.loads(data))
        kind = message["type"]
        if kind not in ("welcome", "update"):
            return _convert(message, _PLAIN[kind]) if kind in _PLAIN else None
        views: dict[str, Any] = {}
        if "room" in message:
            views["room"] = _room(message["room"])
            game = views["room"].game
        if "play" in message:
            views["play"] = message["play"] and _play(message["play"], game)
        now, version = float(message["now"]), int(message["version"])
        if kind == "welcome":
            private = _convert(message["private"], outgoing.BySeat)
            device = str(message["device"])
            return outgoing.Welcome(device, now, version, private=private, at_server=False, **views)
        kinds = _kinds_of_news(game)
        news = [_convert(n, kinds[n["type"]]) for n in message["news"] if n["type"] in kinds]
        return outgoing.Update(now, version, news, ack=message.get("ack", ""), **views)
    except (ValueError, TypeError, LookupError, RecursionError, msgspec.MsgspecError) as error:
        raise Refused("remote_garbled", reason=printable(str(error))[:200]) from error


def refusal(error: outgoing.Error) -> Refused:
    """A newer server may give a cause that these catalogues cannot put in words."""
    found = Refused(error.code, **error.details)
    try:
        str(found)
    except (KeyError, ValueError):
        return Refused("remote_refused", reason=error.message[:200])
    return found


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {printable(key): _as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return printable(value) if isinstance(value, str) and not value.isprintable() else value


def _convert(value: object, shape: Any) -> Any:
    return msgspec.convert(value, shape, str_keys=True)


def _known(written: dict[str, Any], shape: type[Struct]) -> Any:
    """Settings refuse a field that they do not know, and a newer server may have more."""
    return {key: written[key] for key in shape.__struct_fields__ if key in written}


def _room(written: dict[str, Any]) -> RoomView:
    director = director_of(written["game"])
    house = _known(written["house"], get_type_hints(RoomView)["house"])
    room: RoomView = _convert(written | {"house": house}, RoomView)
    room.settings = _convert(_known(written["settings"], director.settings), director.settings)
    if director.needs_browser(room.settings):
        raise Refused("browser_only")
    for seat, as_written in zip(room.seats, written["seats"], strict=True):
        seat.profile = _convert(as_written["profile"], director.profile)
    return room


def _play(written: dict[str, Any], game: str) -> PlayView:
    play: PlayView = _convert(written, PlayView)
    return replace(play, view=_convert(written["view"], _view_type(game)))


@cache
def _view_type(game: str) -> Any:
    """Of a game's several views, the first. The others are for browsers."""
    views = get_type_hints(director_of(game).view)["return"]
    return (get_args(views) or [views])[0]


@cache
def _kinds_of_news(game: str) -> dict[Any, type[Struct]]:
    """By tag, the events and facts of the game's package, which its director has imported."""
    director_of(game)
    kinds: list[type[Struct]] = [*Event.__subclasses__(), *Fact.__subclasses__()]
    own = [kind for kind in kinds if kind.__module__.startswith(f"{catalog.GAMES[game]}.")]
    return {kind.__struct_config__.tag: kind for kind in own} | {"notice": Notice}
