"""Word-game tables whose dice and clock a test controls.

No player can choose the dice or hurry a countdown. So the test writes those steps to the table's
log, as a second server on the same database would. On the static site that log is in IndexedDB.
"""

import time
from contextlib import closing
from random import Random

from playwright.sync_api import expect

from tests.browser.through_page import PageStore
from toutcourt.mot import events, rolling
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
    table = party.open_table("mot", names, settings=STILL | settings, start=False, mode=mode)
    for seat, role in (roles or {}).items():
        table.host.do("edit_seat", seat=seat, profile={"role": role})
    table.host.do("start")
    if faces:
        throw(table, faces)
    return table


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
    stored, server = Table(table.code), table.party.server
    opened = (
        PageStore(server.evaluate) if table.party.on_site else open_store(server.db, create=False)
    )
    with closing(opened) as store:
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
    happen(table, lambda _: [events.Expired()])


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


def enter_at_once(page, word):
    """As a keyboard that sends its last letters and Enter between two redraws."""
    script = """(input, word) => {
        input.value = word;
        input.dispatchEvent(new Event("input"));
        input.form.requestSubmit();
    }"""
    field(page).evaluate(script, word)


def expect_phase(page, phase):
    expect(page.locator(".mot")).to_have_attribute("data-phase", phase)


def expect_scores(page, *scores):
    expect(page.locator(".mot-score .mot-total")).to_have_text([str(score) for score in scores])
