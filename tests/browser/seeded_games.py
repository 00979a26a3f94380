"""Whole games between bots, on a virtual clock. It runs in CPython and in the site's Python."""

import json
from random import Random

from toutcourt.record import dump_record
from toutcourt.table import clock, lobby, log, messages, presence, requests, views
from toutcourt.table.identity import Caller
from toutcourt.table.table import Table

GAMES = (
    ("mot", {"language": "fr"}, ("child", "hard", "master")),
    ("mot", {"language": "en"}, ("easy", "medium")),
    ("versailles", {}, ("random", "easy", "medium")),
    ("versailles", {"rounds": 2}, ("master", "easy")),
    ("versailles", {}, ("master",)),
)
HOST = Caller("h" * 32, "node")


def play(game, settings, levels, seed):
    table, rng = Table("20202020"), Random(seed)

    def apply(entry):
        body = log.encode_entry(entry)
        table.apply(log.decode_entry(body), len(body))

    apply(log.Entry(0, lobby.opening(game, HOST.device)))
    apply(presence.connected(table, HOST, 0))
    bots = [messages.AddBot(level=level) for level in levels]
    for message in (messages.Configure(settings=settings), *bots, messages.Start()):
        if entry := requests.decide(table, HOST, message, 0, rng):
            apply(entry)
    while table.running:
        alarm = clock.next_alarm(table)
        result = alarm.job and alarm.job.function(*alarm.job.arguments)
        apply(clock.ring(table, alarm, max(alarm.at, table.changed_at), rng, result))
    assert views.play(table).outcome
    return dump_record(table.record()).decode()


def records():
    return json.dumps([play(*game, seed) for seed, game in enumerate(GAMES)])
