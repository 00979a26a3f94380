"""A table on a virtual clock, with no server. Devices are named: `table.send("ana", Start())`."""

import copy
import random

import pytest

from toutcourt.errors import Refused
from toutcourt.runner import history, reading
from toutcourt.store import Row
from toutcourt.table import checkpoints, clock, lobby, log, messages, presence, requests, views
from toutcourt.table.identity import Caller, digest, handle
from toutcourt.table.table import Table


def device(who):
    return digest(who.ljust(22, "_"))


def finish(coroutine):
    """With no event loop, which these tests may or may not have: it only ever sleeps for 0 s."""
    try:
        while True:
            coroutine.send(None)
    except StopIteration as end:
        return end.value


def handle_of(who):
    return handle(device(who))


class Rows:
    """A list of rows' bodies, as a journal that can only be read."""

    def __init__(self, bodies):
        self.store, self.bodies, self.rows_read = self, bodies, 0

    async def call(self, function, *arguments):
        return function(*arguments)

    def read(self, code, start, limit):
        found = self.bodies[start : start + limit]
        self.rows_read += len(found)
        return [Row(code, seq, 0, body) for seq, body in enumerate(found, start)]

    def last(self, code):
        return self.read(code, len(self.bodies) - 1, 1)[0]


class Driver:
    stores_checkpoints = True  # version 1.0 did not

    def __init__(self, game=None, host="ana", seed=1, record=None):
        self.now = 1000.0
        self.rng = random.Random(seed)
        self.table = Table("25037592")
        self.stored = []
        self.news = []
        owner = host and device(host)
        opening = lobby.opening_from(record, owner) if record else lobby.opening(game, owner)
        self.commit(log.Entry(self.now, opening))

    @classmethod
    def started(cls, game, people=("ana", "bo"), bots=(), mode="phones", seed=1, **settings):
        """Each person has a device and a seat, in order; the bots sit after them."""
        driver = cls(game, people[0], seed)
        driver.send(people[0], messages.Configure(settings=settings, house={"mode": mode}))
        for who in people:
            driver.send(who, messages.Sit(who.title()))
        for level in bots:
            driver.send(people[0], messages.AddBot(level))
        driver.send(people[0], messages.Start())
        return driver

    def commit(self, entry):
        if entry is None:
            return None
        update = self.store(entry)
        self.news += update.news
        while self.stores_checkpoints and (due := checkpoints.due(self.table)):
            self.store(due)
        return update

    def store(self, entry):
        entry, body = checkpoints.encode(self.table, entry)
        self.stored.append(body)
        return self.table.apply(entry, len(body))

    def send(self, who, message, node="here"):
        caller = Caller(device(who), node)
        return self.commit(requests.decide(self.table, caller, message, self.now, self.rng))

    def act(self, who, kind, /, seat=None, **fields):
        """One of the game's actions, for this device's first seat unless another is named."""
        seat = self.table.seats_of(device(who))[0] if seat is None else seat
        return self.send(who, messages.Act(seat, self.table.turn, {"type": kind, **fields}))

    def refusal(self, call, *arguments, **fields):
        """The code with which `self.send` or `self.act` is refused, having changed nothing."""
        before = copy.deepcopy(self.shown())
        with pytest.raises(Refused) as caught:
            call(*arguments, **fields)
        assert self.shown() == before
        assert caught.value.text("fr") != caught.value.text("en")
        return caught.value.code

    def connect(self, who, node="here"):
        return self.commit(presence.connected(self.table, Caller(device(who), node), self.now))

    def disconnect(self, who, node="here"):
        return self.commit(presence.disconnected(self.table, Caller(device(who), node), self.now))

    def lose_node(self, node="here"):
        return self.commit(presence.node_lost(self.table, node, self.now))

    def ring(self):
        """Go to the next alarm and fire it."""
        alarm = clock.next_alarm(self.table)
        self.now = max(self.now, alarm.at)
        self.commit(clock.ring(self.table, alarm, self.now, self.rng, alarm.job and alarm.job()))
        return alarm

    def wait(self, seconds):
        end = self.now + seconds
        while (alarm := clock.next_alarm(self.table)) and alarm.at <= end:
            self.ring()
        self.now = end

    def reloaded(self):
        """The table as a server would find it after a restart."""
        return finish(reading.read_table(Rows(self.stored), self.table.code))[0]

    def replayed(self):
        """Likewise, but from its first row."""
        table = Table(self.table.code)
        for body in self.stored:
            table.apply(log.decode_entry(body), len(body))
        return table

    def game(self, number):
        return finish(history.find(Rows(self.stored), self.reloaded(), number))

    def record(self, number):
        return finish(history.record(Rows(self.stored), self.reloaded(), self.game(number)))

    def shown(self, table=None):
        table = table or self.table
        return table.length, views.room(table), views.play(table)

    @property
    def room(self):
        return views.room(self.table)

    @property
    def view(self):
        return views.play(self.table).view

    @property
    def state(self):
        return self.table.match.play.state
