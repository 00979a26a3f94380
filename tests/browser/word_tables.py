"""Word-game tables whose dice and clock a test controls.

No player can choose the dice or hurry a countdown. So the test writes those steps to the table's
log, as a second server on the same database would. The static site's log is out of reach: there the
first dice come from a record, and a countdown is hurried by the table's pace.
"""

import time
from contextlib import closing
from random import Random

from playwright.sync_api import expect

from tests.browser.checks import SETTLE
from toutcourt.mot import events, rolling
from toutcourt.mot.settings import PACE
from toutcourt.record import as_json, make_record
from toutcourt.store import Row, open_store
from toutcourt.table import log, playing
from toutcourt.table.table import Table

# Nothing happens by itself while a test looks at the screen.
STILL = {
    "count_seconds": 10,
    "grace_seconds": 120,
    "silence_seconds": 600,
    "result_seconds": 600,
    "vote_seconds": 600,
    "buzz_seconds": 600,
    "impossible_seconds": 0,
}


def word_table(party, names=("Ana", "Bo"), *, faces="CHT", roles=None, mode="phones", **settings):
    """Started, with these dice on the table unless `faces` is None."""
    if party.on_site and faces:
        return _from_a_record(party, names, faces, roles or {}, mode, STILL | settings)
    table = party.open_table("mot", names, settings=STILL | settings, start=False, mode=mode)
    for seat, role in (roles or {}).items():
        table.host.do("edit_seat", seat=seat, profile={"role": role})
    table.host.do("start")
    if faces:
        throw(table, faces)
    return table


def _from_a_record(party, names, faces, roles, mode, settings):
    options = {key: settings[key] for key in events.Options.__struct_fields__ if key in settings}
    for role in set(roles.values()):
        options[role] = tuple(seat for seat in roles if roles[seat] == role)
    rolled = events.Rolled(faces[:3], faces[3:] or None)
    record = make_record("mot", names, events.Options(**options), [rolled])
    pace = {key: settings[key] for key in PACE & settings.keys()}
    return party.open_record(as_json(record), settings=pace, mode=mode)


def state(table):
    table.host.sync()
    return table.host.play["view"]["state"]


def act(table, seat, kind, **fields):
    player = table.players[seat]
    player.sync()
    answer = player.act(seat, kind, **fields)
    assert answer["type"] != "error", answer


def wait_for(table, condition):
    """Until the game has begun and the rules' state meets the condition."""
    host = table.host
    host.sync()
    host.until(lambda: host.play and condition(host.play["view"]["state"]))


def happen(table, steps_for):
    """Store the steps that `steps_for(stored_table)` gives, and wait until the server has them."""
    stored = Table(table.code)
    with closing(open_store(table.party.server.db, create=False)) as store:
        while True:
            while rows := store.read(table.code, stored.length):
                for row in rows:
                    stored.apply(log.decode_entry(row.body))
            now = time.time()
            entry = log.Entry(now, playing.played(stored, steps_for(stored), now))
            if store.append([Row(table.code, stored.length, now, log.encode_entry(entry))])[0]:
                break
    # A new connection makes the server read the log at once.
    table.party.player(table.code, table.host.token).close()
    table.host.sync()


def throw(table, faces):
    rolled = events.Rolled(faces[:3], faces[3:] or None)
    happen(table, lambda stored: rolling.roll(stored.match.play, stored.info, Random(1), rolled))


def run_down(table):
    """Bring the running countdown to STOP."""
    wait_for(table, lambda now: now["phase"] == "countdown")
    if not table.party.on_site:
        happen(table, lambda _: [events.Expired()])
        return
    pace = table.host.room["settings"]["count_seconds"]
    table.host.do("configure", settings={"count_seconds": 0.01})
    wait_for(table, lambda now: now["phase"] != "countdown")
    table.host.do("configure", settings={"count_seconds": pace})
    # The page draws that change in a later frame, and a test types faster than a frame.
    for _ in range(3):
        table.party.server.evaluate(SETTLE, None)


def claim(table, seat, word, letters=None, faces=None):
    """A roll won or lost by this word, through the players' sockets."""
    if faces:
        throw(table, faces)
    act(table, seat, "announce", letters=letters or len(word))
    run_down(table)
    act(table, seat, "reveal", word=word)


def move(page, name):
    """One of the game's controls, by its `data-move`."""
    return page.locator(f'[data-move="{name}"]')


def field(page):
    return page.locator(".mot-word")


def expect_phase(page, phase):
    expect(page.locator(".mot")).to_have_attribute("data-phase", phase)


def expect_scores(page, *scores):
    expect(page.locator(".mot-score .mot-total")).to_have_text([str(score) for score in scores])
