"""Word-game tables whose dice and clock a test controls, through the table's own settings."""

from playwright.sync_api import expect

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
    # A table of phones would soon throw its first roll by itself.
    table.host.do("configure", house={"mode": "referee"})
    table.host.do("start")
    if faces:
        throw(table, faces)
    table.host.do("configure", house={"mode": mode})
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
    """Until the rules' state meets the condition."""
    table.host.sync()
    table.host.until(lambda: condition(table.host.play["view"]["state"]))


def throw(table, faces):
    """The host turns referee for a moment, to choose the dice."""
    table.host.sync()
    mode = table.host.room["house"]["mode"]
    table.host.do("configure", house={"mode": "referee"})
    act(table, 0, "roll", consonants=faces[:3], vowel=faces[3:] or None)
    table.host.do("configure", house={"mode": mode})


def run_down(table):
    """Bring the running countdown to STOP."""
    wait_for(table, lambda now: now["phase"] == "countdown")
    table.host.do("configure", settings={"count_seconds": 0.01})
    wait_for(table, lambda now: now["phase"] != "countdown")
    table.host.do("configure", settings={"count_seconds": STILL["count_seconds"]})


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
