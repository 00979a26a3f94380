"""What a table does round its game: pause, undo, absent players, reactions, rematch and replay."""

import json
import re

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.party import LAPTOP, control, join, tap, text
from tests.browser.scenes.shell import tally_of_six
from tests.browser.site_party import on_both
from tests.browser.word_tables import claim

COUNT_NOTES = """{
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.notes += 1; start.call(this, at); };
}"""


def test_a_pause_says_who_asked_holds_the_game_and_gives_the_focus_back(party):
    table = positions.word_roll(party)
    page = table.show(party.phone())
    field = page.locator(".stage input")
    field.fill("cha")
    table.players[1].do("pause")
    expect(page.get_by_role("dialog")).to_contain_text("Bo paused the game.")
    expect(page.locator(".stage")).to_have_attribute("inert", "")
    table.players[1].do("resume")
    expect(field).to_be_focused()
    expect(field).to_have_value("cha")
    tap(page, "pause.ask")
    tap(page, "pause.resume")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_an_undo_needs_the_others_agreement_and_never_crosses_a_throw(party):
    table, mover = positions.court_placed(party, undo_seconds=600)
    asker, other = table.show(party.phone(), mover), table.show(party.phone(), 1 - mover)
    tap(other, "menu.title")  # The question must not wait unseen behind it.
    tap(asker, "undo.ask")
    expect(control(asker, "shell.agree")).to_have_count(0)
    tap(other, "shell.agree")
    expect(asker.locator(".toast")).to_contain_text(re.compile("undone", re.IGNORECASE))
    expect(control(asker, "undo.ask")).to_be_disabled()
    table.sync()
    state = table.host.play["view"]["state"]
    assert (state["phase"], state["turn"]) == ("place", mover)

    table.players[mover].act(mover, "place", face=state["own"][0])
    tap(asker, "undo.ask")
    tap(other, "shell.refuse")
    expect(asker.locator(".toast")).to_have_text(text(asker, "notice.undo_refused"))


def test_the_question_keeps_the_focus_of_somebody_who_has_agreed(party):
    table, mover = positions.court_placed(party, ("Ana", "Bo", "Cy"), undo_seconds=600)
    page = table.show(party.phone(), (mover + 1) % 3)
    table.players[mover].do("ask_undo")
    tap(page, "shell.agree")
    expect(control(page, "shell.agree")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_be_focused()


def test_a_request_to_undo_is_withdrawn(party):
    table, mover = positions.court_placed(party, undo_seconds=600)
    page = table.show(party.phone(language="fr"), mover)
    tap(page, "undo.ask")
    expect(page.locator(".hold .button")).to_have_text(["Retirer ma demande"])
    tap(page, "undo.withdraw")
    expect(page.locator(".toast")).to_have_text(text(page, "notice.undo_refused"))


def test_an_undo_says_what_it_takes_back_before_and_after(party):
    table = positions.word_roll(party, undo_seconds=600)
    page = table.show(party.phone())
    table.players[1].act(1, "announce", letters=5)
    table.players[1].do("ask_undo")
    move = text(page, "mot.log.announce", name="Bo", letters=5)
    expect(page.get_by_role("dialog")).to_contain_text(move)
    tap(page, "shell.agree")
    expect(page.locator(".toast")).to_have_text(text(page, "notice.undone.move", move=move))


def test_a_bot_stands_in_for_an_absent_player_who_then_takes_the_seat_back(party):
    table = positions.word_roll(party)
    page, host = table.show(party.phone()), table.host
    table.players[1].close()
    tap(page, "seat.away_name", name="Bo")
    tap(page, "seat.stand_in")
    host.until(lambda: host.room["seats"][1]["bot"])
    expect(page.locator("#announce")).to_contain_text("A bot is playing for Bo.")
    tap(table.show(party.phone(), seat=1), "seat.take_back.short")
    host.until(lambda: not host.room["seats"][1]["bot"])


def test_a_seat_left_in_a_messengers_browser_is_claimed_with_the_hosts_approval(party):
    table = positions.word_roll(party)
    table.players[1].close()
    host, page = table.show(party.phone()), table.show(party.phone(), seat=None)
    for answer, notice in (("shell.refuse", "claim_closed"), ("shell.agree", "claim_granted")):
        page.get_by_role("dialog").get_by_role("button", name="Bo").click()
        expect(host.locator(".banner")).to_contain_text("asking to play as Bo")
        tap(host, answer)
        expect(page.locator(".toast")).to_have_text(text(page, f"notice.{notice}"))
        if answer == "shell.refuse":
            tap(page, "join.watching")
    expect(page.locator(".stage input")).to_be_editable()


def test_a_player_removed_during_a_game_leaves_the_seat_to_a_bot(party):
    table = positions.word_roll(party)
    host, page = table.show(party.phone()), table.show(party.phone(), seat=1)
    tap(host, "menu.title")
    tap(host, "people.title")
    tap(host, "seat.edit", name="Bo")
    tap(host, "seat.remove")
    expect(host.get_by_text(text(host, "seat.remove.text", name="Bo"))).to_be_visible()
    tap(host, "seat.remove")
    expect(control(page, "join.watching")).to_be_visible()
    table.sync()
    assert [seat["bot"] for seat in table.host.room["seats"]] == [None, "medium"]


def test_a_pass_moves_a_seat_to_another_device_once(party):
    table = positions.word_roll(party)
    old, new = table.show(party.phone(), seat=1), party.phone()
    tap(old, "menu.title")
    tap(old, "pass.title")
    link = old.get_by_label(text(old, "invite.link")).input_value()
    new.goto(link)
    expect(new.locator(".stage input")).to_be_editable()
    assert new.url == f"{party.url}#/t/{table.code}"
    expect(old.locator(".toast")).to_have_text(text(old, "notice.seat_gone"))
    old.goto(link)
    expect(old.locator(".toast")).to_have_text(text(old, "error.bad_pass"))


def test_a_spectator_watches_then_joins_the_word_game_late(party):
    table = positions.word_roll(party)
    page = table.show(party.phone(), seat=None)
    tap(page, "join.watch")
    expect(page.locator(".stage input")).to_have_count(0)
    expect(control(page, "pause.ask")).to_have_count(0)
    tap(page, "join.watching")
    page.locator("dialog summary").click()
    page.locator("[name=role][value=easier]").click()
    join(page, "Cy")
    table.sync()
    late = table.host.room["seats"][2]
    assert (late["name"], late["waiting"], late["profile"]["role"]) == ("Cy", True, "easier")


def test_a_reaction_reaches_the_tv_and_a_flood_of_them_stays_one_bubble(party):
    table = positions.word_roll(party)
    page, tv = table.show(party.phone(), seat=1), table.show(party.tv())
    tv.clock.install()
    tv.clock.pause_at(tv.evaluate("Date.now()") / 1000 + 1)
    for _ in range(5):
        table.players[1].do("react", seat=1, reaction="laugh")
    tap(page, "reaction.title")
    tap(page, "reaction.bravo")
    expect(tv.locator(".reaction")).to_have_text(["Bo👏Bravo!"])


def test_the_title_and_a_chime_say_that_it_is_your_turn_unless_muted(party):
    table, first = positions.court_placed(party)
    page = party.phone(LAPTOP)
    page.add_init_script(COUNT_NOTES)
    table.show(page, first)
    expect(page).to_have_title("La cour à Versailles · Tout Court")
    tap(page, "prefs.sound")
    expect(control(page, "prefs.sound")).to_have_attribute("aria-pressed", "false")
    for muted in (True, False):
        page.evaluate("window.notes = 0")
        # Undoing gives the turn back with no sound of the game's own.
        table.players[first].do("ask_undo")
        table.players[1 - first].do("answer_undo", yes=True)
        expect(page).to_have_title("● Your turn · Tout Court")
        notes = page.evaluate("new Promise((done) => setTimeout(() => done(window.notes), 300))")
        assert (notes == 0) == muted
        table.sync()
        table.players[first].act(first, "place", face=table.host.play["view"]["state"]["own"][0])
        expect(page).to_have_title("La cour à Versailles · Tout Court")
        tap(page, "prefs.sound")


def test_the_host_changes_the_pace_but_not_the_rules_and_can_stop_the_game(party):
    table = positions.word_roll(party)
    page, host = table.show(party.phone()), table.host
    tap(page, "menu.title")
    tap(page, "menu.pace")
    expect(page.locator(".setting-value").filter(has_text="36")).to_be_visible()
    expect(page.locator("[name=target]")).to_have_count(0)
    page.locator("[name=count_seconds]").fill("2.5")
    tap(page, "shell.close")
    host.until(lambda: host.room["settings"]["count_seconds"] == 2.5)
    tap(page, "menu.title")
    tap(page, "menu.abandon")
    expect(page.get_by_text(text(page, "menu.abandon.text"))).to_be_visible()
    tap(page, "menu.abandon")
    expect(control(page, "lobby.start")).to_be_enabled()


@on_both
def test_the_log_tells_what_happened_before_this_page_was_opened(party):
    table, seat = positions.court_placed(party)
    page = table.show(party.phone())
    tap(page, "menu.title")
    tap(page, "log.title")
    lines = page.locator(".log li")
    expect(lines.first).to_contain_text(("Ana", "Bo")[seat])
    count = lines.count()
    table.players[1 - seat].act(1 - seat, "throw")
    expect(lines).to_have_count(count + 1)


def test_rematches_keep_the_seats_and_a_tally_in_either_game(party):
    table = party.open_table("mot", settings=positions.QUICK_WORD_GAME)
    page, tv, host = table.show(party.phone()), table.show(party.tv()), table.host
    positions.finish_word_game(table, winner=1)
    tap(page, "end.rematch")
    host.until(lambda: host.room["phase"] == "playing")
    positions.finish_word_game(table, winner=1)
    expect(page.locator(".tally")).to_have_text("Bo2")
    tap(page, "end.play.versailles")
    for screen in (page, tv):
        expect(screen.locator("html")).to_have_attribute("data-game", "versailles")
        expect(screen.locator(".stage .seat-token").first).to_be_visible()
    table.sync()
    assert [(s["name"], s["wins"]) for s in host.room["seats"]] == [("Ana", 0), ("Bo", 2)]


def go_to_versailles_after_a_family_game(table, page):
    """The rules that Versailles then starts with. The page is loaded anew before the tap."""
    host = table.host
    host.do("configure", game="mot", preset="family", settings={"target": 3})
    host.do("start")
    claim(table, 0, "chat", faces="CHT")
    tap(table.show(page), "end.play.versailles")
    host.until(lambda: (host.room["game"], host.room["phase"]) == ("versailles", "playing"))
    return host.room["settings"]["setup"], host.room["settings"]["vengeance"]


def test_family_rules_go_on_to_versailles(party):
    table = party.open_table("mot", start=False)
    assert go_to_versailles_after_a_family_game(table, party.phone()) == ("easy", True)


def test_family_rules_replace_none_that_were_set_on_another_device(party):
    table = party.open_table("versailles", settings={"setup": "difficult"}, start=False)
    assert go_to_versailles_after_a_family_game(table, party.phone()) == ("difficult", False)


def test_family_rules_spare_a_game_that_was_left_as_printed(party):
    table = party.open_table("versailles", start=False)
    page = table.show(party.phone())
    tap(page, "game.mot.short", "radio")
    table.host.until(lambda: table.host.room["game"] == "mot")
    assert go_to_versailles_after_a_family_game(table, page) == ("standard", False)


def test_a_tally_of_six_keeps_its_short_names_whole_on_a_tv(party):
    tv = party.tv()
    tally_of_six(party, tv)
    is_cut = "(names) => names.map((name) => name.scrollWidth > name.clientWidth)"
    assert tv.locator(".tally .seat-name").evaluate_all(is_cut)[:3] == [False, False, True]


@on_both
def test_a_finished_game_is_downloaded_and_stepped_through(party):
    record = positions.record("mot")
    page = party.open_record(record).show(party.phone())
    with page.expect_download() as saving:
        tap(page, "end.record", "button" if party.on_site else "link")
    assert json.loads(saving.value.path().read_bytes())["events"] == record["events"]

    tap(page, "end.replay", "link")
    position, last = page.locator(".replay-position"), len(record["events"])
    tap(page, "replay.next")
    expect(page.locator(".stepper-line")).to_contain_text(record["events"][0]["consonants"][0])
    for key, step in (("ArrowRight", 2), ("End", last), ("ArrowLeft", last - 1)):
        page.keyboard.press(key)
        expect(position).to_have_text(f"{step} / {last}")
    tap(page, "replay.play")
    expect(position).to_have_text(f"{last} / {last}")
    tap(page, "replay.leave", "link")
    expect(control(page, "end.rematch")).to_be_visible()
