"""What goes wrong on real evenings: reloads, slow links, thumbs, keyboards and restarts."""

import re

from playwright.sync_api import expect

from tests.browser.checks import layout_problems
from tests.browser.party import SECOND_TAP_MS, SMALL_PHONE, tap, text
from tests.browser.site_party import on_both
from tests.browser.word_tables import (
    act,
    claim,
    enter_at_once,
    expect_phase,
    expect_scores,
    field,
    move,
    run_down,
    state,
    throw,
    wait_for,
    word_table,
)
from toutcourt.mot.letters import fold
from toutcourt.mot.lexicon import MAX_LIST_WORDS

KEYBOARD_UP = {"width": 360, "height": 300}


def received(table, page, seat, word):
    """Wait until the table holds this draft."""
    for _ in range(300):
        if table.players[seat].hello()["private"][str(seat)]["draft"] == word:
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"The table never received {word!r}")


def count_on(page):
    return int(page.locator(".claimed").get_attribute("data-count"))


def test_a_reload_in_a_countdown_keeps_the_seat_and_the_half_typed_word(party):
    table = word_table(party)
    page = table.show(party.phone())
    move(page, "number-6").click()
    field(page).press_sequentially("cha")
    received(table, page, 0, "cha")
    page.reload()
    expect(field(page)).to_have_value("cha")
    expect(move(page, "main")).to_have_text("3 letters of 6")
    expect(page.locator(".mot-die.lit")).to_have_text(["C", "H"])


def test_the_first_tap_after_a_reload_carries_on_from_the_word_s_end(party):
    table = word_table(party)
    page = table.show(party.phone())
    field(page).press_sequentially("ha")
    received(table, page, 0, "ha")
    page.reload()
    expect(field(page)).to_have_value("ha")
    field(page).tap()
    page.keyboard.type("t")
    expect(field(page)).to_have_value("hat")
    page.wait_for_timeout(SECOND_TAP_MS + 50)
    field(page).tap(position={"x": 20, "y": 20})
    page.keyboard.type("c")
    expect(field(page)).to_have_value("chat")


@on_both
def test_a_reload_straight_after_a_key_loses_no_letter(party):
    """On the site, the reload also stops the engine that was holding the word."""
    table = word_table(party, faces=None)
    table.host.do("to_lobby")
    table.host.do("start")  # so that it is opened again from a checkpoint
    page = table.show(party.phone())
    expect_phase(page, "search")
    field(page).press_sequentially("chat")
    page.reload()
    expect(field(page)).to_have_value("chat")


def test_a_word_counts_though_enter_is_never_pressed_and_the_link_drops(party):
    table = word_table(party, grace_seconds=0.05)
    page = table.show(party.phone(), seat=1)
    move(page, "number-4").click()
    field(page).press_sequentially("chat")
    received(table, page, 1, "chat")
    page.close()
    table.players[1].close()
    run_down(table)
    wait_for(table, lambda now: now["phase"] == "roll")
    assert state(table)["scores"] == [0, 4]


def test_a_clock_that_is_five_minutes_off_shows_the_same_count(party):
    table = word_table(party, count_seconds=1)
    pages = [party.phone() for _ in range(3)]
    for page, minutes in zip(pages, (0, 5, -5), strict=True):
        page.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {minutes}*6e4 }}")
        table.show(page)
    true, fast, slow = pages
    act(table, 1, "announce", letters=30)
    expect(true.locator(".claimed")).to_have_attribute("data-count", re.compile(r"^[12][0-7]$"))
    for page in (fast, slow):
        before, shown, after = count_on(true), count_on(page), count_on(true)
        assert before + 1 >= shown >= after - 1


def test_of_two_who_announce_five_the_slower_is_told_who_was_first(party):
    table, page, held = word_table(party), party.phone(), []

    def slow_link(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda sent: held.append((server, sent)) if '"announce"' in sent else server.send(sent)
        )

    page.route_web_socket(re.compile("socket"), slow_link)
    table.show(page)
    move(page, "number-5").click()
    expect(move(page, "number-5")).to_have_class(re.compile("sent"))
    act(table, 1, "announce", letters=5)
    expect_phase(page, "countdown")
    ((server, message),) = held
    server.send(message)
    expect(page.locator(".toast")).to_have_text("Bo was first with 5. You lose nothing.")
    expect_scores(page, 0, 0)
    expect(move(page, "number-4")).to_be_enabled()


def test_a_thumb_on_thirty_is_asked_first_and_no_button_ever_moves(party):
    table = word_table(party, language="en")
    page = table.show(party.phone(SMALL_PHONE))
    buttons = page.locator(".mot-form > *, .mot-numbers > *, .mot-controls > .mot-extras")
    places = "all => all.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth])"
    at_first = buttons.evaluate_all(places)

    move(page, "more").click()
    move(page, "number-30").dblclick()
    expect(page.locator(".mot-pad")).to_contain_text("every rival scores 30")
    assert state(table)["claim"] is None
    tap(page, "mot.cancel")
    field(page).fill("architecture")
    move(page, "main").click()
    move(page, "confirm").click()
    expect(page.locator(".claimed")).to_have_attribute("data-count", "12")
    assert buttons.evaluate_all(places) == at_first
    claim(table, 1, "chat")
    expect_scores(page, 0, 4)
    assert buttons.evaluate_all(places) == at_first


def test_updates_lose_no_letter_while_a_keyboard_composes_and_nothing_corrects_it(party):
    table = word_table(party, ["Ana", "Bo", "Cy"])
    page = table.show(party.phone())
    off = {"autocorrect": "off", "autocapitalize": "none", "autocomplete": "off"}
    for name, value in (off | {"spellcheck": "false"}).items():
        expect(field(page)).to_have_attribute(name, value)
    field(page).tap()
    keyboard = page.context.new_cdp_session(page)
    for typed, letters in zip(("c", "ch", "cha", "chat"), (9, 8, 7, 6), strict=True):
        ends = {"selectionStart": len(typed), "selectionEnd": len(typed)}
        keyboard.send("Input.imeSetComposition", {"text": typed, **ends})
        act(table, 1 + letters % 2, "announce", letters=letters)
        expect(page.locator(".mot-status")).to_contain_text(f"says {letters}")
    keyboard.send("Input.insertText", {"text": "chat"})
    expect(field(page)).to_have_value("chat")
    move(page, "main").tap()
    expect(move(page, "main")).to_have_text("4 letters of 4")
    expect(field(page)).to_be_focused()


def test_enter_announces_what_the_field_holds_though_the_page_is_not_redrawn_yet(party):
    table = word_table(party)
    page = table.show(party.phone())
    field(page).fill("cha")
    enter_at_once(page, "chats")
    expect_phase(page, "countdown")
    assert state(table)["claim"]["letters"] == 5


def test_the_keyboard_leaves_dice_countdown_field_and_button_in_view(party):
    table = word_table(party, faces="CHTA", roles={0: "easier"})
    page = table.show(party.phone(KEYBOARD_UP, language="fr"))
    act(table, 1, "announce", letters=6)
    field(page).fill("chat")
    for part in (".mot-dice", ".claimed .mot-ring", ".mot-word", ".mot-main", ".mot-numbers"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert layout_problems(page) == []
    claim(table, 0, "chtau")
    for part in (".mot-tiles", ".mot-verdict", '[data-move="appeal"]'):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_focus_stays_in_the_game_through_a_vote(party):
    table = word_table(party)
    claim(table, 0, "chtu")
    page = table.show(party.phone())
    tap(page, "mot.appeal")
    expect(page.locator(":focus")).to_have_text(text(page, "mot.status.vote", word="chtu"))
    tap(page, "mot.vote_yes")
    act(table, 1, "vote", yes=True)
    expect_scores(page, 4, 0)
    expect(page.locator(".mot-status")).to_be_focused()


def test_a_restart_during_a_countdown_or_a_vote_costs_nobody_anything(party):
    party.tolerate_outage()
    table = word_table(party)
    page = table.show(party.phone())

    def restart():
        party.server.restart(kill=True)
        expect(page.get_by_text(text(page, "pause.interrupted"))).to_be_visible()
        for player in table.players:
            player.connect()
        expect(page.locator(".hold")).to_have_count(0)

    field(page).fill("chtu")
    move(page, "main").click()
    expect_phase(page, "countdown")
    restart()
    expect(page.get_by_role("img", name="Dice: C, H, T")).to_be_visible()
    expect(field(page)).to_have_value("chtu")
    run_down(table)
    tap(page, "mot.show")
    tap(page, "mot.appeal")
    tap(page, "mot.vote_yes")
    expect(page.locator(".mot-ballot")).to_contain_text("1 for, 0 against")
    restart()
    act(table, 1, "vote", yes=True)
    expect_scores(page, 4, 0)


def test_a_couple_on_one_phone_each_have_a_word_and_a_vote(party):
    table = word_table(party, ["Léa", "Bo"], faces=None)
    table.host.do("sit", name="Léa")
    throw(table, "CHT")
    page = table.show(party.phone())
    second = page.locator(".mot-typists button").nth(1)
    field(page).fill("chtiu")
    move(page, "main").click()
    second.click()
    expect(field(page)).to_have_value("")
    field(page).fill("chat")
    assert layout_problems(page) == []
    assert len(set(page.locator(".mot-typists button").all_inner_texts())) == 2
    run_down(table)
    expect(field(page)).to_have_value("chtiu")
    tap(page, "mot.show")
    tap(page, "mot.appeal")
    move(page, "vote-yes").click()
    expect(page.locator(".mot-ballot")).to_contain_text("1 for")
    move(page, "vote-yes").click()
    expect_scores(page, 5, 0, 0)


def test_a_french_table_plays_in_english_and_a_word_can_be_withdrawn(party):
    table = word_table(party, language="en")
    page = table.show(party.phone(language="fr"))
    claim(table, 0, "witches")
    expect(page.locator(".mot-verdict")).to_contain_text("witch")
    expect(page.locator(".mot-why")).to_have_text("Ana marque 7 points, un par lettre.")
    expect(page.locator(".mot-reasons .mot-definition")).to_have_attribute("lang", "en")
    expect(page.locator(".mot-tile.lit")).to_have_text(["T", "C", "H"])
    tap(page, "mot.concede")
    tap(page, "mot.concede_yes")
    expect_scores(page, 0, 7)


def test_a_countdown_is_spoken_but_a_screen_reader_hears_only_what_matters(party):
    table, page = word_table(party, count_seconds=0.4, language="en"), party.phone()
    page.add_init_script("""
        window.spoken = []; window.heard = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
        speechSynthesis.getVoices = () => [{lang: "en-GB", localService: true}];
        speechSynthesis.speak = ({text}) => text && spoken.push(text);
        new MutationObserver((changes) => changes.forEach(({target: {id, textContent}}) =>
            id?.startsWith("announce") && textContent && heard.push(textContent)
        )).observe(document, {childList: true, subtree: true});
    """)
    table.show(page)
    field(page).tap()
    act(table, 1, "announce", letters=7)
    expect_phase(page, "reveal")
    act(table, 1, "reveal", word="watches")
    expect(page.locator("#announce")).to_contain_text("Bo scores 7, one for each letter.")
    *counts, last = page.evaluate("spoken")
    assert (last, counts) == ("stop", sorted(set(counts), reverse=True))
    assert len(counts) > 2
    heard = page.evaluate("heard")
    assert heard[:2] == ["Bo says 7.", "STOP"]
    assert len(heard) == 3


def test_a_roll_animates_nothing_but_transforms_and_opacity(party):
    table, page = word_table(party, faces=None), party.phone(motion=True)
    table.host.do("pause")
    table.show(page)
    page.evaluate("""() => {
        window.moved = {};
        const note = (target) => target.getAnimations().forEach(({effect}) => {
            const [piece] = target.closest("[class*=mot-]").classList;
            moved[piece] = Object.keys(effect.getKeyframes()[0]);
        });
        const look = () => document.querySelectorAll(".mot *").forEach(note);
        new MutationObserver(look).observe(document.body, {childList: true, subtree: true});
    }""")
    table.host.do("resume")
    throw(table, "CHT")
    act(table, 1, "announce", letters=6)
    page.locator(".claimed").wait_for()
    act(table, 0, "announce", letters=4)
    page.locator(".claimed[data-count='4']").wait_for()
    run_down(table)
    act(table, 0, "reveal", word="chat")
    expect_scores(page, 4, 0)
    moved = page.evaluate("moved")
    assert {"mot-die", "mot-half", "mot-fallen", "mot-tile"} <= set(moved)
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set().union(*moved.values()) - timing <= {"transform", "translate", "opacity"}


def test_the_browser_counts_letters_and_house_words_as_the_server_does(party):
    page = party.visit(party.phone())
    words = ["Porte-clés", "œil", "aujourd’hui", "e\u0301te\u0301", "Straße", "ﬁn", "Łódź", "a1 ʼb"]
    counted, limits = page.evaluate(
        """async (words) => {
            await import("./client/app/games.js").then((games) => games.loadGame("mot"));
            const {fold} = await import("./client/mot/letters.js");
            const {settingsFields} = await import("./client/mot/lobby.js");
            const fields = settingsFields({house: {}, settings: {}});
            const lists = fields.filter(({kind}) => kind === "words");
            return [words.map((word) => fold(word).join("")), lists.map(({max}) => max)];
        }""",
        words,
    )
    assert (counted, limits) == ([fold(word) for word in words], [MAX_LIST_WORDS] * 2)
