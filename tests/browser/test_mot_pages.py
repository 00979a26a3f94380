"""Practice, the daily challenge, the dictionary and the rules."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.party import SMALL_PHONE, control, tap, text
from tests.browser.site_party import on_both
from tests.browser.word_tables import enter_at_once, field
from toutcourt.mot import lexicon, solver
from toutcourt.mot.letters import Need


def best_word(page):
    field(page).wait_for()
    faces = "".join(page.locator(".mot-die").all_inner_texts())
    return faces, solver.solve(lexicon.load(page.language), Need(faces)).words[0]


@on_both
def test_practice_grades_a_word_outlives_a_reload_and_the_clock_hands_in_what_is_typed(party):
    page = party.phone(SMALL_PHONE)
    page.clock.install()
    party.visit(page, "#/mot/practice")
    control(page, "mot.alone.start").wait_for()
    check_screen(page)
    tap(page, "mot.alone.start")
    field(page).fill(best_word(page)[1])
    field(page).press("Enter")
    expect(page.locator(".mot-grade")).to_contain_text(text(page, "grade.shortest"))
    check_screen(page)
    tap(page, "mot.alone.next")
    field(page).fill(word := best_word(page)[1])
    page.clock.fast_forward(10_000)
    page.reload()
    expect(field(page)).to_have_value(word)
    page.clock.fast_forward(21_000)
    expect(page.locator(".mot-tally")).to_contain_text("2 rolls · 8 points")
    tap(page, "mot.practice.stop")
    page.reload()
    expect(page.locator(".mot-run")).to_contain_text("2 rolls · 8 points")


@on_both
def test_the_daily_challenge_survives_a_reload_and_its_result_spoils_nothing(party):
    page = party.visit(party.phone(language="fr"), "#/mot/daily")
    tap(page, "mot.alone.start")
    secrets = []
    for number in range(10):
        faces, word = best_word(page)
        secrets += [faces, word]
        field(page).fill(word)
        if number == 2:
            page.reload()
            expect(field(page)).to_have_value(word)
        tap(page, "mot.alone.pass" if number == 9 else "mot.alone.check")
        tap(page, "mot.daily.finish" if number == 9 else "mot.alone.next")
    page.reload()
    expect(page.get_by_role("heading", name="36 sur 40")).to_be_visible()

    assert page.evaluate("'clipboard' in navigator") == party.on_site
    page.evaluate("addEventListener('copy', () => window.copied = String(getSelection()))")
    tap(page, "mot.daily.copy")
    shared = page.evaluate("copied")
    assert "36/40" in shared
    assert shared.strip().endswith("⭐" * 9 + "❌")
    assert not set(shared.split()) & set(secrets)
    expect(page.locator(".mot-earned")).to_have_text(["+4"] * 9 + ["0"])


@on_both
def test_the_dictionary_explains_a_word_and_solves_a_roll(party):
    party.tolerate("400", "422")
    page = party.visit(party.phone(language="fr"), "#/mot/solver")

    def ask(key, typed):
        control(page, key, "textbox").fill(typed)
        page.keyboard.press("Enter")

    ask("mot.solver.word", "SNCF")
    expect(page.locator(".mot-verdict")).to_have_text(text(page, "verdict.acronym", word="SNCF"))
    ask("mot.solver.word", "vînt")
    expect(page.locator(".mot-verdict")).to_contain_text("venir")
    ask("mot.solver.roll", "cat")
    expect(page.get_by_role("alert")).to_have_text(text(page, "error.not_a_roll", roll="cat"))
    ask("mot.solver.roll", "c h t")
    expect(page.locator(".mot-headword b")).to_have_text("chat")
    unoffered = page.locator(".fold .mot-listing")
    expect(unoffered).to_contain_text("chti")
    expect(unoffered).to_be_hidden()
    page.get_by_text(text(page, "mot.solver.others")).click()
    expect(unoffered).to_be_visible()
    tap(page, "mot.role.easier", "radio")
    expect(page.locator(".mot-die")).to_have_text(["C", "H", "T", "A"])
    expect(page.locator(".mot-headword b")).to_have_text("haut")
    expect(unoffered).to_contain_text("tac")


def test_the_rules_keep_what_is_printed_apart_from_our_rulings(party):
    page = party.visit(party.phone(), "#/mot/rules")
    printed, rulings = (page.locator(".mot-rules section").nth(index) for index in (0, 1))
    expect(printed.get_by_role("heading", level=2)).to_have_text("The printed rules")
    expect(printed).not_to_contain_text("bluff guard")
    expect(rulings).to_contain_text("bluff guard")
    expect(page.get_by_text("Jean-Jacques Derghazarian and Michel Pinon")).to_be_visible()


def test_the_lobby_offers_every_setting_and_warns_two_players_of_the_bluff(party):
    table = party.open_table("mot", start=False)
    page = table.show(party.phone())
    advice = page.get_by_text(text(page, "mot.advice.bluff"))
    expect(advice).to_be_visible()
    table.host.do("configure", preset="competitive")
    expect(advice).to_have_count(0)
    offered = page.evaluate("""async () => {
        const {settingsFields} = await import("./client/mot/lobby.js");
        const {prepare} = await import("./client/mot/variant.js");
        const rooms = [
            {house: {mode: "phones"}, settings: {}},
            {house: {mode: "shared"}, settings: {}},
            {house: {mode: "phones", led: true}, settings: {variant: "everybody"}},
        ];
        await Promise.all(rooms.map(prepare));
        return rooms.flatMap((room) => settingsFields(room));
    }""")
    assert {each["key"] for each in offered} == set(table.host.room["settings"]) - {"lesson"}


def test_enter_answers_with_the_last_letters_though_they_are_not_drawn_yet(party):
    page = party.visit(party.phone(), "#/mot/daily")
    tap(page, "mot.alone.start")
    field(page).fill("zzz")
    enter_at_once(page, best_word(page)[1])
    expect(page.locator(".mot-grade")).to_contain_text(text(page, "grade.shortest"))
