"""Browsers as people have them: translating, darkening, dozing, or too old."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.checks import check_screen, settle
from tests.browser.court import Game, caption, confirm, pick_die, sit_at
from tests.browser.party import SMALL_PHONE, remember
from tests.browser.word_tables import word_table

# Chrome joins neighbouring text nodes, and puts two nested <font> in the place of each.
TRANSLATE = """(root) => {
    root.normalize();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (text.parentElement.closest("font, svg, [translate=no]")) continue;
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).append(text.data);
        text.replaceWith(outer);
    }
}"""


def call(page, module, body):
    """Evaluate the body of a function, with the module as `it`."""
    return page.evaluate(f"async () => {{ const it = await import('./client/{module}'); {body} }}")


@pytest.fixture
def page(party):
    return party.visit(party.phone(), "#/credits")


def test_the_patcher_leaves_no_stale_text_after_a_translator(page):
    wrong = call(
        page,
        "lib/dom.js",
        f"""
        const {{ h, patch }} = it;
        const views = [
            ["one"], ["two"], [], ["one", "two"], ["one", "three"], ["four", "two"], [null, "two"],
            [h("b", null, "one")], ["one", h("b", null, "two"), "three"],
            ["one", h("b", null, "four"), "three"], ["one", null, "three"], ["one", h("i"), 5],
        ];
        const drawn = (...steps) => {{
            const box = document.createElement("div");
            steps.forEach((step, index) => {{
                if (index) ({TRANSLATE})(box);
                patch(box, h("p", null, step));
            }});
            return box.innerHTML.replace(/<.?font>/g, "");
        }};
        return views.flatMap((a) => views.flatMap((b) => views.map((c) => [a, b, c])))
            .map((steps) => [drawn(...steps), drawn(steps[2])])
            .filter(([found, wanted]) => found !== wanted).slice(0, 5);
        """,
    )
    assert wrong == []


def test_a_translated_table_says_what_an_untranslated_one_says(party):
    translated, plain = party.phone(), party.phone()
    sit_at(party, translated, Game().throw([1, 2], [6, 6])).show(plain)
    translated.locator("#app").evaluate(TRANSLATE)
    expect(caption(translated).locator("font").first).to_be_attached()
    expect(translated.locator(".seat-name font")).to_have_count(0)
    before = caption(plain).text_content()
    pick_die(translated, 1)
    confirm(translated)
    expect(caption(plain)).not_to_have_text(before)
    expect(translated.locator(".dock")).to_have_text(plain.locator(".dock").text_content())


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_forced_dark_changes_no_colour(party, theme):
    page = party.phone(SMALL_PHONE, theme="dark")  # a browser that darkens pages also prefers dark
    remember(page, theme=theme)
    sit_at(party, page, Game().throw([1, 2], [6, 6]))

    def picture():
        settle(page)
        return Image.open(io.BytesIO(page.screenshot())).convert("L")

    before = picture()
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    changed = ImageChops.difference(before, picture()).histogram()[64:]
    assert sum(changed) < 100


def test_right_to_left_names_keep_their_places_in_a_sentence(page):
    lefts = call(
        page,
        "lib/i18n.js",
        """
        await it.loadGameText("versailles");
        const names = ["שרה", "ليلى", "דוד", "Ana"];
        const line = document.body.appendChild(document.createElement("pre"));
        line.append(`${it.t("versailles.end.wins", { name: it.list(names) })}`);
        return names.map((name) => {
            const range = new Range();
            range.setStart(line.firstChild, line.textContent.indexOf(name));
            range.setEnd(line.firstChild, range.startOffset + name.length);
            return range.getBoundingClientRect().left;
        });
        """,
    )
    assert lefts == sorted(set(lefts))
    say = "return ['Zoé', 'שרה'].map((name) => it.t('versailles.end.wins', { name }))"
    plain, isolated = call(page, "lib/i18n.js", say)
    assert isolated == plain.replace("Zoé", "\u2068שרה\u2069")
    assert "\u2068" not in plain


def test_short_names_differ_in_their_first_five_characters(page):
    tables = {
        ("Marie-Christine", "Marie-Claire", "Bo"): ["M.-Christine", "M.-Claire", "Bo"],
        ("Alexandre", "Alexandra", "Alex"): ["Al…re", "Al…ra", "Alex"],
        ("Léa", "Léa 2", "Maximilien"): ["Léa", "Léa 2", "Maximilien"],
        ("Player 1", "Player 3", "Player 12"): ["P. 1", "P. 3", "P. 12"],
        ("Marie", "Marie-Claire"): ["Marie", "M.-Claire"],
        ("Léa", "lea"): ["1·Léa", "2·lea"],
        ("👍🏽👍🏽👍🏽👍🏽👍🏽a", "👍🏽👍🏽👍🏽👍🏽👍🏽b"): ["👍🏽👍🏽…👍🏽a", "👍🏽👍🏽…👍🏽b"],
    }
    for names, wanted in tables.items():
        assert call(page, "lib/seats.js", f"return it.shortNames({list(names)})") == wanted


def test_on_plain_http_a_live_video_plays_untouched_for_as_long_as_the_table_is_open(party):
    page = word_table(party).show(party.tv())
    assert page.evaluate("'wakeLock' in navigator") is False
    video = page.locator("video")
    expect(video).to_have_js_property("videoWidth", 16)
    expect(video).to_have_js_property("paused", False)
    expect(video).to_be_in_viewport(ratio=1)
    video.evaluate("(video) => video.pause()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(video).to_have_js_property("paused", False)
    page.evaluate("location.hash = '#/credits'")
    expect(video).to_have_count(0)


@pytest.mark.parametrize(("sound", "session"), [(True, "playback"), (False, "ambient")])
def test_sound_passes_an_iphones_silent_switch_only_while_it_is_on(party, sound, session):
    page = party.phone()
    page.add_init_script("navigator.audioSession = { type: 'auto' }")
    remember(page, sound=sound)
    party.visit(page, "#/credits").locator("h1").click()
    assert page.evaluate("navigator.audioSession.type") == session


@pytest.mark.parametrize(
    "lack", ["CSS.supports = (name) => name !== 'height'", "delete window.CSS", "WebSocket = null"]
)
def test_an_unfit_browser_is_told_so_in_both_languages(party, lack):
    page = party.phone(SMALL_PHONE)
    page.add_init_script(lack)
    party.visit(page)
    expect(page.locator("#unfit [lang=fr]")).to_contain_text("Sur une télé")
    expect(page.locator("#unfit [lang=en]")).to_contain_text("On a TV")
    expect(page.locator("#app")).to_be_empty()
    expect(page.locator("#stalled")).to_have_count(0)
    if "WebSocket" in lack:
        check_screen(page)


@pytest.mark.parametrize("lost", ["**/client/main.js", "**/client/**"])
def test_a_page_whose_scripts_never_come_says_what_to_do(party, lost):
    party.tolerate("net::ERR_")
    page = party.phone(SMALL_PHONE)
    page.route(lost, lambda route: route.abort())
    page.goto(party.url)
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    for advice in ("reload the page", "rechargez la page"):
        expect(page.get_by_text(advice)).to_be_visible()
    page.unroute(lost)
    page.reload()
    page.locator("#app h1").wait_for()
    expect(page.locator("#stalled")).to_have_count(0)


@pytest.mark.needs_server("the offline copy's requests cannot be intercepted")
@pytest.mark.parametrize("lost", ["**/shell.css", "**/colours.css"])
@pytest.mark.parametrize("times", [0, 1, 2])
def test_a_stylesheet_is_asked_for_until_it_comes_and_no_more(party, lost, times):
    party.tolerate("net::ERR_")
    page, asked = party.phone(), []

    def answer(route):
        asked.append(route)
        return route.abort() if len(asked) <= times else route.continue_()

    page.route(lost, answer)
    with page.expect_response(lost):
        page.goto(party.url)
    page.locator("#app h1").wait_for()
    settle(page)
    rules = page.evaluate("[...document.styleSheets].map((sheet) => sheet.cssRules.length)")
    assert len(rules) >= 2 and all(rules)
    assert len(asked) == times + 1


@pytest.mark.needs_server("the offline copy's requests cannot be intercepted")
def test_a_game_whose_styles_were_lost_while_the_player_chose_opens_all_the_same(party):
    party.tolerate("net::ERR_")
    party.tolerate("Event")
    page = party.phone()
    page.route("**/mot.css", lambda route: route.abort(), times=1)
    with page.expect_console_message(lambda message: "Event" in message.text):
        party.visit(page, "#/mot")
    page.evaluate("location.hash = '#/mot/practice'")
    expect(page.get_by_role("button", name="Start")).to_be_visible()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_page_that_has_just_begun_to_load_gives_no_advice(party, motion):
    party.tolerate("net::ERR_")
    page = party.phone()
    page.emulate_media(reduced_motion=motion)
    page.route("**/client/main.js", lambda route: route.abort())
    page.goto(party.url)
    page.evaluate("""() => {
        const [waiting] = document.getAnimations();
        waiting.pause();
        waiting.currentTime = 5000;
    }""")
    expect(page.locator("#stalled")).to_be_attached()
    expect(page.locator("#stalled")).to_be_hidden()


def test_a_browser_that_cannot_read_the_scripts_is_told_so(party):
    page = party.phone()
    page.route(
        "**/lib/dom.js", lambda route: route.fulfill(body="@", content_type="text/javascript")
    )
    expect(party.visit(page).locator("#unfit")).to_be_visible()
    party.problems.clear()
