"""Every screen of the app, by name, for the test that checks them and for the screenshots.

A scene brings a blank page to one screen that then holds still. It must work in either language
(see `party.tap`) and on each device that it names.
"""

import importlib
import pkgutil

from tests.serving import Server

_SCENES = {}


def scene(name, on=("phone",)):
    """Register `function(party, page)`. `on` holds "phone", "tv" or both."""

    def register(function):
        for device in on:
            assert (name, device) not in _SCENES, name
            _SCENES[name, device] = function
        return function

    return register


def all_scenes():
    """{(name, device): function}, from every module in this folder."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return dict(_SCENES)


def scene_server(folder, *flags):
    """The usual limits would stop one machine from opening all these tables, and would drop the
    bare sockets, which answer no ping between two calls."""
    limits = ("requests", "tables", "slow_requests", "wrong_codes", "address_messages", "messages")
    return Server(
        folder,
        *flags,
        "--workers=1",
        "--limit=silence_seconds=3600",
        *(f"--limit={name}_per_minute=100000" for name in limits),
    )
