"""The screens round the games: home, lobby, and the table's own sheets and overlays."""

from tests.browser import positions, word_tables
from tests.browser.party import control, remember, tap, text
from tests.browser.scenes import scene

BOTH = ("phone", "tv")
FRIENDS = ("Ana", "Léa", "Maximilien-Alexandre III")
CROWD = [f"{name}{end}" for end in ("", "-Wilhelmine de Wavre", "ette") for name in "ABCDEFGH"]


def open_sheet(page, *keys):
    """Tap through the menus. The last message names the sheet too."""
    for key in keys:
        tap(page, key)
    page.get_by_role("dialog").get_by_role("heading", name=text(page, keys[-1])).wait_for()


@scene("home")
def home(party, page):
    table, seat = positions.court_turn(party, FRIENDS)
    token = table.players[seat].token
    lobby = party.server.open_table("mot", token)
    party.player(lobby, token).do("sit", name="Ana")
    remember(page, token=token, tables=[lobby, table.code])
    party.visit(page).locator(".my-table").first.wait_for()


@scene("menu-mot")
def word_menu(party, page):
    party.visit(page, "#/mot").locator("summary").click()


@scene("menu-print")
def printing(party, page):
    open_sheet(party.visit(page, "#/versailles"), "page.print")


@scene("preferences")
def preferences(party, page):
    open_sheet(party.visit(page), "prefs.title")


@scene("credits")
def credits_page(party, page):
    party.visit(page, "#/credits")


@scene("no-such-table")
def no_such_table(party, page):
    control(party.visit(page, "#/t/00000000"), "shell.home", "link").wait_for()


@scene("lobby", on=BOTH)
def lobby(party, page):
    party.open_table("versailles", FRIENDS, bots=["medium"], start=False).show(page)


@scene("lobby-newcomer")
def newcomer(party, page):
    party.open_table("versailles", FRIENDS[:1], start=False).show(page, seat=None)


@scene("lobby-options")
def options(party, page):
    words = {"added": ["wesh", "anticonstitutionnellement"]}
    party.open_table("mot", FRIENDS, settings=words, start=False, mode="shared").show(page)
    for fold in page.locator("summary").all():
        fold.click()


@scene("lobby-vowel-die")
def vowel_die(party, page):
    table = party.open_table("mot", FRIENDS, settings={"target": 20}, start=False, mode="shared")
    table.host.do("edit_seat", seat=1, profile={"role": "easier"})
    remember(page, token=table.host.token)
    party.visit(page, f"#/t/{table.code}?variant=vowel_die").locator(".lobby").wait_for()


@scene("lobby-crowd", on=("tv",))
def crowd(party, page):
    party.open_table("mot", CROWD, start=False, mode="shared").show(page)


@scene("lobby-seat")
def seat(party, page):
    party.open_table("mot", FRIENDS, start=False).show(page)
    tap(page, "seat.edit", name=FRIENDS[2])
    page.get_by_role("dialog").wait_for()


@scene("table-menu")
def menu(party, page):
    open_sheet(positions.court_turn(party, FRIENDS)[0].show(page), "menu.title")


@scene("table-players")
def players(party, page):
    table, _ = positions.court_turn(party, FRIENDS)
    table.players[1].close()
    table.players[2].do("stand_in", seat=2)
    open_sheet(table.show(page), "menu.title", "people.title")


@scene("table-pace")
def pace(party, page):
    open_sheet(positions.word_roll(party).show(page), "menu.title", "menu.pace")


@scene("table-log")
def log(party, page):
    table = party.open_record(positions.record("versailles", FRIENDS, length=30))
    open_sheet(table.show(page), "menu.title", "log.title")
    page.locator(".log").wait_for()


@scene("table-invitation")
def invitation(party, page):
    open_sheet(positions.word_roll(party).show(page), "menu.title", "invite.title")


@scene("table-pass")
def one_time_pass(party, page):
    open_sheet(positions.word_roll(party).show(page), "menu.title", "pass.title")


@scene("table-latecomer")
def latecomer(party, page):
    positions.word_roll(party, FRIENDS).show(page, seat=None).get_by_role("dialog").wait_for()


@scene("table-claim")
def claim(party, page):
    table = positions.word_roll(party, FRIENDS)
    party.player(table.code).do("claim", seat=2)
    table.show(page).locator(".banner").wait_for()


@scene("table-reactions")
def reactions(party, page):
    tap(positions.word_roll(party, FRIENDS).show(page), "reaction.title")


@scene("table-pause", on=BOTH)
def pause(party, page):
    table = positions.word_roll(party, FRIENDS)
    table.players[2].do("pause")
    table.show(page)


@scene("table-undo", on=BOTH)
def undo(party, page):
    table, mover = positions.court_placed(party, FRIENDS, undo_seconds=600)
    table.players[mover].do("ask_undo")
    table.show(page, seat=(mover + 1) % len(FRIENDS))


@scene("table-tally", on=BOTH)
def tally(party, page):
    table = party.open_table("mot", FRIENDS[1:], settings=positions.QUICK_WORD_GAME)
    positions.finish_word_game(table, winner=1)
    table.host.do("start")
    positions.finish_word_game(table, winner=0)
    table.show(page).locator(".tally").wait_for()


@scene("table-tally-of-six", on=BOTH)
def tally_of_six(party, page):
    table = word_tables.word_table(party, (*FRIENDS, *CROWD[8:11]), faces=None, target=3)
    for seat in range(6):
        if seat:
            table.host.do("start")
        word_tables.claim(table, seat, "chat", faces="CHT")
        table.host.until(lambda: table.host.room["phase"] == "over")
    table.show(page).locator(".tally-entry").nth(5).wait_for()


@scene("replay")
def replay(party, page):
    table = party.open_record(positions.record("versailles", FRIENDS))
    party.visit(page, f"#/t/{table.code}/replay")
    page.get_by_role("slider").fill("12")
