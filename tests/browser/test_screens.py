"""Every scene, in French because its strings are longer, at every size and in every engine."""

import pytest

from tests.browser.checks import axe_problems, layout_problems
from tests.browser.party import LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE
from tests.browser.scenes import all_scenes

SCENES = all_scenes()
OTHER_SIZES = {"sideways": SIDEWAYS, "laptop": LAPTOP, "phone": PHONE}


@pytest.mark.parametrize(("name", "device"), SCENES)
def test_screen(party, other_engines, name, device):
    on_tv = device == "tv"
    page = party.tv(language="fr") if on_tv else party.phone(SMALL_PHONE, language="fr")
    SCENES[name, device](party, page)
    found = {"layout": layout_problems(page), "axe": axe_problems(page)}
    for label, engine in other_engines.items():
        found[label] = engine.layout_problems(page)
    page.emulate_media(color_scheme="dark")
    found["dark"] = axe_problems(page, only=["color-contrast"])
    if not on_tv:
        for label, size in OTHER_SIZES.items():
            page.set_viewport_size(size)
            found[label] = layout_problems(page)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        found["text at 200%"] = layout_problems(page, may_scroll=True)
    problems = [f"[{label}] {problem}" for label, each in found.items() for problem in each]
    assert not problems, "\n".join(problems)
