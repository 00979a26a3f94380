"""The client's small parts, run in a real page."""

import itertools
import re
from pathlib import Path

import numpy as np
import pytest

import toutcourt
from tests.browser.checks import axe_problems, layout_problems
from toutcourt import i18n

STATIC = Path(toutcourt.__file__).parent / "client"

# On linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    "grey": [[0.2126, 0.7152, 0.0722]] * 3,
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(colour, vision):
    srgb = np.array(list(bytes.fromhex(colour))) / 255
    linear = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    xyz = TO_XYZ @ np.clip(np.array(vision) @ linear, 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISIONS)
def test_six_seats_and_the_white_dice_are_told_apart(vision):
    tokens = (STATIC / "css" / "tokens.css").read_text(encoding="utf-8")
    colours = [*re.findall(r"--seat-[0-5]: #(\w{6})", tokens), "ffffff"]
    assert len(colours) == 7
    seen = [lab(colour, VISIONS[vision]) for colour in colours]
    nearest = min(np.linalg.norm(a - b) for a, b in itertools.combinations(seen, 2))
    assert nearest > (10 if vision == "grey" else 18)


def test_every_message_that_the_client_names_is_in_the_catalogue():
    sources = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    named = set(re.findall(r'\bt\(\s*"([\w.]+)"', sources))
    assert "pause.title" in named
    assert named - set(i18n.catalogue("en")) == set()


@pytest.fixture
def run(party):
    """Evaluate the body of an async function, with `load(path)` to import a module."""
    page = party.visit(party.phone(), "#/credits")

    def run(body):
        load = "const load = (path) => import(`./client/${path}`);"
        return page.evaluate(f"async () => {{ {load} {body} }}")

    run.page = page
    return run


def test_the_patcher_never_replaces_moves_or_writes_to_a_focused_field(run):
    assert (
        run("""
        const { h, patch } = await load("lib/dom.js");
        const box = document.body.appendChild(document.createElement("div"));
        const view = (keys, banner) => [
            banner && h("p", null, "!"),
            h("div", null, [...keys].map((key) => h("input", { key, name: key, value: keys }))),
        ];
        patch(box, view("abc", false));
        const field = box.querySelector("[name=c]");
        field.focus();
        field.value = "typed";
        return ["cab", "bdca", "ac", "c", "dbac"].map((keys, index) => {
            patch(box, view(keys, index % 2 === 0));
            const order = [...box.querySelectorAll("input")].map(({ name }) => name).join("");
            return order === keys && document.activeElement === field && field.value;
        });
    """)
        == ["typed"] * 5
    )


def test_any_series_of_patches_gives_the_page_that_a_first_patch_would(run):
    assert run("""
        const { h, patch } = await load("lib/dom.js");
        let seed = 7;
        const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
        const pick = (...values) => values[below(values.length)];
        const children = (depth) => Array.from({ length: below(5) }, () => child(depth - 1));
        const element = (depth) => h(pick("b", "i"), pick(null, {
            key: pick(undefined, 1, "1", "a", "b"),
            class: pick(null, "x", ["x", { y: below(2) }]),
            ...pick({}, { title: pick("t", false, null) }),
        }), ...children(depth));
        const child = (depth) => pick(
            () => pick(null, false, "", "text", 0),
            ...(depth > 0 ? [element, element, children] : []),
        )(depth);
        const shape = (node) => node.data ?? [
            node.localName, node.getAttribute("class"), node.getAttribute("title"),
            [...node.childNodes].map(shape),
        ];
        const kept = document.createElement("div");
        return Array.from({ length: 500 }, () => {
            const [nodes, fresh] = [children(4), document.createElement("div")];
            patch(kept, nodes);
            patch(fresh, nodes);
            return JSON.stringify(shape(kept)) === JSON.stringify(shape(fresh));
        }).every(Boolean);
    """)


WITH_PARTS = """
    const { h, part, patch } = await load("lib/dom.js");
    const { onRedraw, redraw, redrawNextFrame } = await load("lib/redraw.js");
    const box = document.body.appendChild(document.createElement("div"));
    let [state, now, stepMs] = [0, 0, 0];
    performance.now = () => now;
    const step = () => ((now += stepMs), h("div", null, state));
    onRedraw(() => patch(box, [step(), part(step), part(step)]));
    const change = async (ask) => {
        state += 1;
        ask();
        await null;
        return box.textContent;
    };
    await change(redraw);
"""


@pytest.mark.parametrize(
    ("step_ms", "shown"),
    [(1, ["111", "222"]), (5, ["111", "221", "222"]), (20, ["111", "211", "221", "222"])],
)
def test_a_frame_takes_the_steps_that_it_has_room_for(run, step_ms, shown):
    run.page.emulate_media(reduced_motion="no-preference")
    script = """
        const seen = [await change(() => [redrawNextFrame(), redraw()])];
        while (seen.at(-1) !== "222") {
            await new Promise(requestAnimationFrame);
            seen.push(box.textContent);
        }
        return [...new Set(seen)];
    """
    assert run(f"{WITH_PARTS} stepMs = {step_ms}; {script}") == shown


def test_a_tap_draws_the_page_at_once_and_its_parts_later(run):
    run.page.emulate_media(reduced_motion="no-preference")
    assert run(WITH_PARTS + "return change(redraw);") == "211"


def test_nothing_lags_with_reduced_motion_or_in_a_hidden_tab(run):
    assert run(WITH_PARTS + "return change(redrawNextFrame);") == "222"
    run.page.emulate_media(reduced_motion="no-preference")
    hidden_meanwhile = """
        await change(redrawNextFrame);
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
        return [box.textContent, await change(redrawNextFrame)];
    """
    assert run(WITH_PARTS + hidden_meanwhile) == ["222", "333"]


@pytest.mark.parametrize("region", ["view()", "part(view)"])
def test_what_is_drawn_is_laid_out_before_the_next_frame(run, region):
    """A box keeps its scroll position until a layout finds it empty."""
    run.page.emulate_media(reduced_motion="no-preference")
    script = """
        const { h, part, patch } = await load("lib/dom.js");
        const { onRedraw, redraw } = await load("lib/redraw.js");
        const box = document.body.appendChild(document.createElement("div"));
        Object.assign(box.style, { height: "10px", overflow: "auto" });
        let view = () => h("div", { vars: { height: "100px" } });
        onRedraw(() => patch(box, REGION));
        await redraw();
        box.scrollTop = 50;
        const before = box.scrollTop;
        await new Promise((drawn) => {
            view = () => (drawn(), h("div"));
            redraw();
        });
        box.firstChild.style.height = "100px";
        return [before, box.scrollTop];
    """
    assert run(script.replace("REGION", region)) == [50, 0]


def test_a_compile_hint_is_spelt_as_chromium_reads_it():
    """A formatter likes to put a space in it, and it then does nothing."""
    sources = [path.read_text(encoding="utf-8") for path in STATIC.parent.rglob("*.js")]
    first_lines = {text.partition("\n")[0] for text in sources if "allFunctionsCalled" in text}
    assert first_lines == {"//# allFunctionsCalledOnLoad"}


def test_every_sound_is_heard_and_none_clips(run):
    peaks = run("""
        const { playInto, SOUNDS } = await load("lib/synth.js");
        const peaks = {};
        for (const [name, notes] of Object.entries(SOUNDS)) {
            const studio = new OfflineAudioContext(1, 88200, 44100);
            playInto(studio.destination, notes);
            const wave = (await studio.startRendering()).getChannelData(0).map(Math.abs);
            const peak = (from, to) => wave.slice(from * 44100, to * 44100).sort().at(-1);
            const quietest = Math.min(...notes.map(([at]) => peak(at + 0.04, at + 0.06)));
            peaks[name] = [quietest, peak(0, 2), peak(1.9, 2)];
        }
        return peaks;
    """)
    assert "dice" in peaks
    for name, (quietest_note, loudest, afterwards) in peaks.items():
        assert 0.02 < quietest_note <= loudest < 1, name
        assert afterwards == 0, name


def test_the_clock_trusts_its_quickest_answer_and_follows_a_clock_that_is_set(run):
    offsets = run("""
        const { Clock } = await load("table/clock.js");
        const clock = new Clock();
        const samples = [[2000, 1300.5], [20, 1299.99], [4000, 1297], [500, 399.75]];
        Date.now = () => 1_000_000;
        return samples.map(([roundTrip, serverTime]) => {
            clock.sample(Date.now() - roundTrip, serverTime);
            return clock.now() - 1000;
        });
    """)
    assert offsets == pytest.approx([301.5, 300, 300, -600])


def test_a_screen_reader_is_not_flooded(run):
    assert (
        run("""
        const { announce } = await load("lib/announce.js");
        const heard = () => document.getElementById("announce").textContent;
        for (let line = 1; line <= 20; line++) announce(`${line}.`);
        await null;
        const first = heard();
        announce("Later.");
        await null;
        return [first, heard()];
    """)
        == ["17. 18. 19. 20."] * 2
    )


def test_nothing_flies_for_somebody_who_asks_for_reduced_motion(run):
    effects = """
        const { celebrate, fly } = await load("lib/motion.js");
        celebrate();
        fly(new DOMRect(), new DOMRect(), "die");
        return document.getElementById("effects").childElementCount;
    """
    assert run(effects) == 0
    run.page.emulate_media(reduced_motion="no-preference")
    assert run(effects) == 2


def test_only_a_voice_on_the_device_speaks_and_not_when_muted(run):
    run.page.get_by_role("heading", level=1).click()
    assert run("""
        const { soundIsBlocked, speak } = await load("lib/sound.js");
        const { setPref } = await load("lib/prefs.js");
        while (soundIsBlocked()) await new Promise((done) => setTimeout(done, 10));
        const said = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.speak = ({ text }) => said.push(text);
        for (const [text, lang, localService, sound] of [
            ["remote", "en-GB", false, true], ["French", "fr-FR", true, true],
            ["muted", "en-GB", true, false], ["three", "en-GB", true, true],
        ]) {
            speechSynthesis.getVoices = () => [{ lang, localService }];
            setPref("sound", sound);
            speak(text);
        }
        return said;
    """) == ["three"]


def test_the_screen_checks_find_what_they_look_for(run):
    run("""
        const add = (tag, text, style) => {
            const element = document.querySelector("main").appendChild(document.createElement(tag));
            Object.assign(element, { textContent: text }).style.cssText = style;
        };
        add("button", "", "width: 30px; height: 30px");
        add("p", "cut ".repeat(40), "overflow: hidden; white-space: nowrap");
        add("p", "wide", "margin-left: 500px; white-space: nowrap");
        add("p", "over", "position: absolute; top: 20px; left: 80px");
    """)
    run.page.is_tv = True
    found = "\n".join(layout_problems(run.page) + axe_problems(run.page))
    faults = ("small target", "cut off", "off the screen", "overlaps", "for a TV", "button-name")
    assert [fault for fault in faults if fault not in found] == []


def test_what_a_screen_reader_was_told_does_not_stay_in_the_page(run):
    run.page.clock.install()
    run('(await load("lib/announce.js")).announce("Well done, Léa!");')
    told = run.page.locator("#announce")
    assert told.text_content() == "Well done, Léa!"
    run.page.clock.run_for(21_000)
    assert told.text_content() == ""
