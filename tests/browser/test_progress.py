"""The journal: what a game leaves in it, its streaks, its people and its storage."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.checks import layout_problems
from tests.browser.journals import (
    a_year,
    daily,
    end_on_one_screen,
    entry,
    file_of,
    merge,
    saved,
    with_journal,
)
from tests.browser.party import SMALL_PHONE, control, remember, tap, text
from tests.browser.site_engine import call, profile

KEEP_DAILY = """journal.keep({ id: journal.today(), game: "mot", kind: "daily",
    date: journal.today(), points: 1, most: 4 })"""


def kept(page, count, kind="game"):
    """Everybody's entries of this kind, by name, once there are so many."""
    counting = """new Promise((resolve) => setInterval(() => {
      const all = [...journal.journal.entries.values()].filter((it) => it.kind === argument[0]);
      if (all.length >= argument[1] && !journal.unsaved.size) resolve();
    }, 10))"""
    with_journal(page, f"Promise.race([{counting}, {_GIVE_UP}])", [kind, count])
    return {name: [it for it in own if it["kind"] == kind] for name, own in saved(page).items()}


_GIVE_UP = "new Promise((resolve) => setTimeout(resolve, 30000))"


def second_tab(party, page, route):
    tab = page.context.new_page()
    tab.language, tab.is_tv = page.language, False
    return party.visit(tab, route)


def at_the_end(page):
    """The end screen is there, and whatever it keeps has been kept."""
    page.locator(".end-actions").wait_for()
    with_journal(page, 'import("./client/progress/results.js").then(() => {})')
    return page


def test_a_game_counts_once_whatever_shows_it_again(party):
    table = party.open_table("mot", settings=positions.QUICK_WORD_GAME)
    page = table.show(party.phone())
    tab = second_tab(party, page, f"#/t/{table.code}")
    tab.locator(".table").wait_for()
    positions.finish_word_game(table, winner=0)
    (game,) = kept(at_the_end(tab), 1)[""]
    assert (game["result"], game["score"], game["table"]) == ("won", 3, table.code)
    assert game["opponents"] == [{"name": "Bo", "level": None, "score": 0, "won": False}]
    assert kept(at_the_end(page), 1) == {"": [game]}
    tab.close()

    call(page, "progress/people", "addPerson", "Cy")
    page.reload()
    assert kept(at_the_end(page), 1) == {"": [game], "Cy": []}
    call(page, "progress/people", "eraseEverything")
    page.reload()
    assert saved(at_the_end(page)) == {"Cy": []}


def test_a_watcher_keeps_nothing_and_a_shared_screen_credits_each_known_name(party):
    names = ("léa", "Bo")
    settings = positions.QUICK_WORD_GAME
    table = party.open_table("mot", names, settings=settings, mode="shared")
    page = party.visit(party.phone(), "#/credits")
    merge(page, file_of(Bo=[], Lea=[], Cy=[]))
    table.show(page)
    end_on_one_screen(table, loser=1)
    games = kept(page, 2)
    assert {name: [it["seat"] for it in own] for name, own in games.items()} == {
        "Bo": [1],
        "Lea": [0],
        "Cy": [],
    }
    assert games["Bo"][0]["result"] == "lost"
    assert saved(at_the_end(table.show(party.phone(), seat=None))) == {"": []}


def test_a_game_counts_only_once_its_hidden_ranking_is_shown(party):
    options = {"variant": "everybody", "rolls": 1, "language": "en"}
    events = [{"type": "rolled", "consonants": "CHT"}]
    record = {"format": 1, "game": "mot", "seats": ["Ana", "Bo"]}
    table = party.open_record(record | {"options": options, "events": events})
    table.host.do("configure", settings={"hide_ranking": True})
    page = table.show(party.phone())
    page.get_by_label(text(page, "mot.all.word_of", name="Ana")).fill("catch")
    tap(page, "mot.all.end_roll")
    tap(page, "mot.all.reveal")
    tap(page, "mot.all.next.end")
    assert saved(at_the_end(page)) == {"": []}
    table.host.do("configure", settings={"hide_ranking": False})
    assert [game["result"] for game in kept(page, 1)[""]] == ["won"]


def test_an_ending_that_is_undone_is_still_one_game_with_its_last_result(party):
    table = party.open_table("mot", settings=positions.QUICK_WORD_GAME, mode="shared")
    page = party.phone()
    remember(page, name="Ana")
    table.show(page)
    end_on_one_screen(table, loser=0)
    assert [it["result"] for it in kept(page, 1)["Ana"]] == ["lost"]
    while table.host.play["view"]["state"]["phase"] != "search":
        table.host.do("ask_undo")
    end_on_one_screen(table, loser=1)
    assert [it["result"] for it in kept(page, 1, "correction")["Ana"]] == ["won"]
    party.visit(page, "#/progress")
    expect(page.locator("#records dd").first).to_have_text("1 of 1")
    expect(page.locator(".progress-rival")).to_have_text(["Bo1 win"])


def test_two_tabs_that_write_at_once_lose_nothing_and_double_nothing(party):
    page = party.visit(party.phone(), "#/credits")
    tabs = [page, second_tab(party, page, "#/credits")]
    arm = """void (window.added = new Promise((resolve) => {
      new BroadcastChannel("go").onmessage = () => resolve(Promise.all(argument.map((id) =>
        journal.keep({ id, game: "mot", kind: "puzzle" }))));
    }))"""
    for tab, first in zip(tabs, (0, 20), strict=True):
        with_journal(tab, arm, [str(first + step) for step in range(40)])
    page.evaluate("new BroadcastChannel('go').postMessage(1)")
    added = [it["id"] for tab in tabs for it in tab.evaluate("window.added") if it]
    assert sorted(map(int, added)) == list(range(60))
    assert len(kept(page, 60, "puzzle")[""]) == 60
    page.reload()
    assert len(saved(page)[""]) == 60


def test_a_streak_follows_midnight_summer_time_and_flights(party):
    page = party.phone()
    page.clock.install()
    tools = page.context.new_cdp_session(page)
    link = party.visit(page, "#/credits").locator(".daily-link[href='#/mot/daily']")
    with_journal(page, "journal.keep({ id: 'first', game: 'mot', kind: 'puzzle' })")
    party.visit(page)

    def be(zone, moment):
        tools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        page.clock.set_system_time(datetime.fromisoformat(moment))
        page.clock.run_for(10_000)

    def shows(state, streak):
        days = f", {text(page, 'home.daily.streak', count=streak)}" * bool(streak)
        expect(link).to_have_accessible_name(f"Daily challenge{days}, {state}")

    def play(streak):
        with_journal(page, KEEP_DAILY)
        shows("done", streak)

    be("Europe/Paris", "2027-03-27T23:58+01:00")
    play(1)
    page.clock.fast_forward(120_000)
    shows("to play", 1)
    be("Europe/Paris", "2027-03-28T23:58+02:00")  # a day of 23 hours
    play(2)
    be("Europe/Paris", "2027-03-29T00:01+02:00")
    play(3)
    be("America/Los_Angeles", "2027-03-28T23:00-07:00")  # west, into yesterday
    play(3)
    be("America/Los_Angeles", "2027-03-29T20:00-07:00")
    play(3)
    be("America/Los_Angeles", "2027-03-30T00:30-07:00")
    play(4)
    be("Australia/Sydney", "2027-04-01T23:00+11:00")  # the 31st never came
    shows("to play", 4)
    play(5)
    be("Europe/London", "2027-04-02T18:00+01:00")
    play(6)
    be("Asia/Tokyo", "2027-04-04T07:00+09:00")  # it is still the 3rd in London
    shows("to play", 6)
    be("Asia/Tokyo", "2027-04-05T00:01+09:00")
    shows("to play", 0)
    play(1)


def test_a_day_played_late_is_marked_but_mends_no_streak(party):
    page = party.phone()
    page.clock.set_fixed_time(datetime.fromisoformat("2027-03-02T12:00Z"))
    days = [daily(f"2027-02-{day}") for day in (24, 25, 26, 28)]
    late = daily("2027-03-01", id="late", date="2027-02-27")
    merge(party.visit(page, "#/progress"), file_of(Ana=[*days, late, daily("2027-03-01")]))
    expect(page.locator("#days dd")).to_have_text(["2", "3"])
    expect(page.locator("a.progress-day")).to_have_count(2)
    tap(page, "progress.month.back")
    expect(page.locator("a.progress-day.done")).to_have_text(["24", "25", "26", "28"])
    page.locator("a.progress-day.late").click()
    expect(page).to_have_url(f"{party.url}#/mot/daily?date=2027-02-27")
    page.go_back()
    expect(page.locator(".progress-month h3")).to_have_text("February 2027")


def test_records_and_opponents_add_up(party):
    def game(day, result, score, *opponents):
        return entry("game", f"2027-01-0{day}", result=result, score=score, opponents=opponents)

    def bot(level, won):
        return {"name": f"Bot {level}", "level": level, "won": won}

    bo = {"name": "<b>Bo</b>", "level": None, "won": False}
    ratings = [
        entry("rating", f"2027-01-0{day}", mu=0, sigma=1, strength=strength)
        for day, strength in ((1, 30), (2, 47), (3, 41))
    ]
    games = [
        game(1, "won", 38, bot("41", False)),
        game(2, "won", 36, bot("50", False), bo),
        game(3, "lost", 12, bot("master", True), bo),
        game(4, "won", 99),
    ]
    page = party.visit(party.phone(), "#/progress")
    merge(page, file_of(Ana=[*games, *ratings]))
    expect(page.locator("#records dd")).to_have_text(["2 of 3", "2", "38", "1 of 1", "99"])
    rows = ["Level 41 to 502 wins", "<b>Bo</b>1 win · 1 draw", "Master1 loss"]
    expect(page.locator(".progress-rival")).to_have_text(rows)
    expect(page.locator("#rating").get_by_role("img")).to_have_accessible_name(
        "Your level went from 30 on 1 Jan 2027 to 41 on 3 Jan 2027. "
        "Its lowest was 30 and its highest 47."
    )


def test_people_are_added_renamed_switched_and_removed(party):
    page = party.visit(party.phone(), "#/progress")
    merge(page, file_of(Ana=a_year(days=9)))
    home = second_tab(party, page, "#/")
    who, sheet = page.locator(".progress-who .seat-name"), page.get_by_role("dialog")

    def send(key, name):
        sheet.get_by_label(text(page, key), exact=True).fill(name)
        sheet.locator("form .primary").click()

    who.click()
    send("progress.people.new", " ANA ")
    expect(sheet.get_by_role("alert")).to_have_text("Somebody here is already called ANA.")
    send("progress.people.new", "Bo")
    expect(page.locator("#nothing")).to_be_visible()
    expect(control(home, "home.playing", name="Bo")).to_be_visible()
    who.click()
    tap(page, "progress.people.edit", name="Bo")
    send("progress.people.name", "Boris")
    expect(control(home, "home.playing", name="Boris")).to_be_visible()
    sheet.get_by_role("button", name="Ana", exact=True).click()
    expect(page.locator("#records")).to_be_visible()
    assert call(home, "lib/prefs", "pref", "name", None) == "Ana"

    who.click()
    tap(page, "progress.people.edit", name="Ana")
    tap(page, "progress.people.remove", name="Ana")
    tap(page, "progress.erase.yes")
    expect(who).to_have_text("Boris")
    expect(home.locator(".who-plays")).to_have_count(0)
    home.reload()
    assert saved(home) == {"Boris": []}


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_storage_that_refuses_is_said_and_play_goes_on(browser, server, tmp_path, trouble):
    if trouble == "blocked":
        (tmp_path / "Default").mkdir()
        blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
        (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with profile(browser, tmp_path) as context:
        page, origin = context.pages[0], f"http://127.0.0.1:{server.port}"
        page.language = "en"
        tools = context.new_cdp_session(page)
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100_000})
        page.goto(f"{origin}/#/progress")
        page.locator("#nothing").wait_for()
        large = "Array.from({ length: 50000 }, Math.random)"
        puzzle = "journal.keep({{ id: {}, game: 'mot', kind: 'puzzle', solved: true, more: {} }})"
        with_journal(page, f"void await {puzzle.format(1, large)}")
        expect(page.locator(".progress > .note")).to_have_text(
            text(page, f"error.progress_{trouble}")
        )
        expect(page.locator("#records dd")).to_have_text("1")
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        with_journal(page, puzzle.format(2, 0))
        expect(page.locator("#records dd")).to_have_text("2")
        page.reload()
        assert len(saved(page)[""]) == {"blocked": 0, "full": 2}[trouble]


def test_a_game_against_a_bot_moves_the_level_once_and_the_rematch_follows(party):
    first = str(party.server.request("api/info").json["games"]["mot"]["first_strength"])
    settings = positions.QUICK_WORD_GAME | {"bot_pace": 1}  # a slowed bot does not count
    table = party.open_table("mot", ["Ana"], bots=[first], settings=settings)
    page, host = table.show(party.phone(SMALL_PHONE)), table.host
    # Ana has no word. Should the bot speak first, her moves are refused and the game goes on.
    while host.room["phase"] != "over":
        for action in ({"type": "roll"}, {"type": "announce", "letters": 3}):
            host.ask("act", seat=0, turn=host.play["turn"], action=action)
        host.until(lambda: host.play["view"]["state"]["phase"] in ("roll", "over"))
    (rating,) = kept(page, 1, "rating")[""]
    gain = rating["strength"] - int(first)
    move = "up" if gain > 0 else "down" if gain else "same"
    line = text(page, f"rating.{move}", to=rating["strength"], **{"from": first})
    expect(page.locator(".level-line")).to_have_text(line)
    assert layout_problems(page) == []
    page.reload()
    expect(page.locator(".level-line")).to_have_text(line)
    tap(page, "end.rematch")
    table.host.until(lambda: table.host.room["number"] == 1)
    assert table.host.room["seats"][1]["bot"] == str(rating["strength"])
    assert kept(page, 1, "rating")[""] == [rating]
