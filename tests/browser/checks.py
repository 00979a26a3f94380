"""What must hold on every screen."""

from functools import cache
from importlib.resources import files
from pathlib import Path

LAYOUT = (Path(__file__).parent / "layout.js").read_text(encoding="utf-8")

# Long animations are clocks, such as a countdown's ring, and are left running.
SETTLE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime <= 3000) animation.finish();
    }
    await Promise.allSettled([...document.images].map((image) => image.decode()));
}"""

_RUN_AXE = """async (only) => {
    const options = {resultTypes: ["violations"], preload: false, ...(only && {runOnly: only})};
    const {violations} = await axe.run(document, options);
    return violations.flatMap(({id, nodes}) =>
        nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""


@cache
def _axe():
    return (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")


def settle(page):
    """Wait for the pictures, and jump to the end of whatever is moving."""
    page.evaluate(SETTLE)


def layout_problems(page, *, may_scroll=False):
    """Overflow, overlap, small targets, scrolling during play, and small text on a TV."""
    settle(page)
    return page.evaluate(LAYOUT, {"tv": page.is_tv, "mayScroll": may_scroll})


def axe_problems(page, only=None):
    settle(page)
    if not page.evaluate("'axe' in window"):
        # The Content-Security-Policy would block a script tag.
        page.evaluate(f"() => {{ {_axe()} }}")
    return page.evaluate(_RUN_AXE, only)


def check_screen(page):
    """The page as it is now has a sound layout, and axe-core finds nothing."""
    problems = layout_problems(page) + axe_problems(page)
    assert not problems, "\n".join(problems)
