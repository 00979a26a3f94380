"""Devices that follow a table by patches, each beside a twin that is sent whole views."""

import json
import random
import re
from pathlib import Path

import jsonpatch
import msgspec

from tests.table.driver import Driver, device
from tests.table.test_any_sequence import PEOPLE, stir
from toutcourt import catalog
from toutcourt.runner import audience
from toutcourt.runner.audience import Client, Visit
from toutcourt.runner.telling import Teller
from toutcourt.table.identity import Caller


def documented_unfold():
    page = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(def unfold.*?)```", page, re.DOTALL)[1], names)
    return names["unfold"]


unfold = documented_unfold()


def applied(old, patch):
    """By the protocol page's function, and a library that knows nothing of ours."""
    return jsonpatch.apply_patch(old, unfold(old, patch), in_place=True)


class Twins:
    """Two sockets of one device, and the texts that each is sent."""

    def __init__(self, who):
        self.whole, self.patched = [], []
        self.clients = [
            Client(None, Caller(device(who), "here"), self._keep(texts), Visit(wants_patches=wants))
            for texts, wants in ((self.whole, False), (self.patched, True))
        ]

    @staticmethod
    def _keep(texts):
        return lambda message: texts.append(msgspec.json.encode(message).decode())

    def steps(self):
        """Each message of the socket that asked for patches, with its twin's views by then."""
        views = {}
        for whole, patched in zip(self.whole, self.patched, strict=True):
            whole = json.loads(whole)
            views = views | {name: whole[name] for name in ("room", "play") if name in whole}
            yield json.loads(patched), whole, views


class Watched(Driver):
    """It tells its sockets of every entry as a replica does. A crowd's news is held on demand."""

    def __init__(self, *arguments, **options):
        self.clients, self.askers, self.teller = [], [], None
        super().__init__(*arguments, **options)
        self.teller = Teller(self.table, self.clients)

    def watch(self, who):
        twins = Twins(who)
        self.clients += twins.clients
        audience.welcome(self.table, twins.clients)
        return twins

    def unwatch(self, twins):
        for client in twins.clients:
            self.clients.remove(client)

    def commit(self, entry):
        update = super().commit(entry)
        if update and self.teller:
            can_wait = self.teller.gather(update)
            self.teller.tell(update, entry.key, only=self.askers if can_wait else None)
        return update


def stirred(seed, steps):
    """Every pair of sockets that was ever at a table where anything goes."""
    rng = random.Random(seed)
    table = Watched.started(rng.choice(list(catalog.GAMES)), PEOPLE[:3], seed=seed)
    present = [table.watch(who) for who in PEOPLE[:2]]
    gone = []
    for _ in range(steps):
        table.askers = rng.choice(present).clients
        stir(table, rng, with_classes=seed % 2)
        if rng.random() < 0.01:
            table.unwatch(present[0])
            gone.append(present.pop(0))
            present.append(table.watch(rng.choice(PEOPLE)))
        if rng.random() < 0.03:
            table.teller._release()
    return gone + present
