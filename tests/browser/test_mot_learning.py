"""The words that screens volunteer, house words, missed words, past dailies and challenges."""

import json
import re
from datetime import date, datetime

from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.party import SMALL_PHONE, control, remember, tap, text
from tests.browser.site_engine import until
from tests.browser.site_party import on_both
from tests.browser.test_daily_and_lists import RELEASED, daily_at
from tests.browser.word_samples import all_answers, beating, challenge_link, well_known
from tests.browser.word_tables import act, claim, expect_phase, field, move, throw, word_table
from toutcourt.mot.daily import daily_rolls
from toutcourt.mot.letters import Need, fold

# Links that people have sent must keep working: fr;CHT:chats;PLNAe:pan;BBC1:bac
VERSION_1 = "#/mot/practice?challenge=1.ZnI7Q0hUOmNoYXRzO1BMTkFlOnBhbjtCQkMxOmJhYw.dfb93e22"

JOURNAL = """async (kind) => {
    const journal = await import("./client/progress/journal.js");
    await journal.opened;
    return journal.entries("mot", kind);
}"""


def play(page, *words, last="mot.alone.next"):
    for left, word in zip(reversed(range(len(words))), words, strict=True):
        field(page).fill(word)
        tap(page, "mot.alone.check" if word else "mot.alone.pass")
        page.locator(".mot-grade").wait_for()
        tap(page, "mot.alone.next" if left else last)


def link_from(page, key):
    tap(page, key)
    return "#" + page.locator(".link-field").input_value().partition("#")[2]


def go(page, route):
    page.evaluate("(hash) => location.hash = hash", route)


def test_a_literary_tense_is_not_shown_beside_a_well_known_word_and_still_wins(party):
    found = next(
        found
        for found in all_answers("fr")
        if found.best_known and found.best.form == "imperfect_subjunctive"
        if found.best_length < found.known_length
    )
    table = word_table(party, faces=found.roll, target=99)
    page = table.show(party.phone(SMALL_PHONE))
    claim(table, 0, found.best.word, found.best_length)
    known = found.best_known.word
    expect(page.locator(".mot-bravo")).to_have_text(text(page, "mot.bravo", word=known))
    expect(page.locator(".mot-headword b")).to_have_text([known])


def test_a_table_shows_only_offered_words_and_praises_who_beats_them(party):
    bare = next(found for found in all_answers("fr", "child") if found.words and not found.best)
    table = word_table(party, faces=bare.roll, vocabulary="child", target=99)
    page = table.show(party.phone(SMALL_PHONE))
    for seat in (0, 1):
        act(table, seat, "give_up")
    expect(page.locator(".mot-best")).to_have_text(text(page, "mot.best.none_offered"))
    claim(table, 0, bare.words[0], len(fold(bare.words[0])), faces=bare.roll)
    expect(page.locator(".mot-bravo")).to_have_text(text(page, "mot.bravo.none"))


def test_a_tap_as_the_dice_come_does_not_give_up(party):
    table = word_table(party)
    claim(table, 0, "chtou")
    page = party.phone(SMALL_PHONE)
    table.show(page, seat=1)
    move(page, "appeal").wait_for()
    page.evaluate("""() => new MutationObserver((_, observer) => {
        const button = document.querySelector("[data-move=give-up]");
        if (!button) return;
        observer.disconnect();
        button.click();
        window.wasOff = button.ariaDisabled;
    }).observe(document.body, {subtree: true, childList: true, attributes: true})""")
    throw(table, "PLN")
    expect(move(page, "give-up")).to_have_attribute("aria-disabled", "false")
    table.host.sync()
    assert (page.evaluate("wasOff"), table.host.play["view"]["gave_up"]) == ("true", [])


def test_a_voted_word_is_kept_with_one_tap_and_changes_no_shared_score(party):
    table = word_table(party)
    claim(table, 0, "chtu")
    act(table, 0, "appeal")
    for seat in (0, 1):
        act(table, seat, "vote", yes=True)
    page = table.show(party.phone(SMALL_PHONE, language="fr"))
    tap(page, "mot.keep")
    go(page, challenge_link("fr;CHT:chat"))
    tap(page, "mot.alone.start")
    field(page).fill("chtu")
    tap(page, "mot.alone.check")
    expect(page.locator(".mot-why").first).to_have_text(text(page, "mot.house.points", count=4))
    expect(page.locator("#announce")).to_contain_text(text(page, "mot.house.points", count=4))
    expect(page.locator("#announce")).to_contain_text("chtu fait partie des mots maison")
    tap(page, "mot.challenge.finish")
    expect(page.locator(".mot-duel b")).to_have_text(["0", "4"])
    expect(page.get_by_text(text(page, "mot.house.total", points=4))).to_be_visible()
    tap(page, "mot.challenge.practise", "link")
    page.locator("summary").click()
    tap(page, "word_list.remove", word="chtu")
    assert json.loads(page.evaluate("localStorage['toutcourt.rules.mot']"))["added"] == []


@on_both
def test_the_end_screen_teaches_each_roll_under_the_tables_rules(party):
    page = party.phone(SMALL_PHONE, language="fr")
    table = word_table(party, faces="CHTA", roles={0: "easier"}, mode="shared", target=4)
    table.show(page)
    claim(table, 0, "chats")
    expect(page.locator(".mot-played")).to_contain_text("chats")
    easier = Need("CHT", vowel="A", role="easier")
    expect(page.locator(".mot-taught b")).to_have_text(well_known("fr", easier))
    expect(page.locator(".mot-taught span").last).not_to_be_empty()
    assert link_from(page, "mot.challenge.send") == challenge_link("fr;CHTAe:chats")


def test_a_word_missed_at_a_table_comes_back_at_longer_and_longer_intervals(party):
    page = party.phone(SMALL_PHONE, language="fr", timezone_id="UTC")
    table = word_table(party)
    table.show(page)
    expect_phase(page, "search")
    claim(table, 1, "chaton")
    tap(page, "mot.grid")
    shown = well_known("fr", Need("CHT"))
    expect(page.locator(".mot-taught b")).to_have_text(shown)
    (missed,) = page.evaluate(JOURNAL, "missed")
    go(page, "#/mot/practice")
    tap(page, "mot.alone.start")
    expect(page.get_by_text(text(page, "mot.practice.again"))).to_be_visible()
    field(page).fill(shown)
    tap(page, "mot.alone.check")
    page.locator(".mot-grade").wait_for()
    (recalled,) = page.evaluate(JOURNAL, "recalled")
    assert (missed["word"], recalled["roll"]) == (shown, "CHT")

    asked, first = [], datetime.fromisoformat(f"{recalled['day']}T12:00Z").timestamp()
    for day in (0, 1, 3, 4, 10, 11, 31, 32, 400):
        page.clock.set_fixed_time(first + day * 86_400)
        if page.evaluate("""async () => {
            const {dueCards, noteRound} = await import("./client/mot/pages/missed.js");
            const [card] = dueCards("fr");
            const solution = {best_known: {}, known_length: 4};
            const attempt = {verdict: {accepted: true, length: 4}, solution};
            return card && noteRound("fr", {...card, attempt}).then(() => true);
        }"""):
            asked.append(day)
    assert asked == [1, 4, 11, 32]


def test_a_released_clients_finished_daily_enters_the_journal_with_its_own_date(party):
    day = RELEASED["mot.daily.fr"]
    page = daily_at(party, "2027-02-03T09:00", {"mot.daily.fr": day | {"at": 10}})
    page.locator("summary").click()
    page.get_by_role("link", name="8/40").click()
    expect(page.get_by_role("heading", name="8 sur 40")).to_be_visible()
    (entry,) = page.evaluate(JOURNAL, "daily")
    assert (entry["date"], entry["day"], entry["most"]) == ("2027-01-31", "2027-01-31", 40)
    go(page, "#/mot/daily?date=2027-02-04")
    expect(page.get_by_role("alert")).to_have_text(text(page, "mot.daily.future"))
    go(page, "#/mot/daily?date=2026-02-30")
    expect(page.get_by_role("alert")).to_have_text(text(page, "error.not_a_date"))


def test_a_past_daily_is_played_late_and_is_each_persons_own(party):
    page = daily_at(party, "2027-02-03T09:00")
    page.locator("summary").click()
    page.locator("[name=date]").fill("2026-12-01")
    tap(page, "mot.daily.open")
    page.get_by_role("heading", name="1er décembre 2026").wait_for()
    tap(page, "mot.alone.start")
    field(page).wait_for()
    page.evaluate("""() => {
        const day = JSON.parse(localStorage["toutcourt.mot.daily.fr"]);
        localStorage["toutcourt.mot.daily.fr"] = JSON.stringify({...day, at: 9});
    }""")
    page.reload()
    play(page, "", last="mot.daily.finish")
    expect(page.get_by_role("heading", name="0 sur 40")).to_be_visible()
    (entry,) = page.evaluate(JOURNAL, "daily")
    assert (entry["date"], entry["day"]) == ("2026-12-01", "2027-02-03")
    page.evaluate("""async () => {
        const {journal} = await import("./client/progress/journal.js");
        journal.people = [{id: "bo", name: "Bo", at: 0}];
        dispatchEvent(new Event("storage"));
    }""")
    expect(control(page, "mot.alone.start")).to_be_enabled()


@on_both
def test_a_challenge_hides_its_words_until_the_end_and_can_be_answered(party):
    page = party.visit(party.phone(SMALL_PHONE), VERSION_1)
    tap(page, "mot.alone.start")
    play(page, "chat", "")
    field(page).fill("bac")
    page.reload()
    expect(field(page)).to_have_value("bac")
    assert "chats" not in page.content() + page.url
    play(page, "bac", last="mot.challenge.finish")
    expect(page.locator(".mot-duel b")).to_have_text(["8", "10"])
    expect(page.locator(".mot-played").first).to_contain_text("chats")
    assert link_from(page, "mot.challenge.answer") == challenge_link("fr;CHT:chat;PLNAe:;BBC1:bac")


def test_whoever_sent_a_challenge_sees_the_answer_at_once_and_no_unfit_word(party):
    roll, word, shown = beating("fr")
    page = party.phone(SMALL_PHONE, language="fr")
    remember(page, **{"mot.practice.seconds": 0})
    rolls = [roll, "MRD", "CHT", "CHT"]
    page.route("**/api/practice?*", lambda route: route.fulfill(json={"roll": rolls.pop(0)}))
    party.visit(page, "#/mot/practice")
    tap(page, "mot.alone.start")
    field(page).fill(word)
    tap(page, "mot.alone.check")
    expect(page.locator(".mot-bravo")).to_have_text(text(page, "mot.bravo", word=shown))
    tap(page, "mot.alone.next")
    play(page, "merde", last="mot.alone.next")
    play(page, "chat", last="mot.practice.stop")
    link_from(page, "mot.challenge.send")
    check_screen(page)
    go(page, challenge_link(f"fr;{roll}:;MRD:merdes;CHT:zzgrossier"))
    expect(page.get_by_role("heading", name=text(page, "mot.challenge.won"))).to_be_visible()
    expect(page.locator(".mot-played").nth(1)).to_contain_text("6 lettres")
    assert not {"merdes", "zzgrossier"} & set(page.locator("main").inner_text().split())


def test_a_challenge_of_todays_rolls_is_the_daily_and_starts_a_streak(party):
    rolls = daily_rolls(date(2027, 2, 3), "fr")
    page = daily_at(party, "2027-02-03T09:00")
    go(page, challenge_link("fr" + "".join(f";{roll}:" for roll in rolls)))
    page.get_by_text(text(page, "mot.challenge.intro", count=10)).wait_for()
    tap(page, "mot.alone.start")
    play(page, well_known("fr", Need(rolls[0])), *[""] * 9, last="mot.challenge.finish")
    expect(page.get_by_role("heading", name=text(page, "mot.challenge.won"))).to_be_visible()
    points = page.locator(".mot-duel b").first.inner_text()
    until(page, lambda: page.evaluate("localStorage['toutcourt.mot.challenge.of.first']") == "null")
    go(page, "#/")
    daily = page.locator(".daily-link[href='#/mot/daily']")
    expect(daily).to_have_accessible_name(re.compile(text(page, "home.daily.streak", count=1)))
    daily.click()
    expect(page.get_by_role("heading", name=f"{points} sur 40")).to_be_visible()
    expect(page.locator(".mot-earned")).to_have_text([f"+{points}", *"0" * 9])
    tap(page, "mot.daily.streak", "link", count=1)
    expect(page.get_by_text(text(page, "progress.streak"), exact=True)).to_be_visible()


def test_a_childs_practice_shows_a_childs_word_and_lists_it_afterwards(party):
    found = next(
        child
        for child, adult in zip(all_answers("en", "child"), all_answers("en"), strict=True)
        if child.best_known and child.known_length > adult.known_length
    )
    page = party.visit(party.phone(SMALL_PHONE), "#/mot/practice")
    page.route("**/api/practice?*", lambda route: route.fulfill(json={"roll": found.roll}))
    page.locator("summary").click()
    tap(page, "mot.vocabulary.child", "radio")
    tap(page, "mot.alone.start")
    play(page, "", last="mot.practice.stop")
    expect(page.locator(".mot-taught b")).to_have_text(found.best_known.word)


def test_a_damaged_link_says_so(party):
    page = party.visit(party.phone(SMALL_PHONE), VERSION_1[:-12])
    expect(page.get_by_role("alert")).to_have_text(text(page, "mot.challenge.damaged"))
    texts = ["fr", "de;CHT:", "fr;CAT:", "fr;CHT:<b>", "fr;CHT:é", "fr;CHT:" + "a" * 31]
    links = [*map(challenge_link, [*texts, "fr" + ";CHT:" * 11]), VERSION_1.replace("Z", "z", 1)]
    codes = [
        link.partition("=")[2] for link in [*links, challenge_link("", 2), VERSION_1 + "”… ok"]
    ]
    whole = VERSION_1.partition("=")[2]
    *damaged, newer, punctuated = page.evaluate(
        """async (codes) => {
            const {readChallenge} = await import("./client/mot/pages/challenge-link.js");
            return codes.map(readChallenge);
        }""",
        [*(whole[:cut] for cut in range(len(whole))), *codes],
    )
    assert (set(damaged), newer, punctuated["lang"]) == ({"damaged"}, "newer", "fr")
