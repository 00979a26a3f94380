"""Second taps that come in time however slow the machine is."""

from tests.browser.party import SECOND_TAP_MS

# The time that the page allows for a second tap passes only when `pause` is called. `heard` counts
# what gets past the window, where the app's guard stands. With `deaf`, no screen hears it either.
_WATCH = """(allowed) => {
    const [start, stop, held] = [setTimeout, clearTimeout, new Map()];
    const spot = (window.spot = {heard: 0, clicks: 0, deaf: false});
    window.setTimeout = (run, delay, ...more) => {
        if (delay !== allowed) return start(run, delay, ...more);
        const id = start(() => {});
        held.set(id, run);
        return id;
    };
    window.clearTimeout = (id) => (held.delete(id), stop(id));
    spot.pause = () => held.forEach((run, id) => (held.delete(id), run()));
    addEventListener("click", ({target}) => {
        if (!spot.clicks++) spot.missed = !spot.aimed?.contains(target);
    }, true);
    for (const type of ["pointerdown", "click"]) {
        document.addEventListener(type, (event) => {
            spot.heard += 1;
            if (!spot.deaf) return;
            event.stopPropagation();
            if (type === "click") event.preventDefault();
        }, true);
    }
}"""

# Where a finger would tap it, or null if it is off, gone or covered.
_AIM = """(control) => {
    spot.pause();
    spot.heard = spot.clicks = 0;
    spot.aimed = control;
    if (control.matches(":disabled, [aria-disabled=true]")) return null;
    control.scrollIntoView({block: "center", behavior: "instant"});
    const {left, top, width, height} = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return control.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""

# A control behind a sheet may be waiting for what the sheet asks.
_ANSWERED = """() => spot.clicks &&
  !(document.querySelector("dialog[open]") ?? document).querySelector(
    ":is(button, a, label)[aria-busy=true], .splash.waiting, .columns.busy, .dock.sent")"""


class Finger:
    def __init__(self, page, *, touch=True):
        self.page, self.touch = page, touch
        page.evaluate(_WATCH, SECOND_TAP_MS)

    def aim(self, control):
        return control.evaluate(_AIM)

    def missed(self):
        """Whether the control moved away between `aim` and the tap."""
        return self.page.evaluate("spot.missed")

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap_twice(self, x, y):
        """The second comes once the first has had its effect. Returns whether it was heard."""
        self.tap(x, y)
        self.page.wait_for_function(_ANSWERED, polling=10)
        first = self.page.evaluate("spot.heard")
        assert first, "the first tap was lost"
        self.tap(x + 3, y - 2)
        return self.page.evaluate("spot.heard") > first
